//! Solving a game by search: the openings, the threads, and what is known already.
//!
//! A game has three results, so two yes-or-no questions settle it: does Blue win, and does Blue at
//! least draw? Shards split the opening moves. Threads share one table, and all search the same tree.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::super::puzzle::Sites;
use super::alpha_beta::{Line, Searcher};
use super::resources::{affordable, on_threads, stack_bytes};
use super::shared::{Shared, locked};
use super::state::{Setup, State, Step};
use super::table::{Bounds, Busy, Table};
use super::{BLUE_WINS, DRAW, Fact, GameMethod, GameOptions, GameSolution, Value, value_of, winner_of};
use crate::rules::{Game, Player};
use crate::{Error, Result};

/// With less room than this, threads do not pay.
const THREAD_ROOM: u32 = 6;
const DEFAULT_MEGABYTES: usize = 512;

/// A first move, and what is known of the position after it.
struct Opening {
    step: Step,
    bounds: Mutex<Bounds>,
}

impl Opening {
    fn bounds(&self) -> Bounds {
        *locked(&self.bounds)
    }
}

pub(super) fn solve(game: &Game, sites: &Sites, options: &GameOptions) -> Result<GameSolution> {
    let budget = &options.budget;
    let mut solution = GameSolution::unknown(GameMethod::Search);
    let Ok(setup) = Setup::new(game, sites, budget) else { return Ok(solution) };
    let root = State::new(&setup, game);
    let table = Table::new(root.summary.room, options.megabytes.unwrap_or(DEFAULT_MEGABYTES), budget);
    let (threads, stack) = (thread_count(&root, options), stack_bytes(root.summary.room));
    let shared = Shared {
        options,
        table,
        busy: (threads > 1).then(Busy::default),
        known: known(&root, &options.known)?,
        positions: AtomicU64::new(0),
        is_settled: AtomicBool::new(false),
        stage: Mutex::default(),
    };
    let Some((mover, openings)) = openings(&shared, &root) else {
        return Ok(GameSolution { winner: Some(winner_of(root.value())), timed_out: false, ..solution });
    };
    let own: Vec<&Opening> = (0..openings.len())
        .filter(|&number| options.shard.holds(number))
        .map(|number| &openings[number])
        .collect();

    // The mover's win is asked first.
    let goals = if mover == Player::Blue { [BLUE_WINS, DRAW] } else { [DRAW, BLUE_WINS] };
    for goal in goals {
        if overall(&openings, mover).reaches(goal).is_none() && !budget.is_spent() {
            shared.is_settled.store(false, Relaxed);
            on_threads(threads, stack, || ask(&shared, &root, mover, &own, goal))?;
        }
    }

    solution.openings =
        own.iter().map(|opening| opening.bounds().fact(vec![setup.placement(opening.step)])).collect();
    let Bounds { low, high } = overall(&openings, mover);
    if low == high {
        shared.is_settled.store(false, Relaxed);
        let Line { steps, is_whole } = on_threads(1, stack, || Searcher::new(&shared, &root).best_line(low))?;
        solution.winner = Some(winner_of(low));
        solution.moves = steps.into_iter().map(|step| setup.placement(step)).collect();
        solution.timed_out = !is_whole;
    } else {
        solution.timed_out = budget.is_spent();
    }
    solution.positions = shared.positions.load(Relaxed);
    Ok(solution)
}

fn thread_count(root: &State, options: &GameOptions) -> usize {
    if root.summary.room < THREAD_ROOM {
        return 1;
    }
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let wanted = options.threads.unwrap_or_else(cores).max(1);
    affordable(wanted, stack_bytes(root.summary.room) + Searcher::bytes(root))
}

/// The mover, and one move of each symmetric set, the likeliest first. `None` if the game is over.
fn openings(shared: &Shared, root: &State) -> Option<(Player, Vec<Opening>)> {
    let mut searcher = Searcher::new(shared, root);
    let (mover, ranked) = searcher.ranked_moves()?;
    let mut seen = HashSet::new();
    let mut openings = Vec::new();
    for step in ranked {
        let key = searcher.key_after(mover, step);
        let is_new = seen.insert(key);
        if is_new {
            let bounds = shared.known.get(&key).copied().unwrap_or(Bounds::UNKNOWN);
            openings.push(Opening { step, bounds: Mutex::new(bounds) });
        }
    }
    Some((mover, openings))
}

/// What is known of the game, given that the mover picks the best opening.
fn overall(openings: &[Opening], mover: Player) -> Bounds {
    let pick = if mover == Player::Blue { Value::max } else { Value::min };
    let better = |a: Bounds, b: Bounds| Bounds { low: pick(a.low, b.low), high: pick(a.high, b.high) };
    openings.iter().map(Opening::bounds).reduce(better).unwrap_or(Bounds::UNKNOWN)
}

/// Saved facts by their positions' keys.
fn known(root: &State, facts: &[Fact]) -> Result<HashMap<u128, Bounds>> {
    let mut known = HashMap::new();
    for fact in facts {
        let mut state = root.clone();
        for &placement in &fact.moves {
            let mut steps = Vec::new();
            let mover = state.moves(&mut steps);
            let step = steps.into_iter().find(|&step| root.setup.placement(step) == placement);
            let (Some(mover), Some(step)) = (mover, step) else {
                return Err(Error::invalid(format!("the saved progress has the illegal move {placement}")));
            };
            state.play(mover, step);
        }
        let bounds = known.entry(state.key()).or_insert(Bounds::UNKNOWN);
        bounds.low = bounds.low.max(value_of(fact.at_least));
        bounds.high = bounds.high.min(value_of(fact.at_most));
        if bounds.low > bounds.high {
            return Err(Error::invalid("the saved progress contradicts itself"));
        }
    }
    Ok(known)
}

/// Asks of each opening whether it is worth `goal`, until one suits the mover. One that another
/// thread has begun is left for a second pass, unless it is the first and so the likeliest.
fn ask(shared: &Shared, root: &State, mover: Player, openings: &[&Opening], goal: Value) {
    let mut searcher = Searcher::new(shared, root);
    let mover_is_blue = mover == Player::Blue;
    let question = if (goal == BLUE_WINS) == mover_is_blue { "win" } else { "draw" };
    for is_first_pass in [true, false] {
        for (number, opening) in openings.iter().enumerate() {
            if shared.is_settled.load(Relaxed) {
                return;
            }
            let known = opening.bounds().reaches(goal);
            let may_wait = known.is_none() && is_first_pass && number > 0;
            if may_wait && searcher.is_busy(mover, opening.step) {
                continue;
            }
            *locked(&shared.stage) =
                format!("can {mover} {question}? opening {} of {}", number + 1, openings.len());
            let Some(reaches) = known.or_else(|| searcher.reaches_after(mover, opening.step, goal)) else {
                return;
            };
            let mut bounds = locked(&opening.bounds);
            if bounds.reaches(goal).is_none() {
                *bounds = bounds.narrowed(goal, reaches);
            }
            shared.is_settled.fetch_or(reaches == mover_is_blue, Relaxed);
        }
    }
}
