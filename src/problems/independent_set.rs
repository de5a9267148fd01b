//! Whether a graph has so many vertices with no edge among them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::graph::StoredGraph;
use super::problem::{restore_as, store_as};
use super::{Graph, Instance, Outline, Players, Problem, Question, Summary, Witness};
use crate::sat::{Lit, Solver};
use crate::{Budget, Error, Result};

const NAME: &str = "independent-set";

/// A graph and a size. The edges' directions do not matter.
#[derive(Clone, Debug)]
pub struct IndependentSet {
    graph: Graph,
    size: usize,
}

impl IndependentSet {
    /// The question whether `graph` has `size` independent vertices.
    pub fn new(graph: Graph, size: usize) -> IndependentSet {
        IndependentSet { graph, size }
    }

    /// The graph.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// How many vertices are wanted.
    pub fn size(&self) -> usize {
        self.size
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    size: usize,
    #[serde(flatten)]
    graph: StoredGraph,
}

impl Problem for IndependentSet {
    fn summary(&self) -> Summary {
        Summary::new(NAME, format!("a search for an independent set of size {} in a graph", self.size))
            .with_graph_size(self.graph.names().len(), self.graph.edges().len())
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        let mut solver = Solver::new(&question.budget);
        let picked: Vec<Lit> = self.graph.names().iter().map(|_| solver.variable()).collect();
        for edge in self.graph.edges() {
            solver.clause([-picked[edge.from], -picked[edge.to]]);
        }
        solver.at_least(&picked, self.size as u64);
        solver.decide("solving the graph")
    }

    fn check(&self, witness: &Witness, _: &Budget) -> Result<()> {
        let Witness::Subset(vertices) = witness else { return Err(witness.of_another_problem()) };
        let names = self.graph.names();
        let picked: BTreeSet<usize> =
            vertices.iter().copied().filter(|&vertex| vertex < names.len()).collect();
        let inner_edge =
            self.graph.edges().iter().find(|edge| picked.contains(&edge.from) && picked.contains(&edge.to));
        if let Some(edge) = inner_edge {
            return Err(Error::check(format!(
                "`{}` and `{}` are neighbours",
                names[edge.from], names[edge.to]
            )));
        }
        if picked.len() < self.size {
            return Err(Error::check(format!("{} vertices are picked, not {}", picked.len(), self.size)));
        }
        Ok(())
    }

    fn outline(&self) -> Option<Outline> {
        self.graph.outline()
    }

    fn smaller(&self, _: Players) -> Vec<Instance> {
        let with_sizes = |graph: Graph| {
            [self.size, self.size.saturating_sub(1)]
                .map(|size| IndependentSet::new(graph.clone(), size).into())
        };
        self.graph.minors().into_iter().flat_map(with_sizes).collect()
    }

    fn store(&self) -> Option<Value> {
        store_as(NAME, Stored { size: self.size, graph: StoredGraph::of(&self.graph) })
    }

    fn restore(stored: &Value) -> Option<Result<IndependentSet>> {
        restore_as(NAME, stored, |Stored { size, graph }| Ok(IndependentSet::new(graph.graph()?, size)))
    }
}
