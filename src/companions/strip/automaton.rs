//! The automaton of a strip, whatever covers it.
//!
//! A state is the frontier between what is covered and what is not. A transition covers the pivot,
//! the first free cell of the leftmost unfinished column, and discards the columns that are then
//! full. So each covering of n columns is exactly one walk from the straight frontier back to it.

use std::collections::HashMap;

use crate::{Budget, Result};

/// A frontier, in bits. The straight one is 0, and a step that finishes no column makes it larger.
pub type Frontier = u128;

/// One way to cover the pivot, which leads to a frontier or to a state's number.
#[derive(Clone, Copy, Debug)]
pub struct Transition<To = usize> {
    pub piece: usize,
    /// How many columns it finishes.
    pub columns: usize,
    pub to: To,
}

/// The rules for covering a strip.
pub trait Strip {
    fn steps(&self, frontier: Frontier) -> Vec<Transition<Frontier>>;

    /// A frontier as rows of text, top first: `#` is covered and `.` is free. Among Celtic! pieces,
    /// `v` is covered and open to the south, and `o` is free and faced by an open side from the west.
    fn frontier_rows(&self, frontier: Frontier) -> Vec<String>;

    fn piece_name(&self, piece: usize) -> String;
}

/// The states that some covering passes through, by rising frontier. State 0 starts and ends.
#[derive(Clone, Debug)]
pub struct Automaton {
    pub frontiers: Vec<Frontier>,
    pub transitions: Vec<Vec<Transition>>,
}

impl Automaton {
    pub fn of(strip: &dyn Strip, budget: &Budget) -> Result<Automaton> {
        let (mut frontiers, mut numbers) = (vec![0], HashMap::from([(0, 0)]));
        let (mut transitions, mut total) = (Vec::<Vec<Transition>>::new(), 0);
        while let Some(&frontier) = frontiers.get(transitions.len()) {
            budget.check_time()?;
            budget.report(|| format!("{} states, {total} transitions", frontiers.len()));
            let steps = strip.steps(frontier);
            // Every state but the first is the end of a transition, so this bounds them too.
            total += steps.len();
            budget.limits.check_count(total, "transitions")?;
            let number = |Transition { piece, columns, to }| {
                let to = *numbers.entry(to).or_insert_with(|| {
                    frontiers.push(to);
                    frontiers.len() - 1
                });
                Transition { piece, columns, to }
            };
            transitions.push(steps.into_iter().map(number).collect());
        }
        Ok(Automaton { frontiers, transitions }.trimmed())
    }

    /// Drops the states that can never be completed, and sorts the rest.
    fn trimmed(self) -> Automaton {
        let mut sources = vec![Vec::new(); self.frontiers.len()];
        for (from, transitions) in self.transitions.iter().enumerate() {
            transitions.iter().for_each(|transition| sources[transition.to].push(from));
        }
        let (mut live, mut waiting) = (Vec::new(), vec![0]);
        let mut numbers = vec![None; sources.len()];
        while let Some(state) = waiting.pop() {
            if numbers[state].replace(0).is_none() {
                live.push(state);
                waiting.append(&mut sources[state]);
            }
        }
        live.sort_unstable_by_key(|&state| self.frontiers[state]);
        for (number, &state) in live.iter().enumerate() {
            numbers[state] = Some(number);
        }
        let renumber = |old: &Transition| numbers[old.to].map(|to| Transition { to, ..*old });
        let kept = |&state: &usize| self.transitions[state].iter().filter_map(renumber).collect();
        Automaton {
            frontiers: live.iter().map(|&state| self.frontiers[state]).collect(),
            transitions: live.iter().map(kept).collect(),
        }
    }

    /// A bound on the degrees of the generating function's numerator and denominator.
    ///
    /// By Cramer's rule both are minors of I - A(t), where a transition that finishes k columns adds
    /// t^k to A. A minor takes at most one entry from each column of the matrix.
    pub fn degree_bound(&self) -> usize {
        let mut degrees = vec![0; self.frontiers.len()];
        for transition in self.transitions.iter().flatten() {
            degrees[transition.to] = transition.columns.max(degrees[transition.to]);
        }
        degrees.iter().sum()
    }
}
