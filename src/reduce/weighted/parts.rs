//! Which edges can matter to the target, and in what order their signals are worked out.
//!
//! An edge waits for the edges that point away from its head, so the signal runs against the arrows.

use petgraph::algo::{greedy_feedback_arc_set, kosaraju_scc};
use petgraph::visit::EdgeRef;

use crate::problems::WeightedGraph;
use crate::problems::order::{digraph, topological_order};

/// Vertices that all wait for each other, or one vertex on no cycle.
pub(super) struct Part {
    /// Each comes after those that it waits for, but for the cut edges.
    pub vertices: Vec<usize>,
    /// How many edges were cut to leave no cycle.
    pub cuts: usize,
}

pub(super) struct Plan {
    /// Per edge, whether the target waits for it, however remotely. The target itself is needed.
    pub is_needed: Vec<bool>,
    /// Each comes after those that it waits for.
    pub parts: Vec<Part>,
    pub part_of: Vec<usize>,
}

impl Plan {
    pub fn of(graph: &WeightedGraph) -> Plan {
        let is_needed = needed_edges(graph);
        let is_awaited = |&edge: &usize| is_needed[edge] && edge != graph.target();
        let awaited = || (0..is_needed.len()).filter(is_awaited).map(|edge| graph.edges()[edge]);
        let waits_for = digraph(graph.vertices().len(), awaited().map(|edge| (edge.from, edge.to)));
        let components = kosaraju_scc(&waits_for);

        let (mut part_of, mut place_in_part) =
            (vec![0; graph.vertices().len()], vec![0; graph.vertices().len()]);
        for (part, members) in components.iter().enumerate() {
            for (place, vertex) in members.iter().enumerate() {
                (part_of[vertex.index()], place_in_part[vertex.index()]) = (part, place);
            }
        }
        let mut signal_arcs = vec![Vec::new(); components.len()];
        for edge in awaited().filter(|edge| part_of[edge.from] == part_of[edge.to]) {
            signal_arcs[part_of[edge.to]].push((place_in_part[edge.to], place_in_part[edge.from]));
        }
        let parts = components.iter().zip(&signal_arcs).map(|(members, arcs)| {
            let Part { vertices: places, cuts } = cut_cycles(members.len(), arcs);
            Part { vertices: places.into_iter().map(|place| members[place].index()).collect(), cuts }
        });
        Plan { parts: parts.collect(), part_of, is_needed }
    }
}

/// A vertex needs its out-edges back only if its slack does not pay for all that is asked of it.
fn needed_edges(graph: &WeightedGraph) -> Vec<bool> {
    let mut is_needed = vec![false; graph.edges().len()];
    let mut asked = vec![0; graph.vertices().len()];
    let mut waiting = vec![graph.target()];
    while let Some(edge) = waiting.pop() {
        is_needed[edge] = true;
        if graph.is_fixed(edge) {
            continue;
        }
        let head = graph.edges()[edge].to;
        let was_paid = asked[head] <= graph.slack(head);
        asked[head] += graph.weight(edge);
        if was_paid && asked[head] > graph.slack(head) {
            waiting.extend(
                graph.outgoing(head).iter().filter(|&&next| next != graph.target() && !graph.is_loop(next)),
            );
        }
    }
    is_needed
}

/// Orders `0..count` by the heuristic of Eades, Lin and Smyth (1993), so that few arcs point backward.
fn cut_cycles(count: usize, arcs: &[(usize, usize)]) -> Part {
    if arcs.is_empty() {
        return Part { vertices: (0..count).collect(), cuts: 0 };
    }
    let graph = digraph(count, arcs.iter().copied());
    let mut is_cut = vec![false; arcs.len()];
    for arc in greedy_feedback_arc_set(&graph) {
        is_cut[arc.id().index()] = true;
    }
    let kept = arcs.iter().zip(&is_cut).filter(|(_, is_cut)| !**is_cut).map(|(&arc, _)| arc);
    let vertices = topological_order(count, kept).expect("a feedback arc set leaves no cycle");
    Part { vertices, cuts: is_cut.iter().filter(|&&is_cut| is_cut).count() }
}
