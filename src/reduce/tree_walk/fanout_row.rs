//! A wide FANOUT as one row of sealed tiles: the audit's switch, and then a token for each output.
//!
//! ```text
//!    a  o  o  o
//!   ┌┘.┌┘.┌┘.┌┘.
//!   │.┐└.╷└.╷└.╷
//!   └.│╶.│╶.│╶.│
//!   ┌.│┌.╵┌.╵┌.╵
//!   └┐└┴──┴──┴─╴
//!    i
//! ```
//!
//! The audit closes through the input, or along the row, which spends every token. A tree of two-way
//! FANOUTs would have an audit of its own at each fork, and a wire from each to the target.

use crate::Result;
use crate::gadget::{Gadget, Library};

/// A FANOUT with at least this many outputs is a row.
pub(super) const FEWEST_OUTPUTS: usize = 3;
pub(super) const NAME: &str = "fanout-row";
/// Its first tile, those between, and its last.
pub(super) const TILES: [&str; 3] = ["fanout-audit", "fanout-token", "fanout-last-token"];

/// The tiles as one part of a netlist. Its first output is the audit.
pub(super) fn of(outputs: usize, library: &Library) -> Result<Gadget> {
    let [audit, token, last_token] = TILES;
    let mut tiles = vec![library.get_tile(audit)?];
    tiles.resize(outputs, library.get_tile(token)?);
    tiles.push(library.get_tile(last_token)?);
    Ok(Gadget::side_by_side(NAME, &tiles))
}
