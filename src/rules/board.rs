//! The board, at one byte a cell, and the rule for placing a piece on it.

use std::fmt;
use std::str::FromStr;

use super::{Kind, Piece, Side};
use crate::error::keyword;
use crate::pace::{Pace, Timed};
use crate::{Budget, Error, Result};

/// The bits of a cell's byte that hold its open sides. The owner is in the two above them.
pub(crate) const SHAPE: u8 = 15;

/// A place on a board. `[0, 0]` is the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the bottom.
    pub row: usize,
    /// Counted from the left.
    pub column: usize,
}

impl Cell {
    /// The cell `[row, column]`.
    pub const fn new(row: usize, column: usize) -> Cell {
        Cell { row, column }
    }

    /// Every cell of a box, row by row from the bottom.
    pub(crate) fn all_in(width: usize, height: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
    }

    /// The cell across a side. Past row or column 0 it wraps, and so lies on no board.
    pub(crate) const fn beside(self, side: Side) -> Cell {
        let (rows, columns) = side.step();
        Cell::new(self.row.wrapping_add_signed(rows), self.column.wrapping_add_signed(columns))
    }

    /// The cell some steps away across a side. It wraps as [`beside`](Cell::beside) does.
    pub(crate) const fn along(self, side: Side, steps: usize) -> Cell {
        let ((rows, columns), steps) = (side.step(), steps as isize);
        Cell::new(
            self.row.wrapping_add_signed(rows * steps),
            self.column.wrapping_add_signed(columns * steps),
        )
    }

    /// The steps to another cell, along rows and columns.
    pub(crate) const fn distance(self, other: Cell) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// This cell of a box whose bottom left is at `origin`.
    pub(crate) const fn offset(self, origin: Cell) -> Cell {
        Cell::new(self.row + origin.row, self.column + origin.column)
    }

    /// The reverse of [`offset`](Cell::offset). Below or left of `origin` it wraps, and so lies in no box.
    pub(crate) const fn relative_to(self, origin: Cell) -> Cell {
        Cell::new(self.row.wrapping_sub(origin.row), self.column.wrapping_sub(origin.column))
    }

    /// The cell's chessboard colour.
    pub(crate) const fn is_even(self) -> bool {
        (self.row ^ self.column) & 1 == 0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.column)
    }
}

/// The colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    /// A given piece, or one from the shared hand.
    White,
    /// The first player's, the puzzle solver's, or a signal piece.
    Blue,
    /// The second player's.
    Red,
}

impl Owner {
    /// The three colours.
    pub const ALL: [Owner; 3] = [Owner::White, Owner::Blue, Owner::Red];

    /// The colour's name in files.
    pub const fn name(self) -> &'static str {
        ["white", "blue", "red"][self as usize]
    }

    pub(crate) const fn bits(self) -> u8 {
        (self as u8) << 4
    }

    pub(crate) const fn of_byte(byte: u8) -> Owner {
        [Owner::White, Owner::Blue, Owner::Red, Owner::White][(byte >> 4 & 3) as usize]
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Owner {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        keyword("owner", word, &Owner::ALL.map(|owner| (owner.name(), owner)))
    }
}

/// One placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the piece goes.
    pub cell: Cell,
    /// The piece, as rotated.
    pub piece: Piece,
    /// The hand that it comes from.
    pub owner: Owner,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} at {}", self.owner, self.piece, self.cell)
    }
}

/// The number of the cell across a side that does not face off the board.
#[inline]
pub(crate) fn across(index: usize, side: Side, width: usize) -> usize {
    index.wrapping_add([width, 1, width.wrapping_neg(), usize::MAX][side as usize])
}

/// The bytes of a cell's four neighbours. Past the border lies a piece with no open side.
#[inline]
pub(super) fn beside(bytes: &[u8], width: usize, index: usize) -> [u8; 4] {
    const BORDER: u8 = 128;
    let column = index as u32 % width as u32;
    let byte =
        |is_inside: bool, index: usize| bytes.get(index).copied().filter(|_| is_inside).unwrap_or(BORDER);
    [
        byte(true, index + width),
        byte(column + 1 < width as u32, index + 1),
        byte(true, index.wrapping_sub(width)),
        byte(column > 0, index.wrapping_sub(1)),
    ]
}

/// What the neighbours and the border demand of a piece in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    /// Sides that meet an open side.
    pub open: u8,
    /// Sides that meet a closed side or the border.
    pub closed: u8,
}

impl Fit {
    /// What surrounds a cell of a grid of bytes, which is `width` wide.
    pub fn of(bytes: &[u8], width: usize, index: usize) -> Fit {
        let mut fit = Fit { open: 0, closed: 0 };
        for (side, byte) in Side::ALL.into_iter().zip(beside(bytes, width, index)) {
            match byte {
                0 => {}
                _ if byte & side.opposite().bit() != 0 => fit.open |= side.bit(),
                _ => fit.closed |= side.bit(),
            }
        }
        fit
    }

    /// Whether a piece matches all round. It need not touch an open side.
    pub fn matches(self, piece: Piece) -> bool {
        piece.bits() & (self.open | self.closed) == self.open
    }

    /// Whether a piece may be placed (Definition 5).
    pub fn allows(self, piece: Piece) -> bool {
        self.open != 0 && self.matches(piece)
    }
}

/// A rectangle of cells in which all touching sides match and no open side faces off the board.
///
/// A `Board` that exists is legal. It parses from, and displays as, the grid of a board file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    bytes: Vec<u8>,
}

impl Board {
    /// A board with no pieces.
    pub fn empty(width: usize, height: usize) -> Result<Board> {
        crate::Limits { cells: u64::MAX, ..Default::default() }.check_cells(width, height)?;
        Board::from_bytes(width, vec![0; width * height]).map_err(|(_, error)| error)
    }

    /// Checks a grid of bytes, bottom row first. The error comes with the cell at fault.
    pub(crate) fn from_bytes(width: usize, bytes: Vec<u8>) -> Result<Board, (Cell, Error)> {
        if bytes.is_empty() {
            return Err((Cell::new(0, 0), Error::invalid("the board has no cells")));
        }
        let board = Board { width, bytes };
        // Top row first, so that the first fault in the file is the one reported.
        for row in (0..board.height()).rev().filter(|&row| !board.row_matches(row)) {
            for cell in (0..width).map(|column| Cell::new(row, column)) {
                if let Some(why) = board.piece(cell).and_then(|piece| board.mismatch(cell, piece)) {
                    return Err((cell, Error::invalid(why)));
                }
            }
        }
        Ok(board)
    }

    /// A branch-free test of a row against its ends and the row below.
    fn row_matches(&self, row: usize) -> bool {
        let clash = |a: u8, a_side: Side, b: u8| {
            (a != 0) & (b != 0) & ((a & a_side.bit() != 0) != (b & a_side.opposite().bit() != 0))
        };
        let here = self.row(row);
        let mut bad = here[0] & Side::West.bit() != 0 || here[self.width - 1] & Side::East.bit() != 0;
        bad |= here.iter().zip(&here[1..]).fold(false, |bad, (&a, &b)| bad | clash(a, Side::East, b));
        if row + 1 == self.height() {
            bad |= here.iter().any(|byte| byte & Side::North.bit() != 0);
        }
        bad |= match row.checked_sub(1) {
            Some(below) => {
                here.iter().zip(self.row(below)).fold(false, |bad, (&a, &b)| bad | clash(a, Side::South, b))
            }
            None => here.iter().any(|byte| byte & Side::South.bit() != 0),
        };
        !bad
    }

    /// Why a piece would not match its surroundings in a cell, if it would not.
    pub(crate) fn mismatch(&self, cell: Cell, piece: Piece) -> Option<String> {
        Side::ALL.into_iter().find_map(|side| {
            let next = cell.beside(side);
            if !self.contains(next) {
                return piece.is_open(side).then(|| format!("the {side} side of {piece} at {cell} faces off the board"));
            }
            let other = self.piece(next)?;
            let (mine, theirs) = if piece.is_open(side) { ("open", "closed") } else { ("closed", "open") };
            (piece.is_open(side) != other.is_open(side.opposite())).then(|| {
                format!("sides do not match: {piece} at {cell} is {mine} to the {side}, where {other} at {next} is {theirs}")
            })
        })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.bytes.len() / self.width
    }

    /// Whether a cell lies on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height()
    }

    /// The piece in a cell; `None` if the cell is empty or off the board.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        Piece::from_bits(self.byte(cell) & SHAPE)
    }

    /// The colour of the piece in a cell; white if there is none.
    pub fn owner(&self, cell: Cell) -> Owner {
        Owner::of_byte(self.byte(cell))
    }

    /// Every cell, row by row from the bottom.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all_in(self.width, self.height())
    }

    /// The kinds of piece on the board.
    pub fn kinds(&self) -> Vec<Kind> {
        let shapes = self.bytes.iter().fold(0u16, |shapes, byte| shapes | 1 << (byte & SHAPE));
        let present =
            |kind: &Kind| Piece::all().any(|piece| piece.kind() == *kind && shapes >> piece.bits() & 1 == 1);
        Kind::ALL.into_iter().filter(present).collect()
    }

    /// Places a piece if Definition 5 allows it.
    pub fn play(&mut self, placement: Move) -> Result<()> {
        self.check(placement)?;
        self.play_unchecked(placement);
        Ok(())
    }

    pub(crate) fn check(&self, Move { cell, piece, .. }: Move) -> Result<()> {
        let why = if !self.contains(cell) {
            format!("{cell} is off the board")
        } else if self.piece(cell).is_some() {
            format!("{cell} is not empty")
        } else if let Some(why) = self.mismatch(cell, piece) {
            why
        } else if self.fit(cell).open == 0 {
            format!("{piece} at {cell} meets no open side")
        } else {
            return Ok(());
        };
        Err(Error::invalid(why))
    }

    /// Places a piece that the caller knows to match.
    pub(crate) fn play_unchecked(&mut self, placement: Move) {
        let index = self.index(placement.cell);
        self.bytes[index] = placement.piece.bits() | placement.owner.bits();
    }

    /// Empties a cell, which leaves any board legal.
    pub(crate) fn clear(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.bytes[index] = 0;
    }

    /// Recolours the piece in a cell that has one.
    pub(crate) fn set_owner(&mut self, cell: Cell, owner: Owner) {
        let index = self.index(cell);
        self.bytes[index] = self.bytes[index] & SHAPE | owner.bits();
    }

    /// The empty cells that an open side faces, by number, in order.
    pub(crate) fn open_ends(&self) -> Vec<usize> {
        memchr::memchr_iter(0, &self.bytes).filter(|&empty| self.is_faced(empty)).collect()
    }

    pub(crate) fn open_ends_within(&self, budget: &Budget) -> Timed<Vec<usize>> {
        let mut pace = Pace::new(budget, "finding the open ends");
        let mut ends = Vec::new();
        for empty in memchr::memchr_iter(0, &self.bytes) {
            pace.advance(1)?;
            if self.is_faced(empty) {
                ends.push(empty);
            }
        }
        Ok(ends)
    }

    /// Whether an open side faces a cell.
    #[inline]
    fn is_faced(&self, index: usize) -> bool {
        let is_open =
            |index: usize, side: Side| self.bytes.get(index).is_some_and(|byte| byte & side.bit() != 0);
        Side::ALL.into_iter().any(|side| is_open(across(index, side, self.width), side.opposite()))
    }

    pub(crate) fn fit(&self, cell: Cell) -> Fit {
        Fit::of(&self.bytes, self.width, self.index(cell))
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn row(&self, row: usize) -> &[u8] {
        &self.bytes[row * self.width..][..self.width]
    }

    fn byte(&self, cell: Cell) -> u8 {
        if self.contains(cell) { self.bytes[self.index(cell)] } else { 0 }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
