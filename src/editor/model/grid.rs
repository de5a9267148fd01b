//! A rectangle of cells whose sides need not match.

use serde::{Deserialize, Serialize};

use crate::editor::subject::MOST_CELLS;
use crate::gadget::{Sketch, Tile, walls};
use crate::rules::{Cell, Fit, Owner, Piece, SHAPE, Side, grid};
use crate::{Error, Result};

/// A cell that is marked as wall, as the viewer's data has it.
pub(super) const WALL: u8 = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::editor) struct Grid {
    pub width: usize,
    /// Bottom row first. A cell is a board's byte, or [`WALL`].
    pub cells: Vec<u8>,
}

impl Grid {
    /// Reads rows of characters, given each one's byte.
    pub fn read(lines: &grid::Rows, byte: impl Fn(char) -> Option<u8>) -> Option<Grid> {
        let (rows, width) = grid::tidy(lines).ok()?;
        if !(1..=MOST_CELLS).contains(&width.saturating_mul(rows.len())) {
            return None;
        }
        let mut cells = Vec::new();
        for (_, row) in rows.iter().rev() {
            for character in row.chars().chain(std::iter::repeat('.')).take(width) {
                cells.push(if ". ".contains(character) { 0 } else { byte(character)? });
            }
        }
        Some(Grid { width, cells })
    }

    /// Refuses what no page of ours would send.
    pub fn check(&self) -> Result<()> {
        if self.cells.len() > MOST_CELLS {
            return Err(Error::limit(format!("the editor draws at most {MOST_CELLS} cells")));
        }
        let is_cell = |&byte: &u8| byte == 0 || byte == WALL || byte & SHAPE != 0 && byte >> 4 < 3;
        if self.cells.is_empty()
            || !self.cells.len().is_multiple_of(self.width)
            || !self.cells.iter().all(is_cell)
        {
            return Err(Error::invalid("the grid is not a rectangle of cells"));
        }
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.column < self.width && cell.row < self.height()).then(|| cell.row * self.width + cell.column)
    }

    /// Each open side that meets a closed one or a wall, as its cell's index and its side's number.
    /// A board's edge is closed too, and a gadget's is not.
    pub fn clashes(&self, is_edge_closed: bool) -> Vec<[usize; 2]> {
        let mut clashes = Vec::new();
        for (index, &byte) in self.cells.iter().enumerate().filter(|(_, byte)| **byte & SHAPE != 0) {
            let closed = Fit::of(&self.cells, self.width, index).closed;
            let counts = |side: &Side| is_edge_closed || self.index(self.cell(index).beside(*side)).is_some();
            clashes.extend(Side::each(byte & closed).filter(counts).map(|side| [index, side as usize]));
        }
        clashes
    }

    /// The walls with no wall beside them. No piece can be such a wall.
    pub fn lone_walls(&self) -> Vec<Cell> {
        let is_wall = |cell: Cell| self.index(cell).is_some_and(|index| self.cells[index] == WALL);
        let is_lone =
            |&cell: &Cell| is_wall(cell) && !Side::ALL.iter().any(|&side| is_wall(cell.beside(side)));
        Cell::all_in(self.width, self.height()).filter(is_lone).collect()
    }

    /// The same grid with its walls built of real pieces, and the lone ones left out.
    pub fn with_built_walls(&self) -> Result<Grid> {
        if !self.cells.contains(&WALL) {
            return Ok(self.clone());
        }
        let mut sketch = Sketch::filled(self.width, self.height(), Tile::Empty);
        for index in (0..self.cells.len()).filter(|&index| self.cells[index] == WALL) {
            sketch.set(self.cell(index), Tile::Wall);
        }
        for cell in self.lone_walls() {
            sketch.set(cell, Tile::Empty);
        }
        let built = walls::build(sketch)?;
        let cells =
            self.cells.iter().zip(built.bytes()).map(|(&own, &wall)| if own == WALL { wall } else { own });
        Ok(Grid { width: self.width, cells: cells.collect() })
    }

    /// The grid under a key of a file.
    pub fn section(&self, key: &str) -> String {
        self.block(key, |byte| match Piece::from_bits(byte & SHAPE) {
            Some(piece) => piece.glyph(),
            None if byte == WALL => '#',
            None => '.',
        })
    }

    /// The `owners` of a board file, if any piece is coloured.
    pub fn owners_section(&self) -> String {
        if self.cells.iter().all(|&byte| Owner::of_byte(byte) == Owner::White) {
            return String::new();
        }
        self.block("owners", |byte| ['.', 'b', 'r'][Owner::of_byte(byte) as usize])
    }

    fn block(&self, key: &str, character: impl Fn(u8) -> char) -> String {
        let mut text = format!("{key}: |\n");
        for row in self.cells.chunks(self.width).rev() {
            text += "  ";
            text.extend(row.iter().map(|&byte| character(byte)));
            text.push('\n');
        }
        text
    }
}
