//! The gadgets that the reductions use, by name.

use std::sync::{Arc, OnceLock};

use super::roles::{Proof, Role};
use super::{Gadget, Port};
use crate::error::suggestion;
use crate::problems::Meaning;
use crate::rules::Hand;
use crate::{Error, Result, Source};

macro_rules! built_in {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../gadgets/", $name, ".yaml")))),*]
    };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = &built_in![
    // No player.
    "wire", "bend", "branch", "crossover", "and", "or", "paper-or", "fanout", "start", "source", "blocked",
    "off", "sink", "lasso",
    // Hamiltonian cycle.
    "corner-switch", "corner-triangle", "tee-switch", "tee-triangle", "cap-straight-switch",
    "cap-cross-switch", "straight-cross-switch", "dead-end", "terminal", "cap-dump", "straight-dump",
    "corner-dump", "tee-dump", "cross-dump",
    // Constraint graphs with players.
    "strand-wire", "pinwheel", "strand-and", "strand-or", "choice", "strand-fanout", "strand-source",
    "strand-off", "strand-sink", "strand-target", "variable", "winning", "red-point", "fanout-audit",
    "fanout-token", "fanout-last-token",
    // The tables for formulas.
    "exists", "forall", "plain", "token", "table-cross", "table-idle-exists", "table-idle-forall",
    "table-riser", "table-turn", "table-corner", "table-branch", "table-end", "table-winning", "table-pocket",
    "table-point", "table-either", "table-variable", "table-run", "table-knotted",
];

/// The gadgets that reductions draw on. A [`GadgetSet`](super::GadgetSet) makes one.
#[derive(Clone, Debug)]
pub struct Library {
    pub(super) gadgets: Vec<Gadget>,
    /// The name of the set that fills the roles of one proof, if one does.
    pub(crate) set: Option<(String, Proof)>,
    /// The hand of a set for the Hamiltonian reduction.
    pub(crate) cycle_hand: Option<Hand>,
    /// The user's kinds of vertex. Each has the gadget of its name.
    pub(crate) kinds: Vec<Arc<Meaning>>,
}

impl Library {
    /// The gadgets of `gadgets/`, which are built into the program.
    pub fn built_in() -> &'static Library {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        LIBRARY.get_or_init(|| {
            let read = |&(name, text): &(&str, &str)| Gadget::read(&Source::new(name, text));
            Library {
                gadgets: FILES
                    .iter()
                    .map(read)
                    .collect::<Result<_>>()
                    .expect("the tests read every built-in gadget"),
                set: None,
                cycle_hand: None,
                kinds: Vec::new(),
            }
        })
    }

    /// The same set with one gadget in place of the one that has its name.
    pub fn with(mut self, gadget: Gadget) -> Result<Library> {
        self.get(&gadget.name)?;
        self.put(gadget);
        Ok(self)
    }

    pub(super) fn put(&mut self, gadget: Gadget) {
        match self.gadgets.iter_mut().find(|old| old.name == gadget.name) {
            Some(old) => *old = gadget,
            None => self.gadgets.push(gadget),
        }
    }

    /// Every gadget.
    pub fn gadgets(&self) -> &[Gadget] {
        &self.gadgets
    }

    /// The gadget with this name.
    pub fn get(&self, name: &str) -> Result<&Gadget> {
        self.gadgets.iter().find(|gadget| gadget.name == name).ok_or_else(|| {
            if let (Some((set, _)), Some(role)) = (&self.set, Role::of_slot(name)) {
                return Error::invalid(format!("the set `{set}` has no gadget for the role `{}`", role.name));
            }
            let hint = suggestion(name, self.gadgets.iter().map(Gadget::name));
            Error::invalid(format!("there is no gadget named `{name}`{hint}"))
        })
    }

    /// A gadget that stands edge to edge with others, and so must have the built-in one's box and ports.
    pub(crate) fn get_tile(&self, name: &str) -> Result<&Gadget> {
        let (tile, model) = (self.get(name)?, Library::built_in().get(name)?);
        let is_in_place = |port: &Port| {
            tile.ports.iter().any(|own| (own.flow, own.cell, own.side) == (port.flow, port.cell, port.side))
        };
        let has_same_ports = tile.ports.len() == model.ports.len() && model.ports.iter().all(is_in_place);
        let (width, height) = (model.width(), model.height());
        if (tile.width(), tile.height()) == (width, height) && has_same_ports {
            return Ok(tile);
        }
        Err(Error::invalid(format!(
            "gadget `{name}` is a tile, so it must be {width} × {height} cells, with its ports where the built-in one has them"
        )))
    }

    /// Whether the gadget with this name differs from the built-in one in its cells, ports or hands.
    pub(crate) fn has_replaced(&self, name: &str) -> bool {
        match (self.get(name), Library::built_in().get(name)) {
            (Ok(own), Ok(model)) => {
                own.sketch != model.sketch || own.ports != model.ports || own.own_hands() != model.own_hands()
            }
            _ => false,
        }
    }

    /// The file of a built-in gadget, to read or to begin a new one from.
    pub fn built_in_source(name: &str) -> Result<Source> {
        Library::built_in().get(name)?;
        Ok(Source::new(name, Library::built_in_text(name).unwrap_or_default()))
    }

    /// The text of that file.
    pub(crate) fn built_in_text(name: &str) -> Option<&'static str> {
        FILES.iter().find(|file| file.0 == name).map(|file| file.1)
    }
}
