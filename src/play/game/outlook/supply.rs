//! How much of the hands can still come into play.
//!
//! A kind has as many **places** as there are fillable cells that it fits. A player moves twice running
//! only with a kind that the opponent lacks, or the opponent would have had that move too. So the players
//! share the cells about evenly, and a count beyond a kind's places, or a player's moves, is never used.

use super::super::state::FITTING;
use super::{Ground, SHAPES_OF};
use crate::rules::{Kind, Owner, Player};

/// A number for each kind, and zeros to fill a word.
pub(super) type Counts = [u8; 8];

/// A byte for each kind, which is 1 if one of its shapes is among these.
#[inline]
pub(super) const fn kinds_among(shapes: u16) -> u64 {
    let (mut kinds, mut kind) = (0, 0);
    while kind < SHAPES_OF.len() {
        kinds |= ((shapes & SHAPES_OF[kind] != 0) as u64) << (8 * kind);
        kind += 1;
    }
    kinds
}

/// The same for the shapes that fit, by the byte of a fit.
pub(super) const KINDS_FITTING: [u64; 256] = {
    let (mut table, mut fit) = ([0; 256], 0);
    while fit < table.len() {
        table[fit] = kinds_among(FITTING[fit]);
        fit += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
pub(super) struct Supply {
    places: Counts,
    /// Per player, no more moves than this are left to them.
    pub moves: [u8; 2],
}

#[inline]
fn per_kind(count: impl FnMut(usize) -> u8) -> Counts {
    std::array::from_fn(count)
}

impl Supply {
    /// `places` has a byte for each kind.
    #[inline]
    pub fn new(ground: &Ground, places: u64) -> Supply {
        let (places, cells) = (places.to_le_bytes(), ground.fillable.count_ones());
        let moves = Player::BOTH.map(|player| {
            let [own, other, white] = [player.owner(), player.other().owner(), Owner::White]
                .map(|owner| ground.hands[owner as usize]);
            // The opponent lacks a kind only once all of theirs, and all the white ones, have taken places.
            let unanswered =
                per_kind(|kind| own[kind].min(places[kind].saturating_sub(other[kind] + white[kind])));
            let ahead = unanswered.into_iter().map(u32::from).sum::<u32>() + u32::from(ground.turn == player);
            ((cells + ahead) / 2).min(cells) as u8
        });
        Supply { places, moves }
    }

    /// Per owner, the hand without the pieces that make no difference.
    #[inline]
    pub fn hands(&self, ground: &Ground) -> [Counts; 3] {
        let [white, blue, red] = ground.hands;
        let [for_blue, for_red] = self.moves.map(|moves| per_kind(|kind| self.places[kind].min(moves)));
        // Players who cannot run out of a kind do as well with their own as with white.
        let needs_white =
            per_kind(|kind| u8::from((blue[kind] < for_blue[kind]) | (red[kind] < for_red[kind])));
        [
            per_kind(|kind| white[kind].min(self.places[kind]) * needs_white[kind]),
            per_kind(|kind| blue[kind].min(for_blue[kind])),
            per_kind(|kind| red[kind].min(for_red[kind])),
        ]
    }

    /// Whether a player's own piece of a kind does at least as well as a white one in the same place: it
    /// may score, they will not miss it, and the opponent would not miss the white one.
    #[inline]
    pub fn is_own_as_good(&self, ground: &Ground, mover: Player, kind: Kind) -> bool {
        let count = |owner: Owner| ground.hands[owner as usize][kind as usize];
        let places = self.places[kind as usize];
        let has_enough =
            |player: Player, places: u8| count(player.owner()) >= places.min(self.moves[player as usize]);
        let is_white_spare = count(Owner::White) >= places || has_enough(mover.other(), places - 1);
        has_enough(mover, places) && is_white_spare
    }
}
