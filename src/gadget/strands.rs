//! Contracts for play with one or two players, and their exhaustive check.
//!
//! The check lists every filling that the hand can make, partial ones included. Each behaviour must
//! be in the contract, or it is a cheat; and each line of the contract must occur, or it is missing.

use std::collections::BTreeSet;

use super::behaviour::{Behaviour, Filling, Lane, Lengths, Survey, survey};
use super::{Failure, Gadget, MARGIN, Orientation, Port, Report, frame};
use crate::Result;
use crate::rules::{Board, Hand, Move, Owner, Piece, Player};

#[derive(Clone, Debug, Default)]
pub(crate) struct Contract {
    /// One piece of each kind that Blue, or a lone player, may hold; then the same for Red.
    pub hands: [Hand; 2],
    /// In a game, the players who can move in the gadget.
    pub movers: Option<Vec<Player>>,
    pub promises: Vec<Promise>,
}

/// A line of a contract. What it leaves out is not compared.
#[derive(Clone, Debug, Default)]
pub(crate) struct Promise {
    /// Paths between given lanes.
    pub joins: Vec<[Lane; 2]>,
    /// Paths between two ports, by either lane.
    pub links: Vec<[usize; 2]>,
    pub lengths: Option<Lengths>,
    pub knots: Vec<usize>,
    pub pieces: Option<Vec<Hand>>,
}

impl Promise {
    pub fn allows(&self, behaviour: &Behaviour) -> bool {
        let others = behaviour.joins.iter().filter(|ends| !self.joins.contains(ends));
        let mut links: Vec<[usize; 2]> = others.map(|ends| ends.map(|lane| lane.port)).collect();
        links.sort_unstable();
        behaviour.joins.len() == self.joins.len() + self.links.len()
            && links == self.links
            && self.knots == behaviour.knots
            && self.lengths.as_ref().is_none_or(|lengths| *lengths == behaviour.lengths)
            && self.pieces.as_ref().is_none_or(|hands| hands.contains(&behaviour.pieces))
    }

    /// The promise of exactly one behaviour.
    pub fn of(behaviour: &Behaviour) -> Promise {
        let Behaviour { joins, lengths, knots, pieces } = behaviour.clone();
        Promise { joins, links: Vec::new(), lengths: Some(lengths), knots, pieces: Some(vec![pieces]) }
    }

    /// The promise as the entries of a YAML mapping.
    pub fn entries(&self, ports: &[Port]) -> Vec<String> {
        let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(", ");
        let lane =
            |lane: Lane| format!("{}.{}", ports[lane.port].name, if lane.over { "over" } else { "under" });
        let joins = self.joins.iter().map(|ends| ends.map(lane).join(" - "));
        let links = self.links.iter().map(|ends| ends.map(|port| &*ports[port].name).join(" - "));
        let mut entries = vec![format!("joins: [{}]", list(&mut joins.chain(links)))];
        if let Some(lengths) = self.lengths.as_ref().filter(|lengths| !lengths.is_empty()) {
            let paths = |set: u32| {
                (1..=32)
                    .filter(|path| set >> (path - 1) & 1 == 1)
                    .map(|path| path.to_string())
                    .collect::<Vec<_>>()
                    .join("+")
            };
            entries.push(format!(
                "lengths: {{{}}}",
                list(&mut lengths.iter().map(|(&set, pieces)| format!("{}: {pieces}", paths(set))))
            ));
        }
        entries.extend((!self.knots.is_empty()).then(|| format!("knots: {:?}", self.knots)));
        entries.extend(
            self.pieces
                .iter()
                .map(|hands| format!("pieces: [{}]", list(&mut hands.iter().map(Hand::to_string)))),
        );
        entries
    }

    fn describe(&self, ports: &[Port]) -> String {
        format!("{{{}}}", self.entries(ports).join(", "))
    }
}

impl Contract {
    /// The pieces that anyone may place.
    pub fn shapes(&self) -> Vec<Piece> {
        self.hands.iter().flat_map(Hand::shapes).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The players who place a piece in some filling.
    pub fn movers_in(&self, survey: &Survey) -> Vec<Player> {
        let moves =
            |player: &Player| survey.behaviours.keys().any(|behaviour| self.is_moved_by(*player, behaviour));
        [Player::Blue, Player::Red].into_iter().filter(moves).collect()
    }

    fn is_moved_by(&self, player: Player, behaviour: &Behaviour) -> bool {
        behaviour.pieces.kinds().any(|kind| self.hands[player as usize].count(kind) > 0)
    }

    /// The first way in which a survey differs from the contract, with the filling that shows it.
    pub fn breach<'s>(
        &self,
        survey: &'s Survey,
        ports: &[Port],
    ) -> Option<(String, &'s [(crate::rules::Cell, Piece)])> {
        if let Some((filling, cell, side)) = &survey.leak {
            return Some((
                format!("not sealed: an open side can leave by the {side} side of {cell}, which is no port"),
                filling,
            ));
        }
        let cheats = survey
            .behaviours
            .iter()
            .filter(|(behaviour, _)| !self.promises.iter().any(|promise| promise.allows(behaviour)));
        // A wrong join says more than a wrong count, and a small filling more than a large one.
        let has_known_joins = |behaviour: &Behaviour| {
            self.promises
                .iter()
                .any(|promise| Promise { lengths: None, pieces: None, ..promise.clone() }.allows(behaviour))
        };
        if let Some((behaviour, filling)) =
            cheats.min_by_key(|(behaviour, filling)| (has_known_joins(behaviour), filling.len()))
        {
            return Some((
                format!("a cheat: the contract does not allow {}", Promise::of(behaviour).describe(ports)),
                filling,
            ));
        }
        for promise in &self.promises {
            let cases = promise
                .pieces
                .as_ref()
                .map_or(vec![None], |hands| hands.iter().map(|&hand| Some(vec![hand])).collect());
            let mut cases = cases.into_iter().map(|pieces| Promise { pieces, ..promise.clone() });
            if let Some(missing) =
                cases.find(|case| !survey.behaviours.keys().any(|behaviour| case.allows(behaviour)))
            {
                return Some((
                    format!("a missing behaviour: no filling gives {}", missing.describe(ports)),
                    &[],
                ));
            }
        }
        let (promised, found) = (self.movers.as_ref()?, self.movers_in(survey));
        let player = [Player::Blue, Player::Red]
            .into_iter()
            .find(|player| promised.contains(player) != found.contains(player))?;
        Some(match survey.behaviours.iter().find(|(behaviour, _)| self.is_moved_by(player, behaviour)) {
            Some((_, filling)) => (format!("a cheat: {player} can move here"), filling),
            None => (format!("a missing behaviour: {player} cannot move here"), &[]),
        })
    }
}

pub(super) fn check(gadget: &Gadget, contract: &Contract, orientation: Orientation) -> Result<Report> {
    let survey = survey(gadget, &contract.shapes(), orientation)?;
    let failure = match contract.breach(&survey, &gadget.ports) {
        Some((reason, filling)) => Some(Failure {
            cheat: stray_port(contract, &survey, filling, orientation, &gadget.ports),
            ..Failure::new(reason, shown(gadget, contract, &filling.to_vec(), &survey).ok())
        }),
        None => frame::board(gadget, &[]).err().map(|error| Failure::new(error.message().to_owned(), None)),
    };
    Ok(Report { cases: survey.fillings, failure })
}

fn shown(gadget: &Gadget, contract: &Contract, filling: &Filling, survey: &Survey) -> Result<Board> {
    let leaks = gadget.outer_sides().filter(|&(cell, side)| {
        let placed = filling.iter().find(|placed| placed.0 == cell).map_or(0, |placed| placed.1.bits());
        survey.leak.is_some() && (gadget.sketch.get(cell).sides() | placed) & side.bit() != 0
    });
    let mut board = frame::board(gadget, &leaks.collect::<Vec<_>>())?;
    for &(cell, piece) in filling {
        let owner = if contract.hands[0].count(piece.kind()) > 0 { Owner::Blue } else { Owner::Red };
        board.play_unchecked(Move { cell: cell.offset(MARGIN), piece, owner });
    }
    Ok(board)
}

/// An end of the last path in a filling that joins two ports which no promise joins.
fn stray_port(
    contract: &Contract,
    survey: &Survey,
    filling: &[(crate::rules::Cell, Piece)],
    orientation: Orientation,
    ports: &[Port],
) -> Option<usize> {
    let (behaviour, _) = survey.behaviours.iter().find(|(_, shown)| *shown == filling)?;
    let pair = |ends: &[Lane; 2]| ends.map(|lane| lane.port);
    let is_promised = |ends: &&[Lane; 2]| {
        contract.promises.iter().any(|promise| {
            promise.links.iter().copied().chain(promise.joins.iter().map(pair)).any(|link| link == pair(ends))
        })
    };
    let enters = |lane: &&Lane| lane.over == (ports[lane.port].cell.is_even() != orientation.is_mirrored());
    behaviour.joins.iter().rfind(|ends| !is_promised(ends))?.iter().find(enters).map(|lane| lane.port)
}
