//! Following one strand depth first, and trying each piece where it meets an empty cell.
//!
//! On open ground the hand limits a knot more than the board does, and clause learning is poor at
//! counting. A walk counts for nothing, so with a small hand it is far quicker. It grows
//! exponentially with the hand, so it gives up after a set number of placements.

use super::fragments::Fragments;
use super::ground::Ground;
use super::sites::Sites;
use super::{Filling, ShortCut};
use crate::Budget;
use crate::pace::{OutOfTime, Pace, Timed};
use crate::rules::{Hand, Piece, Puzzle, Usage};

/// With more pieces in hand, a walk has no hope. It also recurses once for each.
pub(super) const MOST_PIECES: u64 = 40;

/// Why a walk ended early.
enum Stop {
    Solved,
    GaveUp,
    OutOfTime,
}

impl From<OutOfTime> for Stop {
    fn from(_: OutOfTime) -> Stop {
        Stop::OutOfTime
    }
}

struct Walk<'a> {
    ground: Ground<'a>,
    puzzle: &'a Puzzle,
    sites: &'a Sites,
    fragments: &'a Fragments,
    pace: Pace,
    pieces: Filling,
    hand: Hand,
    /// The fragment where the strand began. Those before it have been ruled out.
    first: usize,
    /// The strand so far.
    strand: Vec<usize>,
    /// Per class, how many of the strand's fragments pass it.
    passes: Vec<u32>,
    /// The given pieces on the strand, and all that it might still reach.
    given: u64,
    reachable: u64,
    /// The placements that may still be tried.
    patience: u64,
}

/// A piece for some slots that solves the puzzle. `None` if the walk needs more placements than its `patience`.
pub(super) fn run(ground: Ground, patience: u64, budget: &Budget) -> Timed<Option<ShortCut<Filling>>> {
    let Ground { puzzle, sites, fragments, .. } = ground;
    let mut walk = Walk {
        ground,
        puzzle,
        sites,
        fragments,
        pace: Pace::new(budget, "following strands, and trying each piece"),
        pieces: vec![None; sites.slots.len()],
        hand: puzzle.hand,
        first: 0,
        strand: Vec::new(),
        passes: vec![0; fragments.classes.len()],
        given: 0,
        reachable: fragments.given_pieces(),
        patience,
    };
    for first in (0..fragments.all.len()).filter(|&first| fragments.is_given(first)) {
        walk.first = first;
        match walk.enter(first) {
            Err(Stop::Solved) => return Ok(Some(ShortCut::Found(walk.pieces))),
            Err(Stop::GaveUp) => return Ok(None),
            Err(Stop::OutOfTime) => return Err(OutOfTime),
            Ok(()) => {}
        }
        for class in fragments.all[first].classes.iter().map(|&class| &fragments.classes[class]) {
            let is_ruled_out = class.fragments.iter().all(|&other| other <= first);
            if is_ruled_out {
                walk.reachable -= class.pieces;
            }
        }
    }
    // Knots of new pieces alone were not tried.
    Ok(Some(if ground.length as u64 > puzzle.hand.total() { ShortCut::NoKnot } else { ShortCut::CannotTell }))
}

impl Walk<'_> {
    /// Adds a fragment to the strand and goes on, leaving all as it was unless it stops.
    fn enter(&mut self, fragment: usize) -> Result<(), Stop> {
        let (own, given_before) = (&self.fragments.all[fragment], self.given);
        self.pace.advance(1 + own.classes.len())?;
        for &class in &own.classes {
            if self.passes[class] == 0 {
                self.given += self.fragments.classes[class].pieces;
            }
            self.passes[class] += 1;
        }
        self.strand.push(fragment);
        match self.pieces[own.to] {
            Some(piece) => self.leave(fragment, piece)?,
            None if self.is_hopeless() => {}
            None => {
                self.try_pieces(own.to, own.entry.bit(), &mut |walk, piece| walk.leave(fragment, piece))?
            }
        }
        for &class in &own.classes {
            self.passes[class] -= 1;
        }
        self.strand.pop();
        self.given = given_before;
        Ok(())
    }

    /// Whether the whole hand and every piece that can still be reached fall short of L.
    fn is_hopeless(&self) -> bool {
        self.puzzle.hand.total() + self.reachable < self.ground.length as u64
    }

    fn leave(&mut self, fragment: usize, piece: Piece) -> Result<(), Stop> {
        let Some(next) = self.fragments.after(fragment, piece) else { return Ok(()) };
        if next == self.first {
            let placed = self.puzzle.hand.total() - self.hand.total();
            let is_long = self.given + placed >= self.ground.length as u64;
            let is_solution = is_long && self.ground.accepts(&self.strand);
            return if is_solution { self.place_spares(&mut Vec::new()) } else { Ok(()) };
        }
        let is_ruled_out = next < self.first && self.fragments.is_given(next);
        if is_ruled_out { Ok(()) } else { self.enter(next) }
    }

    /// Puts each piece in hand that fits, and is open on some of these sides, in a slot.
    fn try_pieces(
        &mut self,
        slot: usize,
        sides: u8,
        then: &mut impl FnMut(&mut Self, Piece) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (sites, fit) = (self.sites, self.sites.fit(slot, &self.pieces));
        let fits = |piece: &&Piece| piece.bits() & sides != 0 && fit.matches(**piece);
        for &piece in sites.slots[slot].pieces.iter().filter(fits) {
            if self.hand.count(piece.kind()) == 0 {
                continue;
            }
            self.spend_patience()?;
            self.hand.remove(piece.kind());
            self.pieces[slot] = Some(piece);
            then(self, piece)?;
            self.pieces[slot] = None;
            self.hand.add(piece.kind());
        }
        Ok(())
    }

    fn spend_patience(&mut self) -> Result<(), Stop> {
        self.patience = self.patience.checked_sub(1).ok_or(Stop::GaveUp)?;
        Ok(())
    }

    /// Places the rest of the hand, if it must be. Each open end takes a piece or stays empty for good.
    fn place_spares(&mut self, barred: &mut Vec<usize>) -> Result<(), Stop> {
        if self.puzzle.usage == Usage::Any || self.hand.total() == 0 {
            return Err(Stop::Solved);
        }
        let before = barred.len();
        for slot in 0..self.pieces.len() {
            self.pace.advance(1 + barred.len())?;
            self.spend_patience()?;
            let open = self.sites.fit(slot, &self.pieces).open;
            if open != 0 && self.pieces[slot].is_none() && !barred.contains(&slot) {
                self.try_pieces(slot, open, &mut |walk, _| walk.place_spares(barred))?;
                barred.push(slot);
            }
        }
        barred.truncate(before);
        Ok(())
    }
}
