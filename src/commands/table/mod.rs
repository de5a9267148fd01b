//! The paper's Table 1, with every check run afresh.

mod latex;

use serde::Serialize;

use crate::Result;
use crate::reduce::{Options, Registry};
use crate::verify::{Line, Pair, Row};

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

/// What [`compact_table`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CompactTable {
    /// Whether every entry's checks passed.
    pub holds: bool,
    /// A row for each of the 31 sets of kinds, smallest first.
    pub rows: Vec<Row>,
    /// A line for each argument, as the paper sets them.
    pub lines: Vec<Line>,
}

/// The same checks as [`table`], and those of the results for no player and for two.
pub fn compact_table(registry: &Registry, size: usize, options: &Options) -> Result<CompactTable> {
    let TableReport { holds, rows } = table(registry, size, options)?;
    let lines = crate::verify::lines(registry, &rows, options)?;
    Ok(CompactTable { holds: holds && lines.iter().all(|line| line.finding.holds), rows, lines })
}

/// What [`pairs_table`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PairsTable {
    /// Whether the checks of every pair that is not open passed.
    pub holds: bool,
    /// The 25 pairs, by Blue's kind and then Red's.
    pub pairs: Vec<Pair>,
}

/// The game for each pair of kinds. Each hard one is checked on seeded constraint graphs of up to `size`
/// inner vertices, and the easy one against the full search.
pub fn pairs_table(registry: &Registry, size: usize, options: &Options) -> Result<PairsTable> {
    let pairs = crate::verify::pairs(registry, size, options)?;
    Ok(PairsTable { holds: pairs.iter().flat_map(|pair| &pair.finding).all(|finding| finding.holds), pairs })
}
