//! Seeded random instances. The same arguments always give the same instance.

mod all;
mod circuit;
mod constraint_graph;
mod formula;
mod graph;

pub(crate) use all::{all_constraint_graphs, all_graphs, ends_for};
pub use circuit::circuit;
pub use constraint_graph::constraint_graph;
pub use formula::formula;
pub use graph::{Family, graph};
