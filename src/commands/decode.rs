//! Reading another SAT solver's model back as a solution.

use serde::Serialize;

use super::board_kind::puzzle_of;
use crate::formats::{BoardFile, read_model_within};
use crate::rules::{Move, Position, Usage};
use crate::{Budget, Error, Result, Source};

/// A model that solves its puzzle.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DecodeReport {
    /// Always true, since a model that is no solution is an error.
    pub answer: bool,
    /// The length of the longest knot of the sort that the puzzle asks for.
    pub length: usize,
    /// The placements, in a legal order.
    pub moves: Vec<Move>,
    /// The board after them.
    #[serde(skip)]
    pub played: BoardFile,
}

/// Plays the moves that a `model` of a puzzle's `formula` stands for, by the plain rules.
///
/// The formula is the file of a [`PuzzleFormula`](crate::play::PuzzleFormula). If the moves do not
/// solve the puzzle, it is an error of kind [`Check`](crate::ErrorKind::Check).
pub fn decode(puzzle: &BoardFile, formula: &Source, model: &Source, budget: &Budget) -> Result<DecodeReport> {
    let failed = |why: &str| Error::check(format!("the model is no solution: {why}")).in_file(model.name());
    let mut played = puzzle_of(puzzle)?.clone();
    let moves = read_model_within(&played, formula, model, budget)?;
    for &placement in &moves {
        played.play(placement).map_err(|error| failed(error.message()))?;
    }
    let length = played.best_knot_within(budget)?.map_or(0, |knot| knot.length);
    let (needed, left, noun) = (played.length, played.hand.total(), played.knot.noun());
    let is_solved = length >= needed.max(1) && (played.usage == Usage::Any || left == 0);
    if !is_solved {
        let why = format!(
            "its longest {noun} has length {length}, where L is {needed}, and {left} of the hand is left"
        );
        return Err(failed(&why));
    }
    let played = puzzle.played(Position::Puzzle(played), moves.iter().copied());
    Ok(DecodeReport { answer: true, length, moves, played })
}
