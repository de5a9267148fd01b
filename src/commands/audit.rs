//! Checking a compiled board's structure, without solving it.

use serde::Serialize;

use super::BoardSummary;
use crate::formats::BoardFile;
use crate::{Budget, ErrorKind, Result};

/// What [`audit`] found. The counts are 0 if it failed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AuditReport {
    /// Whether the board is all that its proof needs.
    pub passes: bool,
    /// If not, the first fault, with its place.
    pub fault: Option<String>,
    /// The board's kind and size.
    #[serde(flatten)]
    pub board: BoardSummary,
    /// How many different gadgets were checked against their roles.
    pub gadgets: usize,
    /// How many boxes hold them; for independent set, the rays.
    pub boxes: usize,
    /// How many wires were followed; for independent set, the gaps.
    pub wires: usize,
    /// How many crossovers and branches those pass.
    pub junctions: usize,
}

/// Audits a compiled board against the netlist in its notes, in time linear in its cells. A played board
/// is audited as it was before the moves. One with no netlist is an error.
pub fn audit(file: &BoardFile, budget: &Budget) -> Result<AuditReport> {
    let (seen, fault) = match crate::verify::audit(file, budget) {
        Ok(seen) => (seen, None),
        Err(error) if error.kind() == ErrorKind::Check => {
            (Default::default(), Some(error.message().to_owned()))
        }
        Err(error) => return Err(error),
    };
    Ok(AuditReport {
        passes: fault.is_none(),
        fault,
        board: BoardSummary::of(file.position()),
        gadgets: seen.gadgets,
        boxes: seen.boxes,
        wires: seen.wires,
        junctions: seen.junctions,
    })
}
