//! What each first move in a gadget leaves possible.
//!
//! A list of fillings cannot tell who gets to choose among them, and a switch that two players
//! contest is all about that. So we play the gadget as a game, in which the players move in any
//! order, since either may be busy elsewhere on the board. A *prospect* is a set of paths that some
//! later position has. A player is *sure* of it if they can make it with no help, and no run of the
//! other player's moves, at any moment, can stop them:
//!
//! ```text
//! sure(position) = (the position has it, or some own move leads to a sure position)
//!                  and every move of the other player leads to a sure position
//! ```
//!
//! Pieces are only ever added, so the recursion ends, and each position is worked out once.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::bench::{Bench, Filling};
use super::{Breach, Gadget, Orientation, Port};
use crate::rules::{Cell, Fit, Hand, Piece, Player};
use crate::{Budget, Error, Result};

/// The most positions that are played through. Each filling is one.
pub(super) const MOST_POSITIONS: u64 = 200_000;

/// Paths that play can still make after a first move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Prospect {
    /// The paths, each as the numbers of the two ports that it joins, in order.
    pub links: Vec<[usize; 2]>,
    /// The placed pieces that those paths visit.
    pub through: Hand,
    pub(super) is_sure_for: [bool; 2],
}

impl Prospect {
    /// Whether a player can make these paths unaided, whatever the other does in the gadget.
    pub fn is_sure_for(&self, player: Player) -> bool {
        self.is_sure_for[player as usize]
    }

    /// The prospect as it stands in a file.
    pub(super) fn describe(&self, ports: &[Port]) -> String {
        let mut joins = Vec::new();
        for same in self.links.chunk_by(|a, b| a == b) {
            let [from, to] = same[0].map(|port| &ports[port].name);
            joins.push(format!("{from} {} {to}", if same.len() == 2 { "=" } else { "-" }));
        }
        let sure = Player::BOTH.into_iter().filter(|&player| self.is_sure_for(player));
        let sure: Vec<String> = sure.map(|player| player.to_string()).collect();
        format!("{{joins: [{}], through: {}, sure: [{}]}}", joins.join(", "), self.through, sure.join(", "))
    }
}

/// All that one first move leaves possible. It is empty if no path can be made any more.
pub type Outcome = BTreeSet<Prospect>;

/// For Blue and then Red, each outcome that a first move can leave, with one such move.
pub(super) struct Openings([BTreeMap<Outcome, (Cell, Piece)>; 2]);

impl Openings {
    /// Plays every first move of a sealed gadget to the end.
    pub fn of(gadget: &Gadget, hands: [Hand; 2], budget: &Budget) -> Result<Openings> {
        // Outcomes name no lanes, so it does not matter how the gadget was turned.
        let bench = Bench::new(gadget, Orientation::UPRIGHT);
        let grid = bench.blank.clone();
        let mut game = Game { gadget, bench: &bench, hands, budget, grid, known: HashMap::new() };
        let mut openings = Openings(Default::default());
        for player in Player::BOTH {
            for placement in game.moves(player) {
                let outcome = game.after(placement)?.outcome();
                openings.0[player as usize].entry(outcome).or_insert(placement);
            }
        }
        Ok(openings)
    }

    pub fn outcomes(&self, player: Player) -> impl Iterator<Item = &Outcome> {
        self.0[player as usize].keys()
    }

    /// One first move for each outcome.
    pub fn moves(&self, player: Player) -> impl Iterator<Item = (Cell, Piece)> {
        self.0[player as usize].values().copied()
    }

    /// The first way in which these differ from the promised outcomes.
    pub fn breach(&self, promised: &[BTreeSet<Outcome>; 2], ports: &[Port]) -> Option<Breach> {
        let describe = |outcome: &Outcome| {
            let prospects: Vec<String> = outcome.iter().map(|prospect| prospect.describe(ports)).collect();
            format!("[{}]", prospects.join(", "))
        };
        for player in Player::BOTH {
            for (outcome, &(cell, piece)) in &self.0[player as usize] {
                if !promised[player as usize].contains(outcome) {
                    let reason =
                        format!("a cheat: {player} first, {piece} at {cell}, leaves {}", describe(outcome));
                    return Some(Breach { mover: Some(player), ..Breach::new(reason, &[(cell, piece)]) });
                }
            }
        }
        for player in Player::BOTH {
            let found = &self.0[player as usize];
            if let Some(missing) =
                promised[player as usize].iter().find(|&outcome| !found.contains_key(outcome))
            {
                let reason =
                    format!("a missing behaviour: no first move of {player} leaves {}", describe(missing));
                return Some(Breach::new(reason, &[]));
            }
        }
        None
    }
}

/// The paths of one position, and the placed pieces on them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Made {
    links: Vec<[usize; 2]>,
    through: Hand,
}

/// What can come of a position.
#[derive(Default)]
struct Future {
    possible: BTreeSet<Made>,
    /// What Blue is sure of, and what Red is.
    sure: [BTreeSet<Made>; 2],
}

impl Future {
    fn outcome(&self) -> Outcome {
        let prospect = |made: &Made| Prospect {
            links: made.links.clone(),
            through: made.through,
            is_sure_for: Player::BOTH.map(|player| self.sure[player as usize].contains(made)),
        };
        self.possible.iter().map(prospect).collect()
    }
}

struct Game<'a> {
    gadget: &'a Gadget,
    bench: &'a Bench,
    hands: [Hand; 2],
    budget: &'a Budget,
    grid: Vec<u8>,
    known: HashMap<Filling, Rc<Future>>,
}

impl Game<'_> {
    fn moves(&self, player: Player) -> Filling {
        let mut moves = Vec::new();
        for &cell in &self.bench.empty {
            let index = self.bench.index(cell);
            if self.grid[index] == 0 {
                let fit = Fit::of(&self.grid, self.bench.width, index);
                let fitting = self.hands[player as usize].shapes().filter(|&piece| fit.allows(piece));
                moves.extend(fitting.map(|piece| (cell, piece)));
            }
        }
        moves
    }

    /// The future once a piece is placed. The grid ends as it began.
    fn after(&mut self, (cell, piece): (Cell, Piece)) -> Result<Rc<Future>> {
        let index = self.bench.index(cell);
        self.grid[index] = piece.bits();
        let future = self.future();
        self.grid[index] = 0;
        future
    }

    fn future(&mut self) -> Result<Rc<Future>> {
        let filling = self.bench.filling(&self.grid);
        if let Some(known) = self.known.get(&filling) {
            return Ok(Rc::clone(known));
        }
        self.check_limits()?;
        let mut onward: [Vec<Rc<Future>>; 2] = Default::default();
        for player in Player::BOTH {
            for placement in self.moves(player) {
                onward[player as usize].push(self.after(placement)?);
            }
        }

        let made = self.made(&filling);
        let mut future = Future::default();
        future.possible.extend(made.clone());
        future.possible.extend(onward.iter().flatten().flat_map(|next| next.possible.iter().cloned()));
        for player in Player::BOTH {
            let (own, other) = (player as usize, player.other() as usize);
            let sure = &mut future.sure[own];
            sure.extend(made.clone());
            sure.extend(onward[own].iter().flat_map(|next| next.sure[own].iter().cloned()));
            sure.retain(|made| onward[other].iter().all(|next| next.sure[own].contains(made)));
        }
        let future = Rc::new(future);
        self.known.insert(filling, Rc::clone(&future));
        Ok(future)
    }

    /// The position's paths, if it has any.
    fn made(&self, filling: &Filling) -> Option<Made> {
        let paths = self.bench.paths(&self.grid);
        if paths.is_empty() {
            return None;
        }
        let mut links: Vec<[usize; 2]> = paths.iter().map(|path| path.ends.map(|lane| lane.port)).collect();
        links.sort_unstable();
        let is_visited = |cell: Cell| paths.iter().any(|path| path.cells.contains(&self.bench.index(cell)));
        let visited = filling.iter().filter(|&&(cell, _)| is_visited(cell));
        Some(Made { links, through: visited.map(|(_, piece)| piece.kind()).collect() })
    }

    fn check_limits(&self) -> Result<()> {
        let (name, positions) = (&self.gadget.name, self.known.len() as u64);
        if positions > MOST_POSITIONS {
            let message = format!("gadget `{name}` has more than {MOST_POSITIONS} positions to play through");
            return Err(Error::limit(message));
        }
        self.budget.report(|| format!("gadget `{name}`: {positions} positions after a first move"));
        self.budget.check_time()
    }
}
