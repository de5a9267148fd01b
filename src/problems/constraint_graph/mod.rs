//! Bounded constraint-logic graphs, with each edge directed the way that the signal flows.

mod activation;
mod by_hand;
pub(super) mod meaning;
mod problem;
mod shrink;
mod textbook;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::order::{describe_cycle, topological_order};
use super::{Edge, Players, VertexKind};
use crate::{Error, Result};
use meaning::{Meaning, bits};

/// A named vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vertex {
    /// Its name.
    pub name: String,
    /// What it does.
    pub kind: VertexKind,
    pub(crate) line: Option<usize>,
    /// What it does, if it is of the user's own kind.
    pub(crate) meaning: Option<Arc<Meaning>>,
}

impl Vertex {
    /// A vertex from its name and kind.
    pub fn new(name: impl Into<String>, kind: VertexKind) -> Vertex {
        Vertex { name: name.into(), kind, line: None, meaning: None }
    }

    pub(crate) fn of_own_kind(name: impl Into<String>, meaning: Arc<Meaning>) -> Vertex {
        Vertex { meaning: Some(meaning), ..Vertex::new(name, VertexKind::Gadget) }
    }

    /// Its kind as a file has it, which may be the name of the user's gadget.
    pub fn kind_name(&self) -> String {
        self.meaning.as_ref().map_or_else(|| self.kind.to_string(), |meaning| meaning.kind.clone())
    }

    fn players(&self) -> RangeInclusive<Players> {
        self.meaning.as_ref().map_or_else(|| self.kind.players(), |meaning| meaning.players())
    }

    fn degrees(&self) -> [RangeInclusive<usize>; 2] {
        match &self.meaning {
            Some(meaning) => [meaning.inputs.len(), meaning.outputs.len()].map(|count| count..=count),
            None => self.kind.degrees(),
        }
    }
}

/// An acyclic constraint graph with one target, in which every vertex has the degree of its kind.
#[derive(Clone, Debug)]
pub struct ConstraintGraph {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    inputs: Vec<Vec<usize>>,
    outputs: Vec<Vec<usize>>,
    order: Vec<usize>,
    target: usize,
    /// Where a file puts the vertices, with y upward; empty if it does not say.
    pub(crate) positions: Vec<Option<[f64; 2]>>,
}

impl ConstraintGraph {
    /// Checks and builds a graph.
    pub fn new(vertices: Vec<Vertex>, edges: Vec<Edge>) -> Result<Self> {
        let mut names = HashSet::new();
        if let Some(twin) = vertices.iter().find(|vertex| !names.insert(&vertex.name)) {
            return Err(Error::invalid(format!("two vertices are named `{}`", twin.name)).at(twin.line));
        }
        let is_undefined = |vertex: &&Vertex| (vertex.kind == VertexKind::Gadget) != vertex.meaning.is_some();
        if let Some(Vertex { name, .. }) = vertices.iter().find(is_undefined) {
            return Err(Error::invalid(format!(
                "vertex `{name}` can have a gadget for its kind only from a file"
            )));
        }
        let (mut inputs, mut outputs) = (vec![Vec::new(); vertices.len()], vec![Vec::new(); vertices.len()]);
        for (index, edge) in edges.iter().enumerate() {
            if edge.from.max(edge.to) >= vertices.len() {
                return Err(Error::invalid(format!("edge {index} has an end that is no vertex")));
            }
            outputs[edge.from].push(index);
            inputs[edge.to].push(index);
        }
        let order = topological_order(vertices.len(), edges.iter().map(|edge| (edge.from, edge.to)))
            .map_err(|cycle| {
                let closing =
                    edges.iter().find(|edge| Some(&edge.from) == cycle.last() && edge.to == cycle[0]);
                let cycle = describe_cycle(&cycle, |vertex| &vertices[vertex].name);
                Error::invalid(format!("the graph has a cycle: {cycle}"))
                    .at(closing.and_then(|edge| edge.line))
            })?;
        for (index, vertex) in vertices.iter().enumerate() {
            check_degree(vertex, [inputs[index].len(), outputs[index].len()])?;
        }
        let of_kind = |kind| vertices.iter().enumerate().filter(move |(_, vertex)| vertex.kind == kind);
        let mut targets = of_kind(VertexKind::Target);
        let (target, first) = targets.next().ok_or_else(|| {
            Error::invalid("the graph has no `target` vertex")
                .at(vertices.first().and_then(|vertex| vertex.line))
        })?;
        if let Some((_, second)) = targets.next() {
            let message =
                format!("`{}` and `{}` are both targets; a graph has exactly one", first.name, second.name);
            return Err(Error::invalid(message).at(second.line));
        }
        if let Some(((_, start), (_, source))) =
            of_kind(VertexKind::Start).zip(of_kind(VertexKind::Source)).next()
        {
            let message = format!(
                "start `{}` and source `{}` do not mix: one start feeds every source",
                start.name, source.name
            );
            return Err(Error::invalid(message).at(source.line));
        }
        Ok(ConstraintGraph { vertices, edges, inputs, outputs, order, target, positions: Vec::new() })
    }

    /// A graph whose vertices are named by their kinds and numbers.
    pub(crate) fn numbered(kinds: &[VertexKind], edges: Vec<Edge>) -> Result<Self> {
        let vertices =
            kinds.iter().enumerate().map(|(number, &kind)| Vertex::new(format!("{kind}{number}"), kind));
        ConstraintGraph::new(vertices.collect(), edges)
    }

    /// The vertices, in file order.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// The edges, in file order.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The numbers of the vertices of one kind.
    pub fn of_kind(&self, kind: VertexKind) -> impl Iterator<Item = usize> + '_ {
        (0..self.vertices.len()).filter(move |&vertex| self.vertices[vertex].kind == kind)
    }

    /// The number of the edge into the target.
    pub fn target_edge(&self) -> usize {
        self.inputs[self.target][0]
    }

    /// Which edges are active, given the `start` and `variable` vertices that are, and for each
    /// `choice`, or gadget that offers one, the output edges that it takes.
    pub fn evaluate(
        &self,
        is_active: impl Fn(usize) -> bool,
        is_chosen: impl Fn(usize) -> bool,
    ) -> Vec<bool> {
        let mut active = vec![false; self.edges.len()];
        for &vertex in &self.order {
            let kind = self.vertices[vertex].kind;
            let mut inputs = self.inputs[vertex].iter().map(|&edge| active[edge]);
            if let Some(meaning) = &self.vertices[vertex].meaning {
                let (fed, mut given) = (bits(inputs), 0);
                for (output, &edge) in self.outputs[vertex].iter().enumerate() {
                    let is_wanted = meaning.ways.len() == 1 || is_chosen(edge);
                    active[edge] = is_wanted && meaning.allows(fed, given | 1 << output);
                    given |= u32::from(active[edge]) << output;
                }
                continue;
            }
            let fires = match kind {
                VertexKind::Start | VertexKind::Variable => is_active(vertex),
                VertexKind::Source => true,
                VertexKind::And => inputs.all(|input| input),
                _ => inputs.any(|input| input),
            };
            for &edge in &self.outputs[vertex] {
                active[edge] = fires && (kind != VertexKind::Choice || is_chosen(edge));
            }
        }
        active
    }

    /// Refuses a number of players with which some vertex has no meaning.
    pub(crate) fn check_players(&self, players: Players) -> Result<()> {
        match self.vertices.iter().find(|vertex| !vertex.players().contains(&players)) {
            Some(vertex @ Vertex { name, line, .. }) => {
                let kind = vertex.kind_name();
                let why = format!("vertex `{name}` is of kind `{kind}`, which has no meaning with {players}");
                Err(Error::invalid(why).at(*line))
            }
            None => Ok(()),
        }
    }

    /// An edge as `from -> to`.
    pub fn edge_name(&self, edge: usize) -> String {
        let Edge { from, to, .. } = self.edges[edge];
        format!("{} -> {}", self.vertices[from].name, self.vertices[to].name)
    }

    pub(crate) fn inputs(&self, vertex: usize) -> &[usize] {
        &self.inputs[vertex]
    }

    pub(crate) fn outputs(&self, vertex: usize) -> &[usize] {
        &self.outputs[vertex]
    }

    /// The vertices, each after all that feed it, and the target last.
    pub(crate) fn order_with_target_last(&self) -> impl Iterator<Item = usize> + '_ {
        self.order.iter().copied().filter(|&vertex| vertex != self.target).chain([self.target])
    }
}

fn check_degree(vertex: &Vertex, found: [usize; 2]) -> Result<()> {
    for ((wanted, found), way) in vertex.degrees().into_iter().zip(found).zip(["in", "out"]) {
        if !wanted.contains(&found) {
            let (name, kind) = (&vertex.name, vertex.kind_name());
            let wanted =
                format!("{}{}", wanted.start(), if wanted.end() > wanted.start() { " or more" } else { "" });
            let edges = if found == 1 { "edge" } else { "edges" };
            let message =
                format!("vertex `{name}` has {found} {edges} {way}, but kind `{kind}` takes {wanted}");
            return Err(Error::invalid(message).at(vertex.line));
        }
    }
    Ok(())
}
