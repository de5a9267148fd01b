//! Alpha-beta search with the narrowest window.
//!
//! Each position asks one question: is it worth the goal? Before any child is searched, all are
//! glanced at and looked up in the table, and one that is known to suit the mover ends the matter.
//!
//! Threads divide the work as in Weill's ABDADA (1996): all take a
//! position's first move, but each puts off any later move that another is searching. We add that a
//! thread gives up a position as soon as another has settled it.

mod best_line;
mod children;
mod history;
mod tree;

pub(super) use best_line::Line;

use std::sync::atomic::Ordering::Relaxed;

use super::Value;
use super::outlook::Outlook;
use super::shared::{Shared, locked};
use super::state::{State, Step};
use super::table::{Bounds, Busy};
use crate::rules::Player;
use children::Child;
use history::History;

/// Facts are kept for positions this few moves in, if they took this much work.
const EARLY_DEPTH: usize = 3;
const EARLY_WORK: u64 = 100_000;
/// So are those that took some seconds, down to this depth. A day's work is then a few megabytes.
const SAVED_DEPTH: usize = 10;
const SAVED_WORK: u64 = 5_000_000;
/// With less room than this, sharing does not pay.
const SHARING_ROOM: u32 = 7;
/// At most this many positions pass between looks at the clock and at the other threads' results, and
/// on a large board only as many as take about this many steps.
const MOST_POSITIONS_BETWEEN_LOOKS: usize = 1024;
const STEPS_BETWEEN_LOOKS: usize = 1 << 24;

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
    /// Those of the children, after the one that was posed. There are none on a large board.
    outlooks: Vec<Outlook<'a>>,
    /// The place of the present position's.
    outlook: usize,
    /// The moves of the position in hand, until they are listed as children.
    steps: Vec<Step>,
    /// The children of every position on the line.
    children: Vec<Child>,
    history: History,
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
            outlooks: Vec::new(),
            outlook: 0,
            children: Vec::new(),
            history: History::new(slots),
            positions: 0,
            look_every: 1 << look_every.ilog2(),
            shared_line: Vec::new(),
            settled: None,
        }
    }

    /// About how much memory a searcher takes.
    pub fn bytes(root: &State) -> usize {
        const MOVES_A_SLOT: usize = 4;
        let slots = root.setup.slots.len();
        let outlooks =
            root.setup.grid.as_ref().map_or(0, |_| root.summary.room as usize * slots * MOVES_A_SLOT);
        root.cells() + History::bytes(slots) + outlooks * size_of::<Outlook>()
    }

    /// Whether even one position takes a while.
    fn is_huge(&self) -> bool {
        self.look_every == 1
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
    pub fn is_busy(&mut self, player: Player, step: Step, goal: Value) -> bool {
        self.pose(goal);
        let child = self.glance(player, step);
        child.known.is_none() && self.is_key_busy(child.key)
    }

    fn is_key_busy(&self, key: u128) -> bool {
        self.shared.busy.as_ref().is_some_and(|busy| busy.holds(key))
    }

    /// Whether the position after a move is worth at least `goal`; `None` if the search had to stop.
    pub fn reaches_after(&mut self, player: Player, step: Step, goal: Value) -> Option<bool> {
        self.pose(goal);
        let child = self.glance(player, step);
        self.children.push(child);
        let reaches = self.search_child(player, child, goal);
        self.children.clear();
        reaches
    }

    /// Saves what is known of the position after a move.
    pub fn save_after(&mut self, player: Player, step: Step, bounds: Bounds) {
        self.after(player, step, |searcher| searcher.save(bounds));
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
            || self.shared.is_paused()
            || self.shared.options.budget.is_spent()
    }

    /// Whether the position is worth at least `goal` to Blue; `None` if the search had to stop.
    fn reaches(&mut self, key: u128, bounds: Bounds, goal: Value) -> Option<bool> {
        let (shared, room, started) = (self.shared, self.state.summary.room, self.positions);
        let depth = self.line.len();
        let reaches = match &shared.busy {
            Some(busy) if room >= SHARING_ROOM || depth <= EARLY_DEPTH => {
                let own = self.try_moves_in_company(busy, key, goal);
                let place = self.shared_line.len();
                match self.settled.take_if(|settled| settled.place == place) {
                    Some(settled) => return Some(settled.reaches),
                    None => own?,
                }
            }
            _ => self.try_moves(goal)?,
        };
        let work = self.positions - started;
        shared.table.put(key, bounds.narrowed(goal, reaches), work);
        // The openings are saved by whoever asks about them.
        let least_work = if depth <= EARLY_DEPTH { EARLY_WORK } else { SAVED_WORK };
        if (2..=SAVED_DEPTH).contains(&depth) && work >= least_work {
            self.save(Bounds::UNKNOWN.narrowed(goal, reaches));
        }
        Some(reaches)
    }

    /// Tells whoever saves progress what is known of the position.
    fn save(&self, bounds: Bounds) {
        if let Some(listener) = &self.shared.options.listener {
            listener(&bounds.fact(self.line.iter().map(|&step| self.state.setup.placement(step)).collect()));
        }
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
        self.steps.clear();
        let Some(mover) = self.state.moves(&mut self.steps) else { return Some(self.state.value() >= goal) };
        let first = self.children.len();
        let result = if self.list_children(mover, goal) {
            self.count_position(goal).map(|()| mover == Player::Blue)
        } else {
            self.search_children(first, mover, goal)
        };
        self.children.truncate(first);
        result
    }

    /// Searches the children from `first` on, the likeliest first, until one suits the mover.
    fn search_children(&mut self, first: usize, mover: Player, goal: Value) -> Option<bool> {
        let (wanted, room) = (mover == Player::Blue, self.state.summary.room);
        self.sort_children(first, mover);
        // Children that are put off go after these, and are not put off again.
        let fresh_end = self.children.len();
        let mut at = first;
        while let Some(&child) = self.children.get(at) {
            let may_wait = room > SHARING_ROOM && first < at && at < fresh_end;
            at += 1;
            if may_wait && self.is_key_busy(child.key) {
                self.children.push(child);
                continue;
            }
            let reaches = self.search_child(mover, child, goal)?;
            self.history.remember(self.line.len(), child.step, reaches == wanted);
            if reaches == wanted {
                return Some(wanted);
            }
        }
        Some(!wanted)
    }

    fn search_child(&mut self, mover: Player, child: Child, goal: Value) -> Option<bool> {
        self.count_position(goal)?;
        if let Some(known) = child.known {
            return Some(known);
        }
        // The search of an elder sibling may have settled it.
        let bounds = self.shared.table.get(child.key);
        if let Some(known) = bounds.reaches(goal) {
            return Some(known);
        }
        let parent = std::mem::replace(&mut self.outlook, child.outlook);
        let reaches = self.after(mover, child.step, |searcher| searcher.reaches(child.key, bounds, goal));
        self.outlook = parent;
        reaches
    }

    /// Counts one more position. `None` if the search has to stop.
    #[inline]
    fn count_position(&mut self, goal: Value) -> Option<()> {
        self.positions += 1;
        if self.positions & (self.look_every - 1) == 0 {
            self.look_round(goal);
            if self.must_stop() {
                return None;
            }
        }
        Some(())
    }
}
