//! What comparing a source with its board found.

use crate::formats::BoardFile;
use crate::play::Start;
use crate::problems::Witness;
use crate::rules::Player;
use crate::{ErrorKind, Result};

/// What [`verify`](super::verify) found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The source's answer, from its own solver; `None` if the time ran out.
    pub source: Option<bool>,
    /// The board's answer, from play alone; `None` if the time ran out.
    pub board: Option<bool>,
    /// In a game, the player whose win is a yes.
    pub builder: Player,
    /// With no player, each start as the board and the source have it.
    pub starts: Vec<StartCheck>,
    /// For a yes, the board's solution as one of the source, or why it is none. For a game it is
    /// Blue's winning first moves.
    pub witness: Option<Result<Witness>>,
    /// For a game that Blue wins and whose reduction lifts one, the solution that the best line ends in.
    pub line: Option<Result<Witness>>,
    /// The compiled board after its best play.
    pub played: BoardFile,
}

impl Verdict {
    /// Whether source and board agree, on the answer and in every detail compared. `None` if either
    /// answer is unknown because a limit was reached.
    pub fn agree(&self) -> Option<bool> {
        if self.witness.iter().chain(&self.line).any(Result::is_err) {
            return Some(false);
        }
        Some(self.source? == self.board? && self.starts.iter().all(StartCheck::agrees))
    }
}

/// One starter column.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StartCheck {
    /// The `start` vertex; empty for the start that feeds the sources.
    pub name: String,
    /// What the board does.
    pub start: Start,
    /// Whether the source's target is active from this start.
    pub source: bool,
    /// Every edge of a constraint graph that has a corridor, in file order.
    pub edges: Vec<EdgeCheck>,
}

/// Whether one edge is active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EdgeCheck {
    /// By the graph's own evaluation.
    pub source: bool,
    /// On the played board: whether a signal piece stands at the end of its corridor.
    pub board: bool,
    /// The edge's number in the file, from 0.
    pub edge: usize,
}

impl StartCheck {
    /// Whether the board has this start's answer, and every edge, as the source does.
    pub fn agrees(&self) -> bool {
        self.source == self.start.succeeds && self.edges.iter().all(|edge| edge.source == edge.board)
    }
}

/// An answer, or `None` if a limit was reached.
pub(super) fn known<T>(answer: Result<T>) -> Result<Option<T>> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}
