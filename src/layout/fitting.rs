//! A gadget made ready to stand at a vertex of an orthogonal drawing.
//!
//! The drawing's wires run toward a vertex's centre, so the ports must lie on different sides, on
//! one row and one column. A gadget that is drawn otherwise gets a margin in which short wires
//! bring its ports there. Its walls are built at the same time, and may reach into that margin.

use std::collections::{HashMap, VecDeque};

use super::Path;
use crate::gadget::{Gadget, Orientation, Sketch, Tile, walls};
use crate::rules::{Cell, Kind, Side};
use crate::{Error, Result};

const WIDEST_MARGIN: usize = 6;

pub(crate) struct Fitting {
    /// The gadget and its centre in each orientation.
    turns: Vec<(Gadget, Cell)>,
    /// Per port, the pieces of wire added outside the gadget as it was drawn.
    pub added: Vec<usize>,
    /// Per port, whether its own cell as drawn has the colour of the centre.
    pub is_even: Vec<bool>,
}

impl Fitting {
    /// Fits a gadget of one to three ports, with walls made of `kind`: caps or corners. Where rings
    /// of corners have no room, as between two wires, all its walls are of caps.
    pub fn new(gadget: &Gadget, kind: Kind) -> Result<Fitting> {
        let mut attempts = [kind, Kind::Cap]
            .into_iter()
            .flat_map(|kind| (0..=WIDEST_MARGIN).map(move |margin| (kind, margin)));
        let fitted = attempts.find_map(|(kind, margin)| {
            let (mut wide, origin) = (gadget.clone(), Cell::new(margin, margin));
            wide.sketch =
                Sketch::filled(gadget.width() + 2 * margin, gadget.height() + 2 * margin, Tile::Empty);
            wide.sketch.stamp(&gadget.sketch, origin);
            wide.ports.iter_mut().for_each(|port| port.cell = port.cell.offset(origin));
            let is_outside = |cell: Cell| {
                !gadget
                    .sketch
                    .contains(Cell::new(cell.row.wrapping_sub(margin), cell.column.wrapping_sub(margin)))
            };
            let in_line = |cell: Cell| wide.ports.iter().any(|port| port.cell.beside(port.side) == cell);
            wide.sketch = walls::fill_small(&wide.sketch, kind, &|cell| is_outside(cell) && !in_line(cell))?;
            let drawn: Vec<Cell> = wide.ports.iter().map(|port| port.cell).collect();
            let (wide, added) =
                if margin == 0 { (wide, vec![0; drawn.len()]) } else { rewired(&wide, &is_outside)? };
            let centre = centre(&wide)?;
            Some((wide, centre, added, drawn.iter().map(|cell| cell.is_even() == centre.is_even()).collect()))
        });
        let (wide, centre, added, is_even) = fitted.ok_or_else(|| {
            Error::invalid(format!(
                "the walls of gadget `{}` cannot be built, or block its ports",
                gadget.name
            ))
        })?;
        let turn = |orientation: Orientation| {
            (wide.oriented(orientation), orientation.cell(centre, wide.width(), wide.height()))
        };
        Ok(Fitting { turns: Orientation::all().map(turn).collect(), added, is_even })
    }

    /// The gadget, turned so that its first port faces `side`, and its centre.
    pub(super) fn turned(&self, mirrored: bool, side: Side) -> &(Gadget, Cell) {
        let half = &self.turns[4 * usize::from(mirrored)..][..4];
        &half[(side as usize + 4 - half[0].0.ports[0].side as usize) % 4]
    }

    /// The side of each port, before any turn.
    pub fn sides(&self, mirrored: bool) -> Vec<Side> {
        self.turns[4 * usize::from(mirrored)].0.ports.iter().map(|port| port.side).collect()
    }

    /// The steps from the centre to a port's cell.
    pub fn distance(&self, port: usize) -> usize {
        let (gadget, centre) = &self.turns[0];
        gadget.ports[port].cell.row.abs_diff(centre.row)
            + gadget.ports[port].cell.column.abs_diff(centre.column)
    }

    /// The number of cells in the box.
    pub fn area(&self) -> usize {
        self.turns[0].0.width() * self.turns[0].0.height()
    }

    /// The farthest that the box reaches from its centre.
    pub(super) fn reach(&self) -> usize {
        self.turns.iter().map(|(_, centre)| centre.row).max().unwrap_or(0)
    }
}

/// The cell that every port's wire heads for, if there is one.
fn centre(gadget: &Gadget) -> Option<Cell> {
    let is_upright = |side: Side| matches!(side, Side::North | Side::South);
    let row = gadget
        .ports
        .iter()
        .find(|port| !is_upright(port.side))
        .map_or(gadget.height() / 2, |port| port.cell.row);
    let column = gadget
        .ports
        .iter()
        .find(|port| is_upright(port.side))
        .map_or(gadget.width() / 2, |port| port.cell.column);
    let sides = gadget.ports.iter().fold(0, |sides, port| sides | port.side.bit());
    let aligned = gadget
        .ports
        .iter()
        .all(|port| if is_upright(port.side) { port.cell.column == column } else { port.cell.row == row });
    (aligned && sides.count_ones() as usize == gadget.ports.len()).then_some(Cell::new(row, column))
}

/// Wires each port through the margin to the middle of a side of its own, by the shortest way found.
fn rewired(gadget: &Gadget, is_outside: &dyn Fn(Cell) -> bool) -> Option<(Gadget, Vec<usize>)> {
    let (width, height, count) = (gadget.width(), gadget.height(), gadget.ports.len());
    let middles = [
        Cell::new(height - 1, width / 2),
        Cell::new(height / 2, width - 1),
        Cell::new(0, width / 2),
        Cell::new(height / 2, 0),
    ];
    let attempt = |choice: usize, first: usize| {
        let (mut wired, mut added) = (gadget.clone(), vec![0; count]);
        let side_of = |port: usize| Side::ALL[choice >> (2 * port) & 3];
        let ends = |port: usize| {
            [gadget.ports[port].cell.beside(gadget.ports[port].side), middles[side_of(port) as usize]]
        };
        for port in (first..count).chain(0..first) {
            let is_reserved =
                |cell: Cell| (0..count).any(|other| other != port && ends(other).contains(&cell));
            let is_free = |cell: Cell| {
                wired.sketch.contains(cell)
                    && is_outside(cell)
                    && wired.sketch.get(cell) == Tile::Empty
                    && !is_reserved(cell)
            };
            let cells = shortest_way(ends(port), is_free)?;
            let (from, last) = (gadget.ports[port].cell, ends(port)[1]);
            added[port] = cells.len();
            wired.sketch.add_wire(Path([from].into_iter().chain(cells).collect()).steps());
            wired.sketch.set(last, Tile::with_sides(wired.sketch.get(last).sides() | side_of(port).bit()));
            (wired.ports[port].cell, wired.ports[port].side) = (last, side_of(port));
        }
        Some((wired, added))
    };
    let attempts = (0..1 << (2 * count)).flat_map(|choice| (0..count).map(move |first| (choice, first)));
    attempts
        .filter_map(|(choice, first)| attempt(choice, first))
        .min_by_key(|(_, added)| added.iter().sum::<usize>())
}

fn shortest_way([from, to]: [Cell; 2], is_free: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    let (mut toward, mut waiting) = (HashMap::new(), VecDeque::from([(to, None)]));
    while !toward.contains_key(&from) {
        let (cell, next) = waiting.pop_front()?;
        if is_free(cell) && !toward.contains_key(&cell) {
            toward.insert(cell, next);
            waiting.extend(Side::ALL.map(|side| (cell.beside(side), Some(cell))));
        }
    }
    Some(std::iter::successors(Some(from), |cell| toward[cell]).collect())
}
