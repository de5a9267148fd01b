//! A formula's board by way of a constraint graph.
//!
//! With one player a variable is a CHOICE on a source, with an output for each literal. With two it
//! is a VARIABLE. A literal fans out to the ORs of its clauses, and an AND of those is the target.

use crate::Result;
use crate::problems::{ConstraintGraph, Edge, Formula, Players, VertexKind};
use crate::reduce::tree_walk;
use crate::reduce::{Compiled, Options, WireNote};

/// The vertices of the clauses that a variable stands in.
#[derive(Clone, Default)]
struct Uses {
    positive: Vec<usize>,
    negative: Vec<usize>,
}

pub(super) fn build(formula: &Formula, players: Players, options: &Options) -> Result<Compiled> {
    let is_game = players == Players::Two;
    let mut graph = Builder::default();
    let mut uses = vec![Uses::default(); formula.variables()];
    let mut clauses = Vec::new();
    for (number, clause) in (1..).zip(formula.clauses()) {
        let vertex = graph.gate(format!("c{number}"), clause.len(), VertexKind::Off, VertexKind::Or);
        clauses.push(vertex);
        for &literal in clause {
            let Uses { positive, negative } = &mut uses[literal.unsigned_abs() as usize - 1];
            if literal > 0 { positive.push(vertex) } else { negative.push(vertex) }
        }
    }
    let all = graph.gate(String::new(), clauses.len(), VertexKind::Source, VertexKind::And);
    let target = graph.vertex(String::new(), VertexKind::Target);
    graph
        .edges
        .extend(clauses.into_iter().map(|clause| Edge::new(clause, all)).chain([Edge::new(all, target)]));

    let mut true_edges = Vec::new();
    for (number, Uses { positive, negative }) in (1..).zip(&uses) {
        let variable = graph
            .vertex(format!("x{number}"), if is_game { VertexKind::Variable } else { VertexKind::Choice });
        true_edges.push(graph.spread(variable, format!("x{number}"), positive));
        if !is_game {
            graph.spread(variable, format!("¬x{number}"), negative);
            let source = graph.vertex(format!("x{number}"), VertexKind::Source);
            graph.edges.push(Edge::new(source, variable));
        }
    }
    let labels: Vec<&str> = graph.labels.iter().map(String::as_str).collect();
    let graph = ConstraintGraph::numbered(&graph.kinds, graph.edges)?;
    let mut compiled = tree_walk::build(&graph, &labels, players, options)?;
    let wires = true_edges
        .into_iter()
        .enumerate()
        .map(|(variable, edge)| WireNote { edge: variable, ..compiled.notes.wires[edge].clone() });
    compiled.notes.wires = wires.collect();
    Ok(compiled)
}

#[derive(Default)]
struct Builder {
    kinds: Vec<VertexKind>,
    /// The variable, literal or clause that each vertex stands for, if any.
    labels: Vec<String>,
    edges: Vec<Edge>,
}

impl Builder {
    fn vertex(&mut self, name: String, kind: VertexKind) -> usize {
        self.kinds.push(kind);
        self.labels.push(name);
        self.kinds.len() - 1
    }

    /// A vertex for `count` edges: `none` for none, a wire for one, and otherwise `many`.
    fn gate(&mut self, name: String, count: usize, none: VertexKind, many: VertexKind) -> usize {
        self.vertex(name, [none, VertexKind::Wire, many][count.min(2)])
    }

    /// Leads one new edge from a vertex to some clauses, and gives that edge.
    fn spread(&mut self, from: usize, name: String, clauses: &[usize]) -> usize {
        let literal = self.gate(name, clauses.len(), VertexKind::Sink, VertexKind::Fanout);
        self.edges.extend(
            clauses.iter().map(|&clause| Edge::new(literal, clause)).chain([Edge::new(from, literal)]),
        );
        self.edges.len() - 1
    }
}
