//! Listing a board's knots, and saying which knots they are.

use serde::Serialize;

use super::KnotList;
use crate::diagram::{Diagram, MOST_CROSSINGS};
use crate::pace::Pace;
use crate::rules::{Board, Knot, SHAPE};
use crate::{Budget, Error, Result};

/// Choices for [`knots`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KnotsOptions {
    /// The numbers of the knots to take, from 1 and longest first; all if there are none.
    pub only: Vec<usize>,
    /// A knot gets its Jones polynomial if it has at most this many crossings besides kinks. It is 100
    /// by default, and more than 1,000 counts as that.
    pub jones_up_to: usize,
    /// Whether to give the knots' diagram as a PD code.
    pub pd: bool,
    /// Whether to describe the link that the knots make together.
    pub link: bool,
}

impl Default for KnotsOptions {
    fn default() -> KnotsOptions {
        KnotsOptions { only: Vec::new(), jones_up_to: 100, pd: false, link: false }
    }
}

/// The knots of a board.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct KnotsReport<'a> {
    /// Those that were asked for, longest first.
    pub knots: KnotList<'a>,
    /// Blue's score on the whole board.
    pub blue: usize,
    /// Red's.
    pub red: usize,
    /// Their planar diagram code, as [`Diagram::pd`] gives it, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pd: Option<Vec<[usize; 4]>>,
    /// Their link, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
    /// Whether a code or a link of the whole board leaves out strands that do not close.
    #[serde(skip)]
    pub omits_open_strands: bool,
}

/// The link that some knots make together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// The number of knots.
    pub components: usize,
    /// The crossings in its diagram.
    pub crossings: usize,
    /// Whether it is an unlink.
    pub trivial: bool,
    /// Its Jones polynomial.
    pub jones: Option<String>,
    /// Why there is none: the link is empty or too large, or the budget ran out.
    #[serde(skip)]
    pub why_no_jones: Option<Error>,
}

/// Lists a board's knots. It is an error of kind [`Limit`](crate::ErrorKind::Limit) if the budget runs
/// out before the list is whole.
pub fn knots<'a>(board: &'a Board, options: &KnotsOptions, budget: &Budget) -> Result<KnotsReport<'a>> {
    let mut knots = KnotList::new(board, options.jones_up_to.min(MOST_CROSSINGS), budget)?;
    let (blue, red) = knots.scores();
    if !options.only.is_empty() {
        knots.keep(&options.only)?;
    }
    let mut report = KnotsReport { knots, blue, red, pd: None, link: None, omits_open_strands: false };
    if !options.pd && !options.link {
        return Ok(report);
    }

    let passages = count_passages(board, &report.knots, budget)?;
    let segments: usize = board.bytes().iter().map(|byte| (byte & SHAPE).count_ones() as usize).sum();
    report.omits_open_strands = options.only.is_empty() && passages < segments;
    let diagram = Diagram::of_knots(board, &report.knots.strands().collect::<Vec<Knot>>());
    budget.check_time()?;
    report.pd = options.pd.then(|| diagram.pd());
    report.link = options.link.then(|| Link::of(&diagram, budget));
    Ok(report)
}

/// How often the knots pass a side. A diagram with more crossings than the limits allow is refused.
fn count_passages(board: &Board, knots: &KnotList, budget: &Budget) -> Result<usize> {
    let mut pace = Pace::new(budget, "counting crossings");
    let mut passages = 0;
    for knot in knots.strands() {
        let own = knot.cells(board).count();
        passages += own;
        pace.advance(own)?;
    }
    budget.limits.check_count(passages / 2, "crossings")?;
    Ok(passages)
}

impl Link {
    fn of(diagram: &Diagram, budget: &Budget) -> Link {
        let simple = diagram.simplified();
        let jones = simple.jones_as_drawn(budget);
        Link {
            components: diagram.components(),
            crossings: diagram.crossings(),
            trivial: simple.crossings() == 0,
            jones: jones.as_ref().ok().map(ToString::to_string),
            why_no_jones: jones.err(),
        }
    }
}
