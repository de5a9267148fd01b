//! `--timeout`, and the budget that a command's long work runs under.

use std::sync::Arc;
use std::time::Duration;

use super::Console;
use super::progress::Progress;
use crate::Budget;

#[derive(clap::Args)]
pub(in crate::cli) struct Timeout {
    /// Give up after this long, and say unknown (exit 3)
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(in crate::cli) fn seconds(text: &str) -> Result<Duration, String> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "expected a number of seconds".to_owned())
}

impl Timeout {
    /// A budget that reports progress on standard error, and is cancelled if the output's pipe closes.
    ///
    /// Its time counts from the start of the command, or in a batch from the last [`Console::flush`].
    pub fn budget(&self, console: &Console) -> Budget {
        let budget = console.untimed_budget(Arc::clone(&console.progress));
        match self.timeout {
            Some(timeout) => budget.with_timeout(timeout.saturating_sub(console.started.elapsed())),
            None => budget,
        }
    }
}

impl Console {
    /// A budget with no time limit, for an engine that thinks between the prompts of a game.
    pub fn budget_for_play(&self) -> Budget {
        self.untimed_budget(Arc::new(Progress::plain()))
    }

    fn untimed_budget(&self, progress: Arc<Progress>) -> Budget {
        let (started, interval) = (self.started, progress.interval());
        Budget::default()
            .with_limits(self.limits)
            .with_cancel(self.pipe.switch())
            .with_progress(interval, move |report| progress.show(started.elapsed(), report))
    }
}
