//! Playing any position as well as it can be played.

use super::{GameOptions, Run, Simulator, solve_game, solve_puzzle};
use crate::rules::{Move, Position, Simulation};
use crate::{Budget, Error, Result};

/// The position after its best play, and the moves that lead there. A simulation is played from
/// `start`, or else from the column with the longest knot. A puzzle with no solution has no moves.
pub(crate) fn best_play(
    position: &Position,
    start: Option<usize>,
    budget: &Budget,
) -> Result<(Position, Vec<Move>)> {
    match position {
        Position::Simulation(simulation) => {
            let mut simulator = Simulator::new(simulation);
            let mut best = BestStart::default();
            for column in start.map_or_else(|| simulation.starts(), |column| vec![column]) {
                budget.check_time()?;
                best.consider(&simulator.run_within(column, budget)?);
            }
            Ok(best.played(simulation))
        }
        _ if start.is_some() => Err(Error::invalid("only a simulation has a start")),
        Position::Puzzle(puzzle) => {
            let solution = solve_puzzle(puzzle, budget)?;
            match (solution.answer, solution.played) {
                (None, _) => Err(Error::out_of_time()),
                (Some(true), Some(played)) => Ok((Position::Puzzle(played), solution.moves)),
                (Some(_), _) => Ok((position.clone(), Vec::new())),
            }
        }
        Position::Game(game) => {
            let solution =
                solve_game(game, &GameOptions { budget: budget.clone(), ..GameOptions::default() })?;
            let played = solution.played.ok_or_else(Error::out_of_time)?;
            Ok((Position::Game(played), solution.moves))
        }
        Position::Board(_) => {
            Err(Error::invalid("a file of `kind: board` asks no question, so it cannot be played"))
        }
    }
}

/// The run with the longest knot so far, the first of equals.
#[derive(Default)]
pub(crate) struct BestStart {
    length: Option<usize>,
    moves: Vec<Move>,
}

impl BestStart {
    pub fn consider(&mut self, run: &Run) {
        let length = Some(run.start().length);
        if length > self.length {
            self.length = length;
            self.moves.clear();
            self.moves.extend(run.trace().map(|(placement, _)| placement));
        }
    }

    /// The position that it ends in, and its moves.
    pub fn played(self, simulation: &Simulation) -> (Position, Vec<Move>) {
        let mut last = simulation.clone();
        for &placement in &self.moves {
            last.board.play_unchecked(placement);
        }
        (Position::Simulation(last), self.moves)
    }
}
