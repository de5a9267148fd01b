//! Letting the methods take turns, so that a puzzle costs a few times what its best method does.
//!
//! No one can tell beforehand which method suits a small puzzle: the walk counts well, the frontier
//! programme sees repeated states, and the clauses learn. So each gets a turn, and each round is twice
//! as long as the last. Turns are counted in steps and not in time, so a puzzle always gets the same solution.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use super::fragments::Fragments;
use super::frontier::Frontier;
use super::ground::Ground;
use super::outline::Outline;
use super::search::{Found, Outcome, Search};
use super::sites::Sites;
use super::survey::Survey;
use super::{Filling, ShortCut, counting, walk};
use crate::pace::{OutOfTime, Timed};
use crate::rules::{Move, Puzzle};
use crate::sat::Solver;
use crate::{Budget, Result};

/// The first turn, in placements of the walk. It takes a fraction of a millisecond.
const FIRST_TURN: u64 = 4096;
/// Writing the clauses takes a while, so they wait until turns are this long.
const FIRST_TURN_OF_CLAUSES: u64 = 1 << 17;
/// About how many placements of the walk take as long as a step of the programme, and as one of the SAT solver.
const FRONTIER_STEP: u64 = 3;
const SOLVER_STEP: u64 = 1000;

/// Decides a puzzle. An error means that play can reach more cells than the limits allow.
pub(super) fn run(puzzle: &Puzzle, budget: &Budget) -> Result<Outcome> {
    let unknown = Outcome { found: Err(OutOfTime), searching: Duration::ZERO };
    let Ok(sites) = Sites::new(&puzzle.board, &puzzle.hand, budget) else { return Ok(unknown) };
    sites.check_size(budget)?;
    let Ok(fragments) = Fragments::of_puzzle(puzzle, &sites, budget) else { return Ok(unknown) };
    let Ok(ground) = Ground::new(puzzle, &sites, &fragments, budget) else { return Ok(unknown) };
    let collapsed = Instant::now();
    let found = decide(ground, budget);
    Ok(Outcome { found, searching: collapsed.elapsed() })
}

fn decide(ground: Ground, budget: &Budget) -> Found {
    if budget.is_spent() {
        return Err(OutOfTime);
    }
    if counting::refutes(ground) {
        return Ok(None);
    }
    let placements = |pieces: Filling| -> Vec<Move> { ground.placements(&pieces, 0..pieces.len()) };
    let mut may_walk = ground.needs_knot && ground.puzzle.hand.total() <= walk::MOST_PIECES;
    // The programme forgets the order in which a strand passes its crossings.
    let mut frontier = if ground.needs_knotted { None } else { Frontier::new(ground, budget) };
    let survey = OnceCell::new();
    let mut clauses: Option<Clauses> = None;
    let mut turn = FIRST_TURN;
    loop {
        if may_walk {
            match walk::run(ground, turn, budget)? {
                Some(ShortCut::Found(pieces)) => return Ok(Some(placements(pieces))),
                Some(ShortCut::NoKnot) => return Ok(None),
                Some(ShortCut::CannotTell) => may_walk = false,
                None => {}
            }
        }
        if let Some(programme) = &mut frontier {
            match programme.run(turn / FRONTIER_STEP)? {
                ShortCut::Found(pieces) => return Ok(Some(placements(pieces))),
                ShortCut::NoKnot => return Ok(None),
                ShortCut::CannotTell if programme.is_full() => frontier = None,
                ShortCut::CannotTell => {}
            }
        }
        let is_alone = !may_walk && frontier.is_none();
        if clauses.is_none() && (is_alone || turn >= FIRST_TURN_OF_CLAUSES) {
            // Routes ignore lengths, so they are no use on a tight board.
            if ground.needs_knot && !ground.is_tight {
                match ground.by_routes(budget)? {
                    ShortCut::Found(placements) => return Ok(Some(placements)),
                    ShortCut::NoKnot => return Ok(None),
                    ShortCut::CannotTell => {}
                }
            }
            let made = Survey::new(ground, budget, budget)?;
            clauses = Some(Clauses::new(ground, survey.get_or_init(|| made), budget)?);
        }
        if let Some(clauses) = &mut clauses {
            match clauses.take_turn((!is_alone).then_some(turn / SOLVER_STEP), budget)? {
                ShortCut::Found(placements) => return Ok(Some(placements)),
                ShortCut::NoKnot => return Ok(None),
                ShortCut::CannotTell => {}
            }
        }
        turn = turn.saturating_mul(2);
    }
}

/// The outline while it may still decide the puzzle, and after it the exact search.
struct Clauses<'a> {
    ground: Ground<'a>,
    survey: &'a Survey,
    outline: Option<Outline<'a>>,
    search: Option<Search<'a>>,
}

impl<'a> Clauses<'a> {
    fn new(ground: Ground<'a>, survey: &'a Survey, budget: &Budget) -> Timed<Clauses<'a>> {
        Ok(Clauses { ground, survey, outline: Outline::new(ground, survey, budget)?, search: None })
    }

    fn take_turn(&mut self, steps: Option<u64>, budget: &Budget) -> Timed<ShortCut<Vec<Move>>> {
        if let Some(outline) = &mut self.outline {
            match outline.take_turn(self.survey, steps)? {
                None => return Ok(ShortCut::CannotTell),
                Some(ShortCut::CannotTell) => self.outline = None,
                Some(decided) => return Ok(decided),
            }
        }
        let search = match &mut self.search {
            Some(search) => search,
            unstarted => unstarted.insert(Search::new(self.ground, self.survey, Solver::new(budget))?),
        };
        search.take_turn(steps)
    }
}
