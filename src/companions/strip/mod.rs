//! Merlini and Sprugnoli's tiling games: strips of a fixed height, and pieces that fall in a well.

mod automaton;
mod closed;
mod counts;
mod diagram;
mod falling;
mod formula;
mod moments;
pub mod picture;
mod pieces;
mod series;
mod tiling;

pub use automaton::{Automaton, Strip, Transition};
pub use closed::ClosedBoards;
pub use counts::{Counts, sample};
pub use falling::{Chain, Game};
pub use formula::{Formula, Polynomial};
pub use moments::{Moments, QUANTITIES, simulate};
pub use pieces::Polyomino;
pub use series::Series;
pub use tiling::Tilings;
