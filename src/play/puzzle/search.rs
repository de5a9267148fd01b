//! The exact search: solve the clauses, look at what came out, cut off its faults, and solve again.
//!
//! The clauses begin as a relaxation: they ask for closed strands, but not that those are one knot,
//! long enough, made from the hand, or joined to the given pieces. Each of those demands is added
//! only when a model breaks it. Every clause that is added keeps some solution if there is one, and
//! rules out the model in hand. So "no model" means "no solution", and the search ends.
//!
//! Trivial knots are too many to cut off one by one, so for a non-trivial one all is demanded at once.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::encoding::Encoding;
use super::fragments::Fragments;
use super::ground::{Attempt, Ground, hand_of};
use super::order::Joined;
use super::sites::Sites;
use super::survey::Survey;
use super::{PuzzleFormula, ShortCut};
use crate::pace::{OutOfTime, Timed};
use crate::rules::{Move, Owner, Puzzle};
use crate::sat::{Model, Solver};
use crate::{Budget, Result};

/// With fewer slots than this, counting the hand is cheap enough to do before any knot is long.
const FEW_SLOTS: usize = 2000;

/// Placements that solve the puzzle, or `None` if there are none.
pub(super) type Found = Timed<Option<Vec<Move>>>;

pub(super) struct Outcome {
    pub found: Found,
    /// The time from when the wires had been collapsed.
    pub searching: Duration,
}

/// Decides a puzzle by the clauses alone, since the short cuts leave no formula.
///
/// The formula is wanted most when the time runs out, so making it has a budget of its own. There is
/// none if that runs out too.
pub(super) fn run_with_formula(
    puzzle: &Puzzle,
    budget: &Budget,
    making: &Budget,
) -> Result<(Outcome, Option<PuzzleFormula>)> {
    let unknown = || (Outcome { found: Err(OutOfTime), searching: Duration::ZERO }, None);
    let Ok(sites) = Sites::new(&puzzle.board, &puzzle.hand, making) else { return Ok(unknown()) };
    sites.check_size(budget)?;
    let Ok(fragments) = Fragments::of_puzzle(puzzle, &sites, making) else { return Ok(unknown()) };
    let Ok(ground) = Ground::new(puzzle, &sites, &fragments, making) else { return Ok(unknown()) };
    let collapsed = Instant::now();
    let Ok(survey) = Survey::new(ground, making, budget) else { return Ok(unknown()) };
    let Ok(mut search) = Search::new(ground, &survey, Solver::recording(budget, making)) else {
        return Ok(unknown());
    };
    let outcome = Outcome { found: search.rounds(), searching: collapsed.elapsed() };
    // Clauses that have been refuted need nothing more, and those for a non-trivial knot began complete.
    let completed =
        if outcome.found == Ok(None) || ground.needs_knotted { Ok(()) } else { search.complete_clauses() };
    Ok((outcome, completed.and_then(|()| search.into_formula()).ok()))
}

pub(super) struct Search<'a> {
    ground: Ground<'a>,
    survey: &'a Survey,
    encoding: Encoding<'a>,
    /// Whether the clauses count the knot's length yet, and the hand.
    has_length: bool,
    has_hand: bool,
    round: u64,
}

impl<'a> Search<'a> {
    pub fn new(ground: Ground<'a>, survey: &'a Survey, solver: Solver) -> Timed<Search<'a>> {
        let mut encoding = Encoding::new(solver, ground.sites, ground.fragments)?;
        if ground.needs_knot {
            encoding.demand_strands(survey.has_twins)?;
            for slot in (0..survey.is_hopeless.len()).filter(|&slot| survey.is_hopeless[slot]) {
                encoding.solver.clause([-encoding.slot_used[slot]]);
            }
        }
        let mut search = Search { ground, survey, encoding, has_length: false, has_hand: false, round: 0 };
        if ground.is_tight {
            search.demand_length_once()?;
            let Encoding { solver, class_used, on, .. } = &mut search.encoding;
            survey.demand_connected(ground, solver, class_used, |fragment| on[fragment]);
        }
        if ground.needs_knotted {
            search.complete_clauses()?;
            search.encoding.demand_knotted()?;
        }
        Ok(search)
    }

    /// Goes on for some steps of the solver, or with none to the end.
    pub fn take_turn(&mut self, steps: Option<u64>) -> Timed<ShortCut<Vec<Move>>> {
        self.encoding.solver.allow(steps);
        match self.rounds() {
            Ok(Some(placements)) => Ok(ShortCut::Found(placements)),
            Ok(None) => Ok(ShortCut::NoKnot),
            Err(OutOfTime) if self.encoding.solver.is_paused() => Ok(ShortCut::CannotTell),
            Err(OutOfTime) => Err(OutOfTime),
        }
    }

    fn rounds(&mut self) -> Found {
        let (sites, fragments) = (self.ground.sites.sites.len(), self.ground.fragments.all.len());
        loop {
            self.round += 1;
            let activity = format!("round {} on {sites} sites and {fragments} fragments", self.round);
            let has_model = self.encoding.solver.solve(activity).ok_or(OutOfTime)?;
            if !has_model {
                break;
            }
            let model = self.encoding.model();
            if let Some(placements) = self.accept_or_cut(&model)? {
                return Ok(Some(placements));
            }
        }
        Ok(None)
    }

    /// Spells out all that the search leaves to cuts.
    fn complete_clauses(&mut self) -> Timed<()> {
        if self.ground.needs_knot {
            self.encoding.demand_exact_knot(self.ground.length, self.survey.has_twins)?;
        }
        self.demand_hand_once()?;
        self.encoding.demand_order();
        Ok(())
    }

    fn into_formula(self) -> Timed<PuzzleFormula> {
        let mut placements = Vec::new();
        for (number, slot) in self.ground.sites.slots.iter().enumerate() {
            let cell = self.ground.puzzle.board.cell(slot.index);
            for (piece, literal) in self.encoding.choices(number) {
                placements.push((literal, Move { cell, piece, owner: Owner::Blue }));
            }
        }
        Ok(PuzzleFormula { cnf: self.encoding.solver.into_cnf()?, placements })
    }

    fn demand_length_once(&mut self) -> Timed<()> {
        if self.has_length {
            return Ok(());
        }
        self.has_length = true;
        self.encoding.demand_length(self.ground.length, &self.survey.bound)
    }

    fn demand_hand_once(&mut self) -> Timed<()> {
        if self.has_hand {
            return Ok(());
        }
        self.has_hand = true;
        self.encoding.demand_hand(self.ground.puzzle)
    }

    /// A solution made from a model, or else clauses against that model.
    fn accept_or_cut(&mut self, model: &Model) -> Found {
        let (ground, pieces) = (self.ground, self.encoding.read(model));
        let knots = ground.knots(&pieces);
        let has_long_knot = match ground.finish(&pieces, &knots) {
            Attempt::Solved(placements) => return Ok(Some(placements)),
            Attempt::NoLongKnot => false,
            Attempt::CannotBePlayed => true,
        };
        // Where every site is listed, the hand and loose pieces can wait until a knot is long.
        let is_all_listed = self.survey.bound.covers_every_slot();
        if !has_long_knot && self.has_length && is_all_listed {
            self.cut_short_knots(&knots, model)?;
            return Ok(None);
        }
        let Joined { in_order, floating } =
            Joined::of(&ground.puzzle.board, ground.placements(&pieces, 0..pieces.len()));
        if has_long_knot && floating.is_empty() && self.has_hand {
            return Ok(Some(in_order));
        }
        // Counting the hand is costly on a large board, and seldom what decides it.
        let is_cheap = pieces.len() < FEW_SLOTS && !is_all_listed;
        let overdraws_hand = !ground.puzzle.hand.covers(&hand_of(&in_order));
        if has_long_knot || (is_cheap && overdraws_hand) {
            self.demand_hand_once()?;
        }
        self.encoding.cut_floating(&ground.puzzle.board, &floating);
        // The model knows nothing of classes that are only now named, so it cannot be cut by them.
        if !has_long_knot && self.has_length {
            self.cut_short_knots(&knots, model)?;
        } else if !has_long_knot {
            self.demand_length_once()?;
        }
        Ok(None)
    }

    fn cut_short_knots(&mut self, knots: &[Vec<usize>], model: &Model) -> Timed<()> {
        let Ground { sites, fragments, length, .. } = self.ground;
        // A wire's two lanes make twin knots, which need only one cut.
        let mut done = BTreeSet::new();
        for knot in knots {
            let is_chosen = model.holds(self.encoding.on[knot[0]]);
            if !is_chosen {
                continue;
            }
            self.encoding.solver.keep_time(sites.slots.len())?;
            let region = self.survey.bound.region(knot.iter().map(|&fragment| fragments.all[fragment].to));
            if done.contains(&region) {
                continue;
            }
            let is_cut_off = self.encoding.cut_region(&region, length, &self.survey.bound, model);
            if is_cut_off {
                done.insert(region);
            } else if self.survey.has_twins {
                self.encoding.cut_twins(knot[0], &region, model);
            } else {
                self.encoding.cut_knot(knot);
            }
        }
        Ok(())
    }
}
