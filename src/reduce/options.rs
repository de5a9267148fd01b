//! The choices that a reduction is given.

use std::sync::Arc;

use super::{Aspect, Compiled, Pieces};
use crate::gadget::Library;
use crate::problems::{Players, Question};
use crate::rules::{Kind, Usage};
use crate::{Budget, Error, Limits, Result};

/// Choices for [`compile`](super::compile). Start from `Options::default()` and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The number of players; by default the instance decides.
    pub players: Option<u8>,
    /// A circuit's input bits, in file order.
    pub inputs: Option<Vec<bool>>,
    /// Which of a circuit's outputs is asked for. It may be left out if there is only one.
    pub output: Option<usize>,
    /// With no player, use the OR of the paper's section 5.2 in place of the bare junction.
    pub paper_or: bool,
    /// For a Hamiltonian cycle instance, the player's kinds; corners by default.
    pub pieces: Option<Pieces>,
    /// Whether a compiled puzzle must use its whole hand.
    pub usage: Usage,
    /// Gadgets to use in place of the built-in ones. Compiling does not check them, as
    /// [`GadgetSet::check`](crate::gadget::GadgetSet::check) does.
    pub gadgets: Option<Arc<Library>>,
    /// Limits on the size of the board, and of the searches that check it.
    pub limits: Limits,
    /// The time that compiling and solving may take.
    pub budget: Budget,
    /// The reduction's name; by default the first that takes the instance.
    pub reduction: Option<String>,
    /// For a Hamiltonian cycle instance, the shape that the board should come near; by default the
    /// smallest board is taken, whatever its shape.
    pub aspect: Option<Aspect>,
    /// In a game from a constraint graph or a formula, the one kind that Blue holds; corners by default.
    pub blue: Option<Kind>,
    /// The one kind that Red holds; straights by default.
    pub red: Option<Kind>,
}

impl Options {
    /// The gadgets in use.
    pub fn library(&self) -> &Library {
        self.gadgets.as_deref().unwrap_or(Library::built_in())
    }

    pub(crate) fn names_hands(&self) -> bool {
        self.blue.is_some() || self.red.is_some()
    }

    /// Refuses a board that has no use for the set of gadgets, since it would say nothing about them.
    pub(crate) fn check_set_is_used(&self, compiled: &Compiled) -> Result<()> {
        let used = compiled.notes.netlist.as_ref().map(|netlist| netlist.proof);
        match &self.library().set {
            Some((name, proof)) if used != Some(*proof) => {
                let needs = used.map_or_else(|| "no set".to_owned(), |used| format!("one for `{used}`"));
                Err(Error::invalid(format!(
                    "the set `{name}` is for `{proof}`, and this board takes {needs}"
                )))
            }
            _ => Ok(()),
        }
    }

    /// For checking every reduction at once, when most have no use for the user's set.
    pub(crate) fn with_set_where_it_fits(&self) -> Options {
        let gadgets = self.gadgets.as_ref().map(|library| {
            let mut library = Library::clone(library);
            (library.set, library.cycle_hand) = (None, None);
            Arc::new(library)
        });
        Options { gadgets, ..self.clone() }
    }

    /// The time and the limits together, as a solver takes them.
    pub(crate) fn limited_budget(&self) -> Budget {
        if self.limits == Limits::default() {
            self.budget.clone()
        } else {
            self.budget.clone().with_limits(self.limits)
        }
    }

    pub(crate) fn untimed(&self) -> Options {
        Options { budget: Budget::default(), ..self.clone() }
    }

    /// What these options ask of a source.
    pub(crate) fn question(&self, players: Players) -> Question {
        Question { players, inputs: self.inputs.clone(), output: self.output, budget: self.limited_budget() }
    }
}
