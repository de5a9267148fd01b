//! Games with many sites where only one player can move.
//!
//! Trying those moves in every order is hopeless. Ignoring them is unsound: they are spare turns
//! where moving hurts, and a player may be forced to commit in one too early. So we prove a result
//! for a player, the hero, in a game that is tilted against them:
//!
//! - The hero moves only in contested sites. If some are left but the hero has no move in them, and
//!   would be forced into a private one, the proof fails.
//! - The opponent moves in contested sites or passes, as often as they like.
//! - When none is contested, the hero scores the best knot that needs only the hero's private sites,
//!   and the opponent the best that any filling by both would give.
//!
//! A strategy for that game works in the real one, on every board: the opponent's private moves are
//! passes, nobody can disturb the hero's private sites, and a knot once closed stays so. It needs
//! sites that are independent, so no window and no hand that can run out. If neither a win nor two
//! draws can be proved, the plain search takes over.

use std::collections::{HashMap, HashSet};

use super::super::puzzle::{Fragments, Scorer, Sites, SlotUse};
use super::site_graph::{self, SiteGraph, SiteNode};
use super::{GameMethod, GameSolution};
use crate::Budget;
use crate::pace::{OutOfTime, Timed};
use crate::rules::{Game, Move, Player, Winner};

/// Deeper games than this would overflow the stack long before they were solved.
const MOST_CONTESTED_SLOTS: usize = 2000;

/// What a proof is to show of one player.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Aim {
    hero: Player,
    /// Else a draw will do.
    must_win: bool,
}

/// What has to be proved for each result, in the order that they are tried.
const CLAIMS: [(Winner, &[Aim]); 3] = [
    (Winner::Blue, &[Aim { hero: Player::Blue, must_win: true }]),
    (Winner::Red, &[Aim { hero: Player::Red, must_win: true }]),
    (
        Winner::Draw,
        &[Aim { hero: Player::Blue, must_win: false }, Aim { hero: Player::Red, must_win: false }],
    ),
];

/// A move in a site's graph.
#[derive(Clone, Copy)]
struct SiteMove {
    site: usize,
    placement: Move,
    /// The node that it leads to.
    next: usize,
}

/// All that the truth of an aim depends on.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    /// Per site that was contested at the start, the first node like its own.
    nodes: Vec<u16>,
    /// `None` once nothing is contested.
    turn: Option<Player>,
    aim: Aim,
}

struct Prover<'a> {
    sites: &'a Sites,
    graphs: &'a [SiteGraph],
    /// The sites that are contested at the start.
    contested: Vec<usize>,
    /// Per site, its node.
    at: Vec<usize>,
    scorer: Scorer<'a>,
    memo: HashMap<Question, bool>,
    budget: &'a Budget,
}

/// The solution, if this method applies and settles the game, or runs out of time.
pub(super) fn solve(game: &Game, sites: &Sites, budget: &Budget) -> Option<GameSolution> {
    attempt(game, sites, budget)
        .unwrap_or_else(|OutOfTime| Some(GameSolution::unknown(GameMethod::PrivateSites)))
}

fn attempt(game: &Game, sites: &Sites, budget: &Budget) -> Timed<Option<GameSolution>> {
    if game.window().is_some() {
        return Ok(None);
    }
    let Some(graphs) = site_graph::list(game, sites, budget)? else { return Ok(None) };
    let contested: Vec<usize> = (0..graphs.len()).filter(|&site| graphs[site][0].is_contested()).collect();
    let contested_slots: usize = contested.iter().map(|&site| sites.sites[site].len()).sum();
    let has_private_sites = contested.len() < graphs.len();
    if !has_private_sites || contested_slots > MOST_CONTESTED_SLOTS {
        return Ok(None);
    }
    let fragments = Fragments::new(game.board(), sites, budget)?;
    let scorer = Scorer::new(game.board(), sites, &fragments, budget)?;
    let at = vec![0; graphs.len()];
    let mut prover = Prover { sites, graphs: &graphs, contested, at, scorer, memo: HashMap::new(), budget };

    let mut solution = GameSolution::unknown(GameMethod::PrivateSites);
    match prover.first_true_claim(game.turn()) {
        Ok(Some((winner, aims))) => {
            solution.winner = Some(winner);
            solution.timed_out = prover.play_out(game.turn(), aims, &mut solution.moves).is_err();
        }
        Ok(None) => return Ok(None),
        Err(OutOfTime) => {}
    }
    Ok(Some(GameSolution { positions: prover.memo.len() as u64, ..solution }))
}

impl<'a> Prover<'a> {
    fn node(&self, site: usize) -> &'a SiteNode {
        &self.graphs[site][self.at[site]]
    }

    fn moves_in(&self, site: usize, player: Player) -> impl Iterator<Item = SiteMove> + use<'a> {
        self.node(site).moves_of(player).map(move |(placement, next)| SiteMove { site, placement, next })
    }

    /// A player's moves in the sites that are still contested.
    fn contested_moves(&self, player: Player) -> Vec<SiteMove> {
        let open = self.contested.iter().copied().filter(|&site| self.node(site).is_contested());
        open.flat_map(|site| self.moves_in(site, player)).collect()
    }

    fn is_over(&self) -> bool {
        !self.contested.iter().any(|&site| self.node(site).is_contested())
    }

    fn has_private_move(&self, player: Player) -> bool {
        let is_players_own = |node: &SiteNode| !node.is_contested() && node.can_ever_move[player as usize];
        (0..self.at.len()).any(|site| is_players_own(self.node(site)))
    }

    fn keep_time(&self) -> Timed<()> {
        let (contested, sites, positions) = (self.contested.len(), self.graphs.len(), self.memo.len());
        self.budget.report(|| format!("{contested} contested sites of {sites}; {positions} positions"));
        if self.budget.is_spent() { Err(OutOfTime) } else { Ok(()) }
    }

    fn first_true_claim(&mut self, turn: Player) -> Timed<Option<(Winner, &'static [Aim])>> {
        'claims: for (winner, aims) in CLAIMS {
            for &aim in aims {
                if !self.proves(turn, aim)? {
                    continue 'claims;
                }
            }
            return Ok(Some((winner, aims)));
        }
        Ok(None)
    }

    /// Whether the hero reaches the aim in the tilted game.
    fn proves(&mut self, turn: Player, aim: Aim) -> Timed<bool> {
        let is_over = self.is_over();
        let nodes = self.contested.iter().map(|&site| self.node(site).like as u16).collect();
        let question = Question { nodes, turn: (!is_over).then_some(turn), aim };
        if let Some(&known) = self.memo.get(&question) {
            return Ok(known);
        }
        self.keep_time()?;
        let proved = if is_over {
            self.plan(aim)?.is_some()
        } else if turn == aim.hero {
            self.proves_with_hero_to_move(aim)?
        } else {
            self.proves_with_opponent_to_move(aim)?
        };
        self.memo.insert(question, proved);
        Ok(proved)
    }

    fn proves_after(&mut self, made: SiteMove, turn: Player, aim: Aim) -> Timed<bool> {
        let before = std::mem::replace(&mut self.at[made.site], made.next);
        let proved = self.proves(turn, aim);
        self.at[made.site] = before;
        proved
    }

    fn proves_with_hero_to_move(&mut self, aim: Aim) -> Timed<bool> {
        let (moves, opponent) = (self.contested_moves(aim.hero), aim.hero.other());
        if moves.is_empty() {
            let can_pass = !self.has_private_move(aim.hero);
            return if can_pass { self.proves(opponent, aim) } else { Ok(false) };
        }
        for made in moves {
            if self.proves_after(made, opponent, aim)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn proves_with_opponent_to_move(&mut self, aim: Aim) -> Timed<bool> {
        for made in self.contested_moves(aim.hero.other()) {
            if !self.proves_after(made, aim.hero, aim)? {
                return Ok(false);
            }
        }
        // The opponent may pass too. A second pass leads back here, unless the hero is forced into a
        // private site.
        if self.contested_moves(aim.hero).is_empty() {
            Ok(!self.has_private_move(aim.hero))
        } else {
            self.proves(aim.hero, aim)
        }
    }

    /// What each slot holds, or may come to hold if these players go on moving.
    fn slot_uses(&self, players: &[Player]) -> Vec<SlotUse> {
        let mut uses = vec![SlotUse::Barred; self.sites.slots.len()];
        for (site, slots) in self.sites.sites.iter().enumerate() {
            let node = self.node(site);
            let mover = players.iter().find(|&&player| node.can_ever_move[player as usize]);
            for (&slot, &placed) in slots.iter().zip(&node.placed) {
                uses[slot] = match (placed, mover) {
                    (Some(placed), _) => SlotUse::Placed(placed),
                    (None, Some(player)) => SlotUse::Free(player.owner()),
                    (None, None) => SlotUse::Barred,
                };
            }
        }
        uses
    }

    /// With nothing contested: the hero's placements that reach the aim whatever the opponent does.
    fn plan(&mut self, Aim { hero, must_win }: Aim) -> Timed<Option<Vec<Move>>> {
        let (alone, together) = (self.slot_uses(&[hero]), self.slot_uses(&[hero, hero.other()]));
        // We look for a score that the opponent cannot reach, and that the hero can reach or nearly.
        for points in 1.. {
            let needed = if must_win { points } else { points - 1 };
            let Some(plan) = self.scorer.reaches(&alone, hero, needed)? else { break };
            let rival_plan = self.scorer.reaches(&together, hero.other(), points)?;
            if rival_plan.is_none() {
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }

    /// Plays the real game out, with each hero following their proof.
    fn play_out(&mut self, mut turn: Player, aims: &[Aim], line: &mut Vec<Move>) -> Timed<()> {
        let mut plans: Option<HashSet<Move>> = None;
        let mut passes = 0;
        while passes < 2 {
            if plans.is_none() && self.is_over() {
                let mut all = HashSet::new();
                for &aim in aims {
                    all.extend(self.plan(aim)?.unwrap_or_default());
                }
                plans = Some(all);
            }
            match self.next_move(turn, aims, plans.as_ref())? {
                Some(made) => {
                    self.at[made.site] = made.next;
                    line.push(made.placement);
                    passes = 0;
                }
                None => passes += 1,
            }
            self.keep_time()?;
            turn = turn.other();
        }
        Ok(())
    }

    /// A contested move that keeps the mover's proof, or else a planned move, or else any.
    fn next_move(
        &mut self,
        turn: Player,
        aims: &[Aim],
        plans: Option<&HashSet<Move>>,
    ) -> Timed<Option<SiteMove>> {
        let own_aim = aims.iter().find(|aim| aim.hero == turn);
        for made in self.contested_moves(turn) {
            let keeps_proof = match own_aim {
                Some(&aim) => self.proves_after(made, turn.other(), aim)?,
                None => true,
            };
            if keeps_proof {
                return Ok(Some(made));
            }
        }
        let all = || (0..self.at.len()).flat_map(|site| self.moves_in(site, turn));
        let planned = plans.and_then(|plans| all().find(|made| plans.contains(&made.placement)));
        Ok(planned.or_else(|| all().next()))
    }
}
