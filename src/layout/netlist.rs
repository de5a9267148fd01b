//! Gadgets and the nets between them, before anything has a place.

use crate::gadget::{Flow, Gadget};
use crate::{Error, Result};

/// A wire from one output port to one or more input ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Net(pub usize);

/// One of a part's input ports, or one of its output ports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pin {
    pub part: usize,
    pub port: usize,
}

pub(crate) struct Part<'g> {
    pub gadget: &'g Gadget,
    /// The source's own name for what this part stands for; empty if it has none.
    pub name: String,
    pub inputs: Vec<Net>,
    pub outputs: Vec<Net>,
}

impl<'g> Part<'g> {
    /// What tells its gadget from others. Rows of tiles share a name, whatever their width.
    pub(super) fn shape(&self) -> (&'g str, usize) {
        (self.gadget.name(), self.gadget.width())
    }
}

/// Parts in an order where each follows those that feed it. The last is the target.
#[derive(Default)]
pub(crate) struct Netlist<'g> {
    pub parts: Vec<Part<'g>>,
    drivers: Vec<Pin>,
    sinks: Vec<Vec<Pin>>,
}

impl<'g> Netlist<'g> {
    /// Adds a part fed by `inputs`, and gives the nets on its outputs.
    pub fn add<const OUTPUTS: usize>(
        &mut self,
        gadget: &'g Gadget,
        name: &str,
        inputs: &[Net],
    ) -> Result<[Net; OUTPUTS]> {
        let outputs = self.add_wide(gadget, name, inputs, OUTPUTS)?;
        Ok(std::array::from_fn(|port| outputs[port]))
    }

    /// The same, for a number of outputs that depends on the instance.
    pub fn add_wide(
        &mut self,
        gadget: &'g Gadget,
        name: &str,
        inputs: &[Net],
        count: usize,
    ) -> Result<Vec<Net>> {
        if (gadget.ports(Flow::In).count(), gadget.ports(Flow::Out).count()) != (inputs.len(), count) {
            let message =
                format!("gadget `{}` must have {} inputs and {count} outputs", gadget.name, inputs.len());
            return Err(Error::invalid(message));
        }
        let part = self.parts.len();
        for (port, net) in inputs.iter().enumerate() {
            self.sinks[net.0].push(Pin { part, port });
        }
        let outputs: Vec<Net> = (0..count).map(|port| Net(self.net_count() + port)).collect();
        for port in 0..count {
            self.drivers.push(Pin { part, port });
            self.sinks.push(Vec::new());
        }
        self.parts.push(Part {
            gadget,
            name: name.to_owned(),
            inputs: inputs.to_vec(),
            outputs: outputs.clone(),
        });
        Ok(outputs)
    }

    /// Joins one or more nets by a balanced tree of a two-input gadget.
    pub fn merge(&mut self, gadget: &'g Gadget, name: &str, inputs: &[Net]) -> Result<Net> {
        if let [only] = inputs {
            return Ok(*only);
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let halves = [self.merge(gadget, name, left)?, self.merge(gadget, name, right)?];
        self.add(gadget, name, &halves).map(|[output]| output)
    }

    /// Splits a net into one or more by a balanced tree of a two-output gadget.
    pub fn split(&mut self, gadget: &'g Gadget, name: &str, input: Net, count: usize) -> Result<Vec<Net>> {
        if count == 1 {
            return Ok(vec![input]);
        }
        let [left, right] = self.add(gadget, name, &[input])?;
        let mut nets = self.split(gadget, name, left, count / 2)?;
        nets.extend(self.split(gadget, name, right, count - count / 2)?);
        Ok(nets)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| &*part.name)
    }

    pub fn net_count(&self) -> usize {
        self.drivers.len()
    }

    pub fn driver(&self, net: Net) -> Pin {
        self.drivers[net.0]
    }

    pub fn sinks(&self, net: Net) -> &[Pin] {
        &self.sinks[net.0]
    }

    /// The parts that feed a part.
    pub(super) fn before(&self, part: usize) -> impl Iterator<Item = usize> + '_ {
        self.parts[part].inputs.iter().map(|&net| self.driver(net).part)
    }

    /// The parts that a part feeds.
    pub(super) fn after(&self, part: usize) -> impl Iterator<Item = usize> + '_ {
        self.parts[part].outputs.iter().flat_map(|&net| self.sinks(net)).map(|pin| pin.part)
    }

    /// Whether a part holds a starter, and so must stand in row 0.
    pub(super) fn is_grounded(&self, part: usize) -> bool {
        self.parts[part].gadget.ports(Flow::Starter).next().is_some()
    }
}
