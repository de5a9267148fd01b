//! Bounded constraint logic as Hearn and Demaine write it: a graph is only its weighted edges.
//!
//! A vertex's inflow is the weight of the edges that point at it, and may never fall below its
//! minimum. A move reverses an edge, no edge reverses twice, and the question is whether the target
//! edge can be reversed. `docs/constraint-logic.md` has the rules in full.

mod by_hand;
mod check;
mod formula;
mod play;
mod problem;
mod search;
mod shrink;
mod stops;

use std::collections::HashMap;

use super::{Players, VertexKind, Weight};
use crate::{Error, Result};

/// A vertex of a [`WeightedGraph`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeightedVertex {
    /// Its name.
    pub name: String,
    /// For a vertex with one edge, what kind of end it is. Without one it is a free end.
    pub end: Option<VertexKind>,
    /// Its minimum inflow. By default that is 2, but 1 at degree 2 and 0 at degree 1.
    pub inflow: Option<usize>,
    /// Where a figure puts it, with y upward.
    pub position: Option<[f64; 2]>,
    pub(crate) line: Option<usize>,
}

impl WeightedVertex {
    /// An ordinary vertex.
    pub fn new(name: impl Into<String>) -> WeightedVertex {
        WeightedVertex { name: name.into(), end: None, inflow: None, position: None, line: None }
    }
}

/// An edge of a [`WeightedGraph`], as it points at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WeightedEdge {
    /// The tail.
    pub from: usize,
    /// The head.
    pub to: usize,
    /// Its weight.
    pub weight: Weight,
    /// Whether it is Black's to reverse, and not White's.
    pub is_black: bool,
    /// Whether it is the target.
    pub is_target: bool,
    pub(crate) line: Option<usize>,
}

impl WeightedEdge {
    /// An edge of White's that is not the target.
    pub fn new(from: usize, to: usize, weight: Weight) -> WeightedEdge {
        WeightedEdge { from, to, weight, is_black: false, is_target: false, line: None }
    }
}

/// A vertex that either player may claim.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variable {
    pub vertex: usize,
    pub white: usize,
    /// An end of kind `variable` has none; Black claims it by barring the white edge.
    pub black: Option<usize>,
}

/// A constraint graph with a legal start and one target. It may have any degrees, cycles, loops and
/// parallel edges.
#[derive(Clone, Debug)]
pub struct WeightedGraph {
    vertices: Vec<WeightedVertex>,
    edges: Vec<WeightedEdge>,
    /// Per vertex, its edges at the start. A loop is in both lists.
    incoming: Vec<Vec<usize>>,
    outgoing: Vec<Vec<usize>>,
    /// Per vertex, how far its inflow is above its minimum at the start.
    slack: Vec<usize>,
    target: usize,
    variables: Vec<Variable>,
}

impl WeightedGraph {
    /// The vertices, in file order.
    pub fn vertices(&self) -> &[WeightedVertex] {
        &self.vertices
    }

    /// The edges, in file order.
    pub fn edges(&self) -> &[WeightedEdge] {
        &self.edges
    }

    /// The number of the target edge.
    pub fn target(&self) -> usize {
        self.target
    }

    /// The least inflow that a vertex may have.
    pub fn minimum(&self, vertex: usize) -> usize {
        self.vertices[vertex].inflow.unwrap_or(usual_minimum(self.degree(vertex)))
    }

    pub(crate) fn has_usual_minimum(&self, vertex: usize) -> bool {
        self.minimum(vertex) == usual_minimum(self.degree(vertex))
    }

    /// The edges as `from -> to`. Parallel ones also say their weight and marks, as the file does.
    pub fn edge_names(&self) -> Vec<String> {
        let mut parallel: HashMap<[usize; 2], usize> = HashMap::new();
        for edge in &self.edges {
            *parallel.entry([edge.from, edge.to]).or_default() += 1;
        }
        let name = |(number, edge): (usize, &WeightedEdge)| match parallel[&[edge.from, edge.to]] {
            1 => self.ends_name(number),
            _ => format!("{} {}", self.ends_name(number), self.marks(number)),
        };
        self.edges.iter().enumerate().map(name).collect()
    }

    fn ends_name(&self, edge: usize) -> String {
        let WeightedEdge { from, to, .. } = self.edges[edge];
        format!("{} -> {}", self.vertices[from].name, self.vertices[to].name)
    }

    /// What a file says after an edge's ends, such as `blue target`.
    pub(crate) fn marks(&self, edge: usize) -> String {
        let edge = &self.edges[edge];
        let owner = if edge.is_black { " black" } else { "" };
        let target = if edge.is_target { " target" } else { "" };
        format!("{}{owner}{target}", edge.weight)
    }

    /// The edges that point at a vertex at the start.
    pub(crate) fn incoming(&self, vertex: usize) -> &[usize] {
        &self.incoming[vertex]
    }

    /// The edges that point away from it.
    pub(crate) fn outgoing(&self, vertex: usize) -> &[usize] {
        &self.outgoing[vertex]
    }

    pub(crate) fn degree(&self, vertex: usize) -> usize {
        self.incoming[vertex].len() + self.outgoing[vertex].len()
    }

    /// How far a vertex's inflow is above its minimum at the start.
    pub(crate) fn slack(&self, vertex: usize) -> usize {
        self.slack[vertex]
    }

    pub(crate) fn weight(&self, edge: usize) -> usize {
        self.edges[edge].weight.value()
    }

    pub(crate) fn is_loop(&self, edge: usize) -> bool {
        self.edges[edge].from == self.edges[edge].to
    }

    /// Whether an edge never reverses: a loop, or the edge of an `off` end.
    pub(crate) fn is_fixed(&self, edge: usize) -> bool {
        let WeightedEdge { from, to, .. } = self.edges[edge];
        from == to || [from, to].iter().any(|&end| self.vertices[end].end == Some(VertexKind::Off))
    }

    pub(crate) fn is_start(&self, vertex: usize) -> bool {
        self.vertices[vertex].end == Some(VertexKind::Start)
    }

    /// The textbook gadget that a vertex is, if it is one.
    pub(crate) fn kind_at(&self, vertex: usize) -> Option<VertexKind> {
        let weights = |edges: &[usize]| edges.iter().map(|&edge| self.edges[edge].weight).collect::<Vec<_>>();
        let has_loop = self.incoming[vertex].iter().any(|&edge| self.is_loop(edge));
        if has_loop || !self.has_usual_minimum(vertex) {
            return None;
        }
        VertexKind::of_weights(&weights(&self.incoming[vertex]), &weights(&self.outgoing[vertex]))
    }

    /// The VARIABLE at a vertex, if it is one.
    pub(crate) fn variable_at(&self, vertex: usize) -> Option<Variable> {
        let place = self.variables.binary_search_by_key(&vertex, |variable| variable.vertex);
        place.ok().map(|place| self.variables[place])
    }

    /// Whether each player can claim a VARIABLE, and so keep the other out. Only an `inflow` or an
    /// `off` end can make that false.
    pub(crate) fn is_contested(&self, variable: Variable) -> bool {
        let slack = self.slack[variable.vertex];
        let white = self.weight(variable.white);
        let black = variable.black.map_or(white, |edge| self.weight(edge));
        !self.is_fixed(variable.white) && white.max(black) <= slack && white + black > slack
    }

    /// Whether, at some inflow that the vertex can reach, those of `edges` that could each be
    /// reversed cannot all be. They must point at it.
    pub(crate) fn has_choice_among(&self, vertex: usize, edges: &[usize]) -> bool {
        let count = |edges: &[usize], weight: Weight| {
            edges.iter().filter(|&&edge| self.edges[edge].weight == weight && !self.is_loop(edge)).count()
        };
        let movable: Vec<usize> = edges.iter().copied().filter(|&edge| !self.is_fixed(edge)).collect();
        let [red_in, blue_in] = [Weight::Red, Weight::Blue].map(|weight| count(&movable, weight));
        let [red_out, blue_out] =
            [Weight::Red, Weight::Blue].map(|weight| count(&self.outgoing[vertex], weight));
        let step = if red_out > 0 { 1 } else { 2 };
        let mut spare_inflows =
            (0..=red_out + 2 * blue_out).step_by(step).map(|back| self.slack[vertex] + back);
        spare_inflows.any(|spare| match spare {
            0 => false,
            1 => red_in > 1,
            _ => red_in + 2 * blue_in > spare,
        })
    }

    /// The fewest players that a vertex needs.
    fn players_at(&self, vertex: usize) -> Players {
        if self.variable_at(vertex).is_some() {
            Players::Two
        } else if self.has_choice_among(vertex, &self.incoming[vertex]) {
            Players::One
        } else {
            Players::Zero
        }
    }

    /// Refuses a number of players with which some vertex has no meaning.
    pub(crate) fn check_players(&self, players: Players) -> Result<()> {
        for (number, vertex) in self.vertices.iter().enumerate() {
            let what = match self.players_at(number) {
                Players::Two if players < Players::Two => "is a VARIABLE",
                Players::One if players < Players::One => "has a choice",
                _ if self.is_start(number) && players > Players::Zero => "is a start",
                _ => continue,
            };
            let why = format!("vertex `{}` {what}, which has no meaning with {players}", vertex.name);
            return Err(Error::invalid(why).at(vertex.line));
        }
        Ok(())
    }
}

/// Degree 1 is a free end, and degree 2 a wire or a change of colour.
fn usual_minimum(degree: usize) -> usize {
    degree.saturating_sub(1).min(2)
}
