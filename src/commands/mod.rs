//! One function and one typed report for each job of the program.
//!
//! This is the only layer that chains the others. A function here takes values that are read
//! already, prints nothing, and gives a report whose [`Serialize`](serde::Serialize) form is what
//! the command prints as JSON. Long work takes a [`Budget`](crate::Budget), which holds its time
//! limit, its size limits, its [`Cancel`](crate::Cancel) switch and whoever hears of its progress.

mod audit;
mod board_kind;
mod check_strategy;
mod compile;
mod decode;
mod exact;
mod examples;
mod gadget;
mod gadget_set;
mod generate;
mod knot_list;
pub mod knotlink;
pub mod knotris;
mod knots;
mod lift;
mod mirror;
mod own_gadgets;
mod perft;
mod picture;
mod play;
mod reductions;
mod render;
mod simulate;
mod solve;
pub mod strip;
mod sweep;
mod table;
pub mod tour;
mod verify;

pub use audit::{AuditReport, audit};
pub use check_strategy::{StrategyOptions, StrategyReport, check_strategy};
pub use compile::{BoardSummary, CompileReport, compile};
pub use decode::{DecodeReport, decode};
pub use exact::{Fraction, Natural};
pub use examples::{ExamplesReport, FiguresReport, PackageReport, examples, figures, package};
pub use gadget::{
    DerivedContract, GadgetCheck, GadgetChecks, GadgetList, GadgetSearch, GadgetSummary, ShownGadget,
    check_gadgets, derive_gadget, list_gadgets, search_gadget, show_gadget,
};
pub use gadget_set::{CopiedSet, RoleReport, SetList, SetReport, SetSummary, check_set, copy_set, list_sets};
pub use generate::{GenerateReport, Recipe, generate};
pub use knot_list::{KnotList, ListedKnot};
pub use knots::{KnotsOptions, KnotsReport, Link, knots};
pub use lift::{LiftReport, lift};
pub use mirror::{MirrorReport, mirror};
pub(crate) use own_gadgets::checked_library;
pub use perft::{PerftReport, perft};
pub use picture::Picture;
pub use play::{GameRecord, play, replay};
pub use reductions::{ReductionsReport, reductions};
pub use render::{RenderOptions, RenderReport, render, render_fragment};
pub(crate) use render::{Stages, render_with};
pub use simulate::{PlayedStart, SimulateOptions, SimulateReport, TracedMove, simulate};
pub use solve::{
    CanWin, GameReport, Longest, Opening, PuzzleGoal, PuzzleReport, SolveOptions, SolveReport, solve,
};
pub use sweep::{SweepReport, sweep};
pub use table::{CompactTable, PairsTable, TableReport, compact_table, pairs_table, table};
pub use verify::{EdgeReport, StartReport, VerifyReport, verify};
