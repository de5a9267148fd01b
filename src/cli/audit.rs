//! `celtic audit`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout, counted};
use crate::Result;
use crate::commands::audit;

/// Check that a compiled board is built as its proof says, without solving it
#[derive(Args)]
#[command(after_help = "Example:\n  celtic audit board.yaml")]
pub(super) struct Audit {
    /// A board that `compile` wrote, played or not
    board: PathBuf,
    #[command(flatten)]
    timeout: Timeout,
}

impl Audit {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let budget = self.timeout.budget(console);
        let file = console.board(&self.board)?;
        let report = audit(&file, &budget).map_err(|error| error.in_file(self.board.display()))?;
        match &report.fault {
            Some(fault) => console.say(format!("The audit FAILS: {fault}.")),
            None if report.gadgets == 0 => {
                let (rays, gaps) = (counted(report.boxes, "ray"), counted(report.wires, "gap"));
                console.say(format!("Read {}.", report.board));
                console.say(format!("Its {rays} and {gaps} spell its graph. Nothing else is playable."));
                console.say("The audit passes.");
            }
            None => {
                let (boxes, gadgets) = (report.boxes, counted(report.gadgets, "gadget"));
                let (wires, junctions) =
                    (counted(report.wires, "wire"), counted(report.junctions, "junction"));
                console.say(format!("Read {}.", report.board));
                console.say(format!(
                    "Checked {gadgets} against their roles, and found them in all {boxes} of their boxes."
                ));
                console.say(format!("Followed {wires} through {junctions}. Nothing else is playable."));
                console.say("The audit passes.");
            }
        }
        console.object(|| &report);
        Ok(Status::of_check(Some(report.passes)))
    }
}
