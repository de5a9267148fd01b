//! Where the signal stops in a graph whose target cannot be reversed.
//!
//! White plays as far as it can, taking at each choice the edge nearest to the target. The edges
//! that the target then waits for are followed back to where the signal ended, or never began.

use std::collections::VecDeque;

use super::WeightedGraph;
use super::play::{Play, State};
use crate::problems::Stop;
use crate::problems::order::digraph;

/// The stops after White has played on from `play`, nearest to the target first.
pub(super) fn find(graph: &WeightedGraph, mut play: Play) -> Vec<Stop> {
    let mut rank = vec![usize::MAX; graph.edges.len()];
    for (place, edge) in awaited(graph, &play).into_iter().enumerate() {
        rank[edge] = place;
    }
    play.reverse_all(|edge| rank[edge]);
    let waiting = awaited(graph, &play);

    // One edge stands for each cycle of edges that wait for each other.
    let arcs = waiting
        .iter()
        .filter(|&&edge| !graph.is_fixed(edge))
        .map(|&edge| (graph.edges[edge].from, graph.edges[edge].to));
    let components = petgraph::algo::kosaraju_scc(&digraph(graph.vertices.len(), arcs));
    let mut component_of = vec![0; graph.vertices.len()];
    for (number, component) in components.iter().enumerate() {
        for vertex in component {
            component_of[vertex.index()] = number;
        }
    }
    let mut is_reported = vec![false; components.len()];

    let (names, mut stops) = (graph.edge_names(), Vec::new());
    for edge in waiting {
        let (tail, head) = (graph.edges[edge].from, graph.edges[edge].to);
        let component = component_of[head];
        let is_on_new_cycle = component_of[tail] == component && tail != head && !is_reported[component];
        let reason = match reason(graph, &play, edge, &names) {
            Some(reason) => reason,
            None if is_on_new_cycle => {
                is_reported[component] = true;
                "it lies on a cycle of edges that wait for each other".to_owned()
            }
            None => continue,
        };
        stops.push(Stop { vertex: graph.vertices[head].name.clone(), edge: names[edge].clone(), reason });
    }
    stops
}

/// The target and the edges that could help it, as far as they are not reversed, nearest first.
fn awaited(graph: &WeightedGraph, play: &Play) -> Vec<usize> {
    let (mut edges, mut queue) = (Vec::new(), VecDeque::from([graph.target]));
    let mut is_seen = vec![false; graph.vertices.len()];
    while let Some(edge) = queue.pop_front() {
        if play.is_reversed(edge) {
            continue;
        }
        edges.push(edge);
        let head = graph.edges[edge].to;
        if !is_seen[head] && !graph.is_fixed(edge) {
            is_seen[head] = true;
            queue.extend(
                graph.outgoing[head].iter().filter(|&&next| next != graph.target && !graph.is_loop(next)),
            );
        }
    }
    edges
}

/// Why an edge cannot go, unless it is only that no signal has come as far as its head.
fn reason(graph: &WeightedGraph, play: &Play, edge: usize, names: &[String]) -> Option<String> {
    let head = graph.edges[edge].to;
    let reversed = |edges: &[usize]| edges.iter().copied().find(|&other| play.is_reversed(other));
    let has_hope = graph.outgoing[head].iter().any(|&other| other != graph.target && !graph.is_loop(other));
    let shortfall = format!("it weighs {}, and its head can spare {}", graph.weight(edge), play.spare[head]);
    if graph.is_fixed(edge) {
        Some("it never reverses".to_owned())
    } else if graph.is_start(head) && play.states[edge] == State::Barred {
        Some("another start is used".to_owned())
    } else if graph.variable_at(head).is_some_and(|variable| graph.is_contested(variable)) {
        Some("Black claims the VARIABLE".to_owned())
    } else if let Some(chosen) = reversed(&graph.incoming[head]) {
        Some(format!("{shortfall} after giving up `{}`", names[chosen]))
    } else if reversed(&graph.outgoing[head]).is_some() || !has_hope {
        Some(shortfall)
    } else {
        None
    }
}
