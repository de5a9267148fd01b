//! Celtic! itself in the terminal.

use std::path::Path;
use std::time::Duration;

use super::{Record, Table, Turn, View};
use crate::formats::BoardFile;
use crate::play::{Players, Strategy};
use crate::rules::{Cell, Game, Move, Owner, Piece, Player, Position};
use crate::{Budget, Error, Result};

pub(crate) struct Celtic {
    /// The file that the game began from, with its moves taken back.
    pub file: BoardFile,
    pub players: Players,
    pub hint_time: Duration,
    /// The limits on the engine's search.
    pub budget: Budget,
    pub view: View,
}

fn mover(game: &Game) -> Player {
    game.mover().expect("the game is not over")
}

impl Table for Celtic {
    type Position = Game;
    type Move = Move;

    const COMMAND: &str = "celtic play";
    const HELP: &str = "\
12            make the move with that number
  3 4 ┐ [white] row, column and piece (or its hex digit); `white` takes it from the shared hand";

    fn turn(&self, game: &Game) -> Option<Turn> {
        let mover = game.mover()?;
        Some(Turn { name: mover.to_string(), is_human: self.players.of_mover(game).is_none() })
    }

    fn suggest(&mut self, record: &Record<Self>) -> Result<Move> {
        let game = record.position();
        let strategy = self.players.of_mover(game).unwrap_or(Strategy::Engine(self.hint_time));
        Ok(self.players.choose(strategy, game, &record.moves, &self.budget).expect("the mover has a move"))
    }

    fn hint(&mut self, game: &Game, hint: Move) -> Result<String> {
        let number = game.legal_moves().iter().take_while(|&&other| other != hint).count() + 1;
        Ok(format!("move {number}, {hint}"))
    }

    fn parse(&self, game: &Game, line: &str) -> Result<Move> {
        let unknown = || super::unknown(line);
        let words: Vec<&str> = line.split([' ', ',', '[', ']']).filter(|word| !word.is_empty()).collect();
        let number = |word: &str| word.parse::<usize>().map_err(|_| unknown());
        match words[..] {
            [only] => game
                .legal_moves()
                .get(number(only)?.wrapping_sub(1))
                .copied()
                .ok_or_else(|| Error::invalid(format!("there is no move {only}"))),
            [row, column, piece] | [row, column, piece, "white" | "w"] => Ok(Move {
                cell: Cell::new(number(row)?, number(column)?),
                piece: piece.parse().ok().and_then(Piece::from_char).ok_or_else(unknown)?,
                owner: if words.len() == 4 { Owner::White } else { mover(game).owner() },
            }),
            _ => Err(unknown()),
        }
    }

    fn play(&self, game: &Game, placement: Move) -> Result<Game> {
        let mut next = game.clone();
        next.play(placement).map(|()| next)
    }

    fn report(&self, before: &Game, placement: Move, _: &Game) -> String {
        View::placement(before, mover(before), placement)
    }

    fn show(&self, game: &Game, last: Option<&Move>) -> String {
        self.view.position(game, last)
    }

    fn choices(&self, game: &Game) -> String {
        self.view.moves(game)
    }

    fn result(&self, game: &Game) -> String {
        View::result(game)
    }

    fn write(&self, record: &Record<Self>, path: &Path) -> Result<()> {
        self.file.played(Position::Game(record.position().clone()), record.moves.iter().copied()).save(path)
    }
}
