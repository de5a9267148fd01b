//! Listing a position's moves, each with what a glance tells of the position after it.
//!
//! On a small board the glance is an [`Outlook`], which may settle the child, and otherwise gives a key
//! that forgets the past, and a rank. On a large one the key is exact, and the rank counts replies.

use super::{SAVED_DEPTH, Searcher};
use crate::play::game::Value;
use crate::play::game::mirror::restoring_move;
use crate::play::game::outlook::Outlook;
use crate::play::game::state::Step;
use crate::rules::Player;

/// With less room than this, counting replies does not pay.
const ORDERING_ROOM: u32 = 4;
/// In that count, a point of lead is worth this many replies, and so is playing one's own piece.
const LEAD: i64 = 12;
const OWN_PIECE: i64 = 4;
/// What a reply takes from a rank.
const REPLY: i64 = 128;
/// With this much room, a move that makes the board look the same after a half turn comes first. It
/// tends to hold the balance, and it leads to few distinct positions.
const MIRROR_ROOM: u32 = 19;
const MIRROR: i64 = 1 << 40;
/// Before even that comes a move under which progress has been saved.
const BEGUN: i64 = 2 * MIRROR;

/// A move, and the position after it.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub step: Step,
    /// Its key in the table, unless it is known without.
    pub key: u128,
    /// The higher, the sooner it is tried.
    pub rank: i64,
    /// Whether it reaches the goal, if that needs no search.
    pub known: Option<bool>,
    /// The place of its outlook, if the board has them.
    pub outlook: usize,
}

impl Searcher<'_> {
    /// Starts the outlooks afresh from the present position, for a question.
    // Inlined, this and the next would put a whole outlook in every frame of the recursion.
    #[inline(never)]
    pub(super) fn pose(&mut self, goal: Value) {
        if let Some(grid) = &self.state.setup.grid {
            let outlook = Outlook::new(grid, &self.state, goal);
            match self.outlooks.first_mut() {
                Some(first) => *first = outlook,
                None => self.outlooks.push(outlook),
            }
        }
    }

    #[inline(never)]
    fn add_outlooks(&mut self, count: usize) {
        self.outlooks.resize(count, self.outlooks[0].clone());
    }

    /// Adds a child for each of `steps`. Stops, and says so, at one that is known to suit the mover.
    pub(super) fn list_children(&mut self, mover: Player, goal: Value) -> bool {
        // Blue wants the goal to be reached, and Red does not.
        let (wanted, first, depth) = (mover == Player::Blue, self.children.len(), self.line.len());
        if let Some(outlook) = self.outlooks.get(self.outlook) {
            self.steps.retain(|&step| !outlook.is_outdone(mover, step.piece.kind(), step.owner));
        }
        // The move that has done best lately is the likeliest to end the list at once.
        let best = (0..self.steps.len()).max_by_key(|&at| self.history.rank(depth, self.steps[at]));
        self.steps.swap(0, best.unwrap_or(0));
        for at in 0..self.steps.len() {
            let child = self.glance(mover, self.steps[at]);
            if child.known == Some(wanted) {
                self.history.remember(depth, child.step, true);
                return true;
            }
            self.children.push(child);
        }
        // In a loop of their own, these reads from memory can overlap.
        for child in self.children[first..].iter_mut().filter(|child| child.known.is_none()) {
            child.known = self.shared.table.get(child.key).reaches(goal);
        }
        if depth < SAVED_DEPTH && !self.shared.known.is_empty() {
            self.recall(first, mover, goal);
        }
        self.children[first..].iter().any(|child| child.known == Some(wanted))
    }

    /// Adds what saved progress says of the children from `first` on. It goes by the exact key.
    fn recall(&mut self, first: usize, mover: Player, goal: Value) {
        for child in &mut self.children[first..] {
            if let Some(saved) = self.shared.known.get(&self.state.key_after(mover, child.step)) {
                child.known = child.known.or(saved.reaches(goal));
                child.rank += BEGUN;
            }
        }
    }

    /// Sorts the children from `first` on, the likeliest first.
    pub(super) fn sort_children(&mut self, first: usize, mover: Player) {
        let is_early = self.state.summary.room >= MIRROR_ROOM && !self.outlooks.is_empty();
        let mirror = if is_early { restoring_move(&self.state, mover) } else { None };
        for child in &mut self.children[first..] {
            let is_mirror = mirror == Some(self.state.setup.placement(child.step));
            child.rank += self.history.rank(self.line.len(), child.step) + i64::from(is_mirror) * MIRROR;
        }
        self.children[first..].sort_by_key(|child| (child.known.is_some(), -child.rank));
    }

    /// What can be told of a move without search, and without the table. It is to be the next child.
    #[inline]
    pub(super) fn glance(&mut self, mover: Player, step: Step) -> Child {
        // The first outlook is the one that was posed, and each child on the line has the next.
        let place = self.children.len() + 1;
        let mut child = Child { step, key: 0, rank: 0, known: None, outlook: place };
        if self.outlooks.is_empty() {
            child.key = self.state.key_after(mover, step);
            if self.state.summary.room >= ORDERING_ROOM {
                child.rank = self.rank_by_replies(mover, step);
            }
            return child;
        }
        if self.outlooks.len() <= place {
            self.add_outlooks(place + 1);
        }
        let (earlier, later) = self.outlooks.split_at_mut(place);
        let outlook = &mut later[0];
        outlook.follow(&earlier[self.outlook], mover, self.state.setup.placement(step));
        child.known = outlook.verdict();
        if child.known.is_none() {
            (child.key, child.rank) = (outlook.key(), outlook.promise(mover, step.owner));
        }
        child
    }

    /// The mover and the moves, the likeliest first. Every shard and every run ranks them alike.
    pub fn ranked_moves(&mut self) -> Option<(Player, Vec<Step>)> {
        let mut steps = Vec::new();
        let mover = self.state.moves(&mut steps)?;
        steps.sort_by_cached_key(|&step| -self.rank_by_replies(mover, step));
        Some((mover, steps))
    }

    /// A rank that needs no outlook.
    fn rank_by_replies(&mut self, mover: Player, step: Step) -> i64 {
        // The search is about to stop, so the rank does not matter.
        if self.is_huge() && self.shared.options.budget.is_spent() {
            return 0;
        }
        let before = self.state.play(mover, step);
        let (lead, replies) = (self.state.lead(mover), i64::from(self.state.mobility(mover.other())));
        self.state.undo(step, before);
        let is_own = i64::from(step.owner == mover.owner());
        REPLY * (LEAD * lead + OWN_PIECE * is_own - replies)
    }
}
