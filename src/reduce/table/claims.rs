//! A table for the game of claiming variables, with one wire of tokens for each.
//!
//! ```text
//!   top   ┌───────────────────┬─────┬──────╴
//!   x2    EITHER  VARIABLE   tile  tile   cap
//!   x1    EITHER  VARIABLE   tile  tile   cap
//! ```
//!
//! The walk climbs the west side. At each variable it must close either in the VARIABLE, which
//! takes Blue's claim, or along the wire, which spends all the variable's tokens.

use super::{BOTTOM, END, Size, Table, WIRE, name_of};
use crate::Result;
use crate::problems::Formula;
use crate::reduce::Options;
use crate::rules::Cell;

/// The tile that the players claim, and its width.
pub(in crate::reduce) const VARIABLE: &str = "table-variable";
const VARIABLE_WIDTH: usize = 4;

/// A variable that no clause has still gets a wire, since claiming it is a way to pass.
pub(in crate::reduce) fn size(formula: &Formula) -> Size {
    Size { west: END + VARIABLE_WIDTH, clauses: formula.clauses().len(), wires: formula.variables() }
}

/// Lays the variables from the bottom up.
pub(in crate::reduce) fn lay<'a>(formula: &Formula, options: &'a Options) -> Result<Table<'a>> {
    let size = size(formula);
    let mut table = Table::new(formula, size, options)?;
    for variable in 0..formula.variables() {
        let (row, literal) = (BOTTOM + WIRE * variable, variable as i32 + 1);
        table.tile("table-either", &[], Cell::new(row, 0), None)?;
        table.tile(VARIABLE, &[], Cell::new(row, END), Some(&name_of(literal)))?;
        table.wire(row, Some(literal))?;
        table.tile("table-end", &[], Cell::new(row, size.east()), None)?;
    }
    for (gadget, column) in [("table-corner", 0), ("table-run", END), ("table-end", size.east())] {
        table.tile(gadget, &[], Cell::new(size.top(), column), None)?;
    }
    Ok(table)
}
