//! Writing a saved game.

use std::path::Path;

use super::game::Move;
use super::{Origin, Player, Shadow};
use crate::Result;
use crate::file::write_whole;
use crate::file::yaml::header;
use crate::rules::grid;
use crate::terminal::moves_text;

pub(super) const KIND: &str = "knotlink";

pub(super) fn write(shadow: &Shadow, first: Player, moves: &[Move], path: &Path) -> Result<()> {
    write_whole(path, |out| {
        write!(out, "{}", header(KIND))?;
        match &shadow.origin {
            Origin::Twists(sizes) => writeln!(out, "twists: {sizes:?}")?,
            Origin::Board(board) => writeln!(out, "board: |").and_then(|()| grid::write(board, "  ", out))?,
        }
        write!(out, "first: {}\n{}", first.name(), moves_text(moves))
    })
}
