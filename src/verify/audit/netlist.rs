//! Reading the netlist in a board's notes.

use crate::gadget::roles::{Proof, Role, Specification};
use crate::gadget::{Drawn, Gadget, Orientation, Port};
use crate::reduce::{NO_WIRE, Wiring};
use crate::rules::{Board, Cell};
use crate::{Error, Result};

pub(super) struct Netlist {
    pub proof: Proof,
    /// How many vertices a Hamiltonian cycle must pass.
    pub vertices: usize,
    pub gadgets: Vec<Listed>,
    pub parts: Vec<Part>,
}

/// A gadget that the notes draw.
pub(super) struct Listed {
    /// Upright. It lists the orientations that the board has it in.
    pub gadget: Gadget,
    /// A kind of vertex has none.
    pub role: Option<&'static Role>,
    /// The gadget in each of those orientations.
    pub turned: Vec<Gadget>,
}

/// One copy of a gadget.
pub(super) struct Part {
    /// Its place in [`Netlist::gadgets`], and in that one's orientations.
    pub listed: usize,
    pub turn: usize,
    pub origin: Cell,
    /// For each port, the wire that ends there.
    pub ends: Vec<Option<End>>,
}

#[derive(Clone, Copy)]
pub(super) struct End {
    pub wire: usize,
    /// On a directed Hamiltonian board, whether the edge leaves here.
    pub leaves: Option<bool>,
    /// On a Hamiltonian board, this end's share of the wire's steps.
    pub share: i64,
}

fn damaged(why: impl std::fmt::Display) -> Error {
    Error::syntax(format!("the netlist in the notes is damaged: {why}"))
}

impl Listed {
    fn read(name: &str, grid: &[String], ports: &[String], proof: Proof) -> Result<Listed> {
        let drawn = Drawn::read(name, grid, ports, proof == Proof::NoPlayer);
        let drawn = drawn.map_err(|error| damaged(format!("gadget `{name}`: {}", error.message())))?;
        let is_dump =
            |role: &Role| proof == Proof::TreeWalk && matches!(role.specification, Specification::Dump(_));
        let role = match (Role::of_slot(name), proof) {
            (Some(role), _) if role.proof == proof || is_dump(role) => Some(role),
            (None, Proof::Hamiltonian) if name.ends_with("-vertex") => Some(&Role::VERTEX_OF_DEGREE_2),
            (None, Proof::NoPlayer | Proof::TreeWalk) => None,
            _ => return Err(Error::check(format!("gadget `{name}` has no role in a netlist for `{proof}`"))),
        };
        let mut gadget = Gadget::of_drawing(&drawn, proof == Proof::NoPlayer);
        gadget.orientations.clear();
        let mut listed = Listed { gadget, role, turned: Vec::new() };
        if listed.is_junction() {
            for orientation in [Orientation::UPRIGHT, Orientation::MIRRORED] {
                listed.turn(orientation);
            }
        }
        Ok(listed)
    }

    /// Whether it stands along the wires, where the netlist does not list it.
    pub fn is_junction(&self) -> bool {
        self.role.is_some_and(|role| ["crossover", "branch"].contains(&role.name))
    }

    pub fn has_role(&self, name: &str) -> bool {
        self.role.is_some_and(|role| role.name == name)
    }

    /// The place of an orientation among its own, which it joins if it is new.
    fn turn(&mut self, orientation: Orientation) -> usize {
        self.gadget.orientations.iter().position(|&own| own == orientation).unwrap_or_else(|| {
            self.turned.push(self.gadget.oriented(orientation));
            self.gadget.orientations.push(orientation);
            self.turned.len() - 1
        })
    }
}

impl Netlist {
    pub fn read(wiring: &Wiring, board: &Board) -> Result<Netlist> {
        let gadgets = wiring
            .gadgets
            .iter()
            .map(|(name, text)| Listed::read(name, &text.grid, &text.ports, wiring.proof));
        let mut netlist = Netlist {
            proof: wiring.proof,
            vertices: wiring.vertices.unwrap_or(0),
            gadgets: gadgets.collect::<Result<_>>()?,
            parts: Vec::new(),
        };
        for line in wiring.parts.lines().filter(|line| !line.trim().is_empty()) {
            let part = netlist.read_part(line).ok_or_else(|| damaged(format!("`{line}` is not a part")))?;
            let gadget = netlist.gadget(&part);
            let is_inside = |first: usize, size: usize, all: usize| first < all && size <= all - first;
            let Cell { row, column } = part.origin;
            if !is_inside(row, gadget.height(), board.height())
                || !is_inside(column, gadget.width(), board.width())
            {
                return Err(Error::check(format!("{} does not lie on the board", netlist.describe(&part))));
            }
            netlist.parts.push(part);
        }
        Ok(netlist)
    }

    fn read_part(&mut self, line: &str) -> Option<Part> {
        let mut words = line.split_whitespace();
        let name = words.next()?;
        let listed =
            self.gadgets.iter().position(|listed| listed.gadget.name() == name && !listed.is_junction())?;
        let origin = Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let turn = self.gadgets[listed].turn(words.next()?.parse().ok()?);
        let mut ends = Vec::new();
        for word in words {
            ends.push(if word == NO_WIRE { None } else { Some(read_end(word)?) });
        }
        let ports = self.gadgets[listed].gadget.all_ports().len();
        if ends.is_empty() {
            ends.resize(ports, None);
        }
        (ends.len() == ports).then_some(Part { listed, turn, origin, ends })
    }

    pub fn listed(&self, part: &Part) -> &Listed {
        &self.gadgets[part.listed]
    }

    /// A part's gadget, as it lies.
    pub fn gadget(&self, part: &Part) -> &Gadget {
        &self.listed(part).turned[part.turn]
    }

    pub fn ports(&self, part: &Part) -> &[Port] {
        self.gadget(part).all_ports()
    }

    pub fn with_role<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Part> + Clone {
        self.parts.iter().filter(move |part| self.listed(part).has_role(name))
    }

    /// The one part that has a role.
    pub fn only(&self, role: &'static str) -> Result<&Part> {
        match self.with_role(role).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            ref all => {
                Err(Error::check(format!("the proof needs one `{role}`, and there are {}", all.len())))
            }
        }
    }

    /// The one tile where the walk of a puzzle's table begins.
    pub fn start_of_table(&self) -> Result<&Part> {
        let has = |role: &str| self.with_role(role).next().is_some();
        self.only(if has("table-knotted") && !has("table-winning") {
            "table-knotted"
        } else {
            "table-winning"
        })
    }

    /// A part as a message names it.
    pub fn describe(&self, part: &Part) -> String {
        format!("the `{}` at {}", self.gadget(part).name(), part.origin)
    }
}

/// A wire's number, and on a Hamiltonian board its direction and share, as in `12>40`.
fn read_end(word: &str) -> Option<End> {
    let Some((wire, share)) = word.split_once(['>', '<', '=']) else {
        return Some(End { wire: word.parse().ok()?, leaves: None, share: 0 });
    };
    let leaves = (!word.contains('=')).then(|| word.contains('>'));
    Some(End { wire: wire.parse().ok()?, leaves, share: share.parse::<i32>().ok()?.into() })
}
