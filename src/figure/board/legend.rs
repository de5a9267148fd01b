//! The legend, which lists only what the figure shows.

use super::{Plate, symbols};
use crate::figure::canvas::{Colour, Corners, Point, point, rectangle};
use crate::figure::style::Walls;
use crate::figure::text::Text;
use crate::figure::{Sketch, knotwork};
use crate::rules::{Knot, Owner};

enum Sign {
    Band(Colour),
    Ground(Colour, Corners),
    Hatch,
    OpenEnd,
    Arrow,
    Cross,
    Number,
    Playable([bool; 2]),
}

fn describe(knot: &Knot, has_red: bool) -> String {
    let scores = if has_red { format!(": {} blue, {} red", knot.blue, knot.red) } else { String::new() };
    format!("knot of {}{scores}", knot.length)
}

fn entries(plate: &Plate) -> Vec<(Sign, Text)> {
    let (scene, theme, board) = (plate.scene, plate.theme, &plate.scene.board);
    let (mut owners, mut wall, mut is_picked, mut has_end) = ([false; 3], None, false, false);
    for cell in scene.region.cells() {
        let (Some(piece), index) = (board.piece(cell), board.index(cell)) else { continue };
        match scene.wall(index) {
            Some(Walls::Hidden) => {}
            None => owners[board.owner(cell) as usize] = true,
            shown => wall = shown,
        }
        is_picked |= scene.picked(index) != 0;
        has_end |= piece.sides().any(|side| board.piece(cell.beside(side)).is_none());
    }
    let has_red = owners[Owner::Red as usize];
    let mut entries = Vec::new();
    let mut add = |is_shown: bool, sign: Sign, text: &str| {
        entries.extend(is_shown.then(|| (sign, plate.typesetter.plain(text))))
    };
    match &plate.stage.strands {
        Some(strands) => {
            for (knot, place) in strands.knots.iter().take(theme.knots.len()) {
                add(true, Sign::Band(theme.knots[*place]), &describe(knot, has_red));
            }
            add(has_end, Sign::Band(theme.bands[0]), "open strand");
        }
        None => {
            let text = scene.knot.map_or("strand".to_owned(), |knot| describe(&knot, has_red));
            add(is_picked, Sign::Band(theme.winning), &text);
        }
    }
    let names = match (has_red, !plate.stage.is_simulated) {
        (true, _) => ["white", "Blue's", "Red's"],
        (false, true) => ["given", "placed", ""],
        (false, false) => ["structural", "signal", ""],
    };
    for owner in 0..3 {
        add(
            owners[owner] && !plate.is_alone(),
            Sign::Ground(theme.grounds[owner], theme.corners[owner]),
            &format!("{} piece", names[owner]),
        );
    }
    add(
        wall.is_some(),
        if wall == Some(Walls::Hatched) {
            Sign::Hatch
        } else {
            Sign::Ground(theme.wall_ground, Corners::Plain)
        },
        "wall",
    );
    add(has_end && scene.style.open_ends == Some(true), Sign::OpenEnd, "open end");
    add(!plate.stage.trace.steps.is_empty(), Sign::Arrow, "signal's way");
    add(plate.stage.trace.stops.iter().any(|stop| scene.region.contains(stop.cell)), Sign::Cross, "dead end");
    add(plate.numerals.has_badges(), Sign::Number, "move");
    let can_move = |player: usize| plate.stage.playable.iter().any(|place| place.by[player]);
    add(
        can_move(0),
        Sign::Playable([true, false]),
        if scene.hands.is_game { "Blue can move" } else { "a piece fits" },
    );
    add(can_move(1), Sign::Playable([false, true]), "Red can move");
    entries
}

/// Draws the legend in columns under the board, and gives its size.
pub(super) fn draw(plate: &Plate, sketch: &mut Sketch, corner: Point, text: f64) -> Point {
    let (entries, theme, pitch) = (entries(plate), plate.theme, text * 1.5);
    let widths: Vec<f64> = entries.iter().map(|(_, words)| (words.width() + 2.8) * text).collect();
    let columns = |rows: usize| widths.chunks(rows).map(|column| column.iter().copied().fold(0.0, f64::max));
    let fits = |rows: &usize| columns(*rows).sum::<f64>() - text <= plate.stage.span().x;
    let rows = (1..entries.len()).find(fits).unwrap_or(entries.len().max(1));
    for (number, (sign, words)) in entries.iter().enumerate() {
        let left =
            corner + point(columns(rows).take(number / rows).sum(), ((number % rows) as f64 + 0.5) * pitch);
        let at = left + point(0.65 * text, 0.0);
        let mut swatch = |size: Point, colour: Colour, edge: Colour| {
            let outline = rectangle(at - size * (text / 2.0), size * text);
            sketch.fill(outline.clone(), colour);
            sketch.stroke(outline, edge, 0.07 * text);
        };
        match *sign {
            Sign::Band(colour) => swatch(point(1.2, 0.45), colour, theme.ink),
            Sign::Ground(colour, corners) => {
                swatch(point(1.0, 1.0), colour, theme.hatch);
                if let Some(signs) = knotwork::corner_signs(corners) {
                    sketch.add(signs.placed(text, at - point(text, text) * 0.5));
                }
            }
            Sign::Hatch => {
                swatch(point(1.0, 1.0), theme.wall_ground, theme.hatch);
                for [from, to] in [[(-0.5, 0.1), (0.1, -0.5)], [(-0.1, 0.5), (0.5, -0.1)]] {
                    sketch.line(&[from, to].map(|(x, y)| at + point(x, y) * text), theme.hatch, 0.07 * text);
                }
            }
            Sign::OpenEnd => symbols::open_end(sketch, at, 2.5 * text, theme),
            Sign::Arrow => symbols::arrow(sketch, at, point(0.0, -1.0), 2.0 * text, theme.signal),
            Sign::Cross => symbols::cross(sketch, at, 1.8 * text, theme),
            Sign::Number => {
                let one = plate.typesetter.plain("1");
                let size = plate.lettering.small() / symbols::badge_type(&one);
                symbols::badge(sketch, at, one, size, theme);
            }
            Sign::Playable(by) => symbols::playable(sketch, at, by, 2.4 * text, theme),
        }
        sketch.text_from(words.clone(), left + point(1.7 * text, 0.0), text, theme.ink);
    }
    point(columns(rows).sum::<f64>() - text, rows as f64 * pitch)
}
