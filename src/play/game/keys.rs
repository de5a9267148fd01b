//! Zobrist keys that are equal for positions that a symmetry of the starting position maps together.

use super::super::puzzle::Sites;
use crate::rules::{Cell, Game, Orientation, Owner, SHAPE};

/// A position's key under each symmetry. 128 bits put a false match beyond any feasible search.
pub(super) type Keys = [u128; 8];

pub(super) struct Zobrist {
    /// Per slot, and per byte of a piece with its owner.
    table: Vec<[Keys; 48]>,
    symmetries: usize,
}

impl Zobrist {
    pub fn new(game: &Game, sites: &Sites) -> Zobrist {
        let board = game.board();
        let image = |orientation: Orientation, cell: Cell| {
            board.index(orientation.cell(cell, board.width(), board.height()))
        };
        let turned = |orientation: Orientation, byte: u8| byte & !SHAPE | orientation.shape(byte);
        let keeps = |&orientation: &Orientation| {
            [(board.width(), board.height())]
                .into_iter()
                .chain(game.window())
                .all(|(a, b)| orientation.size(a, b) == (a, b))
                && board.cells().all(|cell| {
                    board.bytes()[image(orientation, cell)]
                        == turned(orientation, board.bytes()[board.index(cell)])
                })
        };
        let symmetries: Vec<Orientation> = Orientation::all().filter(keeps).collect();
        let table = sites.slots.iter().map(|slot| {
            std::array::from_fn(|byte| {
                let key = |&orientation: &Orientation| {
                    random(image(orientation, board.cell(slot.index)), turned(orientation, byte as u8))
                };
                std::array::from_fn(|symmetry| symmetries.get(symmetry).map_or(0, key))
            })
        });
        Zobrist { table: table.collect(), symmetries: symmetries.len() }
    }

    /// Adds a piece to the keys, or takes it away again.
    #[inline]
    pub fn toggle(&self, keys: &mut Keys, slot: usize, shape: u8, owner: Owner) {
        let change = &self.table[slot][usize::from(shape | owner.bits())];
        keys.iter_mut().zip(change).take(self.symmetries).for_each(|(key, change)| *key ^= change);
    }

    /// The one key that all images of a position share.
    #[inline]
    pub fn canonical(&self, keys: &Keys, red_to_move: bool) -> u128 {
        let least = keys[..self.symmetries].iter().copied().min().unwrap_or(0);
        least
            ^ if red_to_move {
                0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835
            } else {
                0x2545_f491_4f6c_dd1d_1082_276b_f3a2_7251
            }
    }
}

fn random(index: usize, byte: u8) -> u128 {
    let mut rng =
        fastrand::Rng::with_seed(fastrand::Rng::with_seed((index as u64) << 8 | u64::from(byte)).u64(..));
    rng.u128(..)
}
