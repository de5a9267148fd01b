//! The eight ways to lay a box on the board.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::keyword;
use crate::rules::{Cell, Side};

/// A left-right mirroring or none, followed by quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orientation(u8);

const NAMES: [&str; 8] = [
    "upright",
    "right",
    "inverted",
    "left",
    "mirrored",
    "mirrored-right",
    "mirrored-inverted",
    "mirrored-left",
];

impl Orientation {
    pub const UPRIGHT: Orientation = Orientation(0);
    pub const INVERTED: Orientation = Orientation(2);
    pub const MIRRORED: Orientation = Orientation(4);

    pub fn new(is_mirrored: bool, quarter_turns: u8) -> Orientation {
        Orientation(4 * u8::from(is_mirrored) + quarter_turns % 4)
    }

    /// The orientation that undoes this one.
    pub fn inverse(self) -> Orientation {
        if self.is_mirrored() { self } else { Orientation((4 - self.0) % 4) }
    }

    pub fn all() -> impl Iterator<Item = Orientation> + Clone {
        (0..8).map(Orientation)
    }

    pub fn is_mirrored(self) -> bool {
        self.0 >= 4
    }

    pub fn side(self, side: Side) -> Side {
        let flipped = self.is_mirrored() && matches!(side, Side::East | Side::West);
        side.turned(usize::from(self.0) + 2 * usize::from(flipped))
    }

    pub fn shape(self, bits: u8) -> u8 {
        Side::each(bits).fold(0, |bits, side| bits | self.side(side).bit())
    }

    /// The width and height of a box once it is laid this way.
    pub fn size(self, width: usize, height: usize) -> (usize, usize) {
        if self.0 % 2 == 1 { (height, width) } else { (width, height) }
    }

    /// Where a cell of a `width` × `height` box goes.
    pub fn cell(self, Cell { row, column }: Cell, width: usize, height: usize) -> Cell {
        let column = if self.is_mirrored() { width - 1 - column } else { column };
        match self.0 % 4 {
            0 => Cell::new(row, column),
            1 => Cell::new(width - 1 - column, row),
            2 => Cell::new(height - 1 - row, width - 1 - column),
            _ => Cell::new(column, height - 1 - row),
        }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[usize::from(self.0)])
    }
}

impl FromStr for Orientation {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        keyword("orientation", word, &NAMES.into_iter().zip(Orientation::all()).collect::<Vec<_>>())
    }
}
