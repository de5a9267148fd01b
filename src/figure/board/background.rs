//! What a scene is a picture of. The viewer tells its reader, and other formats have no use for it.

use crate::Result;
use crate::gadget::Gadget;
use crate::problems::{Instance, Players, Solution};
use crate::reduce::{Notes, Registry};
use crate::rules::{Hand, Knot, Knotting, Move, Owner, Player, Position, Puzzle, Usage};

#[derive(Clone, Default)]
pub(crate) struct Background {
    /// Its file's name or its caption, if it has either.
    pub title: String,
    pub(in crate::figure) subject: Subject,
    /// Where it came from, if it was compiled.
    pub origin: Option<Origin>,
    /// If the best play was searched for: the number of moves that had been made before.
    pub best_after: Option<usize>,
}

/// A position less its board, as it stands after the last move, or else a gadget.
#[derive(Clone, Default)]
pub(in crate::figure) enum Subject {
    #[default]
    Board,
    Simulation {
        length: usize,
    },
    Puzzle {
        length: usize,
        usage: Usage,
        knot: Knotting,
        hand: Hand,
    },
    Game {
        /// By owner.
        hands: [Hand; 3],
        turn: Player,
        window: Option<(usize, usize)>,
    },
    Gadget {
        gadget: Box<Gadget>,
        /// How the board shows it to break its contract.
        failure: Option<String>,
    },
}

#[derive(Clone)]
pub(crate) struct Origin {
    /// Many compiled files do not keep it.
    pub source: Option<Instance>,
    /// The reduction's name, and the result that it shows.
    pub reduction: Option<(&'static str, &'static str)>,
    /// The player who wins a game when the source says yes.
    pub builder: Player,
    /// What the moves say of the source, checked against it.
    pub solution: Option<Solution>,
}

/// What a style's `step` took off a scene.
#[derive(Clone, Default)]
pub(super) struct TakenBack {
    pub moves: Vec<Move>,
    /// The knot that was picked out until those moves were gone.
    pub knot: Option<Knot>,
}

impl Origin {
    /// As much as a position's notes say.
    pub(super) fn of(notes: &Notes, position: &Position) -> Result<Origin> {
        let registry = Registry::built_in();
        let source = registry.source_of(notes)?;
        let author = match (&source, Players::of(position)) {
            (Some(source), Some(players)) => registry.author_of(notes, source, players),
            _ => registry.get(&notes.reduction),
        };
        let reduction = author.ok().map(|member| (member.about().name, member.about().theorem));
        Ok(Origin { source, reduction, builder: notes.builder(), solution: None })
    }
}

impl Subject {
    pub fn of(position: &Position) -> Subject {
        match position {
            Position::Board(_) => Subject::Board,
            Position::Simulation(simulation) => Subject::Simulation { length: simulation.length },
            &Position::Puzzle(Puzzle { length, usage, knot, hand, .. }) => {
                Subject::Puzzle { length, usage, knot, hand }
            }
            Position::Game(game) => Subject::Game {
                hands: Owner::ALL.map(|owner| game.hand(owner)),
                turn: game.turn(),
                window: game.window(),
            },
        }
    }
}
