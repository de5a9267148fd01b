//! A grid in which walls are still marks, not pieces. Gadgets and unfinished boards are sketches.

use std::fmt;

use super::Orientation;
use crate::rules::{Cell, Piece, SHAPE, Side};

/// The byte of a wall: not empty, with no open side.
pub(super) const WALL: u8 = 0x40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    Empty,
    Wall,
    Piece(Piece),
}

impl Tile {
    fn byte(self) -> u8 {
        match self {
            Tile::Empty => 0,
            Tile::Wall => WALL,
            Tile::Piece(piece) => piece.bits(),
        }
    }

    /// The piece with these open sides; with none, a wall.
    pub fn with_sides(bits: u8) -> Tile {
        Piece::from_bits(bits).map_or(Tile::Wall, Tile::Piece)
    }

    /// A straight piece that is open on this side.
    pub fn straight(side: Side) -> Tile {
        Tile::with_sides(side.bit() | side.opposite().bit())
    }

    pub fn sides(self) -> u8 {
        self.byte() & SHAPE
    }

    pub fn glyph(self) -> char {
        match self {
            Tile::Empty => '.',
            Tile::Wall => '#',
            Tile::Piece(piece) => piece.glyph(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    width: usize,
    pub(super) bytes: Vec<u8>,
}

impl Sketch {
    pub fn filled(width: usize, height: usize, tile: Tile) -> Sketch {
        Sketch { width, bytes: vec![tile.byte(); width * height] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.bytes.len() / self.width
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all_in(self.width, self.height())
    }

    pub fn get(&self, cell: Cell) -> Tile {
        match self.bytes[cell.row * self.width + cell.column] {
            0 => Tile::Empty,
            byte => Tile::with_sides(byte & SHAPE),
        }
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.bytes[cell.row * self.width + cell.column] = tile.byte();
    }

    /// Opens the touching sides of a cell and its neighbour, or closes them if they are open.
    pub fn toggle(&mut self, cell: Cell, side: Side) {
        for (cell, side) in [(cell, side), (cell.beside(side), side.opposite())] {
            self.set(cell, Tile::with_sides(self.get(cell).sides() ^ side.bit()));
        }
    }

    /// Lays a wire of pieces, given each step as the cell left and the side crossed.
    pub fn add_wire(&mut self, steps: impl Iterator<Item = (Cell, Side)>) {
        for (cell, side) in
            steps.flat_map(|(cell, side)| [(cell, side), (cell.beside(side), side.opposite())])
        {
            self.set(cell, Tile::with_sides(self.get(cell).sides() | side.bit()));
        }
    }

    /// Copies another sketch in, with its bottom left at `origin`.
    pub fn stamp(&mut self, other: &Sketch, origin: Cell) {
        for (row, bytes) in other.bytes.chunks(other.width).enumerate() {
            self.bytes[(origin.row + row) * self.width + origin.column..][..bytes.len()]
                .copy_from_slice(bytes);
        }
    }

    /// Adds rows of wall on top.
    pub fn grow(&mut self, rows: usize) {
        self.bytes.resize(self.bytes.len() + rows * self.width, WALL);
    }

    /// The number of cells that are not wall.
    pub fn open_cells(&self) -> usize {
        self.bytes.iter().filter(|&&byte| byte != WALL).count()
    }

    pub fn oriented(&self, orientation: Orientation) -> Sketch {
        let (width, height) = orientation.size(self.width, self.height());
        let mut turned = Sketch::filled(width, height, Tile::Empty);
        for cell in self.cells().filter(|&cell| self.get(cell) != Tile::Empty) {
            let tile = Tile::with_sides(orientation.shape(self.get(cell).sides()));
            turned.set(orientation.cell(cell, self.width, self.height()), tile);
        }
        turned
    }

    /// The first open side that meets a wall or a closed side.
    pub fn mismatch(&self) -> Option<String> {
        self.cells().find_map(|cell| {
            let tile = self.get(cell);
            let side = Side::each(tile.sides()).find(|&side| {
                let next = cell.beside(side);
                self.contains(next)
                    && self.get(next) != Tile::Empty
                    && self.get(next).sides() & side.opposite().bit() == 0
            })?;
            Some(format!(
                "sides do not match: {} at {cell} is open to the {side}, where its neighbour is closed",
                tile.glyph()
            ))
        })
    }
}

/// One character a cell, top row first.
impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.height()).rev() {
            let glyphs: String =
                (0..self.width).map(|column| self.get(Cell::new(row, column)).glyph()).collect();
            writeln!(f, "{glyphs}")?;
        }
        Ok(())
    }
}
