//! From a netlist of gadgets to places and wire paths on a board.

mod layered;
mod netlist;
mod order;
mod tracks;

pub(crate) use layered::layered;
pub(crate) use netlist::{Net, Netlist, Pin};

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
    /// For each part, the wire into each of its inputs.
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

    fn stamp_gadgets(&self, sketch: &mut Sketch) {
        self.parts
            .iter()
            .chain(&self.junctions)
            .for_each(|placed| sketch.stamp(&placed.gadget.sketch, placed.origin));
    }
}
