//! A quantified formula's board: a table of sealed tiles, with no routing.
//!
//! ```text
//!   top      ╶──────┬─────┬───────┐
//!   band 2   switch  tile  tile  join     even bands run east
//!   band 1   join    tile  tile  switch   odd ones run west, with their ends mirrored
//!   band 0   switch  tile  tile  join
//!   bottom   WINNING pocket pocket point
//! ```

use std::borrow::Cow;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::bands::{Band, Switch};
use crate::Result;
use crate::gadget::{Library, Orientation, Sketch, Tile, walls};
use crate::problems::Formula;
use crate::reduce::tree_walk::most_pieces;
use crate::reduce::{Compiled, GadgetNote, Notes, Options};
use crate::rules::{Cell, Game, Hand, Kind, Player, Position};

/// The width of a band's ends, which is also the height of a switch.
const END: usize = 5;
/// The width of a clause, and the height of one wire's tiles.
const CLAUSE: usize = 6;
const WIRE: usize = 4;
const BOTTOM: usize = 3;

/// A band, with the bottom left of its switch.
#[derive(Serialize, Deserialize)]
pub(in crate::reduce) struct PlacedBand {
    #[serde(flatten)]
    pub(super) band: Band,
    row: usize,
    column: usize,
}

impl PlacedBand {
    pub(super) fn has_in_switch(&self, cell: Cell) -> bool {
        let height = END.min(self.band.height());
        (self.row..self.row + height).contains(&cell.row)
            && (self.column..self.column + END).contains(&cell.column)
    }

    /// The switch's last cell on the upper wire, which means true.
    pub(super) fn true_wire(&self) -> Cell {
        Cell::new(self.row + WIRE, if self.column == 0 { END - 1 } else { self.column })
    }
}

impl Band {
    fn height(&self) -> usize {
        if self.variable.is_some() { 2 * WIRE } else { WIRE }
    }
}

pub(super) fn build(
    matrix: &Formula,
    bands: &[Band],
    options: &Options,
) -> Result<(Compiled, Vec<PlacedBand>)> {
    let clauses: Vec<HashSet<i32>> =
        matrix.clauses().iter().map(|clause| clause.iter().copied().collect()).collect();
    let width = 2 * END + CLAUSE * clauses.len();
    let top = BOTTOM + bands.iter().map(Band::height).sum::<usize>();
    options.limits.check_cells(width, top + 1)?;
    let mut table = Table {
        library: options.library(),
        clauses: &clauses,
        sketch: Sketch::filled(width, top + 1, Tile::Empty),
        hand: Hand::default(),
        notes: Notes::default(),
    };

    table.bottom()?;
    let (mut row, mut placed) = (BOTTOM, Vec::new());
    for (number, &band) in bands.iter().enumerate() {
        options.budget.check_time()?;
        let ends = table.ends(number);
        table.band(band, row, ends)?;
        placed.push(PlacedBand { band, row, column: ends.near });
        row += band.height();
    }
    table.top(top, table.ends(bands.len()))?;

    // Each hand holds all that its player could ever place, so nobody runs out.
    let [corners, straights] =
        [Kind::Corner, Kind::Straight].map(|kind| Hand::default().with(kind, table.hand.count(kind)));
    let first = if bands.first().is_some_and(|band| band.switch == Switch::ForAll) {
        Player::Red
    } else {
        Player::Blue
    };
    let board = walls::build_within(table.sketch, &options.budget)?;
    let game = Game::new(board, corners, straights, Hand::default()).with_turn(first);
    Ok((Compiled { position: Position::Game(game), notes: table.notes }, placed))
}

/// The columns where the walk enters a band and leaves it, and how the tiles there are turned.
#[derive(Clone, Copy)]
struct Ends {
    near: usize,
    far: usize,
    orientation: Orientation,
}

struct Table<'a> {
    library: &'a Library,
    clauses: &'a [HashSet<i32>],
    sketch: Sketch,
    hand: Hand,
    notes: Notes,
}

impl Table<'_> {
    fn ends(&self, band: usize) -> Ends {
        let east = self.sketch.width() - END;
        if band.is_multiple_of(2) {
            Ends { near: 0, far: east, orientation: Orientation::UPRIGHT }
        } else {
            Ends { near: east, far: 0, orientation: Orientation::MIRRORED }
        }
    }

    /// Stamps a tile, turned by each of `turns` in order. One with a name is boxed in figures.
    fn tile(&mut self, gadget: &str, turns: &[Orientation], origin: Cell, name: Option<&str>) -> Result<()> {
        let mut gadget = Cow::Borrowed(self.library.get(gadget)?);
        self.hand = self.hand.plus(most_pieces(&gadget)?);
        for &turn in turns {
            gadget = Cow::Owned(gadget.oriented(turn));
        }
        self.sketch.stamp(&gadget.sketch, origin);
        self.notes.gadgets.extend(name.map(|name| GadgetNote::new(&gadget, name, origin)));
        Ok(())
    }

    /// The same tile in every clause.
    fn across(&mut self, gadget: &str, row: usize) -> Result<()> {
        (0..self.clauses.len())
            .try_for_each(|clause| self.tile(gadget, &[], Cell::new(row, END + CLAUSE * clause), None))
    }

    fn bottom(&mut self) -> Result<()> {
        self.tile("table-winning", &[], Cell::new(0, 0), None)?;
        self.across("table-pocket", 0)?;
        self.tile("table-point", &[], Cell::new(0, self.ends(0).far), None)
    }

    fn top(&mut self, row: usize, Ends { near, far, orientation }: Ends) -> Result<()> {
        self.tile("table-corner", &[orientation], Cell::new(row, near), None)?;
        self.across("table-branch", row)?;
        self.tile("table-end", &[orientation], Cell::new(row, far), None)
    }

    fn band(&mut self, band: Band, row: usize, Ends { near, far, orientation }: Ends) -> Result<()> {
        let switch = match band.switch {
            Switch::Exists => "exists",
            Switch::ForAll => "forall",
            Switch::Plain => "plain",
        };
        let Some(variable) = band.variable else {
            self.tile(&format!("table-idle-{switch}"), &[orientation], Cell::new(row, near), None)?;
            self.across("table-cross", row)?;
            return self.tile("table-turn", &[orientation], Cell::new(row, far), None);
        };
        self.tile(switch, &[orientation], Cell::new(row, near), Some(&format!("x{variable}")))?;
        // The walk spends the tokens on its own wire, so the wire for false holds those of x.
        self.wire(row, variable as i32)?;
        self.wire(row + WIRE, -(variable as i32))?;
        self.tile("plain", &[Orientation::INVERTED, orientation], Cell::new(row, far), None)?;
        self.tile("table-riser", &[orientation], Cell::new(row + END, far), None)
    }

    /// A token in each clause that has the literal, and a crossing in each other.
    fn wire(&mut self, row: usize, literal: i32) -> Result<()> {
        let name = format!("{}x{}", if literal < 0 { "¬" } else { "" }, literal.unsigned_abs());
        for (number, clause) in self.clauses.iter().enumerate() {
            let origin = Cell::new(row, END + CLAUSE * number);
            if clause.contains(&literal) {
                self.tile("token", &[], origin, Some(&name))?;
            } else {
                self.tile("table-cross", &[], origin, None)?;
            }
        }
        Ok(())
    }
}
