//! A gadget by itself: what it is for, its ports, and its contract in words.

use std::collections::BTreeSet;

use super::{Section, Tone, listed};
use crate::gadget::{Contract, Flow, Gadget, Port, Promise, SignalRule};

pub(super) fn tell(gadget: &Gadget, failure: Option<&str>) -> Vec<Section> {
    let ports = gadget.all_ports();
    let about = [gadget.about().to_owned()].into_iter().filter(|about| !about.is_empty());
    let frame =
        "The gadget is what lies in the box. Walls close it in, and a stub stands for the wire at each port.";
    let mut sections = vec![Section::new("Gadget", about.chain([frame.to_owned()]))];
    if let Some(reason) = failure {
        sections.push(Section::result(Tone::Bad, "It breaks its contract", reason.to_owned()));
    }
    if !ports.is_empty() {
        sections.push(Section::new("Ports", [format!("{}.", listed(ports.iter().map(port)))]));
    }
    let promises: Vec<String> = match gadget.contract() {
        Contract::Signals(contract) => contract.rules().iter().map(|rule| signal_rule(rule, ports)).collect(),
        Contract::Strands(contract) => {
            let mut seen = BTreeSet::new();
            let ways = contract.promises.iter().map(|promise| way_to_play(promise, ports));
            ways.filter(|way| seen.insert(way.clone())).collect()
        }
    };
    if !promises.is_empty() {
        sections.push(Section::new("Its contract says", promises));
    }
    sections
}

fn port(port: &Port) -> String {
    let role = match port.flow {
        Flow::In => "an input",
        Flow::Out => "an output",
        Flow::Starter => "for the starter",
        Flow::Wire => "a wire",
    };
    format!("{} is {role}", port.name)
}

fn signal_rule(rule: &SignalRule, ports: &[Port]) -> String {
    let names = |numbers: Vec<usize>| listed(numbers.into_iter().map(|number| ports[number].name.clone()));
    let mut effects = Vec::new();
    if !rule.emitting().is_empty() {
        effects.push(format!("a signal leaves by {}", names(rule.emitting())));
    }
    if rule.closes_ring() {
        effects.push("a knot closes inside".to_owned());
    }
    if effects.is_empty() {
        effects.push("no signal leaves".to_owned());
    }
    format!("Once fed at {}, {}.", names(rule.fed()), listed(effects))
}

/// One behaviour, without its lanes, lengths and pieces.
fn way_to_play(promise: &Promise, ports: &[Port]) -> String {
    let joins = promise.joins.iter().map(|lanes| lanes.map(|lane| lane.port));
    let links: BTreeSet<[usize; 2]> = joins.chain(promise.links.iter().copied()).collect();
    let link = |[from, to]: [usize; 2]| match from == to {
        true => format!("lead {} back to itself", ports[from].name),
        false => format!("join {} to {}", ports[from].name, ports[to].name),
    };
    let knots = promise.knots.iter().map(|length| format!("close a knot of length {length} inside"));
    match links.into_iter().map(link).chain(knots).collect::<Vec<_>>() {
        effects if effects.is_empty() => "Play can leave all ports apart.".to_owned(),
        effects => format!("Play can {}.", listed(effects)),
    }
}
