//! Clauses that demand a knot's length, as "the losses against the bound fit in the slack".

use super::bound::{Bound, in_units};
use super::encoding::Encoding;
use super::patterns::Pattern;
use super::shares::UNIT;
use crate::pace::Timed;
use crate::sat::Lit;

/// A pattern that a long knot might use.
struct Candidate<'a> {
    pattern: &'a Pattern,
    /// How much less it takes than its group's best.
    loss: u64,
    chosen: Lit,
}

impl Encoding<'_> {
    /// Demands that the chosen strands together visit at least `length` pieces.
    pub(super) fn demand_length(&mut self, length: usize, bound: &Bound) -> Timed<()> {
        self.name_classes()?;
        let (slots, classes) = (0..self.slot_used.len(), 0..self.class_used.len());
        let slack = bound.within(slots.clone(), classes.clone(), self.fragments) - in_units(length);
        if slack < 0 {
            self.solver.clause([]);
            return Ok(());
        }
        // What is in no group is lost whole if the knot misses it.
        let mut losses: Vec<(Lit, u64)> = Vec::new();
        for slot in slots.filter(|&slot| bound.group_of[slot].is_none()) {
            losses.push((-self.slot_used[slot], UNIT as u64));
        }
        for class in classes.filter(|&class| bound.is_unshared[class]) {
            losses.push((-self.class_used[class], UNIT as u64 * self.fragments.classes[class].pieces));
        }
        for group in 0..bound.groups.len() {
            let candidates = self.demand_pattern(bound, group, slack);
            losses.extend(candidates.iter().map(|candidate| (candidate.chosen, candidate.loss)));
            self.solver.keep_time(1)?;
        }
        self.solver.at_most(losses, slack as u64);
        Ok(())
    }

    /// Demands that a group is used in one of the patterns whose loss fits in the slack.
    fn demand_pattern<'b>(&mut self, bound: &'b Bound, number: usize, slack: i64) -> Vec<Candidate<'b>> {
        let (group, best) = (&bound.groups[number], bound.best(number));
        for &slot in &group.slots {
            self.is_needed[slot] = best > slack;
        }
        let mut candidates = Vec::new();
        for (pattern, taking) in group.patterns.iter().zip(&bound.takings[number]) {
            let loss = best - taking;
            if loss <= slack {
                candidates.push(Candidate { pattern, loss: loss as u64, chosen: self.solver.variable() });
            }
        }
        self.solver.clause(candidates.iter().map(|candidate| candidate.chosen));
        for &slot in &group.told_slots {
            self.tie(self.slot_used[slot], &candidates, |pattern| pattern.slots.contains(&slot));
        }
        for &class in &group.classes {
            self.tie(self.class_used[class], &candidates, |pattern| pattern.classes.contains(&class));
        }
        candidates
    }

    /// Makes `used` true exactly when the chosen pattern `uses` the thing that it stands for.
    fn tie(&mut self, used: Lit, candidates: &[Candidate], uses: impl Fn(&Pattern) -> bool) {
        for (literal, value) in [(used, true), (-used, false)] {
            let agreeing = candidates.iter().filter(|candidate| uses(candidate.pattern) == value);
            let agreeing: Vec<Lit> = agreeing.map(|candidate| candidate.chosen).collect();
            for &chosen in &agreeing {
                self.solver.clause([-chosen, literal]);
            }
            self.solver.clause(agreeing.into_iter().chain([-literal]));
        }
    }
}
