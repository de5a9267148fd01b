//! A puzzle with its wires collapsed: trying routes on it, and making a solution of a filling.

use std::collections::BTreeSet;

use super::crossings::SHORTEST_KNOTTED;
use super::fragments::Fragments;
use super::order::{self, Joined};
use super::sites::Sites;
use super::{ShortCut, routes};
use crate::Budget;
use crate::pace::Timed;
use crate::rules::{Hand, Knotting, Move, Owner, Piece, Puzzle, Usage};

/// The bound is worth its cost only if L is at least one part in this many of what a knot could visit.
const BOUND_SHARE: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub puzzle: &'a Puzzle,
    pub sites: &'a Sites,
    pub fragments: &'a Fragments,
    /// L, or the least that any knot of the right sort has, if that is more.
    pub length: usize,
    /// False if the given pieces make a long enough knot by themselves.
    pub needs_knot: bool,
    /// Whether a knot is needed and must be non-trivial.
    pub needs_knotted: bool,
    /// Whether L is so near to all that a knot could visit that the bound will rule much out.
    pub is_tight: bool,
}

/// What came of making a solution from a filling.
pub(super) enum Attempt {
    Solved(Vec<Move>),
    NoLongKnot,
    /// There is a long knot, but its pieces hang on nothing or do not suit the hand.
    CannotBePlayed,
}

impl<'a> Ground<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        sites: &'a Sites,
        fragments: &'a Fragments,
        budget: &Budget,
    ) -> Timed<Self> {
        let asks_knotted = puzzle.knot == Knotting::NonTrivial;
        let length = puzzle.length.max(if asks_knotted { SHORTEST_KNOTTED } else { 1 });
        let needs_knot = puzzle.best_knot_within(budget)?.is_none_or(|knot| knot.length < length);
        let needs_knotted = needs_knot && asks_knotted;
        let reach = fragments.given_pieces() + sites.slots.len() as u64;
        // The bound takes fillings of equal length for equal, though only one of them may be knotted.
        let is_tight = needs_knot && !needs_knotted && (length as u64).saturating_mul(BOUND_SHARE) >= reach;
        Ok(Ground { puzzle, sites, fragments, length, needs_knot, needs_knotted, is_tight })
    }

    pub fn by_routes(&self, budget: &Budget) -> Timed<ShortCut<Vec<Move>>> {
        Ok(match routes::run(self.sites, self.fragments, self.length, budget)? {
            ShortCut::Found(pieces) => match self.finish(&pieces, &self.knots(&pieces)) {
                Attempt::Solved(placements) => ShortCut::Found(placements),
                Attempt::NoLongKnot | Attempt::CannotBePlayed => ShortCut::CannotTell,
            },
            ShortCut::NoKnot => ShortCut::NoKnot,
            ShortCut::CannotTell => ShortCut::CannotTell,
        })
    }

    pub fn knots(&self, pieces: &[Option<Piece>]) -> Vec<Vec<usize>> {
        if self.needs_knot { self.fragments.knots(pieces) } else { Vec::new() }
    }

    /// Whether a knot is of the sort that is needed, whatever its length.
    pub fn accepts(&self, knot: &[usize]) -> bool {
        !self.needs_knotted || self.fragments.is_knotted(knot)
    }

    /// A solution from a long knot's own pieces, with any spare ones wherever they fit.
    pub fn finish(&self, pieces: &[Option<Piece>], knots: &[Vec<usize>]) -> Attempt {
        let Puzzle { board, hand, usage, .. } = self.puzzle;
        let long = knots.iter().find(|knot| self.fragments.reaches(knot, self.length) && self.accepts(knot));
        if long.is_none() && self.needs_knot {
            return Attempt::NoLongKnot;
        }
        let on_knot: BTreeSet<usize> =
            long.into_iter().flatten().map(|&fragment| self.fragments.all[fragment].to).collect();
        let Joined { in_order, floating } = Joined::of(board, self.placements(pieces, on_knot));
        if !floating.is_empty() || !hand.covers(&hand_of(&in_order)) {
            return Attempt::CannotBePlayed;
        }
        if *usage == Usage::Any {
            return Attempt::Solved(in_order);
        }
        let ends = self.sites.slots.iter().filter(|slot| slot.given != 0).map(|slot| slot.index);
        order::with_spares(board, *hand, in_order, ends.collect())
            .map_or(Attempt::CannotBePlayed, Attempt::Solved)
    }

    pub fn placements(&self, pieces: &[Option<Piece>], slots: impl IntoIterator<Item = usize>) -> Vec<Move> {
        let cell = |slot: usize| self.puzzle.board.cell(self.sites.slots[slot].index);
        slots
            .into_iter()
            .filter_map(|slot| Some(Move { cell: cell(slot), piece: pieces[slot]?, owner: Owner::Blue }))
            .collect()
    }
}

pub(super) fn hand_of(placements: &[Move]) -> Hand {
    placements.iter().map(|placement| placement.piece.kind()).collect()
}
