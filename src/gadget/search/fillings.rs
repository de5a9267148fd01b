//! Every filling of a proposed grid, unless one leaks or lets the wrong player move.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::proposer::Proposer;
use crate::gadget::bench::{Bench, Filling};
use crate::gadget::{Gadget, Orientation, StrandContract, Tile};
use crate::pace::Pace;
use crate::rules::{Cell, Hand, Owner, Piece, Player, Side, fillings};
use crate::{Budget, Error, Result};

/// They are all kept, so a roomier grid would take too much memory.
const MOST_FILLINGS: usize = 3_000_000;

/// The pieces of the players who are not among the contract's `movers`.
pub(super) fn barred_shapes(contract: &StrandContract) -> Vec<Piece> {
    let is_barred = |player: &Player| contract.movers().is_some_and(|movers| !movers.contains(player));
    Player::BOTH.into_iter().filter(is_barred).flat_map(|player| contract.hand(player).shapes()).collect()
}

/// Those of some pieces that a filling may have.
pub(super) fn unbarred(shapes: impl IntoIterator<Item = Piece>, contract: &StrandContract) -> Vec<Piece> {
    let barred = barred_shapes(contract);
    shapes.into_iter().filter(|piece| !barred.contains(piece)).collect()
}

/// Paths, each as the two ports that it joins, in order.
pub(super) type Links = Vec<[usize; 2]>;

pub(super) struct Fillings {
    pub bench: Bench,
    /// The smallest come first, and so the empty one is at the front. Each is in the order of its cells.
    pub all: Vec<Filling>,
}

impl Fillings {
    /// `None` if some piece must not be placed. The proposer has then been told.
    pub fn list(
        gadget: &Gadget,
        contract: &StrandContract,
        proposer: &mut Proposer,
        budget: &Budget,
    ) -> Result<Option<Fillings>> {
        let (bench, barred) = (Bench::new(gadget, Orientation::UPRIGHT), barred_shapes(contract));
        let is_fault = |&&(cell, piece): &&(Cell, Piece)| {
            barred.contains(&piece) || piece.sides().any(|side| !gadget.sketch.contains(cell.beside(side)))
        };
        let (mut all, mut pace) = (Vec::new(), Pace::new(budget, "listing a grid's fillings"));
        let mut visit = |grid: &[u8]| {
            let filling = bench.filling(grid);
            if let Some(&(cell, _)) = filling.iter().find(is_fault) {
                proposer.forbid_placement(gadget, &filling, cell);
                return ControlFlow::Break(Ok(None));
            }
            if all.len() == MOST_FILLINGS {
                return ControlFlow::Break(Err(Error::limit(format!(
                    "a grid has more than {MOST_FILLINGS} fillings"
                ))));
            }
            all.push(filling);
            match pace.advance(1) {
                Ok(()) => ControlFlow::Continue(()),
                Err(late) => ControlFlow::Break(Err(late.into())),
            }
        };
        let mut cells: Vec<usize> = bench.empty.iter().map(|&cell| bench.index(cell)).collect();
        let mut grid = bench.blank.clone();
        if let ControlFlow::Break(ending) =
            fillings::for_each(&mut grid, bench.width, &mut cells, &contract.shapes(), &mut visit)
        {
            return ending;
        }
        all.sort_by_key(Vec::len);
        Ok(Some(Fillings { bench, all }))
    }

    /// The bench with a filling on it. Those of its pieces that are `marked` are blue.
    pub fn grid(&self, filling: &Filling, is_marked: impl Fn(Piece) -> bool) -> Vec<u8> {
        let mut grid = self.bench.blank.clone();
        for &(cell, piece) in filling {
            let owner = if is_marked(piece) { Owner::Blue } else { Owner::White };
            grid[self.bench.index(cell)] = piece.bits() | owner.bits();
        }
        grid
    }

    /// The first moves that a hand has, each with the number of the filling that it makes.
    pub fn first_moves(&self, hand: Hand) -> impl Iterator<Item = (usize, (Cell, Piece))> {
        let single = self.all.iter().enumerate().skip(1).take_while(|(_, filling)| filling.len() == 1);
        let moves = single.map(|(number, filling)| (number, filling[0]));
        moves.filter(move |(_, (_, piece))| hand.count(piece.kind()) > 0)
    }

    /// The paths of a filling, and the cells that they visit.
    pub fn paths(&self, gadget: &Gadget, filling: &Filling) -> (Links, BTreeSet<Cell>) {
        let paths = self.bench.paths(&self.grid(filling, |_| false));
        let mut links: Links = paths.iter().map(|path| path.ends.map(|lane| lane.port)).collect();
        links.sort_unstable();
        let is_visited = |&cell: &Cell| paths.iter().any(|path| path.cells.contains(&self.bench.index(cell)));
        (links, gadget.sketch.cells().filter(is_visited).collect())
    }

    /// The empty cells that an open side faces in some filling.
    pub fn live_cells(&self, gadget: &Gadget) -> BTreeSet<Cell> {
        let sketch = &gadget.sketch;
        let given = sketch.cells().map(|cell| (cell, sketch.get(cell).sides()));
        let placed = self.all.iter().flatten().map(|&(cell, piece)| (cell, piece.bits()));
        let faced = given
            .chain(placed)
            .flat_map(|(cell, shape)| Side::each(shape).map(move |side| cell.beside(side)));
        faced.filter(|&cell| sketch.contains(cell) && sketch.get(cell) == Tile::Empty).collect()
    }
}
