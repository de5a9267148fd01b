//! Taking from a board file the kind of position that a command needs.

use crate::formats::BoardFile;
use crate::rules::{Game, Position, Puzzle};
use crate::{Error, Result};

/// The error for a board file of the wrong kind.
pub(super) fn not_a(wanted: &str, file: &BoardFile) -> Error {
    let kind = match file.position() {
        Position::Board(_) => "board",
        Position::Simulation(_) => "simulation",
        Position::Puzzle(_) => "puzzle",
        Position::Game(_) => "game",
    };
    Error::invalid(format!("expected a {wanted}, but this file has `kind: {kind}`"))
}

pub(super) fn game_of(file: &BoardFile) -> Result<&Game> {
    match file.position() {
        Position::Game(game) => Ok(game),
        _ => Err(not_a("game", file)),
    }
}

pub(super) fn puzzle_of(file: &BoardFile) -> Result<&Puzzle> {
    match file.position() {
        Position::Puzzle(puzzle) => Ok(puzzle),
        _ => Err(not_a("puzzle", file)),
    }
}
