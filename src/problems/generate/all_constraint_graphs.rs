//! Every small constraint graph.

use super::Take;
use crate::problems::VertexKind::{self, And, Choice, Fanout, Or, Sink, Target};
use crate::problems::{ConstraintGraph, Edge, Players};
use crate::{Budget, Result};

/// A graph that is being built.
#[derive(Clone, Default)]
struct Partial {
    kinds: Vec<VertexKind>,
    edges: Vec<Edge>,
    /// A vertex for each output that leads nowhere yet.
    loose: Vec<usize>,
}

/// Every constraint graph of up to `most` ANDs, ORs, FANOUTs and CHOICEs of degree 3, of which the
/// last feeds the target. Some appear more than once.
pub(crate) fn all_constraint_graphs(
    most: usize,
    players: Players,
    budget: &Budget,
    take: Take<ConstraintGraph>,
) -> Result<()> {
    // Counting is quick, so a list that is too long is refused before any of it is checked.
    let mut count = 0;
    for gates in 1..=most {
        Partial::default().grow(gates, players, &mut |_| {
            count += 1;
            budget.check_time()?;
            budget.limits.check_count(count, "instances")
        })?;
    }
    for gates in 1..=most {
        Partial::default().grow(gates, players, &mut |partial| take(partial.finish()?))?;
    }
    Ok(())
}

impl Partial {
    /// Adds this many gates in every way.
    fn grow(self, gates: usize, players: Players, take: Take<Partial>) -> Result<()> {
        if gates == 0 {
            return take(self);
        }
        for kind in [And, Or, Fanout, Choice].into_iter().filter(|kind| kind.players().contains(&players)) {
            let [inputs, outputs] = kind.degrees().map(|range| *range.start());
            let vertex = self.kinds.len();
            let mut fed = vec![self.clone()];
            fed[0].kinds.push(kind);
            for _ in 0..inputs {
                fed = fed.iter().flat_map(|partial| partial.with_input(vertex, players)).collect();
            }
            for mut partial in fed {
                partial.loose.extend(std::iter::repeat_n(vertex, outputs));
                partial.grow(gates - 1, players, take)?;
            }
        }
        Ok(())
    }

    /// Each way to feed a vertex one edge: from a new end, or from a loose output.
    fn with_input(&self, vertex: usize, players: Players) -> Vec<Partial> {
        let mut ways = Vec::new();
        for &end in VertexKind::ends_for(players) {
            let mut way = self.clone();
            way.edges.push(Edge::new(way.kinds.len(), vertex));
            way.kinds.push(end);
            ways.push(way);
        }
        let is_first_of_its_vertex =
            |&place: &usize| place == 0 || self.loose[place] != self.loose[place - 1];
        for place in (0..self.loose.len()).filter(is_first_of_its_vertex) {
            let mut way = self.clone();
            way.edges.push(Edge::new(way.loose.remove(place), vertex));
            ways.push(way);
        }
        ways
    }

    /// Leads the last loose output to the target, and the others to sinks.
    fn finish(mut self) -> Result<ConstraintGraph> {
        for (place, &from) in self.loose.iter().enumerate() {
            self.edges.push(Edge::new(from, self.kinds.len()));
            self.kinds.push(if place + 1 == self.loose.len() { Target } else { Sink });
        }
        ConstraintGraph::numbered(&self.kinds, self.edges)
    }
}
