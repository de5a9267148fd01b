//! Keeping to a [`Budget`] inside loops that are too tight to read the clock at every step.

use crate::{Budget, Error};

/// How many steps pass between looks at the budget. A step should take at most about a microsecond.
const STEPS_BETWEEN_LOOKS: usize = 1 << 14;

/// The time ran out, or the work was cancelled. A solver turns this into the answer "unknown".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfTime;

/// The result of work that can fail only by running out of time.
pub(crate) type Timed<T> = Result<T, OutOfTime>;

impl From<OutOfTime> for Error {
    fn from(_: OutOfTime) -> Error {
        Error::out_of_time()
    }
}

/// Counts the steps of one activity, and now and then reports it and looks at the time. Work of
/// only a few steps is never stopped.
pub(crate) struct Pace {
    budget: Budget,
    activity: &'static str,
    steps: usize,
}

impl Pace {
    pub fn new(budget: &Budget, activity: &'static str) -> Pace {
        Pace { budget: budget.clone(), activity, steps: 0 }
    }

    #[inline]
    pub fn advance(&mut self, steps: usize) -> Timed<()> {
        self.steps += steps;
        if self.steps < STEPS_BETWEEN_LOOKS { Ok(()) } else { self.look() }
    }

    #[cold]
    fn look(&mut self) -> Timed<()> {
        self.steps = 0;
        self.budget.report(|| self.activity.to_owned());
        if self.budget.is_spent() { Err(OutOfTime) } else { Ok(()) }
    }
}

/// Runs work under a budget that never runs out.
pub(crate) fn untimed<T>(work: impl FnOnce(&Budget) -> Timed<T>) -> T {
    work(&Budget::default()).expect("this budget never runs out")
}
