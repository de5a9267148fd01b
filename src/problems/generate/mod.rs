//! Seeded random instances. The same arguments always give the same instance.

mod all_constraint_graphs;
mod all_graphs;
mod braid;
mod circuit;
mod constraint_graph;
mod formula;
mod graph;
mod weighted;

pub(crate) use all_constraint_graphs::all_constraint_graphs;
pub(crate) use all_graphs::all_graphs;
pub use braid::braid;
pub use circuit::circuit;
pub use constraint_graph::constraint_graph;
pub(crate) use constraint_graph::constraint_graph_with;
pub(crate) use formula::all_formulas;
pub use formula::{formula, quantified_formula};
pub use graph::{Family, graph};
pub(crate) use weighted::all_weighted_graphs;
pub use weighted::weighted_graph;

/// Takes instances one at a time, so that a long list is never held. Its error ends the list.
pub type Take<'a, P> = &'a mut dyn FnMut(P) -> crate::Result<()>;
