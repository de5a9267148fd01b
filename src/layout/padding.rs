//! Lengthening wires to exact lengths, in meanders beside them.
//!
//! A step of wire with two free cells beside it can bulge into them, which adds two cells and begins a
//! tooth. A wire sprouts teeth all along itself, on both sides by turns. Then in each round every tooth
//! grows one cell straight out, so that together they make one even meander.
//!
//! ```text
//!                   ┌┐┌┐       ┌┐┌┐
//!                              ││││
//!   ───────   →   ──┘│││┌─   ──┘│││┌─
//!                    └┘└┘       ││││
//!                               └┘└┘
//! ```
//!
//! When all of a wire's teeth are stuck, new ones sprout from their flanks, and so it fills its faces
//! round corners too. All wires share the rounds, so after d rounds nothing has grown more than d cells
//! from where it was drawn. The bound in `docs/hamiltonian.md` rests on that.

use super::Path;
use super::ground::{Ground, Stretch, Use};
use crate::rules::{Cell, Side};
use crate::{Budget, Result};

/// What each bulge adds to a wire.
const BULGE: usize = 2;

/// The step at the end of a tooth, by the cell that it leaves, and the way that the tooth grows.
#[derive(Clone, Copy)]
struct Tooth {
    tip: Cell,
    outward: Side,
}

/// A wire that is still too short.
struct Growing {
    missing: usize,
    /// Those that are not yet stuck.
    teeth: Vec<Tooth>,
    /// The cells whose steps have not yet been tried for a tooth.
    flanks: Vec<Cell>,
}

impl Growing {
    /// Takes a round, and says whether there was room for anything.
    fn grow(&mut self, ground: &mut Ground) -> bool {
        for tooth in std::mem::take(&mut self.teeth) {
            self.bulge(ground, tooth.tip, |_| [tooth.outward]);
        }
        if self.teeth.is_empty() {
            let flanks = std::mem::take(&mut self.flanks);
            self.sprout(ground, flanks.into_iter());
        }
        !self.teeth.is_empty()
    }

    fn sprout(&mut self, ground: &mut Ground, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            if self.missing == 0 {
                break;
            }
            self.bulge(ground, cell, |ahead| [ahead.turned(1), ahead.turned(3)]);
        }
    }

    /// Bulges the step that leaves a cell, to the first of some sides that has room.
    fn bulge<const N: usize>(&mut self, ground: &mut Ground, cell: Cell, sides: impl Fn(Side) -> [Side; N]) {
        let Use::Wire(ahead) = ground.get(cell) else { return };
        let next = cell.beside(ahead);
        // The last step into a gadget must keep its heading.
        if self.missing == 0 || ground.get(next) == Use::Fixed {
            return;
        }
        let has_room =
            |side: &Side| [cell, next].iter().all(|end| ground.get(end.beside(*side)) == Use::Free);
        let Some(outward) = sides(ahead).into_iter().find(has_room) else { return };
        let (tip, return_flank) = (cell.beside(outward), next.beside(outward));
        ground.set(cell, Use::Wire(outward));
        ground.set(tip, Use::Wire(ahead));
        ground.set(return_flank, Use::Wire(outward.opposite()));
        self.teeth.push(Tooth { tip, outward });
        self.flanks.extend([cell, return_flank]);
        self.missing = self.missing.saturating_sub(BULGE);
    }
}

/// Lays wires between fixed cells, and adds `extra[i]` cells to wire i. `None` if there is no room.
pub(super) fn lay(
    mut ground: Ground,
    wires: &[Path],
    extra: &[usize],
    budget: &Budget,
) -> Result<Option<Vec<Path>>> {
    for wire in wires {
        add_wire(&mut ground, wire);
    }
    let mut growing = Vec::new();
    for (wire, &missing) in wires.iter().zip(extra) {
        budget.check_time()?;
        let mut own = Growing { missing, teeth: Vec::new(), flanks: Vec::new() };
        own.sprout(&mut ground, wire.steps().skip(1).map(|(cell, _)| cell));
        growing.push(own);
    }
    loop {
        growing.retain(|wire| wire.missing > 0);
        if growing.is_empty() {
            break;
        }
        budget.check_time()?;
        budget.report(|| format!("padding {} wires", growing.len()));
        for wire in &mut growing {
            if !wire.grow(&mut ground) {
                return Ok(None);
            }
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
