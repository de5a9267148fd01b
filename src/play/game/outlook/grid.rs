//! A board of at most 64 cells, so that a set of cells is one word, and the tables that go with it.

use crate::rules::strand::exit;
use crate::rules::{Cell, Extent, Game, Orientation, Piece, Side};

pub(super) const MOST_CELLS: usize = 64;

/// The numbers of the cells in a set.
#[inline]
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize % MOST_CELLS)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// One side of one cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Port(u8);

impl Port {
    #[inline]
    pub fn new(cell: usize, side: Side) -> Port {
        Port(4 * cell as u8 + side as u8)
    }

    #[inline]
    pub fn cell(self) -> usize {
        usize::from(self.0 / 4)
    }

    #[inline]
    pub fn side(self) -> Side {
        Side::ALL[usize::from(self.0 % 4)]
    }

    #[inline]
    pub fn number(self) -> usize {
        usize::from(self.0)
    }
}

/// A way to lay the board, and its window, on itself.
pub(super) struct Symmetry {
    pub cells: [u8; MOST_CELLS],
    pub ports: [u8; 4 * MOST_CELLS],
    /// Per set of sides.
    pub sides: [u8; 16],
    /// Strands run clockwise on even cells, so a mirror reverses them, and so does a change of parity.
    pub reverses_strands: bool,
}

/// A set of shapes for each parity of cell (even last), side, and set of sides.
type Turns = [[[u16; 16]; 4]; 2];

/// What stays the same throughout a game.
pub(in crate::play::game) struct Grid {
    pub(super) width: usize,
    height: usize,
    pub(super) window: Option<(usize, usize)>,
    even_cells: u64,
    symmetries: Vec<Symmetry>,
    /// Per cell and set of open sides, a scrambled number for its image under each symmetry.
    checksums: Vec<[[u16; 8]; 16]>,
    /// The shapes that lead a strand from the side to one of the set, and from one of the set to the side.
    onward: Turns,
    backward: Turns,
}

impl Grid {
    /// `None` if the board is too large.
    pub fn new(game: &Game) -> Option<Grid> {
        let board = game.board();
        if board.bytes().len() > MOST_CELLS {
            return None;
        }
        let (mut onward, mut backward) = (Turns::default(), Turns::default());
        for is_even in [false, true] {
            for (piece, entry) in Piece::all().flat_map(|piece| piece.sides().map(move |side| (piece, side)))
            {
                let (parity, exit) = (usize::from(is_even), exit(piece.bits(), is_even, entry));
                for sides in 0..16 {
                    let shape_if_among =
                        |side: Side| u16::from(sides as u8 & side.bit() != 0) << piece.bits();
                    onward[parity][entry as usize][sides] |= shape_if_among(exit);
                    backward[parity][exit as usize][sides] |= shape_if_among(entry);
                }
            }
        }
        let symmetries: Vec<Symmetry> =
            Orientation::all().filter_map(|way| Symmetry::new(game, way)).collect();
        let checksums = |cell: usize, open: usize| {
            std::array::from_fn(|number| symmetries[number % symmetries.len()].checksum(cell, open))
        };
        Some(Grid {
            checksums: (0..MOST_CELLS)
                .map(|cell| std::array::from_fn(|open| checksums(cell, open)))
                .collect(),
            width: board.width(),
            height: board.height(),
            window: game.window(),
            even_cells: board.cells().filter(|cell| cell.is_even()).map(|cell| 1 << board.index(cell)).sum(),
            symmetries,
            onward,
            backward,
        })
    }

    #[inline]
    pub(super) fn is_even(&self, cell: usize) -> bool {
        self.even_cells >> cell & 1 == 1
    }

    /// The symmetry under which some cells and their open sides have the least checksum.
    #[inline]
    pub(super) fn symmetry(&self, cells: u64, fits: &[u8; MOST_CELLS]) -> &Symmetry {
        let mut sums = [0u16; 8];
        for cell in each(cells) {
            let terms = &self.checksums[cell][usize::from(fits[cell] & 15)];
            sums = std::array::from_fn(|number| sums[number].wrapping_add(terms[number]));
        }
        // With its number below each sum, the first of equals wins, and never a repeat that fills up the eight.
        let numbered = (0..8).map(|number| usize::from(sums[number]) << 3 | number);
        &self.symmetries[numbered.fold(usize::MAX, usize::min) % 8]
    }

    /// The cells across one side of these. None of them may have the border on that side.
    #[inline]
    pub(super) fn across(&self, cells: u64, side: Side) -> u64 {
        match side {
            Side::North => cells.unbounded_shl(self.width as u32),
            Side::East => cells << 1,
            Side::South => cells.unbounded_shr(self.width as u32),
            Side::West => cells >> 1,
        }
    }

    /// The shapes that lead a strand which enters at a port out by one of the `exits`.
    #[inline]
    pub(super) fn shapes_onward(&self, entry: Port, exits: u8) -> u16 {
        self.onward[usize::from(self.is_even(entry.cell()))][entry.side() as usize][usize::from(exits & 15)]
    }

    /// The shapes that lead a strand from one of the `entries` out by a port.
    #[inline]
    pub(super) fn shapes_backward(&self, exit: Port, entries: u8) -> u16 {
        self.backward[usize::from(self.is_even(exit.cell()))][exit.side() as usize][usize::from(entries & 15)]
    }

    /// The sides of a cell that can never open, since the window would have to stretch too far.
    pub(super) fn barred_sides(&self, cell: usize, Extent { low, high }: Extent) -> u8 {
        let Some((rows, columns)) = self.window else { return 0 };
        let (row, column) = (cell / self.width, cell % self.width);
        let bit_if = |is_barred: bool, side: Side| u8::from(is_barred) * side.bit();
        bit_if(row + 1 >= low.row.saturating_add(rows), Side::North)
            | bit_if(column + 1 >= low.column.saturating_add(columns), Side::East)
            | bit_if(row.saturating_add(rows) <= high.row + 1, Side::South)
            | bit_if(column.saturating_add(columns) <= high.column + 1, Side::West)
    }

    /// Whether a later move can still bar more sides, by fixing where the window lies.
    #[inline]
    pub(super) fn is_floating(&self, Extent { low, high }: Extent) -> bool {
        self.window.is_some_and(|(rows, columns)| {
            let has_spare = |size: usize, whole: usize, low: usize, high: usize| {
                size < whole && high.saturating_sub(low) + 1 < size
            };
            has_spare(rows, self.height, low.row, high.row)
                || has_spare(columns, self.width, low.column, high.column)
        })
    }
}

impl Symmetry {
    fn checksum(&self, cell: usize, open: usize) -> u16 {
        fastrand::Rng::with_seed(u64::from(self.cells[cell]) << 4 | u64::from(self.sides[open])).u16(..)
    }

    fn new(game: &Game, way: Orientation) -> Option<Symmetry> {
        let board = game.board();
        let keeps_size = |(a, b): (usize, usize)| way.size(a, b) == (a, b);
        if !keeps_size((board.width(), board.height())) || !game.window().is_none_or(keeps_size) {
            return None;
        }
        let image = |cell: Cell| way.cell(cell, board.width(), board.height());
        let mut symmetry = Symmetry {
            cells: [0; MOST_CELLS],
            ports: [0; 4 * MOST_CELLS],
            sides: std::array::from_fn(|sides| way.shape(sides as u8)),
            reverses_strands: way.is_mirrored() == image(Cell::new(0, 0)).is_even(),
        };
        for cell in board.cells() {
            let (from, to) = (board.index(cell), board.index(image(cell)));
            symmetry.cells[from] = to as u8;
            for side in Side::ALL {
                symmetry.ports[Port::new(from, side).number()] = Port::new(to, way.side(side)).0;
            }
        }
        Some(symmetry)
    }
}
