//! A closed tour, and the check that every tour passes. It shares no logic with the searches.

use super::{Cell, GameBox};
use crate::{Error, Result};

/// Every cell of a box once, each a move from the next, and the last a move from the first.
///
/// It serializes as its cells.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(transparent)]
pub struct Tour {
    #[serde(skip)]
    game_box: GameBox,
    cells: Vec<Cell>,
}

/// The only three squares that add up to 5 are 4, 1 and 0.
pub fn is_move(from: Cell, to: Cell) -> bool {
    (0..3).map(|axis| (i64::from(from.0[axis]) - i64::from(to.0[axis])).pow(2)).sum::<i64>() == 5
}

impl Tour {
    /// Checks some cells. `line` gives the line of the file that the cell at a place came from.
    pub(crate) fn new(
        game_box: GameBox,
        cells: Vec<Cell>,
        line: impl Fn(usize) -> Option<usize>,
    ) -> Result<Tour> {
        let fault = |place: usize, why: String| Err(Error::check(why).at(line(place)));
        let mut is_seen = vec![false; game_box.volume()];
        for (place, &cell) in cells.iter().enumerate() {
            if cell.0.iter().zip(game_box.0).any(|(&coordinate, side)| coordinate < 1 || coordinate > side) {
                return fault(place, format!("{cell} is outside {game_box}"));
            } else if is_seen[game_box.index(cell)] {
                return fault(place, format!("{cell} is visited twice"));
            } else if place > 0 && !is_move(cells[place - 1], cell) {
                return fault(place, format!("{} to {cell} is no knight's move", cells[place - 1]));
            }
            is_seen[game_box.index(cell)] = true;
        }
        let (length, volume) = (cells.len(), game_box.volume());
        if length < volume {
            return Err(Error::check(format!(
                "the chain covers {length} of the {volume} cells of {game_box}"
            )));
        }
        if !is_move(cells[length - 1], cells[0]) {
            return fault(
                length - 1,
                format!("the ends {} and {} are not a move apart", cells[length - 1], cells[0]),
            );
        }
        Ok(Tour { game_box, cells })
    }

    /// The box that it fills.
    pub fn game_box(&self) -> GameBox {
        self.game_box
    }

    /// The cells, in the order that they are visited.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The same tour with its axes in another order, and then mirrored along those whose bits are set.
    pub(crate) fn turned(&self, order: [usize; 3], mirrors: u8) -> Tour {
        let sides = Cell(self.game_box.0).reordered(order).0;
        let turn = |cell: &Cell| {
            let at = cell.reordered(order).0;
            Cell(
                [0, 1, 2]
                    .map(|axis| if mirrors >> axis & 1 == 1 { sides[axis] + 1 - at[axis] } else { at[axis] }),
            )
        };
        Tour { game_box: GameBox(sides), cells: self.cells.iter().map(turn).collect() }
    }
}
