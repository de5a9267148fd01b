//! `celtic check-strategy`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout};
use super::solve::list;
use crate::Result;
use crate::commands::{StrategyOptions, StrategyReport, check_strategy};
use crate::formats::StrategyFile;
use crate::rules::Winner;

/// Check a game's strategy against every reply, by the plain rules
#[derive(Args)]
#[command(after_help = "Example:
  celtic solve instances/red-wins.yaml --strategy strategy.yaml
  celtic check-strategy strategy.yaml")]
pub(super) struct CheckStrategy {
    /// A file that `solve --strategy` wrote
    strategy: PathBuf,
    /// If it stops before the end, solve only this many of each player's leaves [default: all]
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Picks the sample
    #[arg(long, value_name = "N", default_value_t = 0, requires = "sample")]
    seed: u64,
    #[command(flatten)]
    timeout: Timeout,
}

impl CheckStrategy {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = StrategyFile::read(&console.open(&self.strategy)?)?;
        let options = StrategyOptions { sample: self.sample, seed: self.seed };
        let report = check_strategy(&file, &options, &self.timeout.budget(console))
            .map_err(|error| error.in_file(self.strategy.display()))?;
        describe(console, &report);
        console.object(|| &report);
        Ok(Status::of_check(Some(report.holds)))
    }
}

fn describe(console: &mut Console, report: &StrategyReport) {
    let &StrategyReport { positions, leaves, solved_leaves, .. } = report;
    if let Some(why) = &report.failure {
        let moves = report.moves.as_deref().unwrap_or_default();
        list(console, moves);
        let place = if moves.is_empty() { "at the start" } else { "after these moves" };
        console.say(format!("The strategy FAILS {place}: {why}."));
        return;
    }
    console.say(format!("Every move is answered, in {positions} positions."));
    if leaves > 0 {
        console.say(format!("Of {leaves} leaves, {solved_leaves} were solved, and hold."));
    }
    let claim = match (report.at_least, report.at_most) {
        (Winner::Blue, _) => "Blue wins",
        (_, Winner::Red) => "Red wins",
        (Winner::Red, _) => "Blue cannot force a win",
        (_, Winner::Blue) => "Red cannot force a win",
        (Winner::Draw, Winner::Draw) => "the game is a draw",
    };
    let verdict = if report.proved { "Proved" } else { "True if the other leaves hold" };
    console.say(format!("{verdict}: {claim}."));
}
