//! Tiling a strip with polyominoes. A frontier is the occupied cells, column by column from the top.

use super::automaton::{Frontier, Strip, Transition};
use super::pieces::{Polyomino, Square};
use crate::{Error, Result};

/// One bit stays clear, so that no shift is by the whole width.
const MOST_CELLS: usize = Frontier::BITS as usize - 1;

#[derive(Clone, Debug)]
pub struct Tilings {
    pub height: usize,
    /// Those that are no taller than the strip.
    pub pieces: Vec<Polyomino>,
    /// The length of the longest piece.
    reach: usize,
    /// For each row of the pivot, the pieces that stay inside the strip and the cells that they take.
    placings: Vec<Vec<(usize, Frontier)>>,
}

impl Tilings {
    pub fn new(pieces: impl IntoIterator<Item = Polyomino>, height: usize) -> Result<Tilings> {
        let pieces: Vec<Polyomino> = pieces.into_iter().filter(|piece| piece.size().1 <= height).collect();
        let reach = pieces.iter().map(|piece| piece.size().0).max().unwrap_or(1);
        if height.saturating_mul(reach) > MOST_CELLS {
            return Err(Error::limit(format!(
                "a state of {height} × {reach} cells (the height by the longest piece) is past the limit of {MOST_CELLS}"
            )));
        }
        let placing = |piece: &Polyomino, pivot: usize| {
            let top = pivot.checked_sub(piece.squares()[0].1 as usize)?;
            let bit = |&(column, row): &Square| 1 << (column as usize * height + top + row as usize);
            (top + piece.size().1 <= height).then(|| piece.squares().iter().map(bit).sum::<Frontier>())
        };
        let at = |pivot| {
            pieces
                .iter()
                .enumerate()
                .filter_map(|(index, piece)| Some((index, placing(piece, pivot)?)))
                .collect()
        };
        Ok(Tilings { height, reach, placings: (0..height).map(at).collect(), pieces })
    }

    /// The squares that each step of a walk covers.
    pub fn laid(&self, walk: &[Transition], frontiers: &[Frontier]) -> Vec<Vec<Square>> {
        let (mut left, mut pivot) = (0, 0);
        let lay = |step: &Transition| {
            let squares = self.pieces[step.piece].squares();
            let laid =
                squares.iter().map(|(column, row)| (left + column, pivot + row - squares[0].1)).collect();
            (left, pivot) = (left + step.columns as i32, frontiers[step.to].trailing_ones() as i32);
            laid
        };
        walk.iter().map(lay).collect()
    }
}

impl Strip for Tilings {
    fn steps(&self, frontier: Frontier) -> Vec<Transition<Frontier>> {
        let step = |&(piece, cells): &(usize, Frontier)| {
            let columns = (frontier | cells).trailing_ones() as usize / self.height;
            Transition { piece, columns, to: (frontier | cells) >> (columns * self.height) }
        };
        let placings = self.placings[frontier.trailing_ones() as usize].iter();
        placings.filter(|(_, cells)| frontier & cells == 0).map(step).collect()
    }

    fn frontier_rows(&self, frontier: Frontier) -> Vec<String> {
        let mark = |cell: usize| if frontier >> cell & 1 == 1 { '#' } else { '.' };
        let row = |row| (0..self.reach).map(|column| mark(column * self.height + row)).collect();
        (0..self.height).map(row).collect()
    }

    fn piece_name(&self, piece: usize) -> String {
        let (squares, (columns, rows)) = (self.pieces[piece].squares(), self.pieces[piece].size());
        let mark = |square: Square| if squares.contains(&square) { '#' } else { '.' };
        let row = |row| (0..columns as i32).map(|column| mark((column, row))).collect();
        (0..rows as i32).map(row).collect::<Vec<String>>().join("/")
    }
}
