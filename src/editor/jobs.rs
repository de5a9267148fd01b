//! Work in progress, which the page can ask after and cancel while it waits for the answer.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Budget, Cancel, Error, Result};

/// Work that no page has asked after for this long is cancelled. A tab in the background may ask only
/// once a minute.
const PATIENCE: Duration = Duration::from_secs(180);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// The searches recurse, and on the command line they have a main thread's stack.
const STACK_BYTES: usize = 16 << 20;
const MOST_EARLY_CANCELS: usize = 256;

struct Job {
    cancel: Cancel,
    progress: Arc<Mutex<String>>,
    last_asked: Instant,
}

#[derive(Default)]
struct Table {
    running: HashMap<String, Job>,
    /// A cancellation may overtake the call that it is for.
    cancelled: VecDeque<String>,
}

#[derive(Default)]
pub(super) struct Jobs(Mutex<Table>);

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Jobs {
    /// Does some work under the name that the page gave it, and waits for its end.
    pub fn run<T: Send>(
        &self,
        name: Option<&str>,
        work: impl FnOnce(Budget) -> Result<T> + Send,
    ) -> Result<T> {
        let budget = name.map_or_else(Budget::default, |name| self.begin(name));
        let outcome = thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _alive = alive;
                work(budget)
            });
            let worker = worker.map_err(|cause| Error::io("start a thread", cause))?;
            while ended.recv_timeout(PATIENCE / 10) == Err(RecvTimeoutError::Timeout) {
                self.cancel_forgotten();
            }
            worker.join().unwrap_or_else(|_| Err(Error::check("the program failed; its terminal says where")))
        });
        if let Some(name) = name {
            locked(&self.0).running.remove(name);
        }
        outcome
    }

    fn begin(&self, name: &str) -> Budget {
        let job = Job { cancel: Cancel::default(), progress: Arc::default(), last_asked: Instant::now() };
        let progress = Arc::clone(&job.progress);
        let budget = Budget::default()
            .with_cancel(&job.cancel)
            .with_progress(PROGRESS_INTERVAL, move |line| line.clone_into(&mut locked(&progress)));
        let mut table = locked(&self.0);
        if table.cancelled.iter().any(|other| other == name) {
            job.cancel.cancel();
        }
        table.running.insert(name.to_owned(), job);
        budget
    }

    /// A job's latest line of progress, if it is running.
    pub fn progress(&self, name: &str) -> Option<String> {
        let mut table = locked(&self.0);
        let job = table.running.get_mut(name)?;
        job.last_asked = Instant::now();
        Some(locked(&job.progress).clone())
    }

    pub fn cancel(&self, name: &str) {
        let mut table = locked(&self.0);
        if let Some(job) = table.running.get(name) {
            return job.cancel.cancel();
        }
        table.cancelled.push_front(name.to_owned());
        table.cancelled.truncate(MOST_EARLY_CANCELS);
    }

    fn cancel_forgotten(&self) {
        for job in locked(&self.0).running.values().filter(|job| job.last_asked.elapsed() > PATIENCE) {
            job.cancel.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancellation_that_overtakes_its_job_still_stops_it() {
        let jobs = Jobs::default();
        jobs.cancel("early");
        assert!(jobs.run(Some("early"), |budget| budget.check_time()).is_err());
        assert!(jobs.run(Some("other"), |budget| budget.check_time()).is_ok());
        assert_eq!(jobs.progress("other"), None);
    }
}
