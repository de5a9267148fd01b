//! The diagrams of a board's knots.
//!
//! Two lanes cross at every matched side. With the strands directed as in `rules::strand`, the lane
//! that enters the even cell is on top, and every crossing is right-handed. The lowest power in the
//! Jones polynomial of such a positive diagram tells whether its Seifert circles form a forest, and
//! a forest is undone kink by kink. So a board's knot is trivial exactly when removing kinks leaves
//! nothing, at any size.

use std::collections::HashMap;

use super::simplify::remove_kinks;
use super::{Diagram, Passage, Polynomial, Summand};
use crate::Budget;
use crate::rules::{Board, Knot};

/// A knot's passages, each as twice its crossing, plus 1 on top. A knot may have a hundred million.
fn packed_passages<'a>(board: &'a Board, knot: &Knot) -> impl Iterator<Item = u32> + use<'a> {
    board.strand(knot.first).map(|at| at.crossing(board.width()) << 1 | u32::from(at.even))
}

fn unpack(packed: u32) -> Passage {
    Passage { crossing: packed >> 1, over: packed & 1 == 1, positive: true }
}

impl Diagram {
    /// The link of all a board's knots, as its figure shows them. Open strands are left out.
    ///
    /// Strands run clockwise round the pieces whose row and column have an even sum.
    pub fn of_board(board: &Board) -> Diagram {
        Diagram::of_knots(board, &board.knots())
    }

    /// One knot alone, on the board that it was found on.
    pub fn of_knot(board: &Board, knot: &Knot) -> Diagram {
        Diagram::of_knots(board, &[*knot])
    }

    /// The link of some different knots.
    pub(crate) fn of_knots(board: &Board, knots: &[Knot]) -> Diagram {
        Diagram::new(knots.iter().map(|knot| packed_passages(board, knot).map(unpack).collect()).collect())
    }
}

/// A knot is split into summands, and those are named, if it has at most this many crossings besides kinks.
const MOST_SPLIT: usize = 100_000;

/// What one knot is, taken alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Identity {
    /// How often it crosses itself, and how often once its kinks are undone.
    pub crossings: u32,
    pub unkinked: u32,
    /// The place of its polynomial among the identifier's, if it is small enough to have one.
    pub jones: Option<u32>,
    /// The place of its summands among the identifier's.
    pub summands: u32,
}

/// Identifies a board's knots, in time linear in their length but for the polynomials of new ones.
pub(crate) struct Identifier<'a> {
    board: &'a Board,
    most_crossings: usize,
    budget: &'a Budget,
    passages: Vec<u32>,
    /// A bit for each passage on the board, set while its knot is in hand.
    is_passed: Vec<u64>,
    /// The places of the polynomial and the summands of each diagram so far.
    known: HashMap<Diagram, (Option<u32>, u32)>,
    /// The unknot's comes first.
    pub polynomials: Vec<Polynomial>,
    /// The first has none, and is for the unknot and for knots that are too large.
    pub summands: Vec<Vec<Summand>>,
}

impl<'a> Identifier<'a> {
    /// Polynomials are found for knots of up to `most_crossings` without their kinks, until the budget
    /// runs out.
    pub fn new(board: &'a Board, most_crossings: usize, budget: &'a Budget) -> Identifier<'a> {
        Identifier {
            board,
            most_crossings,
            budget,
            passages: Vec::new(),
            is_passed: vec![0; board.bytes().len().div_ceil(16)],
            known: HashMap::new(),
            polynomials: vec![Polynomial::one()],
            summands: vec![Vec::new()],
        }
    }

    #[inline]
    pub fn identify(&mut self, knot: &Knot) -> Identity {
        // Most knots on a large board are trees, which cancel as they are traced.
        let mut kinks = 0;
        self.passages.clear();
        for passage in packed_passages(self.board, knot) {
            if self.passages.last() == Some(&(passage ^ 1)) {
                self.passages.pop();
                kinks += 1;
            } else {
                self.passages.push(passage);
            }
        }
        if self.passages.is_empty() {
            return Identity { crossings: kinks, unkinked: 0, jones: Some(0), summands: 0 };
        }
        self.drop_other_strands();
        let crossings = kinks + (self.passages.len() / 2) as u32;
        remove_kinks(&mut self.passages, |packed| packed >> 1);
        let unkinked = self.passages.len() / 2;
        let (jones, summands) = match unkinked {
            0 => (Some(0), 0),
            _ if unkinked <= MOST_SPLIT && !self.budget.is_spent() => self.look_up(),
            _ => (None, 0),
        };
        Identity { crossings, unkinked: unkinked as u32, jones, summands }
    }

    /// Keeps the crossings that the knot in hand passes twice.
    fn drop_other_strands(&mut self) {
        let place = |packed: u32| (packed as usize / 64, 1 << (packed % 64));
        for (word, bit) in self.passages.iter().copied().map(place) {
            self.is_passed[word] |= bit;
        }
        // Each passage clears its partner's bit, or its own if it has no partner.
        self.passages.retain(|&packed| {
            let ((word, own), (_, partner)) = (place(packed), place(packed ^ 1));
            let is_twice = self.is_passed[word] & partner != 0;
            self.is_passed[word] &= !if is_twice { partner } else { own };
            is_twice
        });
    }

    fn look_up(&mut self) -> (Option<u32>, u32) {
        let diagram = Diagram::new(vec![self.passages.iter().copied().map(unpack).collect()]);
        *self.known.entry(diagram).or_insert_with_key(|diagram| {
            let is_small = diagram.crossings() <= self.most_crossings;
            let jones = if is_small { diagram.jones_as_drawn(self.budget).ok() } else { None };
            let place = jones.is_some().then_some(self.polynomials.len() as u32);
            self.polynomials.extend(jones);
            self.summands.push(diagram.summands(self.budget));
            (place, self.summands.len() as u32 - 1)
        })
    }
}
