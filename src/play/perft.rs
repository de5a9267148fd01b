//! Counting move sequences, the usual test of a move generator.

use crate::rules::Game;

/// The number of sequences of `depth` legal moves. A pass is not a move.
pub fn perft(game: &Game, depth: usize) -> u64 {
    count(&mut game.clone(), depth)
}

fn count(game: &mut Game, depth: usize) -> u64 {
    if depth == 0 {
        return 1;
    }
    let Some((player, moves)) = game.next_moves() else { return 0 };
    if depth == 1 {
        return moves.len() as u64;
    }
    let mut nodes = 0;
    for placement in moves {
        game.play_unchecked(player, placement);
        nodes += count(game, depth - 1);
        game.undo(player, placement);
    }
    nodes
}
