//! A gadget on a board of its own: a frame of wall, with a stub of wire or corridor at each port.

use super::{Flow, Gadget, MARGIN, Port, Sketch, Tile, walls};
use crate::rules::{Board, Cell, Side};
use crate::{Error, Result};

/// The two cells outside a port, the nearer first.
pub(crate) fn stub(port: &Port) -> [Cell; 2] {
    let near = port.cell.offset(MARGIN).beside(port.side);
    [near, near.beside(port.side)]
}

/// Where a cap stands that feeds a port, and the way that it faces.
pub(crate) fn starter(port: &Port) -> (Cell, Side) {
    match port.flow {
        Flow::Starter => (port.cell.offset(MARGIN), Side::North),
        _ => (stub(port)[1], port.side.opposite()),
    }
}

/// The framed gadget. At `leaks` the frame gives way, so that play can show them.
pub(super) fn board(gadget: &Gadget, leaks: &[(Cell, Side)]) -> Result<Board> {
    let mut sketch =
        Sketch::filled(gadget.width() + 2 * MARGIN.column, gadget.height() + 2 * MARGIN.row, Tile::Wall);
    sketch.stamp(&gadget.sketch, MARGIN);
    for port in gadget.ports.iter().filter(|port| port.flow != Flow::Starter) {
        let [near, far] = stub(port);
        let carries_strands = gadget.sketch.get(port.cell) != Tile::Empty;
        sketch.set(near, if carries_strands { Tile::straight(port.side) } else { Tile::Empty });
        sketch.set(far, Tile::Empty);
    }
    for &(cell, side) in leaks {
        sketch.set(cell.offset(MARGIN).beside(side), Tile::Empty);
    }
    // A single cell of frame between two stubs cannot be built, and is not needed.
    for cell in sketch.cells().filter(|cell| !gadget.sketch.contains(cell.relative_to(MARGIN))) {
        let is_wall = |cell: Cell| sketch.contains(cell) && sketch.get(cell) == Tile::Wall;
        let is_alone = !Side::ALL.into_iter().any(|side| is_wall(cell.beside(side)));
        if is_wall(cell) && is_alone {
            sketch.set(cell, Tile::Empty);
        }
    }
    walls::build(sketch).map_err(|error| {
        Error::check(format!("{} (counting from the frame, two cells out)", error.message()))
    })
}
