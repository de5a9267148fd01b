//! Reading a source's solution off a board that anyone solved.

use serde::Serialize;

use crate::Result;
use crate::formats::BoardFile;
use crate::problems::{Instance, Solution, Witness};
use crate::reduce::Registry;
use crate::verify::lift_by;

/// What [`lift`] found, and checked against the source alone.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LiftReport {
    /// The solution in the source's own names.
    #[serde(flatten)]
    pub solution: Solution,
    /// The same by numbers.
    #[serde(skip)]
    pub witness: Witness,
    /// The source that the board's notes hold.
    #[serde(skip)]
    pub source: Instance,
}

/// Lifts a solved board. `compiled` is the board as the compiler wrote it, and may be left out if
/// `solved` still has the compiler's notes.
pub fn lift(registry: &Registry, solved: &BoardFile, compiled: Option<&BoardFile>) -> Result<LiftReport> {
    let (source, witness) = lift_by(registry, solved, compiled)?;
    Ok(LiftReport { solution: source.name(&witness), witness, source })
}
