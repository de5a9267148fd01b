//! CaDiCaL, and rustsat's encodings of sums, behind the few calls that we need.

mod acyclic;
mod cnf;
mod connected;
mod sums;

pub(crate) use cnf::Cnf;
pub(crate) use connected::Link;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use cadical_sys::{CaDiCal, Status, Terminator};

use crate::Budget;
use crate::pace::{OutOfTime, Pace, Timed};

/// A variable's number from 1, negated for its negation, as in DIMACS.
pub(crate) type Lit = i32;

/// An incremental solver.
pub(crate) struct Solver {
    inner: CaDiCal,
    variables: Lit,
    budget: Budget,
    pace: Pace,
    /// The literals added since the time was last kept.
    added: usize,
    /// Whether some clauses were left out for lack of time. Every answer is then unknown.
    is_cut_short: bool,
    /// The clauses so far, if they are wanted. A propagator adds its own.
    record: Option<Rc<RefCell<Vec<Lit>>>>,
    /// The steps that solving may still take before it pauses.
    steps_left: Arc<AtomicU64>,
}

struct Watch {
    budget: Budget,
    activity: String,
    steps_left: Arc<AtomicU64>,
}

impl Watch {
    fn must_stop(&self) -> bool {
        self.budget.report(|| self.activity.clone());
        // CaDiCaL asks at fixed points of its search, so counting its questions measures its work.
        let step = self.steps_left.fetch_update(Relaxed, Relaxed, |steps| steps.checked_sub(1));
        step.is_err() || self.budget.is_spent()
    }
}

impl Terminator for Watch {
    fn terminated(&mut self) -> bool {
        self.must_stop()
    }
}

impl Solver {
    pub fn new(budget: &Budget) -> Solver {
        Solver::on(CaDiCal::new(), budget)
    }

    /// One that keeps its clauses for [`Solver::into_cnf`]. Those are still wanted when the time for
    /// solving is up, so writing them has a budget of its own.
    pub fn recording(solving: &Budget, writing: &Budget) -> Solver {
        Solver {
            record: Some(Rc::default()),
            pace: Pace::new(writing, "writing clauses"),
            ..Solver::new(solving)
        }
    }

    /// The clauses of a recording solver, if there was time for all of them.
    pub fn into_cnf(self) -> Timed<Cnf> {
        if self.is_cut_short {
            return Err(OutOfTime);
        }
        Ok(Cnf::new(&self.record.expect("the solver was recording").borrow(), self.variables + 1))
    }

    fn on(mut inner: CaDiCal, budget: &Budget) -> Solver {
        // We number the variables, so the solver may not add its own.
        inner.set("factor", 0);
        inner.set("phase", 0);
        inner.set("quiet", 1);
        // Most uses solve thousands of times, and trying trivial assignments first would dominate.
        inner.set("lucky", 0);
        inner.set("ilb", 2);
        let pace = Pace::new(budget, "writing clauses");
        Solver {
            inner,
            variables: 0,
            budget: budget.clone(),
            pace,
            added: 0,
            is_cut_short: false,
            record: None,
            steps_left: Arc::new(AtomicU64::new(u64::MAX)),
        }
    }

    /// Makes solving pause after this many more steps, as if its time had run out. It can then go on.
    pub fn allow(&mut self, steps: Option<u64>) {
        self.steps_left.store(steps.unwrap_or(u64::MAX), Relaxed);
    }

    pub fn is_paused(&self) -> bool {
        self.steps_left.load(Relaxed) == 0 && !self.is_cut_short && !self.budget.is_spent()
    }

    pub fn variable(&mut self) -> Lit {
        self.variables += 1;
        self.variables
    }

    pub fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        for literal in literals.into_iter().chain([0]) {
            self.inner.add(literal);
            self.added += 1;
            if let Some(record) = &self.record {
                record.borrow_mut().push(literal);
            }
        }
    }

    /// Keeps to the budget while clauses are written. It counts their literals, and these `steps` of
    /// other work.
    #[inline]
    pub fn keep_time(&mut self, steps: usize) -> Timed<()> {
        let kept = self.pace.advance(steps + std::mem::take(&mut self.added));
        self.is_cut_short |= kept.is_err();
        kept
    }

    /// A literal that is true exactly when one of these is.
    pub fn any(&mut self, literals: &[Lit]) -> Lit {
        if let [only] = literals {
            return *only;
        }
        let any = self.variable();
        for &literal in literals {
            self.clause([-literal, any]);
        }
        self.clause(literals.iter().copied().chain([-any]));
        any
    }

    /// Whether the clauses can be satisfied; `None` once the budget is spent. `activity` is what
    /// progress reports say meanwhile.
    pub fn solve(&mut self, activity: String) -> Option<bool> {
        self.solve_assuming(&[], activity)
    }

    /// The same, with a spent budget as an error.
    pub fn decide(&mut self, activity: &str) -> crate::Result<bool> {
        self.solve(activity.to_owned()).ok_or_else(crate::Error::out_of_time)
    }

    /// The same, with some literals held true for this call only.
    pub fn solve_assuming(&mut self, assumptions: &[Lit], activity: String) -> Option<bool> {
        let watch = Watch { budget: self.budget.clone(), activity, steps_left: Arc::clone(&self.steps_left) };
        if self.is_cut_short || watch.must_stop() {
            return None;
        }
        for &literal in assumptions {
            self.inner.assume(literal);
        }
        self.inner.connect_terminator(watch);
        match self.inner.solve() {
            Status::SATISFIABLE => Some(true),
            Status::UNSATISFIABLE => Some(false),
            Status::UNKNOWN => None,
        }
    }

    /// Whether an assumption is among the reasons that the last call found no solution.
    pub fn has_failed(&mut self, assumption: Lit) -> bool {
        self.inner.failed(assumption)
    }

    /// The solution just found, which stays readable while clauses are added.
    pub fn model(&mut self) -> Model {
        self.model_of(1..=self.variables)
    }

    /// The same for some variables only, since asking for each takes time.
    pub fn model_of(&mut self, literals: impl IntoIterator<Item = Lit>) -> Model {
        // A variable that is in no clause is unknown to CaDiCaL, and may as well be false.
        let known = self.inner.vars();
        let mut values = vec![None; self.variables as usize];
        for variable in literals.into_iter().map(Lit::abs) {
            values[variable as usize - 1]
                .get_or_insert_with(|| variable <= known && self.inner.val(variable) > 0);
        }
        Model(values)
    }
}

pub(crate) struct Model(Vec<Option<bool>>);

impl Model {
    pub fn holds(&self, literal: Lit) -> bool {
        self.0[literal.unsigned_abs() as usize - 1].expect("this variable was asked for") == (literal > 0)
    }
}
