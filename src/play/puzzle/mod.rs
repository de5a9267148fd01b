//! Solving any puzzle exactly, from the board alone.
//!
//! A hand of caps, of crosses, or of straights that may stay in hand has a linear algorithm
//! ([`forced`]). Any other hand goes to methods that take turns ([`portfolio`]). Either way, a solution is put in
//! a legal order and replayed through the rules before anyone sees it.
//!
//! Where the knot must be non-trivial, "knot" means such a one throughout; see [`crossings`].

mod bound;
mod counting;
mod crossings;
mod cuts;
mod encoding;
mod exact;
mod forced;
mod formula;
mod fragments;
mod frontier;
mod ground;
mod hand;
mod length;
mod order;
mod outline;
mod passages;
mod patterns;
mod portfolio;
mod routes;
mod search;
mod shares;
mod sites;
mod survey;
mod walk;
mod wires;

pub use formula::PuzzleFormula;
pub(super) use fragments::Fragments;
pub(crate) use order::legal as legal_order;
pub(super) use sites::Sites;

use std::fmt;
use std::time::Duration;

use crate::pace::Pace;
use crate::rules::{Kind, Move, Piece, Puzzle, Usage};
use crate::{Budget, Error, Result};

/// Per slot, the piece placed there.
type Filling = Vec<Option<Piece>>;

/// What a quick method that may not apply came to.
enum ShortCut<T> {
    Found(T),
    /// The puzzle has no solution.
    NoKnot,
    CannotTell,
}

/// The algorithm that decided a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The linear algorithm for a hand of caps.
    Caps,
    /// The linear algorithm for a hand of straights, under `use: any`.
    Straights,
    /// The linear algorithm for a hand of crosses.
    Crosses,
    /// Counting, a walk, the frontier programme and SAT search with cuts, which take turns.
    Search,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["caps-only", "straights-only", "crosses-only", "search"][*self as usize])
    }
}

/// What is known of a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleSolution {
    /// Whether L can be reached; `None` if the budget ran out first.
    pub answer: Option<bool>,
    /// Placements in a legal order. They solve the puzzle if the answer is yes.
    pub moves: Vec<Move>,
    /// The longest knot after those moves, of the sort that the puzzle asks for, or 0 if none were found.
    pub length: usize,
    /// Whether `length` is known to be the most that any play reaches.
    pub is_longest: bool,
    /// The algorithm used.
    pub method: Method,
    /// The time that search took once the given wires had been collapsed; none for a linear algorithm.
    pub searching: Duration,
    /// The puzzle after the moves, if any were found.
    pub(crate) played: Option<Puzzle>,
}

/// The one kind in the hand and its method, if that is a linear one.
fn linear_method(puzzle: &Puzzle) -> Option<(Kind, Method)> {
    match puzzle.hand.kinds().collect::<Vec<_>>()[..] {
        [Kind::Cap] => Some((Kind::Cap, Method::Caps)),
        [Kind::Cross] => Some((Kind::Cross, Method::Crosses)),
        [Kind::Straight] if puzzle.usage == Usage::Any => Some((Kind::Straight, Method::Straights)),
        _ => None,
    }
}

/// Decides a puzzle. An error means that a solution failed its replay, which is a bug.
pub fn solve_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<PuzzleSolution> {
    match linear_method(puzzle) {
        Some((kind, method)) => {
            let outcome =
                search::Outcome { found: forced::longest(puzzle, kind, budget), searching: Duration::ZERO };
            checked(puzzle, method, outcome, budget)
        }
        None => checked(puzzle, Method::Search, portfolio::run(puzzle, budget)?, budget),
    }
}

/// Decides a puzzle by search, whatever its hand, and gives the final formula too. There is one
/// even if the budget runs out, so that another solver can go on.
pub fn solve_puzzle_with_formula(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<(PuzzleSolution, PuzzleFormula)> {
    let (solution, formula) = solve_puzzle_with_formula_within(puzzle, budget, &Budget::default())?;
    Ok((solution, formula.expect("this budget never runs out")))
}

/// The same, but with no formula if the budget for `making` it runs out.
pub(crate) fn solve_puzzle_with_formula_within(
    puzzle: &Puzzle,
    budget: &Budget,
    making: &Budget,
) -> Result<(PuzzleSolution, Option<PuzzleFormula>)> {
    let (outcome, formula) = search::run_with_formula(puzzle, budget, making)?;
    Ok((checked(puzzle, Method::Search, outcome, budget)?, formula))
}

/// What an algorithm found, put in order and replayed. A solution whose replay runs out of time is
/// not given.
fn checked(
    puzzle: &Puzzle,
    method: Method,
    outcome: search::Outcome,
    budget: &Budget,
) -> Result<PuzzleSolution> {
    let unknown = PuzzleSolution {
        answer: None,
        moves: Vec::new(),
        length: 0,
        is_longest: false,
        method,
        searching: outcome.searching,
        played: None,
    };
    // The linear algorithms give the longest knot even where that falls short of L.
    let is_longest = method != Method::Search;
    let moves = match outcome.found {
        Ok(Some(placements)) => order::legal(&puzzle.board, placements),
        Ok(None) => return Ok(PuzzleSolution { answer: Some(false), is_longest, ..unknown }),
        Err(_) => return Ok(unknown),
    };
    let failed = |why: &str| Error::check(format!("a solution failed its replay: {why}"));
    let mut played = puzzle.clone();
    let mut pace = Pace::new(budget, "replaying the solution");
    for &placement in &moves {
        played.play(placement).map_err(|error| failed(error.message()))?;
        let Ok(()) = pace.advance(1) else { return Ok(unknown) };
    }
    if puzzle.usage == Usage::All && played.hand.total() > 0 {
        return Err(failed("pieces are left in the hand"));
    }
    let Ok(longest) = played.best_knot_within(budget) else { return Ok(unknown) };
    let length = longest.map_or(0, |knot| knot.length);
    let reaches = length >= puzzle.length.max(1);
    if length == 0 || !(reaches || is_longest) {
        return Err(failed("its knot is too short"));
    }
    Ok(PuzzleSolution { answer: Some(reaches), moves, length, is_longest, played: Some(played), ..unknown })
}

/// The searcher's answer, even where a linear algorithm applies, for checking one by the other.
pub(crate) fn search_puzzle(puzzle: &Puzzle, budget: &Budget) -> Option<bool> {
    let found = portfolio::run(puzzle, budget).ok()?.found.ok()?;
    Some(found.is_some())
}

/// Finds the longest knot that any play makes, of the sort that the puzzle asks for, and with it the answer for the puzzle's own L.
pub fn longest_knot(puzzle: &Puzzle, budget: &Budget) -> Result<PuzzleSolution> {
    let mut best = solve_puzzle(puzzle, budget)?;
    let Some(answer) = best.answer else { return Ok(best) };
    let past_every_cell = puzzle.board.bytes().len() + 1;
    let mut too_long = if answer { past_every_cell } else { puzzle.length.clamp(1, past_every_cell) };
    // A first solution is often the best or near it, so the steps start small and then halve what is left.
    let mut step = 1;
    let mut trial = puzzle.clone();
    while !best.is_longest && best.length + 1 < too_long {
        trial.length = (best.length + step).min(best.length.midpoint(too_long));
        let attempt = solve_puzzle(&trial, budget)?;
        match attempt.answer {
            Some(true) => {
                let played = attempt.played.map(|played| Puzzle { length: puzzle.length, ..played });
                best = PuzzleSolution { answer: Some(answer), played, ..attempt };
                step *= 2;
            }
            Some(false) => too_long = trial.length,
            None => return Ok(best),
        }
    }
    best.is_longest = true;
    Ok(best)
}

#[cfg(test)]
mod tests;
