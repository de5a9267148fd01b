//! Naming positive knots.
//!
//! A diagram is split into its summands. The polynomials of each pick the one knot of the [`table`]
//! that it might be. Then a search looks for moves that turn it into the table's diagram, and only
//! those prove the name.

mod alexander;
mod conway;
mod names;
mod table;
mod word;

pub(crate) use names::is_name;

use serde::Serialize;

use super::{Diagram, Passage};
use crate::Budget;
use table::{Entry, TABLE};
use word::Word;

/// What a knot's name rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NameBasis {
    /// Moves that keep the knot turn its diagram into the table's. That is a proof.
    Diagram,
    /// Its Jones polynomial and a value of its Alexander polynomial are the table's. That is no proof.
    Polynomials,
}

/// One of the non-trivial knots of which a knot is the connected sum, or the knot itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Summand {
    /// The crossings of its diagram on the board, less those that a twist undoes.
    pub crossings: usize,
    /// Its name, if it is a prime knot of up to 10 crossings.
    pub name: Option<&'static str>,
    /// What the name rests on.
    pub name_basis: Option<NameBasis>,
}

impl Diagram {
    /// The summands of a knot whose crossings are all right-handed, smallest first. If the budget runs
    /// out, the names are not to be trusted.
    pub(super) fn summands(&self, budget: &Budget) -> Vec<Summand> {
        let strands = word::summands(&self.strands[0], |passage| passage.crossing as usize);
        let mut summands: Vec<Summand> =
            strands.into_iter().map(|strand| Summand::of(strand, budget)).collect();
        summands.sort_unstable();
        summands
    }

    /// The table's knot that has this diagram's Jones polynomial, or its mirror image's, whatever its hands.
    pub(crate) fn namesake(&self, budget: &Budget) -> Option<&'static str> {
        if self.components() != 1 || self.crossings() > word::MOST_CROSSINGS {
            return None;
        }
        let polynomials = [self.jones_as_drawn(budget).ok()?, self.mirrored().jones_as_drawn(budget).ok()?];
        TABLE.iter().find(|entry| polynomials.contains(&entry.jones)).map(|entry| entry.name)
    }
}

impl Summand {
    fn of(strand: Vec<Passage>, budget: &Budget) -> Summand {
        let diagram = Diagram::new(vec![strand]);
        let entry = candidate(&diagram, budget);
        let basis = |entry: &Entry| {
            let is_proved = Word::of(&diagram.strands[0]).reaches(&entry.word, budget);
            if is_proved { NameBasis::Diagram } else { NameBasis::Polynomials }
        };
        Summand {
            crossings: diagram.crossings(),
            name: entry.map(|entry| entry.name),
            name_basis: entry.map(basis),
        }
    }
}

/// The table's knot with the same polynomials. The cheaper one rules out most knots.
fn candidate(diagram: &Diagram, budget: &Budget) -> Option<&'static Entry> {
    if diagram.crossings() > word::MOST_CROSSINGS || budget.is_spent() {
        return None;
    }
    let alexander = alexander::fingerprint(&diagram.strands[0]);
    let has_jones = |entry: &&Entry| diagram.jones_as_drawn(budget).is_ok_and(|jones| jones == entry.jones);
    TABLE.iter().filter(|entry| entry.alexander == alexander).find(has_jones)
}

#[cfg(test)]
mod tests;
