//! A scene laid out on paper: the grounds, the grid and the tiles.

use std::cell::OnceCell;

use super::labels::Labels;
use super::region::Region;
use super::symbols::Numerals;
use super::{Scene, Stage};
use crate::figure::Sketch;
use crate::figure::canvas::{Canvas, Colour, Corners, Look, Mark, Point, Step, point};
use crate::figure::lettering::Lettering;
use crate::figure::style::{Colouring, Walls};
use crate::figure::text::Typesetter;
use crate::figure::theme::Theme;
use crate::rules::{Cell, Owner, Piece, Side};

pub(in crate::figure) struct Plate<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) stage: &'a Stage<'a>,
    pub(super) theme: &'static Theme,
    pub(super) lettering: Lettering,
    pub(super) typesetter: Typesetter,
    pub(super) numerals: Numerals,
    /// The top left of the region.
    pub(super) origin: Point,
    /// The coordinates and the legend, on paper of the plate's size.
    pub(super) margins: Sketch,
    pub(super) labels: Labels,
    /// An overview does not need these.
    pub(super) numbers: OnceCell<Vec<u32>>,
}

impl Plate<'_> {
    /// The top left of a cell.
    pub(super) fn corner(&self, cell: Cell) -> Point {
        let Region { rows, columns } = &self.scene.region;
        self.origin
            + point(cell.column as f64 - columns.start as f64, rows.end as f64 - 1.0 - cell.row as f64)
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        self.corner(cell) + point(0.5, 0.5)
    }

    /// The number of the move that filled a cell, or 0.
    pub(super) fn number(&self, index: usize) -> usize {
        let numbers = self.numbers.get_or_init(|| {
            let mut numbers = vec![0; self.scene.board.bytes().len()];
            for (number, placement) in (1..).zip(self.scene.moves.iter()) {
                numbers[self.scene.board.index(placement.cell)] = number;
            }
            numbers
        });
        numbers[index] as usize
    }

    /// A cell's byte after some moves.
    #[inline]
    pub(super) fn byte(&self, index: usize, step: usize) -> u8 {
        if step < self.scene.moves.len() && self.number(index) > step {
            0
        } else {
            self.scene.board.bytes()[index]
        }
    }

    /// The bands of a cell that are picked out. A knot is shown only once all its moves are made.
    #[inline]
    pub(super) fn picked(&self, index: usize, step: usize) -> u8 {
        if step < self.scene.moves.len() { 0 } else { self.scene.picked(index) }
    }

    pub(super) fn is_alone(&self) -> bool {
        self.scene.style.colouring == Some(Colouring::Alone)
    }

    /// The colours of a cell's back, in the order that they are painted.
    fn grounds(&self) -> [Colour; 4] {
        let [white, blue, red] = self.theme.grounds;
        [white, self.theme.wall_ground, blue, red]
    }

    /// A cell's place among the grounds.
    fn ground(&self, index: usize, step: usize) -> Option<usize> {
        let byte = self.byte(index, step);
        match self.scene.wall(index) {
            _ if byte == 0 => None,
            Some(Walls::Hidden) => None,
            Some(Walls::Hatched) => Some(1),
            _ if self.is_alone() => None,
            Some(_) => Some(1),
            None => Some([0, 2, 3][Owner::of_byte(byte) as usize]),
        }
    }

    pub(super) fn look(&self, index: usize, step: usize) -> Option<Look> {
        let (byte, theme, picked) = (self.byte(index, step), self.theme, self.picked(index, step));
        let piece = Piece::from_bits(byte & crate::rules::SHAPE)?;
        let (bands, outlines) = ([theme.wall_band; 4], [theme.wall_outline; 4]);
        let faded = Look::Piece { piece, bands, outlines, corners: Corners::Plain };
        match self.scene.wall(index) {
            Some(Walls::Hidden) => return None,
            Some(Walls::Hatched) => return Some(Look::Hatch(theme.hatch)),
            Some(_) => return Some(faded),
            None => {}
        }
        let colours = Side::ALL.map(|side| match &self.stage.strands {
            Some(strands) => {
                (strands.place(index, side).map_or(theme.bands[0], |place| theme.knots[place]), theme.ink)
            }
            None if picked & side.bit() != 0 => (theme.winning, theme.ink),
            None if self.is_alone() => (theme.wall_band, theme.wall_outline),
            None => (theme.bands[Owner::of_byte(byte) as usize], theme.ink),
        });
        let corners =
            if self.is_alone() { Corners::Plain } else { theme.corners[Owner::of_byte(byte) as usize] };
        Some(Look::Piece {
            piece,
            bands: colours.map(|pair| pair.0),
            outlines: colours.map(|pair| pair.1),
            corners,
        })
    }

    /// Each ground is painted under all later ones too, so that no paper shows where two meet.
    pub(super) fn draw_grounds(&self, canvas: &mut dyn Canvas, shown: &Region, step: usize) {
        let mut layers: [Vec<[Point; 2]>; 4] = Default::default();
        let mut is_used = [false; 4];
        for row in shown.rows.clone().rev() {
            let cell = |column: usize| Cell::new(row, column);
            let grounds: Vec<Option<usize>> = shown
                .columns
                .clone()
                .map(|column| self.ground(self.scene.board.index(cell(column)), step))
                .collect();
            grounds.iter().flatten().for_each(|&ground| is_used[ground] = true);
            for (layer, blocks) in layers.iter_mut().enumerate() {
                let mut column = shown.columns.start;
                for run in grounds.chunk_by(|a, b| (*a >= Some(layer)) == (*b >= Some(layer))) {
                    if run[0] >= Some(layer) {
                        blocks.push([self.corner(cell(column)), point(run.len() as f64, 1.0)]);
                    }
                    column += run.len();
                }
            }
        }
        for ((blocks, colour), _) in
            layers.into_iter().zip(self.grounds()).zip(is_used).filter(|layer| layer.1)
        {
            canvas.mark(&Mark::Blocks { blocks, colour });
        }
    }

    /// The grid's lines, but for those that touch only hidden cells.
    pub(super) fn draw_grid(&self, canvas: &mut dyn Canvas, shown: &Region) {
        let is_seen = |cell: Cell| {
            self.scene.region.contains(cell)
                && self.scene.wall(self.scene.board.index(cell)) != Some(Walls::Hidden)
        };
        let mut outline = Vec::new();
        let mut line = |cells: &mut dyn Iterator<Item = Cell>, across: Side, run: Point| {
            let mut pen = None;
            for cell in cells.filter(|&cell| is_seen(cell) || is_seen(cell.beside(across))) {
                let from = self.corner(cell) + point(0.0, 1.0);
                match outline.last_mut() {
                    Some(last) if pen == Some(cell) => *last = Step::Line(from + run),
                    _ => outline.extend([Step::Move(from), Step::Line(from + run)]),
                }
                pen = Some(cell.beside(if across == Side::South { Side::East } else { Side::North }));
            }
        };
        for row in shown.rows.start..=shown.rows.end {
            line(
                &mut shown.columns.clone().map(|column| Cell::new(row, column)),
                Side::South,
                point(1.0, 0.0),
            );
        }
        for column in shown.columns.start..=shown.columns.end {
            line(&mut shown.rows.clone().map(|row| Cell::new(row, column)), Side::West, point(0.0, -1.0));
        }
        canvas.mark(&Mark::Stroke { outline, colour: self.theme.grid, width: 0.025 });
    }
}
