//! The shadow of a Celtic! board: a crossing at every matched side.
//!
//! Think of the pieces as a graph. Sides that lie on exactly the same cycles are in series, and
//! flypes bring their crossings together, so they are one twist. A side on no cycle is nugatory.

use std::collections::BTreeMap;

use super::shadow::{Arc, Crossing, MOST_CROSSINGS, MOST_TWISTS, Origin, Shadow, check_size};
use crate::figure::canvas::{Point, point, toward};
use crate::rules::{Board, Cell, Piece, Side, crossing_at, strand};
use crate::{Error, Result};

/// A board's pieces, each with its centre. Empty rows and columns are closed up.
pub(super) fn placed(board: &Board) -> Vec<(Cell, Piece, Point)> {
    let pieces: Vec<(Cell, Piece)> =
        board.cells().filter_map(|cell| Some((cell, board.piece(cell)?))).collect();
    let rank = |line: fn(Cell) -> usize, cell: Cell| {
        let mut before: Vec<usize> = pieces.iter().map(|piece| line(piece.0)).collect();
        before.retain(|&other| other < line(cell));
        before.sort_unstable();
        before.dedup();
        2.0 * before.len() as f64
    };
    let centre = |cell| point(rank(|cell| cell.column, cell), -rank(|cell| cell.row, cell));
    pieces.iter().map(|&(cell, piece)| (cell, piece, centre(cell))).collect()
}

fn check_closed(board: &Board) -> Result<()> {
    let mut sides = 0;
    for (cell, piece) in board.cells().filter_map(|cell| Some((cell, board.piece(cell)?))) {
        if let Some(side) = piece.sides().find(|&side| board.piece(cell.beside(side)).is_none()) {
            let message =
                format!("a shadow needs a closed board, but the {side} side of {cell} meets no piece");
            return Err(Error::invalid(message));
        }
        sides += piece.sides().count();
    }
    if sides == 0 {
        return Err(Error::invalid("the board has no pieces"));
    }
    check_size(sides / 2, MOST_CROSSINGS, "crossings")
}

impl Shadow {
    /// Crossings are numbered by piece from the bottom left, a piece's north side before its east.
    pub fn of_board(board: Board) -> Result<Shadow> {
        check_closed(&board)?;
        let pieces = placed(&board);
        let name = |cell: Cell, side: Side| crossing_at(board.index(cell), side, board.width());
        let (mut crossings, mut numbers, mut edges) = (Vec::new(), BTreeMap::new(), Vec::new());
        for &(cell, piece, centre) in &pieces {
            for side in [Side::North, Side::East].into_iter().filter(|&side| piece.is_open(side)) {
                let is_upright = side == Side::North;
                numbers.insert(name(cell, side), crossings.len());
                crossings.push(Crossing {
                    centre: centre + toward(side),
                    is_upright,
                    plus_rises: !is_upright,
                });
                edges.push([cell, cell.beside(side)]);
            }
        }
        let mut arcs = Vec::new();
        for &(cell, piece, centre) in &pieces {
            let end =
                |side: Side, corner: usize| 4 * numbers[&name(cell, side)] + (corner + side as usize) % 4;
            for over in piece.sides() {
                let under = strand::exit(piece.bits(), true, over);
                let closed = (1..4).map(|turn| over.turned(turn)).take_while(|&side| side != under);
                let via = closed.map(|side| centre + toward(side)).collect();
                arcs.push(Arc { ends: [end(over, 2), end(under, 3)], via });
            }
        }
        let twists = series(&edges);
        check_size(twists.len(), MOST_TWISTS, "twists")?;
        Ok(Shadow::new(Origin::Board(board), crossings, arcs, twists))
    }
}

/// The classes of edges that lie on the same cycles, without the edges that lie on none.
fn series(edges: &[[Cell; 2]]) -> Vec<Vec<usize>> {
    // Each piece's root in a growing forest, and the edges of the path there, as bits.
    let mut paths: BTreeMap<Cell, (Cell, u128)> =
        edges.iter().flatten().map(|&cell| (cell, (cell, 0))).collect();
    let mut cycles = Vec::new();
    for (number, edge) in edges.iter().enumerate() {
        let [(root, path), (other_root, other_path)] = edge.map(|cell| paths[&cell]);
        let between = path ^ other_path ^ (1 << number);
        if root == other_root {
            cycles.push(between);
        } else {
            let moved = paths.values_mut().filter(|entry| entry.0 == other_root);
            moved.for_each(|entry| *entry = (root, entry.1 ^ between));
        }
    }
    let mut classes: BTreeMap<Vec<bool>, Vec<usize>> = BTreeMap::new();
    for number in 0..edges.len() {
        classes
            .entry(cycles.iter().map(|cycle| cycle >> number & 1 == 1).collect())
            .or_default()
            .push(number);
    }
    classes.into_iter().filter(|(lies_on, _)| lies_on.contains(&true)).map(|(_, class)| class).collect()
}
