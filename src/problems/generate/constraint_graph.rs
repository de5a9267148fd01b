//! Random constraint graphs.

use std::sync::Arc;

use fastrand::Rng;

use crate::problems::{ConstraintGraph, Edge, Meaning, Vertex, VertexKind};

/// A constraint graph with about `gates` inner vertices, of the kinds that suit 0, 1 or 2 players.
/// About half of such graphs are yes-instances.
pub fn constraint_graph(players: u8, gates: usize, seed: u64) -> ConstraintGraph {
    constraint_graph_with(&[], players, gates, seed)
}

/// The same, in which a third of the inner vertices are of those of the user's kinds that suit the players.
pub(crate) fn constraint_graph_with(
    kinds: &[Arc<Meaning>],
    players: u8,
    gates: usize,
    seed: u64,
) -> ConstraintGraph {
    use VertexKind::{And, Choice, Fanout, Off, Or, Sink, Source, Start, Target, Variable, Wire};
    let mut rng = Rng::with_seed(seed);
    let ends: &[VertexKind] = match players {
        0 if rng.bool() => &[Start, Start, Start, Off],
        0 => &[Source, Off],
        1 => &[Source, Source, Source, Off],
        _ => &[Variable, Variable, Variable, Variable, Variable, Variable, Source, Off],
    };
    let inner: &[VertexKind] = match players {
        0 => &[And, And, And, Or, Or, Or, Fanout, Fanout, Fanout, Fanout, Wire],
        _ => &[And, And, And, And, Or, Or, Or, Fanout, Fanout, Choice, Choice, Wire],
    };
    let mut builder = Builder::default();
    let kinds: Vec<&Arc<Meaning>> = kinds.iter().filter(|kind| kind.has_players == (players > 0)).collect();
    for _ in 0..gates {
        if !kinds.is_empty() && rng.u8(..3) == 0 {
            let kind = kinds[rng.usize(..kinds.len())];
            while builder.loose.len() < kind.inputs.len() {
                builder.add(ends[rng.usize(..ends.len())], 0, 1, &mut rng);
            }
            let vertex =
                Vertex::of_own_kind(format!("{}{}", kind.kind, builder.vertices.len()), Arc::clone(kind));
            builder.add_vertex(vertex, kind.inputs.len(), kind.outputs.len(), &mut rng);
            continue;
        }
        let kind = inner[rng.usize(..inner.len())];
        let [inputs, outputs] =
            kind.degrees().map(|range| (range.start() + usize::from(rng.u8(..6) == 0)).min(*range.end()));
        while builder.loose.len() < inputs || rng.u8(..8) == 0 {
            builder.add(ends[rng.usize(..ends.len())], 0, 1, &mut rng);
        }
        builder.add(kind, inputs, outputs, &mut rng);
    }
    if builder.loose.is_empty() {
        builder.add(ends[rng.usize(..ends.len())], 0, 1, &mut rng);
    }
    while builder.loose.len() > 1 {
        match [And, And, And, Or, Or, Sink][rng.usize(..6)] {
            Sink => builder.add(Sink, 1, 0, &mut rng),
            kind => builder.add(kind, 2, 1, &mut rng),
        }
    }
    builder.add(Target, 1, 0, &mut rng);
    ConstraintGraph::new(builder.vertices, builder.edges)
        .expect("every vertex was given the degree of its kind")
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// A vertex for each output that leads nowhere yet.
    loose: Vec<usize>,
}

impl Builder {
    fn add(&mut self, kind: VertexKind, inputs: usize, outputs: usize, rng: &mut Rng) {
        self.add_vertex(Vertex::new(format!("{kind}{}", self.vertices.len()), kind), inputs, outputs, rng);
    }

    fn add_vertex(&mut self, new: Vertex, inputs: usize, outputs: usize, rng: &mut Rng) {
        let vertex = self.vertices.len();
        self.vertices.push(new);
        for _ in 0..inputs {
            self.edges.push(Edge::new(self.loose.swap_remove(rng.usize(..self.loose.len())), vertex));
        }
        self.loose.extend(std::iter::repeat_n(vertex, outputs));
    }
}
