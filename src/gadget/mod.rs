//! Gadgets: small boxes of cells with ports and a contract, and the checker that proves them.
//!
//! A gadget is a data file, described in `docs/gadgets.md`. [`check`] lists everything that can
//! happen inside one and demands that this equals its contract.
//!
//! ```
//! use celtic::gadget::{Contract, Library, check};
//! use celtic::rules::Player;
//!
//! let exists = Library::built_in().get("exists")?;
//! assert!(check(exists)?.holds());
//! let names: Vec<&str> = exists.all_ports().iter().map(|port| port.name.as_str()).collect();
//! assert_eq!(names, ["T", "A", "B"]);
//!
//! // Once Red has moved first, no path can be made.
//! let Contract::Strands(contract) = exists.contract() else { unreachable!() };
//! assert!(contract.first_moves(Player::Red).unwrap().iter().all(|outcome| outcome.is_empty()));
//! # Ok::<(), celtic::Error>(())
//! ```

mod behaviour;
mod bench;
mod contract_file;
mod file;
mod first_moves;
mod frame;
mod inset;
mod library;
mod port;
pub(crate) mod roles;
mod search;
mod set;
mod showing;
mod sides;
mod signals;
mod sketch;
mod strands;
pub(crate) mod walls;

pub(crate) use crate::rules::Orientation;
pub(crate) use behaviour::{Behaviour, Survey};
pub use first_moves::{Outcome, Prospect};
pub(crate) use frame::{starter, stub};
pub(crate) use inset::{Drawn, Inset};
pub use library::Library;
pub use port::{Flow, Lane, Port};
pub use search::{Findings, Wish};
pub use set::{GadgetSet, RoleCheck};
pub(crate) use showing::Showing;
pub(crate) use sides::Sides;
pub use signals::{SignalContract, SignalRule};
pub(crate) use sketch::{Sketch, Tile};
pub use strands::{Promise, StrandContract};

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::rules::{Board, Cell, Piece, Player, Side};
use crate::{Budget, Error, Result};
use first_moves::{MOST_POSITIONS, Openings};
use roles::Hands;

/// A grid, its ports and its contract.
#[derive(Clone, Debug)]
pub struct Gadget {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) sketch: Sketch,
    pub(crate) ports: Vec<Port>,
    /// The ways that it may be placed; each is checked.
    pub(crate) orientations: Vec<Orientation>,
    pub(crate) contract: Contract,
    /// The drawn gadgets that its box holds.
    pub(crate) insets: Vec<Inset>,
    /// Its behaviours once someone has asked for them, under its own hands and under those of sets.
    survey: Arc<OnceLock<Result<Survey>>>,
    surveys: Arc<Mutex<BTreeMap<Hands, Arc<Survey>>>>,
}

/// What a gadget promises. It names ports by their place in [`Gadget::all_ports`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contract {
    /// With no player: which ports emit, given which are fed.
    Signals(SignalContract),
    /// With players: what the fillings do to the strands.
    Strands(StrandContract),
}

impl Gadget {
    /// An upright gadget from its parts.
    fn unchecked(name: &str, sketch: Sketch, ports: Vec<Port>, contract: Contract) -> Gadget {
        Gadget {
            name: name.to_owned(),
            about: String::new(),
            insets: vec![Inset::whole(name, &sketch, &ports)],
            sketch,
            ports,
            orientations: vec![Orientation::UPRIGHT],
            contract,
            survey: Arc::default(),
            surveys: Arc::default(),
        }
    }

    /// A gadget that promises nothing, for signals or else for strands. A role can still be checked on it.
    pub(crate) fn of_drawing(Drawn { name, sketch, ports }: &Drawn, is_signals: bool) -> Gadget {
        let contract = match is_signals {
            true => Contract::Signals(SignalContract::default()),
            false => Contract::Strands(StrandContract::default()),
        };
        Gadget::unchecked(name, sketch.clone(), ports.clone(), contract)
    }

    /// Tiles of one height as one box, from west to east, for a layout to place. Their ports for wires
    /// meet inside it, and the rest are its own. It has no contract: the tiles' contracts speak for it.
    pub(crate) fn side_by_side(name: &str, tiles: &[&Gadget]) -> Gadget {
        let width = tiles.iter().map(|tile| tile.width()).sum();
        let mut sketch = Sketch::filled(width, tiles[0].height(), Tile::Empty);
        let (mut ports, mut insets, mut origin) = (Vec::new(), Vec::new(), Cell::new(0, 0));
        let mut orientations = tiles[0].orientations.clone();
        for tile in tiles {
            sketch.stamp(&tile.sketch, origin);
            let mut outer_ports = Vec::new();
            for port in &tile.ports {
                let is_outer = port.flow != Flow::Wire;
                outer_ports.push(is_outer.then_some(ports.len()));
                ports.extend(is_outer.then(|| Port { cell: port.cell.offset(origin), ..port.clone() }));
            }
            insets.push(Inset { origin, outer_ports, ..tile.insets[0].clone() });
            orientations.retain(|orientation| tile.orientations.contains(orientation));
            origin.column += tile.width();
        }
        let contract = Contract::Strands(StrandContract::default());
        Gadget { orientations, insets, ..Gadget::unchecked(name, sketch, ports, contract) }
    }

    /// The gadget's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it does, in a line.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The number of columns in its box.
    pub fn width(&self) -> usize {
        self.sketch.width()
    }

    /// The number of rows in its box.
    pub fn height(&self) -> usize {
        self.sketch.height()
    }

    /// Its cells, top row first: pieces, `#` for wall and `.` for empty.
    pub fn grid(&self) -> String {
        self.sketch.to_string()
    }

    /// Its ports, in the order of its file.
    pub fn all_ports(&self) -> &[Port] {
        &self.ports
    }

    /// What it promises. [`check`] says whether it keeps that.
    pub fn contract(&self) -> &Contract {
        &self.contract
    }

    /// The gadget on a board of its own, with walls of real pieces and a stub of wire at each port.
    pub fn board(&self) -> Result<Board> {
        frame::board(self, &[])
    }

    /// What the gadget really does, as the `contract` section of a gadget file.
    ///
    /// Only the hands are taken from its own contract. A gadget that is not sealed has no contract.
    pub fn derive(&self) -> Result<String> {
        self.derive_within(&Budget::default())
    }

    /// [`derive`](Gadget::derive), until the budget runs out.
    pub(crate) fn derive_within(&self, budget: &Budget) -> Result<String> {
        if let Some(reason) = self.sketch.mismatch() {
            return Err(Error::check(reason));
        }
        let Contract::Strands(contract) = &self.contract else { return signals::derive(self, budget) };
        let survey = behaviour::survey(self, &contract.shapes(), Orientation::UPRIGHT, budget)?;
        if let Some(leak) = &survey.leak {
            return Err(Error::check(Breach::of_leak(leak).reason));
        }
        let mut text = contract_file::write_strands(contract, &survey, &self.ports);
        let is_contested = contract.movers_in(&survey) == Player::BOTH;
        if is_contested && survey.fillings <= MOST_POSITIONS {
            let openings = Openings::of(self, contract.hands, budget)?;
            text += &contract_file::write_first_moves(&openings, &self.ports);
        }
        Ok(text)
    }

    /// Every behaviour of a gadget with a strand contract, upright.
    pub(crate) fn survey(&self) -> Result<&Survey> {
        let Contract::Strands(contract) = &self.contract else {
            return Err(Error::invalid(format!(
                "gadget `{}` must have a contract for strands, not signals",
                self.name
            )));
        };
        let list = || behaviour::survey(self, &contract.shapes(), Orientation::UPRIGHT, &Budget::default());
        self.survey.get_or_init(list).as_ref().map_err(Error::clone)
    }

    /// The same under other hands than its contract's.
    pub(crate) fn survey_for(&self, hands: Hands, budget: &Budget) -> Result<Arc<Survey>> {
        let kept = || self.surveys.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(survey) = kept().get(&hands) {
            return Ok(Arc::clone(survey));
        }
        let shapes = StrandContract { hands, ..StrandContract::default() }.shapes();
        let survey = Arc::new(behaviour::survey(self, &shapes, Orientation::UPRIGHT, budget)?);
        kept().insert(hands, Arc::clone(&survey));
        Ok(survey)
    }

    /// The gadget turned or mirrored.
    pub(crate) fn oriented(&self, orientation: Orientation) -> Gadget {
        let (width, height) = (self.width(), self.height());
        let turn = |port: &Port| Port {
            cell: orientation.cell(port.cell, width, height),
            side: orientation.side(port.side),
            ..port.clone()
        };
        let (sketch, ports) = (self.sketch.oriented(orientation), self.ports.iter().map(turn).collect());
        let insets = self.insets.iter().map(|inset| inset.oriented(orientation, width, height)).collect();
        Gadget { sketch, ports, insets, survey: Arc::default(), surveys: Arc::default(), ..self.clone() }
    }

    /// The ports with one flow, in order.
    pub(crate) fn ports(&self, flow: Flow) -> impl Iterator<Item = &Port> {
        self.ports.iter().filter(move |port| port.flow == flow)
    }

    /// The sides of cells that face out of the box, other than at ports.
    fn outer_sides(&self) -> impl Iterator<Item = (Cell, Side)> + '_ {
        let sides = self.sketch.cells().flat_map(|cell| Side::ALL.map(|side| (cell, side)));
        sides.filter(|&(cell, side)| {
            !self.sketch.contains(cell.beside(side))
                && !self.ports.iter().any(|port| (port.cell, port.side) == (cell, side))
        })
    }
}

/// How far a gadget's box lies inside the board that it is shown and checked on.
pub(crate) const MARGIN: Cell = Cell::new(2, 2);

/// The result of checking a gadget.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many states or fillings were examined, over all orientations.
    pub cases: u64,
    /// The first breach of the contract, if there is one.
    pub failure: Option<Failure>,
}

impl Report {
    /// Whether the gadget is sealed and does exactly what its contract says.
    pub fn holds(&self) -> bool {
        self.failure.is_none()
    }
}

/// A breach of a contract.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What went wrong. Cells are those of the gadget's own grid.
    pub reason: String,
    /// A board that shows it, with the gadget two cells in from the edge. There is none if the
    /// gadget's pieces and walls make no legal board.
    pub board: Option<Board>,
    /// How the gadget is turned on that board.
    pub(crate) orientation: Orientation,
    /// A port where a strand enters that the contract does not allow.
    pub(crate) cheat: Option<usize>,
}

impl Failure {
    fn new(reason: String, board: Option<Board>) -> Failure {
        Failure { reason, board, orientation: Orientation::UPRIGHT, cheat: None }
    }
}

/// A difference between a gadget and its strand contract, before it is put on a board.
struct Breach {
    reason: String,
    /// The pieces that show it.
    filling: bench::Filling,
    /// Who placed them, if it matters.
    mover: Option<Player>,
}

impl Breach {
    fn new(reason: String, filling: &[(Cell, Piece)]) -> Breach {
        Breach { reason, filling: filling.to_vec(), mover: None }
    }
}

/// Checks a gadget exhaustively, in each orientation that it lists.
///
/// A gadget with too many cases to list is an error of kind [`Limit`](crate::ErrorKind::Limit).
pub fn check(gadget: &Gadget) -> Result<Report> {
    check_within(gadget, &Budget::default())
}

/// [`check`], until the budget runs out.
pub(crate) fn check_within(gadget: &Gadget, budget: &Budget) -> Result<Report> {
    let mut cases = 0;
    for &orientation in &gadget.orientations {
        let placed = gadget.oriented(orientation);
        let mut report = match (gadget.sketch.mismatch(), &gadget.contract) {
            (Some(reason), _) => Report { cases: 0, failure: Some(Failure::new(reason, None)) },
            (None, Contract::Signals(contract)) => signals::check(&placed, contract, budget)?,
            (None, Contract::Strands(contract)) => strands::check(&placed, contract, orientation, budget)?,
        };
        cases += report.cases;
        if let Some(failure) = &mut report.failure {
            failure.orientation = orientation;
            if orientation != Orientation::UPRIGHT {
                failure.reason += &format!(" (orientation {orientation})");
            }
            return Ok(Report { cases, ..report });
        }
    }
    Ok(Report { cases, failure: None })
}
