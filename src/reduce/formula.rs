//! Formulas to constraint graphs, and so to puzzles and games.
//!
//! With one player a variable is a CHOICE on a source, with an output for each literal. With two it
//! is a VARIABLE. A literal fans out to the ORs of its clauses, and an AND of those is the target.

use super::{Compiled, Options, WireNote, tree_walk};
use crate::gadget::Library;
use crate::problems::{ConstraintGraph, Edge, Formula, Vertex, VertexKind};
use crate::{Error, Result};

/// In the notes, wire i is the one that makes variable i true, counting from 0.
pub(super) fn compile(
    formula: &Formula,
    is_game: bool,
    library: &Library,
    options: &Options,
) -> Result<Compiled> {
    if let Some(negated) = formula.clauses().iter().flatten().find(|&&literal| is_game && literal < 0) {
        return Err(Error::invalid(format!(
            "a formula for two players has no negations, but this one has {negated}"
        ))
        .at(formula.negation_line));
    }
    let mut graph = Builder::default();
    let mut uses = vec![[Vec::new(), Vec::new()]; formula.variables()];
    let mut clauses = Vec::new();
    for (number, clause) in (1..).zip(formula.clauses()) {
        clauses.push(graph.gate(format!("c{number}"), clause.len(), VertexKind::Off, VertexKind::Or));
        clause.iter().for_each(|&literal| {
            uses[literal.unsigned_abs() as usize - 1][usize::from(literal < 0)].push(clauses[number - 1])
        });
    }
    let all = graph.gate("all".to_owned(), clauses.len(), VertexKind::Source, VertexKind::And);
    let target = graph.vertex("target".to_owned(), VertexKind::Target);
    graph
        .edges
        .extend(clauses.into_iter().map(|clause| Edge::new(clause, all)).chain([Edge::new(all, target)]));

    let mut true_edges = Vec::new();
    for (number, [positive, negative]) in (1..).zip(&uses) {
        let variable = graph
            .vertex(format!("x{number}"), if is_game { VertexKind::Variable } else { VertexKind::Choice });
        true_edges.push(graph.spread(variable, format!("{number}"), positive));
        if !is_game {
            graph.spread(variable, format!("-{number}"), negative);
            let source = graph.vertex(format!("set x{number}"), VertexKind::Source);
            graph.edges.push(Edge::new(source, variable));
        }
    }
    let mut compiled =
        tree_walk::compile(&ConstraintGraph::new(graph.vertices, graph.edges)?, is_game, library, options)?;
    let wires = true_edges
        .into_iter()
        .enumerate()
        .map(|(variable, edge)| WireNote { edge: variable, ..compiled.notes.wires[edge].clone() });
    compiled.notes.wires = wires.collect();
    Ok(compiled)
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
}

impl Builder {
    fn vertex(&mut self, name: String, kind: VertexKind) -> usize {
        self.vertices.push(Vertex::new(name, kind));
        self.vertices.len() - 1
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
