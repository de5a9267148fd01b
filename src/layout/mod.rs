//! From a netlist of gadgets to places and wire paths on a board.

mod fitting;
mod layered;
mod netlist;
mod order;
mod padding;
mod planar;
mod potentials;
mod tracks;

pub(crate) use fitting::Fitting;
pub(crate) use layered::layered;
pub(crate) use netlist::{Net, Netlist, Pin};
pub(crate) use planar::{Node, planar};
pub(crate) use potentials::potentials;

use std::rc::Rc;

use crate::gadget::{Flow, Gadget, Sketch, Tile};
use crate::rules::{Cell, Side};

/// A gadget, already turned, with the bottom left of its box on the board.
#[derive(Clone)]
pub(crate) struct Placed {
    pub gadget: Rc<Gadget>,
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
    /// Each step, as the cell left and the side crossed.
    pub fn steps(&self) -> impl Iterator<Item = (Cell, Side)> + '_ {
        self.0.windows(2).flat_map(|leg| {
            let (from, to) = (leg[0], leg[1]);
            let side = match (to.row.cmp(&from.row), to.column > from.column) {
                (std::cmp::Ordering::Greater, _) => Side::North,
                (std::cmp::Ordering::Less, _) => Side::South,
                (_, true) => Side::East,
                (_, false) => Side::West,
            };
            let cells = std::iter::successors(Some(from), move |cell| Some(cell.beside(side)));
            cells
                .take(from.row.abs_diff(to.row) + from.column.abs_diff(to.column))
                .map(move |cell| (cell, side))
        })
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
    pub fn corridors(&self) -> Sketch {
        let mut sketch = Sketch::filled(self.width, self.height, Tile::Wall);
        self.wires.iter().flatten().flat_map(Path::steps).for_each(|(cell, _)| sketch.set(cell, Tile::Empty));
        self.stamp_gadgets(&mut sketch);
        sketch
    }

    /// Paints the wires as pieces on an empty board.
    pub fn pieces(&self) -> Sketch {
        let mut sketch = Sketch::filled(self.width, self.height, Tile::Empty);
        sketch.add_wire(self.wires.iter().flatten().flat_map(Path::steps));
        self.stamp_gadgets(&mut sketch);
        sketch
    }

    /// The layout without its unused border. Every cell keeps its chessboard colour.
    fn cropped(mut self) -> Layout {
        let last = |placed: &Placed| {
            Cell::new(placed.gadget.height() - 1, placed.gadget.width() - 1).offset(placed.origin)
        };
        let boxes = self.parts.iter().flat_map(|placed| [placed.origin, last(placed)]);
        let used: Vec<Cell> =
            self.wires.iter().flatten().flat_map(|path| path.0.iter().copied()).chain(boxes).collect();
        let bounds = |axis: fn(&Cell) -> usize| {
            (used.iter().map(axis).min().unwrap_or(0), used.iter().map(axis).max().unwrap_or(0))
        };
        let ((bottom, top), (left, right)) = (bounds(|cell| cell.row), bounds(|cell| cell.column));
        let (bottom, left) = if (bottom + left) % 2 == 0 { (bottom, left) } else { (bottom & !1, left & !1) };
        let origins = self.parts.iter_mut().map(|placed| &mut placed.origin);
        for cell in self.wires.iter_mut().flatten().flat_map(|path| &mut path.0).chain(origins) {
            *cell = Cell::new(cell.row - bottom, cell.column - left);
        }
        Layout { width: right + 1 - left, height: top + 1 - bottom, ..self }
    }

    fn stamp_gadgets(&self, sketch: &mut Sketch) {
        self.parts
            .iter()
            .chain(&self.junctions)
            .for_each(|placed| sketch.stamp(&placed.gadget.sketch, placed.origin));
    }
}
