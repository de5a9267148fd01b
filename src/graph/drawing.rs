//! An orthogonal drawing, and the shape that it is made from.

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

/// Where a drawing turns, with no lengths yet.
pub(super) struct Shape {
    /// Per dart, its heading as it leaves its tail, in quarter turns clockwise from north.
    pub heading: Vec<i64>,
    /// Per edge, its bends from its first end on: to the left if positive.
    pub bends: Vec<i64>,
}
