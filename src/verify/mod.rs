//! Source against board: solve the source, compile it, play the bare board, and compare.

mod no_player;

pub use no_player::{EdgeCheck, StartCheck};

use crate::Result;
use crate::formats::BoardFile;
use crate::problems::Instance;
use crate::reduce::{Options, compile};

/// What [`verify`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The source's answer, from its own solver.
    pub source: Option<bool>,
    /// The board's answer, from play alone.
    pub board: Option<bool>,
    /// With no player, each start as the board and the source have it.
    pub starts: Vec<StartCheck>,
    /// The compiled board after its best play.
    pub played: BoardFile,
}

impl Verdict {
    /// Whether source and board agree, on the answer and in every detail compared. `None` if either
    /// answer is unknown because a limit was reached.
    pub fn agree(&self) -> Option<bool> {
        Some(self.source? == self.board? && self.starts.iter().all(StartCheck::agrees))
    }
}

/// Checks a reduction on one instance.
pub fn verify(instance: &Instance, options: &Options) -> Result<Verdict> {
    no_player::verify(instance, options, compile(instance, options)?)
}
