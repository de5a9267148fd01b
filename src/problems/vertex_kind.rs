//! The kinds of vertex in constraint logic, and the weights of its edges.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Players;
use crate::error::keyword;
use crate::{Error, Result};

/// The weight of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    /// 1.
    Red,
    /// 2.
    Blue,
}

impl Weight {
    /// 1 or 2.
    pub fn value(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["red", "blue"][*self as usize])
    }
}

impl FromStr for Weight {
    type Err = Error;

    fn from_str(word: &str) -> Result<Weight> {
        keyword(
            "weight",
            word,
            &[("red", Self::Red), ("blue", Self::Blue), ("1", Self::Red), ("2", Self::Blue)],
        )
    }
}

/// What a vertex does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VertexKind {
    /// A place for the starter; one of them is used.
    Start,
    /// Always active.
    Source,
    /// Never active.
    Off,
    /// Active if Blue claims it before Red.
    Variable,
    /// Needs all of its inputs.
    And,
    /// Needs one of its inputs.
    Or,
    /// Activates every output.
    Fanout,
    /// Activates one output, which Blue or the solver picks.
    Choice,
    /// Passes its input on.
    Wire,
    /// Takes an unused output.
    Sink,
    /// The question is whether this can be activated.
    Target,
    /// A gadget of the user's own, which does what its contract says. [`Vertex::kind_name`](super::Vertex::kind_name) tells which.
    Gadget,
}

impl VertexKind {
    pub(crate) const NAMES: [(&str, VertexKind); 11] = [
        ("start", Self::Start),
        ("source", Self::Source),
        ("off", Self::Off),
        ("variable", Self::Variable),
        ("and", Self::And),
        ("or", Self::Or),
        ("fanout", Self::Fanout),
        ("choice", Self::Choice),
        ("wire", Self::Wire),
        ("sink", Self::Sink),
        ("target", Self::Target),
    ];

    /// The textbook vertex that has edges of these weights pointing in and out at the start.
    pub(crate) fn of_weights(incoming: &[Weight], outgoing: &[Weight]) -> Option<VertexKind> {
        use Weight::{Blue, Red};
        match (incoming, outgoing) {
            ([Blue], [Red, Red]) => Some(Self::And),
            ([Blue], [Blue, Blue]) => Some(Self::Or),
            ([Red, Red], [Blue]) => Some(Self::Fanout),
            ([Red, Red], [Red]) => Some(Self::Choice),
            ([_], [_]) => Some(Self::Wire),
            _ => None,
        }
    }

    /// Whether it has a single edge.
    pub(crate) fn is_end(self) -> bool {
        self.degrees().iter().any(|degree| *degree.end() == 0)
    }

    /// The numbers of players with which it has a meaning.
    pub(crate) fn players(self) -> RangeInclusive<Players> {
        match self {
            Self::Start => Players::Zero..=Players::Zero,
            Self::Choice => Players::One..=Players::Two,
            Self::Variable => Players::Two..=Players::Two,
            _ => Players::Zero..=Players::Two,
        }
    }

    /// The ends that suit a number of players.
    pub(crate) fn ends_for(players: Players) -> &'static [VertexKind] {
        match players {
            Players::Zero => &[Self::Start, Self::Off],
            Players::One => &[Self::Source, Self::Off],
            Players::Two => &[Self::Variable, Self::Source, Self::Off],
        }
    }

    /// The numbers of edges in and out that the kind takes.
    pub(crate) fn degrees(self) -> [RangeInclusive<usize>; 2] {
        match self {
            Self::Start | Self::Source | Self::Off | Self::Variable => [0..=0, 1..=1],
            Self::And | Self::Or => [2..=usize::MAX, 1..=1],
            Self::Fanout | Self::Choice => [1..=1, 2..=usize::MAX],
            Self::Wire => [1..=1, 1..=1],
            Self::Sink | Self::Target => [1..=1, 0..=0],
            Self::Gadget => [0..=usize::MAX, 0..=usize::MAX],
        }
    }
}

impl fmt::Display for VertexKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES.get(*self as usize).map_or("gadget", |named| named.0))
    }
}

impl FromStr for VertexKind {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        keyword("kind of vertex", word, &Self::NAMES)
    }
}
