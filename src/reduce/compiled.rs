//! What a reduction makes.

use super::Notes;
use crate::problems::Players;
use crate::rules::Position;

/// A compiled instance.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub(crate) position: Position,
    pub(crate) notes: Notes,
}

impl Compiled {
    /// A simulation, puzzle or game that was built by hand, with no gadgets to name.
    pub fn new(position: Position) -> Compiled {
        Compiled { position, notes: Notes::default() }
    }

    /// The bare board and its question, which is all that a player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Players {
    /// How many play a position, unless it asks no question.
    pub(crate) fn of(position: &Position) -> Option<Players> {
        match position {
            Position::Board(_) => None,
            Position::Simulation(_) => Some(Players::Zero),
            Position::Puzzle(_) => Some(Players::One),
            Position::Game(_) => Some(Players::Two),
        }
    }
}
