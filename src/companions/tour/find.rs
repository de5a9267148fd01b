//! Finding a tour of any box that has one, in time proportional to its volume.
//!
//! One search over a large box, or a long thin one, strands cells far behind its head. So the box is
//! cut into small blocks. A search closes a tour of the first, and each later one is stitched in by
//! a path through it. Few shapes of block and pairs of ends occur, so paths are found once and reused.

use std::collections::HashMap;

use super::stitch::Loop;
use super::{Cell, GameBox, Tour, path};
use crate::{Budget, Error, Result, Setting};

/// The first block is known to have a tour, so its search goes on for long.
const FIRST_TRIES: usize = 100_000;
/// A later block has other pairs of ends to fall back on.
const LATER_TRIES: usize = 20;

/// The box must have a tour.
pub fn find(game_box: GameBox, seed: u64, budget: &Budget) -> Result<Tour> {
    let gave_up = || Error::limit(format!("the search gave up on {game_box}")).mended_by(Setting::Seed);
    let cuts = [0, 1, 2].map(|axis| cuts(game_box, axis));
    let mut blocks = GameBox([0, 1, 2].map(|axis| cuts[axis].len() as i32)).cells().map(|place| {
        let parts = [0, 1, 2].map(|axis| cuts[axis][place.0[axis] as usize - 1]);
        (Cell(parts.map(|part| part.0)), GameBox(parts.map(|part| part.1)))
    });
    let mut rng = fastrand::Rng::with_seed(seed);
    let (_, first) = blocks.next().ok_or_else(gave_up)?;
    let closed = |last| path::between(first, [Cell::CORNER, last], FIRST_TRIES, &mut rng);
    let mut growing =
        Loop::new(game_box, &first.neighbours(Cell::CORNER).find_map(closed).ok_or_else(gave_up)?);
    let mut paths: HashMap<(GameBox, [Cell; 2]), Option<Vec<Cell>>> = HashMap::new();
    let mut covered = first.volume();
    for (offset, block) in blocks {
        budget.check_time()?;
        budget.report(|| format!("covered {covered} of {} cells", game_box.volume()));
        covered += block.volume();
        if growing.stitch(block, offset, |ends| paths.get(&(block, ends))?.clone()) {
            continue;
        }
        let search = |ends| {
            paths
                .entry((block, ends))
                .or_insert_with(|| path::between(block, ends, LATER_TRIES, &mut rng))
                .clone()
        };
        if !growing.stitch(block, offset, search) {
            return Err(gave_up());
        }
    }
    growing.tour()
}

/// The offset and length of each part of a side. All but the first are even, so every block has an
/// even volume, and the first is long enough for the first block to have a tour.
fn cuts(game_box: GameBox, axis: usize) -> Vec<(i32, i32)> {
    let (least_first, later) = match game_box.sorted().0 {
        [1, 3, _] => (10, 4),
        [1, _, _] => (5, 6),
        _ => (4, 4),
    };
    let side = game_box.0[axis];
    let first = if side < least_first { side } else { least_first + (side - least_first) % later };
    [(0, first)]
        .into_iter()
        .chain((first..side).step_by(later as usize).map(|offset| (offset, later)))
        .collect()
}
