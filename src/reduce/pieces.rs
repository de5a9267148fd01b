//! The hands for which Hamiltonian cycle reduces to the puzzle.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Hand, Kind};
use crate::{Error, Result};

/// The kinds of piece that the player of a Hamiltonian puzzle holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// Corners (Theorem 4), on a board of straights and corners.
    #[default]
    Corner,
    /// Tees (Theorem 5), on a board of straights, corners and caps.
    Tee,
    /// Caps and straights, for directed graphs, on a board of straights, corners and tees.
    CapStraight,
    /// Caps and crosses, likewise.
    CapCross,
    /// Straights and crosses, likewise.
    StraightCross,
}

impl Pieces {
    /// Every hand that has a reduction.
    pub const ALL: &[Pieces] =
        &[Self::Corner, Self::Tee, Self::CapStraight, Self::CapCross, Self::StraightCross];

    /// The kinds in the hand.
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Corner => &[Kind::Corner],
            Self::Tee => &[Kind::Tee],
            Self::CapStraight => &[Kind::Cap, Kind::Straight],
            Self::CapCross => &[Kind::Cap, Kind::Cross],
            Self::StraightCross => &[Kind::Straight, Kind::Cross],
        }
    }

    /// Whether the hand can end a knot on any wire, so that a knot may follow a path and not a cycle.
    pub(crate) fn has_caps(self) -> bool {
        self.kinds().contains(&Kind::Cap)
    }

    /// The name of this hand's gadget for a role, such as `cap-cross-switch`.
    pub(crate) fn gadget(self, role: &str) -> String {
        format!("{}-{role}", self.to_string().replace(',', "-"))
    }

    /// The kind that walls are built of.
    pub(crate) fn walls(self) -> Kind {
        if self == Self::Tee { Kind::Cap } else { Kind::Corner }
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.kinds().iter().map(|kind| kind.name()).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Pieces {
    type Err = Error;

    fn from_str(list: &str) -> Result<Pieces> {
        let hand: Hand = list.split(',').map(str::parse::<Kind>).collect::<Result<_>>()?;
        Pieces::ALL.iter().copied().find(|pieces| hand.kinds().eq(pieces.kinds().iter().copied())).ok_or_else(|| {
            Error::invalid(format!("there is no reduction for `{list}`; choose corner, tee, cap,straight, cap,cross or straight,cross"))
        })
    }
}
