//! Playing the real game out, with each player who does not lose following their proof.

use std::collections::HashSet;

use super::Arena;
use super::prover::Prover;
use super::site_graph::SiteNode;
use crate::pace::Timed;
use crate::play::game::{Value, goal_to_keep};
use crate::rules::{Move, Player};

/// A move in a site's graph.
#[derive(Clone, Copy)]
struct SiteMove {
    site: usize,
    placement: Move,
    /// The node that it leads to.
    next: usize,
}

struct Play<'a, 'p> {
    arena: &'a Arena,
    prover: &'p mut Prover<'a>,
    /// Per site, its node.
    at: Vec<usize>,
    /// Per player, once the game is settled for them, the placements of the knot that they need.
    plans: [Option<HashSet<Move>>; 2],
}

/// Adds the moves to `line`, so that a part of it is left if the time runs out.
pub(super) fn play_out<'a>(
    arena: &'a Arena,
    prover: &mut Prover<'a>,
    mut turn: Player,
    value: Value,
    line: &mut Vec<Move>,
) -> Timed<()> {
    let mut play = Play { arena, prover, at: vec![0; arena.sites.len()], plans: [None, None] };
    let mut passes = 0;
    while passes < 2 {
        let chosen = match goal_to_keep(turn, value) {
            Some(goal) => play.proved_move(turn, goal)?,
            None => None,
        };
        let made = chosen.or_else(|| play.moves(turn).next());
        match made {
            Some(made) => {
                play.go_to(made.site, made.next);
                line.push(made.placement);
                passes = 0;
            }
            None => passes += 1,
        }
        play.prover.keep_time()?;
        turn = turn.other();
    }
    Ok(())
}

impl<'a> Play<'a, '_> {
    fn node(&self, site: usize) -> &'a SiteNode {
        &self.arena.sites[site].graph[self.at[site]]
    }

    fn go_to(&mut self, site: usize, node: usize) {
        self.at[site] = node;
        if let Some(stage) = self.prover.stages.get_mut(site) {
            *stage = self.arena.sites[site].stage_of[node] as u16;
        }
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = SiteMove> {
        (0..self.at.len()).flat_map(move |site| {
            self.node(site).moves_of(player).map(move |(placement, next)| SiteMove { site, placement, next })
        })
    }

    /// The move that a hero's proof calls for. `None` if any will do, or there is none.
    fn proved_move(&mut self, hero: Player, goal: Value) -> Timed<Option<SiteMove>> {
        self.prover.goal = goal;
        if self.plans[hero as usize].is_none()
            && let Some(settlement) = self.prover.settlement(hero)?
        {
            let plan = settlement.knot.map(|knot| self.plan(hero, knot));
            self.plans[hero as usize] = Some(plan.unwrap_or_default());
        }
        if let Some(plan) = &self.plans[hero as usize] {
            return Ok(self.moves(hero).find(|made| plan.contains(&made.placement)));
        }
        let contested: Vec<SiteMove> =
            self.moves(hero).filter(|made| self.node(made.site).is_contested()).collect();
        for made in contested {
            let before = self.at[made.site];
            self.go_to(made.site, made.next);
            let proof = self.prover.prove(hero.other());
            self.go_to(made.site, before);
            if proof?.is_some_and(|proof| proof.hero == hero) {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    /// In each site of a knot, the pieces of the first position from here on that has its passages.
    fn plan(&self, hero: Player, knot: usize) -> HashSet<Move> {
        let mut plan = HashSet::new();
        for (&number, passages) in self.prover.scorers[hero as usize].route(knot) {
            let (site, now) = (&self.arena.sites[number], &self.node(number).placed);
            let serves = |&(node, &bundle): &(&SiteNode, &usize)| {
                let is_later = now.iter().zip(&node.placed).all(|(now, later)| now.is_none() || now == later);
                is_later && site.bundles[bundle].is_superset(passages)
            };
            if let Some((node, _)) = site.graph.iter().zip(&site.bundle_of).find(serves) {
                plan.extend(node.placed.iter().flatten());
            }
        }
        plan
    }
}
