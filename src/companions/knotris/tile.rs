//! The five tiles, in their rotations, and rows of them.

use std::fmt;
use std::str::FromStr;

use crate::rules::Side::{self, East, North, South, West};
use crate::{Error, Result};

pub(super) const WIDTH: usize = 6;

/// A tile, ignoring its rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Elbow,
    Line,
    DoubleElbow,
    Crossing,
}

impl Kind {
    pub const ALL: [Kind; 5] = [Kind::Blank, Kind::Elbow, Kind::Line, Kind::DoubleElbow, Kind::Crossing];

    pub fn name(self) -> &'static str {
        ["blank", "elbow", "line", "double-elbow", "crossing"][self as usize]
    }

    pub(super) fn rotations(self) -> impl Iterator<Item = Tile> + Clone {
        Tile::all().filter(move |tile| tile.kind() == self)
    }

    pub(super) fn unturned(self) -> Tile {
        self.rotations().next().expect("every kind has a tile")
    }
}

/// Each tile's character, kind and strands. Which strand of a crossing is on top never affects play.
const TILES: [(char, Kind, &[[Side; 2]]); 10] = [
    ('.', Kind::Blank, &[]),
    ('└', Kind::Elbow, &[[North, East]]),
    ('┌', Kind::Elbow, &[[East, South]]),
    ('┐', Kind::Elbow, &[[South, West]]),
    ('┘', Kind::Elbow, &[[West, North]]),
    ('-', Kind::Line, &[[West, East]]),
    ('|', Kind::Line, &[[North, South]]),
    ('/', Kind::DoubleElbow, &[[West, North], [East, South]]),
    ('\\', Kind::DoubleElbow, &[[North, East], [South, West]]),
    ('+', Kind::Crossing, &[[North, South], [West, East]]),
];

/// A tile in one rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    pub(super) fn all() -> impl Iterator<Item = Tile> + Clone {
        (0..TILES.len() as u8).map(Tile)
    }

    pub(super) fn from_char(character: char) -> Option<Tile> {
        let drawn = ['─', '│', '┼'].iter().zip(['-', '|', '+']).find(|(drawn, _)| **drawn == character);
        Tile::all().find(|tile| tile.glyph() == drawn.map_or(character, |(_, plain)| plain))
    }

    pub(super) fn glyph(self) -> char {
        TILES[usize::from(self.0)].0
    }

    pub(super) fn kind(self) -> Kind {
        TILES[usize::from(self.0)].1
    }

    pub(super) fn strands(self) -> &'static [[Side; 2]] {
        TILES[usize::from(self.0)].2
    }

    /// Whether a strand ends on this side.
    pub(super) fn reaches(self, side: Side) -> bool {
        self.strands().as_flattened().contains(&side)
    }

    /// Whether both or neither carry a strand, where `other` touches this side.
    pub(super) fn matches(self, side: Side, other: Tile) -> bool {
        self.reaches(side) == other.reaches(side.opposite())
    }
}

/// Six tiles whose five inner joints match. It is parsed from the tiles, as `.┌-┐..`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row(pub(super) [Tile; WIDTH]);

impl Row {
    /// Every row that has strands at the bottom just where `below` says.
    pub(super) fn all_on(below: [bool; WIDTH]) -> Vec<Row> {
        let mut rows = vec![Row([Kind::Blank.unturned(); WIDTH])];
        for (column, &is_entered) in below.iter().enumerate() {
            let longer = |row: Row| {
                let fits = move |tile: &Tile| {
                    tile.reaches(South) == is_entered
                        && (column == 0 || row.0[column - 1].matches(East, *tile))
                };
                Tile::all().filter(fits).map(move |tile| {
                    let mut tiles = row.0;
                    tiles[column] = tile;
                    Row(tiles)
                })
            };
            rows = rows.into_iter().flat_map(longer).collect();
        }
        rows
    }

    /// How many tiles of each kind it takes.
    pub(super) fn kinds(self) -> [u32; 5] {
        Kind::ALL.map(|kind| self.0.iter().filter(|tile| tile.kind() == kind).count() as u32)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|tile| write!(f, "{}", tile.glyph()))
    }
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Row> {
        let tile = |character: char| {
            Tile::from_char(character).ok_or_else(|| {
                let all: String = Tile::all().map(Tile::glyph).collect();
                Error::syntax(format!("{character:?} is not one of the tiles {all}"))
            })
        };
        let tiles: Vec<Tile> = text.trim().chars().map(tile).collect::<Result<_>>()?;
        let tiles: [Tile; WIDTH] = tiles.try_into().map_err(|tiles: Vec<Tile>| {
            Error::syntax(format!("a row has {WIDTH} tiles, not {}", tiles.len()))
        })?;
        match (1..WIDTH).find(|&column| !tiles[column - 1].matches(East, tiles[column])) {
            Some(left) => {
                Err(Error::invalid(format!("columns {left} and {} of the row do not match", left + 1)))
            }
            None => Ok(Row(tiles)),
        }
    }
}
