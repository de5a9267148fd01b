//! Circuits to play with no player.
//!
//! Signals cannot be negated, so each gate gets two rails, one active when it is true and one when
//! it is false; negation swaps them. Only the rails that the chosen output depends on are built.
//! One start feeds both rails of every input, through a `source` where the input's bit makes the
//! rail true and a `blocked` gadget of the same size where it does not. The bits decide nothing
//! else: the circuit is not evaluated, and boards for other bits differ only inside those gadgets.

use super::no_player::or_gadget;
use super::{Compiled, Notes, Options, Position, lasso};
use crate::gadget::{Gadget, Library};
use crate::layout::{Net, Netlist};
use crate::problems::{Circuit, Gate, GateKind};
use crate::{Error, Result};

/// The input bits and the output that the options choose.
pub(crate) fn question<'a>(circuit: &Circuit, options: &'a Options) -> Result<(&'a [bool], usize)> {
    let count = circuit.output_count();
    let output = match options.output {
        _ if count == 0 => return Err(Error::invalid("the circuit has no outputs")),
        Some(output) if output < count => output,
        None if count == 1 => 0,
        _ => {
            return Err(Error::invalid(format!(
                "the circuit has {count} outputs; choose one with --output, from 0 to {}",
                count - 1
            )));
        }
    };
    let bits = options.inputs.as_deref().unwrap_or_default();
    circuit.check_inputs(bits).map(|()| (bits, output))
}

pub(super) fn compile(circuit: &Circuit, library: &Library, options: &Options) -> Result<Compiled> {
    let (bits, output) = question(circuit, options)?;
    let (last, negated) = circuit.outputs[output];

    // Per gate, whether its false and its true rail are needed.
    let mut needed = vec![[false; 2]; circuit.gates.len()];
    needed[last][usize::from(!negated)] = true;
    for &index in circuit.order.iter().rev() {
        let gate = &circuit.gates[index];
        for value in
            [false, true].into_iter().filter(|&value| needed[index][usize::from(value)]).collect::<Vec<_>>()
        {
            for &(operand, negated) in &gate.operands {
                needed[operand][usize::from(value ^ gate.negated ^ negated)] = true;
                if gate.kind == GateKind::Xor && gate.operands.len() > 1 {
                    needed[operand] = [true; 2];
                }
            }
        }
    }

    let mut bit_of = vec![false; circuit.gates.len()];
    circuit.inputs.iter().zip(bits).for_each(|(&gate, &bit)| bit_of[gate] = bit);
    let mut netlist = Netlist::default();
    let [feed] = netlist.add(library.get("start")?, "", &[])?;
    let (and, or) = (library.get("and")?, or_gadget(library, options)?);
    let mut builder =
        Builder { netlist, library, and, or, feed, rails: vec![[None; 2]; circuit.gates.len()] };
    for &index in &circuit.order {
        builder.rails[index] = builder.gate(&circuit.gates[index], needed[index], bit_of[index])?;
    }
    let result = builder.rail((last, negated), true);
    let mut netlist = builder.netlist;
    netlist.add::<0>(library.get("lasso")?, &format!("output {output}"), &[result])?;

    let (simulation, layout) = lasso::build(&netlist, library, &options.limits)?;
    Ok(Compiled {
        position: Position::Simulation(simulation),
        notes: Notes::of("dual-rail", netlist.names(), &layout),
    })
}

struct Builder<'g> {
    netlist: Netlist<'g>,
    library: &'g Library,
    and: &'g Gadget,
    or: &'g Gadget,
    feed: Net,
    rails: Vec<[Option<Net>; 2]>,
}

impl Builder<'_> {
    /// The net that is active when an operand has this value.
    fn rail(&self, (gate, negated): (usize, bool), value: bool) -> Net {
        self.rails[gate][usize::from(value ^ negated)].expect("needed rails are built first")
    }

    /// Builds the needed rails of a gate. `bit` is its value if it is an input.
    fn gate(&mut self, gate: &Gate, needed: [bool; 2], bit: bool) -> Result<[Option<Net>; 2]> {
        let mut rails = [None; 2];
        let parity = match gate.operands.split_last() {
            Some((_, others)) if gate.kind == GateKind::Xor && !others.is_empty() && needed != [false; 2] => {
                Some(self.parity(&gate.name, others)?)
            }
            _ => None,
        };
        for value in [false, true].into_iter().filter(|&value| needed[usize::from(value)]) {
            let name = format!("{}{}", if value { "" } else { "¬" }, gate.name);
            let inner = value ^ gate.negated;
            // By De Morgan, the true rail of an AND and the false rail of an OR need all operands.
            let needs_all = (gate.kind == GateKind::And) == inner;
            rails[usize::from(value)] = Some(if let Some(others) = parity {
                self.xor(&name, others, gate.operands[gate.operands.len() - 1], inner)?
            } else if gate.operands.is_empty() {
                let on = if gate.kind == GateKind::Input { bit == inner } else { needs_all };
                self.netlist.add::<1>(
                    self.library.get(if on { "source" } else { "blocked" })?,
                    &name,
                    &[self.feed],
                )?[0]
            } else {
                let operands: Vec<Net> =
                    gate.operands.iter().map(|&operand| self.rail(operand, inner)).collect();
                self.netlist.merge(if needs_all { self.and } else { self.or }, &name, &operands)?
            });
        }
        Ok(rails)
    }

    /// Both rails of the parity of one or more operands.
    fn parity(&mut self, name: &str, operands: &[(usize, bool)]) -> Result<[Net; 2]> {
        let first = [false, true].map(|value| self.rail(operands[0], value));
        operands[1..].iter().try_fold(first, |so_far, &next| {
            Ok([self.xor(name, so_far, next, false)?, self.xor(name, so_far, next, true)?])
        })
    }

    fn xor(&mut self, name: &str, left: [Net; 2], right: (usize, bool), value: bool) -> Result<Net> {
        let cases = [[left[0], self.rail(right, value)], [left[1], self.rail(right, !value)]];
        let cases =
            [self.netlist.merge(self.and, name, &cases[0])?, self.netlist.merge(self.and, name, &cases[1])?];
        self.netlist.merge(self.or, name, &cases)
    }
}
