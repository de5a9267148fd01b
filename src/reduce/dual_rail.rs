//! Circuits to play with no player.
//!
//! Signals cannot be negated, so each gate gets two rails, one active when it is true and one when
//! it is false; negation swaps them. Only the rails that the chosen output depends on are built.
//! One start feeds both rails of every input, through a `source` where the input's bit makes the
//! rail true and a `blocked` gadget of the same size where it does not. The bits decide nothing
//! else: the circuit is not evaluated, and boards for other bits differ only inside those gadgets.

use std::ops::{Index, IndexMut};

use super::no_player::or_gadget;
use super::reduction::quadratic;
use super::{About, Compiled, Draw, Notes, Options, Reduction, lasso};
use crate::gadget::{Gadget, Library};
use crate::layout::{Net, Netlist};
use crate::problems::{Circuit, Gate, GateKind, Operand, Players, generate};
use crate::rules::Position;
use crate::{Result, Setting};

/// The reduction from circuit value.
pub(super) struct DualRail;

impl Reduction for DualRail {
    type Source = Circuit;
    type Key = ();

    fn about(&self) -> About {
        let about =
            About::new("dual-rail", "Theorem 8", "a circuit", &[Players::Zero], "quadratic in the wires");
        About { options: vec![Setting::Inputs, Setting::Output], ..about }
    }

    fn compile(&self, circuit: &Circuit, players: Players, options: &Options) -> Result<(Compiled, ())> {
        let question = options.question(players);
        let (bits, output) = circuit.asked(&question)?;
        Ok((build(circuit, bits, output, options)?, ()))
    }

    fn size_bound(&self, circuit: &Circuit) -> u64 {
        quadratic(400, circuit.gates.iter().map(|gate| gate.operands.len() + 1).sum::<usize>() + 1)
    }

    /// The inputs are constants, so that the sample needs no bits.
    fn random(&self, draw: Draw, _: Players, _: &Options) -> Circuit {
        let (size, mut rng) = draw.size_and_rng();
        let mut circuit = generate::circuit(4, size, draw.seed);
        for input in std::mem::take(&mut circuit.inputs) {
            circuit.gates[input].kind = GateKind::And;
            circuit.gates[input].negated = rng.bool();
        }
        circuit
    }
}

/// Something for a gate's false rail, and for its true one.
#[derive(Clone, Copy, Default, PartialEq)]
struct Rails<T> {
    if_false: T,
    if_true: T,
}

impl<T> Index<bool> for Rails<T> {
    type Output = T;

    fn index(&self, value: bool) -> &T {
        if value { &self.if_true } else { &self.if_false }
    }
}

impl<T> IndexMut<bool> for Rails<T> {
    fn index_mut(&mut self, value: bool) -> &mut T {
        if value { &mut self.if_true } else { &mut self.if_false }
    }
}

impl Rails<bool> {
    const BOTH: Rails<bool> = Rails { if_false: true, if_true: true };

    /// The values whose rails are needed.
    fn values(self) -> impl Iterator<Item = bool> {
        [false, true].into_iter().filter(move |&value| self[value])
    }
}

/// Whether a gate needs both rails of each operand.
fn is_parity(gate: &Gate) -> bool {
    gate.kind == GateKind::Xor && gate.operands.len() > 1
}

/// Per gate, which rails it takes to tell that `result` is true.
fn needed_rails(circuit: &Circuit, (last, negated): Operand) -> Vec<Rails<bool>> {
    let mut needed = vec![Rails::default(); circuit.gates.len()];
    needed[last][!negated] = true;
    for &index in circuit.order.iter().rev() {
        let gate = &circuit.gates[index];
        for value in needed[index].values() {
            for &(operand, negated) in &gate.operands {
                if is_parity(gate) {
                    needed[operand] = Rails::BOTH;
                } else {
                    needed[operand][value ^ gate.negated ^ negated] = true;
                }
            }
        }
    }
    needed
}

fn build(circuit: &Circuit, bits: &[bool], output: usize, options: &Options) -> Result<Compiled> {
    let library = options.library();
    let needed = needed_rails(circuit, circuit.outputs[output]);
    let mut bit_of = vec![false; circuit.gates.len()];
    for (&gate, &bit) in circuit.inputs.iter().zip(bits) {
        bit_of[gate] = bit;
    }
    let mut netlist = Netlist::default();
    let [feed] = netlist.add(library.get("start")?, "", &[])?;
    let (and, or) = (library.get("and")?, or_gadget(library, options)?);
    let mut builder =
        Builder { netlist, library, and, or, feed, rails: vec![Rails::default(); circuit.gates.len()] };
    for &index in &circuit.order {
        options.budget.check_time()?;
        builder.rails[index] = builder.gate(&circuit.gates[index], needed[index], bit_of[index])?;
    }
    let result = builder.rail(circuit.outputs[output], true);
    let mut netlist = builder.netlist;
    netlist.add::<0>(library.get("lasso")?, &format!("output {output}"), &[result])?;

    let (simulation, layout) = lasso::build(&netlist, library, &options.limited_budget())?;
    let mut notes = Notes::of("dual-rail", netlist.names(), &layout);
    notes.netlist = Some(lasso::wiring(&netlist, &layout, library)?);
    Ok(Compiled { position: Position::Simulation(simulation), notes })
}

struct Builder<'g> {
    netlist: Netlist<'g>,
    library: &'g Library,
    and: &'g Gadget,
    or: &'g Gadget,
    feed: Net,
    rails: Vec<Rails<Option<Net>>>,
}

impl Builder<'_> {
    /// The net that is active when an operand has this value.
    fn rail(&self, (gate, negated): Operand, value: bool) -> Net {
        self.rails[gate][value ^ negated].expect("needed rails are built first")
    }

    /// Builds the needed rails of a gate. `bit` is its value if it is an input.
    fn gate(&mut self, gate: &Gate, needed: Rails<bool>, bit: bool) -> Result<Rails<Option<Net>>> {
        let mut rails = Rails::default();
        let mut all_but_last = None;
        if is_parity(gate) && needed != Rails::default() {
            all_but_last = Some(self.parity(&gate.name, &gate.operands[..gate.operands.len() - 1])?);
        }
        for value in needed.values() {
            let name = format!("{}{}", if value { "" } else { "¬" }, gate.name);
            let inner = value ^ gate.negated;
            // By De Morgan, the true rail of an AND and the false rail of an OR need all operands.
            let needs_all = (gate.kind == GateKind::And) == inner;
            let net = match (all_but_last, gate.operands.last()) {
                (Some(others), Some(&last)) => self.xor(&name, others, last, inner)?,
                (_, None) if gate.kind == GateKind::Input => self.constant(&name, bit == inner)?,
                (_, None) => self.constant(&name, needs_all)?,
                _ => {
                    let operands: Vec<Net> =
                        gate.operands.iter().map(|&operand| self.rail(operand, inner)).collect();
                    self.netlist.merge(if needs_all { self.and } else { self.or }, &name, &operands)?
                }
            };
            rails[value] = Some(net);
        }
        Ok(rails)
    }

    fn constant(&mut self, name: &str, is_active: bool) -> Result<Net> {
        let gadget = self.library.get(if is_active { "source" } else { "blocked" })?;
        let [net] = self.netlist.add(gadget, name, &[self.feed])?;
        Ok(net)
    }

    /// Both rails of the parity of one or more operands.
    fn parity(&mut self, name: &str, operands: &[Operand]) -> Result<Rails<Net>> {
        let mut so_far =
            Rails { if_false: self.rail(operands[0], false), if_true: self.rail(operands[0], true) };
        for &next in &operands[1..] {
            so_far = Rails {
                if_false: self.xor(name, so_far, next, false)?,
                if_true: self.xor(name, so_far, next, true)?,
            };
        }
        Ok(so_far)
    }

    /// The net that is active when `left` XOR `right` has this value.
    fn xor(&mut self, name: &str, left: Rails<Net>, right: Operand, value: bool) -> Result<Net> {
        let left_false = self.netlist.merge(self.and, name, &[left[false], self.rail(right, value)])?;
        let left_true = self.netlist.merge(self.and, name, &[left[true], self.rail(right, !value)])?;
        self.netlist.merge(self.or, name, &[left_false, left_true])
    }
}
