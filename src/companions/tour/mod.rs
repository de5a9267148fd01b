//! Lum and Yun's looped knight's tours of a box.

mod chain;
mod check;
mod count;
mod existence;
mod file;
mod find;
mod game_box;
pub mod page;
mod path;
pub mod picture;
mod pool;
mod stitch;

pub use chain::{Chain, End, Step};
pub use check::Tour;
pub use count::count;
pub use existence::obstacle;
pub use file::{Saved, Store, check_replaceable};
pub use find::find;
pub use game_box::{Cell, GameBox};
pub use pool::Candidate;
pub use stitch::{Axis, stitch};
