//! The formats of source instances, with their names and extensions.

use std::fmt;
use std::str::FromStr;

use crate::error::keyword;
use crate::{Error, Result};

/// A format of source instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// This program's own YAML.
    Yaml,
    /// Graphviz DOT.
    Dot,
    /// ISCAS `.bench`.
    Bench,
    /// AIGER, ASCII or binary.
    Aiger,
    /// GraphML.
    GraphMl,
    /// graph6, digraph6 or sparse6.
    Graph6,
    /// TSPLIB HCP.
    Hcp,
    /// DIMACS, for a graph or a formula.
    Dimacs,
    /// Lines of `u v`.
    EdgeList,
    /// A table of edges, as CSV or TSV.
    Csv,
    /// Lines of a vertex and its neighbours.
    AdjacencyList,
    /// plantri's planar_code.
    PlanarCode,
    /// DIMACS with quantifiers.
    Qdimacs,
    /// A knot's planar diagram code, or its name.
    Pd,
}

/// Each format's name, then its other extensions.
const EXTENSIONS: &[(&str, Format)] = &[
    ("yaml", Format::Yaml),
    ("yml", Format::Yaml),
    ("dot", Format::Dot),
    ("gv", Format::Dot),
    ("bench", Format::Bench),
    ("aag", Format::Aiger),
    ("aig", Format::Aiger),
    ("graphml", Format::GraphMl),
    ("g6", Format::Graph6),
    ("d6", Format::Graph6),
    ("s6", Format::Graph6),
    ("hcp", Format::Hcp),
    ("dimacs", Format::Dimacs),
    ("col", Format::Dimacs),
    ("cnf", Format::Dimacs),
    ("qdimacs", Format::Qdimacs),
    ("edges", Format::EdgeList),
    ("edgelist", Format::EdgeList),
    ("ncol", Format::EdgeList),
    ("csv", Format::Csv),
    ("tsv", Format::Csv),
    ("adjlist", Format::AdjacencyList),
    ("pc", Format::PlanarCode),
    ("plc", Format::PlanarCode),
    ("pd", Format::Pd),
];

impl Format {
    /// Whether it is plain rows of names, which do not say whether the graph is directed.
    pub(super) fn is_list(self) -> bool {
        matches!(self, Format::EdgeList | Format::Csv | Format::AdjacencyList)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(extension: &str) -> Result<Format> {
        keyword("format", extension, EXTENSIONS)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Format::Yaml => "YAML",
            Format::Dot => "DOT",
            Format::Bench => "bench",
            Format::Aiger => "AIGER",
            Format::GraphMl => "GraphML",
            Format::Graph6 => "graph6",
            Format::Hcp => "TSPLIB HCP",
            Format::Dimacs => "DIMACS",
            Format::Qdimacs => "QDIMACS",
            Format::EdgeList => "edge list",
            Format::Csv => "CSV",
            Format::AdjacencyList => "adjacency list",
            Format::PlanarCode => "planar_code",
            Format::Pd => "PD code",
        })
    }
}
