//! Constraint graphs as Hearn and Demaine draw them.
//!
//! A vertex is a small disc. An edge of weight 1 is thin and red with one head, and one of weight 2
//! is thick and blue with two. A ring marks the target, and in a game an edge's core shows its owner.
//! An edge points against the signal until it is reversed.

mod arrow;
mod model;
mod picture;
mod places;
mod relax;
mod samples;
mod start;
mod timeline;

pub(super) use model::Model;
pub(super) use picture::draw;
pub(super) use places::place;
pub(crate) use samples::vertices;
pub(super) use timeline::reversals;
