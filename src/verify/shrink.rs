//! Shrinking an instance on which source and board disagree.

use super::{Verdict, verify};
use crate::Result;
use crate::problems::generate::ends_for;
use crate::problems::{ConstraintGraph, Edge, Graph, Instance, Vertex, VertexKind};
use crate::reduce::Options;

/// Takes any smaller instance that still disagrees, until there is none.
pub(super) fn shrink(mut instance: Instance, options: &Options) -> Result<(Instance, Verdict)> {
    let mut verdict = verify(&instance, options)?;
    loop {
        let smaller: Vec<Instance> = match &instance {
            Instance::Graph(graph) => smaller_graphs(graph).map(Instance::Graph).collect(),
            Instance::ConstraintGraph(graph) => {
                smaller_constraint_graphs(graph, options.players.unwrap_or(0))
                    .map(Instance::ConstraintGraph)
                    .collect()
            }
            _ => Vec::new(),
        };
        let disagrees = |instance: Instance| {
            verify(&instance, options)
                .ok()
                .filter(|verdict| verdict.agree() == Some(false))
                .map(|verdict| (instance, verdict))
        };
        match smaller.into_iter().find_map(disagrees) {
            Some(found) => (instance, verdict) = found,
            None => return Ok((instance, verdict)),
        }
    }
}

/// The graph without a vertex, with an edge contracted, or without an edge.
fn smaller_graphs(graph: &Graph) -> impl Iterator<Item = Graph> {
    let edges = graph.edges();
    let without = move |gone: usize, edges: Vec<Edge>| {
        let renumbered = |vertex: usize| vertex - usize::from(vertex > gone);
        let kept = edges
            .into_iter()
            .filter(|edge| edge.from != gone && edge.to != gone)
            .map(|edge| Edge::new(renumbered(edge.from), renumbered(edge.to)));
        let names = graph
            .names()
            .iter()
            .enumerate()
            .filter(|(vertex, _)| *vertex != gone)
            .map(|(_, name)| name.clone());
        Graph::new(graph.is_directed(), names.collect(), kept.collect()).ok()
    };
    let others = move |edge: usize| [&edges[..edge], &edges[edge + 1..]].concat();
    let contracted = (0..edges.len()).map(move |edge| {
        let Edge { from, to, .. } = edges[edge];
        let merged = |vertex: usize| if vertex == to { from } else { vertex };
        without(
            to,
            others(edge).into_iter().map(|edge| Edge::new(merged(edge.from), merged(edge.to))).collect(),
        )
    });
    let vertices = (0..graph.names().len()).map(move |vertex| without(vertex, edges.to_vec()));
    vertices
        .chain(contracted)
        .chain((0..edges.len()).map(move |edge| without(usize::MAX, others(edge))))
        .flatten()
}

/// The graph with an earlier edge as its target's, or with an end in place of all that feeds an edge.
fn smaller_constraint_graphs(graph: &ConstraintGraph, players: u8) -> impl Iterator<Item = ConstraintGraph> {
    let edges = 0..graph.edges().len();
    let cuts = edges.clone().flat_map(move |edge| {
        ends_for(players).iter().map(move |&end| cone(graph, graph.target_edge(), Some((edge, end))))
    });
    edges
        .map(|edge| cone(graph, edge, None))
        .chain(cuts)
        .flatten()
        .filter(|smaller| smaller.vertices().len() < graph.vertices().len())
}

/// All that feeds the edge `last`, short of any cut edge. Outputs that are left over go to sinks.
fn cone(graph: &ConstraintGraph, last: usize, cut: Option<(usize, VertexKind)>) -> Option<ConstraintGraph> {
    let (mut kinds, mut edges, mut numbers) =
        (vec![VertexKind::Target], Vec::new(), std::collections::BTreeMap::new());
    let (mut waiting, mut used) = (vec![(last, 0)], Vec::new());
    let add = |kinds: &mut Vec<VertexKind>, kind| {
        kinds.push(kind);
        kinds.len() - 1
    };
    while let Some((edge, to)) = waiting.pop() {
        let tail = graph.edges()[edge].from;
        let from = match cut.filter(|cut| cut.0 == edge) {
            Some((_, end)) => add(&mut kinds, end),
            None => {
                used.push(edge);
                *numbers.entry(tail).or_insert_with(|| {
                    waiting.extend(graph.inputs(tail).iter().map(|&input| (input, kinds.len())));
                    add(&mut kinds, graph.vertices()[tail].kind)
                })
            }
        };
        edges.push(Edge::new(from, to));
    }
    for (&vertex, &from) in &numbers {
        edges.extend(
            graph
                .outputs(vertex)
                .iter()
                .filter(|edge| !used.contains(edge))
                .map(|_| Edge::new(from, add(&mut kinds, VertexKind::Sink))),
        );
    }
    ConstraintGraph::new(
        kinds
            .into_iter()
            .enumerate()
            .map(|(number, kind)| Vertex::new(format!("{kind}{number}"), kind))
            .collect(),
        edges,
    )
    .ok()
}
