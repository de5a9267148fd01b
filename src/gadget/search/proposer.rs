//! The grids of one box as clauses.
//!
//! Variables give each cell's tile and each port's place. For each promised behaviour, a second copy
//! of the grid shows a filling that has it. That a grid has no cheat cannot be said so briefly, so
//! each cheat that the checker finds becomes a clause against every grid where it would work.

use std::collections::BTreeSet;

use crate::gadget::behaviour::Leak;
use crate::gadget::bench::Filling;
use crate::gadget::{Gadget, Port, Sketch, StrandContract, Tile};
use crate::rules::strand::exit;
use crate::rules::{Cell, Hand, Kind, Piece, Side};
use crate::sat::{Lit, Solver};
use crate::{Budget, Result};

/// A longer list of hands would only slow the solver; the checker still demands them all.
const FEW_HANDS: usize = 4;

/// One cell of a grid. A wall is a cell that is taken and has no open side.
#[derive(Clone, Copy)]
struct Spot {
    taken: Lit,
    open: [Lit; 4],
}

impl Spot {
    /// Literals of which one is true unless the open sides are exactly these.
    fn differs_from(self, shape: u8) -> [Lit; 4] {
        Side::ALL.map(|side| {
            if shape & side.bit() != 0 { -self.open[side as usize] } else { self.open[side as usize] }
        })
    }
}

/// A side that faces out of the box.
#[derive(Clone)]
struct OuterSide {
    cell: Cell,
    side: Side,
    /// Per port, whether it lies here.
    has_port: Vec<Lit>,
}

pub(super) struct Proposer {
    solver: Solver,
    blank: Sketch,
    grid: Vec<Spot>,
    outer: Vec<OuterSide>,
}

impl Proposer {
    pub fn new(
        width: usize,
        height: usize,
        ports: usize,
        contract: &StrandContract,
        kinds: &[Kind],
        budget: &Budget,
    ) -> Proposer {
        let mut this = Proposer {
            solver: Solver::new(budget),
            blank: Sketch::filled(width, height, Tile::Empty),
            grid: Vec::new(),
            outer: Vec::new(),
        };
        this.grid = this.matching_grid();
        for cell in this.blank.cells() {
            this.restrict_tile(cell, kinds);
            this.add_outer_sides(cell, ports);
        }
        for port in 0..ports {
            let places: Vec<Lit> = this.outer.iter().map(|outer| outer.has_port[port]).collect();
            this.solver.at_most_one(&places);
            this.solver.clause(places);
        }
        let shapes = contract.shapes();
        this.seal_first_moves(&shapes);
        for promise in &contract.promises {
            for hand in promise.pieces.iter().filter(|hands| hands.len() <= FEW_HANDS).flatten() {
                let filled = this.demand_paths(&promise.links, &shapes);
                this.demand_pieces(&filled, hand);
            }
            if !promise.links.is_empty() {
                this.demand_paths(&promise.links, &shapes);
            }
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

    /// A side that faces out of the box is open exactly when it has a port.
    fn add_outer_sides(&mut self, cell: Cell, ports: usize) {
        for side in Side::ALL {
            if self.blank.contains(cell.beside(side)) {
                continue;
            }
            let is_open = self.spot(cell).open[side as usize];
            let has_port: Vec<Lit> = (0..ports).map(|_| self.solver.variable()).collect();
            self.solver.at_most_one(&has_port);
            for &port in &has_port {
                self.solver.clause([-port, is_open]);
            }
            self.solver.clause(has_port.iter().copied().chain([-is_open]));
            self.outer.push(OuterSide { cell, side, has_port });
        }
    }

    fn outer_side(&self, cell: Cell, side: Side) -> Option<&OuterSide> {
        self.outer.iter().find(|outer| (outer.cell, outer.side) == (cell, side))
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.blank.width() + cell.column
    }

    fn spot(&self, cell: Cell) -> Spot {
        self.grid[self.index(cell)]
    }

    fn inner_sides(&self, cell: Cell) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| self.blank.contains(cell.beside(side))).collect()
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
    fn matching_grid(&mut self) -> Vec<Spot> {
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

    /// Rules out at once the leaks that take one move.
    fn seal_first_moves(&mut self, shapes: &[Piece]) {
        for cell in self.blank.cells() {
            let sides = self.inner_sides(cell);
            for &piece in shapes.iter().filter(|piece| piece.sides().any(|side| !sides.contains(&side))) {
                for &support in sides.iter().filter(|&&side| piece.is_open(side)) {
                    let mut escapes = self.hindrances(cell, piece, &[]);
                    escapes.push(-self.spot(cell.beside(support)).open[support.opposite() as usize]);
                    self.solver.clause(escapes);
                }
            }
        }
    }

    /// Literals of which one is true unless a piece matches in a cell, beside the others of a filling.
    fn hindrances(&mut self, cell: Cell, piece: Piece, filling: &[(Cell, Piece)]) -> Vec<Lit> {
        let mut literals = vec![self.spot(cell).taken];
        for side in
            self.inner_sides(cell).into_iter().filter(|&side| placed(filling, cell.beside(side)).is_none())
        {
            let next = self.spot(cell.beside(side));
            let faces = next.open[side.opposite() as usize];
            if piece.is_open(side) {
                let closed = self.solver.variable();
                self.solver.clause([-closed, next.taken]);
                self.solver.clause([-closed, -faces]);
                literals.push(closed);
            } else {
                literals.push(faces);
            }
        }
        literals
    }

    /// Demands a filling in which strands run between these pairs of ports.
    fn demand_paths(&mut self, links: &[[usize; 2]], shapes: &[Piece]) -> Vec<Spot> {
        let filled = self.matching_grid();
        for (given, &after) in self.grid.clone().into_iter().zip(&filled) {
            self.solver.clause([-given.taken, after.taken]);
            for (before, after) in given.open.into_iter().zip(after.open) {
                self.solver.clause([-given.taken, -before, after]);
                self.solver.clause([-given.taken, before, -after]);
            }
            for shape in (0..16).filter(|&shape| shapes.iter().all(|piece| piece.bits() != shape)) {
                self.solver.clause(after.differs_from(shape).into_iter().chain([given.taken, -after.taken]));
            }
        }
        // Each port has one strand that enters. It cannot loop, so it ends open or leaves by a port.
        for port in links.as_flattened().iter().copied().collect::<BTreeSet<usize>>() {
            let own: Vec<&[usize; 2]> = links.iter().filter(|link| link.contains(&port)).collect();
            let ends: Vec<usize> = own.iter().map(|&&[a, b]| if a == port { b } else { a }).collect();
            // With a single path to another port, the strand may be that port's and not this one's.
            if own.len() == 2 || ends == [port] {
                self.demand_strand(&filled, port, &ends);
            }
        }
        filled
    }

    /// Demands that a filling adds exactly these pieces, each matched to some neighbour.
    fn demand_pieces(&mut self, filled: &[Spot], hand: &Hand) {
        let mut by_kind: [Vec<Lit>; 5] = Default::default();
        for (cell, &after) in self.blank.cells().zip(filled) {
            let given = self.spot(cell).taken;
            for piece in Piece::all() {
                let differs: Vec<Lit> = after.differs_from(piece.bits()).into_iter().chain([given]).collect();
                let placed = -self.solver.any(&differs);
                let inner = self.inner_sides(cell).into_iter().filter(|&side| piece.is_open(side));
                let supports: Vec<Lit> =
                    inner.map(|side| filled[self.index(cell.beside(side))].taken).collect();
                self.solver.clause(supports.into_iter().chain([-placed]));
                by_kind[piece.kind() as usize].push(placed);
            }
        }
        for (kind, placed) in Kind::ALL.into_iter().zip(by_kind) {
            self.solver.at_most(placed.iter().map(|&literal| (literal, 1)), hand.count(kind).into());
            self.solver.at_least(&placed, hand.count(kind).into());
        }
    }

    /// Demands that the strand that enters at port `from` leaves by one of the ports `ends`.
    fn demand_strand(&mut self, filled: &[Spot], from: usize, ends: &[usize]) {
        let on: Vec<[Lit; 4]> = filled.iter().map(|_| [(); 4].map(|()| self.solver.variable())).collect();
        for OuterSide { cell, side, has_port } in self.outer.clone() {
            self.solver.clause([-has_port[from], on[self.index(cell)][side as usize]]);
        }
        for (cell, (spot, own)) in self.blank.cells().zip(filled.iter().zip(&on)) {
            for (&on, open) in own.iter().zip(spot.open) {
                self.solver.clause([-on, open]);
            }
            for (piece, entry) in
                Piece::all().flat_map(|piece| piece.sides().map(move |entry| (piece, entry)))
            {
                let side = exit(piece.bits(), cell.is_even(), entry);
                let onward: Vec<Lit> = match self.outer_side(cell, side) {
                    Some(outer) => ends.iter().map(|&end| outer.has_port[end]).collect(),
                    None => vec![on[self.index(cell.beside(side))][side.opposite() as usize]],
                };
                self.solver.clause(
                    spot.differs_from(piece.bits()).into_iter().chain([-own[entry as usize]]).chain(onward),
                );
            }
        }
    }

    /// The next grid, with these ports placed on it.
    pub fn next(&mut self, ports: &[Port], activity: String) -> Result<Option<(Sketch, Vec<Port>)>> {
        let has_grid = self.solver.decide(&activity)?;
        if !has_grid {
            return Ok(None);
        }
        let model = self.solver.model();
        let (mut sketch, mut ports) = (self.blank.clone(), ports.to_vec());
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
        Ok(Some((sketch, ports)))
    }

    /// Literals of which one is true unless a filling is still legal.
    fn breaks(&mut self, gadget: &Gadget, filling: &[(Cell, Piece)]) -> Vec<Lit> {
        let mut literals = Vec::new();
        for &(cell, piece) in filling {
            literals.extend(self.hindrances(cell, piece, filling));
            let supports = piece.sides().filter(|&side| {
                gadget.sketch.contains(cell.beside(side))
                    && gadget.sketch.get(cell.beside(side)) != Tile::Empty
            });
            literals
                .extend(supports.map(|side| -self.spot(cell.beside(side)).open[side.opposite() as usize]));
        }
        literals
    }

    pub fn forbid_leak(&mut self, gadget: &Gadget, Leak { filling, cell: leak, .. }: &Leak) {
        // Only the pieces that the leaking one hangs on matter.
        let shapes = |cell: Cell| placed(filling, cell).map_or(0, Piece::bits);
        let joined = joined(vec![*leak], shapes);
        let own: Filling = filling.iter().copied().filter(|(cell, _)| joined.contains(cell)).collect();
        let literals = self.breaks(gadget, &own);
        self.solver.clause(literals);
    }

    /// A behaviour depends only on the ports, the filling, and the pieces that are joined to those.
    pub fn forbid_cheat(&mut self, gadget: &Gadget, filling: &Filling) {
        let shapes = |cell: Cell| match placed(filling, cell) {
            Some(piece) => piece.bits(),
            None if gadget.sketch.contains(cell) => gadget.sketch.get(cell).sides(),
            None => 0,
        };
        let seeds =
            gadget.ports.iter().map(|port| port.cell).chain(filling.iter().map(|&(cell, _)| cell)).collect();
        let mut literals = self.breaks(gadget, filling);
        literals.extend(
            self.changes(
                gadget,
                joined(seeds, shapes).into_iter().filter(|&cell| gadget.sketch.contains(cell)),
            ),
        );
        self.solver.clause(literals);
    }

    pub fn forbid_grid(&mut self, gadget: &Gadget) {
        let literals = self.changes(gadget, gadget.sketch.cells());
        self.solver.clause(literals);
    }

    /// Literals of which one is true unless the ports and these cells are as in a gadget.
    fn changes(&self, gadget: &Gadget, cells: impl Iterator<Item = Cell>) -> Vec<Lit> {
        let tiles = cells.flat_map(|cell| match (gadget.sketch.get(cell), self.spot(cell)) {
            (Tile::Empty, spot) => vec![spot.taken],
            (tile, spot) => spot.differs_from(tile.sides()).into_iter().chain([-spot.taken]).collect(),
        });
        let place =
            |(number, port): (usize, &Port)| Some(-self.outer_side(port.cell, port.side)?.has_port[number]);
        tiles.chain(gadget.ports.iter().enumerate().filter_map(place)).collect()
    }
}

/// The piece that a filling puts in a cell.
fn placed(filling: &[(Cell, Piece)], cell: Cell) -> Option<Piece> {
    filling.iter().find(|&&(own, _)| own == cell).map(|&(_, piece)| piece)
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
