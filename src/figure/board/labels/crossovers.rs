//! Finding where the wires of a compiled board cross.
//!
//! Notes list only the source's own gadgets, since a large board has millions of crossovers. Outside
//! those boxes, a given cross or a square of four given tees is one.

use crate::figure::board::Scene;
use crate::figure::board::region::Region;
use crate::reduce::GadgetNote;
use crate::rules::{Cell, Kind, Owner, Side};
use crate::{Budget, Result};

/// Those that lie wholly in the scene's region.
pub(super) fn find(scene: &Scene, budget: &Budget) -> Result<Vec<GadgetNote>> {
    let (board, region, mut found) = (&scene.board, &scene.region, Vec::new());
    if scene.is_gadget || scene.boxes.is_empty() {
        return Ok(found);
    }
    let mut is_boxed = vec![false; region.rows.len() * region.columns.len()];
    for note in &scene.boxes {
        budget.check_time()?;
        Region::of_box(note).within(region).cells().for_each(|cell| is_boxed[region.index(cell)] = true);
    }
    let given = |cell: Cell, kind: Kind| {
        let is_free = || region.contains(cell) && !is_boxed[region.index(cell)];
        let is_given = || board.owner(cell) == Owner::White && !scene.is_wall(board.index(cell));
        board.piece(cell).filter(|piece| piece.kind() == kind && is_free() && is_given())
    };
    for row in region.rows.clone().rev() {
        budget.check_time()?;
        for column in region.columns.clone() {
            let square = [
                (Cell::new(row, column), [Side::North, Side::East]),
                (Cell::new(row, column + 1), [Side::North, Side::West]),
                (Cell::new(row + 1, column), [Side::South, Side::East]),
                (Cell::new(row + 1, column + 1), [Side::South, Side::West]),
            ];
            let is_joined_tee = |&(cell, inward): &(Cell, [Side; 2])| {
                given(cell, Kind::Tee).is_some_and(|tee| inward.iter().all(|&side| tee.is_open(side)))
            };
            let side = if given(Cell::new(row, column), Kind::Cross).is_some() {
                1
            } else if square.iter().all(is_joined_tee) {
                2
            } else {
                continue;
            };
            let (gadget, name) = ("crossover".to_owned(), String::new());
            found.push(GadgetNote { gadget, name, row, column, height: side, width: side });
        }
    }
    Ok(found)
}
