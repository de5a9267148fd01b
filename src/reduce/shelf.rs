//! Finishing a puzzle's board with a shelf of dumps for spare pieces.
//!
//! Where solutions differ in the pieces that they use, the hand holds the most that any needs, and
//! each piece that might be left over has a sealed pocket of its own. The puzzle then has the same
//! answer under `use: all` and `use: any`.

use crate::gadget::{Gadget, Library, Sketch, Tile, walls};
use crate::reduce::{GadgetNote, Notes};
use crate::rules::{Board, Cell, Kind};
use crate::{Budget, Result};

/// A board that must be lengthened is first made this wide, so that it is no thin strip.
const COMFORTABLE_WIDTH: usize = 12;

/// The pocket for one spare piece.
pub(super) fn dump(kind: Kind, library: &Library) -> Result<&Gadget> {
    library.get(&format!("{kind}-dump"))
}

/// Adds the dumps on top, and empty rows until the board has `least_cells`, as Definition 8 asks.
pub(super) fn finish(
    below: Sketch,
    spare: impl Iterator<Item = (Kind, u32)>,
    least_cells: usize,
    library: &Library,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Board> {
    let mut dumps = Vec::new();
    for (kind, count) in spare.filter(|&(_, count)| count > 0) {
        dumps.extend(std::iter::repeat_n(dump(kind, library)?, count as usize));
    }
    let widest_dump = dumps.iter().map(|dump| dump.width()).max().unwrap_or(0);
    let width = below.width().max(widest_dump).max(least_cells.isqrt().min(COMFORTABLE_WIDTH));
    let (mut at, mut height, mut places) = (Cell::new(below.height(), 0), below.height(), Vec::new());
    for dump in &dumps {
        if at.column + dump.width() > width {
            at = Cell::new(height, 0);
        }
        places.push(at);
        height = height.max(at.row + dump.height());
        at.column += dump.width();
    }
    height = height.max(least_cells.div_ceil(width));
    budget.limits.check_cells(width, height)?;
    let mut sketch = Sketch::filled(width, height, Tile::Empty);
    sketch.stamp(&below, Cell::new(0, 0));
    for (dump, origin) in dumps.into_iter().zip(places) {
        sketch.stamp(&dump.sketch, origin);
        notes.gadgets.push(GadgetNote::new(dump, "", origin));
        if let Some(netlist) = &mut notes.netlist {
            netlist.add(dump, origin, &[]);
        }
    }
    walls::build_within(sketch, budget)
}
