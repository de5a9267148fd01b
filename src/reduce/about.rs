//! What a reduction says of itself.

use serde::Serialize;

use super::Pieces;
use crate::Setting;
use crate::problems::Players;
use crate::rules::{Kind, Usage};

/// A reduction's name, what it proves, and what it takes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct About {
    /// A short name, with no spaces.
    pub name: &'static str,
    /// The result that it shows.
    pub theorem: &'static str,
    /// The problem that it reduces from.
    pub source: &'static str,
    /// The numbers of players that it compiles for. The first is the default.
    pub players: Vec<Players>,
    /// Those with which a played board lifts to a solution. Such boards keep their source.
    pub lifts: Vec<Players>,
    /// The options that it takes, beyond those that all do.
    #[serde(skip)]
    pub options: Vec<Setting>,
    /// How a board grows with its source.
    pub size: &'static str,
    /// The hands of the paper's Table 1 that it shows hard.
    #[serde(skip)]
    pub(crate) table: Vec<TableClaim>,
}

impl About {
    /// A reduction that takes no special options, and lifts its puzzles.
    pub fn new(
        name: &'static str,
        theorem: &'static str,
        source: &'static str,
        players: &[Players],
        size: &'static str,
    ) -> About {
        let lifts = players.iter().copied().filter(|&players| players == Players::One).collect();
        About {
            name,
            theorem,
            source,
            players: players.to_vec(),
            lifts,
            options: Vec::new(),
            size,
            table: Vec::new(),
        }
    }
}

/// That the puzzle is NP-complete for a hand, and for every hand that holds its kinds.
#[derive(Clone, Debug)]
pub(crate) struct TableClaim {
    pub hand: &'static [Kind],
    pub uses: &'static [Usage],
    /// The option that makes the reduction use this hand.
    pub pieces: Option<Pieces>,
    pub method: String,
}
