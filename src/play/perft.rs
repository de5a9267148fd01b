//! Counting move sequences, the usual test of a move generator.

use crate::Budget;
use crate::pace::{Pace, Timed, untimed};
use crate::rules::Game;

/// The number of sequences of `depth` legal moves. A pass is not a move.
pub fn perft(game: &Game, depth: usize) -> u64 {
    untimed(|budget| perft_within(game, depth, budget))
}

pub(crate) fn perft_within(game: &Game, depth: usize, budget: &Budget) -> Timed<u64> {
    count(&mut game.clone(), depth, &mut Pace::new(budget, "counting sequences of moves"))
}

fn count(game: &mut Game, depth: usize, pace: &mut Pace) -> Timed<u64> {
    if depth == 0 {
        return Ok(1);
    }
    // Listing the moves looks at every cell.
    pace.advance(game.board().bytes().len())?;
    let Some((player, moves)) = game.next_moves() else { return Ok(0) };
    if depth == 1 {
        return Ok(moves.len() as u64);
    }
    let mut nodes = 0;
    for placement in moves {
        game.play_unchecked(player, placement);
        nodes += count(game, depth - 1, pace)?;
        game.undo(player, placement);
    }
    Ok(nodes)
}
