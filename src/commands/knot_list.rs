//! A board's knots, kept in few bytes each, since walls are millions of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use crate::diagram::{Identifier, Identity, NameBasis, Summand};
use crate::rules::strand::Segment;
use crate::rules::{Board, Cell, Knot, Side};
use crate::{Budget, Error, Result};

/// One knot of a [`KnotList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListedKnot<'a> {
    /// Its place among all the board's knots, from 1.
    #[serde(skip)]
    pub number: usize,
    /// The number of distinct pieces that it visits.
    pub length: usize,
    /// How many of those are blue.
    pub blue: usize,
    /// How many of those are red.
    pub red: usize,
    /// Its lowest, then leftmost, piece.
    #[serde(flatten)]
    pub cell: Cell,
    /// How often it crosses itself.
    pub crossings: usize,
    /// How often once its kinks are undone.
    #[serde(skip)]
    pub unkinked: usize,
    /// Whether it is the unknot.
    pub trivial: bool,
    /// Its Jones polynomial, unless it is too large.
    pub jones: Option<&'a str>,
    /// Its name, such as `8_19`, if it is a prime knot of up to 10 crossings.
    pub name: Option<&'a str>,
    /// What the name rests on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_basis: Option<NameBasis>,
    /// If its diagram is a connected sum of non-trivial knots, those.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub summands: &'a [Summand],
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// Its length, and its blue and red pieces.
    pieces: [u32; 3],
    /// Its first segment.
    index: u32,
    entry: Side,
    identity: Identity,
}

/// Knots of one board, longest first. In JSON it is a list of [`ListedKnot`].
#[derive(Clone, Debug)]
pub struct KnotList<'a> {
    board: &'a Board,
    entries: Vec<Entry>,
    /// Each entry's number in the whole list, if some were left out.
    numbers: Vec<usize>,
    polynomials: Vec<String>,
    summands: Vec<Vec<Summand>>,
}

impl<'a> KnotList<'a> {
    /// Every knot, with the polynomials of those that have up to `most_crossings` besides kinks.
    pub(super) fn new(board: &'a Board, most_crossings: usize, budget: &Budget) -> Result<KnotList<'a>> {
        let mut identifier = Identifier::new(board, most_crossings, budget);
        let mut entries = Vec::new();
        board.for_each_knot_within(budget, |knot| {
            entries.push(Entry {
                pieces: [knot.length, knot.blue, knot.red].map(|count| count as u32),
                index: knot.first.index as u32,
                entry: knot.first.entry,
                identity: identifier.identify(&knot),
            });
        })?;
        // A polynomial or a name that was cut short must not pass for one that is too large.
        budget.check_time()?;
        entries.sort_by_key(|entry| Reverse(entry.pieces));
        let polynomials = identifier.polynomials.iter().map(ToString::to_string).collect();
        Ok(KnotList { board, entries, numbers: Vec::new(), polynomials, summands: identifier.summands })
    }

    /// The most blue pieces in one of the knots, and the most red ones.
    pub(super) fn scores(&self) -> (usize, usize) {
        let (mut most_blue, mut most_red) = (0, 0);
        for &Entry { pieces: [_, blue, red], .. } in &self.entries {
            (most_blue, most_red) = (most_blue.max(blue), most_red.max(red));
        }
        (most_blue as usize, most_red as usize)
    }

    /// Keeps the knots with these numbers.
    pub(super) fn keep(&mut self, numbers: &[usize]) -> Result<()> {
        self.numbers = numbers.to_vec();
        self.numbers.sort_unstable();
        self.numbers.dedup();
        let pick = |number: &usize| {
            self.entries.get(number.wrapping_sub(1)).copied().ok_or_else(|| {
                let all = format!("{} knot{}", self.len(), if self.len() == 1 { "" } else { "s" });
                Error::invalid(format!("there is no knot {number}; the board has {all}, numbered from 1"))
            })
        };
        self.entries = self.numbers.iter().map(pick).collect::<Result<_>>()?;
        Ok(())
    }

    /// The number of knots.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Each knot in figures.
    pub fn iter(&self) -> impl Iterator<Item = ListedKnot<'_>> {
        (0..self.len()).map(|place| self.listed(place))
    }

    /// The same knots as strands of the board, to follow or to draw.
    pub fn strands(&self) -> impl Iterator<Item = Knot> {
        self.entries.iter().map(|entry| {
            let [length, blue, red] = entry.pieces.map(|count| count as usize);
            Knot {
                length,
                blue,
                red,
                first: Segment::new(self.board.width(), entry.index as usize, entry.entry),
            }
        })
    }

    /// The first of each set of knots that differ only in where they lie, and how many the set has.
    pub fn alike(&self) -> Vec<(ListedKnot<'_>, usize)> {
        let mut sets: Vec<(ListedKnot, usize)> = Vec::new();
        let mut set_of = HashMap::new();
        let mut place = 0;
        for run in self.entries.chunk_by(|a, b| a.pieces == b.pieces && a.identity == b.identity) {
            let knot = self.listed(place);
            let set = *set_of
                .entry((
                    run[0].pieces,
                    knot.crossings,
                    knot.unkinked,
                    knot.jones,
                    knot.name,
                    knot.name_basis,
                    knot.summands,
                ))
                .or_insert(sets.len());
            match sets.get_mut(set) {
                Some((_, count)) => *count += run.len(),
                None => sets.push((knot, run.len())),
            }
            place += run.len();
        }
        sets
    }

    fn listed(&self, place: usize) -> ListedKnot<'_> {
        let Entry { pieces, index, identity, .. } = self.entries[place];
        let [length, blue, red] = pieces.map(|count| count as usize);
        let (prime, summands) = match &self.summands[identity.summands as usize][..] {
            [prime] => (Some(prime), &[][..]),
            summands => (None, summands),
        };
        ListedKnot {
            name: prime.and_then(|prime| prime.name),
            name_basis: prime.and_then(|prime| prime.name_basis),
            summands,
            number: self.numbers.get(place).copied().unwrap_or(place + 1),
            length,
            blue,
            red,
            cell: self.board.cell(index as usize),
            crossings: identity.crossings as usize,
            unkinked: identity.unkinked as usize,
            trivial: identity.unkinked == 0,
            jones: identity.jones.map(|place| &*self.polynomials[place as usize]),
        }
    }
}

impl Serialize for KnotList<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
