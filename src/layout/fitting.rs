//! A gadget made ready to stand at a vertex of an orthogonal drawing.
//!
//! The drawing's wires run toward a vertex's centre, so the ports must lie on different sides, on
//! one row and one column. A gadget that is drawn otherwise gets a margin in which short wires
//! bring its ports there. Its walls are built at the same time, and may reach into that margin.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::Path;
use crate::gadget::{Gadget, Orientation, Port, Tile, walls};
use crate::rules::{Cell, Kind, Side};
use crate::{Error, Result};

const WIDEST_MARGIN: usize = 6;

/// A fitted gadget in one orientation.
pub(crate) struct Turned {
    pub gadget: Arc<Gadget>,
    /// The cell that every port's wire heads for.
    pub centre: Cell,
}

impl Turned {
    /// How far the box reaches from its centre: south and north, and then west and east.
    pub(super) fn reaches(&self) -> [[usize; 2]; 2] {
        let Cell { row, column } = self.centre;
        [[row, self.gadget.height() - 1 - row], [column, self.gadget.width() - 1 - column]]
    }
}

pub(crate) struct Fitting {
    /// What its walls are built of.
    walls: Kind,
    /// The four quarter turns, and then the same mirrored.
    turns: Vec<Turned>,
    /// Per port, the pieces of wire added outside the gadget as it was drawn.
    pub added: Vec<usize>,
    /// Per port, whether its own cell as drawn has the colour of the centre.
    pub is_even: Vec<bool>,
}

impl Fitting {
    /// Fits a gadget of one to three ports, with walls made of `kind`: caps or corners. Where rings
    /// of corners have no room, as between two wires, all its walls are of caps.
    pub fn new(gadget: &Gadget, kind: Kind) -> Result<Fitting> {
        for kind in [kind, Kind::Cap] {
            if let Some(fitting) =
                (0..=WIDEST_MARGIN).find_map(|margin| Fitting::in_margin(gadget, kind, margin, None))
            {
                return Ok(fitting);
            }
        }
        Err(Error::invalid(format!(
            "the walls of gadget `{}` cannot be built, or block its ports",
            gadget.name
        )))
    }

    /// The same gadget of three ports, rewired so that each other port is the stem of their T, as far as
    /// that can be done.
    pub fn with_other_stems(&self, gadget: &Gadget) -> Vec<Fitting> {
        let sides: Vec<Side> = self.turns[0].gadget.ports.iter().map(|port| port.side).collect();
        let with_stem = |port: usize| {
            (1..=WIDEST_MARGIN).find_map(|margin| Fitting::in_margin(gadget, self.walls, margin, Some(port)))
        };
        (0..sides.len()).filter(|&port| !is_stem(port, &sides)).filter_map(with_stem).collect()
    }

    fn in_margin(drawn: &Gadget, kind: Kind, margin: usize, stem: Option<usize>) -> Option<Fitting> {
        let origin = Cell::new(margin, margin);
        let mut wide =
            drawn.in_box(drawn.width() + 2 * margin, drawn.height() + 2 * margin, origin, Tile::Empty);
        let is_margin = |cell: Cell| !drawn.sketch.contains(cell.relative_to(origin));
        let is_exit = |cell: Cell| wide.ports.iter().any(|port| exit(port) == cell);
        wide.sketch = walls::fill_small(&wide.sketch, kind, &|cell| is_margin(cell) && !is_exit(cell))?;

        let Rewired { gadget, added } =
            if margin == 0 { Rewired::none(&wide) } else { rewired(&wide, stem, &is_margin)? };
        let centre = centre(&gadget)?;
        let turn = |orientation: Orientation| Turned {
            gadget: Arc::new(gadget.oriented(orientation)),
            centre: orientation.cell(centre, gadget.width(), gadget.height()),
        };
        let is_even = wide.ports.iter().map(|port| port.cell.is_even() == centre.is_even()).collect();
        Some(Fitting { walls: kind, turns: Orientation::all().map(turn).collect(), added, is_even })
    }

    /// The gadget in each of its four turns.
    pub fn quarter_turns(&self, mirrored: bool) -> &[Turned] {
        if mirrored { &self.turns[4..] } else { &self.turns[..4] }
    }

    /// The steps from the centre to a port's cell.
    pub fn distance(&self, port: usize) -> usize {
        let Turned { gadget, centre } = &self.turns[0];
        gadget.ports[port].cell.distance(*centre)
    }

    /// The number of cells in the box.
    pub fn area(&self) -> usize {
        let gadget = &self.turns[0].gadget;
        gadget.width() * gadget.height()
    }
}

/// Whether the other two of three ports lie on the sides next to this one's.
fn is_stem(port: usize, sides: &[Side]) -> bool {
    [1, 3].iter().all(|&turns| sides.contains(&sides[port].turned(turns)))
}

/// The cell just outside a port.
fn exit(port: &Port) -> Cell {
    port.cell.beside(port.side)
}

/// The cell that every port's wire heads for, if there is one and no two ports share a side.
fn centre(gadget: &Gadget) -> Option<Cell> {
    let (upright, level): (Vec<&Port>, Vec<&Port>) =
        gadget.ports.iter().partition(|port| matches!(port.side, Side::North | Side::South));
    let row = level.first().map_or(gadget.height() / 2, |port| port.cell.row);
    let column = upright.first().map_or(gadget.width() / 2, |port| port.cell.column);
    let are_aligned = level.iter().all(|port| port.cell.row == row)
        && upright.iter().all(|port| port.cell.column == column);
    let sides = gadget.ports.iter().fold(0, |sides, port| sides | port.side.bit());
    let have_own_sides = sides.count_ones() as usize == gadget.ports.len();
    (are_aligned && have_own_sides).then_some(Cell::new(row, column))
}

/// A gadget with wires in its margin, and the pieces in each.
struct Rewired {
    gadget: Gadget,
    added: Vec<usize>,
}

impl Rewired {
    fn none(gadget: &Gadget) -> Rewired {
        Rewired { gadget: gadget.clone(), added: vec![0; gadget.ports.len()] }
    }
}

/// Wires each port through the margin to the middle of a side of its own, by the shortest way found.
fn rewired(gadget: &Gadget, stem: Option<usize>, is_margin: &dyn Fn(Cell) -> bool) -> Option<Rewired> {
    let count = gadget.ports.len();
    let mut attempts = Vec::new();
    for choice in 0..4usize.pow(count as u32) {
        // Each digit in base 4 is a port's side.
        let sides: Vec<Side> = (0..count).map(|port| Side::ALL[choice >> (2 * port) & 3]).collect();
        if stem.is_some_and(|stem| !is_stem(stem, &sides)) {
            continue;
        }
        attempts.extend((0..count).filter_map(|first| wire_to_sides(gadget, &sides, first, is_margin)));
    }
    attempts.into_iter().min_by_key(|attempt| attempt.added.iter().sum::<usize>())
}

/// Wires the ports to these sides in turn, beginning with port `first`.
fn wire_to_sides(
    gadget: &Gadget,
    sides: &[Side],
    first: usize,
    is_margin: &dyn Fn(Cell) -> bool,
) -> Option<Rewired> {
    let (width, height) = (gadget.width(), gadget.height());
    let middle = |side: Side| match side {
        Side::North => Cell::new(height - 1, width / 2),
        Side::East => Cell::new(height / 2, width - 1),
        Side::South => Cell::new(0, width / 2),
        Side::West => Cell::new(height / 2, 0),
    };
    let ends = |port: usize| [exit(&gadget.ports[port]), middle(sides[port])];
    let mut wired = Rewired::none(gadget);
    for port in (first..sides.len()).chain(0..first) {
        let sketch = &mut wired.gadget.sketch;
        let is_reserved =
            |cell: Cell| (0..sides.len()).any(|other| other != port && ends(other).contains(&cell));
        let is_free = |cell: Cell| {
            sketch.contains(cell) && is_margin(cell) && sketch.get(cell) == Tile::Empty && !is_reserved(cell)
        };
        let cells = shortest_way(ends(port), is_free)?;
        let (side, last) = (sides[port], middle(sides[port]));
        wired.added[port] = cells.len();
        sketch.add_wire(Path([gadget.ports[port].cell].into_iter().chain(cells).collect()).steps());
        sketch.set(last, Tile::with_sides(sketch.get(last).sides() | side.bit()));
        wired.gadget.ports[port].cell = last;
        wired.gadget.ports[port].side = side;
    }
    Some(wired)
}

/// Breadth-first search from the far end. Compiled boards depend on which of the shortest ways it
/// takes, and a library would not promise that.
fn shortest_way([from, to]: [Cell; 2], is_free: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    let mut toward = HashMap::new();
    let mut waiting = VecDeque::from([(to, None)]);
    while !toward.contains_key(&from) {
        let (cell, next) = waiting.pop_front()?;
        if is_free(cell) && !toward.contains_key(&cell) {
            toward.insert(cell, next);
            waiting.extend(Side::ALL.map(|side| (cell.beside(side), Some(cell))));
        }
    }
    Some(std::iter::successors(Some(from), |cell| toward[cell]).collect())
}
