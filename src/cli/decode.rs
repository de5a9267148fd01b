//! `celtic decode`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout};
use super::solve::list;
use crate::Result;
use crate::commands::decode;

/// Read another SAT solver's model back as a board, and check it by the rules
#[derive(Args)]
#[command(after_help = "Example:
  celtic solve puzzle.yaml --dimacs puzzle.cnf
  cadical puzzle.cnf > model.txt
  celtic decode puzzle.yaml puzzle.cnf model.txt -o solved.yaml")]
pub(super) struct Decode {
    /// The puzzle
    board: PathBuf,
    /// The formula that `solve --dimacs` wrote for it
    formula: PathBuf,
    /// What the solver printed
    model: PathBuf,
    /// Write the solved board
    #[arg(short = 'o', long = "out", value_name = "SOLVED")]
    out: Option<PathBuf>,
    #[command(flatten)]
    timeout: Timeout,
}

impl Decode {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.board)?;
        let (formula, model) = (console.open(&self.formula)?, console.open(&self.model)?);
        console.check_output(self.out.as_deref())?;
        let report = decode(&file, &formula, &model, &self.timeout.budget(console))
            .map_err(|error| error.in_file(self.board.display()))?;
        list(console, &report.moves);
        console.say(format!("The model solves the puzzle, with a knot of length {}.", report.length));
        console.object(|| &report);
        if let Some(path) = &self.out {
            report.played.save(path)?;
        }
        Ok(Status::Answered)
    }
}
