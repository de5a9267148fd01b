//! From curves on one-way lines to pieces.
//!
//! Every other square of the grid is a cell, as on a chessboard, and each point of the grid is the side
//! between two of those. A strand goes straight through an open side and turns at a closed one. So we
//! open just the sides that a curve passes without turning.
//!
//! Each open side has a second lane. Where no curve takes it, it belongs to a **spare** strand. A spare
//! strand that closes is cut, by opening one side where it turns toward an empty cell. The curves never
//! pass there, and are then the board's only knots.

use super::curves::{Curves, Point};
use crate::pace::Pace;
use crate::rules::strand::{Segment, across};
use crate::rules::{Board, Cell, Side};
use crate::{Budget, Error, Result};

/// The board of some curves, or `None` if they lie so close that a spare strand cannot be cut.
pub(super) fn board(curves: &Curves, budget: &Budget) -> Result<Option<Board>> {
    let (board, entered) = lay(curves, budget)?;
    let mut spares = Vec::new();
    board.for_each_knot_within(budget, |knot| {
        if entered[knot.first.index] & knot.first.entry.bit() == 0 {
            spares.push(knot.first);
        }
    })?;
    let (mut bytes, used) = (board.bytes().to_vec(), Frame::round(&board));
    let mut pace = Pace::new(budget, "cutting spare strands");
    for first in spares {
        pace.advance(board.strand(first).count())?;
        let faced = |&(index, side): &(usize, Side)| across(index, side, board.width());
        let turns = board.strand(first).flat_map(|segment| closed_sides_passed(&board, segment));
        let cuts = turns.filter(|turn| board.bytes()[faced(turn)] == 0);
        let Some((index, side)) = cuts.min_by_key(|cut| !used.contains(board.cell(faced(cut)))) else {
            return Ok(None);
        };
        bytes[index] |= side.bit();
    }
    cropped(&board_of(board.width(), bytes)?).map(Some)
}

/// The pieces, with empty cells all round them, and for each cell the sides where a curve enters it.
fn lay(curves: &Curves, budget: &Budget) -> Result<(Board, Vec<u8>)> {
    let corners = || curves.runs().map(|[corner, _]| corner);
    let range = |values: Vec<usize>| {
        (values.iter().copied().min().unwrap_or(0), values.into_iter().max().unwrap_or(0))
    };
    let top = range(corners().map(|[y, _]| y).collect()).1.next_multiple_of(4);
    let rows = range(corners().map(|[y, x]| (x + y) / 2).collect());
    let columns = range(corners().map(|[y, x]| (x + top - y) / 2).collect());
    // Moving by an even number of cells keeps the directions of the strands.
    let origin = Cell::new(rows.0 / 2 * 2, columns.0 / 2 * 2);
    let (width, height) = (columns.1 - origin.column + 2 * MARGIN + 1, rows.1 - origin.row + 2 * MARGIN + 1);
    budget.limits.check_cells(width, height)?;

    let (mut bytes, mut entered) = (vec![0; width * height], vec![0; width * height]);
    let mut pace = Pace::new(budget, "laying pieces");
    for [from, to] in curves.runs() {
        let axis = usize::from(from[0] == to[0]);
        for place in from[axis].min(to[axis]) + 1..from[axis].max(to[axis]) {
            pace.advance(1)?;
            let mut point = from;
            point[axis] = place;
            let (cell, side) = side_at(point, top);
            let index = (cell.row + MARGIN - origin.row) * width + cell.column + MARGIN - origin.column;
            let sides = [(index, side), (across(index, side, width), side.opposite())];
            for (index, side) in sides {
                bytes[index] |= side.bit();
            }
            // Going east on the grid is going north and east on the board, and north is north and west.
            let goes_outward = (to[axis] > from[axis]) != (axis == 0 && side == Side::East);
            let (index, entry) = sides[usize::from(goes_outward)];
            entered[index] |= entry.bit();
        }
    }
    Ok((board_of(width, bytes)?, entered))
}

/// Room for the cell beyond a side, and for the empty one beyond that.
const MARGIN: usize = 2;

/// The side that a point stands for, from the cell to its south or west. `top` is a multiple of 4 that
/// no row of the grid is past.
fn side_at([y, x]: Point, top: usize) -> (Cell, Side) {
    let side = if (x + y) % 2 == 1 { Side::North } else { Side::East };
    (Cell::new((x + y) / 2, (x + top - y).div_ceil(2)), side)
}

/// The closed sides where a segment turns, each with its cell.
fn closed_sides_passed(board: &Board, segment: Segment) -> impl Iterator<Item = (usize, Side)> {
    let (shape, turn) = (board.bytes()[segment.index], if segment.even { 1 } else { 3 });
    let sides = (1..4).map(move |steps| segment.entry.turned(steps * turn % 4));
    sides.take_while(move |side| shape & side.bit() == 0).map(move |side| (segment.index, side))
}

fn board_of(width: usize, bytes: Vec<u8>) -> Result<Board> {
    Board::from_bytes(width, bytes).map_err(|(_, error)| Error::check(error.message()))
}

/// The least box round a board's pieces and the cells that they open toward.
struct Frame {
    low: Cell,
    high: Cell,
}

impl Frame {
    fn round(board: &Board) -> Frame {
        let mut frame = Frame { low: Cell::new(board.height(), board.width()), high: Cell::new(0, 0) };
        for (index, &shape) in board.bytes().iter().enumerate().filter(|&(_, &shape)| shape != 0) {
            let cell = board.cell(index);
            for Cell { row, column } in Side::each(shape).map(|side| cell.beside(side)).chain([cell]) {
                frame.low = Cell::new(frame.low.row.min(row), frame.low.column.min(column));
                frame.high = Cell::new(frame.high.row.max(row), frame.high.column.max(column));
            }
        }
        frame
    }

    fn contains(&self, cell: Cell) -> bool {
        (self.low.row..=self.high.row).contains(&cell.row)
            && (self.low.column..=self.high.column).contains(&cell.column)
    }
}

/// The board without its empty rim. One empty column stays if the strands would otherwise be reversed.
fn cropped(board: &Board) -> Result<Board> {
    let Frame { low, high } = Frame::round(board);
    let padding = usize::from(!low.is_even());
    let mut bytes = Vec::new();
    for row in low.row..=high.row {
        bytes.resize(bytes.len() + padding, 0);
        bytes.extend(&board.row(row)[low.column..=high.column]);
    }
    board_of(padding + high.column - low.column + 1, bytes)
}
