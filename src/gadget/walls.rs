//! Building walls from real pieces.
//!
//! There is no blank piece, so a wall is made of small closed groups that show only closed sides.
//! Cells are paired greedily into dominoes of caps. A cell left over has no unpaired neighbour, so
//! it joins a neighbouring domino. Each group is a tree of at most eight pieces, and so one knot of
//! at most that length. A wall of one cell cannot be built.
//!
//! Where a board may hold no caps, walls are small rings of corners and straights instead.

use std::cmp::Reverse;

use super::sketch::{Sketch, Tile, WALL};
use crate::rules::{Board, Cell, Kind, Piece, Side};
use crate::{Budget, Error, Result};

/// No knot in a wall is longer than this.
pub(crate) const LONGEST_KNOT: usize = 8;

/// Turns a small sketch into a board.
pub(crate) fn build(sketch: Sketch) -> Result<Board> {
    build_within(sketch, &Budget::default())
}

/// Turns a sketch of any size into a board, unless the time runs out.
pub(crate) fn build_within(sketch: Sketch, budget: &Budget) -> Result<Board> {
    let width = sketch.width();
    // The wall bit stays set until the end, to tell a wall's pieces from a gadget's.
    let mut masonry = Masonry { width, bytes: sketch.bytes };
    masonry.for_each_loose_cell(budget, |masonry, index| {
        let partner = masonry.neighbour(index, &[Side::East, Side::North], |byte| byte == WALL);
        if let Some((side, next)) = partner {
            masonry.join(index, side, next);
        }
        Ok(())
    })?;
    masonry.for_each_loose_cell(budget, |masonry, index| {
        let Some((side, domino)) = masonry.neighbour(index, &Side::ALL, |byte| byte > WALL) else {
            let cell = Cell::new(index / width, index % width);
            return Err(Error::check(format!("the wall at {cell} is a single cell, which no piece can be")));
        };
        masonry.join(index, side, domino);
        Ok(())
    })?;
    for byte in &mut masonry.bytes {
        *byte &= !WALL;
    }
    budget.check_time()?;
    Board::from_bytes(width, masonry.bytes).map_err(|(_, error)| Error::check(error.message()))
}

struct Masonry {
    width: usize,
    bytes: Vec<u8>,
}

impl Masonry {
    /// Visits each cell of wall that is still joined to nothing when its turn comes.
    fn for_each_loose_cell(
        &mut self,
        budget: &Budget,
        visit: impl Fn(&mut Masonry, usize) -> Result<()>,
    ) -> Result<()> {
        const CELLS_BETWEEN_CHECKS: usize = 1 << 20;
        let cells = self.bytes.len();
        for first in (0..cells).step_by(CELLS_BETWEEN_CHECKS) {
            budget.check_time()?;
            budget.report(|| format!("building walls: {first} of {cells} cells"));
            for index in first..cells.min(first + CELLS_BETWEEN_CHECKS) {
                if self.bytes[index] == WALL {
                    visit(self, index)?;
                }
            }
        }
        Ok(())
    }

    /// The first of these sides that has a wanted cell across it, and that cell.
    #[inline]
    fn neighbour(
        &self,
        index: usize,
        sides: &[Side],
        is_wanted: impl Fn(u8) -> bool,
    ) -> Option<(Side, usize)> {
        sides.iter().find_map(|&side| {
            let next = match side {
                Side::North => index + self.width,
                Side::South => index.wrapping_sub(self.width),
                Side::East if !(index + 1).is_multiple_of(self.width) => index + 1,
                Side::West if !index.is_multiple_of(self.width) => index - 1,
                _ => return None,
            };
            is_wanted(*self.bytes.get(next)?).then_some((side, next))
        })
    }

    #[inline]
    fn join(&mut self, index: usize, side: Side, next: usize) {
        self.bytes[index] |= side.bit();
        self.bytes[next] |= side.opposite().bit();
    }
}

/// A closed group of pieces, each with its cell.
type Block = Vec<(Cell, Piece)>;

/// The groups that walls of a kind are made of, with the top row first.
fn blocks(kind: Kind) -> Vec<Block> {
    let drawings: &[&[&str]] = match kind {
        Kind::Cap => &[&["╶╴"], &["╷", "╵"], &["╶─╴"], &["╷", "│", "╵"]],
        _ => &[&["┌┐", "└┘"], &["┌─┐", "└─┘"], &["┌┐", "││", "└┘"]],
    };
    let read = |rows: &&[&str]| {
        let mut block = Block::new();
        for (row, glyphs) in rows.iter().rev().enumerate() {
            let pieces = glyphs.chars().filter_map(Piece::from_char).enumerate();
            block.extend(pieces.map(|(column, piece)| (Cell::new(row, column), piece)));
        }
        block
    };
    drawings.iter().map(read).collect()
}

/// Builds a gadget's walls of caps or of rings, by backtracking. They may spill into the empty cells
/// that `is_spare` allows.
pub(crate) fn fill_small(sketch: &Sketch, kind: Kind, is_spare: &dyn Fn(Cell) -> bool) -> Option<Sketch> {
    /// The search gives up after this many, and the caller then tries a wider margin.
    const MOST_STEPS: usize = 20_000;
    let blocks = blocks(kind);
    let mut waiting = vec![sketch.clone()];
    for _ in 0..MOST_STEPS {
        let sketch = waiting.pop()?;
        let is_free = |cell: Cell| {
            sketch.contains(cell)
                && match sketch.get(cell) {
                    Tile::Wall => true,
                    Tile::Empty => is_spare(cell),
                    Tile::Piece(_) => false,
                }
        };
        let walls = sketch.cells().filter(|&cell| sketch.get(cell) == Tile::Wall);
        // The cell with fewest covers comes first, so that a hopeless one is met at once.
        let Some(mut choices) = walls.map(|cell| covers(cell, &blocks, is_free)).min_by_key(Vec::len) else {
            return Some(sketch);
        };
        // The last is tried first, and should spill least.
        let spill =
            |block: &Block| block.iter().filter(|&&(cell, _)| sketch.get(cell) == Tile::Empty).count();
        choices.sort_by_key(|block| Reverse(spill(block)));
        for block in choices {
            let mut next = sketch.clone();
            for (cell, piece) in block {
                next.set(cell, Tile::Piece(piece));
            }
            waiting.push(next);
        }
    }
    None
}

/// Every way to lay a block on free cells so that it covers `cell`.
fn covers(cell: Cell, blocks: &[Block], is_free: impl Fn(Cell) -> bool) -> Vec<Block> {
    let mut covers = Vec::new();
    for block in blocks {
        for &(anchor, _) in block {
            let laid: Block =
                block.iter().map(|&(own, piece)| (own.offset(cell).relative_to(anchor), piece)).collect();
            if laid.iter().all(|&(cell, _)| is_free(cell)) {
                covers.push(laid);
            }
        }
    }
    covers
}
