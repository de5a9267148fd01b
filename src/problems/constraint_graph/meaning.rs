//! What a vertex of a user's own kind does.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::error::suggestion;
use crate::problems::Players;
use crate::{Error, Result};

/// A set of a vertex's inputs, or of its outputs, with a bit for each.
pub(crate) type Bits = u32;

/// "This output may be active once all of those inputs are."
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub output: usize,
    pub needs: Bits,
}

/// Rules that hold together.
pub(crate) type Way = Vec<Rule>;

/// A kind of vertex, as its gadget's contract defines it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Meaning {
    /// The gadget's name.
    pub kind: String,
    /// The ports that a vertex's edges take, in the order of the edges.
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    /// A player picks one of these. With no player there is just one.
    pub ways: Vec<Way>,
    pub has_players: bool,
}

/// Whether a way makes all these outputs active from those inputs.
pub(crate) fn gives(way: &[Rule], inputs: Bits, outputs: Bits) -> bool {
    let given = way.iter().filter(|rule| rule.needs & !inputs == 0);
    outputs & !given.fold(0, |set, rule| set | 1 << rule.output) == 0
}

/// Whether one way does all that another does.
pub(crate) fn covers(way: &[Rule], other: &[Rule]) -> bool {
    other.iter().all(|rule| gives(way, rule.needs, 1 << rule.output))
}

/// The members of a set.
pub(crate) fn members(set: Bits) -> impl Iterator<Item = usize> + Clone {
    (0..Bits::BITS as usize).filter(move |member| set >> member & 1 == 1)
}

/// The places where some flags are set.
pub(crate) fn bits(flags: impl IntoIterator<Item = bool>) -> Bits {
    flags.into_iter().enumerate().map(|(place, is_set)| Bits::from(is_set) << place).sum()
}

impl Meaning {
    /// Whether all these outputs can be active at once, given those inputs.
    pub fn allows(&self, inputs: Bits, outputs: Bits) -> bool {
        outputs == 0 || self.ways.iter().any(|way| gives(way, inputs, outputs))
    }

    /// The numbers of players with which it has a meaning.
    pub fn players(&self) -> std::ops::RangeInclusive<Players> {
        if self.has_players { Players::One..=Players::Two } else { Players::Zero..=Players::Zero }
    }

    /// Whether its rules speak only of its own ports, as those of a damaged file may not.
    pub fn is_whole(&self) -> bool {
        let fits = |rule: &Rule| {
            rule.output < self.outputs.len() && members(rule.needs).all(|input| input < self.inputs.len())
        };
        self.inputs.len() + self.outputs.len() <= Bits::BITS as usize && self.ways.iter().flatten().all(fits)
    }

    /// Whether another allows just the same, port for port.
    pub fn is_same_as(&self, other: &Meaning) -> bool {
        let [inputs, outputs] = [&self.inputs, &self.outputs]
            .map(|names| names.iter().map(|name| Some(name.as_str())).collect::<Vec<_>>());
        let Ok(other) = other.for_edges(&inputs, &outputs) else { return false };
        let is_within = |one: &Meaning, other: &Meaning| {
            one.ways.iter().all(|way| way.is_empty() || other.ways.iter().any(|wider| covers(wider, way)))
        };
        self.has_players == other.has_players && is_within(self, &other) && is_within(&other, self)
    }

    /// The meaning for a vertex whose edges name these ports. One that names none takes the first that is left.
    pub fn for_edges(&self, inputs: &[Option<&str>], outputs: &[Option<&str>]) -> Result<Meaning> {
        let input_ports = self.ports_taken(&self.inputs, inputs, "input")?;
        let output_ports = self.ports_taken(&self.outputs, outputs, "output")?;
        let rule = |rule: &Rule| Rule {
            output: output_ports.iter().position(|&port| port == rule.output).unwrap_or(rule.output),
            needs: bits(input_ports.iter().map(|&port| rule.needs >> port & 1 == 1)),
        };
        Ok(Meaning {
            inputs: input_ports.iter().map(|&port| self.inputs[port].clone()).collect(),
            outputs: output_ports.iter().map(|&port| self.outputs[port].clone()).collect(),
            ways: self.ways.iter().map(|way| way.iter().map(rule).collect()).collect(),
            ..self.clone()
        })
    }

    /// The port of each edge, and then any that are left over.
    fn ports_taken(&self, ports: &[String], edges: &[Option<&str>], what: &str) -> Result<Vec<usize>> {
        let mut is_named = vec![false; ports.len()];
        let mut named = Vec::new();
        for name in edges.iter().flatten() {
            let Some(port) = ports.iter().position(|port| port == name) else {
                let hint = suggestion(name, ports.iter().map(String::as_str));
                return Err(Error::invalid(format!("kind `{}` has no {what} `{name}`{hint}", self.kind)));
            };
            if std::mem::replace(&mut is_named[port], true) {
                return Err(Error::invalid(format!("two edges take the {what} `{name}`")));
            }
            named.push(port);
        }
        let (mut named, mut left) = (named.into_iter(), (0..ports.len()).filter(|&port| !is_named[port]));
        let mut taken: Vec<usize> =
            edges.iter().filter_map(|name| if name.is_some() { named.next() } else { left.next() }).collect();
        taken.extend(left);
        Ok(taken)
    }
}

/// Its ways with `or` between them, such as `a + b -> o, or a -> p`.
impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = |rule: &Rule| {
            let needs: Vec<&str> = members(rule.needs).map(|input| &*self.inputs[input]).collect();
            let needs = if needs.is_empty() { "always".to_owned() } else { needs.join(" + ") };
            format!("{needs} -> {}", self.outputs[rule.output])
        };
        let ways = self.ways.iter().filter(|way| !way.is_empty());
        let ways: Vec<String> =
            ways.map(|way| way.iter().map(rule).collect::<Vec<_>>().join(" and ")).collect();
        if ways.is_empty() {
            f.write_str("no output is ever active")
        } else {
            f.write_str(&ways.join(", or "))
        }
    }
}
