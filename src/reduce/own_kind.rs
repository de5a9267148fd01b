//! Vertices of the user's own kinds, in a netlist.

use std::collections::HashSet;

use crate::gadget::roles::{Hands, check_own_kind, meaning_of};
use crate::gadget::{Flow, Library};
use crate::layout::{Net, Netlist};
use crate::problems::{ConstraintGraph, Vertex};
use crate::{Budget, Error, Result};

/// Demands that each such vertex has its gadget, which means with these hands what the graph takes it to.
pub(super) fn check_all(
    graph: &ConstraintGraph,
    library: &Library,
    hands: Hands,
    budget: &Budget,
) -> Result<()> {
    let mut seen = HashSet::new();
    for meaning in graph.vertices().iter().filter_map(|vertex| vertex.meaning.as_ref()) {
        if !seen.insert(&meaning.kind) {
            continue;
        }
        let (kind, gadget) = (&meaning.kind, library.get(&meaning.kind)?);
        let is_as_checked = !gadget.is_for_players() || hands == gadget.own_hands();
        if !is_as_checked && let Some(failure) = check_own_kind(gadget, hands, budget)? {
            return Err(Error::check(format!(
                "with this board's hands, gadget `{kind}` breaks the proof: {}",
                failure.reason
            )));
        }
        let here = meaning_of(gadget, hands, budget)?;
        if !meaning.is_same_as(&here) {
            let why =
                format!("by its contract `{kind}` means {meaning}; with this board's hands, it means {here}");
            return Err(Error::check(why));
        }
    }
    Ok(())
}

/// Adds such a vertex. Its nets, in and out, are in the order of its edges.
pub(super) fn add<'g>(
    netlist: &mut Netlist<'g>,
    library: &'g Library,
    name: &str,
    vertex: &Vertex,
    inputs: &[Net],
) -> Result<Vec<Net>> {
    let meaning = vertex.meaning.as_ref().expect("a graph is checked when it is made");
    let gadget = library.get(&meaning.kind)?;
    let by_ports =
        gadget.ports(Flow::In).filter_map(|port| meaning.inputs.iter().position(|own| *own == port.name));
    let inputs: Vec<Net> = by_ports.map(|edge| inputs[edge]).collect();
    let outputs = netlist.add_wide(gadget, name, &inputs, meaning.outputs.len())?;
    let by_edges =
        meaning.outputs.iter().filter_map(|own| gadget.ports(Flow::Out).position(|port| port.name == *own));
    Ok(by_edges.map(|port| outputs[port]).collect())
}
