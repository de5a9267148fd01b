//! Formulas to constraint graphs, and so to puzzles and games.
//!
//! With one player a variable is a CHOICE on a source, with an output for each literal. With two it
//! is a VARIABLE. A literal fans out to the ORs of its clauses, and an AND of those is the target.

use super::reduction::quadratic;
use super::tree_walk::{self, Labels};
use super::{About, Compiled, Draw, Judge, Options, Played, Reduction, WireNote};
use crate::problems::generate::{self, Take};
use crate::problems::{ConstraintGraph, Edge, Formula, Players, Vertex, VertexKind, Witness};
use crate::{Error, Result};

/// The reduction from formulas: satisfiability with one player, and claiming variables with two.
#[derive(Clone, Copy, Debug)]
pub struct Cnf;

impl Reduction for Cnf {
    type Source = Formula;
    /// None is needed: wire i of the notes is the one that makes variable i true, counting from 0.
    type Key = ();

    fn about(&self) -> About {
        let players = [Players::One, Players::Two];
        About::new("formula", "Theorem 7", "a formula", &players, "quadratic in the variables and literals")
    }

    fn compile(&self, formula: &Formula, players: Players, options: &Options) -> Result<(Compiled, ())> {
        Ok((build(formula, players, options)?, ()))
    }

    fn size_bound(&self, formula: &Formula) -> u64 {
        let literals: usize = formula.clauses().iter().map(|clause| clause.len().max(1)).sum();
        quadratic(400, formula.variables() + literals + 2)
    }

    fn random(&self, draw: Draw, players: Players, _: &Options) -> Formula {
        // Two literals a clause, and about as many clauses as make both answers common.
        let variables = draw.size().max(4);
        match players {
            Players::Two => {
                generate::formula(variables, variables / 2 * (1 + draw.number % 3), 2, false, draw.seed)
            }
            _ => generate::formula(variables, 2 * variables + 2, 2, true, draw.seed),
        }
    }

    fn every(&self, size: usize, players: Players, options: &Options, take: Take<Formula>) -> Result<()> {
        let is_positive = |formula: &Formula| formula.clauses().iter().flatten().all(|&literal| literal > 0);
        generate::all_formulas(size, &options.limits, &mut |formula| {
            if players == Players::One || is_positive(&formula) { take(formula) } else { Ok(()) }
        })
    }

    fn lift(&self, formula: &Formula, _: &(), played: &Played) -> Result<Witness> {
        let mut values = vec![false; formula.variables()];
        for variable in played.edges().into_iter().filter(|&variable| variable < formula.variables()) {
            values[variable] = true;
        }
        Ok(Witness::Assignment(values))
    }

    fn first_moves(
        &self,
        formula: &Formula,
        _: &(),
        compiled: &Compiled,
        judge: Judge,
    ) -> Result<Option<Witness>> {
        let names: Vec<String> = (1..=formula.variables()).map(|number| format!("x{number}")).collect();
        tree_walk::winning_claims(compiled, &names, judge).map(Some)
    }
}

/// The vertices of the clauses that a variable stands in.
#[derive(Clone, Default)]
struct Uses {
    positive: Vec<usize>,
    negative: Vec<usize>,
}

fn build(formula: &Formula, players: Players, options: &Options) -> Result<Compiled> {
    let is_game = players == Players::Two;
    if let Some(negated) = formula.clauses().iter().flatten().find(|&&literal| is_game && literal < 0) {
        let why = format!("a formula for two players has no negations, but this one has {negated}");
        return Err(Error::invalid(why).at(formula.negation_line));
    }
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
    let all = graph.gate("all".to_owned(), clauses.len(), VertexKind::Source, VertexKind::And);
    let target = graph.vertex("target".to_owned(), VertexKind::Target);
    graph
        .edges
        .extend(clauses.into_iter().map(|clause| Edge::new(clause, all)).chain([Edge::new(all, target)]));

    let mut true_edges = Vec::new();
    for (number, Uses { positive, negative }) in (1..).zip(&uses) {
        let variable = graph
            .vertex(format!("x{number}"), if is_game { VertexKind::Variable } else { VertexKind::Choice });
        true_edges.push(graph.spread(variable, format!("{number}"), positive));
        if !is_game {
            graph.spread(variable, format!("-{number}"), negative);
            let source = graph.vertex(format!("set x{number}"), VertexKind::Source);
            graph.edges.push(Edge::new(source, variable));
        }
    }
    let graph = ConstraintGraph::new(graph.vertices, graph.edges)?;
    let mut compiled = tree_walk::build(&graph, &Labels::of(&graph), players, options)?;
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
