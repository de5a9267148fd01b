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

use super::most_pieces;
use crate::Result;
use crate::gadget::{Gadget, Library};
use crate::rules::Hand;

/// A FANOUT with at least this many outputs is a row.
pub(super) const FEWEST_OUTPUTS: usize = 3;

pub(super) struct FanoutRow {
    /// The tiles as one part of a netlist. Its first output is the audit.
    pub gadget: Gadget,
    /// All that can be placed in it.
    pub most_pieces: Hand,
}

impl FanoutRow {
    pub const NAME: &str = "fanout-row";
    /// Its first tile, those between, and its last.
    pub const TILES: [&str; 3] = ["fanout-audit", "fanout-token", "fanout-last-token"];

    pub fn new(outputs: usize, library: &Library) -> Result<FanoutRow> {
        let [audit, token, last_token] = FanoutRow::TILES;
        let mut tiles = vec![library.get_tile(audit)?];
        tiles.resize(outputs, library.get_tile(token)?);
        tiles.push(library.get_tile(last_token)?);
        let mut all = Hand::default();
        for tile in &tiles {
            all = all.plus(most_pieces(tile)?);
        }
        Ok(FanoutRow { gadget: Gadget::side_by_side(FanoutRow::NAME, &tiles), most_pieces: all })
    }
}
