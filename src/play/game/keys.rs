//! Zobrist keys that are equal for positions that a symmetry of the starting position maps together.

use super::super::puzzle::Sites;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::rules::{Board, Cell, Game, Orientation, Player, SHAPE};

/// A position's key under each symmetry. 128 bits put a false match beyond any feasible search.
pub(super) type Keys = [u128; 8];

/// The bytes that a piece with its owner can be.
pub(super) const BYTES: usize = 48;
/// What is added to a key for the player to move. Neither is 0, which would match an empty entry.
const BLUE_TO_MOVE: u128 = 0x2545_f491_4f6c_dd1d_1082_276b_f3a2_7251;
const RED_TO_MOVE: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

pub(super) struct Zobrist {
    /// Per slot, byte of a piece with its owner, and symmetry.
    table: Vec<u128>,
    symmetries: usize,
}

impl Zobrist {
    pub fn new(game: &Game, sites: &Sites, budget: &Budget) -> Timed<Zobrist> {
        let board = game.board();
        let symmetries: Vec<Orientation> = Orientation::all().filter(|&way| is_symmetry(game, way)).collect();
        let mut pace = Pace::new(budget, "making keys for positions");
        let mut table = Vec::with_capacity(sites.slots.len() * BYTES * symmetries.len());
        for slot in &sites.slots {
            pace.advance(symmetries.len())?;
            let cell = board.cell(slot.index);
            for byte in 0..BYTES as u8 {
                table
                    .extend(symmetries.iter().map(|&way| random(image(board, way, cell), turned(way, byte))));
            }
        }
        Ok(Zobrist { table, symmetries: symmetries.len() })
    }

    /// Adds a piece to the keys, or takes it away again.
    #[inline]
    pub fn toggle(&self, keys: &mut Keys, slot: usize, byte: u8) {
        let first = (slot * BYTES + usize::from(byte)) * self.symmetries;
        for (key, change) in keys.iter_mut().zip(&self.table[first..first + self.symmetries]) {
            *key ^= change;
        }
    }

    /// The one key that all images of a position share.
    #[inline]
    pub fn canonical(&self, keys: &Keys, turn: Player) -> u128 {
        let least = keys[..self.symmetries].iter().copied().min().unwrap_or(0);
        least ^ if turn == Player::Red { RED_TO_MOVE } else { BLUE_TO_MOVE }
    }
}

/// Whether an orientation maps the board, its pieces and any window onto themselves.
fn is_symmetry(game: &Game, orientation: Orientation) -> bool {
    let (board, bytes) = (game.board(), game.board().bytes());
    let keeps_size = |(a, b): (usize, usize)| orientation.size(a, b) == (a, b);
    let keeps_cell =
        |cell: Cell| bytes[image(board, orientation, cell)] == turned(orientation, bytes[board.index(cell)]);
    orientation == Orientation::UPRIGHT
        || (keeps_size((board.width(), board.height()))
            && game.window().is_none_or(keeps_size)
            && board.cells().all(keeps_cell))
}

fn image(board: &Board, orientation: Orientation, cell: Cell) -> usize {
    board.index(orientation.cell(cell, board.width(), board.height()))
}

fn turned(orientation: Orientation, byte: u8) -> u8 {
    byte & !SHAPE | orientation.shape(byte)
}

/// The key of one piece in one cell. Close seeds give related numbers, so the seed is itself random.
fn random(index: usize, byte: u8) -> u128 {
    let mut rng =
        fastrand::Rng::with_seed(fastrand::Rng::with_seed((index as u64) << 8 | u64::from(byte)).u64(..));
    rng.u128(..)
}
