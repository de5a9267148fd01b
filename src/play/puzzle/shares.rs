//! The linear programme that shares each wire's length between the groups at its ends.
//!
//! It has a variable for each share, and one for the most that each group takes; it minimises the
//! sum of the latter. Any shares give a true bound, so if it fails or the time runs out, each class
//! simply goes to its first sharer.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use microlp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem, Solution, Variable};

use super::fragments::Fragments;
use super::passages::MOST_TURNS;
use super::patterns::{Group, Pattern};
use crate::Budget;

/// Units to a piece. Optimal shares are mostly halves, and seldom worse than thirds or quarters.
pub(super) const UNIT: i64 = 12;
/// Shares are cut off here, so that sums of them cannot overflow.
const LARGEST_SHARE: f64 = 1e11;
/// A programme of this many groups is solved in a moment.
const FEW_GROUPS: usize = 200;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Per class, the groups that share it, and each one's share in units.
pub(super) struct Shares {
    sharers: Vec<Vec<usize>>,
    units: Vec<Vec<i64>>,
    /// The charge for a turn, in units.
    pub toll: i64,
}

impl Shares {
    pub fn new(groups: &[Group], counts_turns: bool, fragments: &Fragments, budget: &Budget) -> Shares {
        let mut sharers = vec![Vec::new(); fragments.classes.len()];
        for (number, group) in groups.iter().enumerate() {
            for &class in &group.classes {
                sharers[class].push(number);
            }
        }
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        // The first sharer has whatever the others leave, and so needs no variable.
        let mut free = |_| problem.add_var(0.0, (f64::NEG_INFINITY, f64::INFINITY));
        let parts: Vec<Vec<Variable>> =
            sharers.iter().map(|own| (1..own.len()).map(&mut free).collect()).collect();
        let can_turn = groups.iter().flat_map(|group| &group.patterns).any(|pattern| pattern.turns > 0);
        let toll =
            (counts_turns && can_turn).then(|| problem.add_var(MOST_TURNS as f64, (0.0, f64::INFINITY)));
        let is_needed = parts.iter().any(|parts| !parts.is_empty());
        let mut solution = None;
        if is_needed {
            for (number, group) in groups.iter().enumerate().take_while(|_| !budget.is_spent()) {
                add_group(&mut problem, number, group, &sharers, &parts, toll, fragments);
            }
            solution = solve(problem, groups.len(), budget);
        }

        let rounded = |&part: &Variable| {
            let pieces = solution.as_ref().map_or(0.0, |solution| solution.var_value(part));
            (pieces.clamp(-LARGEST_SHARE, LARGEST_SHARE) * UNIT as f64).round() as i64
        };
        let mut units = Vec::new();
        for (parts, class) in parts.iter().zip(&fragments.classes) {
            let mut own: Vec<i64> = parts.iter().map(rounded).collect();
            if !sharers[units.len()].is_empty() {
                own.insert(0, UNIT * class.pieces as i64 - own.iter().sum::<i64>());
            }
            units.push(own);
        }
        Shares { sharers, units, toll: toll.as_ref().map_or(0, rounded).max(0) }
    }

    /// A group's share of a class, in units.
    pub fn of(&self, group: usize, class: usize) -> i64 {
        let place = self.sharers[class].iter().position(|&sharer| sharer == group);
        place.map_or(0, |place| self.units[class][place])
    }
}

/// Adds a variable for the most that a group takes, which is at least what each pattern gives it.
fn add_group(
    problem: &mut Problem,
    number: usize,
    group: &Group,
    sharers: &[Vec<usize>],
    parts: &[Vec<Variable>],
    toll: Option<Variable>,
    fragments: &Fragments,
) {
    // Among equal bounds, one that leaves every group something shows which groups a knot needs.
    let least = f64::from(group.patterns.len() > 1);
    let best = problem.add_var(1.0, (least, f64::INFINITY));
    // Patterns that differ only in their slots need one row.
    let mut rows = BTreeMap::new();
    for Pattern { classes, own, turns, .. } in group.patterns.iter().filter(|pattern| pattern.own > 0) {
        let most = rows.entry((classes, *turns)).or_insert(0);
        *most = *own.max(most);
    }
    for ((classes, turns), own) in rows {
        let mut row = LinearExpr::from([(best, 1.0)]);
        if let Some(toll) = toll.filter(|_| turns != 0) {
            row.add(toll, turns as f64);
        }
        let mut fixed = own as f64;
        for &class in classes {
            match sharers[class].iter().position(|&sharer| sharer == number) {
                Some(place @ 1..) => row.add(parts[class][place - 1], -1.0),
                _ => {
                    fixed += fragments.classes[class].pieces as f64;
                    for &part in &parts[class] {
                        row.add(part, 1.0);
                    }
                }
            }
        }
        problem.add_constraint(row, ComparisonOp::Ge, fixed);
    }
}

/// The simplex method looks at the clock only every thousand pivots, and cannot be cancelled. So a
/// large programme runs on a thread of its own, which is left to end by itself if the budget runs out.
fn solve(mut problem: Problem, groups: usize, budget: &Budget) -> Option<Solution> {
    if budget.is_spent() {
        return None;
    }
    if let Some(left) = budget.remaining() {
        problem.set_time_limit(left);
    }
    let optimum = move || problem.solve().ok()?.into_solution().ok();
    if groups <= FEW_GROUPS {
        return optimum();
    }
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || _ = sender.send(optimum())).ok()?;
    while !budget.is_spent() {
        budget.report(|| format!("bounding the length over {groups} groups of cells"));
        match receiver.recv_timeout(TIME_BETWEEN_LOOKS) {
            Ok(solution) => return solution,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    None
}
