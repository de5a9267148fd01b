//! The bands of a quantified formula's table, from the bottom up.

use crate::problems::{QuantifiedFormula, Quantifier};
use crate::reduce::table::bands::{Band, Switch};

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
    bands.extend(innermost.iter().map(|&(_, variable)| Band::plain(variable)));
    bands
}
