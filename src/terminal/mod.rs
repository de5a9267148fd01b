//! Play in the terminal, a line at a time, so that it works the same from a script.

mod backup;
mod celtic;
mod record;
mod session;
mod view;

pub(crate) use backup::keep_beside;
pub(crate) use celtic::Celtic;
pub(crate) use record::{Record, moves_text};
pub(crate) use session::Session;
pub(crate) use view::View;

use std::path::Path;

use crate::{Error, Result};

/// Who is to move.
pub(crate) struct Turn {
    pub name: String,
    pub is_human: bool,
}

/// A game's rules and words, and who sits at it.
pub(crate) trait Table: Sized {
    type Position;
    type Move: Copy;

    /// The command that resumes a saved game.
    const COMMAND: &str;
    /// The lines of help that say how to type a move.
    const HELP: &str;

    /// `None` once the game is over.
    fn turn(&self, position: &Self::Position) -> Option<Turn>;

    /// The program's move, or for a person the move to hint at.
    fn suggest(&mut self, record: &Record<Self>) -> Result<Self::Move>;

    /// A suggested move in words.
    fn hint(&mut self, position: &Self::Position, suggested: Self::Move) -> Result<String>;

    fn parse(&self, position: &Self::Position, line: &str) -> Result<Self::Move>;

    /// The position after a move, or why the move is illegal.
    fn play(&self, position: &Self::Position, played: Self::Move) -> Result<Self::Position>;

    /// A move that was made, in words.
    fn report(&self, before: &Self::Position, played: Self::Move, after: &Self::Position) -> String;

    fn show(&self, position: &Self::Position, last: Option<&Self::Move>) -> String;

    /// What the mover may do.
    fn choices(&self, position: &Self::Position) -> String;

    /// How the game ended, or that it has not.
    fn result(&self, position: &Self::Position) -> String;

    /// Writes the game whole.
    fn write(&self, record: &Record<Self>, path: &Path) -> Result<()>;
}

/// Splits a move such as `12+` into its number and the rest.
pub(crate) fn numbered(line: &str) -> Result<(usize, &str)> {
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len()));
    digits.parse().map(|number| (number, rest.trim())).map_err(|_| unknown(line))
}

/// The error for a line that means nothing.
pub(crate) fn unknown(line: &str) -> Error {
    Error::syntax(format!("`{line}` is no move or command"))
}
