//! Counting a game's move sequences.

use serde::Serialize;

use super::board_kind::game_of;
use crate::formats::BoardFile;
use crate::play::perft_within;
use crate::{Budget, Result};

/// What [`perft`] counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PerftReport {
    /// The number of moves in a sequence. A pass is not a move.
    pub depth: usize,
    /// The number of sequences.
    pub nodes: u64,
}

/// Counts the sequences of `depth` legal moves in a game. It is an error of kind
/// [`Limit`](crate::ErrorKind::Limit) if the budget runs out.
pub fn perft(game: &BoardFile, depth: usize, budget: &Budget) -> Result<PerftReport> {
    Ok(PerftReport { depth, nodes: perft_within(game_of(game)?, depth, budget)? })
}
