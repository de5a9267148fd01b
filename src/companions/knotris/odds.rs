//! The chance that six tiles from a fresh bag make a matched row on a boundary.
//!
//! All six are seen first and arranged freely, so only their kinds matter. The chance is the number
//! of draws whose kinds are those of some row, over the number of all draws.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::tile::{Kind, WIDTH};
use super::{Bag, Row};
use crate::{Error, Result};

/// For each column, whether a strand enters from below. It is parsed from six bits, as `111110`.
#[derive(Clone, Copy, Debug)]
pub struct Boundary(pub(super) [bool; WIDTH]);

impl Boundary {
    pub(crate) fn all() -> impl Iterator<Item = Boundary> {
        (0..1 << WIDTH)
            .map(|bits| Boundary(std::array::from_fn(|column| bits >> (WIDTH - 1 - column) & 1 == 1)))
    }
}

impl fmt::Display for Boundary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&bit| write!(f, "{}", u8::from(bit)))
    }
}

/// Six bits, bare or as the paper's tuple.
impl FromStr for Boundary {
    type Err = Error;

    fn from_str(text: &str) -> Result<Boundary> {
        let bits = text.replace(['(', ')', ',', ' '], "");
        let found = Boundary::all().find(|boundary| boundary.to_string() == bits);
        found.ok_or_else(|| Error::syntax(format!("a boundary is {WIDTH} digits, each 0 or 1, as in 111110")))
    }
}

#[derive(Clone, Debug)]
pub struct Odds {
    pub boundary: Boundary,
    pub probability: RBig,
    /// The rows that one basic bag allows, with all four-ended tiles taken as one.
    pub patterns: usize,
    /// A row that this bag allows.
    pub example: Option<Row>,
}

impl Odds {
    pub fn of(boundary: Boundary, bag: Bag) -> Odds {
        let rows = Row::all_on(boundary.0);
        let allowed = |bag: Bag| rows.iter().copied().filter(move |row| bag.holds(row.kinds()));
        let draws = |kinds: [u32; 5]| -> UBig {
            bag.0.iter().zip(kinds).map(|(&held, taken)| binomial(held.into(), taken.into())).product()
        };
        let good: UBig = allowed(bag).map(Row::kinds).collect::<BTreeSet<_>>().into_iter().map(draws).sum();
        let pattern = |row: Row| {
            row.0.map(|tile| {
                if tile.kind() == Kind::DoubleElbow { Kind::Crossing.unturned() } else { tile }.glyph()
            })
        };
        Odds {
            boundary,
            probability: RBig::from_parts(good.into(), binomial(bag.size(), WIDTH as u64)),
            patterns: allowed(Bag::BASIC).map(pattern).collect::<BTreeSet<_>>().len(),
            example: allowed(bag).max_by_key(|row| draws(row.kinds())),
        }
    }

    pub fn percent(&self) -> String {
        format!("{:.1}%", 100.0 * self.probability.to_f64().value())
    }
}

fn binomial(all: u64, some: u64) -> UBig {
    (0..some).fold(UBig::ONE, |ways, taken| ways * (all - taken) / (taken + 1))
}
