//! Hardness reductions for the tile game Celtic!, as programs that can be run and checked.
//!
//! ```
//! use celtic::rules::Position;
//! use celtic::{Source, formats, play, reduce};
//!
//! let graph = "digraph {
//!     a [kind=start]; b [kind=off]; either [kind=or]; win [kind=target]
//!     {a b} -> either -> win
//! }";
//! let instance = formats::read_instance(&Source::new("either.dot", graph))?;
//! let compiled = reduce::compile(&instance, &reduce::Options::default())?;
//!
//! // The simulator sees only the board and L.
//! let Position::Simulation(simulation) = compiled.position() else { unreachable!() };
//! assert!(play::simulate(simulation).iter().any(|start| start.succeeds));
//! # Ok::<(), celtic::Error>(())
//! ```
//!
//! [`commands`] has one function for each job of the program. The other modules follow the pipeline:
//! [`formats`] reads one of the [`problems`], [`reduce`] builds a board from checked [`gadget`]s,
//! [`play`] plays it by the [`rules`], [`verify`] compares the two answers, and [`figure`] draws the
//! result. [`diagram`] says which knots a board holds.

// In order of dependence. The blank lines keep the formatter from sorting them.
mod error;

mod budget;

mod pace;

mod file;

mod sat;

mod graph;

pub mod rules;

pub mod diagram;

pub mod play;

pub mod problems;

pub mod gadget;

mod layout;

pub mod reduce;

pub mod formats;

pub mod verify;

pub mod figure;

mod examples;

mod companions;

pub mod commands;

mod terminal;

mod editor;

#[doc(hidden)]
pub mod cli;

pub use budget::{Budget, Cancel, Limits};
pub use error::{Error, ErrorKind, Result, Setting};
pub use file::Source;
