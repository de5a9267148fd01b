//! A gadget laid out for play, and reading its strands.
//!
//! The gadget stands in a frame of empty cells, so that pieces can open outward as they could on a
//! board. Nobody plays in the frame: a piece that opens into it is a leak.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{Gadget, Lane, Orientation, Sketch, Tile};
use crate::rules::strand::Segment;
use crate::rules::{Cell, Hand, Piece, SHAPE, fillings};
use crate::{Budget, Result};

const FRAME: Cell = Cell::new(1, 1);

/// Pieces placed in a gadget's own cells.
pub(crate) type Filling = Vec<(Cell, Piece)>;

/// A strand that enters at a port and comes out at one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path {
    pub ends: [Lane; 2],
    /// The cells that it visits, by their index on the bench.
    pub cells: BTreeSet<usize>,
}

/// What stays the same while pieces come and go. The pieces are a grid of bytes that the caller keeps.
pub(super) struct Bench {
    pub width: usize,
    /// The gadget's empty cells.
    pub empty: Vec<Cell>,
    /// The grid before any move.
    pub blank: Vec<u8>,
    /// Per port, the segment by which a strand comes in.
    entries: Vec<Segment>,
    /// A mirror swaps the lanes, and a contract names them as they are upright.
    is_mirrored: bool,
}

impl Bench {
    /// `orientation` says how the gadget has been turned.
    pub fn new(gadget: &Gadget, orientation: Orientation) -> Bench {
        let width = gadget.width() + 2 * FRAME.column;
        let mut sketch = Sketch::filled(width, gadget.height() + 2 * FRAME.row, Tile::Empty);
        sketch.stamp(&gadget.sketch, FRAME);
        let mut bench = Bench {
            width,
            empty: gadget.sketch.cells().filter(|&cell| gadget.sketch.get(cell) == Tile::Empty).collect(),
            blank: sketch.bytes,
            entries: Vec::new(),
            is_mirrored: orientation.is_mirrored(),
        };
        bench.entries =
            gadget.ports.iter().map(|port| Segment::new(width, bench.index(port.cell), port.side)).collect();
        bench
    }

    /// Where a cell of the gadget lies in the grid.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row + FRAME.row) * self.width + cell.column + FRAME.column
    }

    /// The pieces that have been placed.
    pub fn filling(&self, grid: &[u8]) -> Filling {
        let piece = |cell: Cell| Piece::from_bits(grid[self.index(cell)] & SHAPE);
        self.empty.iter().filter_map(|&cell| Some((cell, piece(cell)?))).collect()
    }

    /// Shows every filling by some hands to `visit`, as a grid.
    pub fn for_each_filling(
        &self,
        hands: [Hand; 2],
        budget: &Budget,
        mut visit: impl FnMut(&[u8]),
    ) -> Result<()> {
        let shapes: Vec<Piece> = hands[0].most(hands[1]).shapes().collect();
        let mut cells: Vec<usize> = self.empty.iter().map(|&cell| self.index(cell)).collect();
        let mut in_time = |grid: &[u8]| {
            visit(grid);
            budget.check_time().err().map_or(ControlFlow::Continue(()), ControlFlow::Break)
        };
        let ending =
            fillings::for_each(&mut self.blank.clone(), self.width, &mut cells, &shapes, &mut in_time);
        ending.break_value().map_or(Ok(()), Err)
    }

    /// The segments of the strand that enters at a port, until it leaves the gadget's pieces.
    pub fn strand<'a>(&'a self, grid: &'a [u8], port: usize) -> impl Iterator<Item = Segment> + 'a {
        let next =
            |at: &Segment| Some(at.after(grid[at.index], self.width)).filter(|next| grid[next.index] != 0);
        std::iter::successors(Some(self.entries[port]), next)
    }

    /// Every path between ports, in the order of their ends.
    pub fn paths(&self, grid: &[u8]) -> Vec<Path> {
        let mut paths: Vec<Path> = (0..self.entries.len()).filter_map(|port| self.path(grid, port)).collect();
        paths.sort();
        paths
    }

    /// Follows the strand that enters at a port, if it comes out at one.
    fn path(&self, grid: &[u8], port: usize) -> Option<Path> {
        let mut at = self.entries[port];
        let mut cells = BTreeSet::new();
        let exit = loop {
            let next = at.after(grid[at.index], self.width);
            cells.insert(at.index);
            if grid[next.index] == 0 {
                break next.entry.opposite();
            }
            at = next;
        };
        let last = self.entries.iter().position(|entry| entry.index == at.index && entry.entry == exit)?;
        // On an even cell a strand enters over and leaves under.
        let mut ends = [
            Lane { port, over: self.entries[port].even != self.is_mirrored },
            Lane { port: last, over: at.even == self.is_mirrored },
        ];
        ends.sort();
        Some(Path { ends, cells })
    }
}
