//! Tilings of a strip, and games of falling pieces.
//!
//! ```
//! use celtic::Budget;
//! use celtic::commands::strip::{self, Lengths, Pieces, Strip};
//!
//! let tetrominoes = Strip::new(Pieces::default().with_set("tetrominoes")?, 4)?;
//! let report = strip::count(&tetrominoes, 5, Lengths::Last, &Budget::default())?;
//! assert_eq!(report.count.to_u128(), Some(454));
//! # Ok::<(), celtic::Error>(())
//! ```

mod game;
mod pieces;

use serde::Serialize;

use super::{Fraction, Natural, Picture};
pub use crate::companions::strip::Game;
use crate::companions::strip::{Automaton, Counts, Formula, Polynomial, Series, Transition, picture, sample};
use crate::{Budget, Error, Result};
pub use game::{GameOptions, GameReport, Moment, Simulated, Total, game};
use pieces::Covering;
pub use pieces::{Pieces, Strip};

const MOST_COLUMNS: usize = 100_000;
const MOST_DRAWN_COLUMNS: usize = 1000;

/// Which lengths a count gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lengths {
    /// Only the one asked for.
    Last,
    /// Every length from 0 to it.
    All,
}

/// The number of ways to cover a strip.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CountReport {
    /// The number of columns.
    pub length: usize,
    /// The ways at that length.
    pub count: Natural,
    /// The ways at each length from 0, if they were asked for.
    pub counts: Option<Vec<Natural>>,
    #[serde(skip)]
    strip: Strip,
    #[serde(skip)]
    automaton: Automaton,
}

impl CountReport {
    /// One of the coverings that were counted, each as likely as another.
    pub fn picture(&self, seed: u64, budget: &Budget) -> Result<Picture> {
        at_most(self.length, MOST_DRAWN_COLUMNS, "a figure")?;
        if self.length == 0 || self.count.to_u128() == Some(0) {
            return Err(Error::invalid(format!("there is nothing to draw at length {}", self.length)));
        }
        let walk = sample(&self.automaton, self.length, seed, budget)?;
        match &self.strip.0 {
            Covering::Tilings(tilings) => {
                let laid = tilings.laid(&walk, &self.automaton.frontiers);
                let pieces = walk.iter().map(|step| step.piece).zip(laid);
                Ok(Picture::of(picture::tiling(pieces, self.length, tilings.height)))
            }
            Covering::Boards(boards) => boards.board(&walk).map(Picture::of_board),
        }
    }
}

fn at_most(length: usize, limit: usize, purpose: &str) -> Result<()> {
    if length > limit {
        return Err(Error::limit(format!("a length of {length} is past the limit of {limit} for {purpose}")));
    }
    Ok(())
}

/// Counts the tilings, or closed Celtic! boards, of so many columns.
pub fn count(strip: &Strip, length: usize, lengths: Lengths, budget: &Budget) -> Result<CountReport> {
    at_most(length, MOST_COLUMNS, "a count")?;
    let automaton = Automaton::of(strip.rules(), budget)?;
    let mut counter = Counts::new(&automaton, lengths == Lengths::All, budget);
    let count = Natural::of(&counter.reach(length)?);
    // Turning long counts into digits takes more time than finding them.
    let mut digits = Vec::new();
    for term in &counter.terms {
        budget.check_time()?;
        budget.report(|| format!("wrote out {} of {length} counts", digits.len()));
        digits.push(Natural::of(term));
    }
    let counts = (lengths == Lengths::All).then_some(digits);
    Ok(CountReport { length, count, counts, strip: strip.clone(), automaton })
}

/// A quotient of two polynomials, in lowest terms.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Quotient {
    /// The whole of it as text.
    pub formula: String,
    /// The coefficients above the line, from the constant up.
    pub numerator: Vec<Fraction>,
    /// Those below it.
    pub denominator: Vec<Fraction>,
}

impl Quotient {
    fn of(formula: &Formula, variable: char) -> Quotient {
        let coefficients = |side: &Polynomial| side.coefficients().iter().cloned().map(Fraction).collect();
        Quotient {
            formula: formula.text(variable),
            numerator: coefficients(&formula.numerator),
            denominator: coefficients(&formula.denominator),
        }
    }
}

/// A strip's generating function, and what certifies it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SeriesReport {
    /// The function of t whose coefficients are the counts.
    #[serde(flatten)]
    pub function: Quotient,
    /// The automaton's bound on both degrees.
    pub degree_bound: usize,
    /// How many exact counts it agrees with.
    pub terms_checked: usize,
}

/// Gives the generating function of a strip's counts.
pub fn series(strip: &Strip, budget: &Budget) -> Result<SeriesReport> {
    let automaton = Automaton::of(strip.rules(), budget)?;
    let Series { function, terms } = Series::of(&automaton, budget)?;
    Ok(SeriesReport {
        function: Quotient::of(&function, 't'),
        degree_bound: automaton.degree_bound(),
        terms_checked: terms.len(),
    })
}

/// The automaton whose walks are a strip's coverings.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AutomatonReport {
    /// Its states. A walk starts and ends at the first.
    pub states: Vec<State>,
    #[serde(skip)]
    strip: Strip,
    #[serde(skip)]
    automaton: Automaton,
}

impl AutomatonReport {
    /// The states and transitions as a diagram, if they are few enough.
    pub fn picture(&self) -> Result<Picture> {
        picture::automaton(&self.automaton, self.strip.rules()).map(Picture::of)
    }
}

/// A frontier between what is covered and what is not.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct State {
    /// Its rows, top first: `#` is covered and `.` is free.
    pub frontier: Vec<String>,
    /// The ways to cover its first free cell.
    pub transitions: Vec<Step>,
}

/// A transition, which lays one piece.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The piece, drawn as rows between slashes.
    pub piece: String,
    /// The state that it leads to.
    pub to: usize,
    /// How many columns it finishes.
    pub columns: usize,
}

/// Lists the states and transitions of a strip's automaton.
pub fn automaton(strip: &Strip, budget: &Budget) -> Result<AutomatonReport> {
    let rules = strip.rules();
    let automaton = Automaton::of(rules, budget)?;
    let step = |&Transition { piece, columns, to }: &Transition| Step {
        piece: rules.piece_name(piece),
        to,
        columns,
    };
    let mut states = Vec::new();
    for (&frontier, transitions) in automaton.frontiers.iter().zip(&automaton.transitions) {
        budget.check_time()?;
        let transitions = transitions.iter().map(step).collect();
        states.push(State { frontier: rules.frontier_rows(frontier), transitions });
    }
    Ok(AutomatonReport { states, strip: strip.clone(), automaton })
}
