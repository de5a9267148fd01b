//! Knotris: knot mosaic tiles fall into a well, and rows clear when they match.
//!
//! ```
//! use celtic::commands::knotris;
//!
//! let report = knotris::odds(Some("111110".parse()?), "21".parse()?);
//! assert_eq!(report.boundaries[0].probability.to_string(), "6837/9044");
//! # Ok::<(), celtic::Error>(())
//! ```

use std::path::Path;

use serde::{Serialize, Serializer};

use super::exact::as_text;
use super::{Fraction, Picture};
use crate::companions::knotris::{self, Knotris, Odds, Setup, draw_odds, draw_position};
pub use crate::companions::knotris::{Bag, Boundary, Row};
use crate::rules::{Cell, Side};
use crate::terminal::{Record, Table, View};
use crate::{Result, Source};

const PLAIN: View = View { colour: false };

/// A game, with every move so far.
pub struct Game {
    pub(crate) table: Knotris,
    pub(crate) record: Record<Knotris>,
}

impl Game {
    /// A new game. The seed fixes the deal, and the first row unless it is given. Without the bag,
    /// any tile may be dropped.
    pub fn new(seed: u64, start: Option<Row>, has_bag: bool) -> Game {
        let (table, record) = Knotris::begin(Setup::new(seed, start, has_bag), PLAIN);
        Game { table, record }
    }

    /// Reads a saved game, and checks every move.
    pub fn read(source: &Source) -> Result<Game> {
        knotris::read(source, PLAIN).map(|(table, record)| Game { table, record })
    }

    /// Writes the game whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.table.write(&self.record, path.as_ref())
    }

    /// A good move by a rule of thumb, unless the game is over.
    pub fn hint(&self) -> Option<String> {
        let position = self.record.position();
        (!position.well.is_topped()).then(|| position.hint().to_string())
    }

    /// The well as it stands.
    pub fn picture(&self) -> Picture {
        Picture::of(draw_position(self.record.position()))
    }
}

/// How a game stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// The points so far.
    pub score: u64,
    /// The rows cleared so far.
    pub cleared: u64,
    /// Whether the well is full to the top.
    pub over: bool,
    /// The rows that hold a tile, bottom first, with a space for an empty cell.
    pub rows: Vec<String>,
    /// The same rows' multipliers, with 0 for an empty cell.
    pub multipliers: Vec<[u32; 6]>,
    /// The joints at which two tiles disagree.
    pub mismatches: Vec<Mismatch>,
    /// The kinds of the falling tile and of the preview; none without the bag.
    pub coming: Vec<&'static str>,
    /// What each move did.
    pub moves: Vec<MoveReport>,
}

/// A side of a tile that disagrees with its neighbour.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The tile's row, from 1 at the bottom.
    pub row: usize,
    /// Its column, from 1.
    pub column: usize,
    /// North or east.
    #[serde(serialize_with = "as_text")]
    pub side: Side,
}

/// What one move did.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MoveReport {
    /// Its column and tile, as in `3┌`.
    #[serde(rename = "move")]
    pub played: String,
    /// The crossings on each loop that it closed.
    pub loops: Vec<u32>,
    /// The rows that it cleared.
    pub cleared: u64,
    /// The points that it won.
    pub points: u64,
}

/// Makes moves, each a column from 1 and then a tile or its rotation's letter. Those before an
/// illegal one stay made.
pub fn play(game: &mut Game, moves: &[impl AsRef<str>]) -> Result<GameReport> {
    for text in moves {
        game.record.enter(&game.table, text.as_ref())?;
    }
    Ok(replay(game))
}

/// Recounts a game's moves, and says how it stands.
pub fn replay(game: &Game) -> GameReport {
    let last = game.record.position();
    let moves = game.record.moves.iter().zip(&game.record.positions[1..]).map(|(played, after)| MoveReport {
        played: played.to_string(),
        loops: after.outcome.loops.clone(),
        cleared: after.outcome.cleared,
        points: after.outcome.points,
    });
    let mismatch = |(cell, side): (Cell, Side)| Mismatch { row: cell.row + 1, column: cell.column + 1, side };
    GameReport {
        score: last.score,
        cleared: last.cleared,
        over: last.well.is_topped(),
        rows: last.rows(),
        multipliers: last.multipliers(),
        mismatches: last.well.mismatches().map(mismatch).collect(),
        coming: last.coming.iter().map(|kind| kind.name()).collect(),
        moves: moves.collect(),
    }
}

/// The chances of a matched row.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OddsReport {
    /// One for each boundary. In JSON, the keys of a single one stand at the top.
    #[serde(flatten, serialize_with = "one_or_list")]
    pub boundaries: Vec<BoundaryOdds>,
    /// The number of tiles in the bag.
    pub bag: u64,
    #[serde(skip)]
    found: Vec<Odds>,
}

fn one_or_list<S: Serializer>(all: &[BoundaryOdds], serializer: S) -> Result<S::Ok, S::Error> {
    match all {
        [only] => only.serialize(serializer),
        _ => serializer.collect_map([("boundaries", all)]),
    }
}

impl OddsReport {
    /// The chances as a chart.
    pub fn picture(&self) -> Picture {
        Picture::of(draw_odds(&self.found))
    }
}

/// The chance of a matched row on one boundary.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BoundaryOdds {
    /// Where strands enter from below.
    #[serde(serialize_with = "as_text")]
    pub boundary: Boundary,
    /// The chance that six tiles from the bag can make a matched row on it.
    pub probability: Fraction,
    /// The rows that one basic bag allows, with all four-ended tiles taken as one.
    #[serde(serialize_with = "as_text")]
    pub patterns: usize,
    /// The tiles of a row that this bag allows.
    pub example: Option<String>,
}

/// The exact chance that six tiles from a fresh bag make a matched row, on one boundary or on all 64.
pub fn odds(boundary: Option<Boundary>, bag: Bag) -> OddsReport {
    let boundaries = boundary.map_or_else(|| Boundary::all().collect(), |only| vec![only]);
    let found: Vec<Odds> = boundaries.into_iter().map(|boundary| Odds::of(boundary, bag)).collect();
    let entry = |odds: &Odds| BoundaryOdds {
        boundary: odds.boundary,
        probability: Fraction(odds.probability.clone()),
        patterns: odds.patterns,
        example: odds.example.map(|row| row.to_string()),
    };
    OddsReport { boundaries: found.iter().map(entry).collect(), bag: bag.size(), found }
}
