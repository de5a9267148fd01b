//! `celtic compile`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::Console;
use super::instance::{InstanceArguments, say_what_was_made};
use crate::Result;
use crate::commands::compile;
use crate::reduce::Registry;

/// Compile a source instance to a board, or build a knot from its PD code or its name
#[derive(Args)]
#[command(
    after_help = "Examples:\n  celtic compile instances/figure-13.yaml -o board.yaml\n  celtic compile 8_19 -o knot.yaml"
)]
pub(super) struct Compile {
    #[command(flatten)]
    instance: InstanceArguments,
    /// Where to write the board; without this, only its size is reported
    #[arg(short = 'o', long = "out", value_name = "BOARD")]
    out: Option<PathBuf>,
}

impl Compile {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        self.instance.each(console, &[self.out.as_deref()], |console, instance, options| {
            let report = compile(Registry::built_in(), instance, options)?;
            if let Some(path) = &self.out {
                report.file.save(path)?;
            }
            let kinds = report.board_pieces.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ");
            say_what_was_made(console, &report.read, format!("{}, made of: {kinds}", report.made));
            console.object(|| &report);
            Ok(Status::Answered)
        })
    }
}
