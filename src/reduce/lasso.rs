//! Finishing a board for play with no player: corridors, the lasso's coil, walls and L.
//!
//! A long tail on the output would not do, since a half-fed AND or crossover leaves the strand
//! open, and a fanout that meets itself splits it. One lane of a ring never leaves the ring, so it
//! is closed whatever lies below. The ring is coiled until it outnumbers every other cell that a
//! signal's knot could visit, and L is its length.

use super::Wiring;
use crate::gadget::roles::Proof;
use crate::gadget::{Library, Sketch, walls};
use crate::layout::{Layout, Netlist, layered};
use crate::rules::{Cell, Side, Simulation};
use crate::{Budget, Error, Result};

/// Lays out a netlist whose last part is the lasso.
pub(super) fn build(netlist: &Netlist, library: &Library, budget: &Budget) -> Result<(Simulation, Layout)> {
    let layout = layered(netlist, library.get("crossover")?, Some(library.get("branch")?), budget)?;
    let mut sketch = layout.corridors(budget)?;
    let lasso = layout.parts.last().expect("the netlist ends in the lasso");
    let ring = &lasso.gadget.sketch;
    let given = ring.cells().filter(|&cell| ring.get(cell).sides() != 0).count();
    let runs_along_top = |cell: &Cell| {
        cell.row + 1 == ring.height()
            && cell.offset(lasso.origin).row + 1 == layout.height
            && ring.get(*cell).sides() & Side::East.bit() != 0
    };
    let misplaced = || Error::invalid("the lasso's ring must run along the top row of its last tile");
    let splice = ring.cells().find(runs_along_top).ok_or_else(misplaced)?.offset(lasso.origin);

    let rivals = (sketch.open_cells() - given).max(walls::LONGEST_KNOT);
    let rows = rivals.saturating_sub(given).div_ceil(layout.width).max(2).next_multiple_of(2);
    budget.limits.check_cells(layout.width, layout.height + rows)?;
    coil(&mut sketch, rows);
    // Swapping the four sides round one lattice point makes one ring of two.
    let above = splice.beside(Side::North);
    for (cell, side) in [
        (splice, Side::East),
        (above, Side::East),
        (splice, Side::North),
        (splice.beside(Side::East), Side::North),
    ] {
        sketch.toggle(cell, side);
    }
    let length = rows * layout.width + given + 1;
    Ok((Simulation::new(walls::build_within(sketch, budget)?, length), layout))
}

/// The same netlist for the board's notes.
pub(super) fn wiring(netlist: &Netlist, layout: &Layout, library: &Library) -> Result<Wiring> {
    Ok(Wiring::of_layered(
        Proof::NoPlayer,
        netlist,
        layout,
        &[library.get("crossover")?, library.get("branch")?],
    ))
}

/// Adds an even number of rows on top, filled by one ring: a spine on the left, and a comb.
pub(super) fn coil(sketch: &mut Sketch, rows: usize) {
    let (bottom, last) = (sketch.height(), sketch.width() - 1);
    sketch.grow(rows);
    for step in 0..rows {
        let (row, is_top) = (bottom + step, step + 1 == rows);
        // Only the bottom and top rows meet the spine.
        let first = if step == 0 || is_top { 0 } else { 1 };
        for column in first..last {
            sketch.toggle(Cell::new(row, column), Side::East);
        }
        if !is_top {
            sketch.toggle(Cell::new(row, 0), Side::North);
            sketch.toggle(Cell::new(row, if step % 2 == 0 { last } else { 1 }), Side::North);
        }
    }
}
