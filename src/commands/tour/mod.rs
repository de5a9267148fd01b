//! Closed knight's tours of a board or a box.
//!
//! ```
//! use celtic::Budget;
//! use celtic::commands::tour::{self, Search};
//!
//! let report = tour::find("4x4x4".parse()?, &Search::default(), &Budget::default())?;
//! assert_eq!(report.tour.map(|tour| tour.cells().len()), Some(64));
//! assert_eq!(tour::count("3x10".parse()?, &Budget::default())?.count.to_u128(), Some(16));
//! # Ok::<(), celtic::Error>(())
//! ```

mod find;
mod game;

use serde::Serialize;

use super::{Natural, Picture};
use crate::companions::tour::{self, Saved, obstacle, picture};
pub use crate::companions::tour::{Axis, Candidate, Cell, Chain, End, GameBox, Step, Store, Tour};
use crate::{Budget, Result, Source};
pub use find::{FindReport, Method, Part, Search, StitchReport, find, stitch};
pub use game::{PageReport, PositionReport, follow, page, play, pool};

impl Tour {
    /// The tour as a figure, if it is small enough.
    pub fn picture(&self) -> Result<Picture> {
        picture::tour(self).map(Picture::of)
    }
}

/// Whether a box has a closed tour.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct ExistsReport {
    /// The box.
    #[serde(rename = "box")]
    pub game_box: GameBox,
    /// Whether it has one.
    pub exists: bool,
    /// Why it has none.
    pub reason: Option<&'static str>,
}

/// Says whether a box has a closed tour, and if not, why.
pub fn exists(game_box: GameBox) -> ExistsReport {
    let reason = obstacle(game_box);
    ExistsReport { game_box, exists: reason.is_none(), reason }
}

/// How many closed tours a box has.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CountReport {
    /// The box.
    #[serde(rename = "box")]
    pub game_box: GameBox,
    /// Tours that differ only in their start or direction count once.
    pub count: Natural,
}

/// Counts the closed tours of a small or narrow box.
pub fn count(game_box: GameBox, budget: &Budget) -> Result<CountReport> {
    Ok(CountReport { game_box, count: Natural::of(&tour::count(game_box, budget)?) })
}

/// Whether what a file holds are closed tours.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether all are.
    pub holds: bool,
    /// Each one, in the file's order.
    pub tours: Vec<Checked>,
}

/// Whether one list of cells is a closed tour.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// Its box.
    #[serde(rename = "box")]
    pub game_box: GameBox,
    /// Whether it is one.
    pub holds: bool,
    /// Why it is not, with the line at fault.
    pub reason: Option<String>,
    /// The tour, if it is one. JSON leaves it out.
    #[serde(skip)]
    pub tour: Option<Tour>,
}

/// Checks a file of kind `tour`, or every tour in one of kind `tours`.
pub fn check(source: &Source, budget: &Budget) -> Result<CheckReport> {
    let records = match Saved::read(source)? {
        Saved::One(record) => vec![record],
        Saved::Many(records) => records,
    };
    let mut tours = Vec::new();
    for record in &records {
        budget.check_time()?;
        budget.report(|| format!("checked {} of {} tours", tours.len(), records.len()));
        let verdict = record.check();
        let reason = verdict.as_ref().err().map(ToString::to_string);
        tours.push(Checked { game_box: record.game_box, holds: verdict.is_ok(), reason, tour: verdict.ok() });
    }
    Ok(CheckReport { holds: tours.iter().all(|checked| checked.holds), tours })
}
