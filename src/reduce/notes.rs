//! What the compiler records beside a board: where each gadget and wire lies.
//!
//! Figures and lifting read these notes. Simulating and solving never do.

use serde::Deserialize;

use super::pair;
use crate::layout::{Layout, Netlist, Path};
use crate::rules::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Notes {
    /// The reduction's name.
    pub reduction: String,
    #[serde(default)]
    pub gadgets: Vec<GadgetNote>,
    #[serde(default)]
    pub wires: Vec<WireNote>,
}

/// A gadget's box.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GadgetNote {
    pub gadget: String,
    /// The source's name for it; empty if it has none.
    #[serde(default)]
    pub name: String,
    pub row: usize,
    pub column: usize,
    pub height: usize,
    pub width: usize,
}

/// The wire of one of the source's edges.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WireNote {
    /// The edge's number in the source, from 0.
    pub edge: usize,
    /// The cells where it begins, turns and ends.
    pub path: Vec<[usize; 2]>,
}

impl Notes {
    /// Notes on the parts of a layout.
    pub(super) fn of(reduction: &str, netlist: &Netlist, layout: &Layout) -> Notes {
        let gadgets = netlist.parts.iter().zip(&layout.parts).map(|(part, placed)| GadgetNote {
            gadget: part.gadget.name.clone(),
            name: part.name.clone(),
            row: placed.origin.row,
            column: placed.origin.column,
            height: placed.gadget.height(),
            width: placed.gadget.width(),
        });
        Notes { reduction: reduction.to_owned(), gadgets: gadgets.collect(), wires: Vec::new() }
    }
}

impl GadgetNote {
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.row) < self.height && cell.column.wrapping_sub(self.column) < self.width
    }
}

impl WireNote {
    pub(super) fn new(edge: usize, path: &Path) -> WireNote {
        WireNote { edge, path: path.0.iter().copied().map(pair).collect() }
    }

    /// The last cell before the gadget that the wire leads into.
    pub fn last_cell(&self) -> Option<Cell> {
        let last_leg = self.path.iter().skip(self.path.len().saturating_sub(2));
        Path(last_leg.map(|&[row, column]| Cell::new(row, column)).collect())
            .steps()
            .last()
            .map(|(cell, _)| cell)
    }
}
