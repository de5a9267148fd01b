//! What a search is asked for, and reading that from a gadget file.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::needs::Needs;
use super::needs_file::RawNeeds;
use crate::file::yaml::{Document, Entries, FileKind, Text};
use crate::gadget::contract_file::RawContract;
use crate::gadget::file::{check_heading, read_flow, read_orientations};
use crate::gadget::{Contract, Flow, Orientation, Port, Promise, SignalContract, StrandContract};
use crate::rules::{Cell, Side};
use crate::{Error, Result, Source};

/// Ports, and a contract or the needs of a proof, with no grid.
#[derive(Clone, Debug)]
pub struct Wish {
    pub(super) name: String,
    /// The search decides where they lie.
    pub(super) ports: Vec<Port>,
    /// Per port, the edge of the box that it must lie on, if any.
    sides: Vec<Option<Side>>,
    /// Those in which a gadget for signals must work. One for strands works in all.
    pub(super) orientations: Vec<Orientation>,
    pub(super) aim: Aim,
}

/// What the gadget must do.
#[derive(Clone, Debug)]
pub(super) enum Aim {
    Signals(SignalContract),
    /// It names no lanes and no lengths.
    Strands(StrandContract),
    Needs(Needs),
}

impl Aim {
    /// The contract that a proposed gadget is given.
    pub fn contract(&self) -> Contract {
        match self {
            Aim::Signals(contract) => Contract::Signals(contract.clone()),
            Aim::Strands(contract) => Contract::Strands(contract.clone()),
            Aim::Needs(needs) => Contract::Strands(needs.players.clone()),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    name: String,
    #[serde(rename = "about")]
    _about: Option<String>,
    #[serde(borrow)]
    grid: Option<Text<'a>>,
    #[serde(borrow, default)]
    ports: Entries<'a, Text<'a>>,
    #[serde(borrow, default)]
    orientations: Vec<Text<'a>>,
    #[serde(borrow)]
    contract: Option<RawContract<'a>>,
    #[serde(borrow)]
    needs: Option<RawNeeds<'a>>,
}

impl Wish {
    /// Reads the name, ports and contract of a gadget file, which needs no grid. It may have `needs` in
    /// place of its contract.
    pub fn read(source: &Source) -> Result<Wish> {
        source.read(|text| read(&Document::new(text)))
    }

    pub(super) fn carries_signals(&self) -> bool {
        matches!(self.aim, Aim::Signals(_))
    }

    /// Whether a port may lie on an edge of the box. A signal that heads south is capped at once, so
    /// unless the file asks for it, none is to enter from the north or leave to the south.
    pub(super) fn allows_port(&self, port: usize, side: Side) -> bool {
        if let Some(wanted) = self.sides[port] {
            return side == wanted;
        }
        let heading = if self.ports[port].flow == Flow::Out { side } else { side.opposite() };
        let heads_south = |orientation: &Orientation| orientation.side(heading) == Side::South;
        !(self.carries_signals() && self.orientations.iter().any(heads_south))
    }

    /// Whether a gadget that is turned or mirrored would do as well. Signals tell south from north.
    pub(super) fn can_turn(&self) -> bool {
        !self.carries_signals() && self.sides.iter().all(Option::is_none)
    }
}

fn read(document: &Document) -> Result<Wish> {
    let raw: Raw = match document.kind()? {
        FileKind::Gadget => document.parse()?,
        other => return Err(document.not_a("a gadget", other)),
    };
    check_heading(document, &raw.name, raw.ports.0.len())?;
    let is_signals = raw.contract.as_ref().is_some_and(RawContract::is_signals);
    let has_grid = document.grid("grid", raw.grid.as_ref()).is_some();
    let (mut ports, mut sides) = (Vec::new(), Vec::new());
    for (name, words) in &raw.ports.0 {
        let (flow, side) =
            read_port(name, words, is_signals, has_grid).map_err(|error| error.at(document.line(name)))?;
        ports.push(Port { name: name.to_string(), flow, cell: Cell::new(0, 0), side: Side::North });
        sides.push(side);
    }
    let aim = match (&raw.contract, &raw.needs) {
        (Some(contract), None) => contract
            .read(document, &ports)
            .and_then(aim_of)
            .map_err(|error| error.at(document.key_line("contract")))?,
        (None, Some(needs)) => {
            Aim::Needs(needs.read(document, &ports).map_err(|error| error.at(document.key_line("needs")))?)
        }
        _ => {
            let error = Error::syntax("a search needs either a `contract` or `needs`, and not both");
            return Err(error.at(document.key_line("needs")).at(1));
        }
    };
    let orientations = read_orientations(&raw.orientations, document)?;
    Ok(Wish { name: raw.name, ports, sides, orientations, aim })
}

/// Reads a port's flow, and the edge that it is held to. A place in some drawing does not hold it.
fn read_port(name: &str, words: &str, is_signals: bool, has_grid: bool) -> Result<(Flow, Option<Side>)> {
    let flow = read_flow(words)?;
    let side = match words.split_whitespace().collect::<Vec<_>>()[..] {
        [_, side] if !has_grid => Some(side.parse()?),
        [_] | [_, _] | [_, _, _, _] => None,
        _ => return Err(Error::syntax(format!("port `{name}` takes a flow and perhaps a side: `in south`"))),
    };
    let why = match flow {
        Flow::Wire if is_signals => "carries signals, so it must be `in`, `out` or `starter`",
        Flow::Starter if !is_signals => "carries strands, so it must be `wire`, `in` or `out`",
        Flow::Starter if side.is_some_and(|side| side != Side::South) => {
            "takes the starter, so it lies on the south"
        }
        Flow::Starter => return Ok((flow, Some(Side::South))),
        _ => return Ok((flow, side)),
    };
    Err(Error::invalid(format!("port `{name}` {why}")))
}

fn aim_of(contract: Contract) -> Result<Aim> {
    match contract {
        Contract::Signals(contract) => Ok(Aim::Signals(contract)),
        Contract::Strands(contract) if contract.promises.is_empty() => {
            Err(Error::invalid("a search needs a contract with `behaviours`"))
        }
        Contract::Strands(contract) => {
            let promises = contract.promises.iter().map(without_lanes_or_lengths).collect();
            Ok(Aim::Strands(StrandContract { promises, ..contract }))
        }
    }
}

fn without_lanes_or_lengths(promise: &Promise) -> Promise {
    let mut links: Vec<[usize; 2]> = promise.all_links().collect();
    links.sort_unstable();
    Promise { joins: Vec::new(), links, lengths: None, ..promise.clone() }
}
