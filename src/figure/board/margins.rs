//! What stands round a board: its coordinates, and the place of its legend.

use super::{Plate, Scene, legend};
use crate::figure::Sketch;
use crate::figure::canvas::{Point, point};
use crate::figure::lettering::Lettering;
use crate::figure::text::Typesetter;
use crate::rules::{Cell, Side};

const MARGIN: f64 = 0.25;

/// The number that stands by a cell at the left or the bottom of the page. It is the cell's row or column
/// before the board was turned.
fn coordinate(scene: &Scene, cell: Cell, edge: Side) -> usize {
    let undo = scene.style.orientation().inverse();
    let given = undo.cell(cell, scene.board.width(), scene.board.height());
    if matches!(undo.side(edge), Side::West | Side::East) { given.row } else { given.column }
}

fn widest(scene: &Scene, edge: Side, lettering: &Lettering, typesetter: &Typesetter) -> f64 {
    let [first, last] = scene.region.corners().map(|cell| coordinate(scene, cell, edge));
    typesetter.plain(&first.max(last).to_string()).width() * lettering.small()
}

fn has_coordinates(scene: &Scene, lettering: &Lettering) -> bool {
    scene.style.coordinates == Some(true) && lettering.has_room
}

/// Where the top left of the region lies, given the width of the labels on its left.
pub(super) fn origin(scene: &Scene, lettering: &Lettering, typesetter: &Typesetter, labels: f64) -> Point {
    if has_coordinates(scene, lettering) {
        let gap = lettering.usual / 2.0;
        point(MARGIN + widest(scene, Side::West, lettering, typesetter) + gap, MARGIN.max(gap))
    } else {
        point(MARGIN + labels, MARGIN)
    }
}

/// The coordinates and the legend, on paper that holds the board and its labels too.
pub(super) fn draw(plate: &Plate) -> Sketch {
    let (scene, text, mut sketch) = (plate.scene, plate.lettering.usual, Sketch::default());
    let mut end = plate.origin + plate.stage.span();
    let mut right = plate.labels.margins[1];
    if has_coordinates(scene, &plate.lettering) {
        let room = widest(scene, Side::South, &plate.lettering, &plate.typesetter).max(text) * 1.25;
        draw_coordinates(plate, &mut sketch, room);
        right = right.max(room / 2.0 - 0.5);
        end.y += text * 1.2;
    }
    end.x += right;
    if scene.style.legend == Some(true) && plate.lettering.has_room {
        let corner = point(plate.origin.x, end.y + text * 0.5);
        let size = legend::draw(plate, &mut sketch, corner, text);
        end = point(end.x.max(corner.x + size.x), corner.y + size.y);
    }
    sketch.on_paper(end + point(MARGIN, MARGIN))
}

/// Numbers are at least `room` apart.
fn draw_coordinates(plate: &Plate, sketch: &mut Sketch, room: f64) {
    let (scene, text, size) = (plate.scene, plate.lettering.usual, plate.lettering.small());
    let (rows, columns) = (&scene.region.rows, &scene.region.columns);
    let mut round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let every = round.find(|&every| every as f64 >= room).unwrap_or(usize::MAX);
    let numbered = |cell: Cell, edge: Side| {
        let number = coordinate(scene, cell, edge);
        number
            .is_multiple_of(every)
            .then(|| (plate.centre(cell), plate.typesetter.plain(&number.to_string())))
    };
    for (centre, number) in rows.clone().filter_map(|row| numbered(Cell::new(row, columns.start), Side::West))
    {
        let at = point(plate.origin.x - (text + number.width() * size) / 2.0, centre.y);
        // In large type the lowest could reach down among the columns' numbers.
        if centre.y + size <= plate.origin.y + plate.stage.span().y + text * 0.8 {
            sketch.text(number, at, size, plate.theme.ink);
        }
    }
    for (centre, number) in
        columns.clone().filter_map(|column| numbered(Cell::new(rows.start, column), Side::South))
    {
        sketch.text(number, point(centre.x, centre.y + 0.5 + text * 0.8), size, plate.theme.ink);
    }
}
