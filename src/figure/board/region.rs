//! The part of a board that a figure shows.

use std::ops::Range;

use crate::error::suggestion;
use crate::figure::canvas::{Point, point};
use crate::figure::style;
use crate::reduce::{GadgetNote, WireNote};
use crate::rules::{Board, Cell};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::figure) struct Region {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Region {
    pub fn whole(board: &Board) -> Region {
        Region { rows: 0..board.height(), columns: 0..board.width() }
    }

    pub fn of_box(note: &GadgetNote) -> Region {
        Region { rows: note.row..note.row + note.height, columns: note.column..note.column + note.width }
    }

    pub fn of_cell(cell: Cell) -> Region {
        Region { rows: cell.row..cell.row + 1, columns: cell.column..cell.column + 1 }
    }

    /// Two opposite corners; or with a margin the gadgets that have a name, or else the `wires` that it
    /// stands for, or else the gadgets of a kind.
    pub fn parse(text: &str, board: &Board, boxes: &[GadgetNote], wires: &[&WireNote]) -> Result<Region> {
        let corners =
            text.split_once(':').and_then(|(first, last)| Some([style::cell(first)?, style::cell(last)?]));
        if let Some([first, last]) = corners {
            return match [first, last].into_iter().find(|&cell| !board.contains(cell)) {
                Some(cell) => Err(off_board("the crop's corner", cell, board)),
                None => Ok(Region::of_cell(first).with(last)),
            };
        }
        let hull = |is_meant: &dyn Fn(&GadgetNote) -> bool| {
            boxes.iter().filter(|note| is_meant(note)).map(Region::of_box).reduce(|a, b| a.joined(&b))
        };
        let bends = wires.iter().flat_map(|wire| &wire.path).map(|&[row, column]| Cell::new(row, column));
        let round_wires =
            bends.filter(|&cell| board.contains(cell)).map(Region::of_cell).reduce(|a, b| a.joined(&b));
        let found =
            hull(&|note| note.name == text).or(round_wires).or_else(|| hull(&|note| note.gadget == text));
        found.map(|region| region.grown(1).within(&Region::whole(board))).ok_or_else(|| {
            let hint = suggestion(text, boxes.iter().map(|note| &*note.name));
            Error::invalid(format!("the crop `{text}` is neither ROW,COLUMN:ROW,COLUMN nor the name of anything on the board{hint}"))
        })
    }

    pub fn with(&self, cell: Cell) -> Region {
        self.joined(&Region::of_cell(cell))
    }

    fn joined(&self, other: &Region) -> Region {
        let hull = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Region { rows: hull(&self.rows, &other.rows), columns: hull(&self.columns, &other.columns) }
    }

    /// What two regions share, which may be nothing.
    pub fn within(&self, other: &Region) -> Region {
        let shared = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Region { rows: shared(&self.rows, &other.rows), columns: shared(&self.columns, &other.columns) }
    }

    pub fn grown(&self, margin: usize) -> Region {
        let grow = |range: &Range<usize>| range.start.saturating_sub(margin)..range.end + margin;
        Region { rows: grow(&self.rows), columns: grow(&self.columns) }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    pub fn holds(&self, other: &Region) -> bool {
        other.within(self) == *other
    }

    /// Its bottom left and top right cells.
    pub fn corners(&self) -> [Cell; 2] {
        [Cell::new(self.rows.start, self.columns.start), Cell::new(self.rows.end - 1, self.columns.end - 1)]
    }

    /// The rows and columns that lie between two regions.
    pub fn gap(&self, other: &Region) -> usize {
        let between =
            |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start).saturating_sub(a.end.min(b.end));
        between(&self.rows, &other.rows) + between(&self.columns, &other.columns)
    }

    /// The number of one of its cells.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row - self.rows.start) * self.columns.len() + cell.column - self.columns.start
    }

    pub fn span(&self) -> Point {
        point(self.columns.len() as f64, self.rows.len() as f64)
    }

    /// The top left of a part on the page, from this region's own, and the part's size.
    pub fn place(&self, part: &Region) -> [Point; 2] {
        let left = part.columns.start as f64 - self.columns.start as f64;
        [point(left, self.rows.end as f64 - part.rows.end as f64), part.span()]
    }

    /// Its cells as they are read, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns.clone();
        self.rows.clone().rev().flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }
}

pub(super) fn off_board(what: &str, cell: Cell, board: &Board) -> Error {
    let last = Cell::new(board.height() - 1, board.width() - 1);
    Error::invalid(format!("{what}, {cell}, is off the board, which ends at {last}"))
}
