//! The reductions: from a source instance to a board.
//!
//! A reduction chooses gadgets, has them laid out, and works out L and the hands from the finished
//! layout. It never solves the instance. The manual in `docs/` has the argument for each.

mod dual_rail;
mod formula;
mod hamiltonian;
pub(crate) mod independent_set;
mod lasso;
mod no_player;
mod notes;
mod pieces;
mod shelf;
mod skeleton;
mod switch;
mod tree_walk;

pub(crate) use dual_rail::question as circuit_question;
pub(crate) use notes::{GadgetNote, Notes, WireNote};
pub use pieces::Pieces;

use crate::gadget::Library;
use crate::problems::{ConstraintGraph, Instance, VertexKind};
use crate::rules::{Position, Usage};
use crate::{Budget, Error, Limits, Result};

/// Choices for [`compile`]. Start from `Options::default()` and set what you need.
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
    /// Whether a compiled puzzle must use its whole hand. The answer is the same either way.
    pub usage: Usage,
    /// Gadgets to use in place of the built-in ones. [`compile`] does not check their contracts.
    pub gadgets: Option<std::sync::Arc<Library>>,
    /// Limits on the size of the board.
    pub limits: Limits,
    /// The time that [`verify`](crate::verify::verify) may spend on solving.
    pub budget: Budget,
}

impl Options {
    pub(crate) fn library(&self) -> &Library {
        self.gadgets.as_deref().unwrap_or(Library::built_in())
    }
}

/// A compiled instance.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub(crate) position: Position,
    pub(crate) notes: Notes,
}

impl Compiled {
    /// The bare board and its question, which is all that a player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

/// Compiles an instance to a board. The same input always gives the same board.
pub fn compile(instance: &Instance, options: &Options) -> Result<Compiled> {
    let library = options.library();
    let is_circuit = matches!(instance, Instance::Circuit(_));
    if !is_circuit && (options.inputs.is_some() || options.output.is_some()) {
        return Err(Error::invalid("--inputs and --output are for circuits"));
    }
    if options.pieces.is_some() && !matches!(instance, Instance::Graph(_)) {
        return Err(Error::invalid("--pieces is for Hamiltonian cycle instances"));
    }
    let only = |what: &str, players: &str| {
        Err(Error::invalid(format!("{what} compiles only with --players {players}")))
    };
    let mut compiled = match (instance, options.players) {
        (Instance::ConstraintGraph(graph), players) => match players_for(graph, players)? {
            0 => no_player::compile(graph, library, options),
            players => tree_walk::compile(graph, players == 2, library, options),
        },
        (Instance::Circuit(circuit), None | Some(0)) => dual_rail::compile(circuit, library, options),
        (Instance::Graph(graph), None | Some(1)) => hamiltonian::compile(graph, library, options),
        (Instance::Formula(formula), players @ (None | Some(1 | 2))) => {
            formula::compile(formula, players == Some(2), library, options)
        }
        (Instance::Circuit(_), _) => only("a circuit", "0"),
        (Instance::Graph(_), _) => only("a Hamiltonian cycle instance", "1"),
        (Instance::Formula(_), _) => only("a formula", "1 or 2"),
    }?;
    compiled.notes.source = matches!(compiled.position, Position::Puzzle(_)).then(|| instance.clone());
    Ok(compiled)
}

/// The number of players asked for, if the graph's kinds allow it, or else the fewest that they do.
fn players_for(graph: &ConstraintGraph, asked: Option<u8>) -> Result<u8> {
    let allowed = |kind| match kind {
        VertexKind::Start => 0..=0,
        VertexKind::Choice => 1..=2,
        VertexKind::Variable => 2..=2,
        _ => 0..=2,
    };
    let players =
        asked.or(graph.vertices().iter().map(|vertex| *allowed(vertex.kind).start()).max()).unwrap_or(0);
    match graph.vertices().iter().find(|vertex| !allowed(vertex.kind).contains(&players)) {
        Some(vertex) => {
            let players = ["no player", "one player", "two players"]
                .get(usize::from(players))
                .unwrap_or(&"more than two players");
            Err(Error::invalid(format!(
                "vertex `{}` is of kind `{}`, which has no meaning with {players}",
                vertex.name, vertex.kind
            ))
            .at(vertex.line))
        }
        None => Ok(players),
    }
}
