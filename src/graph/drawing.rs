//! An orthogonal drawing, and the shape that it is made from.

use crate::rules::Side;

/// An orthogonal drawing on the grid, with components side by side. Points are `[row, column]`.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    /// Per vertex; one with no edge is not drawn, and its point means nothing.
    pub points: Vec<[usize; 2]>,
    /// Per edge: its first end, its bends and its second end.
    pub routes: Vec<Vec<[usize; 2]>>,
    /// The rows and columns that it spans.
    pub size: [usize; 2],
}

impl Drawing {
    /// The side by which a dart leaves its vertex.
    pub fn heading(&self, dart: usize) -> Side {
        let route = &self.routes[dart / 2];
        let (from, to) = if dart.is_multiple_of(2) { (0, 1) } else { (route.len() - 1, route.len() - 2) };
        let ([row, column], [next_row, next_column]) = (route[from], route[to]);
        if next_row == row {
            if next_column > column { Side::East } else { Side::West }
        } else if next_row > row {
            Side::North
        } else {
            Side::South
        }
    }

    /// The drawing after a quarter turn clockwise.
    pub fn turned(mut self) -> Drawing {
        let [rows, columns] = self.size;
        for point in self.points.iter_mut().chain(self.routes.iter_mut().flatten()) {
            let [row, column] = *point;
            *point = [columns.saturating_sub(column + 1), row];
        }
        Drawing { size: [columns, rows], ..self }
    }
}

/// Where a drawing turns, with no lengths yet.
pub(super) struct Shape {
    /// Per dart, its heading as it leaves its tail, in quarter turns clockwise from north.
    pub heading: Vec<i64>,
    /// Per edge, its bends from its first end on: to the left if positive.
    pub bends: Vec<i64>,
}
