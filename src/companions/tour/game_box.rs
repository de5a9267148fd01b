//! The box, its cells and the knight's moves.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Limits, Result};

const LONGEST_SIDE: i32 = 1_000_000_000;

/// The six orders of the axes.
pub const AXIS_ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

/// The coordinates x, y and z, each from 1. It is parsed from `1 2 3`.
// Inside the crate it may also be the difference of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Cell(pub(crate) [i32; 3]);

const MOVES: [Cell; 24] = {
    let (mut moves, mut index) = ([Cell([0; 3]); 24], 0);
    while index < moves.len() {
        let [far, near, _] = AXIS_ORDERS[index / 4];
        moves[index].0[far] = [2, -2][index % 2];
        moves[index].0[near] = [1, -1][index / 2 % 2];
        index += 1;
    }
    moves
};

impl Cell {
    pub(crate) const CORNER: Cell = Cell([1; 3]);

    /// Its x, y and z.
    pub fn coordinates(self) -> [i32; 3] {
        self.0
    }

    pub(crate) fn reordered(self, order: [usize; 3]) -> Cell {
        Cell(order.map(|axis| self.0[axis]))
    }

    /// Its coordinates between spaces, as files have them.
    pub(crate) fn plain(self) -> String {
        self.0.map(|coordinate| coordinate.to_string()).join(" ")
    }

    pub(crate) fn plus(self, other: Cell) -> Cell {
        Cell([0, 1, 2].map(|axis| self.0[axis] + other.0[axis]))
    }

    pub(crate) fn minus(self, other: Cell) -> Cell {
        Cell([0, 1, 2].map(|axis| self.0[axis] - other.0[axis]))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.0;
        write!(f, "({x},{y},{z})")
    }
}

/// Two or three whole numbers from 1. The third is 1 if it is left out.
fn triple<'a>(words: impl Iterator<Item = &'a str>) -> Option<[u64; 3]> {
    let number = |word: &str| {
        let is_whole = !word.is_empty() && word.bytes().all(|digit| digit.is_ascii_digit());
        is_whole.then(|| word.parse().unwrap_or(u64::MAX)).filter(|&number| number > 0)
    };
    match words.take(4).map(number).collect::<Option<Vec<u64>>>()?[..] {
        [x, y] => Some([x, y, 1]),
        [x, y, z] => Some([x, y, z]),
        _ => None,
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Cell> {
        let words =
            text.split(|c: char| c.is_whitespace() || ",()".contains(c)).filter(|word| !word.is_empty());
        triple(words)
            .filter(|numbers| numbers.iter().all(|&number| number <= LONGEST_SIDE as u64))
            .map(|numbers| Cell(numbers.map(|number| number as i32)))
            .ok_or_else(|| Error::syntax(format!("`{text}` is no cell; write x y z, each counted from 1")))
    }
}

/// A box of cells, or with one layer a board. It is parsed from `4x4x4` or `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameBox(pub(crate) [i32; 3]);

impl GameBox {
    /// The lengths of its sides along x, y and z.
    pub fn sides(self) -> [i32; 3] {
        self.0
    }

    /// The number of cells, or as near as a `usize` comes.
    pub(crate) fn volume(self) -> usize {
        self.0.iter().fold(1, |volume, &side| volume.saturating_mul(side as usize))
    }

    /// Checks, before anything is allocated for them, that there are not too many cells.
    pub(crate) fn check_size(self, limits: &Limits) -> Result<()> {
        limits.check_count(self.volume(), "cells")?;
        self.at_most(LONGEST_SIDE as usize, "any tour")
    }

    pub(crate) fn at_most(self, limit: usize, purpose: &str) -> Result<()> {
        if self.volume() > limit {
            return Err(Error::limit(format!("{self} is past the limit of {limit} cells for {purpose}")));
        }
        Ok(())
    }

    /// The same box with its sides in rising order.
    pub(crate) fn sorted(mut self) -> GameBox {
        self.0.sort_unstable();
        self
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (0..3).all(|axis| (1..=self.0[axis]).contains(&cell.0[axis]))
    }

    /// A cell's place in `cells`.
    pub(crate) fn index(self, cell: Cell) -> usize {
        (0..3).fold(0, |index, axis| index * self.0[2 - axis] as usize + cell.0[2 - axis] as usize - 1)
    }

    /// Every cell, with x running fastest.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let [l, m, n] = self.0;
        (1..=n).flat_map(move |z| (1..=m).flat_map(move |y| (1..=l).map(move |x| Cell([x, y, z]))))
    }

    /// The cells of the box that are one move from a cell, which may itself lie outside.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        MOVES.iter().map(move |&step| cell.plus(step)).filter(move |&next| self.contains(next))
    }

    /// For each cell, the indices of its neighbours.
    pub(crate) fn graph(self) -> Vec<Vec<usize>> {
        self.cells().map(|cell| self.neighbours(cell).map(|next| self.index(next)).collect()).collect()
    }
}

impl fmt::Display for GameBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [l, m, 1] => write!(f, "{l}x{m}"),
            [l, m, n] => write!(f, "{l}x{m}x{n}"),
        }
    }
}

impl serde::Serialize for GameBox {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for GameBox {
    type Err = Error;

    fn from_str(text: &str) -> Result<GameBox> {
        let sides = triple(text.split(['x', 'X', '×']).map(str::trim)).ok_or_else(|| {
            Error::syntax(format!("`{text}` is no box; write two or three sides, as 8x8 or 4x4x4"))
        })?;
        if sides.iter().any(|&side| side > LONGEST_SIDE as u64) {
            return Err(Error::limit(format!("a side of {text} is past the limit of {LONGEST_SIDE}")));
        }
        Ok(GameBox(sides.map(|side| side as i32)))
    }
}
