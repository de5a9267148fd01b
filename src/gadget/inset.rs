//! Where the gadgets as they were drawn lie in a box that layout has turned, widened or joined.

use std::sync::Arc;

use super::{Gadget, Orientation, Port, Sketch, Tile};
use crate::rules::{Cell, Side};

/// A gadget's cells and ports as its file has them.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Drawn {
    pub name: String,
    pub sketch: Sketch,
    pub ports: Vec<Port>,
}

/// A drawn gadget inside a box.
#[derive(Clone, Debug)]
pub(crate) struct Inset {
    pub drawn: Arc<Drawn>,
    /// Its bottom left cell, as it lies.
    pub origin: Cell,
    pub orientation: Orientation,
    /// For each of its ports, the port of the box that it leads to. One that meets another tile has none.
    pub outer_ports: Vec<Option<usize>>,
}

impl Inset {
    /// A gadget that is all of its box.
    pub(super) fn whole(name: &str, sketch: &Sketch, ports: &[Port]) -> Inset {
        Inset {
            drawn: Arc::new(Drawn { name: name.to_owned(), sketch: sketch.clone(), ports: ports.to_vec() }),
            origin: Cell::new(0, 0),
            orientation: Orientation::UPRIGHT,
            outer_ports: (0..ports.len()).map(Some).collect(),
        }
    }

    /// Its bottom left cell and its top right one.
    pub fn corners(&self) -> [Cell; 2] {
        let (width, height) = self.orientation.size(self.drawn.sketch.width(), self.drawn.sketch.height());
        [self.origin, Cell::new(height - 1, width - 1).offset(self.origin)]
    }

    /// The inset once its box, of this width and height, is turned.
    pub(super) fn oriented(&self, turn: Orientation, width: usize, height: usize) -> Inset {
        let [one, other] = self.corners().map(|corner| turn.cell(corner, width, height));
        let does_both = |both: &Orientation| {
            Side::ALL.into_iter().all(|side| both.side(side) == turn.side(self.orientation.side(side)))
        };
        Inset {
            origin: Cell::new(one.row.min(other.row), one.column.min(other.column)),
            orientation: Orientation::all().find(does_both).expect("the orientations are a group"),
            ..self.clone()
        }
    }
}

impl Gadget {
    /// The gadget in a larger box of `ground`, with its bottom left at `origin`. Its ports stay on its
    /// own cells, and the caller leads them out.
    pub(crate) fn in_box(&self, width: usize, height: usize, origin: Cell, ground: Tile) -> Gadget {
        let mut wide = self.clone();
        wide.sketch = Sketch::filled(width, height, ground);
        wide.sketch.stamp(&self.sketch, origin);
        let ports = wide.ports.iter_mut().map(|port| &mut port.cell);
        for cell in ports.chain(wide.insets.iter_mut().map(|inset| &mut inset.origin)) {
            *cell = cell.offset(origin);
        }
        wide
    }

    /// The part of the box from `low` to `high`, which must hold every port and inset.
    pub(crate) fn cropped(mut self, low: Cell, high: Cell) -> Gadget {
        let mut sketch = Sketch::filled(high.column + 1 - low.column, high.row + 1 - low.row, Tile::Empty);
        for cell in sketch.cells() {
            sketch.set(cell, self.sketch.get(cell.offset(low)));
        }
        let ports = self.ports.iter_mut().map(|port| &mut port.cell);
        for cell in ports.chain(self.insets.iter_mut().map(|inset| &mut inset.origin)) {
            *cell = cell.relative_to(low);
        }
        Gadget { sketch, ..self }
    }
}
