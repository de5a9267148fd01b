//! Judging grids by what a proof needs, which leaves much more free than a contract does.
//!
//! The players move in any order, as in `first_moves`, so every filling is a position, and a move
//! leads to a filling with one more piece. A player *secures* some paths if they can make them
//! unaided, whatever moves the other makes and whenever. That is worked out from the fullest
//! fillings back to the empty one.

use std::collections::HashMap;

use super::box_search::Judge;
use super::demands::Choice;
use super::fillings::{Fillings, Links, barred_shapes, unbarred};
use super::lessons::joined_in;
use super::proposer::Proposer;
use crate::gadget::bench::Filling;
use crate::gadget::{Gadget, StrandContract};
use crate::pace::Pace;
use crate::rules::strand::Tracer;
use crate::rules::{Cell, Piece, Player};
use crate::{Budget, Result};

/// What a gadget must allow and must not. All else is free.
#[derive(Clone, Debug)]
pub(super) struct Needs {
    /// The hands, and the only players who may be able to move. It promises nothing.
    pub players: StrandContract,
    /// The only sets of paths that a filling may have, besides none.
    pub joins: Option<Vec<Links>>,
    /// The most pieces that Blue, and Red, may have in a knot that closes inside.
    pub scores: [Option<usize>; 2],
    pub goals: Vec<Goal>,
}

/// Something that a player must be able to do.
#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub player: Player,
    /// Whether the player has a first move to do it with. Otherwise it must be so from the start.
    pub moves_first: bool,
    pub task: Task,
    /// The joins that it is about. Each is one path, or two between the same ports.
    pub joins: Vec<Links>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// To be sure of one of the joins or another.
    Secure,
    /// To leave none of them possible.
    Prevent,
}

impl Goal {
    fn is_made_by(&self, links: &Links) -> bool {
        self.joins.iter().any(|join| links.iter().filter(|&link| *link == join[0]).count() >= join.len())
    }
}

pub(super) struct NeedsJudge<'a> {
    needs: &'a Needs,
    /// Per goal, the first moves among which the solver chooses.
    choices: Vec<Vec<Choice>>,
}

impl NeedsJudge<'_> {
    /// Tells the proposer what can be said of the needs at once.
    pub fn new<'a>(needs: &'a Needs, proposer: &mut Proposer) -> NeedsJudge<'a> {
        proposer.forbid_first_moves(&needs.players.shapes(), &barred_shapes(&needs.players));
        let mut choices = Vec::new();
        for goal in &needs.goals {
            let own = unbarred(needs.players.hand(goal.player).shapes(), &needs.players);
            if let (Task::Secure, [join]) = (goal.task, &goal.joins[..]) {
                proposer.demand_paths(join, &own);
            }
            choices.push(if goal.moves_first { proposer.demand_first_move(&own) } else { Vec::new() });
        }
        NeedsJudge { needs, choices }
    }
}

impl Judge for NeedsJudge<'_> {
    fn accepts(&self, gadget: &Gadget, proposer: &mut Proposer, budget: &Budget) -> Result<bool> {
        let needs = self.needs;
        let Some(fillings) = Fillings::list(gadget, &needs.players, proposer, budget)? else {
            return Ok(false);
        };
        let mut positions = Positions { gadget, needs, fillings, links: Vec::new() };
        let mut pace = Pace::new(budget, "tracing a grid's fillings");
        for filling in &positions.fillings.all {
            pace.advance(filling.len())?;
            let (links, _) = positions.fillings.paths(gadget, filling);
            if !links.is_empty() && needs.joins.as_ref().is_some_and(|allowed| !allowed.contains(&links)) {
                proposer.forbid_cheat(gadget, filling, Vec::new());
                return Ok(false);
            }
            if positions.scores_too_much(filling) {
                let placed = filling.iter().map(|&(cell, _)| cell).collect();
                proposer.forbid_filling(gadget, filling, joined_in(gadget, filling, placed), Vec::new());
                return Ok(false);
            }
            positions.links.push(links);
        }
        let mut meets_all = true;
        for (goal, choices) in needs.goals.iter().zip(&self.choices) {
            meets_all &= match goal.task {
                Task::Secure => positions.judge_securing(goal, proposer, &mut pace)?,
                Task::Prevent => positions.judge_preventing(goal, choices, proposer),
            };
        }
        Ok(meets_all)
    }
}

/// The game in one grid.
struct Positions<'a> {
    gadget: &'a Gadget,
    needs: &'a Needs,
    fillings: Fillings,
    /// Per filling, its paths.
    links: Vec<Links>,
}

impl Positions<'_> {
    fn holds(&self, player: Player, piece: Piece) -> bool {
        self.needs.players.hand(player).count(piece.kind()) > 0
    }

    /// Whether a knot inside has too many pieces that one player could have placed.
    fn scores_too_much(&self, filling: &Filling) -> bool {
        let bench = &self.fillings.bench;
        Player::BOTH.into_iter().any(|player| {
            let Some(most) = self.needs.scores[player as usize] else { return false };
            let grid = self.fillings.grid(filling, |piece| self.holds(player, piece));
            let (mut tracer, mut score) = (Tracer::new(grid.len()), 0);
            for &(cell, _) in filling {
                tracer.knots_through(&grid, bench.width, bench.index(cell), |knot| {
                    score = knot.blue.max(score)
                });
            }
            score > most
        })
    }

    fn first_moves(&self, player: Player) -> impl Iterator<Item = (usize, (Cell, Piece))> {
        self.fillings.first_moves(self.needs.players.hand(player))
    }

    /// Whether the player secures a goal. If not, that depends on the whole game.
    fn judge_securing(&self, goal: &Goal, proposer: &mut Proposer, pace: &mut Pace) -> Result<bool> {
        let all = &self.fillings.all;
        let numbers: HashMap<&Filling, usize> = all.iter().zip(0..).collect();
        let mut can_advance: Vec<bool> = self.links.iter().map(|links| goal.is_made_by(links)).collect();
        let mut can_be_spoilt = vec![false; all.len()];
        for (number, filling) in all.iter().enumerate().rev() {
            pace.advance(filling.len())?;
            let is_sure = can_advance[number] && !can_be_spoilt[number];
            for (last, &(_, piece)) in filling.iter().enumerate() {
                let Some(&before) = numbers.get(&[&filling[..last], &filling[last + 1..]].concat()) else {
                    continue;
                };
                can_advance[before] |= is_sure && self.holds(goal.player, piece);
                can_be_spoilt[before] |= !is_sure && self.holds(goal.player.other(), piece);
            }
        }
        let is_sure = |number: usize| can_advance[number] && !can_be_spoilt[number];
        let is_met = if goal.moves_first {
            self.first_moves(goal.player).any(|(number, _)| is_sure(number))
        } else {
            is_sure(0)
        };
        if !is_met {
            proposer.forbid_game(self.gadget, &self.fillings.live_cells(self.gadget));
        }
        Ok(is_met)
    }

    /// Whether the player prevents a goal. If not, each move is refuted by one filling that goes on from
    /// it, and that depends only on the filling and its paths.
    fn judge_preventing(&self, goal: &Goal, choices: &[Choice], proposer: &mut Proposer) -> bool {
        let making = || self.fillings.all.iter().zip(&self.links).filter(|(_, links)| goal.is_made_by(links));
        let mut refutations = Vec::new();
        if goal.moves_first {
            for (_, placement) in self.first_moves(goal.player) {
                let Some((filling, _)) = making().find(|(filling, _)| filling.contains(&placement)) else {
                    return true;
                };
                let own = choices.iter().filter(|choice| choice.0 == placement);
                refutations.extend(own.map(|&(_, chosen)| (filling, vec![-chosen])));
            }
        } else {
            let Some((filling, _)) = making().next() else { return true };
            refutations.push((filling, Vec::new()));
        }
        for (filling, unless) in refutations {
            let (_, visited) = self.fillings.paths(self.gadget, filling);
            proposer.forbid_filling(self.gadget, filling, visited, unless);
        }
        false
    }
}
