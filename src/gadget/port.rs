//! Where wires join a gadget.

use std::fmt;

use crate::rules::{Cell, Side};

/// A side of a cell on the edge of a gadget's box, where a wire joins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Port {
    /// Its name in the gadget's file.
    pub name: String,
    /// Which way it carries the signal.
    pub flow: Flow,
    /// Its cell, counted from the bottom left of the box.
    pub cell: Cell,
    /// The side of that cell that faces out.
    pub side: Side,
}

/// Which way a port carries the signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// Into the gadget.
    In,
    /// Out of it.
    Out,
    /// The port's own cell takes the starter.
    Starter,
    /// A wire of pieces, which has no direction.
    Wire,
}

impl Flow {
    pub(super) const NAMES: [(&str, Flow); 4] =
        [("in", Flow::In), ("out", Flow::Out), ("starter", Flow::Starter), ("wire", Flow::Wire)];
}

impl fmt::Display for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Flow::NAMES[*self as usize].0)
    }
}

/// One of the two lanes of a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    /// The port's place among the gadget's ports.
    pub port: usize,
    /// Whether it is the lane that passes over the other, with the gadget upright.
    pub over: bool,
}
