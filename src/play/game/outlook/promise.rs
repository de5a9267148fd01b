//! Which move to try first: one that is likely to suit its maker, and cheap to search if it does not.
//!
//! The weights bear only on speed. They were fitted on 9,000 positions from searches of 3 × 5, 4 × 4 and
//! 5 × 5, with every child solved, to make the work up to the first good move least.

use super::Outlook;
use crate::rules::{Owner, Player};

/// What each trait of the outlook after a move adds to that move's rank.
struct Weights {
    base: i64,
    highest_bid: i64,
    /// For each point by which a player might yet raise the highest bid.
    own_hope: i64,
    opponents_hope: i64,
    /// For each doubling of the opponent's moves, in four steps.
    replies: i64,
    lanes: i64,
    own_piece: i64,
}

/// For a move after which its maker has the highest bid, and for one after which they have not.
const AHEAD: Weights = Weights {
    base: 669,
    highest_bid: -9,
    own_hope: -8,
    opponents_hope: -59,
    replies: -232,
    lanes: -46,
    own_piece: -204,
};
const BEHIND: Weights = Weights {
    base: 0,
    highest_bid: -56,
    own_hope: 21,
    opponents_hope: -81,
    replies: -190,
    lanes: -69,
    own_piece: 243,
};

impl Outlook<'_> {
    /// The rank of the move that led here, with a piece from this hand.
    #[inline]
    pub fn promise(&self, mover: Player, owner: Owner) -> i64 {
        let highest_bid = self.ground.highest_bid;
        let hope =
            |player: Player| i64::from(self.prospects.bids[player as usize].saturating_sub(highest_bid));
        let replies = u64::from(self.prospects.moves + 1).pow(4).ilog2();
        let weights = if self.holder() == mover { &AHEAD } else { &BEHIND };
        weights.base
            + weights.highest_bid * i64::from(highest_bid)
            + weights.own_hope * hope(mover)
            + weights.opponents_hope * hope(mover.other())
            + weights.replies * i64::from(replies)
            + weights.lanes * self.lanes.list().len() as i64
            + weights.own_piece * i64::from(owner != Owner::White)
    }
}
