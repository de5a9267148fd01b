//! The bare board, and which of its cells the audit has accounted for.

use crate::gadget::{Gadget, Tile};
use crate::rules::{Board, Cell, Owner, Side};
use crate::{Budget, Error, Result};

pub(super) struct Ground<'a> {
    pub board: &'a Board,
    /// Whether each cell belongs to a gadget or a wire. Walls belong to none, since gadgets may share them.
    is_taken: Vec<bool>,
    pub taken: usize,
}

impl<'a> Ground<'a> {
    pub fn new(board: &'a Board) -> Result<Ground<'a>> {
        if let Some(index) = board.bytes().iter().position(|&byte| Owner::of_byte(byte) != Owner::White) {
            return Err(Error::check(format!("the given piece at {} is not white", board.cell(index))));
        }
        Ok(Ground { board, is_taken: vec![false; board.bytes().len()], taken: 0 })
    }

    /// The open sides of the piece in a cell: none if it is empty.
    #[inline]
    pub fn sides(&self, cell: Cell) -> u8 {
        self.board.bytes()[self.board.index(cell)]
    }

    #[inline]
    pub fn is_taken(&self, cell: Cell) -> bool {
        self.is_taken[self.board.index(cell)]
    }

    #[inline]
    pub fn take(&mut self, cell: Cell) -> Result<()> {
        if std::mem::replace(&mut self.is_taken[self.board.index(cell)], true) {
            return Err(Error::check(format!("two gadgets or wires share the cell {cell}")));
        }
        self.taken += 1;
        Ok(())
    }

    /// Whether a cell of the board is as a gadget has it. Any piece is a wall, if [the rest](Ground::check_the_rest) holds.
    #[inline]
    pub fn holds(&self, cell: Cell, tile: Tile) -> bool {
        if tile == Tile::Wall { self.sides(cell) != 0 } else { self.sides(cell) == tile.sides() }
    }

    /// The cells of a gadget's box that differ from it.
    pub fn differences(&self, gadget: &Gadget, origin: Cell) -> Vec<Cell> {
        gadget
            .sketch
            .cells()
            .filter(|&cell| !self.holds(cell.offset(origin), gadget.sketch.get(cell)))
            .collect()
    }

    pub fn take_box(&mut self, gadget: &Gadget, origin: Cell) -> Result<()> {
        let mut own = gadget.sketch.cells().filter(|&cell| gadget.sketch.get(cell) != Tile::Wall);
        own.try_for_each(|cell| self.take(cell.offset(origin)))
    }

    /// What a cell holds, for a message.
    pub fn describe(&self, cell: Cell) -> String {
        self.board.piece(cell).map_or_else(|| "nothing".to_owned(), |piece| piece.to_string())
    }

    /// Demands that the pieces which belong to nothing are closed among themselves. Then no move is possible
    /// outside the gadgets. With no player, the board must be solid too.
    pub fn check_the_rest(&self, is_solid: bool, budget: &Budget) -> Result<()> {
        let (bytes, width) = (self.board.bytes(), self.board.width());
        for (row, (cells, taken)) in bytes.chunks(width).zip(self.is_taken.chunks(width)).enumerate() {
            budget.check_time()?;
            for (column, (&sides, _)) in
                cells.iter().zip(taken).enumerate().filter(|(_, (_, taken))| !**taken)
            {
                let cell = Cell::new(row, column);
                if sides == 0 && is_solid {
                    return Err(Error::check(format!(
                        "{cell} is empty, and is in no gadget, corridor or ray"
                    )));
                }
                for side in Side::each(sides) {
                    let next = cell.beside(side);
                    if self.sides(next) == 0 || self.is_taken(next) {
                        let piece = self.describe(cell);
                        return Err(Error::check(format!(
                            "{piece} at {cell} is in no gadget or wire, and is open to {next}"
                        )));
                    }
                }
            }
        }
        Ok(())
    }

    /// The most pieces in one group of those that belong to nothing. No knot among them is longer.
    pub fn largest_wall(&self, budget: &Budget) -> Result<usize> {
        let (mut is_seen, mut largest, mut waiting) = (self.is_taken.clone(), 0, Vec::new());
        for (first, _) in self.board.bytes().iter().enumerate().filter(|&(_, &sides)| sides != 0) {
            if std::mem::replace(&mut is_seen[first], true) {
                continue;
            }
            let mut size = 0;
            waiting.push(self.board.cell(first));
            while let Some(cell) = waiting.pop() {
                size += 1;
                let joined = Side::each(self.sides(cell)).map(|side| cell.beside(side));
                waiting.extend(
                    joined.filter(|&next| !std::mem::replace(&mut is_seen[self.board.index(next)], true)),
                );
            }
            largest = largest.max(size);
        }
        budget.check_time().map(|()| largest)
    }
}
