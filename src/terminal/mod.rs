//! Play in the terminal, a line at a time, so that it works the same from a script.

mod view;

pub(crate) use view::View;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::formats::BoardFile;
use crate::play::Strategy;
use crate::rules::{Cell, Game, Move, Owner, Piece, Player, Position};
use crate::{Error, Result};

const HELP: &str = "\
  12            make the move with that number
  3 4 ┐ [white] row, column and piece (or its hex digit); `white` takes it from the shared hand
  hint          ask the engine
  undo          take back your last move
  save [FILE]   write the game; `celtic play FILE` resumes it
  quit";

/// A game in progress.
pub(crate) struct Session {
    /// The file that it began from, with its moves taken back.
    pub file: BoardFile,
    /// Every position so far, and the moves between them.
    pub positions: Vec<Game>,
    pub moves: Vec<Move>,
    /// Blue's and Red's; `None` is a person.
    pub players: [Option<Strategy>; 2],
    pub hint_time: Duration,
    pub seed: u64,
    pub view: View,
    /// Where the game is written after every move.
    pub save: Option<PathBuf>,
}

impl Session {
    pub fn game(&self) -> &Game {
        self.positions.last().expect("a session has its first position")
    }

    /// Plays until the game ends, someone quits, or the input ends.
    pub fn run(&mut self, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
        let printed = |result: io::Result<()>| {
            result.or_else(|cause| {
                if cause.kind() == io::ErrorKind::BrokenPipe {
                    Ok(())
                } else {
                    Err(Error::io("print", cause))
                }
            })
        };
        let mut is_shown = false;
        while let Some(mover) = self.game().mover() {
            if let Some(strategy) = self.players[mover as usize] {
                let placement = self.suggest(strategy).expect("the mover has a move");
                printed(writeln!(out, "{}", self.play(mover, placement)?))?;
                continue;
            }
            if !std::mem::replace(&mut is_shown, true) {
                printed(writeln!(
                    out,
                    "\n{}\n{}",
                    self.view.position(self.game(), self.moves.last()),
                    self.view.moves(self.game())
                ))?;
            }
            printed(write!(out, "{mover} (`help` lists commands)> ").and_then(|()| out.flush()))?;
            let mut line = Vec::new();
            input.read_until(b'\n', &mut line).map_err(|cause| Error::io("read the next move", cause))?;
            let (line, before) = (String::from_utf8_lossy(&line), self.moves.len());
            if line.is_empty() || ["quit", "q", "exit"].contains(&line.trim()) {
                return printed(writeln!(out));
            }
            let reply =
                self.command(mover, line.trim()).unwrap_or_else(|error| format!("Not done: {error}."));
            printed(writeln!(out, "{reply}"))?;
            is_shown = self.moves.len() == before;
        }
        printed(writeln!(
            out,
            "\n{}\n{}",
            self.view.position(self.game(), self.moves.last()),
            View::result(self.game())
        ))
    }

    fn suggest(&self, strategy: Strategy) -> Option<Move> {
        strategy.choose(
            self.game(),
            self.moves.last().copied(),
            self.seed.wrapping_mul(1000).wrapping_add(self.moves.len() as u64),
        )
    }

    fn command(&mut self, mover: Player, line: &str) -> Result<String> {
        let (word, rest) = line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        match &*word.to_lowercase() {
            "help" | "?" | "" => Ok(HELP.to_owned()),
            "hint" => {
                let hint = self.suggest(Strategy::Engine(self.hint_time)).expect("the mover has a move");
                let number = self.game().legal_moves().iter().take_while(|&&other| other != hint).count() + 1;
                Ok(format!("Hint: move {number}, {hint}."))
            }
            "undo" => {
                let is_human =
                    |game: &Game| game.mover().is_some_and(|mover| self.players[mover as usize].is_none());
                let last = self.positions[..self.moves.len()]
                    .iter()
                    .rposition(is_human)
                    .ok_or_else(|| Error::invalid("there is no move to take back"))?;
                self.positions.truncate(last + 1);
                self.moves.truncate(last);
                self.autosave().map(|()| "Taken back.".to_owned())
            }
            "save" => {
                let path = Some(PathBuf::from(rest)).filter(|_| !rest.is_empty()).or(self.save.clone());
                let path = path.ok_or_else(|| Error::invalid("name a file: `save game.yaml`"))?;
                if path.exists() && Some(&path) != self.save.as_ref() {
                    return Err(Error::invalid(format!("{} exists; choose a new name", path.display())));
                }
                self.write(&path)?;
                Ok(format!("Saved to {}, and will be after every move.", self.save.insert(path).display()))
            }
            _ => self.play(mover, self.parse(mover, line)?),
        }
    }

    fn parse(&self, mover: Player, line: &str) -> Result<Move> {
        let unknown = || Error::syntax(format!("`{line}` is no move or command"));
        let words: Vec<&str> = line.split([' ', ',', '[', ']']).filter(|word| !word.is_empty()).collect();
        let number = |word: &str| word.parse::<usize>().map_err(|_| unknown());
        match words[..] {
            [only] => self
                .game()
                .legal_moves()
                .get(number(only)?.wrapping_sub(1))
                .copied()
                .ok_or_else(|| Error::invalid(format!("there is no move {only}"))),
            [row, column, piece] | [row, column, piece, "white" | "w"] => Ok(Move {
                cell: Cell::new(number(row)?, number(column)?),
                piece: piece.parse().ok().and_then(Piece::from_char).ok_or_else(unknown)?,
                owner: if words.len() == 4 { Owner::White } else { mover.owner() },
            }),
            _ => Err(unknown()),
        }
    }

    fn play(&mut self, mover: Player, placement: Move) -> Result<String> {
        let (mut next, report) = (self.game().clone(), View::placement(self.game(), mover, placement));
        next.play(placement)?;
        self.positions.push(next);
        self.moves.push(placement);
        // The game goes on, so that it can still be saved elsewhere.
        Ok(self.autosave().map_or_else(|error| format!("{report}\nNot saved: {error}."), |()| report.clone()))
    }

    fn autosave(&self) -> Result<()> {
        self.save.as_deref().map_or(Ok(()), |path| self.write(path))
    }

    fn write(&self, path: &Path) -> Result<()> {
        self.file.played(Position::Game(self.game().clone()), self.moves.iter().copied()).save(path)
    }
}
