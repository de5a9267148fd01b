//! The one-player puzzle (Definition 8).

use std::fmt;
use std::str::FromStr;

use super::{Board, Hand, Knot, Knotting, Move};
use crate::error::keyword;
use crate::pace::{Timed, untimed};
use crate::{Budget, Error, Result};

/// How much of the hand a solution must place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Usage {
    /// All of it, as in the paper.
    #[default]
    All,
    /// Any part of it.
    Any,
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["all", "any"][*self as usize])
    }
}

impl FromStr for Usage {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        keyword("`use`", word, &[("all", Usage::All), ("any", Usage::Any)])
    }
}

/// Can the hand be placed so that the board has a knot of length at least L?
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The given pieces.
    pub board: Board,
    /// The pieces to place.
    pub hand: Hand,
    /// L.
    pub length: usize,
    /// Whether the whole hand must be placed.
    pub usage: Usage,
    /// Whether the knot must be non-trivial.
    pub knot: Knotting,
}

impl Puzzle {
    /// A puzzle from its parts, which any knot answers.
    pub fn new(board: Board, hand: Hand, length: usize, usage: Usage) -> Puzzle {
        Puzzle { board, hand, length, usage, knot: Knotting::Any }
    }

    /// The same puzzle, which only such a knot answers.
    #[must_use]
    pub fn with_knot(self, knot: Knotting) -> Puzzle {
        Puzzle { knot, ..self }
    }

    /// Places a piece from the hand, if the rules allow it.
    pub fn play(&mut self, placement: Move) -> Result<()> {
        let kind = placement.piece.kind();
        if self.hand.count(kind) == 0 {
            return Err(Error::invalid(format!("the hand has no {kind} for {}", placement.cell)));
        }
        self.board.play(placement)?;
        self.hand.remove(kind);
        Ok(())
    }

    /// Whether the puzzle is solved as it stands, with no further move.
    pub fn is_solved(&self) -> bool {
        (self.usage == Usage::Any || self.hand.total() == 0)
            && untimed(|budget| self.best_knot_within(budget)).is_some_and(|knot| knot.length >= self.length)
    }

    /// The longest knot on the board of the sort that is asked for, whether or not it reaches L.
    pub(crate) fn best_knot_within(&self, budget: &Budget) -> Timed<Option<Knot>> {
        self.knot.longest_on(&self.board, budget)
    }
}
