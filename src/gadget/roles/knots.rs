//! What a puzzle that asks for a non-trivial knot needs of its gadgets: only the walk may be knotted.

use super::Hands;
use crate::gadget::bench::Bench;
use crate::gadget::{Gadget, Orientation};
use crate::rules::is_knotted;
use crate::rules::strand::{Segment, Tracer};
use crate::{Budget, Result};

/// Whether some filling of a sealed gadget holds a non-trivial knot of its own.
pub(crate) fn can_hold_knot(gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<bool> {
    let bench = Bench::new(gadget, Orientation::UPRIGHT);
    let (mut tracer, mut holds) = (Tracer::new(bench.blank.len()), false);
    bench.for_each_filling(hands, budget, |grid| {
        for index in gadget.sketch.cells().map(|cell| bench.index(cell)).filter(|&index| grid[index] != 0) {
            tracer.knots_through(grid, bench.width, index, |knot| {
                let next = |at: &Segment| {
                    Some(at.after(grid[at.index], bench.width)).filter(|&next| next != knot.first)
                };
                let strand = std::iter::successors(Some(knot.first), next);
                holds |= is_knotted(strand.map(|segment| segment.crossing(bench.width)));
            });
        }
        tracer.forget();
    })?;
    Ok(holds)
}

/// Whether a sealed gadget with one port knots the strand that enters it, whenever that comes back out.
pub(crate) fn always_ties(gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<bool> {
    let (bench, mut ties) = (Bench::new(gadget, Orientation::UPRIGHT), true);
    bench.for_each_filling(hands, budget, |grid| {
        let crossings = bench.strand(grid, 0).map(|segment| segment.crossing(bench.width));
        ties &= bench.paths(grid).is_empty() || is_knotted(crossings);
    })?;
    Ok(ties)
}
