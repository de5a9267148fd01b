//! Alpha-beta search.
//!
//! A game has three results, so two yes-or-no questions settle it: does Blue win, and does Blue at
//! least draw? Each is a search with the narrowest window. Far from the end, the moves that leave the
//! opponent fewest replies come first; near it, those that refuted other positions. Threads and
//! shards split the opening moves, and threads share one table.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::state::{Setup, State, Step};
use super::table::{Bounds, Table, UNKNOWN};
use super::{Fact, GameMethod, GameOptions, GameSolution, Value, value_of, winner_of};
use crate::rules::{Game, Move, Player};
use crate::{Error, Result};

/// Facts are kept for positions this few moves in, if they took this much work.
const SAVED_DEPTH: usize = 3;
const SAVED_WORK: u64 = 100_000;
/// With less room than these, the table, the costlier move ordering and threads do not pay.
const TABLE_ROOM: u32 = 3;
const ORDERING_ROOM: u32 = 4;
const THREAD_ROOM: u32 = 6;
/// In the ordering, a point of lead is worth this many replies, and past success one part in this many.
const LEAD: i64 = 12;
const HISTORY: i64 = 64;
const STACK_BYTES: usize = 256 << 20;

/// What the threads share.
struct Shared<'a> {
    options: &'a GameOptions,
    table: Table,
    known: HashMap<u128, Bounds>,
    positions: AtomicU64,
    /// Set when one opening has answered the question for all.
    is_settled: AtomicBool,
    stage: Mutex<String>,
}

struct Searcher<'a> {
    shared: &'a Shared<'a>,
    state: State<'a>,
    line: Vec<Step>,
    /// The moves of every position on the line, each with its rank.
    steps: Vec<Step>,
    ranks: Vec<i64>,
    history: Vec<[i64; 48]>,
    positions: u64,
}

pub(super) fn solve(game: &Game, options: &GameOptions) -> Result<GameSolution> {
    let setup = Setup::new(game);
    let root = State::new(&setup, game);
    let shared = Shared {
        options,
        table: Table::new(root.summary.room, options.megabytes.unwrap_or(512)),
        known: known(&root, &options.known)?,
        positions: AtomicU64::new(0),
        is_settled: AtomicBool::new(false),
        stage: Mutex::default(),
    };
    let mut solution = GameSolution {
        winner: None,
        moves: Vec::new(),
        openings: Vec::new(),
        timed_out: false,
        positions: 0,
        method: GameMethod::Search,
    };
    let mut first = Searcher::new(&shared, &root);
    let Some(mover) = root.moves(&mut first.steps) else {
        return Ok(GameSolution { winner: Some(winner_of(root.value())), ..solution });
    };
    first.rank_by_replies(0, mover);
    let mut ranked: Vec<(Step, i64)> = first.steps.iter().copied().zip(first.ranks.iter().copied()).collect();
    ranked.sort_by_key(|&(_, rank)| -rank);
    let (mut seen, mut openings) = (HashSet::new(), Vec::new());
    for (step, _) in ranked {
        let key = first.after(mover, step, |child| child.state.key());
        openings.extend(
            seen.insert(key).then(|| (step, Mutex::new(shared.known.get(&key).copied().unwrap_or(UNKNOWN)))),
        );
    }

    let bounds = |opening: &(Step, Mutex<Bounds>)| *opening.1.lock().expect("no thread panics");
    let pick = if mover == Player::Blue { Value::max } else { Value::min };
    let overall =
        || openings.iter().map(bounds).reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]).unwrap_or(UNKNOWN);
    let own: Vec<&(Step, Mutex<Bounds>)> = openings
        .iter()
        .enumerate()
        .filter(|(number, _)| options.shard.holds(*number))
        .map(|own| own.1)
        .collect();
    for goal in if mover == Player::Blue { [1, 0] } else { [0, 1] } {
        if answer(overall(), goal).is_none() && !options.budget.is_spent() {
            shared.ask(&root, mover, &own, goal);
        }
    }

    let fact = |opening: &&(Step, Mutex<Bounds>)| fact(vec![setup.placement(opening.0)], bounds(opening));
    solution.openings = own.iter().map(fact).collect();
    let [low, high] = overall();
    solution.timed_out = low != high && options.budget.is_spent();
    if low == high {
        solution.winner = Some(winner_of(low));
        shared.is_settled.store(false, Relaxed);
        let (line, is_whole) = on_big_stack(1, || Searcher::new(&shared, &root).best_line(low)).remove(0);
        (solution.moves, solution.timed_out) =
            (line.into_iter().map(|step| setup.placement(step)).collect(), !is_whole);
    }
    Ok(GameSolution { positions: shared.positions.load(Relaxed), ..solution })
}

fn fact(moves: Vec<Move>, [low, high]: Bounds) -> Fact {
    Fact { moves, at_least: winner_of(low), at_most: winner_of(high) }
}

/// Whether a position with these bounds is worth at least `goal`, if they tell.
fn answer([low, high]: Bounds, goal: Value) -> Option<bool> {
    (low >= goal || high < goal).then_some(low >= goal)
}

fn narrowed([low, high]: Bounds, goal: Value, reaches: bool) -> Bounds {
    if reaches { [goal, high] } else { [low, goal - 1] }
}

/// Saved facts by their positions' keys.
fn known(root: &State, facts: &[Fact]) -> Result<HashMap<u128, Bounds>> {
    let mut known = HashMap::new();
    for fact in facts {
        let mut state = root.clone();
        for &placement in &fact.moves {
            let mut steps = Vec::new();
            let found = state
                .moves(&mut steps)
                .zip(steps.into_iter().find(|&step| root.setup.placement(step) == placement));
            let (player, step) = found.ok_or_else(|| {
                Error::invalid(format!("the saved progress has the illegal move {placement}"))
            })?;
            state.play(player, step);
        }
        let [low, high] = known.entry(state.key()).or_insert(UNKNOWN);
        (*low, *high) = (value_of(fact.at_least).max(*low), value_of(fact.at_most).min(*high));
        if low > high {
            return Err(Error::invalid("the saved progress contradicts itself"));
        }
    }
    Ok(known)
}

/// Runs copies of a job on threads with room for a game of many thousand moves.
fn on_big_stack<T: Send>(threads: usize, job: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let spawn = |_| {
            std::thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, &job)
                .expect("a thread to search on")
        };
        (0..threads)
            .map(spawn)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join().expect("no thread panics"))
            .collect()
    })
}

impl<'a> Shared<'a> {
    /// Asks of each opening whether it is worth `goal`, until one suits the mover.
    fn ask(&'a self, root: &State<'a>, mover: Player, openings: &[&(Step, Mutex<Bounds>)], goal: Value) {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = if root.summary.room < THREAD_ROOM {
            1
        } else {
            self.options.threads.unwrap_or_else(cores).clamp(1, openings.len().max(1))
        };
        let next = AtomicUsize::new(0);
        self.is_settled.store(false, Relaxed);
        on_big_stack(threads, || {
            let mut searcher = Searcher::new(self, root);
            while let Some((step, bounds)) =
                openings.get(next.fetch_add(1, Relaxed)).filter(|_| !self.is_settled.load(Relaxed))
            {
                let question = if (goal == 1) == (mover == Player::Blue) { "win" } else { "draw" };
                *self.stage.lock().expect("no thread panics") = format!(
                    "can {mover} {question}? opening {} of {}",
                    next.load(Relaxed).min(openings.len()),
                    openings.len()
                );
                let mut bounds = bounds.lock().expect("no thread panics");
                let Some(reaches) = answer(*bounds, goal)
                    .or_else(|| searcher.after(mover, *step, |child| child.reaches(goal)))
                else {
                    break;
                };
                *bounds =
                    if answer(*bounds, goal).is_none() { narrowed(*bounds, goal, reaches) } else { *bounds };
                self.is_settled.fetch_or(reaches == (mover == Player::Blue), Relaxed);
            }
        });
    }
}

impl Drop for Searcher<'_> {
    fn drop(&mut self) {
        self.shared.positions.fetch_add(self.positions % POLL, Relaxed);
    }
}

/// How many positions pass between looks at the clock.
const POLL: u64 = 4096;

impl<'a> Searcher<'a> {
    fn new(shared: &'a Shared<'a>, root: &State<'a>) -> Searcher<'a> {
        let history = vec![[0; 48]; root.setup.slots.len()];
        Searcher {
            shared,
            state: root.clone(),
            line: Vec::new(),
            steps: Vec::new(),
            ranks: Vec::new(),
            history,
            positions: 0,
        }
    }

    #[inline]
    fn after<T>(&mut self, player: Player, step: Step, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.state.play(player, step);
        self.line.push(step);
        let seen = look(self);
        self.line.pop();
        self.state.undo(step, before);
        seen
    }

    fn must_stop(&self) -> bool {
        let (positions, budget) =
            (self.shared.positions.fetch_add(POLL, Relaxed), &self.shared.options.budget);
        budget.report(|| {
            format!(
                "{}; {} million positions",
                self.shared.stage.lock().expect("no thread panics"),
                positions / 1_000_000
            )
        });
        self.shared.is_settled.load(Relaxed) || budget.is_spent()
    }

    /// Whether the position is worth at least `goal` to Blue; `None` if the search had to stop.
    fn reaches(&mut self, goal: Value) -> Option<bool> {
        self.positions += 1;
        if self.positions.is_multiple_of(POLL) && self.must_stop() {
            return None;
        }
        if self.state.summary.room < TABLE_ROOM && self.line.len() > SAVED_DEPTH {
            return self.try_moves(goal);
        }
        let (key, is_early, started) = (self.state.key(), self.line.len() <= SAVED_DEPTH, self.positions);
        let bounds = self.shared.table.get(key);
        let saved = is_early.then(|| self.shared.known.get(&key)).flatten();
        if let Some(known) = answer(bounds, goal).or_else(|| answer(*saved?, goal)) {
            return Some(known);
        }
        let reaches = self.try_moves(goal)?;
        let (bounds, work) = (narrowed(bounds, goal, reaches), self.positions - started);
        self.shared.table.put(key, bounds, work);
        if let Some(listener) = self
            .shared
            .options
            .listener
            .as_ref()
            .filter(|_| is_early && (work >= SAVED_WORK || self.line.len() == 1))
        {
            listener(&fact(self.line.iter().map(|&step| self.state.setup.placement(step)).collect(), bounds));
        }
        Some(reaches)
    }

    fn try_moves(&mut self, goal: Value) -> Option<bool> {
        let first = self.steps.len();
        let Some(mover) = self.state.moves(&mut self.steps) else { return Some(self.state.value() >= goal) };
        let (wanted, room) = (mover == Player::Blue, self.state.summary.room);
        if room >= ORDERING_ROOM {
            self.rank_by_replies(first, mover);
        } else {
            let past = |step: &Step| {
                self.history[step.slot as usize][usize::from(step.piece.bits() | step.owner.bits())]
            };
            self.ranks.extend(self.steps[first..].iter().map(past));
        }
        let mut result = Some(!wanted);
        for next in first..self.steps.len() {
            let best = (next..self.steps.len()).rev().max_by_key(|&at| self.ranks[at]).unwrap_or(next);
            self.steps.swap(next, best);
            self.ranks.swap(next, best);
            let step = self.steps[next];
            result = self.after(mover, step, |child| child.reaches(goal));
            let past =
                &mut self.history[step.slot as usize][usize::from(step.piece.bits() | step.owner.bits())];
            *past += (if result == Some(wanted) { 1 << 16 } else { 0 } - *past) / 32;
            if result != Some(!wanted) {
                break;
            }
        }
        self.steps.truncate(first);
        self.ranks.truncate(first);
        result
    }

    /// Ranks the moves from `first` on. A fresh searcher has no history, so all shards rank alike.
    fn rank_by_replies(&mut self, first: usize, mover: Player) {
        for at in first..self.steps.len() {
            let step = self.steps[at];
            let past = self.history[step.slot as usize][usize::from(step.piece.bits() | step.owner.bits())];
            let before = self.state.play(mover, step);
            let (lead, replies) = (self.state.lead(mover), i64::from(self.state.mobility(mover.other())));
            self.state.undo(step, before);
            let is_own = i64::from(step.owner == mover.owner());
            self.ranks.push(past / HISTORY + 64 * (LEAD * lead + 4 * is_own - replies));
        }
    }

    /// Follows moves that keep the value. Gives them, and whether they reach the end.
    fn best_line(mut self, value: Value) -> (Vec<Step>, bool) {
        while let Some(mover) = self.state.moves(&mut self.steps) {
            let (goal, wanted) = if mover == Player::Blue { (value, true) } else { (value + 1, false) };
            self.rank_by_replies(0, mover);
            let mut ranked: Vec<(i64, Step)> = self.ranks.drain(..).zip(self.steps.drain(..)).collect();
            let is_saved = |searcher: &mut Self, step| {
                searcher.after(mover, step, |child| {
                    child.shared.known.get(&child.state.key()).and_then(|&bounds| answer(bounds, goal))
                        == Some(wanted)
                })
            };
            ranked.sort_by_cached_key(|&(rank, step)| (!is_saved(&mut self, step), -rank));
            // A loser has nothing to keep.
            let keeps = ranked.into_iter().find_map(|(_, step)| match goal {
                0 | 1 => self
                    .after(mover, step, |child| child.reaches(goal))
                    .map_or(Some(None), |reaches| (reaches == wanted).then_some(Some(step))),
                _ => Some(Some(step)),
            });
            let Some(step) = keeps.flatten() else {
                return (std::mem::take(&mut self.line), !self.shared.options.budget.is_spent());
            };
            self.state.play(mover, step);
            self.line.push(step);
        }
        (std::mem::take(&mut self.line), true)
    }
}
