//! Checking that Red never loses by mirroring Blue (Theorem 9).

use serde::Serialize;

use super::board_kind::game_of;
use crate::formats::BoardFile;
use crate::play::check_mirror;
use crate::rules::Move;
use crate::{Budget, Result};

/// What came of every way for Blue to play against the mirror.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MirrorReport {
    /// Whether the mirror never loses.
    pub holds: bool,
    /// The number of distinct final positions.
    pub endings: u64,
    /// A game in which the mirror move was illegal or Blue won, if there is one.
    pub moves: Option<Vec<Move>>,
}

/// Plays the mirror strategy for Red against every line of Blue's.
///
/// A game that does not meet the theorem's conditions is an error that names the one that fails.
pub fn mirror(game: &BoardFile, budget: &Budget) -> Result<MirrorReport> {
    let found = check_mirror(game_of(game)?, budget)?;
    Ok(MirrorReport { holds: found.failure.is_none(), endings: found.endings, moves: found.failure })
}
