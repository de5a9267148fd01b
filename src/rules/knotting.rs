//! Whether a knot is really knotted.
//!
//! Two lanes cross at every matched side, and every such crossing is right-handed. A knot whose
//! crossings are all right-handed is the unknot exactly when undoing kinks leaves none of them, which
//! is when no two of them **alternate** along it, as in a … b … a … b. `docs/positive-knots.md` has
//! the proof.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::strand::{Segment, across};
use super::{Board, Knot, Side};
use crate::error::keyword;
use crate::pace::Timed;
use crate::{Budget, Error, Result};

/// Which knots answer a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Knotting {
    /// Any closed strand, as in the paper.
    #[default]
    Any,
    /// Only one that is not the unknot, taken alone.
    NonTrivial,
}

impl Knotting {
    /// The longest of a board's knots that are of this sort, the first of equals.
    pub(crate) fn longest_on(self, board: &Board, budget: &Budget) -> Timed<Option<Knot>> {
        let mut longest: Option<Knot> = None;
        board.for_each_knot_within(budget, |knot| {
            let is_longer = longest.is_none_or(|best| knot.length > best.length);
            if is_longer && (self == Knotting::Any || !knot.is_trivial(board)) {
                longest = Some(knot);
            }
        })?;
        Ok(longest)
    }

    /// What a message calls such a knot.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Knotting::Any => "knot",
            Knotting::NonTrivial => "non-trivial knot",
        }
    }
}

impl fmt::Display for Knotting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["any", "non-trivial"][*self as usize])
    }
}

impl FromStr for Knotting {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let non_trivial = Knotting::NonTrivial;
        keyword(
            "`knot`",
            word,
            &[("any", Knotting::Any), ("non-trivial", non_trivial), ("nontrivial", non_trivial)],
        )
    }
}

impl Knot {
    /// Whether it is the unknot, taken alone on the board that it was found on. This is exact at any size.
    pub fn is_trivial(&self, board: &Board) -> bool {
        !is_knotted(board.strand(self.first).map(|segment| segment.crossing(board.width())))
    }
}

/// A number for the crossing on one side of a cell, the same from both of its cells.
#[inline]
pub(crate) fn crossing_at(index: usize, side: Side, width: usize) -> u32 {
    (2 * index.min(across(index, side, width)) + side as usize % 2) as u32
}

impl Segment {
    /// The crossing on the side where it enters.
    #[inline]
    pub(crate) fn crossing(self, width: usize) -> u32 {
        crossing_at(self.index, self.entry, width)
    }
}

/// Whether the closed strand that passes these crossings in turn is knotted. One that it passes only
/// once is with another strand, and does not count.
pub(crate) fn is_knotted(crossings: impl Iterator<Item = u32>) -> bool {
    // Most of a wire cancels at once, which keeps the set small.
    let passed = without_kinks(crossings);
    let mut passed_once = FxHashSet::default();
    for &crossing in &passed {
        if !passed_once.remove(&crossing) {
            passed_once.insert(crossing);
        }
    }
    !without_kinks(passed.into_iter().filter(|crossing| !passed_once.contains(crossing))).is_empty()
}

/// Cancels each crossing that is passed twice running, as one matches brackets.
fn without_kinks(crossings: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut left = Vec::new();
    for crossing in crossings {
        if left.pop_if(|last| *last == crossing).is_none() {
            left.push(crossing);
        }
    }
    left
}
