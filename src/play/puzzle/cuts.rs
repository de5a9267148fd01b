//! Clauses that rule out a solution's fault, and every other solution with the same fault.

use std::collections::BTreeSet;

use super::bound::{Bound, in_units};
use super::encoding::Encoding;
use crate::rules::{Board, Move};
use crate::sat::{Lit, Model};

impl Encoding<'_> {
    /// A knot that is too short stays so on any of its own fragments, so the true knot, if it uses
    /// one of them, must somewhere turn off them.
    pub(super) fn cut_knot(&mut self, knot: &[usize]) {
        let own: BTreeSet<usize> = knot.iter().copied().collect();
        let mut turns = Vec::new();
        for &fragment in knot {
            let (slot, entry) = (self.fragments.all[fragment].to, self.fragments.all[fragment].entry);
            let turns_off =
                |piece| self.fragments.after(fragment, piece).is_some_and(|next| !own.contains(&next));
            let choices =
                self.choices(slot).into_iter().filter(|&(piece, _)| piece.is_open(entry) && turns_off(piece));
            let pieces: Vec<Lit> = choices.map(|(_, literal)| literal).collect();
            if !pieces.is_empty() {
                let turn = self.solver.variable();
                self.solver.clause([-turn, self.on[fragment]]);
                self.solver.clause(pieces.into_iter().chain([-turn]));
                turns.push(turn);
            }
        }
        self.demand_one_if_any(turns, knot.iter().map(|&fragment| self.on[fragment]).collect());
    }

    /// The same for a short knot with a twin. Another piece in any of its groups might lengthen the
    /// twin alone, so only this very filling of them is ruled out.
    pub(super) fn cut_twins(&mut self, fragment: usize, region: &[usize], model: &Model) {
        let changed =
            |slot: usize| match self.choices(slot).into_iter().find(|&(_, placed)| model.holds(placed)) {
                Some((_, placed)) => -placed,
                None => self.filled[slot],
            };
        let changes: Vec<Lit> = region.iter().copied().map(changed).collect();
        self.solver.clause(changes.into_iter().chain([-self.on[fragment]]));
    }

    /// The stronger cut: if the groups that a short knot visits cannot hold a long one, a knot that
    /// enters them must leave. Gives whether this cuts the solution off; another chosen knot may leave.
    pub(super) fn cut_region(
        &mut self,
        region: &[usize],
        length: usize,
        bound: &Bound,
        model: &Model,
    ) -> bool {
        let fragments = self.fragments;
        let mut is_inside = vec![false; self.filled.len()];
        for &slot in region {
            is_inside[slot] = true;
        }
        let crosses = |fragment: &usize| {
            is_inside[fragments.all[*fragment].from] != is_inside[fragments.all[*fragment].to]
        };
        let (exits, inner): (Vec<usize>, Vec<usize>) =
            region.iter().flat_map(|&slot| fragments.leaving[slot]).flatten().partition(crosses);
        let classes = inner.iter().flat_map(|&fragment| fragments.all[fragment].classes.iter().copied());
        let classes: BTreeSet<usize> = classes.filter(|&class| bound.is_unshared[class]).collect();
        let longest_inside = bound.within(region.iter().copied(), classes.into_iter(), fragments);
        if longest_inside >= in_units(length) {
            return false;
        }
        // Naming a wire, and not one lane of it, lets one learnt clause serve both lanes.
        let wire = |fragment: usize| {
            let crossing = fragments.all[fragment]
                .classes
                .iter()
                .filter(|&&class| fragments.classes[class].fragments.iter().all(crosses));
            crossing
                .max_by_key(|&&class| fragments.classes[class].pieces)
                .map_or(self.on[fragment], |&class| self.class_used[class])
        };
        let exits: Vec<Lit> = exits.into_iter().map(wire).collect();
        let is_cut = !exits.iter().any(|&exit| model.holds(exit));
        if region.iter().any(|&slot| self.is_needed[slot]) {
            self.solver.clause(exits);
        } else {
            self.demand_one_if_any(exits, region.iter().map(|&slot| self.slot_used[slot]).collect());
        }
        is_cut
    }

    /// Each island of new pieces that hangs on no given one must be joined to something outside it.
    pub(super) fn cut_floating(&mut self, board: &Board, floating: &[Move]) {
        let mut waiting: BTreeSet<usize> =
            floating.iter().filter_map(|placement| self.sites.slot(board.index(placement.cell))).collect();
        while let Some(first) = waiting.pop_first() {
            let (mut island, mut edge) = (BTreeSet::new(), vec![first]);
            while let Some(slot) = edge.pop() {
                island.insert(slot);
                for (_, other) in self.sites.neighbours(slot) {
                    edge.extend(waiting.take(&other));
                }
            }
            self.cut_island(&island);
        }
    }

    fn cut_island(&mut self, slots: &BTreeSet<usize>) {
        let border = slots
            .iter()
            .flat_map(|&slot| self.sites.neighbours(slot))
            .filter(|(_, other)| !slots.contains(other));
        let links = border.map(|(side, other)| self.open[other][side.opposite() as usize]).collect();
        self.demand_one_if_any(links, slots.iter().map(|&slot| self.filled[slot]).collect());
    }

    /// Demands one of the `needed` literals if any of the `triggers` is true.
    fn demand_one_if_any(&mut self, needed: Vec<Lit>, triggers: Vec<Lit>) {
        let triggered = self.solver.variable();
        self.solver.clause(needed.into_iter().chain([-triggered]));
        for trigger in triggers {
            self.solver.clause([-trigger, triggered]);
        }
    }
}
