//! From a netlist of gadgets to places and wire paths on a board.

mod aspect;
mod fitting;
mod ground;
mod layered;
mod leads;
mod netlist;
mod order;
mod padding;
mod planar;
mod potentials;
mod race;
mod rings;
mod spacing;
mod tiling;
mod tracks;

pub use aspect::Aspect;
pub(crate) use fitting::Fitting;
pub(crate) use layered::{crossover_tile, layered};
pub(crate) use netlist::{Net, Netlist, Pin};
pub(crate) use planar::{Goal, Node, planar};
pub(crate) use potentials::Demands;

use std::cmp::Ordering;
use std::sync::Arc;

use crate::gadget::{Flow, Gadget, Sketch, Tile};
use crate::rules::{Cell, Side};
use crate::{Budget, Result};
use ground::Stretch;

/// A gadget, already turned, with the bottom left of its box on the board.
#[derive(Clone)]
pub(crate) struct Placed {
    pub gadget: Arc<Gadget>,
    pub origin: Cell,
}

impl Placed {
    /// The cell of the `index`th port with this flow.
    pub fn port(&self, flow: Flow, index: usize) -> Cell {
        self.gadget.ports(flow).nth(index).expect("the netlist counts ports").cell.offset(self.origin)
    }
}

/// A wire, as the cells where it begins, turns and ends. Its ends are cells of gadgets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Path(pub Vec<Cell>);

impl Path {
    /// Its straight parts, each without the cell where it ends.
    fn legs(&self) -> impl Iterator<Item = Stretch> + '_ {
        let legs = self.0.windows(2).filter(|leg| leg[0] != leg[1]);
        legs.map(|leg| Stretch {
            first: leg[0],
            heading: heading(leg[0], leg[1]),
            cells: leg[0].distance(leg[1]),
        })
    }

    /// Each step, as the cell left and the side crossed.
    pub fn steps(&self) -> impl Iterator<Item = (Cell, Side)> + '_ {
        self.legs().flat_map(|Stretch { first, heading, cells }| {
            (0..cells).map(move |step| (first.along(heading, step), heading))
        })
    }
}

/// The way from one cell to another in its row or column.
fn heading(from: Cell, to: Cell) -> Side {
    match to.row.cmp(&from.row) {
        Ordering::Greater => Side::North,
        Ordering::Less => Side::South,
        Ordering::Equal if to.column > from.column => Side::East,
        Ordering::Equal => Side::West,
    }
}

/// Where everything lies. Nothing is painted yet.
pub(crate) struct Layout {
    pub width: usize,
    pub height: usize,
    /// The netlist's parts, in its order.
    pub parts: Vec<Placed>,
    /// The crossovers and branches that routing added. They lie over the wires.
    pub junctions: Vec<Placed>,
    /// For each part of a netlist, the wire into each of its inputs; or one list, of a graph's edges.
    pub wires: Vec<Vec<Path>>,
}

impl Layout {
    /// The wire into a pin, from its net's driver or from the branch before.
    pub fn wire(&self, pin: Pin) -> &Path {
        &self.wires[pin.part][pin.port]
    }

    /// Paints the wires as empty corridors through solid wall.
    pub fn corridors(&self, budget: &Budget) -> Result<Sketch> {
        self.paint(Tile::Wall, budget, |sketch, wire| {
            for (cell, _) in wire.steps() {
                sketch.set(cell, Tile::Empty);
            }
        })
    }

    /// Paints the wires as pieces on an empty board.
    pub fn pieces(&self, budget: &Budget) -> Result<Sketch> {
        self.paint(Tile::Empty, budget, |sketch, wire| sketch.add_wire(wire.steps()))
    }

    fn paint(
        &self,
        ground: Tile,
        budget: &Budget,
        paint_wire: impl Fn(&mut Sketch, &Path),
    ) -> Result<Sketch> {
        const GADGETS_BETWEEN_CHECKS: usize = 4096;
        let mut sketch = Sketch::filled(self.width, self.height, ground);
        for wire in self.wires.iter().flatten() {
            budget.check_time()?;
            paint_wire(&mut sketch, wire);
        }
        for batch in
            [&self.parts, &self.junctions].into_iter().flat_map(|all| all.chunks(GADGETS_BETWEEN_CHECKS))
        {
            budget.check_time()?;
            budget.report(|| format!("painting a board of {} × {} cells", self.width, self.height));
            for placed in batch {
                sketch.stamp(&placed.gadget.sketch, placed.origin);
            }
        }
        Ok(sketch)
    }

    /// The layout without its unused border. Every cell keeps its chessboard colour.
    fn cropped(mut self) -> Layout {
        let last = |placed: &Placed| {
            Cell::new(placed.gadget.height() - 1, placed.gadget.width() - 1).offset(placed.origin)
        };
        let boxes = self.parts.iter().flat_map(|placed| [placed.origin, last(placed)]);
        let used = self.wires.iter().flatten().flat_map(|path| path.0.iter().copied()).chain(boxes);
        let (rows, columns) = (used.clone().map(|cell| cell.row), used.map(|cell| cell.column));
        let high = Cell::new(rows.clone().max().unwrap_or(0), columns.clone().max().unwrap_or(0));
        let mut low = Cell::new(rows.min().unwrap_or(0), columns.min().unwrap_or(0));
        if !low.is_even() {
            low = Cell::new(low.row - low.row % 2, low.column - low.column % 2);
        }
        let origins = self.parts.iter_mut().map(|placed| &mut placed.origin);
        for cell in self.wires.iter_mut().flatten().flat_map(|path| &mut path.0).chain(origins) {
            *cell = cell.relative_to(low);
        }
        Layout { width: high.column + 1 - low.column, height: high.row + 1 - low.row, ..self }
    }
}
