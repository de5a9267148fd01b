//! Listing, showing, checking, deriving and searching for gadgets.

use serde::Serialize;

use crate::gadget::{Failure, Findings, Gadget, Library, Wish, check_within};
use crate::rules::{Board, Kind};
use crate::{Budget, Result, Source};

/// A gadget in a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GadgetSummary {
    /// Its name.
    pub name: String,
    /// What it does.
    pub about: String,
    /// The columns in its box.
    pub width: usize,
    /// The rows in its box.
    pub height: usize,
}

impl GadgetSummary {
    fn of(gadget: &Gadget) -> GadgetSummary {
        let (name, about) = (gadget.name().to_owned(), gadget.about().to_owned());
        GadgetSummary { name, about, width: gadget.width(), height: gadget.height() }
    }
}

/// What [`list_gadgets`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GadgetList {
    /// In the library's order.
    pub gadgets: Vec<GadgetSummary>,
}

/// Lists the gadgets of a library, such as [`Library::built_in`].
pub fn list_gadgets(library: &Library) -> GadgetList {
    GadgetList { gadgets: library.gadgets().iter().map(GadgetSummary::of).collect() }
}

/// A gadget with its file.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShownGadget {
    /// Its name and size.
    #[serde(flatten)]
    pub summary: GadgetSummary,
    /// The text of its file.
    pub file: String,
    /// The gadget, with its ports and contract.
    #[serde(skip)]
    pub gadget: Gadget,
}

/// Reads a gadget's file. [`Library::built_in_source`] gives that of a built-in one.
pub fn show_gadget(source: &Source) -> Result<ShownGadget> {
    let gadget = Gadget::read(source)?;
    Ok(ShownGadget { summary: GadgetSummary::of(&gadget), file: source.text()?.into_owned(), gadget })
}

/// What a gadget really does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DerivedContract {
    /// The `contract` section of a gadget file.
    pub contract: String,
}

/// Works out a gadget's contract, taking only the hands from the one that it has.
pub fn derive_gadget(gadget: &Gadget, budget: &Budget) -> Result<DerivedContract> {
    Ok(DerivedContract { contract: gadget.derive_within(budget)? })
}

/// What [`check_gadgets`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GadgetChecks {
    /// Whether every gadget keeps its contract.
    pub holds: bool,
    /// One for each gadget, in order.
    pub gadgets: Vec<GadgetCheck>,
}

/// The check of one gadget.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GadgetCheck {
    /// The gadget's name.
    pub name: String,
    /// Whether it is sealed and does exactly what its contract says.
    pub holds: bool,
    /// How many states or fillings were examined, over all orientations.
    pub cases: u64,
    /// The first breach, if there is one. In JSON it is the keys `reason` and `board`.
    #[serde(flatten, serialize_with = "reason_and_board")]
    pub failure: Option<Failure>,
}

fn reason_and_board<S: serde::Serializer>(
    failure: &Option<Failure>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Keys<'a> {
        reason: Option<&'a str>,
        board: Option<String>,
    }
    let reason = failure.as_ref().map(|failure| &*failure.reason);
    let board = failure.as_ref().and_then(|failure| failure.board.as_ref()).map(Board::to_string);
    Keys { reason, board }.serialize(serializer)
}

/// Checks gadgets against their contracts, exhaustively.
///
/// It is an error of kind [`Limit`](crate::ErrorKind::Limit) if the budget runs out, or a gadget has
/// too many cases to list.
pub fn check_gadgets(gadgets: &[Gadget], budget: &Budget) -> Result<GadgetChecks> {
    let mut checks = Vec::new();
    for gadget in gadgets {
        let report = check_within(gadget, budget)?;
        let (name, holds) = (gadget.name().to_owned(), report.holds());
        checks.push(GadgetCheck { name, holds, cases: report.cases, failure: report.failure });
    }
    Ok(GadgetChecks { holds: checks.iter().all(|check| check.holds), gadgets: checks })
}

/// What [`search_gadget`] came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GadgetSearch {
    /// Whether a gadget fits.
    pub found: bool,
    /// The file of a smallest one, with its exact contract.
    pub file: Option<String>,
    /// The boxes, as width and height, in which there is none.
    pub empty_boxes: Vec<(usize, usize)>,
    /// The number of grids that the checker examined.
    pub candidates: u64,
}

/// Finds a smallest gadget of these kinds of piece for a contract, or shows that none fits in a box of
/// the `largest` width and height. [`Wish::search`] says what counts as fitting.
pub fn search_gadget(
    wish: &Wish,
    kinds: &[Kind],
    largest: (usize, usize),
    budget: &Budget,
) -> Result<GadgetSearch> {
    let Findings { file, empty_boxes, candidates } = wish.search(kinds, largest, budget)?;
    Ok(GadgetSearch { found: file.is_some(), file, empty_boxes, candidates })
}
