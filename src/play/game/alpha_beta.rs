//! Alpha-beta search with the narrowest window.
//!
//! Far from the end, the moves that leave the opponent fewest replies come first; near it, those
//! that refuted other positions. Threads divide the work as in Weill's ABDADA (1996): all take a
//! position's first move, but each puts off any later move that another is searching. We add that a
//! thread gives up a position as soon as another has settled it.

use std::sync::atomic::Ordering::Relaxed;

use super::keys::BYTES;
use super::shared::{Shared, locked};
use super::state::{State, Step};
use super::table::Busy;
use super::{BLUE_WINS, RED_WINS, Value};
use crate::rules::Player;

/// Facts are kept for positions this few moves in, if they took this much work.
const SAVED_DEPTH: usize = 3;
const SAVED_WORK: u64 = 100_000;
/// With less room than these, the table, the costlier move ordering and sharing do not pay.
const TABLE_ROOM: u32 = 3;
const ORDERING_ROOM: u32 = 4;
const SHARING_ROOM: u32 = 7;
/// In the ordering, a point of lead is worth this many replies, and so is playing one's own piece.
const LEAD: i64 = 12;
const OWN_PIECE: i64 = 4;
/// A reply counts this much in a rank, and past success one part in this many.
const REPLY: i64 = 64;
const HISTORY: i64 = 64;
/// A move's history tends to this while it succeeds and to 0 while it fails, by one part in this many.
const FULL_HISTORY: i64 = 1 << 16;
const HISTORY_MEMORY: i64 = 32;
/// At most this many positions pass between looks at the clock and at the other threads' results, and
/// on a large board only as many as take about this many steps.
const MOST_POSITIONS_BETWEEN_LOOKS: usize = 1024;
const STEPS_BETWEEN_LOOKS: usize = 1 << 24;

/// Best play from a position.
pub(super) struct Line {
    pub steps: Vec<Step>,
    /// False if the time ran out before the end of the game.
    pub is_whole: bool,
}

/// A position on the line that another thread has settled.
struct Settled {
    /// Its place among the shared ones.
    place: usize,
    reaches: bool,
}

pub(super) struct Searcher<'a> {
    shared: &'a Shared<'a>,
    state: State<'a>,
    line: Vec<Step>,
    /// The moves of every position on the line, each with its rank.
    steps: Vec<Step>,
    ranks: Vec<i64>,
    /// Per slot and piece, how often that move has lately been the one that its player wanted.
    history: Vec<[i64; BYTES]>,
    positions: u64,
    /// The positions between looks, which is a power of two.
    look_every: u64,
    /// The keys of the positions on the line that other threads may be searching too.
    shared_line: Vec<u128>,
    settled: Option<Settled>,
}

impl Drop for Searcher<'_> {
    fn drop(&mut self) {
        self.shared.positions.fetch_add(self.positions % self.look_every, Relaxed);
    }
}

impl<'a> Searcher<'a> {
    pub fn new(shared: &'a Shared<'a>, root: &State<'a>) -> Searcher<'a> {
        let slots = root.setup.slots.len();
        // Ranking a position counts the replies to each move, and may follow a strand across the board.
        let steps_a_position = slots.saturating_mul(slots + root.cells()).max(1);
        let look_every = (STEPS_BETWEEN_LOOKS / steps_a_position).clamp(1, MOST_POSITIONS_BETWEEN_LOOKS);
        Searcher {
            shared,
            state: root.clone(),
            line: Vec::new(),
            steps: Vec::new(),
            ranks: Vec::new(),
            history: vec![[0; BYTES]; slots],
            positions: 0,
            look_every: 1 << look_every.ilog2(),
            shared_line: Vec::new(),
            settled: None,
        }
    }

    /// About how much memory a searcher takes.
    pub fn bytes(root: &State) -> usize {
        root.cells() + root.setup.slots.len() * size_of::<[i64; BYTES]>()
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

    pub fn key_after(&self, player: Player, step: Step) -> u128 {
        self.state.key_after(player, step)
    }

    /// Whether another thread is searching the position after a move.
    pub fn is_busy(&self, player: Player, step: Step) -> bool {
        self.shared.busy.as_ref().is_some_and(|busy| busy.holds(self.key_after(player, step)))
    }

    pub fn reaches_after(&mut self, player: Player, step: Step, goal: Value) -> Option<bool> {
        self.after(player, step, |child| child.reaches(goal))
    }

    /// Reports progress, and notes the first position on the line that another thread has settled.
    fn look_round(&mut self, goal: Value) {
        let Shared { table, positions, stage, options, .. } = self.shared;
        let settled =
            |(place, &key): (usize, &u128)| Some(Settled { place, reaches: table.get(key).reaches(goal)? });
        self.settled = self.shared_line.iter().enumerate().find_map(settled);
        let positions = positions.fetch_add(self.look_every, Relaxed);
        options.budget.report(|| format!("{}; {} million positions", locked(stage), positions / 1_000_000));
    }

    fn must_stop(&self) -> bool {
        self.settled.is_some()
            || self.shared.is_settled.load(Relaxed)
            || self.shared.options.budget.is_spent()
    }

    /// Whether the position is worth at least `goal` to Blue; `None` if the search had to stop.
    fn reaches(&mut self, goal: Value) -> Option<bool> {
        self.positions += 1;
        if self.positions & (self.look_every - 1) == 0 {
            self.look_round(goal);
            if self.must_stop() {
                return None;
            }
        }
        let (shared, room) = (self.shared, self.state.summary.room);
        let is_early = self.line.len() <= SAVED_DEPTH;
        if room < TABLE_ROOM && !is_early {
            return self.try_moves(goal);
        }
        let (key, started) = (self.state.key(), self.positions);
        let bounds = shared.table.get(key);
        let saved = if is_early { shared.known.get(&key) } else { None };
        if let Some(known) = bounds.reaches(goal).or_else(|| saved?.reaches(goal)) {
            return Some(known);
        }
        let reaches = match &shared.busy {
            Some(busy) if room >= SHARING_ROOM || is_early => {
                let own = self.try_moves_in_company(busy, key, goal);
                if let Some(settled) = self.settled.take_if(|settled| settled.place == self.shared_line.len())
                {
                    return Some(settled.reaches);
                }
                own?
            }
            _ => self.try_moves(goal)?,
        };
        let (bounds, work) = (bounds.narrowed(goal, reaches), self.positions - started);
        shared.table.put(key, bounds, work);
        let is_worth_saving = is_early && (work >= SAVED_WORK || self.line.len() == 1);
        if is_worth_saving && let Some(listener) = &shared.options.listener {
            listener(&bounds.fact(self.line.iter().map(|&step| self.state.setup.placement(step)).collect()));
        }
        Some(reaches)
    }

    /// Tries the moves of a position that other threads may be searching too.
    fn try_moves_in_company(&mut self, busy: &Busy, key: u128, goal: Value) -> Option<bool> {
        busy.set(key, true);
        self.shared_line.push(key);
        let reaches = self.try_moves(goal);
        self.shared_line.pop();
        busy.set(key, false);
        reaches
    }

    fn try_moves(&mut self, goal: Value) -> Option<bool> {
        let first = self.steps.len();
        let Some(mover) = self.state.moves(&mut self.steps) else { return Some(self.state.value() >= goal) };
        // Blue wants the goal to be reached, and Red does not.
        let (wanted, room) = (mover == Player::Blue, self.state.summary.room);
        if room >= ORDERING_ROOM {
            self.rank_by_replies(first, mover);
        } else {
            let past = |step: &Step| self.history[step.slot as usize][usize::from(step.byte())];
            self.ranks.extend(self.steps[first..].iter().map(past));
        }
        // Moves that are put off go after these, and are not put off again.
        let fresh_end = self.steps.len();
        let mut result = Some(!wanted);
        let mut at = first;
        while at < self.steps.len() && result == Some(!wanted) {
            let best = (at..fresh_end).rev().max_by_key(|&other| self.ranks[other]).unwrap_or(at);
            self.steps.swap(at, best);
            self.ranks.swap(at, best);
            let step = self.steps[at];
            let may_wait = room > SHARING_ROOM && first < at && at < fresh_end;
            at += 1;
            if may_wait && self.is_busy(mover, step) {
                self.steps.push(step);
                self.ranks.push(0);
                continue;
            }
            result = self.reaches_after(mover, step, goal);
            let past = &mut self.history[step.slot as usize][usize::from(step.byte())];
            let target = if result == Some(wanted) { FULL_HISTORY } else { 0 };
            *past += (target - *past) / HISTORY_MEMORY;
        }
        self.steps.truncate(first);
        self.ranks.truncate(first);
        result
    }

    /// The mover and the moves, the likeliest first. History is forgotten, so that every shard and
    /// every run ranks alike.
    pub fn ranked_moves(&mut self) -> Option<(Player, Vec<Step>)> {
        let mover = self.state.moves(&mut self.steps)?;
        for step in &self.steps {
            self.history[step.slot as usize].fill(0);
        }
        self.rank_by_replies(0, mover);
        let mut ranked: Vec<(i64, Step)> = self.ranks.drain(..).zip(self.steps.drain(..)).collect();
        ranked.sort_by_key(|&(rank, _)| -rank);
        Some((mover, ranked.into_iter().map(|(_, step)| step).collect()))
    }

    /// Ranks the moves from `first` on.
    fn rank_by_replies(&mut self, first: usize, mover: Player) {
        let is_huge = self.look_every == 1;
        for at in first..self.steps.len() {
            // The search is about to stop, so the other ranks do not matter.
            if is_huge && self.shared.options.budget.is_spent() {
                return self.ranks.resize(self.steps.len(), 0);
            }
            let step = self.steps[at];
            let past = self.history[step.slot as usize][usize::from(step.byte())];
            let before = self.state.play(mover, step);
            let (lead, replies) = (self.state.lead(mover), i64::from(self.state.mobility(mover.other())));
            self.state.undo(step, before);
            let is_own = i64::from(step.owner == mover.owner());
            self.ranks.push(past / HISTORY + REPLY * (LEAD * lead + OWN_PIECE * is_own - replies));
        }
    }

    /// Follows moves that keep the value.
    pub fn best_line(mut self, value: Value) -> Line {
        let mut is_whole = true;
        while let Some((mover, ranked)) = self.ranked_moves() {
            let Some(step) = self.move_that_keeps(value, mover, ranked) else {
                is_whole = !self.shared.options.budget.is_spent();
                break;
            };
            self.state.play(mover, step);
            self.line.push(step);
        }
        Line { steps: std::mem::take(&mut self.line), is_whole }
    }

    /// `None` if the search had to stop, or no move does.
    fn move_that_keeps(&mut self, value: Value, mover: Player, mut ranked: Vec<Step>) -> Option<Step> {
        let is_losing = value == if mover == Player::Blue { RED_WINS } else { BLUE_WINS };
        let (goal, wanted) = if mover == Player::Blue { (value, true) } else { (value + 1, false) };
        // Moves that saved progress vouches for need no search, so they come first.
        ranked.sort_by_cached_key(|&step| {
            let saved = self.shared.known.get(&self.key_after(mover, step));
            saved.and_then(|bounds| bounds.reaches(goal)) != Some(wanted)
        });
        if is_losing {
            let is_huge = self.look_every == 1;
            return if is_huge && self.must_stop() { None } else { ranked.first().copied() };
        }
        for step in ranked {
            let reaches = self.reaches_after(mover, step, goal)?;
            if reaches == wanted {
                return Some(step);
            }
        }
        None
    }
}
