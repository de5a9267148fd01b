//! The stages of a source that can be drawn.

use std::str::FromStr;

use crate::error::keyword;
use crate::{Error, Result};

/// A stage on the way from a source to its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SourceView {
    /// The graph itself.
    Graph,
    /// A planar graph on the grid.
    Orthogonal,
    /// The same, spread out, with its edges padded to their lengths.
    Padded,
    /// The compiled board.
    Board,
}

impl FromStr for SourceView {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let names = [
            ("graph", Self::Graph),
            ("orthogonal", Self::Orthogonal),
            ("padded", Self::Padded),
            ("board", Self::Board),
        ];
        keyword("view", word, &names)
    }
}
