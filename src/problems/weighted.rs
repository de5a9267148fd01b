//! Hearn and Demaine's own form of a constraint graph: red and blue edges in their initial
//! orientation, which is against the signal. The kinds of the inner vertices follow from the edges.

use super::{ConstraintGraph, Edge, Vertex, VertexKind};
use crate::{Error, Result};

/// An edge as it points before it is reversed.
pub(crate) struct WeightedEdge {
    pub from: String,
    pub to: String,
    pub blue: bool,
    pub line: Option<usize>,
}

/// Builds the graph from its listed ends and its edges.
pub(crate) fn from_weighted(mut vertices: Vec<Vertex>, weighted: &[WeightedEdge]) -> Result<ConstraintGraph> {
    if let Some(inner) =
        vertices.iter().find(|vertex| vertex.kind.degrees().iter().all(|range| *range.start() > 0))
    {
        let message = format!(
            "`{}` is listed as `{}`, but only ends are listed; the edges give the other kinds",
            inner.name, inner.kind
        );
        return Err(Error::invalid(message).at(inner.line));
    }
    let listed = vertices.len();
    let mut numbers: std::collections::HashMap<String, usize> =
        vertices.iter().enumerate().map(|(number, vertex)| (vertex.name.clone(), number)).collect();
    let mut edges = Vec::new();
    for edge in weighted {
        let [to, from] = [&edge.from, &edge.to].map(|name| {
            *numbers.entry(name.clone()).or_insert_with(|| {
                vertices.push(Vertex { name: name.clone(), kind: VertexKind::Wire, line: edge.line });
                vertices.len() - 1
            })
        });
        edges.push(Edge { from, to, line: edge.line });
    }
    // Per vertex: red and blue edges that point in, then red and blue that point out.
    let mut counts = vec![[0; 4]; vertices.len()];
    for (edge, weighted) in edges.iter().zip(weighted) {
        counts[edge.from][usize::from(weighted.blue)] += 1;
        counts[edge.to][2 + usize::from(weighted.blue)] += 1;
    }
    for (vertex, counts) in vertices.iter_mut().zip(counts).skip(listed) {
        vertex.kind = match counts {
            [0, 1, 2, 0] => VertexKind::And,
            [0, 1, 0, 2] => VertexKind::Or,
            [2, 0, 0, 1] => VertexKind::Fanout,
            [2, 0, 1, 0] => VertexKind::Choice,
            [a, b, c, d] if a + b == 1 && c + d == 1 => VertexKind::Wire,
            [a, b, c, d] => {
                let message = format!(
                    "vertex `{}` has {a} red and {b} blue edges pointing in, and {c} red and {d} blue pointing out, \
                     which is no AND, OR, FANOUT, CHOICE or wire; an end must be listed under `vertices`",
                    vertex.name
                );
                return Err(Error::invalid(message).at(vertex.line));
            }
        };
    }
    ConstraintGraph::new(vertices, edges)
}
