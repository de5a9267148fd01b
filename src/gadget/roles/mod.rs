//! The roles that gadgets play in the proofs, and what each asks of its gadget.
//!
//! A contract says what a gadget does, and a role says what a proof needs. So a role is checked on the
//! gadget's real behaviours, under the hands of the whole set, and leaves free whatever the proof can
//! read off them: lanes, lengths and the number of pieces.

mod cycle;
mod knots;
mod list;
mod scores;
mod signal;
mod tile;
mod vertex;
mod walk;

pub(crate) use knots::{always_ties, can_hold_knot};
pub(crate) use scores::outscored;
pub(crate) use vertex::{meaning_of, spare_pieces};

use std::fmt;

use serde::{Deserialize, Serialize};

use super::walls::LONGEST_KNOT;
use super::{Breach, Contract, Failure, Flow, Gadget, Port, StrandContract, Survey, strands};
use crate::problems::Bits;
use crate::rules::{Hand, Kind, Side};
use crate::{Budget, Result};
use list::ROLES;

/// The kinds of the player who makes the knot, and then those of the other.
pub(crate) type Hands = [Hand; 2];

/// An argument that has roles for gadgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proof {
    /// Constraint graphs and circuits with no player.
    NoPlayer,
    /// Constraint graphs with one player or two.
    TreeWalk,
    /// The table of tiles for a formula.
    Table,
    Hamiltonian,
}

impl Proof {
    pub const NAMES: [(&str, Proof); 4] = [
        ("no-player", Proof::NoPlayer),
        ("tree-walk", Proof::TreeWalk),
        ("table", Proof::Table),
        ("hamiltonian", Proof::Hamiltonian),
    ];

    pub fn roles(self) -> impl Iterator<Item = &'static Role> + Clone {
        ROLES.iter().filter(move |role| role.proof == self)
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Proof::NAMES[*self as usize].0)
    }
}

/// Whether some outputs of a vertex are active at once, given its inputs.
type Relation = fn(Bits, Bits) -> bool;

/// What a role asks.
#[derive(Clone, Copy)]
pub(crate) enum Specification {
    /// To emit just as the built-in gadget does.
    Signals,
    /// To pass each input to the output that lies opposite, and nothing else.
    Crossover,
    /// To let the builder close all that `must` holds of, and only what `may` does.
    Vertex {
        flows: &'static [Flow],
        must: Relation,
        may: Relation,
    },
    Variable,
    Target,
    Winning,
    Point,
    /// To join the ports that the built-in tile joins.
    Tile,
    /// The same, and to tie a knot in the walk.
    Knotted,
    /// To let a knot pass between any one of these pairs of ports, and between no others.
    Ways(&'static [[usize; 2]]),
    Terminal,
    Dump(Kind),
}

/// A place in a proof.
pub(crate) struct Role {
    pub proof: Proof,
    pub name: &'static str,
    /// The built-in gadget that fills it. Reductions and notes know any other by the same name.
    pub slot: &'static str,
    pub specification: Specification,
    /// Whether a set may leave it out.
    pub is_optional: bool,
}

impl fmt::Debug for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.proof, self.name)
    }
}

impl Role {
    /// A cell of wire on a Hamiltonian board. No set has a gadget for it.
    pub const VERTEX_OF_DEGREE_2: Role = Role {
        proof: Proof::Hamiltonian,
        name: "vertex",
        slot: "",
        specification: Specification::Ways(&[[0, 1]]),
        is_optional: true,
    };

    /// The role of the gadget that reductions know by this name.
    pub fn of_slot(slot: &str) -> Option<&'static Role> {
        let is_its = |role: &&Role| {
            let kinds = slot.strip_suffix(role.name).and_then(|kinds| kinds.strip_suffix('-'));
            let names_kinds =
                kinds.is_some_and(|kinds| kinds.split('-').all(|kind| kind.parse::<Kind>().is_ok()));
            role.slot == slot || role.is_for_one_hand() && names_kinds
        };
        ROLES.iter().find(is_its)
    }

    /// Whether each hand has a slot of its own for it, such as `cap-cross-switch`.
    pub fn is_for_one_hand(&self) -> bool {
        matches!(self.specification, Specification::Ways([_, ..]))
    }

    /// The ways that its ports must run, with the port that stands alone first.
    fn flows(&self) -> Option<&'static [Flow]> {
        match self.specification {
            Specification::Vertex { flows, .. } => Some(flows),
            Specification::Variable => Some(&[Flow::Out]),
            Specification::Target | Specification::Winning => Some(&[Flow::In]),
            Specification::Point | Specification::Dump(_) => Some(&[]),
            _ => None,
        }
    }

    /// The gadget under the name of a slot. Ports with no direction take the role's, in order, so that
    /// one switch can be both OR and CHOICE.
    pub fn cast(&self, gadget: &Gadget, slot: &str) -> Gadget {
        let mut ports = gadget.ports.clone();
        let has_no_directions = ports.iter().all(|port| port.flow == Flow::Wire);
        if let Some(flows) = self.flows().filter(|flows| has_no_directions && flows.len() == ports.len()) {
            for (port, &flow) in ports.iter_mut().zip(flows) {
                port.flow = flow;
            }
        }
        let cast = Gadget::unchecked(slot, gadget.sketch.clone(), ports, gadget.contract.clone());
        Gadget { about: gadget.about.clone(), orientations: gadget.orientations.clone(), ..cast }
    }

    /// The first behaviour of a gadget, once [cast](Role::cast), that breaks the proof.
    pub fn check(&self, gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<Option<Failure>> {
        if self.proof == Proof::NoPlayer {
            return signal::check(self, gadget, budget);
        }
        if let Some(flows) = self.flows()
            && let Some(reason) = wrong_ports(gadget, flows)
        {
            return Ok(Some(Failure::new(reason, None)));
        }
        check_strands(gadget, hands, budget, |trial| match self.specification {
            // Only a walk's L grows with the knots that its gadgets are drawn with.
            _ if self.proof != Proof::TreeWalk && trial.survey.longest_given > LONGEST_KNOT => {
                let length = trial.survey.longest_given;
                let reason = format!(
                    "it is drawn with a knot of {length} pieces, and may have at most {LONGEST_KNOT}"
                );
                Ok(Some(Breach::new(reason, &[])))
            }
            Specification::Crossover => Ok(walk::crossover(trial)),
            Specification::Vertex { must, may, .. } => Ok(walk::vertex(trial, must, may)),
            Specification::Variable => walk::variable(trial),
            Specification::Target | Specification::Winning => Ok(walk::root(trial)),
            Specification::Point => Ok(trial.mover(BUILDER)),
            Specification::Ways(ways) => Ok(cycle::ways(trial, ways)),
            Specification::Terminal => Ok(cycle::terminal(trial)),
            Specification::Dump(kind) => Ok(cycle::dump(trial, kind)),
            Specification::Knotted if gadget.ports.len() == 1 && !always_ties(gadget, hands, budget)? => {
                Ok(Some(Breach::new("the walk can pass it with no knot tied".to_owned(), &[])))
            }
            Specification::Tile | Specification::Knotted | Specification::Signals => {
                tile::check(trial, self.slot)
            }
        })
    }
}

/// The first behaviour that unfits a gadget to be a kind of vertex.
pub(crate) fn check_own_kind(gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<Option<Failure>> {
    match &gadget.contract {
        Contract::Signals(_) => signal::check_own_kind(gadget, budget),
        Contract::Strands(_) => check_strands(gadget, hands, budget, |trial| Ok(walk::any_vertex(trial))),
    }
}

/// The places of the two players in [`Hands`].
const BUILDER: usize = 0;
const SPOILER: usize = 1;

/// A sealed gadget, with all that some hands can do in it.
struct Trial<'a> {
    gadget: &'a Gadget,
    hands: Hands,
    survey: &'a Survey,
    budget: &'a Budget,
}

impl Trial<'_> {
    /// A move by a player who should have none.
    fn mover(&self, player: usize) -> Option<Breach> {
        let holds = |kind: Kind| self.hands[player].count(kind) > 0;
        let fillings = self.survey.behaviours.values();
        let own = fillings
            .filter_map(|filling| Some((filling, filling.iter().find(|placed| holds(placed.1.kind()))?)));
        let (filling, (cell, piece)) = own.min_by_key(|(filling, _)| filling.len())?;
        let who = ["builder", "spoiler"][player];
        Some(Breach::new(format!("the {who} can move in it, with {piece} at {cell}"), filling))
    }

    /// Some ports by name, as in "`a` and `b`".
    fn named(&self, ports: impl IntoIterator<Item = usize>) -> String {
        let names = ports.into_iter().map(|port| format!("`{}`", self.gadget.ports[port].name));
        names.collect::<Vec<_>>().join(" and ")
    }
}

fn check_strands(
    gadget: &Gadget,
    hands: Hands,
    budget: &Budget,
    judge: impl FnOnce(&Trial) -> Result<Option<Breach>>,
) -> Result<Option<Failure>> {
    let unfit = match gadget.contract {
        Contract::Signals(_) => Some("its contract is for no player".to_owned()),
        Contract::Strands(_) => gadget.sketch.mismatch(),
    };
    if let Some(reason) = unfit {
        return Ok(Some(Failure::new(reason, None)));
    }
    let survey = gadget.survey_for(hands, budget)?;
    let breach = match &survey.leak {
        Some(leak) => Some(Breach::of_leak(leak)),
        None => judge(&Trial { gadget, hands, survey: &survey, budget })?,
    };
    Ok(breach.map(|breach| {
        let board = strands::shown(gadget, &StrandContract { hands, ..StrandContract::default() }, &breach);
        Failure::new(breach.reason, board.ok())
    }))
}

/// Why a gadget's ports are not these, in any order.
fn wrong_ports(gadget: &Gadget, flows: &[Flow]) -> Option<String> {
    let count = |flow: Flow| flows.iter().filter(|&&own| own == flow).count();
    let has_each = flows.iter().all(|&flow| gadget.ports(flow).count() == count(flow));
    if has_each && gadget.ports.len() == flows.len() {
        return None;
    }
    let listed = |flows: Vec<Flow>| format!("[{}]", strands::listed(flows));
    let own = gadget.ports.iter().map(|port| port.flow).collect();
    Some(format!("its ports are {}, and must be {}", listed(own), listed(flows.to_vec())))
}

/// The numbers of a gadget's ports, clockwise round its box from the north-west corner.
pub(crate) fn clockwise(ports: &[Port]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..ports.len()).collect();
    order.sort_by_key(|&port| {
        let Port { cell, side, .. } = ports[port];
        let (row, column) = (cell.row as isize, cell.column as isize);
        match side {
            Side::North => (0, column),
            Side::East => (1, -row),
            Side::South => (2, -column),
            Side::West => (3, row),
        }
    });
    order
}

/// The two pairs of ports that lie opposite in a crossover, each with its input first if it has one.
pub(crate) fn crossing_pairs(ports: &[Port]) -> Option<[[usize; 2]; 2]> {
    let &[a, b, c, d] = &clockwise(ports)[..] else { return None };
    Some(
        [[a, c], [b, d]]
            .map(|[one, other]| if ports[other].flow == Flow::In { [other, one] } else { [one, other] }),
    )
}
