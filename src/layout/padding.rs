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
use crate::{Budget, Error, Result};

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
    number: usize,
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

/// What came of padding.
pub(super) enum Padded<T> {
    Done(T),
    /// These wires ran out of room.
    Stuck(Vec<usize>),
}

/// Lays wires between fixed cells, and adds `extra[i]` cells to wire i.
pub(super) fn lay(
    mut ground: Ground,
    wires: &[Path],
    extra: &[usize],
    budget: &Budget,
) -> Result<Padded<Vec<Path>>> {
    for wire in wires {
        add_wire(&mut ground, wire);
    }
    let (mut growing, mut stuck) = (Vec::new(), Vec::new());
    for (number, (wire, &missing)) in wires.iter().zip(extra).enumerate() {
        budget.check_time()?;
        let mut own = Growing { number, missing, teeth: Vec::new(), flanks: Vec::new() };
        own.sprout(&mut ground, wire.steps().skip(1).map(|(cell, _)| cell));
        growing.push(own);
    }
    while !growing.is_empty() {
        budget.check_time()?;
        budget.report(|| format!("padding {} wires", growing.len()));
        growing.retain_mut(|wire| {
            let has_grown = wire.missing > 0 && wire.grow(&mut ground);
            if !has_grown && wire.missing > 0 {
                stuck.push(wire.number);
            }
            has_grown
        });
    }
    if !stuck.is_empty() {
        return Ok(Padded::Stuck(stuck));
    }
    let mut padded = Vec::new();
    for wire in wires {
        budget.check_time()?;
        padded.push(trace(&mut ground, wire).ok_or_else(|| Error::check("two wires of the drawing meet"))?);
    }
    Ok(Padded::Done(padded))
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Wires that cross one gap side by side, as far from each other and from the border as it is wide.
    fn padded(gap: usize, extra: &[usize]) -> Padded<Vec<Path>> {
        let mut ground = Ground::new(gap + 1, (extra.len() + 1) * gap + 1);
        let wire = |number: usize| Path(vec![Cell::new(number * gap, 0), Cell::new(number * gap, gap)]);
        let wires: Vec<Path> = (1..=extra.len()).map(wire).collect();
        for &end in wires.iter().flat_map(|wire| &wire.0) {
            ground.set(end, Use::Fixed);
        }
        lay(ground, &wires, extra, &Budget::default()).unwrap()
    }

    #[test]
    fn a_gap_of_4d_cells_has_the_room_that_the_manual_proves() {
        for d in 2..12 {
            let (gap, room) = (4 * d, 4 * d * (d - 1));
            let Padded::Done(wires) = padded(gap, &[room; 3]) else { panic!("no room at {d}") };
            assert!(wires.iter().all(|wire| wire.steps().count() == gap + room));
            // However much its neighbours ask for.
            assert!(
                matches!(padded(gap, &[100 * room, room, 100 * room]), Padded::Stuck(wires) if !wires.contains(&1))
            );
        }
    }

    #[test]
    fn a_meander_is_even() {
        let (teeth, depth) = (10, 3);
        let Padded::Done(wires) = padded(12, &[teeth * depth * BULGE]) else { panic!() };
        let mut rows: Vec<usize> = wires[0].0.iter().map(|turn| turn.row).collect();
        rows.sort_unstable();
        rows.dedup();
        assert_eq!(rows, [9, 12, 15]);
    }
}
