//! Closed Celtic! boards of a fixed height: those on which every open side meets an open side.
//!
//! Cells are decided one at a time, each column from the top. A frontier holds the pivot's row,
//! whether an open side faces the pivot from above, and for each row whether one faces east.

use super::automaton::{Frontier, Strip, Transition};
use crate::rules::{Board, Kind, Piece, Side};
use crate::{Error, Result};

const MOST_ROWS: usize = 64;
const FROM_ABOVE: Frontier = 1 << MOST_ROWS;
const ROW_SHIFT: usize = MOST_ROWS + 1;

#[derive(Clone, Debug)]
pub struct ClosedBoards {
    height: usize,
    /// Each piece's open sides. An empty cell has none.
    shapes: Vec<u8>,
}

impl ClosedBoards {
    /// Boards of these kinds of piece. If they must be `full`, no cell stays empty.
    pub fn new(kinds: &[Kind], full: bool, height: usize) -> Result<ClosedBoards> {
        if height > MOST_ROWS {
            return Err(Error::limit(format!("a height of {height} is past the limit of {MOST_ROWS}")));
        }
        let pieces = Piece::all().filter(|piece| kinds.contains(&piece.kind())).map(Piece::bits);
        Ok(ClosedBoards { height, shapes: (!full).then_some(0).into_iter().chain(pieces).collect() })
    }

    /// The board that a walk spells.
    pub fn board(&self, walk: &[Transition]) -> Result<Board> {
        let rows = (0..self.height).rev().flat_map(|row| walk.iter().skip(row).step_by(self.height));
        Board::from_bytes(walk.len() / self.height, rows.map(|step| self.shapes[step.piece]).collect())
            .map_err(|(_, error)| Error::check(error.message()))
    }
}

impl Strip for ClosedBoards {
    fn steps(&self, frontier: Frontier) -> Vec<Transition<Frontier>> {
        let row = (frontier >> ROW_SHIFT) as usize;
        let (next, others) = ((row + 1) % self.height, frontier & (FROM_ABOVE - 1) & !(1 << row));
        let step = |(piece, &shape): (usize, &u8)| {
            let [north, east, south, west] = Side::ALL.map(|side| shape & side.bit() != 0);
            let fits = north == (frontier & FROM_ABOVE != 0)
                && west == (frontier >> row & 1 == 1)
                && !(south && next == 0);
            let open = others | Frontier::from(east) << row | Frontier::from(south) << MOST_ROWS;
            let to = (next as Frontier) << ROW_SHIFT | open;
            fits.then_some(Transition { piece, columns: usize::from(next == 0), to })
        };
        self.shapes.iter().enumerate().filter_map(step).collect()
    }

    fn frontier_rows(&self, frontier: Frontier) -> Vec<String> {
        let pivot = (frontier >> ROW_SHIFT) as usize;
        let row = |row: usize| {
            let faced = if frontier >> row & 1 == 1 { 'o' } else { '.' };
            if row >= pivot {
                return format!("{faced}.");
            }
            // The last piece shows whether it opens south, which tells the two ways of facing the pivot apart.
            let opens_south = row + 1 == pivot && frontier & FROM_ABOVE != 0;
            format!("{}{faced}", if opens_south { 'v' } else { '#' })
        };
        (0..self.height).map(row).collect()
    }

    fn piece_name(&self, piece: usize) -> String {
        Piece::from_bits(self.shapes[piece]).map_or('.', Piece::glyph).to_string()
    }
}
