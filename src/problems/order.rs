//! Putting the vertices of a directed graph in order, or showing the cycle that prevents it.

use std::collections::BTreeSet;

use petgraph::graph::{DiGraph, NodeIndex};

/// How many vertices of a cycle a message names.
const MOST_NAMED: usize = 12;

/// A graph on the vertices `0..count`.
pub(crate) fn digraph(count: usize, arcs: impl Iterator<Item = (usize, usize)>) -> DiGraph<(), (), usize> {
    let mut graph = DiGraph::default();
    for _ in 0..count {
        graph.add_node(());
    }
    graph.extend_with_edges(arcs);
    graph
}

/// Orders `0..count` so that every arc points forward. Failing that, gives a cycle's vertices in order.
pub(crate) fn topological_order(
    count: usize,
    arcs: impl Iterator<Item = (usize, usize)>,
) -> Result<Vec<usize>, Vec<usize>> {
    let graph = digraph(count, arcs);
    let components = petgraph::algo::kosaraju_scc(&graph);
    let has_cycle =
        |nodes: &&Vec<NodeIndex<usize>>| nodes.len() > 1 || graph.contains_edge(nodes[0], nodes[0]);
    match components.iter().find(has_cycle) {
        Some(component) => Err(cycle_in(&graph, component)),
        None => Ok(components.iter().rev().map(|nodes| nodes[0].index()).collect()),
    }
}

/// Inside a strong component any walk comes back to a vertex that it has passed.
fn cycle_in(graph: &DiGraph<(), (), usize>, component: &[NodeIndex<usize>]) -> Vec<usize> {
    let inside: BTreeSet<_> = component.iter().copied().collect();
    let mut walk = Vec::new();
    let mut place_in_walk = vec![None; graph.node_count()];
    let mut at = inside.first().copied();
    while let Some(node) = at {
        if let Some(first) = place_in_walk[node.index()] {
            return walk.split_off(first);
        }
        place_in_walk[node.index()] = Some(walk.len());
        walk.push(node.index());
        at = graph.neighbors(node).find(|next| inside.contains(next));
    }
    walk
}

/// A cycle as `a -> b -> a`, cut short if it is long.
pub(super) fn describe_cycle<'a>(cycle: &[usize], name: impl Fn(usize) -> &'a str) -> String {
    let mut names: Vec<&str> = cycle.iter().take(MOST_NAMED).map(|&vertex| name(vertex)).collect();
    if cycle.len() > MOST_NAMED {
        names.push("…");
    }
    names.push(name(cycle[0]));
    names.join(" -> ")
}
