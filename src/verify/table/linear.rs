//! The table's easy hands: the linear algorithm against the searcher, on seeded boards.

use fastrand::Rng;
use rayon::prelude::*;

use super::finding::{Case, Finding};
use crate::gadget::{Sketch, Tile, walls};
use crate::play::{search_puzzle, solve_puzzle};
use crate::rules::{Hand, Kind, Puzzle, Side, Usage};
use crate::{Budget, Result};

const PUZZLES: u64 = 400;
const SIDE: usize = 6;

pub(super) fn check(kind: Kind, usage: Usage, budget: &Budget) -> Result<Finding> {
    let case = |seed: u64| {
        let puzzle = puzzle(kind, usage, seed)?;
        let (fast, searched) = (solve_puzzle(&puzzle, budget)?.answer, search_puzzle(&puzzle, budget));
        budget.check_time()?;
        let answer = if fast == searched { fast } else { None };
        Ok(Case { answer, board_pieces: puzzle.board.kinds(), gadgets: Default::default() })
    };
    let cases: Vec<Case> = (0..PUZZLES).into_par_iter().map(case).collect::<Result<_>>()?;
    Ok(Finding::of("linear time", "forced strands", &cases, 0))
}

/// Random knotwork that has lost most of its pieces of one kind, and a few others.
fn puzzle(kind: Kind, usage: Usage, seed: u64) -> Result<Puzzle> {
    let mut rng = Rng::with_seed(seed);
    let sketch = knotwork(&mut rng, SIDE, 6, |rng, own| rng.u8(..40) <= if own == kind { 30 } else { 0 });
    let hand = Hand::default().with(kind, rng.u32(1..6));
    Ok(Puzzle::new(walls::build(sketch)?, hand, rng.usize(4..20), usage))
}

/// A square in which so many tenths of the sides are open, and from which some pieces are then taken.
pub(super) fn knotwork(
    rng: &mut Rng,
    size: usize,
    tenths: u8,
    is_lost: impl Fn(&mut Rng, Kind) -> bool,
) -> Sketch {
    let mut sketch = Sketch::filled(size, size, Tile::Wall);
    for (cell, side) in sketch.cells().flat_map(|cell| [(cell, Side::North), (cell, Side::East)]) {
        if sketch.contains(cell.beside(side)) && rng.u8(..10) < tenths {
            sketch.toggle(cell, side);
        }
    }
    for cell in sketch.cells() {
        let is_kept = matches!(sketch.get(cell), Tile::Piece(piece) if !is_lost(rng, piece.kind()));
        if !is_kept {
            sketch.set(cell, Tile::Empty);
        }
    }
    sketch
}
