//! Judging grids for play with no player.
//!
//! The checker fails a grid with one run: some ports fed, with some timing. A signal looks only at
//! the cell that it enters and at that cell's neighbours. So the same run fails in every grid that
//! agrees on those, and on the ports that the run passes.

use std::collections::BTreeSet;

use super::box_search::Judge;
use super::proposer::Proposer;
use crate::gadget::strands::listed;
use crate::gadget::{Flow, Gadget, MARGIN, Port, SignalContract, SignalRule, check_within, stub};
use crate::rules::{Board, Cell, Owner};
use crate::{Budget, Result};

pub(super) struct SignalJudge {
    speaks_of_ring: bool,
}

impl SignalJudge {
    pub fn new(contract: &SignalContract) -> SignalJudge {
        SignalJudge { speaks_of_ring: contract.rules().iter().any(SignalRule::closes_ring) }
    }
}

impl Judge for SignalJudge {
    fn accepts(&self, gadget: &Gadget, proposer: &mut Proposer, budget: &Budget) -> Result<bool> {
        let Some(failure) = check_within(gadget, budget)?.failure else { return Ok(true) };
        // Whether a knot is the ring depends on every piece in the box.
        let run = failure.board.filter(|board| !(self.speaks_of_ring && has_new_knot_inside(board)));
        let Some(board) = run else {
            proposer.forbid_grid(gadget);
            return Ok(false);
        };
        let has_signal = |cell: Cell| board.owner(cell) == Owner::Blue;
        let on_board =
            |cell: Cell| failure.orientation.cell(cell, gadget.width(), gadget.height()).offset(MARGIN);
        let mut reached: BTreeSet<Cell> =
            gadget.sketch.cells().filter(|&cell| has_signal(on_board(cell))).collect();
        // A starter that does not fit leaves no trace, though it was fed.
        reached.extend(gadget.ports(Flow::Starter).map(|port| port.cell));
        let turned = gadget.oriented(failure.orientation);
        let is_passed = |&port: &usize| {
            reached.contains(&gadget.ports[port].cell)
                || stub(&turned.ports[port]).into_iter().any(has_signal)
        };
        proposer.forbid_run(gadget, &reached, (0..gadget.ports.len()).filter(is_passed).collect());
        Ok(false)
    }
}

/// Whether a signal has closed a knot that stays out of the frame.
fn has_new_knot_inside(board: &Board) -> bool {
    let is_inside = |cell: Cell| {
        (MARGIN.row..board.height() - MARGIN.row).contains(&cell.row)
            && (MARGIN.column..board.width() - MARGIN.column).contains(&cell.column)
    };
    board.knots().iter().any(|knot| knot.blue > 0 && knot.cells(board).all(is_inside))
}

/// A contract as it stands in a file.
pub(super) fn write(contract: &SignalContract, ports: &[Port]) -> String {
    let names = |numbers: Vec<usize>| numbers.into_iter().map(|port| &*ports[port].name).collect::<Vec<_>>();
    let text = |rule: &SignalRule| {
        let mut emitting = names(rule.emitting());
        if rule.closes_ring() {
            emitting.push("ring");
        }
        format!("{} -> {}", names(rule.fed()).join(" + "), emitting.join(" + "))
    };
    format!("contract:\n  signals: [{}]\n", listed(contract.rules().iter().map(text)))
}
