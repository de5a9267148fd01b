//! Playing a game on from its record, and replaying a record.

use serde::Serialize;

use super::board_kind::game_of;
use crate::formats::BoardFile;
use crate::play::Players;
use crate::rules::{Game, Move, Position, Winner};
use crate::{Budget, Result};

/// A game so far.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// The result; `None` while the game goes on.
    pub winner: Option<Winner>,
    /// Blue's score.
    pub blue: usize,
    /// Red's score.
    pub red: usize,
    /// Every move from the first.
    pub moves: Vec<Move>,
    /// The position before each move, and then the last.
    #[serde(skip)]
    pub positions: Vec<Game>,
    /// The file with its moves taken back.
    #[serde(skip)]
    pub(crate) start: BoardFile,
}

impl GameRecord {
    /// `positions` begin with that of `start`, and are one more than the moves.
    pub(crate) fn new(start: BoardFile, positions: Vec<Game>, moves: Vec<Move>) -> GameRecord {
        let last = &positions[moves.len()];
        let (blue, red) = last.board().scores();
        let winner = last.mover().is_none().then(|| Winner::of(blue.cmp(&red)));
        GameRecord { winner, blue, red, moves, positions, start }
    }

    /// The game as a file, which can be saved, resumed and drawn.
    pub fn file(&self) -> Option<BoardFile> {
        let last = self.positions.last()?.clone();
        Some(self.start.played(Position::Game(last), self.moves.iter().copied()))
    }
}

/// Replays a game's moves by the rules, checking each.
pub fn replay(game: &BoardFile) -> Result<GameRecord> {
    let positions = game_of(game)?.history(game.moves())?;
    let start = game.rewound(Position::Game(positions[0].clone()));
    Ok(GameRecord::new(start, positions, game.moves().to_vec()))
}

/// Plays a game on until it ends, a person is to move, or the budget runs out.
pub fn play(game: &BoardFile, players: &Players, budget: &Budget) -> Result<GameRecord> {
    let GameRecord { mut moves, mut positions, start, .. } = replay(game)?;
    while !budget.is_spent() {
        let mut game = positions[moves.len()].clone();
        let Some(strategy) = players.of_mover(&game) else { break };
        let Some(chosen) = players.choose(strategy, &game, &moves, budget) else { break };
        game.play(chosen)?;
        moves.push(chosen);
        positions.push(game);
    }
    Ok(GameRecord::new(start, positions, moves))
}
