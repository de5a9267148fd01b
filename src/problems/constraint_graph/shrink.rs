//! Constraint graphs that are smaller than a given one.

use std::collections::BTreeMap;

use super::{ConstraintGraph, Vertex, VertexKind};
use crate::problems::{Edge, Players};

/// An end that takes the place of all that feeds an edge.
#[derive(Clone, Copy)]
struct Cut {
    edge: usize,
    end: VertexKind,
}

/// The graph with an earlier edge as its target's, or with an end in place of all that feeds an edge.
pub(super) fn smaller(graph: &ConstraintGraph, players: Players) -> impl Iterator<Item = ConstraintGraph> {
    let edges = 0..graph.edges().len();
    let cuts = edges
        .clone()
        .flat_map(move |edge| VertexKind::ends_for(players).iter().map(move |&end| Cut { edge, end }));
    let earlier_targets = edges.filter_map(|edge| cone(graph, edge, None));
    let cut_short = cuts.filter_map(|cut| cone(graph, graph.target_edge(), Some(cut)));
    earlier_targets.chain(cut_short).filter(|smaller| smaller.vertices().len() < graph.vertices().len())
}

/// All that feeds the edge `last`, short of any cut. Outputs that are left over go to sinks.
fn cone(graph: &ConstraintGraph, last: usize, cut: Option<Cut>) -> Option<ConstraintGraph> {
    let mut vertices = Vec::new();
    let mut add = |like: &Vertex| {
        let name = format!("{}{}", like.kind_name(), vertices.len());
        vertices.push(Vertex { name, line: None, ..like.clone() });
        vertices.len() - 1
    };
    let end = |kind: VertexKind| Vertex::new("", kind);
    // By their old numbers, since the order of a vertex's edges says which port each takes.
    let mut edges = BTreeMap::new();
    let mut new_numbers = BTreeMap::new();
    let mut is_kept = vec![false; graph.edges().len()];
    // Edges still to copy, each with the new number of its head.
    let mut waiting = vec![(last, add(&end(VertexKind::Target)))];
    while let Some((edge, head)) = waiting.pop() {
        if let Some(cut) = cut.filter(|cut| cut.edge == edge) {
            edges.insert((edge, head), Edge::new(add(&end(cut.end)), head));
            continue;
        }
        is_kept[edge] = true;
        let tail = graph.edges()[edge].from;
        let new_tail = *new_numbers.entry(tail).or_insert_with(|| {
            let number = add(&graph.vertices()[tail]);
            waiting.extend(graph.inputs(tail).iter().map(|&input| (input, number)));
            number
        });
        edges.insert((edge, head), Edge::new(new_tail, head));
    }
    for (&vertex, &number) in &new_numbers {
        for &edge in graph.outputs(vertex).iter().filter(|&&edge| !is_kept[edge]) {
            let sink = add(&end(VertexKind::Sink));
            edges.insert((edge, sink), Edge::new(number, sink));
        }
    }
    ConstraintGraph::new(vertices, edges.into_values().collect()).ok()
}
