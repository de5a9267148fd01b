//! Building walls from real pieces.
//!
//! There is no blank piece, so a wall is made of small closed groups that show only closed sides.
//! Cells are paired greedily into dominoes of caps. A cell left over has no unpaired neighbour, so
//! it joins a neighbouring domino. Each group is a tree of at most eight pieces, and so one knot of
//! at most that length. A wall of one cell cannot be built.

use super::sketch::{Sketch, WALL};
use crate::rules::{Board, Cell, Side};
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
