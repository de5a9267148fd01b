//! Writing a saved game.

use std::path::Path;

use super::Setup;
use super::game::Move;
use crate::Result;
use crate::file::write_whole;
use crate::file::yaml::header;
use crate::terminal::moves_text;

pub(super) const KIND: &str = "knotris";

pub(super) fn write(&Setup { seed, start, has_bag }: &Setup, moves: &[Move], path: &Path) -> Result<()> {
    write_whole(path, |out| {
        write!(out, "{}seed: {seed}\nbag: {has_bag}\nstart: '{start}'\n{}", header(KIND), moves_text(moves))
    })
}
