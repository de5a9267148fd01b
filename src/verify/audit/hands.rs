//! The hands, the scores and L that a walk or a table needs.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::netlist::{Listed, Netlist, Part};
use super::roots::check_length;
use crate::gadget::roles::{Hands, Proof, Specification, outscored, spare_pieces};
use crate::gadget::{Flow, Gadget, Survey, walls};
use crate::rules::{Game, Hand, Kind, Owner, Player, Puzzle, Usage};
use crate::{Budget, Error, Result};

/// A netlist that has been found on its board, and the kinds in play.
pub(super) struct Held<'a> {
    pub netlist: &'a Netlist,
    pub hands: Hands,
    pub budget: &'a Budget,
}

impl Held<'_> {
    pub fn survey(&self, listed: &Listed) -> Result<Arc<Survey>> {
        listed.gadget.survey_for(self.hands, self.budget)
    }

    /// The sum over the parts, other than dumps, of some pieces for each gadget.
    fn total(&self, each: impl Fn(&Listed) -> Result<Hand>) -> Result<Hand> {
        let own = |listed: &Listed| if dumped(listed).is_some() { Ok(Hand::default()) } else { each(listed) };
        let hands: Vec<Hand> = self.netlist.gadgets.iter().map(own).collect::<Result<_>>()?;
        Ok(self.netlist.parts.iter().fold(Hand::default(), |total, part| total.plus(hands[part.listed])))
    }

    /// All that could ever be placed.
    fn room(&self) -> Result<Hand> {
        self.total(|listed| Ok(self.survey(listed)?.most_pieces()))
    }

    /// No knot in a wall or inside one gadget may reach L.
    pub fn check_rivals(&self, puzzle: &Puzzle, largest_wall: usize) -> Result<()> {
        let mut rivals = largest_wall;
        for listed in &self.netlist.gadgets {
            rivals = rivals.max(self.survey(listed)?.longest_knot());
        }
        check_length(puzzle.length, rivals, usize::MAX)
    }

    /// The hand must hold the most that a solution takes. If all must be used, what is left after the
    /// fewest must fit in the dumps.
    pub fn check_hand(&self, puzzle: &Puzzle, most: Hand, fewest: Hand) -> Result<()> {
        let dumps: Hand =
            self.netlist.parts.iter().filter_map(|part| dumped(self.netlist.listed(part))).collect();
        if !puzzle.hand.covers(&most) {
            return Err(Error::check(format!("the hand is {}, and a solution may need {most}", puzzle.hand)));
        }
        let room = fewest.plus(dumps);
        if puzzle.usage == Usage::All && !room.covers(&puzzle.hand) {
            return Err(Error::check(format!(
                "the hand is {}, and a solution may have room for only {room}",
                puzzle.hand
            )));
        }
        Ok(())
    }

    pub fn check_walk_puzzle(&self, puzzle: &Puzzle, tail: usize) -> Result<()> {
        self.netlist.only("target")?;
        self.check_has_none(&["variable", "winning", "point"])?;
        check_length(puzzle.length, 0, tail)?;
        let (most, spare) =
            (self.room()?, self.total(|listed| spare_pieces(&listed.gadget, self.hands, self.budget))?);
        self.check_hand(puzzle, most, less(most, spare))
    }

    /// Each clause that has a token closes on just one, which then has room for fewer pieces. The manual
    /// shows that a closed walk is longer than the hand.
    pub fn check_table_puzzle(&self, puzzle: &Puzzle) -> Result<()> {
        self.netlist.start_of_table()?;
        self.check_has_none(&["table-point"])?;
        let mut hand = self.room()?;
        let tokens = self.netlist.with_role("token");
        if let Some(token) = tokens.clone().next() {
            let survey = self.survey(self.netlist.listed(token))?;
            let closing = survey
                .behaviours
                .keys()
                .filter(|own| own.joins.iter().any(|[from, to]| from.port == to.port));
            let lost =
                less(survey.most_pieces(), closing.map(|own| own.pieces).fold(Hand::default(), Hand::most));
            for _ in tokens.map(|part| part.origin.column).collect::<BTreeSet<_>>() {
                hand = less(hand, lost);
            }
        }
        self.check_hand(puzzle, hand, hand)?;
        check_length(puzzle.length, 0, (hand.total() as usize).max(walls::LONGEST_KNOT + 1))
    }

    pub fn check_game(&self, game: &Game, builder: Player) -> Result<()> {
        if game.hand(Owner::White).total() > 0 || game.window().is_some() {
            return Err(Error::check("the proof has no white hand and no window"));
        }
        let is_table = self.netlist.proof == Proof::Table;
        let [winning, point] = if is_table { ["table-winning", "table-point"] } else { ["winning", "point"] };
        let (winning, point) = (self.netlist.only(winning)?, self.netlist.only(point)?);
        self.check_has_none(&["target"])?;

        let lowest_switch = self.netlist.parts.iter().filter_map(|part| {
            let name = self.netlist.gadget(part).name();
            (is_table && (name.ends_with("exists") || name.ends_with("forall")))
                .then_some((part.origin.row, name))
        });
        let is_reds_first = lowest_switch.min().is_some_and(|(_, name)| name.ends_with("forall"));
        let first = if is_reds_first { Player::Red } else { Player::Blue };
        if game.turn() != first {
            return Err(Error::check(format!("the proof needs {first} to move first")));
        }
        if builder == Player::Red && !self.has_opening(winning) {
            return Err(Error::check("Red builds, so an OR with a VARIABLE must stand before WINNING"));
        }

        let room = self.room()?;
        for player in Player::BOTH {
            let hand = game.hand(player.owner());
            if let Some(kind) = hand.kinds().find(|&kind| hand.count(kind) < room.count(kind)) {
                let (held, room) = (hand.count(kind), room.count(kind));
                return Err(Error::check(format!(
                    "{player} holds {held} of kind {kind}, and could place {room}"
                )));
            }
        }
        let gadgets: Vec<&Gadget> = self.netlist.gadgets.iter().map(|listed| &listed.gadget).collect();
        let [winning, point] = [winning, point].map(|part| &self.netlist.listed(part).gadget);
        match outscored(&gadgets, winning, point, self.hands, self.budget)? {
            Some((gadget, why)) => {
                Err(Error::check(format!("gadget `{}` breaks the proof: {why}", gadget.name())))
            }
            None => Ok(()),
        }
    }

    fn check_has_none(&self, roles: &[&str]) -> Result<()> {
        match roles.iter().find_map(|role| self.netlist.with_role(role).next()) {
            Some(part) => {
                Err(Error::check(format!("{} is for another number of players", self.netlist.describe(part))))
            }
            None => Ok(()),
        }
    }

    /// Whether WINNING is fed by an OR that a VARIABLE feeds.
    fn has_opening(&self, winning: &Part) -> bool {
        let wires = |part: &Part, flow: Flow| -> Vec<usize> {
            let ends = part.ends.iter().zip(self.netlist.ports(part)).filter(|(_, port)| port.flow == flow);
            ends.filter_map(|(end, _)| end.map(|end| end.wire)).collect()
        };
        let feeds = |from: &Part, to: &Part| {
            wires(from, Flow::Out).iter().any(|wire| wires(to, Flow::In).contains(wire))
        };
        let mut last = self.netlist.with_role("or").filter(|or| feeds(or, winning));
        last.any(|or| self.netlist.with_role("variable").any(|variable| feeds(variable, or)))
    }
}

/// The kind that a gadget is a dump for.
fn dumped(listed: &Listed) -> Option<Kind> {
    match listed.role?.specification {
        Specification::Dump(kind) => Some(kind),
        _ => None,
    }
}

fn less(hand: Hand, taken: Hand) -> Hand {
    hand.kinds().fold(hand, |left, kind| left.with(kind, hand.count(kind).saturating_sub(taken.count(kind))))
}
