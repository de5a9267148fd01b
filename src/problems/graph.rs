//! Graphs, and their Hamiltonian cycles.

use petgraph::unionfind::UnionFind;

use super::Edge;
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

/// A Hamiltonian cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// Every vertex once, from vertex 0.
    pub vertices: Vec<usize>,
    /// The edge that leaves each of those.
    pub edges: Vec<usize>,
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
}
