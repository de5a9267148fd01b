//! Orders of reversals as a formula, for graphs with too many positions to list.
//!
//! A variable says that an edge is reversed, and another that one edge is reversed before a
//! neighbour. Each reversal must be paid for by what went before it at its head, and "before" may
//! have no cycle. An order that the SAT solver finds is replayed by the rules.

use super::WeightedGraph;
use crate::problems::order::topological_order;
use crate::sat::{Lit, Solver};
use crate::{Budget, Error, Result};

/// The claim that one edge is reversed before another.
struct Precedence {
    earlier: usize,
    later: usize,
    holds: Lit,
}

pub(super) struct Orders<'g> {
    graph: &'g WeightedGraph,
    solver: Solver,
    /// Per edge, whether it is reversed.
    reversed: Vec<Lit>,
    precedences: Vec<Precedence>,
}

impl<'g> Orders<'g> {
    pub fn new(graph: &'g WeightedGraph, budget: &Budget) -> Result<Orders<'g>> {
        let mut solver = Solver::new(budget);
        let reversed: Vec<Lit> = graph.edges.iter().map(|_| solver.variable()).collect();
        for edge in (0..reversed.len()).filter(|&edge| graph.is_fixed(edge) || graph.edges[edge].is_black) {
            solver.clause([-reversed[edge]]);
        }
        solver.clause([reversed[graph.target]]);
        let mut orders = Orders { graph, solver, reversed, precedences: Vec::new() };
        for vertex in 0..graph.vertices.len() {
            orders.demand_minimum(vertex, budget)?;
        }
        let arcs: Vec<_> =
            orders.precedences.iter().map(|arc| (arc.earlier, arc.later, vec![arc.holds])).collect();
        orders.solver.acyclic(graph.edges.len(), &arcs);
        Ok(orders)
    }

    fn before(&mut self, earlier: usize, later: usize) -> Lit {
        let holds = self.solver.variable();
        self.solver.clause([-holds, self.reversed[earlier]]);
        self.precedences.push(Precedence { earlier, later, holds });
        holds
    }

    /// Demands that the vertex keeps its minimum as each edge that points at it goes.
    fn demand_minimum(&mut self, vertex: usize, budget: &Budget) -> Result<()> {
        let graph = self.graph;
        let movable =
            |edges: &[usize]| edges.iter().copied().filter(|&edge| !graph.is_fixed(edge)).collect::<Vec<_>>();
        let (incoming, outgoing) = (movable(&graph.incoming[vertex]), movable(&graph.outgoing[vertex]));
        let weight = |edge: usize| graph.weight(edge) as u64;

        // Per edge that points in, the weight that is missing from the vertex once that edge has gone.
        let mut missing: Vec<Vec<(Lit, u64)>> =
            incoming.iter().map(|&edge| vec![(self.reversed[edge], weight(edge))]).collect();
        for (place, &edge) in incoming.iter().enumerate() {
            budget.check_time()?;
            for (other_place, &other) in incoming[..place].iter().enumerate() {
                let (other_first, edge_first) = (self.before(other, edge), self.before(edge, other));
                self.solver.clause([-self.reversed[edge], -self.reversed[other], other_first, edge_first]);
                missing[place].push((other_first, weight(other)));
                missing[other_place].push((edge_first, weight(edge)));
            }
            for &back in &outgoing {
                missing[place].push((-self.before(back, edge), weight(back)));
            }
        }
        let most_missing =
            graph.slack[vertex] as u64 + outgoing.iter().map(|&edge| weight(edge)).sum::<u64>();
        for terms in missing {
            budget.check_time()?;
            self.solver.at_most(terms, most_missing);
        }
        Ok(())
    }

    /// Whether White can reverse the target without these edges.
    pub fn reach_target(&mut self, barred: &[usize]) -> Result<bool> {
        let assumptions: Vec<Lit> = barred.iter().map(|&edge| -self.reversed[edge]).collect();
        let answer = self.solver.solve_assuming(&assumptions, "solving the graph".to_owned());
        if !answer.ok_or_else(Error::out_of_time)? {
            return Ok(false);
        }
        let model =
            self.solver.model_of(self.precedences.iter().map(|arc| arc.holds).chain(self.reversed.clone()));
        let arcs =
            self.precedences.iter().filter(|arc| model.holds(arc.holds)).map(|arc| (arc.earlier, arc.later));
        let mut order = topological_order(self.reversed.len(), arcs)
            .map_err(|_| Error::check("the order of reversals has a cycle"))?;
        order.retain(|&edge| model.holds(self.reversed[edge]));
        let before_target = order.iter().take_while(|&&edge| edge != self.graph.target).count();
        order.truncate(before_target + 1);
        self.graph.replay(&order).map(|()| true)
    }
}
