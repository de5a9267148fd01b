//! A borrowed board with overlays. It is read by region, so a huge board costs no list of shapes.

use std::ops::Range;

use super::canvas::{Canvas, Colour, Drawing, Label, Mark, Point, point, rectangle};
use super::knotwork::Look;
use super::theme::{self, Theme};
use super::{font, labels};
use crate::Result;
use crate::formats::BoardFile;
use crate::gadget::{self, Failure, Gadget, walls};
use crate::reduce::GadgetNote;
use crate::rules::{Board, Cell, Knot, Owner, Position, Side, Winner, strand};

const MARGIN: f64 = 0.25;
/// In a cell's flags, above the bits of the bands that are picked out.
const WALL: u8 = 16;

/// A board as it is to be drawn.
pub struct Scene<'a> {
    board: &'a Board,
    theme: Theme,
    /// Per cell: the bands picked out, each by the side where it is on top, and [`WALL`].
    flags: Vec<u8>,
    boxes: Vec<GadgetNote>,
    /// Words that stand on single cells.
    captions: Vec<(Cell, String)>,
}

impl<'a> Scene<'a> {
    /// A board in its owners' colours.
    pub fn new(board: &'a Board) -> Scene<'a> {
        Scene {
            board,
            theme: theme::COLOUR,
            flags: vec![0; board.bytes().len()],
            boxes: Vec::new(),
            captions: Vec::new(),
        }
    }

    /// A board file, with its winning knot picked out. If it was compiled, its walls are faded and
    /// its gadgets are boxed and named.
    pub fn of(file: &'a BoardFile) -> Result<Scene<'a>> {
        let mut scene = Scene::new(file.position().board());
        if let Some(notes) = file.notes()? {
            scene = scene.with_faded_walls().with_boxes(notes.gadgets);
        }
        Ok(winning_knot(file.position()).iter().fold(scene, Scene::with_knot))
    }

    /// A gadget on a board from the checker, with its ports named and any cheating strand picked out.
    pub(crate) fn of_gadget(gadget: &Gadget, board: &'a Board, failure: Option<&Failure>) -> Scene<'a> {
        let gadget = failure.map_or_else(|| gadget.clone(), |failure| gadget.oriented(failure.orientation));
        let outline = GadgetNote { gadget: String::new(), ..GadgetNote::new(&gadget, "", gadget::MARGIN) };
        let mut scene = Scene::new(board).with_faded_walls().with_boxes(vec![outline]);
        scene.captions = gadget.ports.iter().map(|port| (gadget::stub(port)[1], port.name.clone())).collect();
        let cheat = failure.and_then(|failure| gadget.ports.get(failure.cheat?));
        let entry = cheat
            .map(|port| strand::Segment::new(board.width(), board.index(gadget::stub(port)[0]), port.side));
        entry.into_iter().fold(scene, Scene::with_strand)
    }

    /// Picks out one of the board's knots.
    #[must_use]
    pub fn with_knot(self, knot: &Knot) -> Scene<'a> {
        self.with_strand(knot.first)
    }

    fn with_strand(mut self, first: strand::Segment) -> Scene<'a> {
        for segment in self.board.strand(first) {
            let shape = self.board.bytes()[segment.index];
            let over = if segment.even { segment.entry } else { strand::exit(shape, false, segment.entry) };
            self.flags[segment.index] |= over.bit();
        }
        self
    }

    /// Fades the small closed groups of white pieces that walls are made of.
    #[must_use]
    pub fn with_faded_walls(mut self) -> Scene<'a> {
        let board = self.board;
        let mut group = Vec::new();
        for index in 0..self.flags.len() {
            if self.flags[index] & WALL != 0 {
                continue;
            }
            group.clear();
            group.push(index);
            let mut done = 0;
            while let Some(&member) = group.get(done).filter(|_| group.len() <= walls::LONGEST_KNOT) {
                let byte = board.bytes()[member];
                if byte == 0 || Owner::of_byte(byte) != Owner::White {
                    break;
                }
                for next in Side::each(byte).map(|side| strand::across(member, side, board.width())) {
                    group.extend((!group.contains(&next)).then_some(next));
                }
                done += 1;
            }
            if done == group.len() {
                group.iter().for_each(|&member| self.flags[member] |= WALL);
            }
        }
        self
    }

    /// Boxes and names gadgets. Notes are not trusted, so boxes off the board are left out.
    fn with_boxes(mut self, mut boxes: Vec<GadgetNote>) -> Scene<'a> {
        let last = |first: usize, size: usize| first.saturating_add(size.wrapping_sub(1));
        boxes.retain(|note| {
            self.board.contains(Cell::new(last(note.row, note.height), last(note.column, note.width)))
        });
        self.boxes = boxes;
        self
    }

    /// The top left of a cell.
    fn corner(&self, cell: Cell) -> Point {
        point(MARGIN + cell.column as f64, MARGIN + (self.board.height() - 1 - cell.row) as f64)
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.flags[self.board.index(cell)] == WALL
    }

    fn ground(&self, cell: Cell) -> Option<Colour> {
        let owned = self.board.piece(cell).map(|_| self.theme.grounds[self.board.owner(cell) as usize]);
        if self.is_wall(cell) { Some(self.theme.wall_ground) } else { owned }
    }

    fn look(&self, cell: Cell) -> Option<Look> {
        let (piece, theme) = (self.board.piece(cell)?, &self.theme);
        if self.is_wall(cell) {
            return Some(Look { piece, bands: [theme.wall_band; 4], outline: theme.wall_outline });
        }
        let (flags, own) = (self.flags[self.board.index(cell)], theme.bands[self.board.owner(cell) as usize]);
        let bands = Side::ALL.map(|side| if flags & side.bit() != 0 { theme.winning } else { own });
        Some(Look { piece, bands, outline: theme.ink })
    }

    fn draw_grid(&self, canvas: &mut dyn Canvas, rows: &Range<usize>) {
        use super::canvas::Step::{Line, Move};
        let corner = self.corner(Cell::new(rows.end - 1, 0));
        let size = point(self.board.width() as f64, rows.len() as f64);
        let level = (0..=rows.len()).map(|row| (point(0.0, row as f64), point(size.x, 0.0)));
        let upright = (0..=self.board.width()).map(|column| (point(column as f64, 0.0), point(0.0, size.y)));
        let outline = level
            .chain(upright)
            .flat_map(|(from, run)| [Move(corner + from), Line(corner + from + run)])
            .collect();
        canvas.mark(&Mark::Stroke { outline, colour: self.theme.grid, width: 0.025 });
    }

    fn draw_grounds(&self, canvas: &mut dyn Canvas, row: usize) {
        let grounds: Vec<Option<Colour>> =
            (0..self.board.width()).map(|column| self.ground(Cell::new(row, column))).collect();
        let mut column = 0;
        for run in grounds.chunk_by(|a, b| a == b) {
            if let Some(colour) = run[0] {
                canvas.mark(&Mark::Block {
                    corner: self.corner(Cell::new(row, column)),
                    size: point(run.len() as f64, 1.0),
                    colour,
                });
            }
            column += run.len();
        }
    }

    fn draw_box(&self, canvas: &mut dyn Canvas, note: &GadgetNote) {
        let (theme, inset) = (&self.theme, point(0.07, 0.07));
        let corner = self.corner(Cell::new(note.row + note.height - 1, note.column));
        let outline = rectangle(corner + inset, point(note.width as f64, note.height as f64) - inset * 2.0);
        canvas.mark(&Mark::Stroke { outline, colour: theme.accent, width: 0.06 });

        if note.gadget.is_empty() {
            return;
        }
        let is_idle = |cell: Cell| {
            self.board.contains(cell) && self.board.piece(cell).is_none() && self.board.fit(cell).open == 0
        };
        // On a board with thousands of boxes the labels are specks, and not worth the search.
        let is_free = |cell: Cell| {
            is_idle(cell) && (self.boxes.len() > 2000 || !self.boxes.iter().any(|other| other.contains(cell)))
        };
        let spot = labels::spot(note, 0, |cell| self.is_wall(cell))
            .or_else(|| labels::spot(note, 0, is_idle))
            .or_else(|| labels::spot(note, 1, is_free));
        let mut spot = spot.unwrap_or_else(|| labels::top_row(note));
        let (text, size) = labels::fit(note, spot.cells);
        if spot.upward && font::width(&text) * size < 0.85 {
            spot = labels::Spot {
                first: Cell::new(spot.first.row + spot.cells / 2, spot.first.column),
                cells: 1,
                upward: false,
            };
        }
        let along = |length: f64, across: f64| {
            if spot.upward { point(across, -length) } else { point(length, across) }
        };
        let centre = self.corner(spot.first) + point(0.5, 0.5) + along((spot.cells - 1) as f64 / 2.0, 0.0);
        let plate = along(font::width(&text) * size + labels::PADDING / 2.0, 0.74);
        canvas.mark(&Mark::Fill { outline: rectangle(centre - plate * 0.5, plate), colour: theme.paper });
        canvas.mark(&Mark::Text(Label { text, centre, size, upward: spot.upward, colour: theme.accent }));
    }
}

impl Drawing for Scene<'_> {
    fn size(&self) -> Point {
        point(self.board.width() as f64 + 2.0 * MARGIN, self.board.height() as f64 + 2.0 * MARGIN)
    }

    fn draw(&self, canvas: &mut dyn Canvas, heights: Range<f64>) {
        let height = self.board.height();
        let row_at = |y: f64| ((height as f64 + MARGIN - y) as usize).min(height - 1);
        let rows = row_at(heights.end + 1.0)..row_at(heights.start - 1.0) + 1;
        canvas.mark(&Mark::Block { corner: Point::default(), size: self.size(), colour: self.theme.paper });
        self.draw_grid(canvas, &rows);
        rows.clone().rev().for_each(|row| self.draw_grounds(canvas, row));
        for cell in rows
            .clone()
            .rev()
            .flat_map(|row| (0..self.board.width()).map(move |column| Cell::new(row, column)))
        {
            if let Some(look) = self.look(cell) {
                canvas.tile(self.corner(cell), look);
            }
        }
        for note in
            self.boxes.iter().filter(|note| note.row <= rows.end && rows.start <= note.row + note.height)
        {
            self.draw_box(canvas, note);
        }
        for (cell, text) in &self.captions {
            let (centre, size) = (self.corner(*cell) + point(0.5, 0.5), (0.9 / font::width(text)).min(0.7));
            canvas.mark(&Mark::Text(Label {
                text: text.clone(),
                centre,
                size,
                upward: false,
                colour: self.theme.accent,
            }));
        }
    }
}

/// The knot that answers a position's question, if there is one.
fn winning_knot(position: &Position) -> Option<Knot> {
    let mut best: Option<(usize, Knot)> = None;
    let leader = if let Position::Game(game) = position { Some(game.leader()) } else { None };
    position.board().for_each_knot(|knot| {
        let worth = match (position, leader) {
            (Position::Simulation(simulation), _) if knot.length >= simulation.length && knot.blue > 0 => {
                knot.length
            }
            (Position::Puzzle(puzzle), _) if knot.length >= puzzle.length => knot.length,
            (_, Some(Winner::Blue)) => knot.blue,
            (_, Some(Winner::Red)) => knot.red,
            _ => 0,
        };
        if worth > best.map_or(0, |(worth, _)| worth) {
            best = Some((worth, knot));
        }
    });
    best.map(|(_, knot)| knot)
}
