//! Combinational circuits.

use std::collections::HashMap;

use super::order::{describe_cycle, topological_order};
use super::{Problem, Question, Summary, Witness};
use crate::error::suggestion;
use crate::{Budget, Error, Result, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GateKind {
    Input,
    /// With no operands this is true, and with one it is a buffer.
    And,
    Or,
    Xor,
}

/// A gate's number, and whether its value is negated.
pub(crate) type Operand = (usize, bool);

#[derive(Clone, Debug)]
pub(crate) struct Gate {
    pub name: String,
    pub kind: GateKind,
    pub negated: bool,
    pub operands: Vec<Operand>,
}

/// An acyclic Boolean circuit with ordered inputs and outputs.
#[derive(Clone, Debug)]
pub struct Circuit {
    pub(crate) gates: Vec<Gate>,
    pub(crate) inputs: Vec<usize>,
    pub(crate) outputs: Vec<Operand>,
    /// The gates, each after its operands.
    pub(crate) order: Vec<usize>,
}

impl Circuit {
    /// The number of inputs.
    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// The number of outputs.
    pub fn output_count(&self) -> usize {
        self.outputs.len()
    }

    /// The outputs for these inputs, both in file order.
    pub fn evaluate(&self, inputs: &[bool]) -> Result<Vec<bool>> {
        self.check_inputs(inputs)?;
        let mut values = vec![false; self.gates.len()];
        self.inputs.iter().zip(inputs).for_each(|(&gate, &bit)| values[gate] = bit);
        for &index in &self.order {
            let gate = &self.gates[index];
            let ones = gate.operands.iter().filter(|&&(operand, negated)| values[operand] != negated).count();
            values[index] = gate.negated
                != match gate.kind {
                    GateKind::Input => values[index],
                    GateKind::And => ones == gate.operands.len(),
                    GateKind::Or => ones > 0,
                    GateKind::Xor => ones % 2 == 1,
                };
        }
        Ok(self.outputs.iter().map(|&(gate, negated)| values[gate] != negated).collect())
    }

    pub(crate) fn check_inputs(&self, inputs: &[bool]) -> Result<()> {
        if inputs.len() != self.inputs.len() {
            let (wanted, given) = (self.inputs.len(), inputs.len());
            let why = format!("the circuit has {wanted} inputs, but is given bits for {given}");
            return Err(Error::invalid(why).mended_by(Setting::Inputs));
        }
        Ok(())
    }

    /// The input bits and the output that a question asks about.
    pub(crate) fn asked<'q>(&self, question: &'q Question) -> Result<(&'q [bool], usize)> {
        let count = self.output_count();
        let output = match question.output {
            _ if count == 0 => return Err(Error::invalid("the circuit has no outputs")),
            Some(output) if output < count => output,
            None if count == 1 => 0,
            _ => {
                let why = format!("the circuit has {count} outputs; choose one, from 0 to {}", count - 1);
                return Err(Error::invalid(why).mended_by(Setting::Output));
            }
        };
        let bits = question.inputs.as_deref().unwrap_or_default();
        self.check_inputs(bits).map(|()| (bits, output))
    }
}

impl Problem for Circuit {
    fn summary(&self) -> Summary {
        Summary::new("circuit", "a circuit")
            .with_count(self.input_count(), "input", "inputs")
            .with_count(self.gates.len() - self.input_count(), "gate", "gates")
            .with_count(self.output_count(), "output", "outputs")
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        let (bits, output) = self.asked(question)?;
        Ok(self.evaluate(bits)?[output])
    }

    fn check(&self, witness: &Witness, _: &Budget) -> Result<()> {
        Err(witness.of_another_problem())
    }
}

/// What a gate computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// True if all operands are. Of one operand, it is a buffer.
    And,
    /// True if some operand is.
    Or,
    /// True if an odd number of operands are.
    Xor,
    /// The negation of `And`. Of one operand, it is NOT.
    Nand,
    /// The negation of `Or`.
    Nor,
    /// The negation of `Xor`.
    Xnor,
}

/// A signal by name, and whether it is negated.
type Named = (String, bool);

/// Collects gates that name their operands, in any order.
///
/// ```
/// use celtic::problems::{CircuitBuilder, Operation};
///
/// let mut builder = CircuitBuilder::default();
/// builder.add_input("a")?.add_input("b")?.add_gate("sum", Operation::Xor, &["a", "b"])?.add_output("sum");
/// assert_eq!(builder.finish()?.evaluate(&[true, false])?, [true]);
/// # Ok::<(), celtic::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CircuitBuilder {
    gates: Vec<(Gate, Vec<Named>, Option<usize>)>,
    numbers: HashMap<String, usize>,
    outputs: Vec<(Named, Option<usize>)>,
}

impl CircuitBuilder {
    /// Adds the next input.
    pub fn add_input(&mut self, name: &str) -> Result<&mut CircuitBuilder> {
        self.gate(name, GateKind::Input, false, Vec::new(), None)?;
        Ok(self)
    }

    /// Adds a gate. Its operands may be added later.
    pub fn add_gate(
        &mut self,
        name: &str,
        operation: Operation,
        operands: &[&str],
    ) -> Result<&mut CircuitBuilder> {
        let kind = match operation {
            Operation::And | Operation::Nand => GateKind::And,
            Operation::Or | Operation::Nor => GateKind::Or,
            Operation::Xor | Operation::Xnor => GateKind::Xor,
        };
        let negated = matches!(operation, Operation::Nand | Operation::Nor | Operation::Xnor);
        let operands = operands.iter().map(|&operand| (operand.to_owned(), false)).collect();
        self.gate(name, kind, negated, operands, None)?;
        Ok(self)
    }

    /// Makes an input or a gate the next output.
    pub fn add_output(&mut self, name: &str) -> &mut CircuitBuilder {
        self.output((name.to_owned(), false), None);
        self
    }

    pub(crate) fn gate(
        &mut self,
        name: &str,
        kind: GateKind,
        negated: bool,
        operands: Vec<Named>,
        line: Option<usize>,
    ) -> Result<()> {
        if self.numbers.insert(name.to_owned(), self.gates.len()).is_some() {
            return Err(Error::invalid(format!("signal `{name}` is defined twice")).at(line));
        }
        self.gates.push((
            Gate { name: name.to_owned(), kind, negated, operands: Vec::new() },
            operands,
            line,
        ));
        Ok(())
    }

    pub(crate) fn output(&mut self, signal: Named, line: Option<usize>) {
        self.outputs.push((signal, line));
    }

    /// The circuit, if every name is defined and there is no cycle.
    pub fn finish(self) -> Result<Circuit> {
        let resolve = |(name, negated): &Named, line: Option<usize>| match self.numbers.get(name) {
            Some(&gate) => Ok((gate, *negated)),
            None => {
                let hint = suggestion(name, self.gates.iter().map(|(gate, ..)| gate.name.as_str()));
                Err(Error::invalid(format!("signal `{name}` is never defined{hint}")).at(line))
            }
        };
        let mut gates = Vec::with_capacity(self.gates.len());
        for (gate, operands, line) in &self.gates {
            let operands = operands.iter().map(|operand| resolve(operand, *line)).collect::<Result<_>>()?;
            gates.push(Gate { operands, ..gate.clone() });
        }
        let outputs =
            self.outputs.iter().map(|(signal, line)| resolve(signal, *line)).collect::<Result<_>>()?;
        let arcs = gates
            .iter()
            .enumerate()
            .flat_map(|(to, gate)| gate.operands.iter().map(move |&(from, _)| (from, to)));
        let order = topological_order(gates.len(), arcs).map_err(|cycle| {
            let names = describe_cycle(&cycle, |gate| &gates[gate].name);
            Error::invalid(format!("the circuit has a cycle: {names}")).at(self.gates[cycle[0]].2)
        })?;
        let inputs = (0..gates.len()).filter(|&gate| gates[gate].kind == GateKind::Input).collect();
        Ok(Circuit { gates, inputs, outputs, order })
    }
}

/// A circuit's inputs, written as `01101`, or as `-` if it has none.
pub(crate) fn bits(text: &str) -> Result<Vec<bool>> {
    let bit = |c: char| {
        c.to_digit(2).map(|bit| bit == 1).ok_or_else(|| Error::syntax(format!("{c:?} is not 0 or 1")))
    };
    text.chars().filter(|_| text != "-").map(bit).collect()
}
