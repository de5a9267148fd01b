//! Checking a game's strategy by the plain rules.

use serde::Serialize;

use crate::formats::StrategyFile;
use crate::play::{self, Sample};
use crate::rules::{Move, Winner};
use crate::{Budget, Result};

/// Choices for [`check_strategy`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StrategyOptions {
    /// If the strategies stop before the end, how many leaves of each to solve; by default all.
    pub sample: Option<usize>,
    /// Picks the sample.
    pub seed: u64,
}

/// What came of playing a file's strategies against every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StrategyReport {
    /// Whether no fault was found.
    pub holds: bool,
    /// Whether that proves the claim, as it does unless some leaves were not solved.
    pub proved: bool,
    /// The claim: the worst that the result is for Blue.
    pub at_least: Winner,
    /// The best that it is for Blue.
    pub at_most: Winner,
    /// The distinct positions that the strategies lead to.
    pub positions: u64,
    /// Those where they stop before the end of the game.
    pub leaves: u64,
    /// The leaves that plain minimax solved.
    pub solved_leaves: u64,
    /// What is wrong, if anything is.
    pub failure: Option<String>,
    /// The moves that lead to that.
    pub moves: Option<Vec<Move>>,
}

/// Plays each strategy of a file against every move of the opponent, with nothing but the rules.
///
/// ```
/// use celtic::Budget;
/// use celtic::commands::{SolveOptions, SolveReport, StrategyOptions, check_strategy, solve};
/// use celtic::play::StrategyDepth;
/// use celtic::rules::{Game, Position};
///
/// let (budget, mut options) = (Budget::default(), SolveOptions::default());
/// options.strategy = Some(StrategyDepth::Whole);
/// let game = Position::Game(Game::standard_in(3, 3)?).into();
/// let SolveReport::Game(report) = solve(&game, &options, &budget)? else { unreachable!() };
/// let strategy = report.strategy.expect("it was asked for")?;
/// assert!(check_strategy(&strategy, &StrategyOptions::default(), &budget)?.proved);
/// # Ok::<(), celtic::Error>(())
/// ```
pub fn check_strategy(
    file: &StrategyFile,
    options: &StrategyOptions,
    budget: &Budget,
) -> Result<StrategyReport> {
    let sample = options.sample.map(|size| Sample { size, seed: options.seed });
    let found = play::check_strategies(&file.0, sample, budget)?;
    let holds = found.failure.is_none();
    let (failure, moves) = found.failure.map(|failure| (failure.why, failure.line)).unzip();
    Ok(StrategyReport {
        holds,
        proved: holds && found.solved_leaves == found.leaves,
        at_least: file.0.at_least,
        at_most: file.0.at_most,
        positions: found.positions,
        leaves: found.leaves,
        solved_leaves: found.solved_leaves,
        failure,
        moves,
    })
}
