//! `celtic simulate`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout, counted, yes_no};
use crate::Result;
use crate::commands::{PlayedStart, SimulateOptions, TracedMove, simulate};

/// Play a board with no player
#[derive(Args)]
#[command(after_help = "Example:\n  celtic simulate board.yaml --trace -o final.yaml")]
pub(super) struct Simulate {
    /// A board file of kind `simulation`; one that was played already is played afresh
    board: PathBuf,
    /// Play from this column only
    #[arg(long, value_name = "COLUMN")]
    start: Option<usize>,
    /// List every placement with the rule behind it, and every place where the signal stopped
    #[arg(long)]
    trace: bool,
    /// Write the final board of the start with the longest knot, the leftmost of equals
    #[arg(short = 'o', long = "out", value_name = "FINAL")]
    out: Option<PathBuf>,
    #[command(flatten)]
    timeout: Timeout,
}

impl Simulate {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.board)?;
        console.check_output(self.out.as_deref())?;
        let options =
            SimulateOptions { start: self.start, trace: self.trace, final_board: self.out.is_some() };
        let report = simulate(&file, &options, &self.timeout.budget(console))
            .map_err(|error| error.in_file(self.board.display()))?;
        if !console.json {
            for start in &report.starts {
                describe(console, start);
            }
        }
        if report.timed_out {
            console.warn("the time ran out before every start was played");
        } else if report.starts.is_empty() {
            console.say("The starter fits in no column.");
        }
        if let (Some(path), Some(played)) = (&self.out, &report.played) {
            played.save(path)?;
        }
        let length = file.position().length().unwrap_or_default();
        console.say(format!("A knot of length at least {length}: {}.", yes_no(report.answer)));
        console.object(|| &report);
        Ok(if report.timed_out { Status::Unknown } else { Status::Answered })
    }
}

fn describe(console: &mut Console, start: &PlayedStart) {
    let PlayedStart { column, length, placed, stop_count, stops, trace, .. } = start;
    let knot = if *length == 0 { "no knot".to_owned() } else { format!("longest knot {length}") };
    console.say(format!("Column {column}: {} placed, {knot}.", counted(*placed, "piece")));
    for (number, TracedMove { placement, rule }) in (1..).zip(trace.iter().flatten()) {
        console.say(format_args!("  {number:>4}. {} at {}  {rule}", placement.piece, placement.cell));
    }
    for stop in stops {
        console.say(format!("  Stopped at {}: {}.", stop.cell, stop.reason));
    }
    if *stop_count > stops.len() {
        let more = counted(stop_count - stops.len(), "place");
        console.say(format!("  It stopped in {more} more; --trace lists all."));
    }
}
