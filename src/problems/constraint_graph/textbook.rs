//! A weighted graph of textbook vertices as a graph with a kind at each vertex.

use super::{ConstraintGraph, Vertex, VertexKind};
use crate::problems::{Edge, WeightedEdge, WeightedVertex};

impl ConstraintGraph {
    /// The graph of kinds that a weighted one spells out, if it is acyclic, lists every end, and has
    /// nothing between them but plain ANDs, ORs, FANOUTs, CHOICEs and wires.
    pub(crate) fn of_textbook(
        vertices: &[WeightedVertex],
        edges: &[WeightedEdge],
    ) -> Option<ConstraintGraph> {
        let is_plain = edges.iter().all(|edge| !edge.is_black && !edge.is_target)
            && vertices
                .iter()
                .all(|vertex| vertex.inflow.is_none() && vertex.end.is_none_or(VertexKind::is_end));
        if !is_plain {
            return None;
        }
        let mut incoming = vec![Vec::new(); vertices.len()];
        let mut outgoing = incoming.clone();
        for edge in edges {
            incoming[edge.to].push(edge.weight);
            outgoing[edge.from].push(edge.weight);
        }
        let vertex = |(number, vertex): (usize, &WeightedVertex)| {
            let kind = vertex.end.or_else(|| VertexKind::of_weights(&incoming[number], &outgoing[number]))?;
            Some(Vertex { line: vertex.line, ..Vertex::new(&vertex.name, kind) })
        };
        let vertices = vertices.iter().enumerate().map(vertex).collect::<Option<_>>()?;
        // A weighted edge points against the signal.
        let edges = edges.iter().map(|edge| Edge { from: edge.to, to: edge.from, line: edge.line });
        ConstraintGraph::new(vertices, edges.collect()).ok()
    }
}
