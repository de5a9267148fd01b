//! The roles of the Hamiltonian reductions. `docs/hamiltonian.md` has the argument that they serve.

use super::{BUILDER, Trial};
use crate::gadget::{Behaviour, Breach, Promise};
use crate::rules::{Hand, Kind};

fn links(behaviour: &Behaviour) -> impl Iterator<Item = [usize; 2]> + Clone {
    behaviour.joins.iter().map(|ends| ends.map(|lane| lane.port))
}

/// A switch, a triangle or a dead end. With caps in hand a knot runs out and back, so it needs both lanes
/// of a way, and may turn back at any port.
pub(super) fn ways(trial: &Trial, ways: &[[usize; 2]]) -> Option<Breach> {
    let ports = &trial.gadget.ports;
    let count = ways.iter().map(|way| way[1] + 1).max().unwrap_or(1);
    if ports.len() != count {
        return Some(Breach::new(format!("it has {} ports, and must have {count}", ports.len()), &[]));
    }
    let has_caps = trial.hands[BUILDER].count(Kind::Cap) > 0;
    let cheats = trial.survey.behaviours.iter().filter_map(|(behaviour, filling)| {
        let through = links(behaviour).filter(|[from, to]| from != to);
        let turn = links(behaviour).find(|[from, to]| from == to).filter(|_| !has_caps);
        let reason = if let Some(stray) = through.clone().find(|link| !ways.contains(link)) {
            format!("it joins {}", trial.named(stray))
        } else if through.clone().min() != through.max() {
            "it joins all three ports at once".to_owned()
        } else {
            format!("it turns a strand back at {}", trial.named([turn?[0]]))
        };
        Some(Breach::new(format!("{reason}: {}", Promise::of(behaviour).describe(ports)), filling))
    });
    let lanes = if has_caps { 2 } else { 1 };
    let is_open = |way: &&[usize; 2]| {
        trial
            .survey
            .behaviours
            .keys()
            .any(|behaviour| links(behaviour).filter(|link| link == *way).count() >= lanes)
    };
    let missing = ways.iter().find(|way| !is_open(way)).map(|&way| {
        let how = if has_caps { " on both lanes" } else { "" };
        Breach::new(format!("no filling joins {}{how}", trial.named(way)), &[])
    });
    cheats.min_by_key(|breach| breach.filling.len()).or(missing)
}

/// Only a hand with caps has a use for one.
pub(super) fn terminal(trial: &Trial) -> Option<Breach> {
    let can_close = trial.survey.behaviours.keys().any(|behaviour| !behaviour.joins.is_empty());
    let must_close = trial.hands[BUILDER].count(Kind::Cap) > 0;
    let never_closes = || Breach::new(format!("no filling closes {}", trial.named([0])), &[]);
    ways(trial, &[]).or_else(|| (must_close && !can_close).then(never_closes))
}

/// Only a hand that has the kind has a use for one.
pub(super) fn dump(trial: &Trial, kind: Kind) -> Option<Breach> {
    let one = Hand::default().with(kind, 1);
    let takes_one = trial.survey.behaviours.keys().any(|behaviour| behaviour.pieces == one);
    let is_needed = trial.hands[BUILDER].count(kind) > 0;
    (is_needed && !takes_one).then(|| Breach::new(format!("no filling is just one {kind}"), &[]))
}
