//! The roles of a constraint graph with players. `docs/players.md` has the argument that they serve.

use super::vertex::{Tangle, way_of};
use super::{BUILDER, Relation, SPOILER, Trial, crossing_pairs};
use crate::Result;
use crate::gadget::first_moves::Openings;
use crate::gadget::{Breach, Flow, Outcome, Promise};
use crate::problems::{Bits, gives, members};
use crate::rules::Player;

/// What holds of every vertex but a VARIABLE: it is the builder's own, and it keeps the walk a tree.
pub(super) fn any_vertex(trial: &Trial) -> Option<Breach> {
    trial.mover(SPOILER).or_else(|| tangle(trial))
}

fn tangle(trial: &Trial) -> Option<Breach> {
    let ports = &trial.gadget.ports;
    let tangled = trial.survey.behaviours.iter().filter_map(|(behaviour, filling)| {
        let reason = match way_of(behaviour, ports).err()? {
            Tangle::JoinsOutputs(outputs) => {
                format!("a strand can run between {}, which could meet again", trial.named(outputs))
            }
            Tangle::CirclesInputs(inputs) => {
                format!(
                    "a knot can close through {} with no output, and so without the target",
                    trial.named(inputs)
                )
            }
        };
        Some(Breach::new(format!("{reason}: {}", Promise::of(behaviour).describe(ports)), filling))
    });
    tangled.min_by_key(|breach| breach.filling.len())
}

pub(super) fn vertex(trial: &Trial, must: Relation, may: Relation) -> Option<Breach> {
    let ports = &trial.gadget.ports;
    let [inputs, outputs] = [Flow::In, Flow::Out]
        .map(|flow| (0..ports.len()).filter(|&port| ports[port].flow == flow).collect::<Vec<_>>());
    let case = |fed: Bits, closed: Bits| {
        let outputs = trial.named(members(closed).map(|place| outputs[place]));
        match trial.named(members(fed).map(|place| inputs[place])) {
            _ if inputs.is_empty() => outputs,
            names if names.is_empty() => format!("{outputs} with no input closed"),
            names => format!("{outputs} with only {names} closed"),
        }
    };
    let breach = |(fed, closed): (Bits, Bits)| {
        let closing = trial.survey.behaviours.iter();
        let closing = closing.filter(|(own, _)| way_of(own, ports).is_ok_and(|way| gives(&way, fed, closed)));
        match closing.min_by_key(|(_, filling)| filling.len()) {
            Some((behaviour, filling)) if !may(fed, closed) => {
                let how = Promise::of(behaviour).describe(ports);
                Some(Breach::new(format!("it can close {}: {how}", case(fed, closed)), filling))
            }
            None if must(fed, closed) => {
                Some(Breach::new(format!("no filling closes {}", case(fed, closed)), &[]))
            }
            _ => None,
        }
    };
    let mut cases =
        (0..1 << inputs.len()).flat_map(|fed| (1..1 << outputs.len()).map(move |closed| (fed, closed)));
    any_vertex(trial).or_else(|| cases.find_map(breach))
}

pub(super) fn crossover(trial: &Trial) -> Option<Breach> {
    let Some(pairs) = crossing_pairs(&trial.gadget.ports) else {
        return Some(Breach::new("it must have four ports".to_owned(), &[]));
    };
    let joins = &trial.survey.behaviours.keys().next()?.joins;
    let is_passed = |pair: &[usize; 2]| {
        let between = joins.iter().filter(|ends| ends[0].port != ends[1].port);
        between.filter(|ends| ends.iter().all(|lane| pair.contains(&lane.port))).count() == 2
    };
    let blocked = pairs.into_iter().find(|pair| !is_passed(pair));
    let breach =
        blocked.map(|pair| Breach::new(format!("it does not join {} on both lanes", trial.named(pair)), &[]));
    trial.mover(SPOILER).or_else(|| trial.mover(BUILDER)).or(breach)
}

/// The end of the walk, where the builder turns it back.
pub(super) fn root(trial: &Trial) -> Option<Breach> {
    let can_close = trial.survey.behaviours.keys().any(|behaviour| !behaviour.joins.is_empty());
    let never_closes = || Breach::new(format!("no filling closes {}", trial.named([0])), &[]);
    trial.mover(SPOILER).or_else(|| (!can_close).then(never_closes))
}

/// Whoever moves first can decide it.
pub(super) fn variable(trial: &Trial) -> Result<Option<Breach>> {
    let port = trial.named([0]);
    // In a trial the builder's hand is Blue's.
    let openings = Openings::of(trial.gadget, trial.hands, trial.budget)?;
    let is_claim = |outcome: &Outcome| {
        outcome.iter().any(|prospect| {
            let has_spoilers_piece =
                prospect.through.kinds().any(|kind| trial.hands[SPOILER].count(kind) > 0);
            prospect.is_sure_for(Player::Blue) && !has_spoilers_piece
        })
    };
    if !openings.outcomes(Player::Blue).any(is_claim) {
        let reason = format!("no first move makes the builder sure to close {port}");
        return Ok(Some(Breach::new(reason, &[])));
    }
    if openings.outcomes(Player::Red).any(Outcome::is_empty) {
        return Ok(None);
    }
    Ok(Some(match openings.moves(Player::Red).next() {
        None => Breach::new("the spoiler has no move in it".to_owned(), &[]),
        Some((cell, piece)) => {
            let reason = format!(
                "{port} can still close after any first move of the spoiler's, such as {piece} at {cell}"
            );
            Breach::new(reason, &[(cell, piece)])
        }
    }))
}
