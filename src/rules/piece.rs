//! Sides, pieces and their five kinds.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::keyword;

/// A side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Toward higher rows.
    North,
    /// Toward higher columns.
    East,
    /// Toward row 0.
    South,
    /// Toward column 0.
    West,
}

impl Side {
    /// The four sides, clockwise from north.
    pub const ALL: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    /// The side that this one touches in the neighbouring cell.
    pub const fn opposite(self) -> Side {
        self.turned(2)
    }

    pub(crate) const fn turned(self, clockwise: usize) -> Side {
        Side::ALL[(self as usize + clockwise) % 4]
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The change of row and column across this side.
    pub(crate) const fn step(self) -> (isize, isize) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    /// The sides whose bits are set, clockwise from north.
    pub(crate) fn each(bits: u8) -> impl Iterator<Item = Side> + Clone {
        let mut left = bits & 15;
        std::iter::from_fn(move || {
            let side = *Side::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(side)
        })
    }

    const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Side {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        keyword("side", word, &Side::ALL.map(|side| (side.name(), side)))
    }
}

/// A piece, ignoring its rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// One open side.
    Cap,
    /// Two opposite open sides.
    Straight,
    /// Two adjacent open sides.
    Corner,
    /// Three open sides.
    Tee,
    /// Four open sides.
    Cross,
}

impl Kind {
    /// The five kinds.
    pub const ALL: [Kind; 5] = [Kind::Cap, Kind::Straight, Kind::Corner, Kind::Tee, Kind::Cross];

    /// The kind's name in files and on the command line.
    pub const fn name(self) -> &'static str {
        ["cap", "straight", "corner", "tee", "cross"][self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        keyword("kind of piece", word, &Kind::ALL.map(|kind| (kind.name(), kind)))
    }
}

/// A piece in one rotation: a non-empty set of open sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

/// The character of each set of open sides; the empty set is an empty cell.
pub(crate) const GLYPHS: [char; 16] =
    ['.', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

impl Piece {
    /// The piece with these open sides (north 1, east 2, south 4, west 8), if there is one.
    pub const fn from_bits(bits: u8) -> Option<Piece> {
        if bits >= 1 && bits <= 15 { Some(Piece(bits)) } else { None }
    }

    /// The piece that a box-drawing character or a hex digit stands for.
    pub fn from_char(character: char) -> Option<Piece> {
        let bits = match character.to_digit(16) {
            Some(digit) => digit as usize,
            None => GLYPHS.iter().position(|&glyph| glyph == character)?,
        };
        Piece::from_bits(bits as u8)
    }

    /// The rotation that stands for a kind in text.
    pub(crate) const fn upright(kind: Kind) -> Piece {
        Piece([4, 5, 6, 14, 15][kind as usize])
    }

    /// All 15 shapes.
    pub fn all() -> impl Iterator<Item = Piece> + Clone {
        (1..16).map(Piece)
    }

    /// The open sides as bits: north 1, east 2, south 4, west 8.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether a side is open.
    pub const fn is_open(self, side: Side) -> bool {
        self.0 & side.bit() != 0
    }

    /// The open sides, clockwise from north.
    pub fn sides(self) -> impl Iterator<Item = Side> + Clone {
        Side::each(self.0)
    }

    /// The piece's kind.
    pub const fn kind(self) -> Kind {
        match self.0 {
            1 | 2 | 4 | 8 => Kind::Cap,
            5 | 10 => Kind::Straight,
            3 | 6 | 9 | 12 => Kind::Corner,
            15 => Kind::Cross,
            _ => Kind::Tee,
        }
    }

    /// The piece's box-drawing character.
    pub const fn glyph(self) -> char {
        GLYPHS[self.0 as usize]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.glyph())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
