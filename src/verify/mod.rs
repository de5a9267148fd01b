//! Source against board: solve the source, compile it, play the bare board, and compare.

mod game;
mod no_player;
mod puzzle;
mod shrink;
mod sweep;
pub(crate) mod table;

pub use no_player::{EdgeCheck, StartCheck};
pub use puzzle::lift;
pub use sweep::{Sample, Tally, sweep};

use crate::formats::BoardFile;
use crate::problems::{Cycle, Instance};
use crate::reduce::{Options, compile};
use crate::rules::Position;
use crate::{ErrorKind, Result};

/// A solution of the source, read off a solved board and checked against the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Witness {
    /// A Hamiltonian cycle.
    Cycle(Cycle),
    /// A constraint graph's edges, in an order in which they can be reversed.
    Reversals(Vec<usize>),
    /// A value for each of a formula's variables.
    Assignment(Vec<bool>),
    /// Blue's winning first claims: a constraint graph's vertices, or a formula's variables from 0.
    Claims(Vec<usize>),
}

/// What [`verify`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The source's answer, from its own solver; `None` if the time ran out.
    pub source: Option<bool>,
    /// The board's answer, from play alone; `None` if the time ran out.
    pub board: Option<bool>,
    /// With no player, each start as the board and the source have it.
    pub starts: Vec<StartCheck>,
    /// With players and a yes, the board's solution as one of the source, or why it is none.
    pub witness: Option<Result<Witness>>,
    /// The compiled board after its best play.
    pub played: BoardFile,
}

impl Verdict {
    fn new(
        source: Option<bool>,
        board: Option<bool>,
        witness: Option<Result<Witness>>,
        played: BoardFile,
    ) -> Verdict {
        Verdict { source, board, starts: Vec::new(), witness, played }
    }

    /// Whether source and board agree, on the answer and in every detail compared. `None` if either
    /// answer is unknown because a limit was reached.
    pub fn agree(&self) -> Option<bool> {
        if matches!(self.witness, Some(Err(_))) {
            return Some(false);
        }
        Some(self.source? == self.board? && self.starts.iter().all(StartCheck::agrees))
    }
}

/// Checks a reduction on one instance.
pub fn verify(instance: &Instance, options: &Options) -> Result<Verdict> {
    let compiled = compile(instance, options)?;
    match compiled.position() {
        Position::Puzzle(puzzle) => {
            let puzzle = puzzle.clone();
            puzzle::verify(instance, options, compiled, puzzle)
        }
        Position::Game(game) => {
            let game = game.clone();
            game::verify(instance, options, compiled, game)
        }
        _ => no_player::verify(instance, options, compiled),
    }
}

/// An answer, or `None` if a limit was reached.
fn known<T>(answer: Result<T>) -> Result<Option<T>> {
    answer.map(Some).or_else(|error| if error.kind() == ErrorKind::Limit { Ok(None) } else { Err(error) })
}
