//! Knotris, by Henrich, Ionescu, Mathews, Ortega and Tesfaye: knot mosaic tiles fall into a well,
//! and rows clear when they match.

mod bag;
mod figure;
mod file;
mod game;
mod odds;
mod table;
mod tile;
mod well;
mod write;

pub use bag::Bag;
pub use figure::{draw_odds, draw_position};
pub use file::read;
pub use game::{Position, Setup};
pub use odds::{Boundary, Odds};
pub use table::Knotris;
pub use tile::Row;
