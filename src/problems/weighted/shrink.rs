//! Weighted graphs that are smaller than a given one.

use super::{WeightedEdge, WeightedGraph, WeightedVertex, usual_minimum};

/// The graph without one edge, as if that edge were fixed or had been reversed already, or with
/// another edge in place of the target.
pub(super) fn smaller(graph: &WeightedGraph) -> Vec<WeightedGraph> {
    let mut all = Vec::new();
    for edge in (0..graph.edges.len()).filter(|&edge| edge != graph.target) {
        let mut credited = graph.slack.clone();
        credited[graph.edges[edge].from] += graph.weight(edge);
        all.extend(without(graph, graph.target, edge, &graph.slack));
        all.extend(without(graph, edge, graph.target, &graph.slack));
        all.extend(without(graph, edge, graph.target, &credited));
    }
    all
}

/// The graph without the edge `gone`, with minimums that leave each vertex this slack.
fn without(graph: &WeightedGraph, gone: usize, target: usize, slack: &[usize]) -> Option<WeightedGraph> {
    let kept = |edges: &[usize]| edges.iter().copied().filter(|&edge| edge != gone).collect::<Vec<_>>();
    let (mut vertices, mut new_numbers) = (Vec::new(), Vec::new());
    for (number, vertex) in graph.vertices.iter().enumerate() {
        new_numbers.push(vertices.len());
        let incoming = kept(&graph.incoming[number]);
        let degree = incoming.len() + kept(&graph.outgoing[number]).len();
        let inflow: usize = incoming.iter().map(|&edge| graph.weight(edge)).sum();
        let minimum = inflow.saturating_sub(slack[number]);
        if degree > 0 {
            let inflow = Some(minimum).filter(|&minimum| minimum != usual_minimum(degree));
            vertices.push(WeightedVertex { inflow, ..vertex.clone() });
        }
    }
    let edges = graph.edges.iter().enumerate().filter(|&(number, _)| number != gone).map(|(number, edge)| {
        WeightedEdge {
            from: new_numbers[edge.from],
            to: new_numbers[edge.to],
            is_target: number == target,
            ..*edge
        }
    });
    WeightedGraph::new(vertices, edges.collect()).ok()
}
