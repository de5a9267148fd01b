//! Drawing a board. A [`Scene`] says what is shown, and a [`Plate`] lays it out on paper.

mod labels;
mod legend;
mod margins;
mod overview;
mod paint;
mod plate;
mod region;
mod scene;
mod signals;
mod strands;
mod symbols;

pub(super) use plate::Plate;
pub use scene::Scene;
pub(super) use signals::Trace;
pub(super) use strands::{Strands, over_side, winning_knot};
