//! The netlist that a board's notes keep for the audit: each gadget as it was drawn, where each copy of it
//! lies, and which wire ends at each port. `docs/audit.md` has the format.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Deserialize;

use crate::gadget::roles::Proof;
use crate::gadget::{Flow, Gadget, Inset, Port, Sketch};
use crate::layout::{Layout, Netlist};
use crate::rules::Cell;

/// The word for a port that has no wire: it meets the next tile, or takes the starter.
pub(crate) const NO_WIRE: &str = "-";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wiring {
    #[serde(rename = "for")]
    pub proof: Proof,
    /// How many vertices a Hamiltonian cycle must pass.
    #[serde(default)]
    pub vertices: Option<usize>,
    pub gadgets: BTreeMap<String, GadgetText>,
    /// A line for each part: its gadget, row, column and orientation, and a word for each port. A board may
    /// have a hundred thousand, and only the audit reads them.
    #[serde(default)]
    pub parts: String,
}

/// A gadget's rows from the top, and its ports as `name flow side row column`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GadgetText {
    pub grid: Vec<String>,
    pub ports: Vec<String>,
}

impl Wiring {
    pub fn new(proof: Proof) -> Wiring {
        Wiring { proof, vertices: None, gadgets: BTreeMap::new(), parts: String::new() }
    }

    /// A netlist as it was laid out. Junctions are not listed: the audit finds them along the wires.
    pub(super) fn of_layered(
        proof: Proof,
        netlist: &Netlist,
        layout: &Layout,
        junctions: &[&Gadget],
    ) -> Wiring {
        let mut wiring = Wiring::new(proof);
        for junction in junctions {
            wiring.define(&junction.name, &junction.sketch, &junction.ports);
        }
        for (part, placed) in netlist.parts.iter().zip(&layout.parts) {
            let (mut inputs, mut outputs) = (part.inputs.iter(), part.outputs.iter());
            let end = |port: &Port| {
                let net = match port.flow {
                    Flow::In => inputs.next(),
                    Flow::Out => outputs.next(),
                    _ => None,
                };
                net.map_or_else(|| NO_WIRE.to_owned(), |net| net.0.to_string())
            };
            wiring.add(
                &placed.gadget,
                placed.origin,
                &placed.gadget.ports.iter().map(end).collect::<Vec<_>>(),
            );
        }
        wiring
    }

    /// Lists the gadgets in a box, given a word for each of its ports, or none for a tile.
    pub(super) fn add(&mut self, placed: &Gadget, origin: Cell, ends: &[String]) {
        for inset in &placed.insets {
            self.add_as(&inset.drawn.name, inset, origin, ends);
        }
    }

    /// Lists one gadget, under the name of the role that it plays here.
    pub(super) fn add_as(&mut self, name: &str, inset: &Inset, origin: Cell, ends: &[String]) {
        self.define(name, &inset.drawn.sketch, &inset.drawn.ports);
        let Cell { row, column } = inset.origin.offset(origin);
        _ = write!(self.parts, "{name} {row} {column} {}", inset.orientation);
        for outer in inset.outer_ports.iter().filter(|_| !ends.is_empty()) {
            self.parts.push(' ');
            self.parts += outer.map_or(NO_WIRE, |port| &ends[port]);
        }
        self.parts.push('\n');
    }

    fn define(&mut self, name: &str, sketch: &Sketch, ports: &[Port]) {
        if self.gadgets.contains_key(name) {
            return;
        }
        let port = |Port { name, flow, cell, side }: &Port| {
            format!("{name} {flow} {side} {} {}", cell.row, cell.column)
        };
        let grid = sketch.to_string().lines().map(str::to_owned).collect();
        self.gadgets.insert(name.to_owned(), GadgetText { grid, ports: ports.iter().map(port).collect() });
    }
}
