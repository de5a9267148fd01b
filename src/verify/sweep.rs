//! Checking a reduction on many instances at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::compare::verify_by;
use super::shrink::shrink;
use super::verdict::{Verdict, known};
use crate::play::Shard;
use crate::problems::{Instance, Players};
use crate::reduce::{Draw, Member, Options};
use crate::{Error, ErrorKind, Result};

/// Instances are made, checked and dropped this many at a time.
const BATCH: usize = 4096;

/// Which instances to check. Sizes count a graph's vertices, a constraint graph's inner ones, a weighted
/// one's edges, a formula's variables or a circuit's gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sample {
    /// Every instance up to this size.
    Exhaustive(usize),
    /// Seeded random instances.
    Random {
        /// How many.
        count: usize,
        /// The largest size.
        size: usize,
        /// The first one's seed.
        seed: u64,
    },
}

/// What [`sweep`](super::sweep) found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// Instances on which source and board both say yes.
    pub yes: usize,
    /// Instances on which both say no.
    pub no: usize,
    /// Instances on which a limit was reached.
    pub unknown: usize,
    /// Instances on which they disagree.
    pub disagreements: usize,
    /// The first of those, shrunk as far as it still disagrees.
    pub smallest: Option<(Instance, Verdict)>,
}

impl Tally {
    /// Whether all agreed; `None` if none disagreed but some are unknown.
    pub fn agree(&self) -> Option<bool> {
        (self.disagreements > 0 || self.unknown == 0).then_some(self.disagreements == 0)
    }
}

/// Verifies one shard of a sample, on all cores. Unless the options say how many play, the sample is
/// spread over every number that the reduction takes.
pub(crate) fn sweep_by(member: &Member, sample: Sample, options: &Options, shard: Shard) -> Result<Tally> {
    let all_players = match options.players {
        Some(count) => vec![Players::try_from(count)?],
        None if options.names_hands() => vec![Players::Two],
        None => member.about().players.clone(),
    };
    all_players.iter().try_for_each(|&players| member.check_players(players))?;
    let mut sweep =
        Sweep { member, options, batch: Vec::new(), started: AtomicUsize::new(0), tally: Tally::default() };
    match sample {
        Sample::Exhaustive(size) => sweep.every(size, &all_players, shard)?,
        Sample::Random { count, size, seed } => {
            options.limits.check_count(count.saturating_mul(size.max(1)), "vertices in all")?;
            for number in (0..count).filter(|&number| shard.holds(number)) {
                let draw = Draw { number, seed: seed.wrapping_add(number as u64), most: size };
                sweep.draw(draw, all_players[number % all_players.len()])?;
            }
        }
    }
    sweep.check_batch()?;
    Ok(sweep.tally)
}

struct Sweep<'a> {
    member: &'a Member,
    options: &'a Options,
    batch: Vec<(Instance, Players)>,
    started: AtomicUsize,
    tally: Tally,
}

enum Outcome {
    Yes,
    No,
    Unknown,
    Disagreement,
}

impl Sweep<'_> {
    fn draw(&mut self, draw: Draw, players: Players) -> Result<()> {
        if self.options.budget.is_spent() {
            self.tally.unknown += 1;
            return Ok(());
        }
        self.add(self.member.reduction.random(draw, players, self.options), players)
    }

    fn every(&mut self, size: usize, all_players: &[Players], shard: Shard) -> Result<()> {
        let (member, options, mut number) = (self.member, self.options, 0);
        let listed = all_players.iter().try_for_each(|&players| {
            member.reduction.every(size, players, options, &mut |instance| {
                options.budget.check_time()?;
                number += 1;
                if shard.holds(number - 1) { self.add(instance, players) } else { Ok(()) }
            })
        });
        match listed {
            // How many were still to come is not known, so they count as one.
            Err(error) if error.kind() == ErrorKind::Limit && options.budget.is_spent() => {
                self.tally.unknown += 1
            }
            other => other?,
        }
        Ok(())
    }

    fn add(&mut self, instance: Instance, players: Players) -> Result<()> {
        self.batch.push((instance, players));
        if self.batch.len() == BATCH { self.check_batch() } else { Ok(()) }
    }

    fn options_for(&self, players: Players) -> Options {
        Options { players: Some(players.count()), ..self.options.clone() }
    }

    fn check_batch(&mut self) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        let outcomes: Vec<Outcome> = batch
            .par_iter()
            .map(|(instance, players)| self.outcome(instance, *players))
            .collect::<Result<_>>()?;
        for ((instance, players), outcome) in batch.into_iter().zip(outcomes) {
            match outcome {
                Outcome::Yes => self.tally.yes += 1,
                Outcome::No => self.tally.no += 1,
                Outcome::Unknown => self.tally.unknown += 1,
                Outcome::Disagreement => self.record_disagreement(instance, players)?,
            }
        }
        Ok(())
    }

    fn record_disagreement(&mut self, instance: Instance, players: Players) -> Result<()> {
        self.tally.disagreements += 1;
        if self.tally.smallest.is_none() {
            let options = self.options_for(players);
            let verdict = known(verify_by(self.member, &instance, &options))?;
            self.tally.smallest = verdict.map(|verdict| shrink(self.member, (instance, verdict), &options));
        }
        Ok(())
    }

    fn outcome(&self, instance: &Instance, players: Players) -> Result<Outcome> {
        let started = self.started.fetch_add(1, Relaxed);
        self.options.budget.report(|| format!("{started} instances"));
        let Some(verdict) = known(verify_by(self.member, instance, &self.options_for(players)))? else {
            return Ok(Outcome::Unknown);
        };
        self.check_size(instance, &verdict)?;
        Ok(match verdict.agree() {
            None => Outcome::Unknown,
            Some(false) => Outcome::Disagreement,
            Some(true) if verdict.board == Some(true) => Outcome::Yes,
            Some(true) => Outcome::No,
        })
    }

    /// The bound is for the usual gadgets. A user's may be larger, as may those for other hands, and so may a
    /// board that is stretched to an aspect.
    fn check_size(&self, instance: &Instance, verdict: &Verdict) -> Result<()> {
        let board = verdict.played.position().board();
        let (cells, bound) = (board.width() * board.height(), self.member.reduction.size_bound(instance)?);
        let is_built_in = self.options.gadgets.is_none() && !self.options.names_hands();
        if cells as u64 > bound && is_built_in && self.options.aspect.is_none() {
            let summary = instance.problem().summary();
            return Err(Error::check(format!(
                "{summary} took {cells} cells, past the reduction's bound of {bound}"
            )));
        }
        Ok(())
    }
}
