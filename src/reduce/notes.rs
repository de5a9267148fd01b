//! What the compiler records beside a board: where each gadget and wire lies.
//!
//! Figures and lifting read these notes. Simulating and solving never do.

use serde::Deserialize;
use serde_json::Value;

use super::Wiring;
use crate::gadget::Gadget;
use crate::graph::Drawing;
use crate::layout::{Layout, Net, Netlist, Path};
use crate::rules::{Cell, Player, Winner};

#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    /// The reduction's name, or that of its variant.
    pub reduction: String,
    /// The instance as it stores itself, where a solution can be lifted back to it.
    pub source: Option<Value>,
    /// The reduction's own [`Key`](super::Reduction::Key).
    pub key: Value,
    pub gadgets: Vec<GadgetNote>,
    pub wires: Vec<WireNote>,
    /// Whether Red makes the walk of a game, and so wins when the source says yes.
    pub is_built_by_red: bool,
    /// What the audit checks the board against.
    pub netlist: Option<Wiring>,
    /// A planar layout before it was padded. Files do not keep this.
    pub drawing: Option<Drawing>,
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
    /// Whether it is an early copy of an edge on a cycle, which the signal may miss and reach later.
    #[serde(default)]
    pub early: bool,
}

/// The result of a game that a player wins.
pub(crate) fn win_for(player: Player) -> Winner {
    if player == Player::Blue { Winner::Blue } else { Winner::Red }
}

impl Notes {
    /// The player who wins a game when the source says yes.
    pub fn builder(&self) -> Player {
        if self.is_built_by_red { Player::Red } else { Player::Blue }
    }

    /// Where Red builds, the VARIABLE that Blue must spoil first. It has no name.
    pub fn opening(&self) -> Option<&GadgetNote> {
        let is_it = |note: &&GadgetNote| note.gadget == "variable" && note.name.is_empty();
        self.is_built_by_red.then(|| self.gadgets.iter().rfind(is_it)).flatten()
    }

    /// Notes on the parts of a layout, given their names.
    pub(super) fn of<'a>(reduction: &str, names: impl Iterator<Item = &'a str>, layout: &Layout) -> Notes {
        let gadgets = names
            .zip(&layout.parts)
            .map(|(name, placed)| GadgetNote::new(&placed.gadget, name, placed.origin));
        Notes { reduction: reduction.to_owned(), gadgets: gadgets.collect(), ..Notes::default() }
    }
}

impl GadgetNote {
    pub fn new(gadget: &Gadget, name: &str, Cell { row, column }: Cell) -> GadgetNote {
        GadgetNote {
            gadget: gadget.name.clone(),
            name: name.to_owned(),
            row,
            column,
            height: gadget.height(),
            width: gadget.width(),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.row) < self.height && cell.column.wrapping_sub(self.column) < self.width
    }
}

impl WireNote {
    pub(super) fn new(edge: usize, path: &Path) -> WireNote {
        WireNote { edge, path: path.0.iter().map(|cell| [cell.row, cell.column]).collect(), early: false }
    }

    /// The wires of a constraint graph's edges, given each one's net.
    pub(super) fn of_nets(nets: &[Option<Net>], netlist: &Netlist, layout: &Layout) -> Vec<WireNote> {
        nets.iter()
            .flatten()
            .enumerate()
            .map(|(edge, &net)| WireNote::new(edge, layout.wire(netlist.sinks(net)[0])))
            .collect()
    }

    /// The last cell before the gadget that the wire leads into.
    pub fn last_cell(&self) -> Option<Cell> {
        let &[.., [row, column], [last_row, last_column]] = self.path.as_slice() else { return None };
        let before = |last: usize, earlier: usize| last.wrapping_add_signed(earlier.cmp(&last) as isize);
        Some(Cell::new(before(last_row, row), before(last_column, column)))
    }
}
