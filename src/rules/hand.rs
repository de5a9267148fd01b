//! A multiset of pieces.

use std::fmt;

use super::{Kind, Piece};

/// How many pieces of each kind someone holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand([u32; 5]);

impl Hand {
    /// The same hand with `count` pieces of one kind.
    #[must_use]
    pub fn with(mut self, kind: Kind, count: u32) -> Hand {
        self.0[kind as usize] = count;
        self
    }

    /// The number of pieces of one kind.
    pub fn count(&self, kind: Kind) -> u32 {
        self.0[kind as usize]
    }

    /// The number of pieces of all kinds.
    pub fn total(&self) -> u64 {
        self.0.iter().map(|&count| u64::from(count)).sum()
    }

    /// The kinds of which there is at least one piece.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone + use<> {
        let hand = *self;
        Kind::ALL.into_iter().filter(move |&kind| hand.count(kind) > 0)
    }

    /// The pieces that the hand can place, in every rotation.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = Piece> + Clone + use<> {
        let hand = *self;
        Piece::all().filter(move |piece| hand.count(piece.kind()) > 0)
    }

    /// Whether the hand holds at least what another does.
    pub(crate) fn covers(&self, other: &Hand) -> bool {
        self.0.iter().zip(other.0).all(|(&mine, theirs)| mine >= theirs)
    }

    /// The larger count of each kind.
    pub(crate) fn most(self, other: Hand) -> Hand {
        Hand(std::array::from_fn(|kind| self.0[kind].max(other.0[kind])))
    }

    /// Both hands together.
    pub(crate) fn plus(self, other: Hand) -> Hand {
        Hand(std::array::from_fn(|kind| self.0[kind].saturating_add(other.0[kind])))
    }

    pub(crate) fn add(&mut self, kind: Kind) {
        self.0[kind as usize] = self.count(kind).saturating_add(1);
    }

    /// Takes a piece that the caller knows to be there.
    pub(crate) fn remove(&mut self, kind: Kind) {
        self.0[kind as usize] -= 1;
    }
}

impl FromIterator<Kind> for Hand {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Hand {
        let mut hand = Hand::default();
        for kind in kinds {
            hand.add(kind);
        }
        hand
    }
}

/// Writes the hand as board files have it: `{cap: 1, corner: 2}`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self.kinds().map(|kind| format!("{kind}: {}", self.count(kind))).collect();
        write!(f, "{{{}}}", counts.join(", "))
    }
}
