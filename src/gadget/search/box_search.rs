//! The search in one box: grids are proposed and judged until one will do, or none is left.

use super::exact::ExactJudge;
use super::needs::NeedsJudge;
use super::proposer::Proposer;
use super::signals::SignalJudge;
use super::wish::{Aim, Wish};
use crate::gadget::Gadget;
use crate::rules::Kind;
use crate::{Budget, Result};

/// The solver's steps that may go on a plainer gadget once one is found: a second or so at most. Steps,
/// unlike seconds, give the same gadget on every run.
const STEPS_TO_SIMPLIFY: u64 = 5_000;

/// Examines the grids of one box, for one sort of contract.
pub(super) trait Judge {
    /// Whether a gadget will do. If not, the proposer has been given a clause that rules it out.
    fn accepts(&self, gadget: &Gadget, proposer: &mut Proposer, budget: &Budget) -> Result<bool>;
}

pub(super) struct BoxSearch<'a> {
    wish: &'a Wish,
    budget: &'a Budget,
    pub proposer: Proposer,
    judge: Box<dyn Judge + 'a>,
    /// The grids examined, in this box and before it.
    pub candidates: u64,
}

impl<'a> BoxSearch<'a> {
    pub fn new(
        wish: &'a Wish,
        size: (usize, usize),
        kinds: &[Kind],
        budget: &'a Budget,
        candidates: u64,
    ) -> Self {
        let mut proposer = Proposer::new(size, wish, kinds, budget);
        let judge: Box<dyn Judge> = match &wish.aim {
            Aim::Signals(contract) => Box::new(SignalJudge::new(contract)),
            Aim::Strands(contract) => Box::new(ExactJudge::new(contract, &mut proposer)),
            Aim::Needs(needs) => Box::new(NeedsJudge::new(needs, &mut proposer)),
        };
        BoxSearch { wish, budget, proposer, judge, candidates }
    }

    /// A gadget that will do, if the proposer has one left.
    pub fn next(&mut self) -> Result<Option<Gadget>> {
        let (width, height) = (self.proposer.blank.width(), self.proposer.blank.height());
        loop {
            let activity = format!("{width} × {height}, after {} grids", self.candidates);
            let Some(gadget) = self.proposer.next(self.wish, &activity)? else { return Ok(None) };
            self.candidates += 1;
            if self.judge.accepts(&gadget, &mut self.proposer, self.budget)? {
                return Ok(Some(gadget));
            }
        }
    }

    /// The same with as few pieces as a little more search finds, since the first is full of needless ones.
    pub fn plainest(&mut self) -> Result<Option<Gadget>> {
        let Some(mut best) = self.next()? else { return Ok(None) };
        self.proposer.solver.allow(Some(STEPS_TO_SIMPLIFY));
        loop {
            self.proposer.demand_fewer_pieces(&best.sketch);
            match self.next() {
                Ok(Some(plainer)) => best = plainer,
                Err(error) if !self.proposer.solver.is_paused() => return Err(error),
                Ok(None) | Err(_) => return Ok(Some(best)),
            }
        }
    }
}
