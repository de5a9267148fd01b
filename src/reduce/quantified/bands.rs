//! The bands of a quantified formula's table, from the bottom up.

use serde::{Deserialize, Serialize};

use crate::problems::{QuantifiedFormula, Quantifier};

/// Who picks a band's wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Switch {
    /// Blue, who loses by leaving it to Red.
    Exists,
    /// Red, who loses by leaving it to Blue.
    ForAll,
    /// Blue, at leisure. Red has no move there.
    Plain,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Band {
    pub switch: Switch,
    /// An idle band has none. It only passes the turn, and has one wire.
    pub variable: Option<usize>,
}

/// A band for each variable that is used, outermost first, with idle ones wherever a player would
/// otherwise have to move twice running. The innermost existential block needs no turns at all.
pub(super) fn of(formula: &QuantifiedFormula) -> Vec<Band> {
    let prefix = formula.used_prefix();
    let last_universal = prefix.iter().rposition(|&(quantifier, _)| quantifier == Quantifier::ForAll);
    let (contested, innermost) = prefix.split_at(last_universal.map_or(0, |place| place + 1));
    let mut bands: Vec<Band> = Vec::new();
    for &(quantifier, variable) in contested {
        let (switch, opponents) = match quantifier {
            Quantifier::Exists => (Switch::Exists, Switch::ForAll),
            Quantifier::ForAll => (Switch::ForAll, Switch::Exists),
        };
        if bands.last().is_some_and(|last| last.switch == switch) {
            bands.push(Band { switch: opponents, variable: None });
        }
        bands.push(Band { switch, variable: Some(variable) });
    }
    bands.extend(
        innermost.iter().map(|&(_, variable)| Band { switch: Switch::Plain, variable: Some(variable) }),
    );
    bands
}
