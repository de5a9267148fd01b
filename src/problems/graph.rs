//! Graphs, and their Hamiltonian cycles.

use petgraph::unionfind::UnionFind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::problem::{restore_as, store_as};
use super::{Cycle, Edge, Instance, Outline, Players, Problem, Question, Summary, Witness};
use crate::sat::{Lit, Solver};
use crate::{Budget, Error, Result};

/// A directed or undirected multigraph. The question is whether it has a Hamiltonian cycle.
///
/// A cycle uses no edge twice, so one on a single vertex is a loop, and one on two is two edges.
#[derive(Clone, Debug)]
pub struct Graph {
    directed: bool,
    names: Vec<String>,
    edges: Vec<Edge>,
    /// Where it begins in its file.
    pub(crate) line: Option<usize>,
}

impl Graph {
    /// Checks and builds a graph.
    pub fn new(directed: bool, names: Vec<String>, edges: Vec<Edge>) -> Result<Graph> {
        if names.is_empty() {
            return Err(Error::invalid("the graph has no vertices"));
        }
        let mut seen = std::collections::HashSet::new();
        if let Some(twin) = names.iter().find(|&name| !seen.insert(name)) {
            return Err(Error::invalid(format!("two vertices are named `{twin}`")));
        }
        match edges.iter().position(|edge| edge.from.max(edge.to) >= names.len()) {
            Some(edge) => Err(Error::invalid(format!("edge {edge} has an end that is no vertex"))),
            None => Ok(Graph { directed, names, edges, line: None }),
        }
    }

    /// A graph whose vertices are named by their numbers from `first`.
    pub(crate) fn numbered(directed: bool, count: usize, first: usize, edges: Vec<Edge>) -> Result<Graph> {
        Graph::new(directed, (first..first + count).map(|number| number.to_string()).collect(), edges)
    }

    pub(crate) fn on_line(self, line: usize) -> Graph {
        Graph { line: Some(line), ..self }
    }

    /// Whether edges may be followed only from tail to head.
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The vertices' names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The edges, in file order.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Puts some edges in order as a Hamiltonian cycle, checking each, or says why they are none.
    pub fn cycle_from(&self, edges: &[usize]) -> Result<Cycle> {
        let not_one = |why: String| Error::check(format!("the edges are no Hamiltonian cycle: {why}"));
        let mut leaving = vec![Vec::new(); self.names.len()];
        for &number in edges {
            let edge = self.edges.get(number).ok_or_else(|| not_one(format!("there is no edge {number}")))?;
            leaving[edge.from].push((number, edge.to));
            leaving[edge.to].extend((!self.directed).then_some((number, edge.from)));
        }
        let (mut cycle, mut is_visited, mut at) =
            (Cycle { vertices: Vec::new(), edges: Vec::new() }, vec![false; self.names.len()], 0);
        while !std::mem::replace(&mut is_visited[at], true) {
            let onward = leaving[at].iter().find(|(edge, _)| Some(edge) != cycle.edges.last());
            let &(edge, next) =
                onward.ok_or_else(|| not_one(format!("none leads on from `{}`", self.names[at])))?;
            cycle.vertices.push(std::mem::replace(&mut at, next));
            cycle.edges.push(edge);
        }
        match is_visited.iter().position(|&visited| !visited) {
            Some(missed) => Err(not_one(format!("they miss `{}`", self.names[missed]))),
            None if at != 0 || edges.len() != self.names.len() => {
                Err(not_one(format!("they meet `{}` too often", self.names[at])))
            }
            None => Ok(cycle),
        }
    }

    /// A Hamiltonian cycle, or none if there is none; an error of kind `Limit` if the budget runs out.
    ///
    /// Each vertex takes two edges, and a clause is added against each shorter cycle that appears.
    pub fn hamiltonian_cycle(&self, budget: &Budget) -> Result<Option<Cycle>> {
        let mut solver = Solver::new(budget);
        let taken: Vec<Lit> = self.edges.iter().map(|_| solver.variable()).collect();
        let mut ends = vec![[Vec::new(), Vec::new()]; self.names.len()];
        for (edge, &literal) in self.edges.iter().zip(&taken) {
            ends[edge.from][0].push(literal);
            ends[edge.to][usize::from(self.directed)].push(literal);
        }
        let (lists, each) = if self.directed { (2, 1) } else { (1, 2) };
        for literals in ends.iter().flat_map(|ends| &ends[..lists]) {
            solver.at_least(literals, each);
            solver.at_most(literals.iter().map(|&literal| (literal, 1)), each);
        }
        while solver.decide("solving the graph")? {
            let model = solver.model();
            let chosen: Vec<usize> = (0..taken.len()).filter(|&edge| model.holds(taken[edge])).collect();
            let mut parts = UnionFind::new(self.names.len());
            chosen.iter().for_each(|&edge| _ = parts.union(self.edges[edge].from, self.edges[edge].to));
            let part = parts.into_labeling();
            if part.iter().all(|&label| label == part[0]) {
                return self.cycle_from(&chosen).map(Some);
            }
            let mut exits: std::collections::BTreeMap<usize, Vec<Lit>> =
                part.iter().map(|&label| (label, Vec::new())).collect();
            for (edge, &literal) in
                self.edges.iter().zip(&taken).filter(|(edge, _)| part[edge.from] != part[edge.to])
            {
                [edge.from, edge.to][..3 - lists]
                    .iter()
                    .for_each(|&end| exits.entry(part[end]).or_default().push(literal));
            }
            exits.into_values().for_each(|literals| solver.clause(literals));
        }
        Ok(None)
    }

    /// The graph without a vertex, with an edge contracted, or without an edge.
    pub(super) fn minors(&self) -> Vec<Graph> {
        let without_edge = |edge: usize| [&self.edges[..edge], &self.edges[edge + 1..]].concat();
        let contracted = |edge: usize| {
            let Edge { from: kept, to: gone, .. } = self.edges[edge];
            let merged = |vertex: usize| if vertex == gone { kept } else { vertex };
            let others = without_edge(edge).into_iter();
            self.without_vertex(gone, others.map(|other| Edge::new(merged(other.from), merged(other.to))))
        };
        let vertices =
            (0..self.names.len()).map(|gone| self.without_vertex(gone, self.edges.iter().copied()));
        let edges = (0..self.edges.len())
            .map(|edge| Graph::new(self.directed, self.names.clone(), without_edge(edge)));
        vertices.chain((0..self.edges.len()).map(contracted)).chain(edges).flatten().collect()
    }

    fn without_vertex(&self, gone: usize, edges: impl Iterator<Item = Edge>) -> Result<Graph> {
        let renumbered = |vertex: usize| if vertex > gone { vertex - 1 } else { vertex };
        let kept = edges.filter(|edge| edge.from != gone && edge.to != gone);
        let edges = kept.map(|edge| Edge::new(renumbered(edge.from), renumbered(edge.to)));
        let names = [&self.names[..gone], &self.names[gone + 1..]].concat();
        Graph::new(self.directed, names, edges.collect())
    }
}

/// A graph as a board file keeps it. Its vertices are numbered, so that any names survive.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredGraph {
    directed: bool,
    vertices: Vec<String>,
    edges: Vec<Edge>,
}

impl StoredGraph {
    pub fn of(graph: &Graph) -> StoredGraph {
        StoredGraph { directed: graph.directed, vertices: graph.names.clone(), edges: graph.edges.clone() }
    }

    pub fn graph(self) -> Result<Graph> {
        Graph::new(self.directed, self.vertices, self.edges)
    }
}

impl Problem for Graph {
    fn summary(&self) -> Summary {
        let noun = if self.directed { "a directed" } else { "an undirected" };
        let mut summary = Summary::new("hamiltonian-cycle", format!("{noun} Hamiltonian cycle instance"));
        summary.directed = Some(self.directed);
        summary.with_graph_size(self.names.len(), self.edges.len())
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        Ok(self.hamiltonian_cycle(&question.budget)?.is_some())
    }

    fn check(&self, witness: &Witness, _: &Budget) -> Result<()> {
        match witness {
            Witness::Cycle(cycle) => self.cycle_from(&cycle.edges).map(drop),
            other => Err(other.of_another_problem()),
        }
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::new(self.names.clone(), self.edges.clone(), self.directed))
    }

    fn smaller(&self, _: Players) -> Vec<Instance> {
        self.minors().into_iter().map(Into::into).collect()
    }

    fn store(&self) -> Option<Value> {
        store_as("graph", StoredGraph::of(self))
    }

    fn restore(stored: &Value) -> Option<Result<Graph>> {
        restore_as("graph", stored, StoredGraph::graph)
    }
}
