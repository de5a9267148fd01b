//! Players that choose a move: at random, greedily, by mirroring, or by search.
//!
//! The engine first tries to solve the position. If that proves no win in a part of its time, it
//! spends the rest on Monte Carlo tree search. Scores come only when
//! knots close, late in the game, so there is little for an evaluation function to go by.

use std::time::Duration;

use fastrand::Rng;

use super::super::puzzle::Sites;
use super::state::{Setup, State, Step};
use super::{GameOptions, mirror, solve_game, tree_search};
use crate::Budget;
use crate::rules::{Game, Move, Player, Winner};

/// With more room than this the exact search is not worth trying, unless the game falls into sites.
const SOLVABLE_ROOM: u32 = 15;
/// The exact search is short, and has no use for a larger table.
const TABLE_MEGABYTES: usize = 16;

/// A way to choose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Any legal move, each as likely as another.
    Random,
    /// A move that leaves the player furthest ahead, at random among equals.
    Greedy,
    /// The opponent's last move turned half round the board (Theorem 9), or failing that as `Greedy`.
    Mirror,
    /// Search, for about this long.
    Engine(Duration),
}

impl Strategy {
    /// A move for the player who places the next piece; `None` if the game is over.
    pub fn choose(self, game: &Game, last: Option<Move>, seed: u64) -> Option<Move> {
        self.choose_within(game, last, seed, &Budget::default())
    }

    /// The same within a budget. If that is too small for a search, any legal move must do.
    pub(crate) fn choose_within(
        self,
        game: &Game,
        last: Option<Move>,
        seed: u64,
        budget: &Budget,
    ) -> Option<Move> {
        let mut rng = Rng::with_seed(seed);
        let Some(setup) = setup(game, budget) else { return rng.choice(game.legal_moves()) };
        let mut state = State::new(&setup, game);
        let mut steps = Vec::new();
        let mover = state.moves(&mut steps)?;
        rng.shuffle(&mut steps);
        let step = match self {
            Strategy::Greedy => greediest(&mut state, mover, &steps)?,
            Strategy::Mirror => {
                let reply = last.map(|last| mirror::reply(game.board(), last));
                let mirrored = steps.iter().copied().find(|&step| Some(setup.placement(step)) == reply);
                mirrored.or_else(|| greediest(&mut state, mover, &steps))?
            }
            Strategy::Engine(time) if steps.len() > 1 => {
                let whole_time = at_most(time, budget);
                let is_solvable = state.summary.room <= SOLVABLE_ROOM || game.window().is_none();
                if is_solvable && let Some(proved) = proved_move(game, mover, at_most(time / 2, budget)) {
                    return Some(proved);
                }
                tree_search::best_move(&state, &mut rng, &whole_time)?
            }
            Strategy::Engine(_) | Strategy::Random => steps[0],
        };
        Some(setup.placement(step))
    }
}

fn setup(game: &Game, budget: &Budget) -> Option<Setup> {
    let sites = Sites::of_game(game, budget).ok()?;
    sites.check_size(budget).ok()?;
    Setup::new(game, &sites, budget).ok()
}

/// A budget that ends after this time, or sooner if it would anyway.
fn at_most(time: Duration, budget: &Budget) -> Budget {
    budget.clone().with_timeout(budget.remaining().map_or(time, |left| left.min(time)))
}

fn greediest(state: &mut State, mover: Player, steps: &[Step]) -> Option<Step> {
    steps.iter().copied().max_by_key(|&step| {
        let before = state.play(mover, step);
        let lead = state.lead(mover);
        state.undo(step, before);
        lead
    })
}

/// The first move of a best line, unless the game is lost: then the tree search sets better traps.
fn proved_move(game: &Game, mover: Player, budget: Budget) -> Option<Move> {
    let options =
        GameOptions { budget, threads: Some(1), megabytes: Some(TABLE_MEGABYTES), ..GameOptions::default() };
    let solution = solve_game(game, &options).ok()?;
    let is_lost = solution.winner? == if mover == Player::Blue { Winner::Red } else { Winner::Blue };
    if is_lost { None } else { solution.moves.first().copied() }
}
