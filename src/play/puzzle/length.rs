//! Clauses that demand a knot's length, as "the losses against the bound fit in the slack".

use super::bound::Bound;
use super::fragments::Fragments;
use super::passages::MOST_TURNS;
use super::patterns::Pattern;
use super::shares::UNIT;
use crate::pace::Timed;
use crate::sat::{Lit, Solver};

/// Per slot and per class, whether it is on the knot.
#[derive(Clone, Copy)]
pub(super) struct Uses<'a> {
    /// `None` if the clauses know only of classes. Every slot is then in a group.
    pub slots: Option<&'a [Lit]>,
    pub classes: &'a [Lit],
}

/// A pattern that a long knot might use.
pub(super) struct Candidate {
    /// Its number in its group.
    pub pattern: usize,
    /// How much less it takes than its group's best.
    pub loss: u64,
    pub chosen: Lit,
}

/// Demands what the bound says of a knot of at least `length` pieces. Gives each group's candidates.
pub(super) fn demand(
    solver: &mut Solver,
    uses: Uses,
    length: usize,
    bound: &Bound,
    fragments: &Fragments,
) -> Timed<Vec<Vec<Candidate>>> {
    let slack = bound.slack(length, fragments);
    if slack < 0 {
        solver.clause([]);
        return Ok(Vec::new());
    }
    // What is in no group is lost whole if the knot misses it.
    let mut losses: Vec<(Lit, u64)> = Vec::new();
    for (slot, &used) in uses.slots.into_iter().flatten().enumerate() {
        if bound.group_of[slot].is_none() {
            losses.push((-used, UNIT as u64));
        }
    }
    for (class, &used) in uses.classes.iter().enumerate() {
        if bound.is_unshared[class] {
            losses.push((-used, UNIT as u64 * fragments.classes[class].pieces));
        }
    }
    let mut candidates = Vec::new();
    for group in 0..bound.groups.len() {
        candidates.push(demand_pattern(solver, uses, bound, group, slack));
        solver.keep_time(1)?;
    }
    losses.extend(candidates.iter().flatten().map(|candidate| (candidate.chosen, candidate.loss)));
    solver.at_most(losses, slack as u64);
    if bound.covers_every_slot() {
        demand_few_turns(solver, bound, &candidates);
    }
    Ok(candidates)
}

/// Demands that a group is used in one of the patterns whose loss fits in the slack.
fn demand_pattern(
    solver: &mut Solver,
    uses: Uses,
    bound: &Bound,
    number: usize,
    slack: i64,
) -> Vec<Candidate> {
    let (group, best) = (&bound.groups[number], bound.best(number));
    let candidate = |pattern: usize| {
        let loss = (best - bound.takings[number][pattern]) as u64;
        Candidate { pattern, loss, chosen: solver.variable() }
    };
    let candidates: Vec<Candidate> = bound.candidates(number, slack).map(candidate).collect();
    solver.clause(candidates.iter().map(|candidate| candidate.chosen));
    // Makes `used` true exactly when the chosen pattern `has` the thing that it stands for.
    let mut tie = |used: Lit, has: &dyn Fn(&Pattern) -> bool| {
        for (literal, value) in [(used, true), (-used, false)] {
            let agreeing =
                candidates.iter().filter(|candidate| has(&group.patterns[candidate.pattern]) == value);
            let agreeing: Vec<Lit> = agreeing.map(|candidate| candidate.chosen).collect();
            for &chosen in &agreeing {
                solver.clause([-chosen, literal]);
            }
            solver.clause(agreeing.into_iter().chain([-literal]));
        }
    };
    if let Some(slot_used) = uses.slots {
        for &slot in &group.told_slots {
            tie(slot_used[slot], &|pattern| pattern.slots.contains(&slot));
        }
    }
    for &class in &group.classes {
        tie(uses.classes[class], &|pattern| pattern.classes.contains(&class));
    }
    candidates
}

/// Demands that the knot turns back at most twice, if it can nowhere fork.
fn demand_few_turns(solver: &mut Solver, bound: &Bound, candidates: &[Vec<Candidate>]) {
    let mut turns = Vec::new();
    for (group, candidates) in bound.groups.iter().zip(candidates) {
        for candidate in candidates {
            let Ok(count) = u64::try_from(group.patterns[candidate.pattern].turns) else { return };
            turns.push((candidate.chosen, count));
        }
    }
    solver.at_most(turns, MOST_TURNS as u64);
}
