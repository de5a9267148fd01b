//! Where the fragments cross, for a puzzle that asks for a non-trivial knot.
//!
//! A knot is non-trivial just if two of its own crossings alternate along it: a … b … a … b. The walk
//! and the routes check that of each knot that they close. The clauses demand it by painting the knot
//! in two colours. The colour changes at one crossing a, on both passes, and nowhere else. Then b
//! alternates with a just if its two passes differ in colour.

use std::collections::BTreeMap;

use super::encoding::Encoding;
use super::fragments::Fragments;
use super::sites::Sites;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::rules::strand::{Segment, across};
use crate::rules::{Board, Knotting, Puzzle, Side, is_knotted};
use crate::sat::Lit;

/// The fewest pieces that a non-trivial knot visits. The sides that it passes must make two cycles.
pub(super) const SHORTEST_KNOTTED: usize = 6;

/// A fragment, and a place among its crossings.
type Pass = (usize, usize);

impl Fragments {
    /// The fragments of a puzzle, with their crossings if it asks about those.
    pub(super) fn of_puzzle(puzzle: &Puzzle, sites: &Sites, budget: &Budget) -> Timed<Fragments> {
        let mut fragments = Fragments::new(&puzzle.board, sites, budget)?;
        if puzzle.knot == Knotting::NonTrivial {
            let mut pace = Pace::new(budget, "listing crossings");
            let all = fragments.every_crossing(&puzzle.board, sites, &mut pace)?;
            fragments.crossings = telling(&all, &mut pace)?;
        }
        Ok(fragments)
    }

    /// Whether the knot of these fragments is non-trivial.
    pub(super) fn is_knotted(&self, knot: &[usize]) -> bool {
        is_knotted(knot.iter().flat_map(|&fragment| self.crossings[fragment].iter().copied()))
    }

    /// Per fragment, the crossing on each side that it passes.
    fn every_crossing(&self, board: &Board, sites: &Sites, pace: &mut Pace) -> Timed<Vec<Vec<u32>>> {
        let (bytes, width) = (board.bytes(), board.width());
        let mut crossings = vec![Vec::new(); self.all.len()];
        for (slot, leaving) in sites.slots.iter().zip(&self.leaving) {
            for (side, fragment) in Side::ALL.into_iter().zip(leaving) {
                let Some(fragment) = *fragment else { continue };
                let first = Segment::new(width, across(slot.index, side, width), side.opposite());
                let next = |at: &Segment| (bytes[at.index] != 0).then(|| at.after(bytes[at.index], width));
                crossings[fragment] =
                    std::iter::successors(Some(first), next).map(|at| at.crossing(width)).collect();
                pace.advance(crossings[fragment].len())?;
            }
        }
        Ok(crossings)
    }
}

/// Leaves out the crossings that cannot tell: those with a strand that never closes, and all but the
/// first along a wire. The lanes of a wire run opposite ways, so its crossings alternate with the same others.
fn telling(all: &[Vec<u32>], pace: &mut Pace) -> Timed<Vec<Vec<u32>>> {
    let mut passes: Vec<(u32, Pass)> = Vec::new();
    for (fragment, crossings) in all.iter().enumerate() {
        passes.extend(crossings.iter().enumerate().map(|(place, &crossing)| (crossing, (fragment, place))));
    }
    passes.sort_unstable();
    let crossing_at = |fragment: usize, place: usize| all[fragment].get(place);
    let mut kept: Vec<(Pass, u32)> = Vec::new();
    for both in passes.chunk_by(|one, other| one.0 == other.0) {
        pace.advance(1)?;
        let &[(crossing, first), (_, second)] = both else { continue };
        let before = first.1.checked_sub(1).and_then(|place| crossing_at(first.0, place));
        let continues_wire = before.is_some() && before == crossing_at(second.0, second.1 + 1);
        if !continues_wire {
            kept.extend([(first, crossing), (second, crossing)]);
        }
    }
    kept.sort_unstable();
    let mut crossings = vec![Vec::new(); all.len()];
    for ((fragment, _), crossing) in kept {
        crossings[fragment].push(crossing);
    }
    Ok(crossings)
}

/// One of the two passes of a crossing: whether the knot makes it, and in which colour.
struct PaintedPass {
    on: Lit,
    colour: Lit,
}

/// A crossing in the clauses.
struct Painted {
    changes_colour: Lit,
    passes: Vec<PaintedPass>,
}

impl Encoding<'_> {
    /// Demands that the knot is non-trivial. The chosen strands must be known to be one knot.
    pub(super) fn demand_knotted(&mut self) -> Timed<()> {
        let crossings = self.paint()?;
        let (mut changes, mut clashes) = (Vec::new(), Vec::new());
        for Painted { changes_colour, passes } in crossings.values() {
            let clash = self.solver.variable();
            for pass in passes {
                self.solver.clause([-changes_colour, pass.on]);
                self.solver.clause([-clash, pass.on]);
            }
            self.solver.clause([-clash, -changes_colour]);
            self.solver.clause([-clash, passes[0].colour]);
            self.solver.clause([-clash, -passes[1].colour]);
            changes.push(*changes_colour);
            clashes.push(clash);
            self.solver.keep_time(1)?;
        }
        self.solver.at_most_one(&changes);
        self.solver.clause(clashes);
        Ok(())
    }

    /// Gives each stretch of strand a colour, which is that of the one before unless a crossing changes it.
    fn paint(&mut self) -> Timed<BTreeMap<u32, Painted>> {
        let fragments = self.fragments;
        let first_colours: Vec<Lit> = fragments.all.iter().map(|_| self.solver.variable()).collect();
        let mut crossings = BTreeMap::new();
        for (number, fragment) in fragments.all.iter().enumerate() {
            let (on, mut colour) = (self.on[number], first_colours[number]);
            for &crossing in &fragments.crossings[number] {
                let unpainted = || Painted { changes_colour: self.solver.variable(), passes: Vec::new() };
                let painted = crossings.entry(crossing).or_insert_with(unpainted);
                painted.passes.push(PaintedPass { on, colour });
                let after = self.solver.variable();
                self.demand_equal_if(&[painted.changes_colour], colour, -after);
                self.demand_equal_if(&[-painted.changes_colour], colour, after);
                colour = after;
            }
            for (piece, placed) in self.choices(fragment.to) {
                if piece.is_open(fragment.entry)
                    && let Some(next) = fragments.after(number, piece)
                {
                    self.demand_equal_if(&[on, placed], colour, first_colours[next]);
                }
            }
            self.solver.keep_time(1 + fragments.crossings[number].len())?;
        }
        Ok(crossings)
    }

    fn demand_equal_if(&mut self, causes: &[Lit], one: Lit, other: Lit) {
        for pair in [[one, -other], [-one, other]] {
            self.solver.clause(causes.iter().map(|cause| -cause).chain(pair));
        }
    }
}
