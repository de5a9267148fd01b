//! Solving a game by search: the openings, the threads, and what is known already.
//!
//! A game has three results, so two yes-or-no questions settle it: does Blue win, and does Blue at
//! least draw? Shards split the opening moves. Threads share one table, and all search the same tree.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::super::puzzle::Sites;
use super::alpha_beta::{Line, Searcher};
use super::resources::{THREAD_HEAP_BYTES, affordable, on_threads, stack_bytes};
use super::shared::{Shared, locked};
use super::state::{Setup, State, Step};
use super::table::{Bounds, Busy, Table};
use super::{
    BLUE_WINS, Fact, GameMethod, GameOptions, GameSolution, StrategyDepth, Value, goal_to_keep, goal_to_win,
    tree_search, value_of, winner_of,
};
use crate::play::strategy::Strategies;
use crate::rules::{Game, Player};
use crate::{Error, Result};

/// With less room than this, threads do not pay.
const THREAD_ROOM: u32 = 6;
/// A search for a winning opening that takes more positions than this stops for some playouts, which
/// take about a second, and goes on in the order that they suggest.
const PATIENCE: u64 = 2_000_000;
const PLAYOUTS: u32 = 100_000;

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
    let table = Table::new(root.summary.room, options.megabytes(), budget);
    let (threads, stack) = (thread_count(&root, options), stack_bytes(root.summary.room));
    let shared = Shared {
        options,
        table,
        busy: (threads > 1).then(Busy::default),
        known: known(&root, &options.known)?,
        positions: AtomicU64::new(0),
        pause_at: AtomicU64::new(u64::MAX),
        is_settled: AtomicBool::new(false),
        stage: Mutex::default(),
    };
    let crew = Crew { shared: &shared, root: &root, threads, stack };
    let bounds = match openings(&shared, &root) {
        Some((mover, openings)) => {
            let own = (0..openings.len()).filter(|&number| options.shard.holds(number));
            let own: Vec<&Opening> = own.map(|number| &openings[number]).collect();
            for goal in options.goals(mover) {
                crew.settle(mover, &openings, own.clone(), goal)?;
            }
            let fact = |opening: &&Opening| opening.bounds().fact(vec![setup.placement(opening.step)]);
            solution.openings = own.iter().map(fact).collect();
            overall(&openings, mover)
        }
        None => Bounds { low: root.value(), high: root.value() },
    };
    solution.record(bounds, options);
    let is_answered = solution.winner.is_some() || solution.can_win.is_some();
    solution.timed_out = !is_answered && budget.is_spent();
    if let Some(value) = bounds.value() {
        let Line { steps, is_whole } = crew.alone(|searcher| searcher.best_line(value))?;
        solution.moves = steps.into_iter().map(|step| setup.placement(step)).collect();
        solution.timed_out = !is_whole;
    }
    if let Some(depth) = options.strategy.filter(|_| is_answered) {
        solution.strategies = Some(crew.strategies(game, bounds, depth));
    }
    solution.positions = shared.positions.load(Relaxed);
    Ok(solution)
}

/// The threads of one search.
struct Crew<'a> {
    shared: &'a Shared<'a>,
    root: &'a State<'a>,
    threads: usize,
    stack: usize,
}

impl Crew<'_> {
    /// Asks of this shard's `own` openings whether they reach a goal, until that is known of the game.
    fn settle(&self, mover: Player, all: &[Opening], mut own: Vec<&Opening>, goal: Value) -> Result<()> {
        let Crew { shared, root, threads, stack } = *self;
        let is_open = || overall(all, mover).reaches(goal).is_none() && !shared.options.budget.is_spent();
        let ask_until = |pause_at: u64, own: &[&Opening]| {
            shared.resume(pause_at);
            on_threads(threads, stack, || ask(shared, root, mover, own, goal))
        };
        // Many openings draw, so the cheapest should come first, as it does. Few win.
        if goal == goal_to_win(mover) && root.setup.grid.is_some() && own.len() > 1 && is_open() {
            ask_until(PATIENCE, &own)?;
            if shared.is_paused() && is_open() {
                sort_by_playouts(shared, root, &mut own);
            }
        }
        if is_open() { ask_until(u64::MAX, &own) } else { Ok(()) }
    }

    /// Runs a job on one thread, which has the stack for it.
    fn alone<T: Send>(&self, job: impl Fn(Searcher) -> T + Sync) -> Result<T> {
        self.shared.resume(u64::MAX);
        on_threads(1, self.stack, || job(Searcher::new(self.shared, self.root)))
    }

    /// The strategies that show the game to lie within some bounds.
    fn strategies(
        &self,
        game: &Game,
        Bounds { low, high }: Bounds,
        depth: StrategyDepth,
    ) -> Result<Strategies> {
        let depth = match depth {
            StrategyDepth::Whole => None,
            StrategyDepth::Moves(moves) => Some(moves),
        };
        let tree = |hero: Player, worst: Value| match goal_to_keep(hero, worst) {
            Some(goal) => self.alone(|searcher| searcher.tree(hero, goal, depth))?,
            None => Ok(Vec::new()),
        };
        let trees = [tree(Player::Blue, low)?, tree(Player::Red, high)?];
        Ok(Strategies {
            game: game.clone(),
            at_least: winner_of(low),
            at_most: winner_of(high),
            depth,
            trees,
        })
    }
}

fn thread_count(root: &State, options: &GameOptions) -> usize {
    if root.summary.room < THREAD_ROOM {
        return 1;
    }
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let wanted = options.threads.unwrap_or_else(cores).max(1);
    affordable(wanted, stack_bytes(root.summary.room) + THREAD_HEAP_BYTES + Searcher::bytes(root))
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

/// Puts first the openings that do best in Monte Carlo tree search. One that wins spares all the others.
fn sort_by_playouts(shared: &Shared, root: &State, openings: &mut [&Opening]) {
    let poll = tree_search::poll(root, PLAYOUTS, &shared.options.budget);
    shared.positions.fetch_add(poll.positions, Relaxed);
    // Symmetric moves pool their visits. Whose turn it is makes no difference to which those are.
    let key = |step: Step| root.key_after(Player::Blue, step);
    openings.sort_by_cached_key(|opening| {
        let alike = poll.visits.iter().filter(|&&(step, _)| key(step) == key(opening.step));
        Reverse(alike.map(|&(_, visits)| visits).sum::<u64>())
    });
}

/// What is known of the game, given that the mover picks the best opening.
fn overall(openings: &[Opening], mover: Player) -> Bounds {
    let pick = if mover == Player::Blue { Value::max } else { Value::min };
    let better = |a: Bounds, b: Bounds| Bounds { low: pick(a.low, b.low), high: pick(a.high, b.high) };
    openings.iter().map(Opening::bounds).reduce(better).unwrap_or(Bounds::UNKNOWN)
}

/// Saved facts by their positions' keys. The positions on the way to one are there too.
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
            known.entry(state.key()).or_insert(Bounds::UNKNOWN);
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
            if may_wait && searcher.is_busy(mover, opening.step, goal) {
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
                searcher.save_after(mover, opening.step, *bounds);
            }
            shared.is_settled.fetch_or(reaches == mover_is_blue, Relaxed);
        }
    }
}
