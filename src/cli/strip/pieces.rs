//! The flags that say what covers a strip.

use std::path::Path;

use clap::Args;

use crate::Result;
use crate::cli::console::{Console, means_file};
use crate::commands::strip::{Pieces, Strip};

#[derive(Args)]
pub(in crate::cli) struct StripFlags {
    /// Any of monomers, dominoes, trominoes, tetrominoes, pentominoes, hexominoes and files of drawn
    /// pieces; or, for closed Celtic! boards, any of cap, straight, corner, tee and cross, or celtic for all
    #[arg(long, value_name = "SET,...", value_delimiter = ',', required = true)]
    pieces: Vec<String>,
    /// The number of rows
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    height: u32,
    /// Leave no cell of a Celtic! board empty; a tiling never does
    #[arg(long)]
    full: bool,
}

impl StripFlags {
    pub(super) fn read(&self, console: &mut Console) -> Result<Strip> {
        let mut pieces = if self.full { Pieces::default().filling() } else { Pieces::default() };
        for name in &self.pieces {
            pieces = match pieces.clone().with_set(name) {
                Err(_) if means_file(Path::new(name)) => {
                    pieces.with_drawn(&console.open(Path::new(name))?)?
                }
                named => named?,
            };
        }
        Strip::new(pieces, self.height as usize)
    }
}
