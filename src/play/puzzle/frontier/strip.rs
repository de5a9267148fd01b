//! A narrow board as the programme visits it: column by column along its length, each column upward.

use super::super::sites::Sites;
use crate::rules::{Board, Cell, Kind, Orientation, Piece, Side};

/// A frontier has a side for each row and one more, and must fit in a word.
pub(super) const MOST_ROWS: usize = 7;

pub(super) struct Strip {
    pub cells: Vec<StripCell>,
    /// For each cell and for the end, what lies from there on.
    pub ahead: Vec<Ahead>,
    /// Takes a piece of the strip back to the board.
    undo: Orientation,
}

pub(super) struct StripCell {
    pub row: usize,
    pub is_even: bool,
    pub is_given: bool,
    /// The given piece, or all that might be placed here.
    pub pieces: Vec<Piece>,
    /// Whether a piece here is given or meets a given open side.
    pub is_anchored: bool,
    /// Its number among the slots, if it is one.
    pub slot: Option<usize>,
    /// Those of its north and east sides that the next cell's piece might be open toward.
    pub may_be_met: u8,
    /// The given open sides that face it.
    ends: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Ahead {
    pub given: u32,
    pub slots: u32,
    /// The given open sides that face slots.
    pub ends: u32,
    /// For each kind, the slots that might take it.
    pub room: [u32; 5],
}

impl Strip {
    /// `None` if the board is too wide both ways.
    pub fn new(board: &Board, sites: &Sites) -> Option<Strip> {
        let orientation = Orientation::new(false, u8::from(board.height() > board.width()));
        let (columns, rows) = orientation.size(board.width(), board.height());
        if rows > MOST_ROWS {
            return None;
        }
        let undo = orientation.inverse();
        let cell = |number: usize| {
            let place = Cell::new(number % rows, number / rows);
            let on_board = undo.cell(place, columns, rows);
            let (given, slot) = (board.piece(on_board), sites.slot(board.index(on_board)));
            let pieces = given.iter().chain(slot.iter().flat_map(|&slot| &sites.slots[slot].pieces));
            StripCell {
                row: place.row,
                is_even: place.is_even(),
                is_given: given.is_some(),
                pieces: pieces.map(|&piece| turned(piece, orientation)).collect(),
                is_anchored: given.is_some() || board.fit(on_board).open != 0,
                slot,
                may_be_met: 0,
                ends: board.fit(on_board).open.count_ones(),
            }
        };
        let mut cells: Vec<StripCell> = (0..rows * columns).map(cell).collect();
        let mut ahead = vec![Ahead::default(); cells.len() + 1];
        for number in (0..cells.len()).rev() {
            for (side, next) in [(Side::North, number + 1), (Side::East, number + rows)] {
                let pieces = cells.get(next).map_or(&[][..], |next| &next.pieces);
                if pieces.iter().any(|piece| piece.is_open(side.opposite())) {
                    cells[number].may_be_met |= side.bit();
                }
            }
            ahead[number] = ahead[number + 1].with(&cells[number]);
        }
        Some(Strip { cells, ahead, undo })
    }

    pub fn on_board(&self, piece: Piece) -> Piece {
        turned(piece, self.undo)
    }
}

impl Ahead {
    fn with(mut self, cell: &StripCell) -> Ahead {
        if cell.is_given {
            self.given += 1;
        } else if cell.slot.is_some() {
            self.slots += 1;
            self.ends += cell.ends;
            for kind in Kind::ALL {
                self.room[kind as usize] += u32::from(cell.pieces.iter().any(|piece| piece.kind() == kind));
            }
        }
        self
    }
}

fn turned(piece: Piece, orientation: Orientation) -> Piece {
    Piece::from_bits(orientation.shape(piece.bits())).expect("a turned piece is a piece")
}
