//! Letting the methods take turns, so that a puzzle costs a few times what its best method does.
//!
//! No one can tell beforehand which method suits a small puzzle: the walk counts well, the frontier
//! programme sees repeated states, and the clauses learn. So each gets a turn, and each round is twice
//! as long as the last. Turns are counted in steps and not in time, so a puzzle always gets the same solution.

use std::time::{Duration, Instant};

use super::fragments::Fragments;
use super::frontier::Frontier;
use super::ground::Ground;
use super::search::{Found, Outcome, Search, is_tight};
use super::sites::Sites;
use super::{Filling, ShortCut, counting, walk};
use crate::pace::OutOfTime;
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
    let Ok(fragments) = Fragments::new(&puzzle.board, &sites, budget) else { return Ok(unknown) };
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
    let mut frontier = Frontier::new(ground, budget);
    let mut clauses: Option<Search> = None;
    let mut turn = FIRST_TURN;
    loop {
        if may_walk {
            match walk::run(ground.puzzle, ground.sites, ground.fragments, turn, budget)? {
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
            if ground.needs_knot && !is_tight(ground) {
                match ground.by_routes(budget)? {
                    ShortCut::Found(placements) => return Ok(Some(placements)),
                    ShortCut::NoKnot => return Ok(None),
                    ShortCut::CannotTell => {}
                }
            }
            clauses = Some(Search::new(ground, Solver::new(budget), budget, budget)?);
        }
        if let Some(search) = &mut clauses {
            match search.take_turn((!is_alone).then_some(turn / SOLVER_STEP))? {
                ShortCut::Found(placements) => return Ok(Some(placements)),
                ShortCut::NoKnot => return Ok(None),
                ShortCut::CannotTell => {}
            }
        }
        turn = turn.saturating_mul(2);
    }
}
