//! A game of Knotris: the deal, the moves and the score.

use std::fmt;

use super::bag::{dealt, starting_row};
use super::tile::{Kind, Row, Tile, WIDTH};
use super::well::{Outcome, Well};
use crate::rules::Side;
use crate::terminal::{numbered, unknown};
use crate::{Error, Result};

const PREVIEWED: usize = 3;
/// How many tiles a hint looks at, and what it thinks two faults cost, in points.
const HINT_DEPTH: usize = 3;
const DEAD_ROW: i64 = 2000;
const BLOCKED_JOINT: i64 = 500;

/// What a game starts from.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub seed: u64,
    pub start: Row,
    /// Without the bag, any tile may be dropped.
    pub has_bag: bool,
}

impl Setup {
    pub fn new(seed: u64, start: Option<Row>, has_bag: bool) -> Setup {
        Setup { seed, start: start.unwrap_or_else(|| starting_row(seed)), has_bag }
    }
}

/// Written as the column, from 1, and the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) column: usize,
    pub(super) tile: Tile,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column.wrapping_add(1), self.tile.glyph())
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    pub well: Well,
    /// The falling tile and then the preview, or nothing if there is no bag.
    pub coming: Vec<Kind>,
    pub score: u64,
    pub cleared: u64,
    /// What the last move did.
    pub outcome: Outcome,
    dropped: usize,
}

fn coming(setup: &Setup, dropped: usize) -> Vec<Kind> {
    (dropped..=dropped + PREVIEWED)
        .filter(|_| setup.has_bag)
        .map(|number| dealt(setup.seed, number))
        .collect()
}

/// The tiles that may be dropped, when this kind is falling or any may.
fn choices(falling: Option<&Kind>) -> impl Iterator<Item = Tile> {
    Tile::all().filter(move |tile| falling.is_none_or(|&kind| tile.kind() == kind))
}

impl Position {
    pub(super) fn new(setup: &Setup) -> Position {
        let (well, outcome) = (Well::new(setup.start), Outcome::default());
        Position { well, coming: coming(setup, 0), score: 0, cleared: 0, outcome, dropped: 0 }
    }

    /// The tiles that may be dropped now, each with a letter that is easier to type.
    pub(super) fn lettered(&self) -> impl Iterator<Item = (char, Tile)> {
        ('a'..).zip(choices(self.coming.first()))
    }

    /// Reads a column, then a tile or its letter. A tile with one rotation needs neither.
    pub(super) fn parse(&self, text: &str) -> Result<Move> {
        let (column, rest) = numbered(text)?;
        let tile = match rest.parse::<char>() {
            Ok(typed) => Tile::from_char(typed).or_else(|| {
                self.lettered().find(|(letter, _)| letter.eq_ignore_ascii_case(&typed)).map(|both| both.1)
            }),
            Err(_) if rest.is_empty() && self.lettered().count() > 1 => {
                return Err(Error::syntax(format!("`{text}` needs a tile or its letter, as in `{text}a`")));
            }
            Err(_) => choices(self.coming.first()).next().filter(|_| rest.is_empty()),
        };
        Ok(Move { column: column.wrapping_sub(1), tile: tile.ok_or_else(|| unknown(text))? })
    }

    pub(super) fn after(&self, setup: &Setup, Move { column, tile }: Move) -> Result<Position> {
        if column >= WIDTH {
            let number = column.wrapping_add(1);
            return Err(Error::invalid(format!("there is no column {number}; they run from 1 to {WIDTH}")));
        }
        if let Some(falling) = self.coming.first().filter(|&&kind| kind != tile.kind()) {
            return Err(Error::invalid(format!(
                "the bag dealt the {} tile, not `{}`",
                falling.name(),
                tile.glyph()
            )));
        }
        let (mut well, dropped) = (self.well.clone(), self.dropped + 1);
        let outcome = well.drop(column, tile);
        let (score, cleared) = (self.score + outcome.points, self.cleared + outcome.cleared);
        Ok(Position { well, coming: coming(setup, dropped), score, cleared, outcome, dropped })
    }

    /// A good move by a rule of thumb, looking only at tiles that the player can see.
    pub fn hint(&self) -> Move {
        best_drop(&self.well, &self.coming[..self.coming.len().min(HINT_DEPTH)]).1
    }
}

fn best_drop(well: &Well, coming: &[Kind]) -> (i64, Move) {
    let moves =
        (0..WIDTH).rev().flat_map(|column| choices(coming.first()).map(move |tile| Move { column, tile }));
    let judged = moves.map(|played| {
        let mut well = well.clone();
        let points = well.drop(played.column, played.tile).points as i64;
        let later = match coming {
            _ if well.is_topped() => i64::from(i32::MIN),
            [_, _, ..] => best_drop(&well, &coming[1..]).0,
            _ => -untidiness(&well),
        };
        (points + later, played)
    });
    judged.max_by_key(|&(worth, _)| worth).expect("every column takes a tile")
}

/// A row with a mismatch inside it can never clear; one under a mismatch still may.
fn untidiness(well: &Well) -> i64 {
    let (mut dead_rows, mut blocked) = (0_u32, 0);
    for (cell, side) in well.mismatches() {
        if side == Side::East { dead_rows |= 1 << cell.row } else { blocked += 1 }
    }
    let heights: usize = (0..WIDTH).map(|column| well.stack(column).pow(2)).sum();
    DEAD_ROW * i64::from(dead_rows.count_ones()) + BLOCKED_JOINT * blocked + 10 * heights as i64
}
