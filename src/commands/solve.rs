//! Solving a puzzle or a game exactly, from the board alone.

use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::board_kind::not_a;
use crate::formats::{BoardFile, StrategyFile};
use crate::play::{self, Fact, GameMethod, GameOptions, Method, PuzzleFormula, Shard, StrategyDepth};
use crate::rules::{Game, Move, Player, Position, Puzzle, Winner};
use crate::{Budget, Result};

/// How long a formula may still take once the time for solving is up.
const FORMULA_GRACE: Duration = Duration::from_millis(200);

/// What is wanted of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleGoal {
    /// Whether L can be reached.
    #[default]
    Answer,
    /// That, and the longest knot that any play makes.
    Longest,
    /// That, and a formula for other SAT solvers. If the time runs out, it is still given if
    /// a fifth of a second more completes it.
    Formula,
}

/// Choices for [`solve`]. Each is for puzzles or for games, and the other kind ignores it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// For a puzzle.
    pub goal: PuzzleGoal,
    /// For a game, how many threads search; by default one for each core.
    pub threads: Option<usize>,
    /// For a game, the most megabytes for the table of positions; by default 512.
    pub megabytes: Option<usize>,
    /// For a game, the share of the opening moves to search.
    pub shard: Shard,
    /// For a game, a folder to resume from and to save progress in.
    pub progress_folder: Option<PathBuf>,
    /// For a game, asks only whether this player can force a win.
    pub can_win: Option<Player>,
    /// For a game, asks for the answer as a strategy too.
    pub strategy: Option<StrategyDepth>,
}

/// What [`solve`] found out.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum SolveReport {
    /// Of a puzzle.
    Puzzle(PuzzleReport),
    /// Of a game.
    Game(GameReport),
}

impl SolveReport {
    /// Whether all that was asked is answered. A shard that finished its share has done that.
    pub fn is_answered(&self) -> bool {
        match self {
            SolveReport::Puzzle(report) => {
                report.answer.is_some() && report.longest.is_none_or(|longest| longest.is_proved)
            }
            SolveReport::Game(report) => report.winner.is_some() || !report.timed_out,
        }
    }
}

/// What is known of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PuzzleReport {
    /// Whether L can be reached; `None` if the budget ran out first.
    pub answer: Option<bool>,
    /// The algorithm used.
    pub method: Method,
    /// Placements in a legal order, which solve the puzzle or make the longest knot.
    pub moves: Vec<Move>,
    /// For [`PuzzleGoal::Longest`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest: Option<Longest>,
    /// The board after the moves, if there is a solution or a longest knot to show.
    #[serde(skip)]
    pub played: Option<BoardFile>,
    /// For [`PuzzleGoal::Formula`].
    #[serde(skip)]
    pub formula: Option<PuzzleFormula>,
}

/// The longest knot found. In JSON it is its length, or null unless that is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Longest {
    /// Its length, or 0 if none was found.
    pub length: usize,
    /// Whether no play makes a longer one.
    pub is_proved: bool,
}

impl Serialize for Longest {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.is_proved.then_some(self.length).serialize(serializer)
    }
}

/// What is known of a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// The result with best play; `None` if the budget ran out, or other shards are needed.
    pub winner: Option<Winner>,
    /// For [`SolveOptions::can_win`]. After a no, `winner` may well be `None`.
    #[serde(flatten)]
    pub can_win: Option<CanWin>,
    /// The algorithm used.
    pub method: GameMethod,
    /// The number of positions visited.
    pub positions: u64,
    /// A best line, which reaches the end unless the time ran out.
    pub moves: Vec<Move>,
    /// What search found out about this shard's opening moves, one for each set of symmetric ones.
    pub openings: Vec<Opening>,
    /// Whether the budget ran out.
    #[serde(skip)]
    pub timed_out: bool,
    /// The board after the best line, if the winner is known.
    #[serde(skip)]
    pub played: Option<BoardFile>,
    /// For [`SolveOptions::strategy`], if the answer is known. It may pass a limit that the answer did not.
    #[serde(skip)]
    pub strategy: Option<Result<StrategyFile>>,
}

/// Whether one player can force a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CanWin {
    /// The player.
    #[serde(skip)]
    pub player: Player,
    /// `None` if the budget ran out, or other shards are needed.
    #[serde(rename = "can_win")]
    pub answer: Option<bool>,
}

/// A first move, whose result lies between two, in the order red, draw, blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The move.
    #[serde(rename = "move")]
    pub placement: Move,
    /// The worst that it can be for Blue.
    pub at_least: Winner,
    /// The best that it can be for Blue.
    pub at_most: Winner,
}

/// Solves a puzzle or a game. If the budget runs out, the report says that the answer is unknown.
///
/// ```
/// use celtic::commands::{SolveOptions, SolveReport, solve};
/// use celtic::formats::BoardFile;
/// use celtic::{Budget, Source};
///
/// let text = "{celtic: 1, kind: puzzle, length: 6, hand: {corner: 2}, board: \"┌─.\\n└─.\"}";
/// let file = BoardFile::read(&Source::new("ring.yaml", text))?;
/// let SolveReport::Puzzle(report) = solve(&file, &SolveOptions::default(), &Budget::default())? else {
///     unreachable!()
/// };
/// assert_eq!((report.answer, report.moves.len()), (Some(true), 2));
/// # Ok::<(), celtic::Error>(())
/// ```
pub fn solve(file: &BoardFile, options: &SolveOptions, budget: &Budget) -> Result<SolveReport> {
    match file.position() {
        Position::Puzzle(puzzle) => solve_puzzle(file, puzzle, options.goal, budget).map(SolveReport::Puzzle),
        Position::Game(game) => solve_game(file, game, options, budget).map(SolveReport::Game),
        _ => Err(not_a("puzzle or a game", file)),
    }
}

fn solve_puzzle(
    file: &BoardFile,
    puzzle: &Puzzle,
    goal: PuzzleGoal,
    budget: &Budget,
) -> Result<PuzzleReport> {
    let (solution, formula) = match goal {
        PuzzleGoal::Answer => (play::solve_puzzle(puzzle, budget)?, None),
        PuzzleGoal::Longest => (play::longest_knot(puzzle, budget)?, None),
        PuzzleGoal::Formula => {
            play::solve_puzzle_with_formula_within(puzzle, budget, &budget.extended(FORMULA_GRACE))?
        }
    };
    let longest = Longest { length: solution.length, is_proved: solution.is_longest };
    let longest = (goal == PuzzleGoal::Longest).then_some(longest);
    // A linear method finds the longest knot even where that is too short, and was not asked for.
    let is_solved = solution.answer == Some(true);
    let moves = if is_solved || longest.is_some() { solution.moves } else { Vec::new() };
    let played = solution.played.filter(|_| is_solved || !moves.is_empty());
    let played = played.map(|played| file.played(Position::Puzzle(played), moves.iter().copied()));
    Ok(PuzzleReport { answer: solution.answer, method: solution.method, moves, longest, played, formula })
}

fn solve_game(file: &BoardFile, game: &Game, options: &SolveOptions, budget: &Budget) -> Result<GameReport> {
    let &SolveOptions { threads, megabytes, shard, can_win, strategy, .. } = options;
    let mut search = GameOptions {
        budget: budget.clone(),
        threads,
        megabytes,
        shard,
        can_win,
        strategy,
        ..GameOptions::default()
    };
    if let Some(folder) = &options.progress_folder {
        search = search.with_progress_folder(folder, game)?;
    }
    let solution = play::solve_game(game, &search)?;
    let opening =
        |fact: &Fact| Opening { placement: fact.moves[0], at_least: fact.at_least, at_most: fact.at_most };
    Ok(GameReport {
        winner: solution.winner,
        can_win: can_win.map(|player| CanWin { player, answer: solution.can_win }),
        strategy: solution.strategies.map(|strategies| strategies.map(StrategyFile)),
        method: solution.method,
        positions: solution.positions,
        openings: solution.openings.iter().map(opening).collect(),
        timed_out: solution.timed_out,
        played: solution
            .played
            .map(|played| file.played(Position::Game(played), solution.moves.iter().copied())),
        moves: solution.moves,
    })
}
