//! The key of an outlook. Two outlooks with one key have the same answer.
//!
//! The key is a sum of 128-bit hashes, one for each of these:
//!
//! - a fillable cell with its fit; for an idle cell, only the kinds that fit it;
//! - a lane's two ends;
//! - a coloured piece, by its colour and the set of lanes that pass it, and not by its cell;
//! - the hands, without the pieces that make no difference;
//! - the turn, the highest bid, and who gets ties;
//! - the corners of what the window must hold, while it floats.
//!
//! All are taken under one symmetry of the board, which is chosen by the cells alone. So mirror images
//! nearly always share a key, and when they do not, some work is only done twice.

use std::hint::select_unpredictable;

use super::super::state::CLOSED;
use super::Outlook;
use super::grid::{MOST_CELLS, Symmetry, each};
use super::supply::{KINDS_FITTING, kinds_among};
use crate::rules::{Extent, Player};

/// What a hash is of, so that equal numbers in two roles are not mistaken for each other.
#[derive(Clone, Copy)]
enum Role {
    Cell = 1,
    IdleCell,
    Lane,
    Corner,
    Standing,
}

/// Odd numbers with no pattern.
const MULTIPLIERS: [u128; 2] =
    [0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645, 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835];

/// A one-to-one scrambling, after which sums of different sets are as good as random.
#[inline]
fn mix(mut bits: u128) -> u128 {
    for multiplier in MULTIPLIERS {
        bits = (bits ^ bits >> 64).wrapping_mul(multiplier);
    }
    bits ^ bits >> 64
}

#[inline]
fn word(role: Role, [a, b, c]: [u8; 3]) -> u64 {
    u32::from_le_bytes([role as u8, a, b, c]).into()
}

#[inline]
fn hash(role: Role, numbers: [u8; 3]) -> u128 {
    mix(word(role, numbers).into())
}

impl Outlook<'_> {
    pub fn key(&self) -> u128 {
        let ground = &self.ground;
        let is_floating = self.grid.is_floating(ground.extent);
        // While the window floats, a move in any cell may bear on the others.
        let idle = if is_floating { 0 } else { self.prospects.idle };
        let symmetry = self.grid.symmetry(ground.fillable & !idle, &ground.fits);
        // No bid is near 256, since no knot has more than 64 pieces.
        let standing = [ground.turn as u8, ground.ties_go_to as u8, ground.highest_bid as u8];
        hash(Role::Standing, standing)
            .wrapping_add(self.cells_and_hands(symmetry, idle))
            .wrapping_add(self.lanes_and_pieces(symmetry))
            .wrapping_add(if is_floating { self.corners(symmetry) } else { 0 })
    }

    #[inline]
    fn cells_and_hands(&self, symmetry: &Symmetry, idle: u64) -> u128 {
        let ground = &self.ground;
        let [white, blue, red] = ground.held;
        let held = kinds_among(white | blue | red);
        let mut key = 0u128;
        for cell in each(ground.fillable) {
            let fit = ground.fits[cell];
            let kinds = KINDS_FITTING[usize::from(fit)] & held;
            let [open, closed] = [fit & 15, fit >> CLOSED].map(|sides| symmetry.sides[usize::from(sides)]);
            let in_full = word(Role::Cell, [symmetry.cells[cell], open, closed]);
            let as_idle = kinds << 8 | Role::IdleCell as u64;
            key = key.wrapping_add(mix(select_unpredictable(idle >> cell & 1 == 1, as_idle, in_full).into()));
        }
        // Five bytes for each hand. The last byte sets these apart from the numbers that have a role.
        let hands = self.prospects.supply.hands(ground).into_iter().map(u64::from_le_bytes);
        key.wrapping_add(mix(hands.fold(u128::from(u8::MAX), |bytes, hand| bytes << 40 | u128::from(hand))))
    }

    #[inline]
    fn lanes_and_pieces(&self, symmetry: &Symmetry) -> u128 {
        let (mut key, mut coloured) = (0u128, 0);
        // Per cell, the sum for the lanes that pass its piece.
        let mut passing = [0u128; MOST_CELLS];
        for lane in self.lanes.list() {
            let [from, to] = [lane.from, lane.to].map(|port| symmetry.ports[port.number()]);
            let ends =
                hash(Role::Lane, if symmetry.reverses_strands { [to, from, 0] } else { [from, to, 0] });
            key = key.wrapping_add(ends);
            coloured |= lane.pieces;
            for cell in each(lane.pieces) {
                passing[cell] = passing[cell].wrapping_add(ends);
            }
        }
        for cell in each(coloured) {
            let is_red = self.ground.owned[Player::Red as usize] >> cell & 1;
            key = key.wrapping_add(mix(passing[cell] ^ u128::from(is_red)));
        }
        key
    }

    fn corners(&self, symmetry: &Symmetry) -> u128 {
        // A board with no piece has no extent, and no move either.
        if self.ground.fillable == 0 {
            return 0;
        }
        let Extent { low, high } = self.ground.extent;
        let corners = [low.row, high.row].map(|row| [low.column, high.column].map(|column| (row, column)));
        let corner = |&(row, column): &(usize, usize)| {
            hash(Role::Corner, [symmetry.cells[row * self.grid.width + column], 0, 0])
        };
        corners.as_flattened().iter().map(corner).fold(0, u128::wrapping_add)
    }
}
