//! Progress on standard error: one line with a spinner on a terminal, and plain lines elsewhere.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const SPINNER_TURN: Duration = Duration::from_millis(120);
const SPINNER_INTERVAL: Duration = Duration::from_millis(500);
const PLAIN_INTERVAL: Duration = Duration::from_secs(2);

pub(super) struct Progress {
    is_terminal: bool,
    /// It is there only from a report until something else is printed.
    spinner: Mutex<Option<ProgressBar>>,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { is_terminal: !ProgressDrawTarget::stderr().is_hidden(), spinner: Mutex::new(None) }
    }

    /// Plain lines even on a terminal, for work between the prompts of a game.
    pub fn plain() -> Progress {
        Progress { is_terminal: false, spinner: Mutex::new(None) }
    }

    /// The time between reports.
    pub fn interval(&self) -> Duration {
        if self.is_terminal { SPINNER_INTERVAL } else { PLAIN_INTERVAL }
    }

    pub fn show(&self, elapsed: Duration, report: &str) {
        let line = format!("{:>5.0} s  {report}", elapsed.as_secs_f64());
        if self.is_terminal {
            self.spinner().get_or_insert_with(start_spinner).set_message(line);
        } else {
            _ = writeln!(io::stderr(), "{line}");
        }
    }

    /// Takes the spinner's line away, to make room for other text.
    pub fn clear(&self) {
        if let Some(spinner) = self.spinner().take() {
            spinner.finish_and_clear();
        }
    }

    fn spinner(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.spinner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start_spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner}{wide_msg}").expect("the template is well formed");
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(SPINNER_TURN);
    spinner
}
