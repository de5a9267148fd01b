//! Clauses that keep a graph free of cycles, when each arc is there only if a literal is true.
//!
//! Eliminating a vertex joins each arc into it to each arc out of it, and a cycle shows up as a
//! loop (Rankooh and Rintanen, 2022). That propagates well, but its size grows with the square of the
//! graph's width. So the vertices that would cost too much are left, and get ranks in binary.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lit, Solver};
use crate::pace::Timed;

/// The most clauses that eliminating one vertex may cost.
const MOST_CLAUSES: usize = 256;

/// An arc's tail and head, and the literals that together put it there.
type Arc = (usize, usize, Vec<Lit>);

/// The arcs between the vertices that are left, each with one literal.
struct Arcs {
    leaving: Vec<BTreeMap<usize, Lit>>,
    entering: Vec<BTreeSet<usize>>,
}

impl Arcs {
    /// Makes an arc be there when all these literals are true. A loop is forbidden instead.
    fn imply(&mut self, solver: &mut Solver, from: usize, to: usize, causes: &[Lit]) {
        let mut clause: Vec<Lit> = causes.iter().map(|cause| -cause).collect();
        if from != to {
            self.entering[to].insert(from);
            clause.push(*self.leaving[from].entry(to).or_insert_with(|| solver.variable()));
        }
        solver.clause(clause);
    }

    /// The clauses that eliminating a vertex takes.
    fn cost(&self, vertex: usize) -> usize {
        self.entering[vertex].len() * self.leaving[vertex].len()
    }

    fn eliminate(&mut self, solver: &mut Solver, vertex: usize) {
        let onward = std::mem::take(&mut self.leaving[vertex]);
        for &to in onward.keys() {
            self.entering[to].remove(&vertex);
        }
        for from in std::mem::take(&mut self.entering[vertex]) {
            let first = self.leaving[from].remove(&vertex).expect("an arc is listed at both ends");
            for (&to, &second) in &onward {
                self.imply(solver, from, to, &[first, second]);
            }
        }
    }

    /// Eliminates vertices, the cheaper ones first, while any costs at most `most`. Gives the rest.
    fn eliminate_cheap(&mut self, solver: &mut Solver, most: usize) -> Timed<Vec<usize>> {
        let mut left: Vec<usize> = (0..self.leaving.len()).collect();
        let mut allowed = 1;
        while allowed <= most && !left.is_empty() {
            let before = left.len();
            for vertex in std::mem::take(&mut left) {
                solver.keep_time(1)?;
                if self.cost(vertex) <= allowed {
                    self.eliminate(solver, vertex);
                } else {
                    left.push(vertex);
                }
            }
            if left.len() == before {
                allowed *= 2;
            }
        }
        Ok(left)
    }
}

impl Solver {
    /// Demands that the arcs that are there make no cycle.
    pub fn acyclic(&mut self, vertices: usize, arcs: &[Arc]) {
        // A solver that runs out of time remembers it, and gives no answer.
        _ = self.acyclic_within(vertices, arcs, MOST_CLAUSES);
    }

    fn acyclic_within(&mut self, vertices: usize, given: &[Arc], most: usize) -> Timed<()> {
        let mut arcs =
            Arcs { leaving: vec![BTreeMap::new(); vertices], entering: vec![BTreeSet::new(); vertices] };
        for (from, to, causes) in given {
            arcs.imply(self, *from, *to, causes);
            self.keep_time(1)?;
        }
        let left = arcs.eliminate_cheap(self, most)?;

        let mut ranks = vec![Vec::new(); vertices];
        for &vertex in &left {
            ranks[vertex] = (0..=left.len().ilog2()).map(|_| self.variable()).collect();
        }
        for (from, onward) in arcs.leaving.iter().enumerate() {
            for (&to, &arc) in onward {
                let less = self.less(&ranks[from], &ranks[to]);
                self.clause([-arc, less]);
                self.keep_time(1)?;
            }
        }
        Ok(())
    }

    /// A literal that holds only if one number, from its lowest bit, is less than another.
    fn less(&mut self, small: &[Lit], large: &[Lit]) -> Lit {
        let mut less_below = self.any(&[]);
        for (&a, &b) in small.iter().zip(large) {
            let less = self.variable();
            self.clause([-less, -a, b]);
            self.clause([-less, -a, less_below]);
            self.clause([-less, b, less_below]);
            less_below = less;
        }
        less_below
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clauses_hold_just_if_there_is_no_cycle() {
        let (mut rng, mut cyclic) = (fastrand::Rng::with_seed(2), 0);
        for most in [0, 1, 2, MOST_CLAUSES].repeat(100) {
            let (mut solver, mut present) = (Solver::new(&crate::Budget::default()), Vec::new());
            let arcs: Vec<_> =
                (0..24).map(|_| (rng.usize(..8), rng.usize(..8), vec![solver.variable()])).collect();
            solver.acyclic_within(8, &arcs, most).unwrap();
            for (from, to, causes) in arcs.into_iter().filter(|_| rng.u8(..5) == 0) {
                solver.clause(causes);
                present.push((from as u32, to as u32));
            }
            let has_cycle =
                petgraph::algo::is_cyclic_directed(&petgraph::graph::DiGraph::<(), ()>::from_edges(present));
            assert_eq!(solver.decide("").unwrap(), !has_cycle);
            cyclic += usize::from(has_cycle);
        }
        assert!((100..300).contains(&cyclic), "{cyclic}");
    }
}
