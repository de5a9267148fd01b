//! Lengthening wires to exact lengths, in whatever room the faces beside them have.
//!
//! A step of wire with two free cells beside it can bulge into them, which adds two cells. Bulges
//! bulge in turn, so a wire that needs much floods its faces, round corners and down long gaps.
//! Reserving a box for each meander would instead stretch every edge that shares its rows or
//! columns, and those would need more padding again. Wires take turns, so none is walled in early.

use std::collections::VecDeque;

use super::Path;
use crate::rules::{Cell, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Free,
    /// A gadget's box, or the end of a wire.
    Fixed,
    /// A wire, which leaves by this side.
    Wire(Side),
}

pub(super) struct Ground {
    width: usize,
    cells: Vec<Use>,
}

impl Ground {
    pub fn new(width: usize, height: usize) -> Ground {
        Ground { width, cells: vec![Use::Free; width * height] }
    }

    fn get(&self, cell: Cell) -> Use {
        let inside = cell.column < self.width && cell.row < self.cells.len() / self.width;
        if inside { self.cells[cell.row * self.width + cell.column] } else { Use::Fixed }
    }

    /// Takes a cell; `None` if it is not free.
    fn take(&mut self, cell: Cell, new: Use) -> Option<()> {
        (self.get(cell) == Use::Free).then(|| self.cells[cell.row * self.width + cell.column] = new)
    }

    pub fn fix(&mut self, cell: Cell) -> Option<()> {
        self.take(cell, Use::Fixed)
    }

    /// Lays wires between fixed cells, and adds `extra[i]` cells to wire i. `None` if there is no room.
    pub fn lay(&mut self, wires: &[Path], extra: &[usize]) -> Option<Vec<Path>> {
        let mut growing = VecDeque::new();
        for (wire, &extra) in wires.iter().zip(extra) {
            let steps: VecDeque<Cell> = wire
                .steps()
                .skip(1)
                .map(|(cell, side)| self.take(cell, Use::Wire(side)).map(|()| cell))
                .collect::<Option<_>>()?;
            growing.extend((extra > 0).then_some((steps, extra)));
        }
        while let Some((mut steps, extra)) = growing.pop_front() {
            let changed = std::iter::from_fn(|| steps.pop_front()).find_map(|cell| self.bulge(cell))?;
            steps.extend(changed);
            growing.extend((extra > 2).then(|| (steps, extra - 2)));
        }
        wires.iter().map(|wire| self.trace(wire)).collect()
    }

    /// Bulges the step that leaves a cell, and gives the three steps that replace it, the tip first.
    fn bulge(&mut self, cell: Cell) -> Option<[Cell; 3]> {
        let Use::Wire(ahead) = self.get(cell) else { return None };
        let next = cell.beside(ahead);
        let is_free = |&side: &Side| [cell, next].iter().all(|end| self.get(end.beside(side)) == Use::Free);
        // The last step into a gadget must keep its heading.
        let aside = [ahead.turned(1), ahead.turned(3)]
            .into_iter()
            .find(is_free)
            .filter(|_| self.get(next) != Use::Fixed)?;
        self.cells[cell.row * self.width + cell.column] = Use::Wire(aside);
        self.take(cell.beside(aside), Use::Wire(ahead))?;
        self.take(next.beside(aside), Use::Wire(aside.opposite()))?;
        Some([cell.beside(aside), cell, next.beside(aside)])
    }

    fn trace(&self, wire: &Path) -> Option<Path> {
        let (first, mut heading) = wire.steps().next()?;
        let (mut turns, mut at) = (vec![first], first.beside(heading));
        while let Use::Wire(side) = self.get(at) {
            turns.extend((std::mem::replace(&mut heading, side) != side).then_some(at));
            at = at.beside(side);
        }
        turns.push(at);
        Some(Path(turns))
    }
}
