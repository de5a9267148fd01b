//! Clauses that count the pieces placed against the hand.

use super::encoding::Encoding;
use crate::pace::Timed;
use crate::rules::{Kind, Puzzle, Side, Usage};
use crate::sat::Lit;

/// With fewer pieces in hand than this, the slots on the knot are counted as well.
const SMALL_HAND: u64 = 100;

impl Encoding<'_> {
    /// Demands that the pieces placed come from the hand, and under `use: all` are all of it.
    pub(super) fn demand_hand(&mut self, puzzle: &Puzzle) -> Timed<()> {
        for kind in puzzle.hand.kinds() {
            let takers = self.takers(kind)?;
            let count = u64::from(puzzle.hand.count(kind));
            self.solver.at_most(takers.iter().map(|&holds| (holds, 1)), count);
            if puzzle.usage == Usage::All {
                self.solver.at_least(&takers, count);
            }
        }
        // This follows from the above, but only by an argument that clause learning finds hard.
        if puzzle.hand.total() < SMALL_HAND {
            self.solver.at_most(self.slot_used.iter().map(|&used| (used, 1)), puzzle.hand.total());
        }
        Ok(())
    }

    /// Literals that count the pieces of a kind. Two neighbours that exclude each other share one,
    /// since clause learning cannot do such counting for itself.
    fn takers(&mut self, kind: Kind) -> Timed<Vec<Lit>> {
        let sites = self.sites;
        let mut uncounted = Vec::new();
        for slot in 0..sites.slots.len() {
            uncounted.push(self.holds_kind(slot, kind));
            self.solver.keep_time(1)?;
        }
        // Row by row, so that the partial sums are of cells near each other.
        let mut order: Vec<usize> = (0..sites.slots.len()).collect();
        order.sort_by_key(|&slot| sites.slots[slot].index);
        let mut takers = Vec::new();
        for slot in order {
            let Some(own) = uncounted[slot].take() else { continue };
            let rival = Side::ALL.into_iter().find_map(|side| {
                let other = sites.beside(slot, side)?;
                (uncounted[other].is_some() && self.always_clash(slot, side, other)).then_some(other)
            });
            let mut pair = vec![own];
            if let Some(other) = rival {
                pair.extend(uncounted[other].take());
            }
            takers.push(self.solver.any(&pair));
            self.solver.keep_time(1)?;
        }
        Ok(takers)
    }

    /// Whether no piece of a slot matches any piece of its neighbour across a side.
    fn always_clash(&self, slot: usize, side: Side, other: usize) -> bool {
        let always = |slot: usize, side: Side, is_open: bool| {
            self.sites.slots[slot].pieces.iter().all(|piece| piece.is_open(side) == is_open)
        };
        [true, false]
            .into_iter()
            .any(|is_open| always(slot, side, is_open) && always(other, side.opposite(), !is_open))
    }

    /// A literal for "this slot holds a piece of this kind", if it can.
    fn holds_kind(&mut self, slot: usize, kind: Kind) -> Option<Lit> {
        let of_kind = self.choices(slot).into_iter().filter(|(piece, _)| piece.kind() == kind);
        let literals: Vec<Lit> = of_kind.map(|(_, literal)| literal).collect();
        if literals.is_empty() { None } else { Some(self.solver.any(&literals)) }
    }
}
