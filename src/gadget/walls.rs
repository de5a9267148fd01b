//! Building walls from real pieces.
//!
//! There is no blank piece, so a wall is made of small closed groups that show only closed sides.
//! Cells are paired greedily into dominoes of caps. A cell left over has no unpaired neighbour, so
//! it joins a neighbouring domino. Each group is a tree of at most eight pieces, and so one knot of
//! at most that length. A wall of one cell cannot be built.
//!
//! Where a board may hold no caps, walls are small rings of corners and straights instead.

use super::sketch::{Sketch, Tile, WALL};
use crate::rules::{Board, Cell, Kind, Side};
use crate::{Error, Result};

/// No knot in a wall is longer than this.
pub(crate) const LONGEST_KNOT: usize = 8;

/// Turns a sketch into a board.
pub(crate) fn build(sketch: Sketch) -> Result<Board> {
    let width = sketch.width();
    let mut bytes = sketch.bytes;
    // The wall bit stays set until the end, to tell a wall's pieces from a gadget's.
    let join = |bytes: &mut [u8], index: usize, side: Side, wanted: fn(u8) -> bool| {
        let next = match side {
            Side::North => index + width,
            Side::South => index.wrapping_sub(width),
            Side::East if !(index + 1).is_multiple_of(width) => index + 1,
            Side::West if !index.is_multiple_of(width) => index - 1,
            _ => return false,
        };
        let joins = bytes.get(next).is_some_and(|&byte| wanted(byte));
        if joins {
            bytes[index] |= side.bit();
            bytes[next] |= side.opposite().bit();
        }
        joins
    };
    for index in 0..bytes.len() {
        if bytes[index] == WALL && !join(&mut bytes, index, Side::East, |byte| byte == WALL) {
            join(&mut bytes, index, Side::North, |byte| byte == WALL);
        }
    }
    for index in 0..bytes.len() {
        if bytes[index] == WALL
            && !Side::ALL.into_iter().any(|side| join(&mut bytes, index, side, |byte| byte > WALL))
        {
            let cell = Cell::new(index / width, index % width);
            return Err(Error::check(format!("the wall at {cell} is a single cell, which no piece can be")));
        }
    }
    bytes.iter_mut().for_each(|byte| *byte &= !WALL);
    Board::from_bytes(width, bytes).map_err(|(_, error)| Error::check(error.message()))
}

/// Builds a gadget's walls of caps or of rings, by backtracking. They may spill into the empty cells
/// that `is_spare` allows.
pub(crate) fn fill_small(sketch: &Sketch, kind: Kind, is_spare: &dyn Fn(Cell) -> bool) -> Option<Sketch> {
    // Each block as its shapes, row by row from the bottom.
    let blocks: &[&[&[u8]]] = match kind {
        Kind::Cap => &[&[&[2, 8]], &[&[1], &[4]], &[&[2, 10, 8]], &[&[1], &[5], &[4]]],
        _ => &[&[&[3, 9], &[6, 12]], &[&[3, 10, 9], &[6, 10, 12]], &[&[3, 9], &[5, 5], &[6, 12]]],
    };
    let mut waiting = vec![sketch.clone()];
    for _ in 0..20_000 {
        let sketch = waiting.pop()?;
        let walls = sketch.cells().filter(|&cell| sketch.get(cell) == Tile::Wall);
        let covers = |cell: Cell| {
            let places = blocks.iter().flat_map(|block| {
                let cells: Vec<(Cell, u8)> = (0..)
                    .zip(*block)
                    .flat_map(|(row, shapes)| {
                        (0..).zip(*shapes).map(move |(column, &shape)| (Cell::new(row, column), shape))
                    })
                    .collect();
                let place = |anchor: Cell| {
                    let shifted = |own: Cell| {
                        Cell::new(
                            (cell.row + own.row).wrapping_sub(anchor.row),
                            (cell.column + own.column).wrapping_sub(anchor.column),
                        )
                    };
                    cells.iter().map(|&(own, shape)| (shifted(own), shape)).collect::<Vec<_>>()
                };
                cells.iter().map(|&(anchor, _)| place(anchor)).collect::<Vec<_>>()
            });
            let is_free = |cell: Cell| {
                sketch.contains(cell)
                    && (sketch.get(cell) == Tile::Wall || sketch.get(cell) == Tile::Empty && is_spare(cell))
            };
            places.filter(|place| place.iter().all(|&(cell, _)| is_free(cell))).collect::<Vec<_>>()
        };
        // The cell with fewest covers comes first, so that a hopeless one is met at once.
        let Some(mut places) = walls.map(covers).min_by_key(Vec::len) else { return Some(sketch) };
        places.sort_by_key(|place| {
            std::cmp::Reverse(place.iter().filter(|&&(cell, _)| sketch.get(cell) == Tile::Empty).count())
        });
        waiting.extend(places.into_iter().map(|place| {
            let mut next = sketch.clone();
            place.into_iter().for_each(|(cell, shape)| next.set(cell, Tile::with_sides(shape)));
            next
        }));
    }
    None
}
