//! Turning and mirroring a scene.
//!
//! The mirror image of a board's picture would have left-handed crossings, which no board has. So the
//! pieces are moved and drawn afresh. The strands run as they did, whichever is on top.

use std::borrow::Cow;

use super::Scene;
use super::background::{Background, TakenBack};
use super::region::Region;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::reduce::GadgetNote;
use crate::rules::{Board, Cell, Move, Orientation, Piece, SHAPE, Side, strand};

impl Scene<'_> {
    pub(super) fn oriented(&self, orientation: Orientation, budget: &Budget) -> Timed<Scene<'static>> {
        let (width, height) = (self.board.width(), self.board.height());
        let place = |cell: Cell| orientation.cell(cell, width, height);
        let new_width = orientation.size(width, height).0;
        let (mut bytes, mut flags) = (vec![0; width * height], vec![0; width * height]);
        let mut pace = Pace::new(budget, "turning the board");
        for (index, cell) in self.board.cells().enumerate() {
            let (byte, flag, to) = (self.board.bytes()[index], self.flags[index], place(cell));
            let to = to.row * new_width + to.column;
            bytes[to] = byte & !SHAPE | orientation.shape(byte);
            flags[to] = flag & !SHAPE | orientation.shape(ends_on_top(byte, flag, orientation));
            pace.advance(1)?;
        }
        let board = Board::from_bytes(new_width, bytes).expect("sides that match still do when turned");

        let region = |region: &Region| {
            let [first, last] = region.corners().map(place);
            Region::of_cell(first).with(last)
        };
        let placement = |old: &Move| {
            let piece = Piece::from_bits(orientation.shape(old.piece.bits())).unwrap_or(old.piece);
            Move { cell: place(old.cell), piece, ..*old }
        };
        let boxed = |note: &GadgetNote| {
            let Region { rows, columns } = region(&Region::of_box(note));
            let (row, column, height, width) = (rows.start, columns.start, rows.len(), columns.len());
            GadgetNote { row, column, height, width, ..note.clone() }
        };
        Ok(Scene {
            board: Cow::Owned(board),
            moves: self.moves.iter().map(placement).collect(),
            style: self.style.clone(),
            region: region(&self.region),
            flags,
            boxes: self.boxes.iter().map(boxed).collect(),
            captions: self.captions.iter().map(|(cell, text)| (place(*cell), text.clone())).collect(),
            refused: self.refused.iter().map(placement).collect(),
            // What needs these is worked out before a scene is turned.
            starters: Vec::new(),
            source: None,
            wires: Vec::new(),
            taken_back: TakenBack::default(),
            background: Background::default(),
            ..*self
        })
    }
}

/// For each of some bands of a piece, the side where it will be on top. A mirror puts its other end there.
fn ends_on_top(piece: u8, bands: u8, orientation: Orientation) -> u8 {
    if !orientation.is_mirrored() {
        return bands;
    }
    Side::each(bands).fold(0, |ends, over| ends | strand::exit(piece, true, over).bit())
}
