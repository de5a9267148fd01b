//! An edge of a source graph.

use serde::{Deserialize, Serialize};

/// An edge between two vertices, which are given by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
#[non_exhaustive]
pub struct Edge {
    /// The tail.
    pub from: usize,
    /// The head.
    pub to: usize,
    pub(crate) line: Option<usize>,
}

impl Edge {
    /// The edge `from -> to`.
    pub fn new(from: usize, to: usize) -> Edge {
        Edge { from, to, line: None }
    }
}

impl From<[usize; 2]> for Edge {
    fn from([from, to]: [usize; 2]) -> Edge {
        Edge::new(from, to)
    }
}

impl From<Edge> for [usize; 2] {
    fn from(edge: Edge) -> [usize; 2] {
        [edge.from, edge.to]
    }
}
