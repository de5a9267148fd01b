//! One function and one typed report for each job of the program.
//!
//! This is the only layer that chains the others. A function here takes values that are read
//! already, prints nothing, and gives a report whose [`Serialize`](serde::Serialize) form is what
//! the command prints as JSON. Long work takes a [`Budget`](crate::Budget), which holds its time
//! limit, its size limits, its [`Cancel`](crate::Cancel) switch and whoever hears of its progress.

mod exact;
mod examples;
pub mod knotlink;
pub mod knotris;
mod picture;
pub mod strip;
pub mod tour;

pub use exact::{Fraction, Natural};
pub use examples::{ExamplesReport, FiguresReport, examples, figures};
pub use picture::Picture;
