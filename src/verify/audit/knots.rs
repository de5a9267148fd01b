//! A puzzle that asks for a non-trivial knot: the walk must be one, and nothing else may be.

use super::ground::Ground;
use super::hands::Held;
use crate::gadget::roles::{Proof, always_ties, can_hold_knot};
use crate::{Error, Result};

pub(super) fn check(held: &Held, ground: &Ground) -> Result<()> {
    let Held { netlist, hands, budget } = *held;
    if netlist.proof != Proof::Table {
        return Err(Error::check(format!("a netlist for `{}` ties no knot in its walk", netlist.proof)));
    }
    let start = netlist.start_of_table()?;
    if !always_ties(&netlist.listed(start).gadget, hands, budget)? {
        return Err(Error::check(format!("the walk can pass {} with no knot tied", netlist.describe(start))));
    }
    for gadget in netlist.gadgets.iter().map(|listed| &listed.gadget) {
        if can_hold_knot(gadget, hands, budget)? {
            return Err(Error::check(format!("gadget `{}` can hold a non-trivial knot", gadget.name())));
        }
    }
    let (board, mut knotted_wall) = (ground.board, None);
    board.for_each_knot_within(budget, |knot| {
        let cell = board.cell(knot.first.index);
        if !ground.is_taken(cell) && !knot.is_trivial(board) {
            knotted_wall.get_or_insert(cell);
        }
    })?;
    match knotted_wall {
        Some(cell) => Err(Error::check(format!("the wall at {cell} is a non-trivial knot"))),
        None => Ok(()),
    }
}
