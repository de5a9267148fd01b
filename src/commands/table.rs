//! The paper's Table 1, with every check run afresh.

use serde::Serialize;

use crate::Result;
use crate::reduce::{Options, Registry};
use crate::verify::Row;

/// What [`table`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TableReport {
    /// Whether every entry's checks passed.
    pub holds: bool,
    /// A row for each of the 31 sets of kinds, smallest first.
    pub rows: Vec<Row>,
}

/// Checks each reduction on every graph of up to `size` vertices, and each linear algorithm on seeded puzzles.
pub fn table(registry: &Registry, size: usize, options: &Options) -> Result<TableReport> {
    let rows = crate::verify::table(registry, size, options)?;
    Ok(TableReport { holds: rows.iter().all(|row| row.all.holds && row.any.holds), rows })
}
