//! Source against board: solve the source, compile it, play the bare board, and compare.
//!
//! All of this is the same for every reduction.

mod audit;
mod compare;
mod lift;
mod opening;
mod shrink;
mod simulation;
mod sweep;
mod table;
mod verdict;

pub use crate::problems::Witness;
pub(crate) use audit::audit;
pub(crate) use compare::verify_by;
pub(crate) use lift::lift_by;
pub(crate) use opening::with_opening_spoiled;
pub(crate) use sweep::sweep_by;
pub use sweep::{Sample, Tally};
pub use table::{Finding, Line, Pair, Row};
pub(crate) use table::{lines, pairs, table};
pub use verdict::{EdgeCheck, StartCheck, Verdict};

use crate::Result;
use crate::formats::BoardFile;
use crate::play::Shard;
use crate::problems::Instance;
use crate::reduce::{Options, Registry};

/// Checks a built-in reduction on one instance. The time limit is for solving alone, so there is always
/// a board; [`commands::verify`](crate::commands::verify) limits the compiling too.
pub fn verify(instance: &Instance, options: &Options) -> Result<Verdict> {
    let member = Registry::built_in().choose(instance, options)?;
    compare::compare(member, instance, member.compile(instance, &options.untimed())?, options)
}

/// Verifies one shard of a sample, on all cores. `options.reduction` names a built-in reduction.
/// Without it `options.pieces` chooses the Hamiltonian one, or else `options.players` one from
/// constraint graphs.
pub fn sweep(sample: Sample, options: &Options, shard: Shard) -> Result<Tally> {
    sweep_by(Registry::built_in().choose_for_sample(options)?, sample, options, shard)
}

/// Reads the source's solution off a solved board, and checks it against the source alone.
///
/// `compiled` is the board as the compiler wrote it. It may be left out if `solved` still has the
/// compiler's notes.
pub fn lift(solved: &BoardFile, compiled: Option<&BoardFile>) -> Result<(Instance, Witness)> {
    lift_by(Registry::built_in(), solved, compiled)
}
