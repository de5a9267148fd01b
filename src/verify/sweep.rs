//! Checking a reduction on many instances at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Verdict, shrink, verify};
use crate::play::Shard;
use crate::problems::Instance;
use crate::problems::generate::{self, Family, all_constraint_graphs, all_graphs};
use crate::reduce::Options;
use crate::{Error, Result};

/// Which instances to check. Sizes count a graph's vertices, or a constraint graph's inner ones.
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

/// What [`sweep`] found.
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

/// Verifies one shard of a sample, on all cores. `options.pieces` chooses a Hamiltonian reduction;
/// without it `options.players` chooses one from constraint graphs.
pub fn sweep(sample: Sample, options: &Options, shard: Shard) -> Result<Tally> {
    let instances: Vec<Instance> = instances(sample, options)?
        .into_iter()
        .enumerate()
        .filter(|(number, _)| shard.holds(*number))
        .map(|own| own.1)
        .collect();
    let done = AtomicUsize::new(0);
    let outcome = |instance: &Instance| {
        let done = done.fetch_add(1, Relaxed);
        options.budget.report(|| format!("{done} of {} instances", instances.len()));
        let verdict = (!options.budget.is_spent())
            .then(|| super::known(verify(instance, options)))
            .transpose()?
            .flatten();
        Ok(verdict.and_then(|verdict| Some((verdict.agree()?, verdict.board == Some(true)))))
    };
    let outcomes: Vec<Option<(bool, bool)>> = instances.par_iter().map(outcome).collect::<Result<_>>()?;
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let (yes, no, unknown) = (count(Some((true, true))), count(Some((true, false))), count(None));
    let first = outcomes.iter().position(|outcome| matches!(outcome, Some((false, _))));
    let smallest = first.map(|first| shrink::shrink(instances[first].clone(), options)).transpose()?;
    Ok(Tally { yes, no, unknown, disagreements: outcomes.len() - yes - no - unknown, smallest })
}

fn instances(sample: Sample, options: &Options) -> Result<Vec<Instance>> {
    let limits = &options.limits;
    let directions: &[bool] =
        if options.pieces.is_some_and(|pieces| pieces.kinds().len() == 1) { &[true, false] } else { &[true] };
    Ok(match (sample, options.pieces, options.players) {
        (_, None, None) => return Err(Error::invalid("choose a reduction, with --pieces or --players")),
        (Sample::Exhaustive(most), Some(_), _) => {
            let graphs: Vec<_> = directions
                .iter()
                .map(|&directed| all_graphs(most, directed, limits))
                .collect::<Result<_>>()?;
            graphs.into_iter().flatten().map(Instance::Graph).collect()
        }
        (Sample::Exhaustive(most), None, Some(players)) => {
            all_constraint_graphs(most, players, limits)?.into_iter().map(Instance::ConstraintGraph).collect()
        }
        (Sample::Random { count, size, seed }, pieces, players) => {
            limits.check_count(count.saturating_mul(size.max(1)), "vertices in all")?;
            let make = |number: usize| {
                let seed = seed.wrapping_add(number as u64);
                let mut rng = fastrand::Rng::with_seed(seed);
                let (size, family) =
                    (rng.usize(..=size), [Family::Random, Family::Planted, Family::Hard][number % 3]);
                match pieces {
                    Some(_) => Instance::Graph(generate::graph(
                        family,
                        size,
                        directions[rng.usize(..directions.len())],
                        seed,
                    )),
                    None => Instance::ConstraintGraph(generate::constraint_graph(
                        players.unwrap_or(0),
                        size,
                        seed,
                    )),
                }
            };
            (0..count).map(make).collect()
        }
    })
}
