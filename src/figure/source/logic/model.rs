//! Either form of constraint graph, as a drawing needs it.

use crate::problems::{ConstraintGraph, Instance, VertexKind, Weight, WeightedGraph};

pub(in crate::figure::source) struct Model {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    pub target: usize,
    /// Whether the edges have owners to show.
    pub has_owners: bool,
}

pub(in crate::figure::source) struct Vertex {
    pub name: String,
    /// What the edges cannot show, such as `OFF`; it may be empty.
    pub tag: String,
    pub is_end: bool,
    /// Where its file puts it, with y upward.
    pub position: Option<[f64; 2]>,
}

/// An edge as it points at the start.
pub(in crate::figure::source) struct Edge {
    pub from: usize,
    pub to: usize,
    /// At its tail and at its head. In a graph of kinds an edge may change its weight half way.
    pub weights: [Weight; 2],
    pub is_black: bool,
}

/// The weights of a textbook vertex's inputs and outputs, if it has any.
pub(super) fn weights_of(kind: VertexKind) -> Option<[Weight; 2]> {
    match kind {
        VertexKind::And => Some([Weight::Red, Weight::Blue]),
        VertexKind::Or | VertexKind::Variable => Some([Weight::Blue, Weight::Blue]),
        VertexKind::Fanout => Some([Weight::Blue, Weight::Red]),
        VertexKind::Choice => Some([Weight::Red, Weight::Red]),
        _ => None,
    }
}

impl Model {
    /// The model of an instance, if it is a constraint graph.
    pub fn of(instance: &Instance) -> Option<Model> {
        instance.get().map(Model::of_kinds).or_else(|| instance.get().map(Model::of_weighted))
    }

    fn of_kinds(graph: &ConstraintGraph) -> Model {
        let vertices = graph.vertices().iter().enumerate().map(|(number, vertex)| Vertex {
            name: vertex.name.clone(),
            tag: match vertex.kind {
                VertexKind::Wire | VertexKind::Target => String::new(),
                _ => vertex.kind_name().to_uppercase(),
            },
            is_end: vertex.kind.is_end(),
            position: graph.positions.get(number).copied().flatten(),
        });
        let edges = graph.edges().iter().map(|edge| {
            let as_output = weights_of(graph.vertices()[edge.from].kind).map(|[_, output]| output);
            let as_input = weights_of(graph.vertices()[edge.to].kind).map(|[input, _]| input);
            let weights =
                [as_input.or(as_output), as_output.or(as_input)].map(|weight| weight.unwrap_or(Weight::Blue));
            Edge { from: edge.to, to: edge.from, weights, is_black: false }
        });
        Model {
            vertices: vertices.collect(),
            edges: edges.collect(),
            target: graph.target_edge(),
            has_owners: false,
        }
    }

    fn of_weighted(graph: &WeightedGraph) -> Model {
        let vertices = graph.vertices().iter().enumerate().map(|(number, vertex)| Vertex {
            name: vertex.name.clone(),
            tag: match (vertex.end, vertex.inflow) {
                (_, Some(minimum)) if !graph.has_usual_minimum(number) => format!("≥ {minimum}"),
                (None | Some(VertexKind::Target), _) => String::new(),
                (Some(kind), _) => kind.to_string().to_uppercase(),
            },
            is_end: graph.degree(number) == 1,
            position: vertex.position,
        });
        let edges = graph.edges().iter().map(|edge| Edge {
            from: edge.from,
            to: edge.to,
            weights: [edge.weight; 2],
            is_black: edge.is_black,
        });
        let has_owners = graph.edges().iter().any(|edge| edge.is_black);
        Model { vertices: vertices.collect(), edges: edges.collect(), target: graph.target(), has_owners }
    }
}
