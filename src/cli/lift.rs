//! `celtic lift`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::Console;
use crate::Result;
use crate::commands::lift;
use crate::reduce::Registry;

/// Read the source's solution off a solved board, and check it
#[derive(Args)]
#[command(after_help = "Example:\n  celtic lift solved.yaml")]
pub(super) struct Lift {
    /// A compiled board with a long knot on it, by whoever solved it
    solved: PathBuf,
    /// The board as it was compiled, if the solved one has lost the compiler's notes
    #[arg(long, value_name = "BOARD")]
    compiled: Option<PathBuf>,
}

impl Lift {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let solved = console.board(&self.solved)?;
        let compiled = self.compiled.as_deref().map(|path| console.board(path)).transpose()?;
        let report = lift(Registry::built_in(), &solved, compiled.as_ref())
            .map_err(|error| error.in_file(self.solved.display()))?;
        console.say(&report.solution);
        console.object(|| &report);
        Ok(Status::Answered)
    }
}
