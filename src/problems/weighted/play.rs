//! The rules of play on a weighted graph. Every answer about one is replayed by these.

use super::{Variable, WeightedGraph};
use crate::{Error, Result};

/// What has become of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum State {
    Untouched,
    Reversed,
    /// Black has claimed its `variable` end, or its `start` is not the one that is used.
    Barred,
}

/// A position.
#[derive(Clone)]
pub(super) struct Play<'g> {
    graph: &'g WeightedGraph,
    pub states: Vec<State>,
    /// Per vertex, how far its inflow is above its minimum now.
    pub spare: Vec<usize>,
}

impl<'g> Play<'g> {
    /// The first position, with every start barred but this one.
    pub fn new(graph: &'g WeightedGraph, start: Option<usize>) -> Play<'g> {
        let is_barred = |head: usize| graph.is_start(head) && Some(head) != start;
        let states =
            graph.edges.iter().map(|edge| if is_barred(edge.to) { State::Barred } else { State::Untouched });
        Play { graph, states: states.collect(), spare: graph.slack.clone() }
    }

    pub fn is_reversed(&self, edge: usize) -> bool {
        self.states[edge] == State::Reversed
    }

    /// Whether an edge's owner may reverse it now.
    pub fn can_reverse(&self, edge: usize) -> bool {
        let is_affordable = self.graph.weight(edge) <= self.spare[self.graph.edges[edge].to];
        self.states[edge] == State::Untouched && !self.graph.is_fixed(edge) && is_affordable
    }

    pub fn white_can_reverse(&self, edge: usize) -> bool {
        !self.graph.edges[edge].is_black && self.can_reverse(edge)
    }

    /// Reverses an edge that can be reversed.
    pub fn reverse(&mut self, edge: usize) {
        let (ends, weight) = (self.graph.edges[edge], self.graph.weight(edge));
        self.states[edge] = State::Reversed;
        self.spare[ends.to] -= weight;
        self.spare[ends.from] += weight;
    }

    pub fn black_can_claim(&self, variable: Variable) -> bool {
        self.can_reverse(variable.black.unwrap_or(variable.white))
    }

    /// Makes a claim that Black can make.
    pub fn claim_for_black(&mut self, variable: Variable) {
        match variable.black {
            Some(edge) => self.reverse(edge),
            None => self.states[variable.white] = State::Barred,
        }
    }

    /// White reverses edges until none is left that can go, keeping the target for last. Where a
    /// vertex has a choice, the edge with the lowest `rank` goes.
    pub fn reverse_all(&mut self, rank: impl Fn(usize) -> usize) {
        let graph = self.graph;
        let mut unchecked: Vec<usize> = (0..graph.vertices.len()).collect();
        while let Some(vertex) = unchecked.pop() {
            let mut edges: Vec<usize> =
                graph.incoming[vertex].iter().copied().filter(|&edge| edge != graph.target).collect();
            edges.sort_by_key(|&edge| rank(edge));
            for edge in edges {
                if self.white_can_reverse(edge) {
                    self.reverse(edge);
                    unchecked.push(graph.edges[edge].from);
                }
            }
        }
        if self.can_reverse(graph.target) {
            self.reverse(graph.target);
        }
    }
}

impl WeightedGraph {
    /// Checks that White may reverse these edges in this order, and that the last is the target.
    pub fn replay(&self, order: &[usize]) -> Result<()> {
        if let Some(edge) = order.iter().find(|&&edge| edge >= self.edges.len()) {
            return Err(Error::check(format!("there is no edge {edge}")));
        }
        let start = order.iter().map(|&edge| self.edges[edge].to).find(|&head| self.is_start(head));
        let mut play = Play::new(self, start);
        for (number, &edge) in (1..).zip(order) {
            if !play.white_can_reverse(edge) {
                return Err(Error::check(format!(
                    "reversal {number}, of `{}`, is not legal",
                    self.ends_name(edge)
                )));
            }
            play.reverse(edge);
        }
        if order.last() != Some(&self.target) {
            return Err(Error::check(format!(
                "the target `{}` is not reversed",
                self.ends_name(self.target)
            )));
        }
        Ok(())
    }
}
