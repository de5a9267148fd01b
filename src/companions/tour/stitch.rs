//! Stitching: a loop gives up one link ab, and runs a, c, …, d, b through a whole block beside it.
//!
//! When c and d are linked in a tour of the block, this is the paper's stitch of two loops.

use super::game_box::AXIS_ORDERS;
use super::{Cell, GameBox, Tour};
use crate::{Budget, Error, Result};

/// The direction of a side of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// That of the first side.
    X,
    /// That of the second.
    Y,
    /// That of the third, across the layers.
    Z,
}

/// A loop through some of the cells of a box.
pub struct Loop {
    game_box: GameBox,
    next: Vec<Option<Cell>>,
}

impl Loop {
    pub fn new(game_box: GameBox, cells: &[Cell]) -> Loop {
        let mut new = Loop { game_box, next: vec![None; game_box.volume()] };
        new.link(cells.iter().chain(cells.first()).copied());
        new
    }

    fn link(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.reduce(|from, to| *self.next[self.game_box.index(from)].insert(to));
    }

    /// Takes in a block, moved by `offset`, at the first pair of cells that `path` can join.
    pub fn stitch(
        &mut self,
        block: GameBox,
        offset: Cell,
        mut path: impl FnMut([Cell; 2]) -> Option<Vec<Cell>>,
    ) -> bool {
        let links = |c: Cell| {
            let link = |a: Cell| Some((a, self.next[self.game_box.index(a)]?));
            self.game_box.neighbours(c.plus(offset)).filter_map(link).map(move |(a, b)| (a, b, c))
        };
        let found = block.cells().flat_map(links).find_map(|(a, b, c)| {
            block.neighbours(b.minus(offset)).find_map(|d| path([c, d])).map(|inside| (a, inside, b))
        });
        let Some((a, inside, b)) = found else { return false };
        self.link([a].into_iter().chain(inside.into_iter().map(|cell| cell.plus(offset))).chain([b]));
        true
    }

    /// The loop from the corner on, checked.
    pub fn tour(&self) -> Result<Tour> {
        let after = |&cell: &Cell| self.next[self.game_box.index(cell)].filter(|&next| next != Cell::CORNER);
        let cells = std::iter::successors(Some(Cell::CORNER), after).take(self.next.len() + 1);
        Tour::new(self.game_box, cells.collect(), |_| None)
    }
}

/// Sets the second tour after the first along an axis, and joins them. It tries every way to turn
/// and mirror the second and to mirror the first, so `None` means that no stitch exists.
pub fn stitch(first: &Tour, second: &Tour, along: Axis, budget: &Budget) -> Result<Option<Tour>> {
    let axis = along as usize;
    let (near, far) = (first.game_box(), second.game_box());
    let fits = |order: &[usize; 3]| (0..3).all(|other| other == axis || far.0[order[other]] == near.0[other]);
    let orders: Vec<[usize; 3]> = AXIS_ORDERS.into_iter().filter(fits).collect();
    let Some(order) = orders.first() else {
        let name = ["x", "y", "z"][axis];
        return Err(Error::invalid(format!("{far} has no face that matches {near} along {name}")));
    };
    let (mut whole, mut offset) = (near, Cell([0; 3]));
    (whole.0[axis], offset.0[axis]) = (near.0[axis] + far.0[order[axis]], near.0[axis]);
    whole.check_size(&budget.limits)?;
    // Mirroring both across the seam changes nothing, so the first is mirrored only along the axis.
    for first in [0, 1 << axis].map(|mirror| first.turned(AXIS_ORDERS[0], mirror)) {
        let mut joined = Loop::new(whole, first.cells());
        for second in
            orders.iter().flat_map(|&order| (0..8).map(move |mirrors| second.turned(order, mirrors)))
        {
            budget.check_time()?;
            budget.report(|| format!("looking for a seam in {whole}"));
            let (block, cells) = (second.game_box(), second.cells());
            let mut places = vec![0; cells.len()];
            for (place, &cell) in cells.iter().enumerate() {
                places[block.index(cell)] = place;
            }
            let round = |ends: [Cell; 2]| {
                let [from, to] = ends.map(|cell| places[block.index(cell)]);
                let step = [1, cells.len() - 1].into_iter().find(|step| (to + step) % cells.len() == from)?;
                Some((0..cells.len()).map(|count| cells[(from + count * step) % cells.len()]).collect())
            };
            if joined.stitch(block, offset, round) {
                return joined.tour().map(Some);
            }
        }
    }
    Ok(None)
}
