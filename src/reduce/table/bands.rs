//! A table in which each variable is a band of two wires, and the walk snakes up through one of each.
//!
//! ```text
//!   top      ╶──────┬─────┬───────┐
//!   band 2   switch  tile  tile  join     even bands run east
//!   band 1   join    tile  tile  switch   odd ones run west, with their ends mirrored
//!   band 0   switch  tile  tile  join
//! ```

use serde::{Deserialize, Serialize};

use super::{BOTTOM, END, Size, Table, WIRE, name_of};
use crate::Result;
use crate::gadget::Orientation;
use crate::layout::Path;
use crate::problems::Formula;
use crate::reduce::Options;
use crate::rules::Cell;

/// The height of a switch.
const SWITCH: usize = 5;

/// Who picks a band's wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::reduce) enum Switch {
    /// Blue, who loses by leaving it to Red.
    Exists,
    /// Red, who loses by leaving it to Blue.
    ForAll,
    /// Blue, at leisure. Red has no move there.
    Plain,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::reduce) struct Band {
    pub switch: Switch,
    /// An idle band has none. It only passes the turn, and has one wire.
    pub variable: Option<usize>,
}

impl Band {
    pub fn plain(variable: usize) -> Band {
        Band { switch: Switch::Plain, variable: Some(variable) }
    }

    fn wires(&self) -> usize {
        if self.variable.is_some() { 2 } else { 1 }
    }

    fn height(&self) -> usize {
        WIRE * self.wires()
    }
}

/// A band, with the bottom left of its switch.
#[derive(Serialize, Deserialize)]
pub(in crate::reduce) struct PlacedBand {
    #[serde(flatten)]
    pub band: Band,
    row: usize,
    column: usize,
}

impl PlacedBand {
    pub fn has_in_switch(&self, cell: Cell) -> bool {
        let height = SWITCH.min(self.band.height());
        (self.row..self.row + height).contains(&cell.row)
            && (self.column..self.column + END).contains(&cell.column)
    }

    /// The switch's last cell on the upper wire, which means true.
    pub fn true_cell(&self) -> Cell {
        Cell::new(self.row + WIRE, if self.column == 0 { END - 1 } else { self.column })
    }

    /// The upper wire, from the switch to the join.
    pub fn true_wire(&self, size: Size) -> Path {
        let join = if self.column == 0 { size.east() } else { END - 1 };
        Path(vec![self.true_cell(), Cell::new(self.row + WIRE, join)])
    }
}

pub(in crate::reduce) fn size(formula: &Formula, bands: &[Band]) -> Size {
    Size { west: END, clauses: formula.clauses().len(), wires: bands.iter().map(Band::wires).sum() }
}

/// Lays the bands from the bottom up.
pub(in crate::reduce) fn lay<'a>(
    formula: &Formula,
    bands: &[Band],
    options: &'a Options,
) -> Result<(Table<'a>, Vec<PlacedBand>)> {
    let size = size(formula, bands);
    let mut table = Table::new(formula, size, options)?;
    let (mut row, mut placed) = (BOTTOM, Vec::new());
    for (number, &band) in bands.iter().enumerate() {
        let ends = Ends::of(number, size);
        lay_band(&mut table, band, row, ends)?;
        placed.push(PlacedBand { band, row, column: ends.near });
        row += band.height();
    }
    let Ends { near, far, orientation } = Ends::of(bands.len(), size);
    table.tile("table-corner", &[orientation], Cell::new(row, near), None)?;
    table.tile("table-end", &[orientation], Cell::new(row, far), None)?;
    Ok((table, placed))
}

/// The columns where the walk enters a band and leaves it, and how the tiles there are turned.
#[derive(Clone, Copy)]
struct Ends {
    near: usize,
    far: usize,
    orientation: Orientation,
}

impl Ends {
    fn of(band: usize, size: Size) -> Ends {
        if band.is_multiple_of(2) {
            Ends { near: 0, far: size.east(), orientation: Orientation::UPRIGHT }
        } else {
            Ends { near: size.east(), far: 0, orientation: Orientation::MIRRORED }
        }
    }
}

fn lay_band(table: &mut Table, band: Band, row: usize, Ends { near, far, orientation }: Ends) -> Result<()> {
    let switch = match band.switch {
        Switch::Exists => "exists",
        Switch::ForAll => "forall",
        Switch::Plain => "plain",
    };
    let Some(variable) = band.variable else {
        table.tile(&format!("table-idle-{switch}"), &[orientation], Cell::new(row, near), None)?;
        table.wire(row, None)?;
        return table.tile("table-turn", &[orientation], Cell::new(row, far), None);
    };
    let literal = variable as i32;
    table.tile(switch, &[orientation], Cell::new(row, near), Some(&name_of(literal)))?;
    // The walk spends the tokens on its own wire, so the wire for false holds those of x.
    table.wire(row, Some(literal))?;
    table.wire(row + WIRE, Some(-literal))?;
    table.tile("plain", &[Orientation::INVERTED, orientation], Cell::new(row, far), None)?;
    table.tile("table-riser", &[orientation], Cell::new(row + SWITCH, far), None)
}
