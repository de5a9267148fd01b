//! An upper bound on any knot's length, and what each choice loses against it.
//!
//! Clause learning cannot see that a sum of thousands of unequal wire lengths leaves no room for a
//! detour. Linear programming can. Share each wire's length out between the groups of slots at its
//! ends, in any way at all; a knot's length is then the sum of what each group takes, and no group
//! can take more than its best pattern gives. The shares that make that bound least are the dual of
//! a linear programme. "Length at least L" becomes "total loss at most the bound minus L", and
//! where those two are close, most patterns are ruled out before the search begins.
//!
//! With caps in hand, every site could take all its wires by turning each back on itself. But one knot
//! has at most two [turns](super::passages). So each turn is charged a toll, and two tolls are given back.
//!
//! Any shares and toll give a true bound, so they are rounded to whole units and nothing rests on floating
//! point.

use super::fragments::Fragments;
use super::passages::MOST_TURNS;
use super::patterns::{Group, Pattern};
use super::shares::{Shares, UNIT};
use crate::Budget;

/// A length in units. No board has 2³¹ cells, so a greater length is as good as that one.
pub(super) fn in_units(length: usize) -> i64 {
    UNIT * length.min(1 << 31) as i64
}

pub(super) struct Bound {
    pub groups: Vec<Group>,
    /// Per group and pattern, the length that the group takes.
    pub takings: Vec<Vec<i64>>,
    /// Per slot, its group if it has one.
    pub group_of: Vec<Option<usize>>,
    /// Per class, whether no group takes a share of it.
    pub is_unshared: Vec<bool>,
    /// What each turn is charged.
    pub toll: i64,
}

impl Bound {
    /// The bound with no groups, which counts every slot and class in full.
    pub fn plain(fragments: &Fragments) -> Bound {
        Bound {
            groups: Vec::new(),
            takings: Vec::new(),
            group_of: vec![None; fragments.leaving.len()],
            is_unshared: vec![true; fragments.classes.len()],
            toll: 0,
        }
    }

    /// The bound is true even if the budget runs out, only weaker.
    pub fn new(groups: Vec<Group>, fragments: &Fragments, budget: &Budget) -> Bound {
        let mut bound = Bound::plain(fragments);
        if groups.is_empty() {
            return bound;
        }
        // A site that is not listed might fork, and so make up for any number of turns.
        let counts_turns =
            groups.iter().map(|group| group.slots.len()).sum::<usize>() == bound.group_of.len();
        let shares = Shares::new(&groups, counts_turns, fragments, budget);
        bound.toll = shares.toll;
        for (number, group) in groups.iter().enumerate() {
            for &class in group.counted.iter().chain(&group.classes) {
                bound.is_unshared[class] = false;
            }
            for &slot in &group.slots {
                bound.group_of[slot] = Some(number);
            }
            let taking = |Pattern { classes, own, turns, .. }: &Pattern| {
                let shared: i64 = classes.iter().map(|&class| shares.of(number, class)).sum();
                UNIT * *own as i64 + shared - shares.toll * turns
            };
            bound.takings.push(group.patterns.iter().map(taking).collect());
        }
        Bound { groups, ..bound }
    }

    pub fn covers_every_slot(&self) -> bool {
        self.group_of.iter().all(Option::is_some)
    }

    /// Some slots and all others of their groups, each once, in order.
    pub fn region(&self, slots: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut is_inside = vec![false; self.group_of.len()];
        for slot in slots {
            match self.group_of[slot] {
                Some(group) if !is_inside[slot] => {
                    for &member in &self.groups[group].slots {
                        is_inside[member] = true;
                    }
                }
                _ => is_inside[slot] = true,
            }
        }
        (0..is_inside.len()).filter(|&slot| is_inside[slot]).collect()
    }

    /// The most that a group takes.
    pub fn best(&self, group: usize) -> i64 {
        self.takings[group].iter().copied().max().unwrap_or(0)
    }

    /// The patterns of a group that lose no more than `slack`.
    pub fn candidates(&self, group: usize, slack: i64) -> impl Iterator<Item = usize> {
        let (takings, least) = (&self.takings[group], self.best(group) - slack);
        (0..takings.len()).filter(move |&pattern| takings[pattern] >= least)
    }

    /// How much a knot can lose against the bound and still have this length.
    pub fn slack(&self, length: usize, fragments: &Fragments) -> i64 {
        self.within(0..self.group_of.len(), 0..self.is_unshared.len(), fragments) - in_units(length)
    }

    /// The bound on a knot that keeps to some slots, which must be whole groups, and classes.
    pub fn within(
        &self,
        slots: impl Iterator<Item = usize>,
        classes: impl Iterator<Item = usize>,
        fragments: &Fragments,
    ) -> i64 {
        // A group is counted at its first slot.
        let of_slot = |slot: usize| match self.group_of[slot] {
            Some(group) if self.groups[group].slots[0] == slot => self.best(group),
            Some(_) => 0,
            None => UNIT,
        };
        let unshared = classes.filter(|&class| self.is_unshared[class]);
        let given: u64 = unshared.map(|class| fragments.classes[class].pieces).sum();
        slots.map(of_slot).sum::<i64>() + UNIT * given as i64 + MOST_TURNS * self.toll
    }
}
