//! Who chooses the moves of a game.

use super::Strategy;
use crate::Budget;
use crate::rules::{Game, Move};

/// Who plays each side.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Players {
    /// How Blue chooses; `None` if a person does.
    pub blue: Option<Strategy>,
    /// The same for Red.
    pub red: Option<Strategy>,
    /// The seed for random choices.
    pub seed: u64,
}

impl Players {
    /// The strategy of whoever is to move; `None` for a person, or if the game is over.
    pub(crate) fn of_mover(&self, game: &Game) -> Option<Strategy> {
        [self.blue, self.red][game.mover()? as usize]
    }

    /// A strategy's next move. It depends on the seed and on the game so far, so that a game that is
    /// resumed goes on as it would have.
    pub(crate) fn choose(
        &self,
        strategy: Strategy,
        game: &Game,
        moves: &[Move],
        budget: &Budget,
    ) -> Option<Move> {
        const MOVES_A_SEED: u64 = 1000;
        let seed = self.seed.wrapping_mul(MOVES_A_SEED).wrapping_add(moves.len() as u64);
        strategy.choose_within(game, moves.last().copied(), seed, budget)
    }
}
