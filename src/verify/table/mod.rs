//! The paper's Table 1 for every set of kinds in the hand.
//!
//! Which argument covers a hand is fixed: a reduction for some of its kinds, or else the linear
//! algorithm for its one kind. Whether that argument holds, and the kinds on its boards, come from
//! running its checks.

mod compact;
mod finding;
mod linear;
mod pairs;

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::Serialize;

use super::compare::verify_by;
use crate::problems::{Instance, Players};
use crate::reduce::{Member, Options, Registry, TableClaim};
use crate::rules::{Kind, Usage};
use crate::{Result, gadget};
pub use compact::Line;
pub(crate) use compact::lines;
use finding::Case;
pub use finding::Finding;
pub use pairs::Pair;
pub(crate) use pairs::pairs;

/// A set of kinds, with its findings under both uses.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The kinds in the hand.
    pub hand: Vec<Kind>,
    /// Under `use: all`.
    pub all: Finding,
    /// Under `use: any`.
    pub any: Finding,
}

/// A reduction's claim for one use, once it has been checked.
struct Hardness {
    hand: &'static [Kind],
    usage: Usage,
    finding: Finding,
}

/// Runs every check, with graphs of up to `size` vertices.
pub(crate) fn table(registry: &Registry, size: usize, options: &Options) -> Result<Vec<Row>> {
    let options = &options.with_set_where_it_fits();
    let mut shown = Vec::new();
    for member in registry.members().iter().filter(|member| !member.about().table.is_empty()) {
        let instances = instances(member, size, options)?;
        for claim in &member.about().table {
            for &usage in claim.uses {
                let finding = check_claim(member, claim, &instances, &Options { usage, ..options.clone() })?;
                shown.push(Hardness { hand: claim.hand, usage, finding });
            }
        }
    }
    let finding = |hand: &[Kind], usage: Usage| {
        let covers = |hardness: &&Hardness| {
            hardness.usage == usage && hardness.hand.iter().all(|kind| hand.contains(kind))
        };
        match shown.iter().find(covers) {
            Some(hardness) => Ok(hardness.finding.clone()),
            None => linear::check(hand[0], usage, &options.limited_budget()),
        }
    };
    let row = |hand: Vec<Kind>| {
        Ok(Row { all: finding(&hand, Usage::All)?, any: finding(&hand, Usage::Any)?, hand })
    };
    hands().into_iter().map(row).collect()
}

/// Every set of kinds but the empty one, smallest first.
fn hands() -> Vec<Vec<Kind>> {
    let kinds_in = |set: u32| Kind::ALL.into_iter().filter(|&kind| set >> kind as usize & 1 == 1).collect();
    let mut hands: Vec<Vec<Kind>> = (1..1 << Kind::ALL.len()).map(kinds_in).collect();
    hands.sort_by_key(|kinds| (kinds.len(), kinds.clone()));
    hands
}

/// Every small instance that all of a reduction's claims take, which leaves out undirected graphs.
fn instances(member: &Member, size: usize, options: &Options) -> Result<Vec<Instance>> {
    let mut instances = Vec::new();
    member.reduction.every(size, Players::One, options, &mut |instance| {
        if instance.problem().summary().directed != Some(false) {
            instances.push(instance);
        }
        Ok(())
    })?;
    Ok(instances)
}

fn check_claim(
    member: &Member,
    claim: &TableClaim,
    instances: &[Instance],
    options: &Options,
) -> Result<Finding> {
    let options = Options { pieces: claim.pieces, ..options.clone() };
    let case = |instance: &Instance| {
        options.budget.report(|| format!("checking {}", claim.method));
        let verdict = verify_by(member, instance, &options)?;
        // A check that ran out of time has not failed.
        options.budget.check_time()?;
        Case::of(&verdict)
    };
    let cases: Vec<Case> = instances.par_iter().map(case).collect::<Result<_>>()?;
    Ok(Finding::of("NP-complete", &claim.method, &cases, check_gadgets(&cases, &options)?))
}

/// How many of the gadgets on the cases' boards break their contracts.
fn check_gadgets(cases: &[Case], options: &Options) -> Result<usize> {
    let mut broken = 0;
    for name in cases.iter().flat_map(|case| &case.gadgets).collect::<BTreeSet<_>>() {
        if !gadget::check_within(options.library().get(name)?, &options.budget)?.holds() {
            broken += 1;
        }
    }
    Ok(broken)
}
