//! Clauses that rule out every grid with some fault.
//!
//! That a grid has no fault cannot be said briefly, so each fault that is found becomes a clause. The
//! clause names only the cells that the fault depends on. It must hold in every grid without that fault,
//! or "none fits" would be wrong; and it must fail in the grid at hand, or the search would not end.

use std::collections::BTreeSet;

use super::proposer::Proposer;
use crate::gadget::bench::Filling;
use crate::gadget::{Gadget, Tile};
use crate::rules::{Cell, Piece, Side};
use crate::sat::Lit;

impl Proposer {
    /// Rules out at once the first moves that leak, and those with a piece that is `barred`.
    pub fn forbid_first_moves(&mut self, shapes: &[Piece], barred: &[Piece]) {
        for cell in self.blank.cells() {
            let sides = self.inner_sides(cell);
            let leaks = |piece: &Piece| piece.sides().any(|side| !sides.contains(&side));
            for &piece in shapes.iter().filter(|piece| leaks(piece) || barred.contains(piece)) {
                for &support in sides.iter().filter(|&&side| piece.is_open(side)) {
                    let mut escapes = self.hindrances(cell, piece, &[]);
                    escapes.push(-self.faces(cell, support));
                    self.solver.clause(escapes);
                }
            }
        }
    }

    /// Rules out the piece that a filling has in one cell. Only the pieces that it hangs on matter.
    pub fn forbid_placement(&mut self, gadget: &Gadget, filling: &Filling, cell: Cell) {
        let joined = joined(vec![cell], |cell| placed(filling, cell).map_or(0, Piece::bits));
        let own: Filling = filling.iter().copied().filter(|(cell, _)| joined.contains(cell)).collect();
        let literals = self.breaks(gadget, &own);
        self.solver.clause(literals);
    }

    /// Rules out a filling's paths and knots. They depend only on the ports, the filling, and the pieces
    /// that are joined to those. They are allowed where one of the literals `unless` is true.
    pub fn forbid_cheat(&mut self, gadget: &Gadget, filling: &Filling, unless: Vec<Lit>) {
        let ports = gadget.ports.iter().map(|port| port.cell);
        let seeds = ports.chain(filling.iter().map(|&(cell, _)| cell)).collect();
        self.forbid_filling(gadget, filling, joined_in(gadget, filling, seeds), unless);
    }

    /// Rules out that a filling is legal while the ports and these cells stay as they are. It is allowed
    /// where one of the literals `unless` is true.
    pub fn forbid_filling(
        &mut self,
        gadget: &Gadget,
        filling: &Filling,
        cells: BTreeSet<Cell>,
        unless: Vec<Lit>,
    ) {
        let mut literals = self.breaks(gadget, filling);
        literals.extend(self.tile_changes(gadget, cells));
        literals.extend(self.port_changes(gadget, 0..gadget.ports.len()));
        self.solver.clause(literals.into_iter().chain(unless));
    }

    /// Rules out every grid that has the same fillings as a gadget, and the same strands in each. `live`
    /// are the empty cells that an open side faces in some filling.
    pub fn forbid_game(&mut self, gadget: &Gadget, live: &BTreeSet<Cell>) {
        let ports = gadget.ports.iter().map(|port| port.cell).collect();
        let mut literals = self.changes_near(gadget, live, ports);
        literals.extend(self.port_changes(gadget, 0..gadget.ports.len()));
        let others = gadget.sketch.cells().filter(|cell| !live.contains(cell));
        literals.extend(others.map(|cell| self.faced[self.index(cell)]));
        self.solver.clause(literals);
    }

    /// Rules out every grid in which a signal would take the same course: it fills the cells `reached`,
    /// and passes these ports.
    pub fn forbid_run(&mut self, gadget: &Gadget, reached: &BTreeSet<Cell>, ports: Vec<usize>) {
        let mut literals = self.changes_near(gadget, reached, Vec::new());
        literals.extend(self.port_changes(gadget, ports));
        self.solver.clause(literals);
    }

    pub fn forbid_grid(&mut self, gadget: &Gadget) {
        let mut literals = self.tile_changes(gadget, gadget.sketch.cells());
        literals.extend(self.port_changes(gadget, 0..gadget.ports.len()));
        self.solver.clause(literals);
    }

    /// Literals of which one is true unless a filling is still legal.
    pub fn breaks(&self, gadget: &Gadget, filling: &[(Cell, Piece)]) -> Vec<Lit> {
        let mut literals = Vec::new();
        for &(cell, piece) in filling {
            literals.extend(self.hindrances(cell, piece, filling));
            let supports = self.inner_sides(cell).into_iter().filter(|&side| is_faced(gadget, cell, side));
            literals.extend(supports.map(|side| -self.faces(cell, side)));
        }
        literals
    }

    /// Literals of which one is true unless a piece matches in a cell, beside the others of a filling.
    fn hindrances(&self, cell: Cell, piece: Piece, filling: &[(Cell, Piece)]) -> Vec<Lit> {
        let free =
            self.inner_sides(cell).into_iter().filter(|&side| placed(filling, cell.beside(side)).is_none());
        let clash =
            |side: Side| if piece.is_open(side) { self.shuts(cell, side) } else { self.faces(cell, side) };
        free.map(clash).chain([self.spot(cell).taken]).collect()
    }

    /// Literals of which one is true unless some cells are still empty, the same pieces fit them, and
    /// the same given pieces are joined to them and to the `seeds`.
    fn changes_near(&self, gadget: &Gadget, empty: &BTreeSet<Cell>, mut seeds: Vec<Cell>) -> Vec<Lit> {
        let mut literals = Vec::new();
        for &cell in empty {
            literals.push(self.spot(cell).taken);
            for side in self.inner_sides(cell) {
                let next = cell.beside(side);
                match gadget.sketch.get(next) {
                    Tile::Empty => literals.push(self.spot(next).taken),
                    _ if is_faced(gadget, cell, side) => seeds.push(next),
                    _ => literals.push(-self.shuts(cell, side)),
                }
            }
        }
        literals.extend(self.tile_changes(gadget, joined_in(gadget, &[], seeds)));
        literals
    }

    /// Literals of which one is true unless these cells are as in a gadget.
    fn tile_changes(&self, gadget: &Gadget, cells: impl IntoIterator<Item = Cell>) -> Vec<Lit> {
        let changes = |cell: Cell| match (gadget.sketch.get(cell), self.spot(cell)) {
            (Tile::Empty, spot) => vec![spot.taken],
            (tile, spot) => spot.differs_from(tile.sides()).into_iter().chain([-spot.taken]).collect(),
        };
        cells.into_iter().flat_map(changes).collect()
    }

    /// The same for the places of these ports.
    fn port_changes(&self, gadget: &Gadget, ports: impl IntoIterator<Item = usize>) -> Vec<Lit> {
        let moves = |number: usize| {
            let port = &gadget.ports[number];
            Some(-self.outer_side(port.cell, port.side)?.has_port[number])
        };
        ports.into_iter().filter_map(moves).collect()
    }
}

/// Whether the given piece across an inner side is open toward a cell.
fn is_faced(gadget: &Gadget, cell: Cell, side: Side) -> bool {
    gadget.sketch.get(cell.beside(side)).sides() & side.opposite().bit() != 0
}

/// The piece that a filling puts in a cell.
fn placed(filling: &[(Cell, Piece)], cell: Cell) -> Option<Piece> {
    filling.iter().find(|&&(own, _)| own == cell).map(|&(_, piece)| piece)
}

/// The cells of a filled gadget that are reached from some through open sides.
pub(super) fn joined_in(gadget: &Gadget, filling: &[(Cell, Piece)], seeds: Vec<Cell>) -> BTreeSet<Cell> {
    let shape = |cell: Cell| match placed(filling, cell) {
        Some(piece) => piece.bits(),
        None if gadget.sketch.contains(cell) => gadget.sketch.get(cell).sides(),
        None => 0,
    };
    let mut cells = joined(seeds, shape);
    cells.retain(|&cell| gadget.sketch.contains(cell));
    cells
}

/// The cells reached from some through open sides.
fn joined(mut waiting: Vec<Cell>, shape: impl Fn(Cell) -> u8) -> BTreeSet<Cell> {
    let mut reached = BTreeSet::new();
    while let Some(cell) = waiting.pop() {
        let is_new = reached.insert(cell);
        if is_new {
            waiting.extend(Side::each(shape(cell)).map(|side| cell.beside(side)));
        }
    }
    reached
}
