//! Figures: one scene, and a back end for each format. This module draws what it is handed, and
//! neither compiles nor solves.
//!
//! A [`Scene`] is one board. A [`Figure`] is any number of panels in any style, read from a
//! description; `docs/figures.md` lists its keys.
//!
//! ```
//! use celtic::Source;
//! use celtic::figure::{Figure, Format, Output};
//!
//! let description = "celtic: 1\nkind: figure\npanels: [{gadget: and, feed: [a, b], style: {arrows: true}}]";
//! let figure = Figure::read(&Source::new("and.yaml", description))?;
//! assert!(figure.render(Format::Pdf, &Output::default())?.starts_with(b"%PDF"));
//! # Ok::<(), celtic::Error>(())
//! ```

mod backend;
mod board;
pub(crate) mod canvas;
mod composition;
mod ignored;
mod knotwork;
mod length;
mod lettering;
mod output;
mod package;
pub(crate) mod page;
mod panels;
mod save;
mod sheet;
mod sketch;
pub(crate) mod source;
pub(crate) mod style;
pub(crate) mod text;
pub(crate) mod theme;
mod timed;
mod view;
pub(crate) mod viewer;
pub(crate) mod web;

pub use board::Scene;
pub use length::Length;
pub use output::{Format, Output};
pub(crate) use package::latex_package;
pub use panels::Figure;
pub(crate) use panels::{Content, Panel};
pub(crate) use sketch::Sketch;
pub use style::{Colouring, KnotChoice, Style, Turn, Walls};
pub use text::Font;
pub use theme::ThemeName;
pub use view::SourceView;

#[cfg(test)]
mod tests;
