//! `celtic mirror`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout};
use crate::Result;
use crate::commands::mirror;

/// Check that Red never loses by mirroring Blue (Theorem 9)
#[derive(Args)]
#[command(after_help = "Example:\n  celtic mirror instances/red-wins.yaml")]
pub(super) struct Mirror {
    /// A game on an odd board that a half turn preserves
    game: PathBuf,
    #[command(flatten)]
    timeout: Timeout,
}

impl Mirror {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.game)?;
        let report = mirror(&file, &self.timeout.budget(console))
            .map_err(|error| error.in_file(self.game.display()))?;
        match &report.moves {
            None => console.say(format!("The mirror never loses, in all {} endings.", report.endings)),
            Some(moves) => {
                let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
                console.say(format!("The mirror FAILS after: {}.", moves.join("; ")));
            }
        }
        console.object(|| &report);
        Ok(Status::of_check(Some(report.holds)))
    }
}
