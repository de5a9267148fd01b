//! The rules of Celtic!: pieces, boards, legal moves, strands, knots and scores.
//!
//! Nothing here knows of gadgets or reductions. `docs/rules.md` says which rules are our reading
//! of the paper.

mod board;
pub(crate) mod fillings;
mod game;
pub(crate) mod grid;
mod hand;
mod knotting;
mod orientation;
mod piece;
mod position;
mod puzzle;
mod serialize;
pub(crate) mod signal;
pub(crate) mod strand;
mod yaml;

pub use board::{Board, Cell, Move, Owner};
pub(crate) use board::{Fit, SHAPE};
pub(crate) use game::Extent;
pub use game::{Game, Player, Winner};
pub use hand::Hand;
pub use knotting::Knotting;
pub(crate) use knotting::{crossing_at, is_knotted};
pub(crate) use orientation::Orientation;
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use puzzle::{Puzzle, Usage};
pub use signal::{Rule, Simulation};
pub use strand::Knot;
