//! Random weighted constraint graphs, and every small one.

use fastrand::Rng;

use super::Take;
use crate::problems::Weight::{self, Blue, Red};
use crate::problems::{Players, Problem, Question, VertexKind, WeightedEdge, WeightedGraph, WeightedVertex};
use crate::{Budget, Result};

/// Graphs of up to this many edges are solved in a moment.
const MOST_EDGES_TO_SOLVE: usize = 16;
/// Among the smallest graphs one answer may be rare, so it is not waited for without end.
const MOST_TRIES: usize = 50;

/// A graph of at most `edges` edges, or 4 if that is more, that calls for this many players. It may
/// have cycles, loops, parallel edges and any degrees.
///
/// Up to 16 edges the seed picks the answer first, so that both are common. Most larger ones are yeses.
pub fn weighted_graph(players: Players, edges: usize, seed: u64) -> WeightedGraph {
    let mut rng = Rng::with_seed(seed);
    let (wanted, mut tries) = (rng.bool(), 0);
    loop {
        let graph = Draft::random(players, edges.max(4), &mut rng).finish(players, &mut rng);
        if graph.players() != Some(players) {
            continue;
        }
        tries += 1;
        let takes_any = edges > MOST_EDGES_TO_SOLVE || tries > MOST_TRIES;
        if takes_any || graph.solve(&Question::new(players)) == Ok(wanted) {
            return graph;
        }
    }
}

/// A graph whose start may not be legal yet. Edge 0, the target, points from vertex 0 to vertex 1.
#[derive(Clone)]
struct Draft {
    vertices: Vec<WeightedVertex>,
    edges: Vec<WeightedEdge>,
}

impl Draft {
    fn new(weight: Weight) -> Draft {
        let target = WeightedEdge { is_target: true, ..WeightedEdge::new(0, 1, weight) };
        Draft { vertices: vec![WeightedVertex::new("goal"), WeightedVertex::new("v1")], edges: vec![target] }
    }

    fn add_vertex(&mut self, prefix: &str) -> usize {
        self.vertices.push(WeightedVertex::new(format!("{prefix}{}", self.vertices.len())));
        self.vertices.len() - 1
    }

    fn make_variable(&mut self, vertex: usize) {
        let from = self.add_vertex("black");
        self.edges.push(WeightedEdge { is_black: true, ..WeightedEdge::new(from, vertex, Blue) });
    }

    /// Grows a graph back from its target, so that most of it matters.
    fn random(players: Players, most: usize, rng: &mut Rng) -> Draft {
        let weight = |rng: &mut Rng| if rng.u8(..5) < 3 { Red } else { Blue };
        let (mut draft, mut inner, mut done) = (Draft::new(Blue), vec![1], 0);
        while draft.edges.len() < most {
            // Each inner vertex gets its edges in turn, and what is left over goes anywhere.
            let from = inner.get(done).copied().unwrap_or_else(|| inner[rng.usize(..inner.len())]);
            done += 1;
            for _ in 0..rng.usize(1..=2) + rng.usize(0..=1) {
                let room = most - draft.edges.len();
                let edges_wanted = inner.len().saturating_sub(done) * 2 + 2;
                let to = match rng.u8(..10) {
                    _ if room == 0 => break,
                    0..=4 if room > edges_wanted => {
                        inner.push(draft.add_vertex("v"));
                        inner[inner.len() - 1]
                    }
                    0 | 5..=7 => inner[rng.usize(..inner.len())],
                    _ if players == Players::Two && room >= 2 && rng.u8(..6) > 0 => {
                        let variable = draft.add_vertex("x");
                        draft.make_variable(variable);
                        variable
                    }
                    _ => {
                        let end = draft.add_vertex("end");
                        draft.vertices[end].end = Some(VertexKind::Off).filter(|_| rng.u8(..5) == 0);
                        end
                    }
                };
                draft.edges.push(WeightedEdge::new(from, to, weight(rng)));
            }
        }
        draft
    }

    /// Sets a minimum wherever the usual one is broken, or leaves too much slack or a choice too many.
    fn finish(mut self, players: Players, rng: &mut Rng) -> WeightedGraph {
        let mut inflows = vec![0; self.vertices.len()];
        for edge in &self.edges {
            inflows[edge.to] += edge.weight.value();
        }
        let is_inner = |vertex: &WeightedVertex| vertex.name.starts_with('v');
        for (vertex, &inflow) in self.vertices.iter_mut().zip(&inflows).filter(|(vertex, _)| is_inner(vertex))
        {
            let slack = usize::from(rng.u8(..4) == 0);
            vertex.inflow = Some(inflow - slack);
        }
        if players == Players::Zero {
            self.fix_choices();
        }
        let graph = self.build().expect("no minimum is above its inflow");
        for (_, vertex) in
            self.vertices.iter_mut().enumerate().filter(|&(number, _)| graph.has_usual_minimum(number))
        {
            vertex.inflow = None;
        }
        self.build().expect("no minimum has changed")
    }

    /// A large graph nearly always has a choice somewhere, so such vertices lose edges to free ends.
    fn fix_choices(&mut self) {
        let graph = self.build().expect("no minimum is above its inflow");
        for vertex in 0..graph.vertices().len() {
            let mut kept = graph.incoming(vertex).to_vec();
            while graph.has_choice_among(vertex, &kept) {
                let edge = kept.pop().expect("a choice needs edges");
                self.edges[edge].to = self.add_vertex("end");
                let minimum = &mut self.vertices[vertex].inflow;
                *minimum = minimum.map(|minimum| minimum.saturating_sub(graph.weight(edge)));
            }
        }
    }

    fn build(&self) -> Result<WeightedGraph> {
        WeightedGraph::new(self.vertices.clone(), self.edges.clone())
    }
}

/// Every connected graph of up to `most` white edges that has a legal start under the usual minimums
/// and calls for this many players. Its target is no loop. Some appear more than once.
pub(crate) fn all_weighted_graphs(
    most: usize,
    players: Players,
    budget: &Budget,
    take: Take<WeightedGraph>,
) -> Result<()> {
    // Counting stops at the limit, so a list that is too long is refused before any of it is checked.
    let mut count = 0;
    all_drafts(most, &mut |_| {
        count += 1;
        budget.check_time()?;
        budget.limits.check_count(count, "graphs to try")
    })?;
    all_drafts(most, &mut |draft| add_variables(&draft, 0, players, take))
}

fn all_drafts(most: usize, take: Take<Draft>) -> Result<()> {
    for edges in 1..=most {
        for weight in [Red, Blue] {
            add_edges(Draft::new(weight), edges, Place::FIRST, take)?;
        }
    }
    Ok(())
}

/// An edge by its ends. Edges are added in this order, so that each set of them is met once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    low: usize,
    high: usize,
    points_low: bool,
    weight: Weight,
}

impl Place {
    const FIRST: Place = Place { low: 0, high: 0, points_low: false, weight: Red };
}

fn add_edges(draft: Draft, wanted: usize, least: Place, take: Take<Draft>) -> Result<()> {
    if draft.edges.len() == wanted {
        return take(draft);
    }
    let new_vertex = draft.vertices.len();
    for low in least.low..new_vertex {
        for high in low..=new_vertex {
            for (points_low, weight) in [(false, Red), (false, Blue), (true, Red), (true, Blue)] {
                let place = Place { low, high, points_low, weight };
                if place < least || points_low && low == high {
                    continue;
                }
                let mut next = draft.clone();
                if high == new_vertex {
                    next.add_vertex("v");
                }
                let [from, to] = if points_low { [high, low] } else { [low, high] };
                next.edges.push(WeightedEdge::new(from, to, weight));
                add_edges(next, wanted, place, take)?;
            }
        }
    }
    Ok(())
}

/// With two players, makes VARIABLEs of the free ends from `first` on, in every way.
fn add_variables(draft: &Draft, first: usize, players: Players, take: Take<WeightedGraph>) -> Result<()> {
    let Ok(graph) = draft.build() else { return Ok(()) };
    if players == Players::Two {
        let is_fed_end = |&vertex: &usize| graph.degree(vertex) == 1 && graph.outgoing(vertex).is_empty();
        for vertex in (first..draft.vertices.len()).filter(is_fed_end) {
            let mut next = draft.clone();
            next.make_variable(vertex);
            add_variables(&next, vertex + 1, players, take)?;
        }
    }
    if graph.players() == Some(players) { take(graph) } else { Ok(()) }
}
