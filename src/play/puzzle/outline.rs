//! A short cut for tight boards whose sites are all listed: choose only a pattern for each group.
//!
//! The clauses have a variable for each wire and each pattern that the bound allows, and so are about
//! as large as the graph that the board was made from. Lanes and the hand are left out, so no model
//! means no solution, but a model must still be checked.

use petgraph::unionfind::UnionFind;

use super::ShortCut;
use super::bound::Bound;
use super::ground::{Attempt, Ground};
use super::length::{self, Candidate, Uses};
use super::survey::Survey;
use crate::Budget;
use crate::pace::{OutOfTime, Timed};
use crate::rules::Move;
use crate::sat::{Lit, Solver};

pub(super) struct Outline<'a> {
    ground: Ground<'a>,
    solver: Solver,
    /// Per group.
    candidates: Vec<Vec<Candidate>>,
}

impl<'a> Outline<'a> {
    /// `None` unless the short cut applies.
    pub fn new(ground: Ground<'a>, survey: &Survey, budget: &Budget) -> Timed<Option<Outline<'a>>> {
        if !ground.is_tight || !survey.bound.covers_every_slot() {
            return Ok(None);
        }
        let mut solver = Solver::new(budget);
        let always = solver.variable();
        solver.clause([always]);
        let classes = class_literals(ground, &survey.bound, &mut solver, always);
        let uses = Uses { slots: None, classes: &classes };
        let candidates = length::demand(&mut solver, uses, ground.length, &survey.bound, ground.fragments)?;
        survey.demand_connected(ground, &mut solver, &classes, |_| always);
        Ok(Some(Outline { ground, solver, candidates }))
    }

    /// Goes on for some steps of the solver, or with none to the end. `None` if those were too few.
    pub fn take_turn(&mut self, survey: &Survey, steps: Option<u64>) -> Timed<Option<ShortCut<Vec<Move>>>> {
        self.solver.allow(steps);
        match self.solver.solve(format!("patterns for {} groups of cells", self.candidates.len())) {
            Some(true) => Ok(Some(self.fill(survey))),
            Some(false) => Ok(Some(ShortCut::NoKnot)),
            None if self.solver.is_paused() => Ok(None),
            None => Err(OutOfTime),
        }
    }

    /// Gives each group the pieces of its chosen pattern.
    fn fill(&mut self, survey: &Survey) -> ShortCut<Vec<Move>> {
        let model = self.solver.model_of(self.candidates.iter().flatten().map(|candidate| candidate.chosen));
        let mut pieces = vec![None; self.ground.sites.slots.len()];
        for (group, candidates) in survey.bound.groups.iter().zip(&self.candidates) {
            let chosen = candidates.iter().filter(|candidate| model.holds(candidate.chosen));
            let Some(best) = chosen.min_by_key(|candidate| candidate.loss) else { continue };
            for &(slot, piece) in &group.patterns[best.pattern].example {
                pieces[slot] = Some(piece);
            }
        }
        match self.ground.finish(&pieces, &self.ground.knots(&pieces)) {
            Attempt::Solved(placements) => ShortCut::Found(placements),
            Attempt::NoLongKnot | Attempt::CannotBePlayed => ShortCut::CannotTell,
        }
    }
}

/// Whether the knot uses each class. A group with two candidates makes all the classes that they
/// differ in equal or opposite, and those share one variable: the solver then learns of all at once.
fn class_literals(ground: Ground, bound: &Bound, solver: &mut Solver, always: Lit) -> Vec<Lit> {
    let slack = bound.slack(ground.length, ground.fragments);
    let classes = ground.fragments.classes.len();
    let fact = |class: usize, is_used: bool| 2 * class + usize::from(is_used);
    let mut equal = UnionFind::new(2 * classes);
    for (number, group) in bound.groups.iter().enumerate() {
        let candidates: Vec<_> = bound.candidates(number, slack).collect();
        let [one, other] = candidates[..] else { continue };
        let [one, other] = [one, other].map(|pattern| &group.patterns[pattern].classes);
        let differing: Vec<usize> = one.symmetric_difference(other).copied().collect();
        for pair in differing.windows(2) {
            for used in [one, other] {
                equal.union(fact(pair[0], used.contains(&pair[0])), fact(pair[1], used.contains(&pair[1])));
            }
        }
    }
    let mut literals: Vec<Option<Lit>> = vec![None; 2 * classes];
    let literal = |class: usize| {
        if bound.is_unshared[class] {
            return always;
        }
        let [unused, used] = [false, true].map(|is_used| equal.find(fact(class, is_used)));
        // If the two are one, the group's own clauses show that there is no model.
        let literal = *literals[used].get_or_insert_with(|| solver.variable());
        literals[unused].get_or_insert(-literal);
        literal
    };
    (0..classes).map(literal).collect()
}
