//! Solving any game position exactly, from the board alone, and players that choose moves.

mod alpha_beta;
mod caps;
mod engine;
mod keys;
mod mirror;
mod outlook;
mod private;
mod resources;
mod search;
mod shared;
mod state;
mod table;
mod tree_search;

pub(crate) use caps::solve_caps;
pub use engine::Strategy;
pub use mirror::{MirrorReport, check_mirror};

use std::fmt;
use std::sync::Arc;

use super::puzzle::Sites;
use super::strategy::Strategies;
use crate::pace::Pace;
use crate::rules::{Game, Move, Player, Winner};
use crate::{Budget, Error, Result};
use table::Bounds;

const DEFAULT_MEGABYTES: usize = 512;
/// About how many cells the rules scan for moves in one step of a [`Pace`].
const CELLS_A_STEP: usize = 64;

/// A result for Blue.
type Value = i8;

const RED_WINS: Value = -1;
const DRAW: Value = 0;
const BLUE_WINS: Value = 1;

fn value_of(winner: Winner) -> Value {
    match winner {
        Winner::Blue => BLUE_WINS,
        Winner::Red => RED_WINS,
        Winner::Draw => DRAW,
    }
}

fn winner_of(value: Value) -> Winner {
    Winner::of(value.cmp(&DRAW))
}

/// The goal that Blue must reach, or Red must keep Blue from, for that player to win.
fn goal_to_win(player: Player) -> Value {
    if player == Player::Blue { BLUE_WINS } else { DRAW }
}

/// The same for a player to get no worse than `value`. `None` if that is a loss, which any play gets.
fn goal_to_keep(player: Player, value: Value) -> Option<Value> {
    match player {
        Player::Blue => (value != RED_WINS).then_some(value),
        Player::Red => (value != BLUE_WINS).then_some(value + 1),
    }
}

/// What is known of the position after some moves: its result is between these two, in the order
/// red, draw, blue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// The moves from the position being solved.
    pub moves: Vec<Move>,
    /// The worst that it can be for Blue.
    pub at_least: Winner,
    /// The best that it can be for Blue.
    pub at_most: Winner,
}

/// Hears of each fact that took real work to find.
pub(crate) type FactListener = Arc<dyn Fn(&Fact) + Send + Sync>;

/// One of several equal shares of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// Whether the share holds the item with this number, from 0.
    pub(crate) fn holds(self, item: usize) -> bool {
        item % self.count == self.index
    }
}

impl Default for Shard {
    fn default() -> Shard {
        Shard { index: 0, count: 1 }
    }
}

/// Reads `I/N`, with I from 1 to N.
impl std::str::FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard> {
        let number = |word: &str| word.parse::<usize>().ok();
        match text.split_once('/').map(|(index, count)| (number(index), number(count))) {
            Some((Some(index), Some(count))) if (1..=count).contains(&index) => {
                Ok(Shard { index: index - 1, count })
            }
            _ => Err(Error::syntax(format!("expected a shard such as 2/8, counted from 1, not `{text}`"))),
        }
    }
}

/// How far a written strategy goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyDepth {
    /// To the end of every game.
    Whole,
    /// For this many moves. The checker must then solve the positions where it stops.
    Moves(usize),
}

/// Choices for [`solve_game`]. Start from `GameOptions::default()` and set what you need.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct GameOptions {
    /// The time allowed.
    pub budget: Budget,
    /// How many threads search; by default one for each core. Fewer do if memory is short.
    pub threads: Option<usize>,
    /// The most megabytes for the table of positions; by default 512. It takes at most half of
    /// what the system would give.
    pub megabytes: Option<usize>,
    /// The share of the opening moves to search.
    pub shard: Shard,
    /// Asks only whether this player can force a win, which spares telling a draw from a loss.
    pub can_win: Option<Player>,
    pub(crate) strategy: Option<StrategyDepth>,
    pub(crate) known: Vec<Fact>,
    pub(crate) listener: Option<FactListener>,
}

impl GameOptions {
    fn megabytes(&self) -> usize {
        self.megabytes.unwrap_or(DEFAULT_MEGABYTES)
    }

    /// The goals that are asked about, the win of the player who moves first.
    fn goals(&self, mover: Player) -> Vec<Value> {
        match self.can_win {
            Some(player) => vec![goal_to_win(player)],
            None => vec![goal_to_win(mover), goal_to_win(mover.other())],
        }
    }
}

/// The algorithm that decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameMethod {
    /// Alpha-beta search over every move.
    Search,
    /// Search over the sites where both can move, with the rest left to the end.
    PrivateSites,
    /// Counting, where both players hold only caps, and enough of them.
    Caps,
}

impl fmt::Display for GameMethod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["search", "private-sites", "caps"][*self as usize])
    }
}

/// What is known of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameSolution {
    /// The result with best play; `None` if the time ran out, or other shards are needed.
    pub winner: Option<Winner>,
    /// The answer for [`GameOptions::can_win`], if that was asked and is known. After a no, `winner`
    /// may well be `None`.
    pub can_win: Option<bool>,
    /// A line to the end of the game on which neither player gives anything away. It stops short if
    /// the time ran out while it was being found.
    pub moves: Vec<Move>,
    /// What search found out about this shard's opening moves, one for each set of symmetric ones.
    pub openings: Vec<Fact>,
    /// Whether the time ran out.
    pub timed_out: bool,
    /// The number of positions visited.
    pub positions: u64,
    /// The algorithm used.
    pub method: GameMethod,
    /// The game after the moves, if the winner is known.
    pub(crate) played: Option<Game>,
    /// If they were asked for and the answer is known. They may pass a limit that the answer did not.
    pub(crate) strategies: Option<Result<Strategies>>,
}

impl GameSolution {
    fn unknown(method: GameMethod) -> GameSolution {
        GameSolution {
            winner: None,
            can_win: None,
            moves: Vec::new(),
            openings: Vec::new(),
            timed_out: true,
            positions: 0,
            method,
            played: None,
            strategies: None,
        }
    }

    /// Sets the answers from what is known of the game.
    fn record(&mut self, bounds: Bounds, options: &GameOptions) {
        let wins = |player: Player| Some(bounds.reaches(goal_to_win(player))? == (player == Player::Blue));
        self.winner = bounds.value().map(winner_of);
        self.can_win = options.can_win.and_then(wins);
    }
}

/// Solves a position. An error means that the best line failed its replay, which is a bug, or that
/// saved progress does not belong to this game.
pub fn solve_game(game: &Game, options: &GameOptions) -> Result<GameSolution> {
    // A strategy answers every move one by one, which only the full search can do.
    if options.strategy.is_some() {
        return search_game(game, options);
    }
    match solve_caps(game, options) {
        Some(solution) => replayed(game, solution, &options.budget),
        None => solve_on_sites(game, options, |sites| match private::solve(game, sites, options) {
            Some(solution) => Ok(solution),
            None => search::solve(game, sites, options),
        }),
    }
}

/// [`solve_game`] by the full search alone, with which the other methods can be compared.
pub(crate) fn search_game(game: &Game, options: &GameOptions) -> Result<GameSolution> {
    solve_on_sites(game, options, |sites| search::solve(game, sites, options))
}

/// Runs a search on the cells that play can reach, if there are not too many.
fn solve_on_sites(
    game: &Game,
    options: &GameOptions,
    solve: impl FnOnce(&Sites) -> Result<GameSolution>,
) -> Result<GameSolution> {
    let Ok(sites) = Sites::of_game(game, &options.budget) else {
        return Ok(GameSolution::unknown(GameMethod::Search));
    };
    sites.check_size(&options.budget)?;
    replayed(game, solve(&sites)?, &options.budget)
}

/// A solution with the game after its best line, if it has one.
fn replayed(game: &Game, mut solution: GameSolution, budget: &Budget) -> Result<GameSolution> {
    if let Some(winner) = solution.winner {
        solution.played = Some(replay(game, &mut solution, winner, budget)?);
    }
    Ok(solution)
}

/// Plays the best line by the plain rules. If the time runs out, the line stops where the replay did.
fn replay(game: &Game, solution: &mut GameSolution, winner: Winner, budget: &Budget) -> Result<Game> {
    let failed = |why: &str| Error::check(format!("the best line failed its replay: {why}"));
    let mut played = game.clone();
    let mut pace = Pace::new(budget, "replaying the best line");
    for number in 0..solution.moves.len() {
        // To allow a pass, the rules look at the whole board.
        let Ok(()) = pace.advance(game.board().bytes().len() / CELLS_A_STEP) else {
            solution.moves.truncate(number);
            solution.timed_out = true;
            break;
        };
        played.play(solution.moves[number]).map_err(|error| failed(error.message()))?;
    }
    if solution.timed_out {
        return Ok(played);
    }
    if played.mover().is_some() {
        return Err(failed("it stops before the end"));
    }
    match played.board().scores_within(budget) {
        Ok((blue, red)) if Winner::of(blue.cmp(&red)) != winner => {
            return Err(failed("it ends in another result"));
        }
        Ok(_) => {}
        Err(_) => solution.timed_out = true,
    }
    Ok(played)
}
