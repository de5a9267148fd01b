//! Playing boards with no, one or two players.
//!
//! Everything here sees a bare board and nothing else: no source instance, netlist or compiler's
//! note. That is what makes its answers evidence for a reduction.

mod best;
mod game;
mod perft;
mod players;
mod puzzle;
mod serialize;
mod simulator;
mod strategy;

pub(crate) use best::{BestStart, best_play};
pub use game::{
    Fact, GameMethod, GameOptions, GameSolution, MirrorReport, Shard, Strategy, StrategyDepth, check_mirror,
    solve_game,
};
#[allow(unused_imports)]
pub(crate) use game::{search_game, solve_caps};
pub use perft::perft;
pub(crate) use perft::perft_within;
pub use players::Players;
pub use puzzle::{
    Method, PuzzleFormula, PuzzleSolution, longest_knot, solve_puzzle, solve_puzzle_with_formula,
};
pub(crate) use puzzle::{legal_order, search_puzzle, solve_puzzle_with_formula_within};
pub use simulator::{Run, Simulator, Start, Stop, StopReason, simulate};
pub(crate) use strategy::{Branch, Sample, Strategies, check as check_strategies};
