//! Finding each gadget in its box. Two are drawn out to make L: the lasso's ring, and the target's cap.

use super::ground::Ground;
use super::netlist::{Netlist, Part};
use crate::gadget::{Flow, walls};
use crate::rules::strand::Segment;
use crate::rules::{Cell, Side, Simulation};
use crate::{Error, Result};

/// Takes a part's cells, and gives the number of pieces by which it has been drawn out.
pub(super) fn find(ground: &mut Ground, netlist: &Netlist, part: &Part) -> Result<usize> {
    let (listed, gadget) = (netlist.listed(part), netlist.gadget(part));
    let differences = ground.differences(gadget, part.origin);
    // Each cell that differs, with the sides that it has as drawn and on the board.
    let changes: Vec<(Cell, u8, u8)> = (differences.iter())
        .map(|&cell| {
            (
                cell.offset(part.origin),
                gadget.sketch.get(cell).sides(),
                ground.sides(cell.offset(part.origin)),
            )
        })
        .collect();
    let (north, east, west) = (Side::North.bit(), Side::East.bit(), Side::West.bit());
    let is_moved_north = |(_, drawn, found): (Cell, u8, u8), side: u8| {
        drawn.count_ones() == 2 && drawn & (side | north) == side && found == drawn ^ side ^ north
    };
    let wrong = differences.first().map(|&cell| {
        let (found, drawn) = (ground.describe(cell.offset(part.origin)), gadget.sketch.get(cell).glyph());
        let (name, cell) = (netlist.describe(part), cell.offset(part.origin));
        Error::check(format!("{name} has {found} at {cell}, where the gadget has `{drawn}`"))
    });
    let unfinished =
        || Error::check(format!("{} is not drawn out as the proof needs", netlist.describe(part)));
    ground.take_box(gadget, part.origin)?;
    match changes[..] {
        [left, right]
            if listed.has_role("lasso") && is_moved_north(left, east) && is_moved_north(right, west) =>
        {
            let (pieces, last) = follow_pieces(ground, left.0)?;
            let is_ring = right.0 == left.0.beside(Side::East) && last == right.0;
            if is_ring { Ok(pieces) } else { Err(unfinished()) }
        }
        [(cap, drawn, found)]
            if listed.has_role("target") && drawn.count_ones() == 1 && found == drawn + north =>
        {
            let (pieces, last) = follow_pieces(ground, cap)?;
            let port = &gadget.all_ports()[0];
            let is_tail = ground.sides(last).count_ones() == 1
                && passes(ground, port.cell.offset(part.origin), port.side, last);
            if is_tail { ground.take(last).map(|()| pieces + 1) } else { Err(unfinished()) }
        }
        _ => wrong.map_or(Ok(0), Err),
    }
}

/// Takes the pieces of a plain wire that leaves a cell northward. Gives their number, and the cell after the last.
fn follow_pieces(ground: &mut Ground, from: Cell) -> Result<(usize, Cell)> {
    let (mut cell, mut heading, mut pieces) = (from.beside(Side::North), Side::North, 0);
    while !ground.is_taken(cell) && ground.sides(cell).count_ones() == 2 {
        ground.take(cell)?;
        heading = Side::each(ground.sides(cell) ^ heading.opposite().bit()).next().unwrap_or(heading);
        (cell, pieces) = (cell.beside(heading), pieces + 1);
    }
    Ok((pieces, cell))
}

/// Whether the strand that enters a gadget at a port passes a cell before it comes back out.
fn passes(ground: &Ground, port: Cell, side: Side, cell: Cell) -> bool {
    let board = ground.board;
    let (outside, wanted) = (port.beside(side), board.index(cell));
    let mut at = Segment::new(board.width(), board.index(port), side);
    while at.index != wanted && board.bytes()[at.index] != 0 && board.cell(at.index) != outside {
        at = at.after(board.bytes()[at.index], board.width());
    }
    at.index == wanted
}

/// The starter must fit just in the starts, and only the ring may reach L.
pub(super) fn check_simulation(
    simulation: &Simulation,
    netlist: &Netlist,
    ground: &Ground,
    coil: usize,
) -> Result<()> {
    let starters = netlist.parts.iter().flat_map(|part| {
        let ports = netlist.ports(part).iter().filter(|port| port.flow == Flow::Starter);
        ports.map(|port| port.cell.offset(part.origin))
    });
    let mut starters: Vec<Cell> = starters.collect();
    starters.sort_unstable_by_key(|cell| cell.column);
    let fits: Vec<Cell> = simulation.starts().into_iter().map(|column| Cell::new(0, column)).collect();
    if fits != starters {
        return Err(Error::check(format!(
            "the starter fits in {} cells, which are not the starts",
            fits.len()
        )));
    }
    let lasso = &netlist.gadget(netlist.only("lasso")?).sketch;
    let given = lasso.cells().filter(|&cell| lasso.get(cell).sides() != 0).count();
    let (ring, rivals) = (coil + given + 1, (ground.taken - coil - given).max(walls::LONGEST_KNOT));
    check_length(simulation.length, rivals, ring)
}

/// L must be more than any knot of a no-instance, and at most the one that a yes-instance is sure of.
pub(super) fn check_length(length: usize, rivals: usize, sure: usize) -> Result<()> {
    if length <= rivals {
        return Err(Error::check(format!(
            "L is {length}, and a knot that proves nothing may have {rivals} pieces"
        )));
    }
    if length > sure {
        return Err(Error::check(format!("L is {length}, and a solution is sure of only {sure} pieces")));
    }
    Ok(())
}
