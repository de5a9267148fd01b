//! Listing every way to fill a few cells.
//!
//! Placements can be played in some order exactly when they match everywhere and each is joined to
//! a given piece, so orders need not be tried. The list decides one cell that an open side faces,
//! either for a piece or to stay empty for good, and so meets each filling once.

use std::ops::ControlFlow;

use super::{Fit, Owner, Piece};

/// Calls `visit` on each filling of `cells` by any number of `shapes`, partial ones and the empty
/// one included, until it breaks off. New pieces are blue. The grid ends as it began.
pub(crate) fn for_each<B>(
    bytes: &mut [u8],
    width: usize,
    cells: &mut [usize],
    shapes: &[Piece],
    visit: &mut impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(next) = cells.iter().position(|&index| Fit::of(bytes, width, index).open != 0) else {
        return visit(bytes);
    };
    cells.swap(0, next);
    let (index, rest) = (cells[0], &mut cells[1..]);
    for_each(bytes, width, rest, shapes, visit)?;
    let fit = Fit::of(bytes, width, index);
    for piece in shapes.iter().filter(|&&piece| fit.matches(piece)) {
        bytes[index] = piece.bits() | Owner::Blue.bits();
        let flow = for_each(bytes, width, rest, shapes, visit);
        bytes[index] = 0;
        flow?;
    }
    ControlFlow::Continue(())
}
