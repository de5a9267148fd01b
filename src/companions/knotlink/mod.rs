//! The KnotLink game of Adams, Henrich and Stoll: two players decide a shadow's crossings, and one
//! of them wants an unknot or unlink.

mod board;
mod figure;
mod file;
mod game;
mod rational;
mod shadow;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod winners;
mod write;

pub use figure::{draw_position, draw_winners};
pub use file::read;
pub use game::{Player, Position};
pub use shadow::{Origin, Shadow};
pub use solver::Solver;
pub use table::{KnotLink, Seat};
pub use winners::Winners;
