//! Compiling a source instance to a board.

use std::fmt;

use serde::Serialize;

use crate::Result;
use crate::formats::BoardFile;
use crate::problems::{Instance, Summary};
use crate::reduce::{Options, Registry};
use crate::rules::{Kind, Position};

/// A board in a few words. It displays as "a puzzle of 30 × 20 cells, L = 60".
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BoardSummary {
    /// `simulation`, `puzzle` or `game`.
    pub kind: &'static str,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// L, where there is one.
    pub length: Option<usize>,
}

impl BoardSummary {
    pub(crate) fn of(position: &Position) -> BoardSummary {
        let kind = match position {
            Position::Board(_) => "board",
            Position::Simulation(_) => "simulation",
            Position::Puzzle(_) => "puzzle",
            Position::Game(_) => "game",
        };
        let board = position.board();
        BoardSummary { kind, width: board.width(), height: board.height(), length: position.length() }
    }
}

impl fmt::Display for BoardSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} of {} × {} cells", self.kind, self.width, self.height)?;
        self.length.map_or(Ok(()), |length| write!(f, ", L = {length}"))
    }
}

/// What [`compile`] read, and what it made of it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CompileReport {
    /// The board's kind and size.
    #[serde(flatten)]
    pub made: BoardSummary,
    /// The kinds of piece on the board.
    pub board_pieces: Vec<Kind>,
    /// The instance's kind and size.
    pub read: Summary,
    /// The name of the reduction that was used.
    pub reduction: &'static str,
    /// The board, with the compiler's notes.
    #[serde(skip)]
    pub file: BoardFile,
}

/// Compiles an instance by the reduction that suits it.
pub fn compile(registry: &Registry, instance: &Instance, options: &Options) -> Result<CompileReport> {
    let member = registry.choose(instance, options)?;
    let file = BoardFile::from(member.compile(instance, options)?);
    Ok(CompileReport {
        made: BoardSummary::of(file.position()),
        board_pieces: file.position().board().kinds(),
        read: instance.problem().summary(),
        reduction: member.about().name,
        file,
    })
}
