//! Contracts for play with one or two players, and their exhaustive check.
//!
//! The check lists every filling that the hand can make, partial ones included. Each behaviour must
//! be in the contract, or it is a cheat; and each line of the contract must occur, or it is missing.

use std::collections::BTreeSet;

use super::behaviour::{Behaviour, Leak, Lengths, Survey, length_of, survey};
use super::bench::Filling;
use super::first_moves::{Openings, Outcome};
use super::{Breach, Failure, Gadget, Lane, MARGIN, Orientation, Port, Report, frame};
use crate::rules::{Board, Cell, Hand, Move, Piece, Player, Side};
use crate::{Budget, Result};

/// A contract for play with players: what the fillings of a gadget do to the strands.
#[derive(Clone, Debug, Default)]
pub struct StrandContract {
    /// One piece of each kind that Blue, or a lone player, may hold; then the same for Red.
    pub(crate) hands: [Hand; 2],
    pub(crate) movers: Option<Vec<Player>>,
    pub(crate) promises: Vec<Promise>,
    /// The outcomes of Blue's first moves, and those of Red's.
    pub(crate) first: Option<[BTreeSet<Outcome>; 2]>,
}

/// One of a contract's `behaviours`. What it leaves out is not compared.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Promise {
    /// Paths between given lanes.
    pub joins: Vec<[Lane; 2]>,
    /// Paths between two ports, by either lane.
    pub links: Vec<[usize; 2]>,
    pub(crate) lengths: Option<Lengths>,
    /// The lengths of the knots that a new piece closes inside.
    pub knots: Vec<usize>,
    /// Every hand that gives this behaviour, if the contract lists them.
    pub pieces: Option<Vec<Hand>>,
}

impl Promise {
    /// The number of pieces that some of the paths visit, each piece counted once, if the contract
    /// says. `paths` are places in [`joins`](Promise::joins).
    pub fn length(&self, paths: &[usize]) -> Option<usize> {
        let listed = paths.iter().filter(|&&path| path < self.joins.len());
        let set = listed.fold(0, |set, &path| set | 1u32.unbounded_shl(path as u32));
        self.lengths.as_ref().map(|lengths| length_of(lengths, set))
    }

    pub(super) fn allows(&self, behaviour: &Behaviour) -> bool {
        self.has_paths_and_knots_of(behaviour)
            && self.lengths.as_ref().is_none_or(|lengths| *lengths == behaviour.lengths)
            && self.pieces.as_ref().is_none_or(|hands| hands.contains(&behaviour.pieces))
    }

    fn has_paths_and_knots_of(&self, behaviour: &Behaviour) -> bool {
        let others = behaviour.joins.iter().filter(|ends| !self.joins.contains(ends));
        let mut links: Vec<[usize; 2]> = others.map(ports_of).collect();
        links.sort_unstable();
        behaviour.joins.len() == self.joins.len() + self.links.len()
            && links == self.links
            && self.knots == behaviour.knots
    }

    /// The promise of exactly one behaviour.
    pub(super) fn of(behaviour: &Behaviour) -> Promise {
        let Behaviour { joins, lengths, knots, pieces } = behaviour.clone();
        Promise { joins, links: Vec::new(), lengths: Some(lengths), knots, pieces: Some(vec![pieces]) }
    }

    /// The ports that each path joins, whether or not its lanes are named.
    pub(super) fn all_links(&self) -> impl Iterator<Item = [usize; 2]> {
        self.joins.iter().map(ports_of).chain(self.links.iter().copied())
    }

    /// The promise once for each hand that it lists, since each of those must occur.
    fn cases(&self) -> Vec<Promise> {
        match &self.pieces {
            Some(hands) => {
                hands.iter().map(|&hand| Promise { pieces: Some(vec![hand]), ..self.clone() }).collect()
            }
            None => vec![self.clone()],
        }
    }

    /// The promise as the entries of a YAML mapping.
    pub(super) fn entries(&self, ports: &[Port]) -> Vec<String> {
        let lane =
            |lane: Lane| format!("{}.{}", ports[lane.port].name, if lane.over { "over" } else { "under" });
        let joins = self.joins.iter().map(|ends| ends.map(lane).join(" - "));
        let links = self.links.iter().map(|ends| ends.map(|port| &*ports[port].name).join(" - "));
        let mut entries = vec![format!("joins: [{}]", listed(joins.chain(links)))];
        if let Some(lengths) = self.lengths.as_ref().filter(|lengths| !lengths.is_empty()) {
            let counts = lengths.iter().map(|(&set, pieces)| format!("{}: {pieces}", path_numbers(set)));
            entries.push(format!("lengths: {{{}}}", listed(counts)));
        }
        if !self.knots.is_empty() {
            entries.push(format!("knots: {:?}", self.knots));
        }
        if let Some(hands) = &self.pieces {
            entries.push(format!("pieces: [{}]", listed(hands)));
        }
        entries
    }

    pub(super) fn describe(&self, ports: &[Port]) -> String {
        format!("{{{}}}", self.entries(ports).join(", "))
    }
}

fn ports_of(ends: &[Lane; 2]) -> [usize; 2] {
    ends.map(|lane| lane.port)
}

/// Items with commas between them.
pub(super) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A set of paths as a file has it: `1+2`.
fn path_numbers(set: u32) -> String {
    let paths = (0..u32::BITS).filter(|path| set >> path & 1 == 1);
    paths.map(|path| (path + 1).to_string()).collect::<Vec<_>>().join("+")
}

impl StrandContract {
    /// One piece of each kind that a player may hold. A lone player is Blue.
    pub fn hand(&self, player: Player) -> Hand {
        self.hands[player as usize]
    }

    /// The players who can move in the gadget, if the contract says.
    pub fn movers(&self) -> Option<&[Player]> {
        self.movers.as_deref()
    }

    /// Every behaviour, those of partial fillings included.
    pub fn behaviours(&self) -> &[Promise] {
        &self.promises
    }

    /// The outcomes that a player's first move can leave, if the contract says.
    pub fn first_moves(&self, player: Player) -> Option<&BTreeSet<Outcome>> {
        self.first.as_ref().map(|first| &first[player as usize])
    }

    /// The pieces that anyone may place.
    pub(super) fn shapes(&self) -> Vec<Piece> {
        self.hands.iter().flat_map(Hand::shapes).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The players who place a piece in some filling.
    pub(super) fn movers_in(&self, survey: &Survey) -> Vec<Player> {
        Player::BOTH.into_iter().filter(|&player| self.filling_by(player, survey).is_some()).collect()
    }

    /// A filling with a piece that a player may hold.
    fn filling_by<'s>(&self, player: Player, survey: &'s Survey) -> Option<&'s Filling> {
        let hand = self.hand(player);
        let has_own_piece = |behaviour: &Behaviour| behaviour.pieces.kinds().any(|kind| hand.count(kind) > 0);
        survey.behaviours.iter().find(|(behaviour, _)| has_own_piece(behaviour)).map(|(_, filling)| filling)
    }

    /// The behaviours that no promise allows.
    pub(super) fn cheats<'s>(
        &self,
        survey: &'s Survey,
    ) -> impl Iterator<Item = (&'s Behaviour, &'s Filling)> {
        let is_allowed =
            |behaviour: &Behaviour| self.promises.iter().any(|promise| promise.allows(behaviour));
        survey.behaviours.iter().filter(move |(behaviour, _)| !is_allowed(behaviour))
    }

    /// The first way in which a surveyed gadget differs from the contract.
    pub(super) fn breach(&self, gadget: &Gadget, survey: &Survey, budget: &Budget) -> Result<Option<Breach>> {
        let ports = &gadget.ports;
        let among_fillings = (survey.leak.as_ref().map(Breach::of_leak))
            .or_else(|| self.cheat(survey, ports))
            .or_else(|| self.missing(survey, ports))
            .or_else(|| self.wrong_mover(survey));
        match (among_fillings, &self.first) {
            (None, Some(promised)) => Ok(Openings::of(gadget, self.hands, budget)?.breach(promised, ports)),
            (breach, _) => Ok(breach),
        }
    }

    fn cheat(&self, survey: &Survey, ports: &[Port]) -> Option<Breach> {
        // A wrong join says more than a wrong count, and a small filling more than a large one.
        let has_known_joins =
            |behaviour| self.promises.iter().any(|promise| promise.has_paths_and_knots_of(behaviour));
        let (behaviour, filling) = self
            .cheats(survey)
            .min_by_key(|&(behaviour, filling)| (has_known_joins(behaviour), filling.len()))?;
        let reason =
            format!("a cheat: the contract does not allow {}", Promise::of(behaviour).describe(ports));
        Some(Breach::new(reason, filling))
    }

    fn missing(&self, survey: &Survey, ports: &[Port]) -> Option<Breach> {
        let occurs = |case: &Promise| survey.behaviours.keys().any(|behaviour| case.allows(behaviour));
        let missing = self.promises.iter().flat_map(Promise::cases).find(|case| !occurs(case))?;
        Some(Breach::new(format!("a missing behaviour: no filling gives {}", missing.describe(ports)), &[]))
    }

    fn wrong_mover(&self, survey: &Survey) -> Option<Breach> {
        let promised = self.movers.as_ref()?;
        Player::BOTH.into_iter().find_map(|player| match self.filling_by(player, survey) {
            Some(filling) if !promised.contains(&player) => {
                Some(Breach::new(format!("a cheat: {player} can move here"), filling))
            }
            None if promised.contains(&player) => {
                Some(Breach::new(format!("a missing behaviour: {player} cannot move here"), &[]))
            }
            _ => None,
        })
    }
}

impl Breach {
    pub(super) fn of_leak(Leak { filling, cell, side }: &Leak) -> Breach {
        let reason =
            format!("not sealed: an open side can leave by the {side} side of {cell}, which is no port");
        Breach::new(reason, filling)
    }
}

pub(super) fn check(
    gadget: &Gadget,
    contract: &StrandContract,
    orientation: Orientation,
    budget: &Budget,
) -> Result<Report> {
    let survey = survey(gadget, &contract.shapes(), orientation, budget)?;
    let failure = match contract.breach(gadget, &survey, budget)? {
        Some(breach) => {
            let board = shown(gadget, contract, &breach).ok();
            let cheat = stray_port(gadget, contract, &survey, &breach.filling, orientation);
            Some(Failure { cheat, ..Failure::new(breach.reason, board) })
        }
        None => frame::board(gadget, &[]).err().map(|error| Failure::new(error.message().to_owned(), None)),
    };
    Ok(Report { cases: survey.fillings, failure })
}

/// The board that shows a breach. The frame gives way wherever a piece opens into it.
pub(super) fn shown(gadget: &Gadget, contract: &StrandContract, breach: &Breach) -> Result<Board> {
    let open_sides = |cell: Cell| match breach.filling.iter().find(|placed| placed.0 == cell) {
        Some((_, piece)) => piece.bits(),
        None => gadget.sketch.get(cell).sides(),
    };
    let leaks: Vec<(Cell, Side)> =
        gadget.outer_sides().filter(|&(cell, side)| open_sides(cell) & side.bit() != 0).collect();
    let mut board = frame::board(gadget, &leaks)?;
    for &(cell, piece) in &breach.filling {
        let is_blue_kind = contract.hand(Player::Blue).count(piece.kind()) > 0;
        let player = breach.mover.unwrap_or(if is_blue_kind { Player::Blue } else { Player::Red });
        board.play_unchecked(Move { cell: cell.offset(MARGIN), piece, owner: player.owner() });
    }
    Ok(board)
}

/// The port where a filling's last stray path enters. A stray path joins ports that no promise joins.
fn stray_port(
    gadget: &Gadget,
    contract: &StrandContract,
    survey: &Survey,
    filling: &Filling,
    orientation: Orientation,
) -> Option<usize> {
    let (behaviour, _) = survey.behaviours.iter().find(|(_, shown)| *shown == filling)?;
    let promised: BTreeSet<[usize; 2]> = contract.promises.iter().flat_map(Promise::all_links).collect();
    let stray = behaviour.joins.iter().rfind(|ends| !promised.contains(&ports_of(ends)))?;
    let enters =
        |lane: &&Lane| lane.over == (gadget.ports[lane.port].cell.is_even() != orientation.is_mirrored());
    stray.iter().find(enters).map(|lane| lane.port)
}
