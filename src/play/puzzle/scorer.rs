//! Whether some filling gives a player a score: the puzzle's clauses, asked again and again.
//!
//! The game solver asks this of thousands of positions on one board, so the clauses are built once,
//! and each position is a list of assumptions.

use super::encoding::Encoding;
use super::fragments::Fragments;
use super::order::Joined;
use super::sites::Sites;
use crate::Budget;
use crate::pace::{OutOfTime, Timed};
use crate::rules::{Board, Move, Owner, Player};
use crate::sat::{Lit, Solver};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::play) enum SlotUse {
    Placed(Move),
    /// It may take a piece, which will have this colour.
    Free(Owner),
    Barred,
}

impl SlotUse {
    fn owner(self) -> Owner {
        match self {
            SlotUse::Placed(Move { owner, .. }) | SlotUse::Free(owner) => owner,
            SlotUse::Barred => Owner::White,
        }
    }
}

pub(in crate::play) struct Scorer<'a> {
    board: &'a Board,
    encoding: Encoding<'a>,
    /// The scores from knots that are closed already.
    given: [usize; 2],
    /// Per slot, assumed true if its piece is the asking player's, and true only if it is on the knot too.
    is_own: Vec<Lit>,
    scores: Vec<Lit>,
    /// Per player, points needed and prefix of the terms: true only if the prefix has that many.
    counters: [Vec<Vec<Lit>>; 2],
}

impl<'a> Scorer<'a> {
    pub fn new(board: &'a Board, sites: &'a Sites, fragments: &'a Fragments, budget: &Budget) -> Timed<Self> {
        let mut encoding = Encoding::new(Solver::new(budget), sites, fragments)?;
        encoding.demand_strands(false)?;
        encoding.name_classes()?;
        let (mut is_own, mut scores) = (Vec::new(), Vec::new());
        for &used in &encoding.slot_used {
            let [own, scoring] = [(); 2].map(|()| encoding.solver.variable());
            encoding.solver.clause([-scoring, own]);
            encoding.solver.clause([-scoring, used]);
            is_own.push(own);
            scores.push(scoring);
        }
        let given = board.scores_within(budget)?.into();
        Ok(Scorer { board, encoding, given, is_own, scores, counters: Default::default() })
    }

    /// New placements that close a knot with this many of a player's pieces, if there are any.
    pub fn reaches(&mut self, uses: &[SlotUse], player: Player, points: usize) -> Timed<Option<Vec<Move>>> {
        if points <= self.given[player as usize] {
            return Ok(Some(Vec::new()));
        }
        // Cuts against knots that score too little hold for this question only.
        let guard = self.encoding.solver.variable();
        let mut assumptions = vec![guard, self.at_least(player, points)?];
        assumptions.extend(self.position(uses, player));
        let plan = loop {
            let activity = "scoring a position".to_owned();
            let has_model = self.encoding.solver.solve_assuming(&assumptions, activity).ok_or(OutOfTime)?;
            if !has_model {
                break None;
            }
            let model = self.encoding.model();
            let pieces = self.encoding.read(&model);
            let placement = |slot: usize| {
                let cell = self.board.cell(self.encoding.sites.slots[slot].index);
                Some(Move { cell, piece: pieces[slot]?, owner: uses[slot].owner() })
            };
            let Joined { in_order, floating } =
                Joined::of(self.board, (0..pieces.len()).filter_map(placement).collect());
            if !floating.is_empty() {
                self.encoding.cut_floating(self.board, &floating);
                continue;
            }
            let knots = self.encoding.fragments.knots(&pieces);
            if knots.iter().any(|knot| self.points(knot, uses, player) >= points) {
                break Some(in_order);
            }
            for knot in &knots {
                self.encoding.cut_knot(knot, Some(guard));
            }
        };
        self.encoding.solver.clause([-guard]);
        Ok(plan)
    }

    /// The assumptions that say what each slot holds or may hold, and whose it is.
    fn position(&self, uses: &[SlotUse], player: Player) -> Vec<Lit> {
        let mut assumptions = Vec::new();
        for (slot, &slot_use) in uses.iter().enumerate() {
            if slot_use.owner() != player.owner() {
                assumptions.push(-self.is_own[slot]);
            }
            match slot_use {
                SlotUse::Placed(placed) => {
                    let choice =
                        self.encoding.choices(slot).into_iter().find(|&(piece, _)| piece == placed.piece);
                    assumptions.extend(choice.map(|(_, literal)| literal));
                }
                SlotUse::Barred => assumptions.push(-self.encoding.filled[slot]),
                SlotUse::Free(_) => {}
            }
        }
        assumptions
    }

    /// A player's pieces on a knot, given and new.
    fn points(&self, knot: &[usize], uses: &[SlotUse], player: Player) -> usize {
        let fragments = self.encoding.fragments;
        let (slots, classes) = fragments.visited_by(knot);
        let given: u64 =
            classes.into_iter().map(|class| fragments.classes[class].owned[player as usize]).sum();
        given as usize + slots.into_iter().filter(|&slot| uses[slot].owner() == player.owner()).count()
    }

    /// A literal that demands this many of a player's pieces on the chosen strands.
    fn at_least(&mut self, player: Player, points: usize) -> Timed<Lit> {
        let (solver, counter) = (&mut self.encoding.solver, &mut self.counters[player as usize]);
        let mut terms: Vec<(Lit, usize)> = self.scores.iter().map(|&scoring| (scoring, 1)).collect();
        for (class, &used) in self.encoding.fragments.classes.iter().zip(&self.encoding.class_used) {
            let owned = class.owned[player as usize] as usize;
            if owned > 0 {
                terms.push((used, owned));
            }
        }
        while counter.len() < points {
            let mut row = vec![solver.any(&[])];
            for (prefix, &(term, weight)) in terms.iter().enumerate() {
                let enough = solver.variable();
                solver.clause([-enough, row[prefix], term]);
                if let Some(fewer) = counter.len().checked_sub(weight) {
                    solver.clause([-enough, row[prefix], counter[fewer][prefix]]);
                }
                row.push(enough);
                solver.keep_time(0)?;
            }
            counter.push(row);
        }
        Ok(counter[points - 1][terms.len()])
    }
}
