//! Lengthening wires to exact lengths, in whatever room the faces beside them have.
//!
//! A step of wire with two free cells beside it can bulge into them, which adds two cells. Bulges
//! bulge in turn, so a wire that needs much floods its faces, round corners and down long gaps.
//! Reserving a box for each meander would instead stretch every edge that shares its rows or
//! columns, and those would need more padding again. Wires take turns, so none is walled in early.

use std::collections::VecDeque;

use super::Path;
use super::ground::{Ground, Stretch, Use};
use crate::rules::{Cell, Side};
use crate::{Budget, Result};

const STEPS_BETWEEN_CHECKS: usize = 4096;

/// A wire that is still too short.
struct Growing<I> {
    /// The cells whose steps may bulge: first those of the wire as drawn, then those of its bulges.
    drawn: I,
    bulged: VecDeque<Cell>,
    missing: usize,
}

impl<I: Iterator<Item = Cell>> Growing<I> {
    /// Adds two cells, and says whether there was room.
    fn grow(&mut self, ground: &mut Ground) -> bool {
        while let Some(cell) = self.drawn.next().or_else(|| self.bulged.pop_front()) {
            if let Some(steps) = bulge(ground, cell) {
                self.bulged.extend(steps);
                self.missing = self.missing.saturating_sub(2);
                return true;
            }
        }
        false
    }
}

/// Lays wires between fixed cells, and adds `extra[i]` cells to wire i. `None` if there is no room.
pub(super) fn lay(
    mut ground: Ground,
    wires: &[Path],
    extra: &[usize],
    budget: &Budget,
) -> Result<Option<Vec<Path>>> {
    let mut growing = VecDeque::new();
    for (wire, &missing) in wires.iter().zip(extra) {
        add_wire(&mut ground, wire);
        if missing > 0 {
            let drawn = wire.steps().skip(1).map(|(cell, _)| cell);
            growing.push_back(Growing { drawn, bulged: VecDeque::new(), missing });
        }
    }
    let mut turns = 0;
    while let Some(mut wire) = growing.pop_front() {
        if turns % STEPS_BETWEEN_CHECKS == 0 {
            budget.check_time()?;
            budget.report(|| format!("padding {} wires", growing.len() + 1));
        }
        turns += 1;
        let has_grown = wire.grow(&mut ground);
        if !has_grown || ground.has_clash {
            return Ok(None);
        }
        if wire.missing > 0 {
            growing.push_back(wire);
        }
    }
    let mut padded = Vec::new();
    for wire in wires {
        budget.check_time()?;
        let Some(path) = trace(&mut ground, wire) else { return Ok(None) };
        padded.push(path);
    }
    Ok(Some(padded))
}

/// Puts a wire on the ground, but for its two ends.
fn add_wire(ground: &mut Ground, wire: &Path) {
    for (number, leg) in wire.legs().enumerate() {
        let skipped = usize::from(number == 0);
        let first = leg.first.along(leg.heading, skipped);
        ground.add_wire(Stretch { first, cells: leg.cells - skipped, ..leg });
    }
}

/// Bulges the step that leaves a cell, and gives the three steps that replace it, the tip first.
fn bulge(ground: &mut Ground, cell: Cell) -> Option<[Cell; 3]> {
    let Use::Wire(ahead) = ground.get(cell) else { return None };
    let next = cell.beside(ahead);
    // The last step into a gadget must keep its heading.
    if ground.get(next) == Use::Fixed {
        return None;
    }
    let has_room = |side: &Side| [cell, next].iter().all(|end| ground.get(end.beside(*side)) == Use::Free);
    let aside = [ahead.turned(1), ahead.turned(3)].into_iter().find(has_room)?;
    ground.set(cell, Use::Wire(aside));
    ground.set(cell.beside(aside), Use::Wire(ahead));
    ground.set(next.beside(aside), Use::Wire(aside.opposite()));
    Some([cell.beside(aside), cell, next.beside(aside)])
}

/// A wire as it lies on the ground now. `None` if it, or an earlier one, runs into something.
fn trace(ground: &mut Ground, wire: &Path) -> Option<Path> {
    let (first, mut heading) = wire.steps().next()?;
    let mut turns = vec![first];
    let mut at = first.beside(heading);
    while let Use::Wire(side) = ground.get(at) {
        if ground.has_clash {
            return None;
        }
        if side != heading {
            turns.push(at);
            heading = side;
        }
        at = at.beside(side);
    }
    turns.push(at);
    (!ground.has_clash).then_some(Path(turns))
}
