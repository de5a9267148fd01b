//! `celtic verify --exhaustive` and `--random`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Status;
use super::console::Console;
use crate::commands::{SweepReport, sweep};
use crate::play::Shard;
use crate::reduce::{Options, Registry};
use crate::verify::Sample;
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Many instances, in place of an input")]
pub(super) struct SweepArguments {
    /// Check every instance up to size N, for the reduction that --reduction, --pieces or --players names
    #[arg(long, value_name = "N", conflicts_with_all = ["input", "random", "figure", "out"], value_parser = clap::value_parser!(u16).range(1..))]
    exhaustive: Option<u16>,
    /// Check N seeded random instances
    #[arg(long, value_name = "N", conflicts_with_all = ["input", "figure", "out"], value_parser = clap::value_parser!(u32).range(1..))]
    random: Option<u32>,
    /// The largest random instance
    #[arg(long, default_value_t = 10, requires = "random")]
    size: usize,
    /// The first random instance's seed
    #[arg(long, default_value_t = 0, requires = "random")]
    seed: u64,
    /// Check only share I of N
    #[arg(long, value_name = "I/N", conflicts_with = "input")]
    shard: Option<Shard>,
    /// How many threads check [default: one for each core]
    #[arg(long, value_name = "N", conflicts_with = "input", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Where a shrunk disagreement and its board are saved [default: .]
    #[arg(long, value_name = "FOLDER", conflicts_with = "input")]
    save: Option<PathBuf>,
}

impl SweepArguments {
    pub fn sample(&self) -> Option<Sample> {
        let random = self.random.map(|count| Sample::Random {
            count: count as usize,
            size: self.size,
            seed: self.seed,
        });
        self.exhaustive.map(|most| Sample::Exhaustive(most.into())).or(random)
    }

    pub fn run(&self, console: &mut Console, sample: Sample, options: &Options) -> Result<Status> {
        if let Some(folder) = &self.save {
            console.check_folder(folder)?;
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        let pool = pool.map_err(|cause| Error::io("start the threads", cause))?;
        let mut report =
            pool.install(|| sweep(Registry::built_in(), sample, options, self.shard.unwrap_or_default()))?;
        let SweepReport { yes, no, unknown, disagreements, .. } = report;
        console.say(format!(
            "Source and board agree on {yes} yes- and {no} no-instances; {disagreements} disagree, {unknown} unknown."
        ));
        report.save_smallest(self.save.as_deref().unwrap_or(Path::new(".")))?;
        if !report.saved.is_empty() {
            console.say(format!("The first, shrunk, is in {}.", report.saved.join(" and ")));
        }
        console.object(|| &report);
        Ok(Status::of_check(report.agree))
    }
}
