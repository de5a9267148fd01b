//! Finding a tour of a box, and stitching two into one.

use std::fmt;

use serde::Serialize;

use super::{Axis, GameBox, Store, Tour};
use crate::companions::tour::{self, obstacle};
use crate::{Budget, Error, Result};

/// How a tour of a box is come by. Start from `Search::default()` and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Search {
    /// The same seed always finds the same tour.
    pub seed: u64,
    /// Tours to reuse, turned if need be, in place of a search.
    pub store: Option<Store>,
}

/// Where a tour came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// A search.
    Found,
    /// The store.
    Reused,
    /// Two tours that were joined.
    Stitched,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Method::Found => "found",
            Method::Reused => "reused",
            Method::Stitched => "stitched",
        })
    }
}

/// A checked tour of a box, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FindReport {
    /// The box.
    #[serde(rename = "box")]
    pub game_box: GameBox,
    /// Where the tour came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    /// The tour.
    #[serde(rename = "cells", skip_serializing_if = "Option::is_none")]
    pub tour: Option<Tour>,
    /// Whether the box has one.
    pub exists: bool,
    /// Why it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
}

/// Finds a closed tour of a box, and checks it.
pub fn find(game_box: GameBox, search: &Search, budget: &Budget) -> Result<FindReport> {
    if let Some(reason) = obstacle(game_box) {
        return Ok(FindReport { game_box, method: None, tour: None, exists: false, reason: Some(reason) });
    }
    game_box.check_size(&budget.limits)?;
    let (method, tour) = match search.store.as_ref().and_then(|store| store.get(game_box)) {
        Some(turned) => (Method::Reused, Tour::new(game_box, turned.cells().to_vec(), |_| None)?),
        None => (Method::Found, tour::find(game_box, search.seed, budget)?),
    };
    Ok(FindReport { game_box, method: Some(method), tour: Some(tour), exists: true, reason: None })
}

/// One of the two things that are stitched.
#[derive(Clone, Debug)]
pub enum Part {
    /// A box, whose tour is reused or found.
    Box(GameBox),
    /// A tour.
    Tour(Tour),
}

impl Part {
    fn into_tour(self, search: &Search, budget: &Budget) -> Result<Tour> {
        match self {
            Part::Tour(tour) => Ok(tour),
            Part::Box(game_box) => {
                let FindReport { tour, reason, .. } = find(game_box, search, budget)?;
                let reason = reason.unwrap_or_default();
                tour.ok_or_else(|| Error::invalid(format!("{game_box} has no closed tour: {reason}")))
            }
        }
    }
}

/// Two tours as one, if they can be joined.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StitchReport {
    /// The box that both fill.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub game_box: Option<GameBox>,
    /// [`Method::Stitched`], where there is a tour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    /// The joined tour, checked.
    #[serde(rename = "cells", skip_serializing_if = "Option::is_none")]
    pub tour: Option<Tour>,
    /// False if, however the second is turned, no link of it is a move from a link of the first.
    pub stitched: bool,
}

/// Sets the second tour after the first along an axis and joins them, turning and mirroring them as needed.
pub fn stitch(
    first: Part,
    second: Part,
    along: Axis,
    search: &Search,
    budget: &Budget,
) -> Result<StitchReport> {
    let (first, second) = (first.into_tour(search, budget)?, second.into_tour(search, budget)?);
    let tour = tour::stitch(&first, &second, along, budget)?;
    let stitched = tour.is_some();
    Ok(StitchReport {
        game_box: tour.as_ref().map(Tour::game_box),
        method: stitched.then_some(Method::Stitched),
        tour,
        stitched,
    })
}
