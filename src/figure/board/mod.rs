//! Drawing a board. A [`Scene`] says what is shown, a [`Stage`] turns it as its style says, and a
//! [`Plate`] lays it out on paper.

mod background;
mod labels;
mod legend;
mod margins;
mod overview;
mod paint;
mod plate;
mod playable;
mod region;
mod scene;
mod signals;
mod stage;
mod strands;
mod symbols;
mod turning;

pub(super) use background::{Origin, Subject};
pub(super) use plate::Plate;
pub use scene::Scene;
pub(super) use signals::Trace;
pub(super) use stage::Stage;
pub(super) use strands::{Strands, over_side, winning_knot};
