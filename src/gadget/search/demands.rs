//! What a grid for strands must let the players do, as clauses.
//!
//! For each thing that must be possible, a second copy of the grid shows a filling that does it.

use std::collections::BTreeSet;

use super::proposer::{OuterSide, Proposer, Spot};
use crate::rules::strand::exit;
use crate::rules::{Cell, Hand, Kind, Piece};
use crate::sat::Lit;

/// A first move, and a literal that is true if it is the one that the solver has chosen.
pub(super) type Choice = ((Cell, Piece), Lit);

/// A strand that some filling must have.
pub(super) struct Strand {
    /// The port where it enters, and those by which it may leave.
    from: usize,
    ends: Vec<usize>,
    filled: Vec<Spot>,
    /// Per cell and side, a literal that is true if it enters there.
    on: Vec<[Lit; 4]>,
}

impl Proposer {
    /// Demands that one of these pieces can be placed at once, and lets the solver choose the move.
    pub fn demand_first_move(&mut self, shapes: &[Piece]) -> Vec<Choice> {
        let mut choices = Vec::new();
        for cell in self.blank.cells() {
            let sides = self.inner_sides(cell);
            for &piece in shapes.iter().filter(|piece| piece.sides().all(|side| sides.contains(&side))) {
                let chosen = self.solver.variable();
                self.solver.clause([-chosen, self.faced[self.index(cell)]]);
                for &side in &sides {
                    let (faces, taken) = (self.faces(cell, side), self.spot(cell.beside(side)).taken);
                    if piece.is_open(side) {
                        self.solver.clause([-chosen, faces, -taken]);
                    } else {
                        self.solver.clause([-chosen, -faces]);
                    }
                }
                choices.push(((cell, piece), chosen));
            }
        }
        self.solver.clause(choices.iter().map(|&(_, chosen)| chosen));
        choices
    }

    /// Demands a filling in which strands run between these pairs of ports.
    pub fn demand_paths(&mut self, links: &[[usize; 2]], shapes: &[Piece]) -> Vec<Spot> {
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
            if own.len() == 2 || ends == [port] {
                let strand = self.demand_strand(&filled, port, &ends, None);
                self.relate(strand);
            }
        }
        // A path that is the only one at both its ports may run either way.
        let is_alone = |port: usize| links.as_flattened().iter().filter(|&&own| own == port).count() == 1;
        for &[a, b] in links.iter().filter(|link| link.iter().all(|&port| is_alone(port))) {
            let is_forward = self.solver.variable();
            self.demand_strand(&filled, a, &[b], Some(-is_forward));
            self.demand_strand(&filled, b, &[a], Some(is_forward));
        }
        filled
    }

    /// Demands that a filling adds exactly these pieces, each matched to some neighbour.
    pub fn demand_pieces(&mut self, filled: &[Spot], hand: &Hand) {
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

    /// Demands that the strand that enters at port `from` leaves by one of the ports `ends`, unless a
    /// literal is true.
    fn demand_strand(&mut self, filled: &[Spot], from: usize, ends: &[usize], unless: Option<Lit>) -> Strand {
        let on: Vec<[Lit; 4]> = filled.iter().map(|_| [(); 4].map(|()| self.solver.variable())).collect();
        for OuterSide { cell, side, has_port, .. } in self.outer.clone() {
            let enters = on[self.index(cell)][side as usize];
            self.solver.clause([-has_port[from], enters].into_iter().chain(unless));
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
        Strand { from, ends: ends.to_vec(), filled: filled.to_vec(), on }
    }

    /// Two strands that enter at one port and leave by different ones must part somewhere. That follows
    /// from the other clauses, but the solver would find it out only route by route.
    fn relate(&mut self, strand: Strand) {
        let mut known = std::mem::take(&mut self.strands);
        let from_same_port = || known.iter().filter(|other| other.from == strand.from);
        if from_same_port().all(|other| other.ends != strand.ends) {
            for other in
                from_same_port().filter(|other| other.ends.iter().all(|end| !strand.ends.contains(end)))
            {
                self.demand_fork([other, &strand]);
            }
            known.push(strand);
        }
        self.strands = known;
    }

    /// Demands an empty cell that both strands enter by the same side, where their pieces differ.
    fn demand_fork(&mut self, strands: [&Strand; 2]) {
        let mut forks = Vec::new();
        for cell in self.blank.cells() {
            let index = self.index(cell);
            let [one, other] = strands.map(|strand| strand.filled[index]);
            for entry in self.inner_sides(cell) {
                let fork = self.solver.variable();
                self.solver.clause([-fork, -self.spot(cell).taken]);
                for strand in strands {
                    self.solver.clause([-fork, strand.on[index][entry as usize]]);
                }
                for piece in Piece::all().filter(|piece| piece.is_open(entry)) {
                    let differs = [one, other].map(|spot| spot.differs_from(piece.bits()));
                    self.solver.clause(differs.into_iter().flatten().chain([-fork]));
                }
                forks.push(fork);
            }
        }
        self.solver.clause(forks);
    }
}
