//! The cells of a planar layout while its wires are padded.
//!
//! Padding often fails at one pitch, soon and in one place, on a board of hundreds of millions of
//! cells. So the ground is kept in square patches, and a patch gets its cells only when one of them is
//! first looked at. Until then it holds just the straight stretches of wire that cross it.

use crate::rules::{Cell, Side};

/// The side of a patch, in cells.
const PATCH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Free,
    /// A gadget's box, the end of a wire, or a cell off the ground.
    Fixed,
    /// A wire, which leaves by this side.
    Wire(Side),
}

/// Cells in a line that a wire leaves by one side.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub first: Cell,
    pub heading: Side,
    pub cells: usize,
}

#[derive(Clone, Default)]
struct Patch {
    cells: Option<Box<[Use; PATCH * PATCH]>>,
    /// The wire that is not yet among those cells.
    unpainted: Vec<Stretch>,
}

pub(super) struct Ground {
    width: usize,
    height: usize,
    patches: Vec<Patch>,
    /// Whether two things were found in one cell. It is final only once every wire has been looked at.
    pub has_clash: bool,
}

impl Ground {
    pub fn new(width: usize, height: usize) -> Ground {
        let patches = vec![Patch::default(); width.div_ceil(PATCH) * height.div_ceil(PATCH)];
        Ground { width, height, patches, has_clash: false }
    }

    #[inline]
    pub fn get(&mut self, cell: Cell) -> Use {
        self.cell(cell).map_or(Use::Fixed, |used| *used)
    }

    /// Changes a cell, whatever it held.
    #[inline]
    pub fn set(&mut self, cell: Cell, new: Use) {
        if let Some(used) = self.cell(cell) {
            *used = new;
        }
    }

    /// Uses a cell that should be free.
    pub fn take(&mut self, cell: Cell, new: Use) {
        self.has_clash |= self.get(cell) != Use::Free;
        self.set(cell, new);
    }

    /// Lays wire on cells of the ground that should be free.
    pub fn add_wire(&mut self, mut stretch: Stretch) {
        while stretch.cells > 0 {
            let Stretch { first, heading, cells } = stretch;
            let to_edge = match heading {
                Side::North => PATCH - first.row % PATCH,
                Side::East => PATCH - first.column % PATCH,
                Side::South => first.row % PATCH + 1,
                Side::West => first.column % PATCH + 1,
            };
            let inside = Stretch { cells: cells.min(to_edge), ..stretch };
            let patch = self.patch_of(first);
            match self.patches[patch].cells {
                Some(_) => self.paint(inside),
                None => self.patches[patch].unpainted.push(inside),
            }
            stretch =
                Stretch { first: first.along(heading, inside.cells), heading, cells: cells - inside.cells };
        }
    }

    fn paint(&mut self, Stretch { first, heading, cells }: Stretch) {
        for step in 0..cells {
            self.take(first.along(heading, step), Use::Wire(heading));
        }
    }

    #[inline]
    fn patch_of(&self, cell: Cell) -> usize {
        cell.row / PATCH * self.width.div_ceil(PATCH) + cell.column / PATCH
    }

    #[inline]
    fn cell(&mut self, cell: Cell) -> Option<&mut Use> {
        if cell.row >= self.height || cell.column >= self.width {
            return None;
        }
        let patch = self.patch_of(cell);
        if self.patches[patch].cells.is_none() {
            self.give_cells(patch);
        }
        Some(&mut self.patches[patch].cells.as_mut()?[cell.row % PATCH * PATCH + cell.column % PATCH])
    }

    #[cold]
    fn give_cells(&mut self, patch: usize) {
        self.patches[patch].cells = Some(Box::new([Use::Free; PATCH * PATCH]));
        for stretch in std::mem::take(&mut self.patches[patch].unpainted) {
            self.paint(stretch);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_patches_that_are_looked_at_get_cells() {
        let mut ground = Ground::new(20_000, 20_000);
        ground.add_wire(Stretch { first: Cell::new(100, 19_000), heading: Side::West, cells: 18_000 });
        ground.add_wire(Stretch { first: Cell::new(5, 7000), heading: Side::North, cells: 9000 });
        let row = [1000, 1001, 19_000, 19_001].map(|column| ground.get(Cell::new(100, column)));
        assert!(row == [Use::Free, Use::Wire(Side::West), Use::Wire(Side::West), Use::Free]);
        assert_eq!(ground.patches.iter().filter(|patch| patch.cells.is_some()).count(), 2);

        assert!(!ground.has_clash);
        ground.get(Cell::new(100, 7000));
        assert!(ground.has_clash);
    }
}
