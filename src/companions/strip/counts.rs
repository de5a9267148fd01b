//! Exact counts of an automaton's walks, one length after another, and a walk picked at random.

use std::collections::VecDeque;

use dashu_base::BitTest;
use dashu_int::UBig;

use super::automaton::{Automaton, Transition};
use crate::{Budget, Error, Result};

const MOST_BYTES: usize = 1_000_000_000;
const STATES_BETWEEN_CHECKS: usize = 1024;

/// For each recent length n and each state, the ways to end after exactly n more columns.
pub struct Counts<'a> {
    automaton: &'a Automaton,
    budget: &'a Budget,
    /// The longest length first, each with the bytes that it takes.
    recent: VecDeque<(Vec<UBig>, usize)>,
    /// How many lengths are kept.
    window: usize,
    bytes: usize,
    /// How many lengths are counted.
    lengths: usize,
    keeps_terms: bool,
    /// The number of coverings of each length so far, from 0, if they are kept.
    pub terms: Vec<UBig>,
}

fn bytes(count: &UBig) -> usize {
    size_of::<UBig>() + count.bit_len() / 8
}

impl<'a> Counts<'a> {
    /// The terms together can take far more memory than the last of them.
    pub fn new(automaton: &'a Automaton, keeps_terms: bool, budget: &'a Budget) -> Counts<'a> {
        let window = automaton.transitions.iter().flatten().map(|step| step.columns).max().unwrap_or(1);
        Counts {
            automaton,
            budget,
            recent: VecDeque::new(),
            window,
            bytes: 0,
            lengths: 0,
            keeps_terms,
            terms: Vec::new(),
        }
    }

    /// Counts every length up to `length`, and gives the count of the longest so far.
    pub fn reach(&mut self, length: usize) -> Result<UBig> {
        while self.lengths <= length {
            if self.bytes + self.recent.front().map_or(0, |(_, size)| *size) > MOST_BYTES {
                return Err(Error::limit(format!("the counts would pass the limit of {MOST_BYTES} bytes")));
            }
            self.budget.report(|| format!("counted {} of {length} columns", self.lengths));
            self.lengthen()?;
        }
        Ok(self.recent[0].0[0].clone())
    }

    fn lengthen(&mut self) -> Result<()> {
        let mut ways = vec![UBig::ZERO; self.automaton.frontiers.len()];
        // A transition that finishes no column leads to a later state, whose count is then ready.
        for (state, transitions) in self.automaton.transitions.iter().enumerate().rev() {
            if state % STATES_BETWEEN_CHECKS == 0 {
                self.budget.check_time()?;
            }
            let mut sum = UBig::from(state == 0 && self.lengths == 0);
            for step in transitions {
                if step.columns == 0 {
                    sum += &ways[step.to];
                } else if let Some((shorter, _)) = self.recent.get(step.columns - 1) {
                    sum += &shorter[step.to];
                }
            }
            ways[state] = sum;
        }
        let size = ways.iter().map(bytes).sum();
        (self.bytes, self.lengths) = (self.bytes + size, self.lengths + 1);
        if self.keeps_terms {
            self.bytes += bytes(&ways[0]);
            self.terms.push(ways[0].clone());
        }
        self.recent.push_front((ways, size));
        if self.recent.len() > self.window {
            self.bytes -= self.recent.pop_back().map_or(0, |(_, size)| size);
        }
        Ok(())
    }
}

/// One of the coverings of a length, each as likely as another. There must be one.
pub fn sample(automaton: &Automaton, length: usize, seed: u64, budget: &Budget) -> Result<Vec<Transition>> {
    let mut counts = Counts { window: usize::MAX, ..Counts::new(automaton, false, budget) };
    let total = counts.reach(length)?;
    // The spare bytes make the remainder's bias too small to matter.
    let mut noise = vec![0; bytes(&total) + 16];
    fastrand::Rng::with_seed(seed).fill(&mut noise);
    let mut rank = UBig::from_le_bytes(&noise) % total;
    let (mut walk, mut state, mut done) = (Vec::new(), 0, 0);
    while done < length {
        let holds_rank = |step: &&Transition| {
            let Some((ways, _)) = counts.recent.get(done + step.columns) else { return false };
            let holds = rank < ways[step.to];
            if !holds {
                rank -= &ways[step.to];
            }
            holds
        };
        let step = automaton.transitions[state].iter().find(holds_rank);
        let step = *step.ok_or_else(|| Error::check("the counts do not add up"))?;
        (state, done) = (step.to, done + step.columns);
        walk.push(step);
    }
    Ok(walk)
}
