//! `celtic perft`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout};
use crate::Result;
use crate::commands::perft;

/// Count a game's move sequences
#[derive(Args)]
#[command(after_help = "Example:\n  celtic perft instances/standard.yaml --depth 3")]
pub(super) struct Perft {
    /// A board file of kind `game`
    game: PathBuf,
    /// The number of moves in a sequence; a pass is not a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1000))]
    depth: u16,
    #[command(flatten)]
    timeout: Timeout,
}

impl Perft {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.game)?;
        let report = perft(&file, self.depth.into(), &self.timeout.budget(console))
            .map_err(|error| error.in_file(self.game.display()))?;
        console.say(report.nodes);
        console.object(|| report);
        Ok(Status::Answered)
    }
}
