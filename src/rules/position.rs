//! What a board file holds: a board, and the question that is asked of it.

use super::{Board, Game, Puzzle, Simulation};

/// A board and the question that is asked of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// Pieces alone, with no question.
    Board(Board),
    /// To be played with no player.
    Simulation(Simulation),
    /// To be played by one player.
    Puzzle(Puzzle),
    /// To be played by two.
    Game(Game),
}

impl Position {
    /// The pieces.
    pub fn board(&self) -> &Board {
        match self {
            Position::Board(board) => board,
            Position::Simulation(simulation) => &simulation.board,
            Position::Puzzle(puzzle) => &puzzle.board,
            Position::Game(game) => game.board(),
        }
    }

    /// L, where there is one.
    pub fn length(&self) -> Option<usize> {
        match self {
            Position::Simulation(simulation) => Some(simulation.length),
            Position::Puzzle(puzzle) => Some(puzzle.length),
            Position::Board(_) | Position::Game(_) => None,
        }
    }
}
