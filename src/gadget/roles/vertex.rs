//! Reading a gadget as a vertex: which outputs it closes, given which inputs are closed.
//!
//! An edge is closed if a strand that goes down its wire comes back on the other lane. So to see what a
//! filling does, enter at an output, and at each input that the strand reaches, turn back. If it comes
//! home, the output needs just those inputs. If it comes out at another output, or circles among the
//! inputs, the walk is no longer a tree, and a knot could close without the target.

use super::Hands;
use crate::gadget::{Behaviour, Contract, Flow, Gadget, Lane, Port};
use crate::problems::{Meaning, Rule, Way, covers};
use crate::rules::{Hand, Kind};
use crate::{Budget, Error, Result};

/// How a filling keeps the walk from being a tree. Ports go by their numbers.
pub(super) enum Tangle {
    JoinsOutputs([usize; 2]),
    CirclesInputs(Vec<usize>),
}

/// The inputs where a strand turns back, and the port where it leaves or comes home, if it does.
fn follow(behaviour: &Behaviour, ports: &[Port], first: Lane) -> (Vec<usize>, Option<usize>) {
    let (mut lane, mut inputs) = (first, Vec::new());
    loop {
        let Some(ends) = behaviour.joins.iter().find(|ends| ends.contains(&lane)) else {
            return (inputs, None);
        };
        let end = if ends[0] == lane { ends[1] } else { ends[0] };
        if end.port == first.port || ports[end.port].flow != Flow::In {
            return (inputs, Some(end.port));
        }
        inputs.push(end.port);
        lane = Lane { over: !end.over, ..end };
    }
}

/// A port's place among those that run the same way.
pub(super) fn place(ports: &[Port], port: usize) -> usize {
    ports[..port].iter().filter(|other| other.flow == ports[port].flow).count()
}

/// The outputs that one behaviour can close.
pub(super) fn way_of(behaviour: &Behaviour, ports: &[Port]) -> Result<Way, Tangle> {
    let mut way = Way::new();
    for port in 0..ports.len() {
        for over in [false, true] {
            let (mut inputs, Some(last)) = follow(behaviour, ports, Lane { port, over }) else { continue };
            match (ports[port].flow == Flow::In, last == port) {
                (true, true) => {
                    inputs.insert(0, port);
                    return Err(Tangle::CirclesInputs(inputs));
                }
                (false, false) => return Err(Tangle::JoinsOutputs([port, last])),
                (false, true) if over => {
                    let needs = inputs.iter().map(|&input| 1 << place(ports, input)).sum();
                    way.push(Rule { output: place(ports, port), needs });
                }
                _ => {}
            }
        }
    }
    Ok(way)
}

/// The ways that no other outdoes.
fn widest(mut ways: Vec<Way>) -> Vec<Way> {
    ways.sort();
    ways.dedup();
    let is_outdone = |way: &Way| ways.iter().any(|other| other != way && covers(other, way));
    ways.iter().filter(|way| !is_outdone(way)).cloned().collect()
}

/// What a gadget means as a kind of vertex, to a builder with these hands.
pub(crate) fn meaning_of(gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<Meaning> {
    let ports = &gadget.ports;
    if let Some(port) = ports.iter().find(|port| ![Flow::In, Flow::Out].contains(&port.flow)) {
        let (kind, port) = (&gadget.name, &port.name);
        return Err(Error::invalid(format!(
            "`{kind}` is a kind of vertex, so its port `{port}` must be `in` or `out`"
        )));
    }
    let ways = match &gadget.contract {
        Contract::Signals(contract) => {
            let is_input = |port: &usize| ports[*port].flow == Flow::In;
            let mut way = Way::new();
            for rule in contract.rules().iter().filter(|rule| rule.fed().iter().all(is_input)) {
                let needs = rule.fed().iter().map(|&input| 1 << place(ports, input)).sum();
                let outputs = rule.emitting().into_iter().filter(|port| !is_input(port));
                way.extend(outputs.map(|output| Rule { output: place(ports, output), needs }));
            }
            vec![way]
        }
        Contract::Strands(_) => {
            let survey = gadget.survey_for(hands, budget)?;
            widest(survey.behaviours.keys().filter_map(|behaviour| way_of(behaviour, ports).ok()).collect())
        }
    };
    let names = |flow: Flow| gadget.ports(flow).map(|port| port.name.clone()).collect();
    Ok(Meaning {
        kind: gadget.name.clone(),
        inputs: names(Flow::In),
        outputs: names(Flow::Out),
        ways,
        has_players: matches!(gadget.contract, Contract::Strands(_)),
    })
}

/// Per kind, how many fewer pieces than its most a vertex may have room for, once it closes what it must.
pub(crate) fn spare_pieces(gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<Hand> {
    let survey = gadget.survey_for(hands, budget)?;
    let way = |behaviour: &Behaviour| way_of(behaviour, &gadget.ports).ok();
    let is_tile = gadget.ports.iter().any(|port| port.flow == Flow::Wire);
    let does_as_much = |other: &Behaviour, wanted: &Behaviour| match (way(other), way(wanted)) {
        (Some(other), Some(wanted)) if !is_tile => covers(&other, &wanted),
        // A tile's wires have no direction, and a target has no output.
        _ => wanted.joins.iter().all(|ends| other.joins.contains(ends)),
    };
    let most = survey.most_pieces();
    let mut spare = Hand::default();
    for wanted in survey.behaviours.keys() {
        let others = survey.behaviours.keys().filter(|other| does_as_much(other, wanted));
        let fullest = others.map(|other| other.pieces).max_by_key(Hand::total).unwrap_or(wanted.pieces);
        for kind in Kind::ALL {
            spare = spare.with(kind, spare.count(kind).max(most.count(kind) - fullest.count(kind)));
        }
    }
    Ok(spare)
}
