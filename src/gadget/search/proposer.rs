//! The grids of one box as clauses.
//!
//! Variables give each cell's tile and each port's place. `demands` adds what a gadget must be able to
//! do, and `lessons` what the grids so far have shown that it must avoid.

use super::Wish;
use super::demands::Strand;
use crate::gadget::{Gadget, Sketch, Tile};
use crate::rules::{Cell, Kind, Piece, Side};
use crate::sat::{Lit, Solver};
use crate::{Budget, Result};

/// One cell of a grid. A wall is a cell that is taken and has no open side.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub taken: Lit,
    pub open: [Lit; 4],
}

impl Spot {
    /// Literals of which one is true unless the open sides are exactly these.
    pub fn differs_from(self, shape: u8) -> [Lit; 4] {
        Side::ALL.map(|side| {
            if shape & side.bit() != 0 { -self.open[side as usize] } else { self.open[side as usize] }
        })
    }
}

/// A side that faces out of the box.
#[derive(Clone)]
pub(super) struct OuterSide {
    pub cell: Cell,
    pub side: Side,
    /// Per port, whether it lies here.
    pub has_port: Vec<Lit>,
    has_any_port: Lit,
}

pub(super) struct Proposer {
    pub solver: Solver,
    pub blank: Sketch,
    pub grid: Vec<Spot>,
    pub outer: Vec<OuterSide>,
    /// Per cell, a literal that is true only if it is empty and an open side faces it.
    pub faced: Vec<Lit>,
    /// Per cell and side, whether the cell is taken and that side closed.
    closed: Vec<[Lit; 4]>,
    /// Those that have been demanded, each once.
    pub strands: Vec<Strand>,
}

impl Proposer {
    /// Every grid of this size that has the wish's ports, and only these kinds of piece.
    pub fn new((width, height): (usize, usize), wish: &Wish, kinds: &[Kind], budget: &Budget) -> Proposer {
        let mut this = Proposer {
            solver: Solver::new(budget),
            blank: Sketch::filled(width, height, Tile::Empty),
            grid: Vec::new(),
            outer: Vec::new(),
            faced: Vec::new(),
            closed: Vec::new(),
            strands: Vec::new(),
        };
        this.grid = this.matching_grid();
        for cell in this.blank.cells() {
            this.restrict_tile(cell, kinds);
            this.add_outer_sides(cell, wish.ports.len());
            this.add_faced(cell);
            let Spot { taken, open } = this.spot(cell);
            this.closed.push(open.map(|open| -this.solver.any(&[-taken, open])));
        }
        for port in 0..wish.ports.len() {
            let places: Vec<Lit> = this.outer.iter().map(|outer| outer.has_port[port]).collect();
            this.solver.at_most_one(&places);
            this.place_port(port, |outer| wish.allows_port(port, outer.side));
        }
        if wish.can_turn() && !wish.ports.is_empty() {
            this.break_symmetry();
        }
        if wish.carries_signals() {
            this.edge_for_signals()
        } else {
            this.edge_for_strands()
        }
        this
    }

    /// Allows only these kinds of piece. A wall inside the box needs caps, and another wall beside it.
    fn restrict_tile(&mut self, cell: Cell, kinds: &[Kind]) {
        let spot = self.spot(cell);
        for piece in Piece::all().filter(|piece| !kinds.contains(&piece.kind())) {
            self.solver.clause(spot.differs_from(piece.bits()));
        }
        if self.inner_sides(cell).len() == Side::ALL.len() {
            let mut no_lone_wall: Vec<Lit> = spot.open.into_iter().chain([-spot.taken]).collect();
            if kinds.contains(&Kind::Cap) {
                no_lone_wall.extend(Side::ALL.map(|side| self.is_wall(cell.beside(side))));
            }
            self.solver.clause(no_lone_wall);
        }
    }

    fn add_outer_sides(&mut self, cell: Cell, ports: usize) {
        for side in Side::ALL {
            if self.blank.contains(cell.beside(side)) {
                continue;
            }
            let has_port: Vec<Lit> = (0..ports).map(|_| self.solver.variable()).collect();
            self.solver.at_most_one(&has_port);
            let has_any_port = self.solver.any(&has_port);
            self.outer.push(OuterSide { cell, side, has_port, has_any_port });
        }
    }

    fn add_faced(&mut self, cell: Cell) {
        let faced = self.solver.variable();
        let facing: Vec<Lit> =
            self.inner_sides(cell).into_iter().map(|side| self.faces(cell, side)).collect();
        self.solver.clause([-faced, -self.spot(cell).taken]);
        self.solver.clause(facing.into_iter().chain([-faced]));
        self.faced.push(faced);
    }

    /// Demands that a port lies in one of the places that are allowed.
    fn place_port(&mut self, port: usize, is_allowed: impl Fn(&OuterSide) -> bool) {
        self.solver
            .clause(self.outer.iter().filter(|outer| is_allowed(outer)).map(|outer| outer.has_port[port]));
    }

    /// Mirrors bring the first port to the first half of the south or west edge, and in a square a turn
    /// brings it to the south.
    fn break_symmetry(&mut self) {
        let (width, height) = (self.blank.width(), self.blank.height());
        self.place_port(0, |outer| match outer.side {
            Side::South => 2 * outer.cell.column < width,
            Side::West => width != height && 2 * outer.cell.row < height,
            Side::North | Side::East => false,
        });
    }

    /// A side that faces out of the box is open exactly when it has a port.
    fn edge_for_strands(&mut self) {
        for OuterSide { cell, side, has_any_port, .. } in self.outer.clone() {
            let is_open = self.spot(cell).open[side as usize];
            self.solver.clause([-has_any_port, is_open]);
            self.solver.clause([has_any_port, -is_open]);
        }
    }

    /// No piece opens out of the box, and a cell on its edge is empty exactly when it is a port.
    fn edge_for_signals(&mut self) {
        let outer = self.outer.clone();
        for (number, one) in outer.iter().enumerate() {
            let spot = self.spot(one.cell);
            self.solver.clause([-spot.open[one.side as usize]]);
            self.solver.clause([-one.has_any_port, -spot.taken]);
            self.solver.clause([one.has_any_port, spot.taken]);
            // Corridors that ran side by side would join outside the box.
            for other in &outer[..number] {
                let is_alongside = one.side == other.side && one.cell.distance(other.cell) == 1;
                if is_alongside || one.cell == other.cell {
                    self.solver.clause([-one.has_any_port, -other.has_any_port]);
                }
            }
        }
    }

    pub fn outer_side(&self, cell: Cell, side: Side) -> Option<&OuterSide> {
        self.outer.iter().find(|outer| (outer.cell, outer.side) == (cell, side))
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.blank.width() + cell.column
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.grid[self.index(cell)]
    }

    pub fn inner_sides(&self, cell: Cell) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| self.blank.contains(cell.beside(side))).collect()
    }

    /// Whether the neighbour across an inner side is open toward a cell.
    pub fn faces(&self, cell: Cell, side: Side) -> Lit {
        self.spot(cell.beside(side)).open[side.opposite() as usize]
    }

    /// Whether that neighbour shows it a closed side.
    pub fn shuts(&self, cell: Cell, side: Side) -> Lit {
        self.closed[self.index(cell.beside(side))][side.opposite() as usize]
    }

    /// A literal that is true only if a cell is a wall.
    fn is_wall(&mut self, cell: Cell) -> Lit {
        let (wall, spot) = (self.solver.variable(), self.spot(cell));
        for open in spot.open {
            self.solver.clause([-wall, -open]);
        }
        self.solver.clause([-wall, spot.taken]);
        wall
    }

    /// A grid in which touching sides match.
    pub fn matching_grid(&mut self) -> Vec<Spot> {
        let grid: Vec<Spot> = self
            .blank
            .cells()
            .map(|_| Spot { taken: self.solver.variable(), open: [(); 4].map(|()| self.solver.variable()) })
            .collect();
        for (cell, spot) in self.blank.cells().zip(&grid) {
            for open in spot.open {
                self.solver.clause([-open, spot.taken]);
            }
            for side in self.inner_sides(cell) {
                let next = grid[self.index(cell.beside(side))];
                self.solver.clause([
                    -spot.open[side as usize],
                    -next.taken,
                    next.open[side.opposite() as usize],
                ]);
            }
        }
        grid
    }

    /// Demands fewer pieces than a grid has. Walls do not count.
    pub fn demand_fewer_pieces(&mut self, than: &Sketch) {
        let count = than.cells().filter(|&cell| than.get(cell).sides() != 0).count() as u64;
        let pieces: Vec<(Lit, u64)> = self.grid.iter().map(|spot| (self.solver.any(&spot.open), 1)).collect();
        match count.checked_sub(1) {
            Some(most) => self.solver.at_most(pieces, most),
            None => self.solver.clause([]),
        }
    }

    /// The next grid, as a gadget with the wish's ports and contract.
    pub fn next(&mut self, wish: &Wish, activity: &str) -> Result<Option<Gadget>> {
        let has_grid = self.solver.decide(activity)?;
        if !has_grid {
            return Ok(None);
        }
        let tiles = self.grid.iter().flat_map(|spot| spot.open.into_iter().chain([spot.taken]));
        let places = self.outer.iter().flat_map(|outer| outer.has_port.iter().copied());
        let model = self.solver.model_of(tiles.chain(places));
        let (mut sketch, mut ports) = (self.blank.clone(), wish.ports.clone());
        for cell in self.blank.cells().filter(|&cell| model.holds(self.spot(cell).taken)) {
            let open = Side::ALL.into_iter().filter(|&side| model.holds(self.spot(cell).open[side as usize]));
            sketch.set(cell, Tile::with_sides(open.map(Side::bit).sum()));
        }
        for outer in &self.outer {
            for (port, _) in
                ports.iter_mut().zip(&outer.has_port).filter(|&(_, &is_here)| model.holds(is_here))
            {
                (port.cell, port.side) = (outer.cell, outer.side);
            }
        }
        let mut gadget = Gadget::unchecked(&wish.name, sketch, ports, wish.aim.contract());
        gadget.orientations.clone_from(&wish.orientations);
        Ok(Some(gadget))
    }
}
