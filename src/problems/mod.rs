//! Source problems. Each has a solver of its own, which sees the instance and never a board.
//!
//! These solvers and the puzzle solver call the same SAT library, and share nothing else.

mod circuit;
mod claiming;
mod constraint_graph;
mod edge;
mod formula;
pub mod generate;
mod graph;
mod independent_set;
mod link;
pub(crate) mod order;
mod problem;
mod quantified;
mod summary;
mod vertex_kind;
mod weighted;
mod witness;

pub use circuit::{Circuit, CircuitBuilder, Operation};
pub(crate) use circuit::{Gate, GateKind, Operand, bits};
pub(crate) use constraint_graph::meaning::{Bits, Meaning, Rule, Way, covers, gives, members};
pub use constraint_graph::{ConstraintGraph, Vertex};
pub use edge::Edge;
pub use formula::Formula;
pub use graph::Graph;
pub use independent_set::IndependentSet;
pub use link::LinkDiagram;
pub use problem::{Outline, Players, Problem, Question, Signal, Stop};
pub use quantified::{QuantifiedFormula, Quantifier};
pub use summary::Summary;
pub use vertex_kind::{VertexKind, Weight};
pub use weighted::{WeightedEdge, WeightedGraph, WeightedVertex};
pub use witness::{Cycle, Solution, Witness};

use std::any::Any;
use std::sync::Arc;

/// Any instance that compiles to a board. Every [`Problem`] converts into one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Instance {
    /// A bounded constraint-logic graph with a kind at each vertex.
    ConstraintGraph(ConstraintGraph),
    /// A combinational circuit.
    Circuit(Circuit),
    /// A graph that may have a Hamiltonian cycle.
    Graph(Graph),
    /// A formula in conjunctive normal form.
    Formula(Formula),
    /// Any other problem, such as a [`WeightedGraph`]. [`Instance::get`] reaches it.
    Other(Arc<dyn Problem>),
}

impl Instance {
    /// What every instance can do.
    pub fn problem(&self) -> &dyn Problem {
        match self {
            Instance::ConstraintGraph(graph) => graph,
            Instance::Circuit(circuit) => circuit,
            Instance::Graph(graph) => graph,
            Instance::Formula(formula) => formula,
            Instance::Other(problem) => &**problem,
        }
    }

    /// The instance as a `P`, if it is one.
    pub fn get<P: Problem>(&self) -> Option<&P> {
        let problem: &dyn Any = self.problem();
        problem.downcast_ref()
    }

    /// A solution of this instance in its own names. What has no name is numbered from 1.
    pub fn name(&self, witness: &Witness) -> Solution {
        let outline = self.problem().outline().unwrap_or_else(|| Outline::new(Vec::new(), Vec::new(), true));
        let named = |numbers: &[usize], names: &[String]| {
            let name =
                |&number: &usize| names.get(number).cloned().unwrap_or_else(|| (number + 1).to_string());
            numbers.iter().map(name).collect()
        };
        match witness {
            Witness::Cycle(cycle) => Solution::Cycle {
                cycle: named(&cycle.vertices, &outline.vertices),
                directed: outline.directed,
            },
            Witness::Reversals(edges) => Solution::Reversals {
                reversed: named(edges, &outline.edge_names),
                reversed_numbers: edges.clone(),
            },
            Witness::Assignment(values) => {
                let literal = |(variable, &value): (i64, &bool)| if value { variable } else { -variable };
                Solution::Assignment { assignment: (1..).zip(values).map(literal).collect() }
            }
            Witness::Claims(claims) => Solution::Claims { claims: named(claims, &outline.vertices) },
            Witness::FirstValues(literals) => Solution::FirstValues { first_values: literals.clone() },
            Witness::Subset(members) => Solution::Subset { subset: named(members, &outline.vertices) },
        }
    }
}

impl<P: Problem> From<P> for Instance {
    fn from(problem: P) -> Instance {
        // Four problems have variants of their own, on which callers match.
        let mut slot = Some(problem);
        let own_variant = take(&mut slot)
            .map(Instance::ConstraintGraph)
            .or_else(|| take(&mut slot).map(Instance::Circuit))
            .or_else(|| take(&mut slot).map(Instance::Graph))
            .or_else(|| take(&mut slot).map(Instance::Formula));
        own_variant.unwrap_or_else(|| Instance::Other(Arc::new(slot.expect("no variant took it"))))
    }
}

/// Takes the contents of `slot` if it is an `Option<P>`.
fn take<P: Problem>(slot: &mut dyn Any) -> Option<P> {
    slot.downcast_mut::<Option<P>>()?.take()
}
