//! A puzzle as clauses.
//!
//! A variable puts a piece in a slot, and neighbours must match. Another switches a fragment on,
//! and a fragment that is on needs the next one and the one before it, so those that are on make
//! closed strands. What the clauses leave out is added only when a solution shows the need: that
//! the strands are one knot, that new pieces hang on given ones, and the size of the hand.

use super::Filling;
use super::bound::Bound;
use super::fragments::Fragments;
use super::length::{self, Uses};
use super::sites::{Sites, Slot};
use crate::pace::Timed;
use crate::rules::{Piece, Side};
use crate::sat::{Lit, Model, Solver};

pub(super) struct Encoding<'a> {
    pub solver: Solver,
    pub sites: &'a Sites,
    pub fragments: &'a Fragments,
    /// Per slot, a literal for each of its pieces.
    pieces: Vec<Vec<Lit>>,
    /// Per slot: whether it holds a piece, and whether that is open on each side.
    pub filled: Vec<Lit>,
    pub open: Vec<[Lit; 4]>,
    /// Per fragment, slot and class: whether it is on the chosen strands.
    pub on: Vec<Lit>,
    pub slot_used: Vec<Lit>,
    pub class_used: Vec<Lit>,
    /// Per slot, whether the bound shows that every long knot visits its group.
    pub is_needed: Vec<bool>,
}

impl<'a> Encoding<'a> {
    /// The clauses for placing pieces, with no demand for a knot.
    pub fn new(solver: Solver, sites: &'a Sites, fragments: &'a Fragments) -> Timed<Encoding<'a>> {
        let mut encoding = Encoding {
            solver,
            sites,
            fragments,
            pieces: Vec::new(),
            filled: Vec::new(),
            open: Vec::new(),
            on: Vec::new(),
            slot_used: Vec::new(),
            class_used: Vec::new(),
            is_needed: vec![false; sites.slots.len()],
        };
        let never = encoding.solver.any(&[]);
        for slot in &sites.slots {
            encoding.add_slot(slot, never);
            encoding.solver.keep_time(1)?;
        }
        for slot in 0..sites.slots.len() {
            encoding.demand_match(slot);
            encoding.solver.keep_time(1)?;
        }
        Ok(encoding)
    }

    fn add_slot(&mut self, slot: &Slot, never: Lit) {
        let literals: Vec<Lit> = slot.pieces.iter().map(|_| self.solver.variable()).collect();
        self.solver.at_most_one(&literals);
        let filled = self.solver.any(&literals);
        let open = Side::ALL.map(|side| {
            let opening = slot.pieces.iter().zip(&literals).filter(|(piece, _)| piece.is_open(side));
            let opening: Vec<Lit> = opening.map(|(_, &literal)| literal).collect();
            match opening.len() {
                0 => never,
                count if count == literals.len() => filled,
                _ => self.solver.any(&opening),
            }
        });
        self.open.push(open);
        self.filled.push(filled);
        self.pieces.push(literals);
    }

    /// Demands that a piece in a slot matches its neighbours, and meets some open side.
    fn demand_match(&mut self, slot: usize) {
        let facing = |(side, other): (Side, usize)| self.open[other][side.opposite() as usize];
        for (side, other) in self.sites.neighbours(slot) {
            self.solver.clause([-self.open[slot][side as usize], -self.filled[other], facing((side, other))]);
        }
        if self.sites.slots[slot].given == 0 {
            self.solver.clause(self.sites.neighbours(slot).map(facing).chain([-self.filled[slot]]));
        }
    }

    /// The pieces of a slot, with their literals.
    pub fn choices(&self, slot: usize) -> Vec<(Piece, Lit)> {
        self.sites.slots[slot].pieces.iter().copied().zip(self.pieces[slot].iter().copied()).collect()
    }

    /// The solution just found, as far as pieces, fragments and classes go.
    pub fn model(&mut self) -> Model {
        self.solver.model_of(self.pieces.iter().flatten().chain(&self.on).chain(&self.class_used).copied())
    }

    /// The piece that a solution puts in each slot.
    pub fn read(&self, model: &Model) -> Filling {
        let chosen = |(slot, literals): (&Slot, &Vec<Lit>)| {
            Some(slot.pieces[literals.iter().position(|&literal| model.holds(literal))?])
        };
        self.sites.slots.iter().zip(&self.pieces).map(chosen).collect()
    }

    /// Demands one or more closed strands; with `has_twins`, each together with its twin.
    pub fn demand_strands(&mut self, has_twins: bool) -> Timed<()> {
        let fragments = self.fragments;
        for fragment in 0..fragments.all.len() {
            let on = match fragments.twin(fragment) {
                Some(twin) if has_twins && twin < fragment && fragments.is_given(twin) => self.on[twin],
                _ => self.solver.variable(),
            };
            self.on.push(on);
        }
        for slot in 0..self.sites.slots.len() {
            let used = self.demand_passing(slot);
            self.slot_used.push(used);
            self.solver.keep_time(1)?;
        }
        self.solver.clause(self.slot_used.iter().copied());
        Ok(())
    }

    /// Demands that a strand that enters a slot leaves it as the piece there directs, and the reverse.
    /// Gives a literal for whether any does.
    fn demand_passing(&mut self, slot: usize) -> Lit {
        let on = |fragment: Option<usize>| fragment.map(|fragment| self.on[fragment]);
        let (entering, leaving) =
            (self.fragments.entering[slot].map(on), self.fragments.leaving[slot].map(on));
        for ends in [entering, leaving] {
            for (on, open) in ends.into_iter().zip(self.open[slot]) {
                if let Some(on) = on {
                    self.solver.clause([-on, open]);
                }
            }
        }
        for (piece, placed) in self.choices(slot) {
            for entry in piece.sides() {
                let exit = self.fragments.exit(slot, piece, entry);
                let (before, after) = (entering[entry as usize], leaving[exit as usize]);
                for (one, other) in [(before, after), (after, before)] {
                    if let Some(one) = one {
                        self.solver.clause([-placed, -one].into_iter().chain(other));
                    }
                }
            }
        }
        self.solver.any(&entering.into_iter().flatten().collect::<Vec<_>>())
    }

    /// Demands what the bound says of a knot of at least `length` pieces.
    pub fn demand_length(&mut self, length: usize, bound: &Bound) -> Timed<()> {
        self.name_classes()?;
        let slack = bound.slack(length, self.fragments);
        for (is_needed, group) in self.is_needed.iter_mut().zip(&bound.group_of) {
            *is_needed = group.is_some_and(|group| bound.best(group) > slack);
        }
        let uses = Uses { slots: Some(&self.slot_used), classes: &self.class_used };
        length::demand(&mut self.solver, uses, length, bound, self.fragments)?;
        Ok(())
    }

    /// Gives each class its literal. Every crossing of two wires makes classes, so this waits until
    /// a length has to be counted.
    pub fn name_classes(&mut self) -> Timed<()> {
        for class in &self.fragments.classes {
            let mut lanes: Vec<Lit> = class.fragments.iter().map(|&fragment| self.on[fragment]).collect();
            lanes.dedup();
            self.class_used.push(self.solver.any(&lanes));
            self.solver.keep_time(1)?;
        }
        Ok(())
    }
}
