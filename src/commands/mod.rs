//! One function and one typed report for each job of the program.
//!
//! This is the only layer that chains the others. A function here takes values that are read
//! already, prints nothing, and gives a report whose [`Serialize`](serde::Serialize) form is what
//! the command prints as JSON. Long work takes a [`Budget`](crate::Budget), which holds its time
//! limit, its size limits, its [`Cancel`](crate::Cancel) switch and whoever hears of its progress.

mod compile;
mod exact;
mod examples;
mod generate;
pub mod knotlink;
pub mod knotris;
mod lift;
mod picture;
mod reductions;
mod render;
pub mod strip;
mod sweep;
mod table;
pub mod tour;
mod verify;

pub use compile::{BoardSummary, CompileReport, compile};
pub use exact::{Fraction, Natural};
pub use examples::{ExamplesReport, FiguresReport, examples, figures};
pub use generate::{GenerateReport, Recipe, generate};
pub use lift::{LiftReport, lift};
pub use picture::Picture;
pub use reductions::{ReductionsReport, reductions};
pub use render::{RenderOptions, RenderReport, render};
pub(crate) use render::{Stages, render_with};
pub use sweep::{SweepReport, sweep};
pub use table::{TableReport, table};
pub use verify::{EdgeReport, StartReport, VerifyReport, verify};
