//! What one player can score in a position, and which contested sites that depends on.
//!
//! Each answer of the [`KnotFinder`] is kept as a lemma. A knot stands wherever the sites offer its
//! passages. That there is none stands wherever the sites that were to blame offer no more than they did.

use std::collections::HashMap;

use super::Arena;
use super::knot_finder::{Finding, KnotFinder, Route};
use super::lemmas::Lemmas;
use super::site::Site;
use super::zone::Zone;
use crate::Budget;
use crate::pace::Timed;
use crate::rules::Player;
use crate::sat::Lit;

/// Whose moves may go into a knot. As a number, it is also a row of the lemmas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Builders {
    /// The player's, in sites where the opponent can never move.
    Alone,
    Together,
}

/// The rows for [`Builders`], which come before those for the offers.
const BUILDER_ROWS: usize = 2;

#[derive(Clone, Copy)]
pub(super) enum Score {
    /// A knot has this many points. It is known by its number, unless it is closed already.
    Reached {
        points: usize,
        zone: Zone,
        knot: Option<usize>,
    },
    OutOfReach {
        zone: Zone,
    },
}

struct Knot {
    points: usize,
    zone: Zone,
    route: Route,
}

/// No knot has this many points.
struct Obstacle {
    points: usize,
    zone: Zone,
}

pub(super) struct Scorer<'a> {
    arena: &'a Arena,
    player: Player,
    finder: KnotFinder<'a>,
    /// Bars the opponent's private sites.
    alone: Lit,
    /// By row.
    assumptions: HashMap<usize, Lit>,
    /// Per contested site, the row of its first offer.
    first_rows: Vec<usize>,
    /// The question in hand: a row for each contested site, and then the builders'.
    rows: Vec<usize>,
    knots: Lemmas<Knot>,
    obstacles: Lemmas<Obstacle>,
}

impl<'a> Scorer<'a> {
    pub fn new(arena: &'a Arena, player: Player, budget: &Budget) -> Timed<Scorer<'a>> {
        let mut finder = KnotFinder::new(&arena.sites, &arena.fragments, player, budget)?;
        let barred = arena.sites.iter().enumerate().filter(|(_, site)| is_private_to(site, player.other()));
        let alone =
            finder.holding_to(barred.map(|(number, site)| (number, site.start().sure_offer(player))))?;
        let (mut first_rows, mut rows) = (Vec::new(), BUILDER_ROWS);
        for site in arena.contested() {
            first_rows.push(rows);
            rows += site.offers.len();
        }
        let (knots, obstacles) = (Lemmas::new(rows), Lemmas::new(rows));
        let assumptions = HashMap::new();
        Ok(Scorer {
            arena,
            player,
            finder,
            alone,
            assumptions,
            first_rows,
            rows: Vec::new(),
            knots,
            obstacles,
        })
    }

    #[inline]
    fn pose(&mut self, stages: &[u16], builders: Builders) {
        self.rows.clear();
        for ((site, &stage), first_row) in self.arena.contested().iter().zip(stages).zip(&self.first_rows) {
            let stage = &site.stages[usize::from(stage)];
            let offer =
                if builders == Builders::Alone { stage.sure_offer(self.player) } else { stage.onward };
            self.rows.push(first_row + offer);
        }
        self.rows.push(builders as usize);
    }

    /// Whether the player can have this many points, when the contested sites are at these stages.
    pub fn reach(&mut self, stages: &[u16], builders: Builders, points: usize) -> Timed<Score> {
        let given = self.arena.scores[self.player as usize];
        if points <= given {
            return Ok(Score::Reached { points: given, zone: Zone::NOWHERE, knot: None });
        }
        self.pose(stages, builders);
        loop {
            if let Some((_, obstacle)) =
                self.obstacles.fitting(&self.rows).find(|(_, it)| it.points <= points)
            {
                return Ok(Score::OutOfReach { zone: obstacle.zone });
            }
            if let Some((number, knot)) = self.knots.fitting(&self.rows).find(|(_, it)| it.points >= points) {
                return Ok(Score::Reached { points: knot.points, zone: knot.zone, knot: Some(number) });
            }
            self.learn(builders, points)?;
        }
    }

    pub fn route(&self, knot: usize) -> &Route {
        &self.knots.get(knot).route
    }

    /// The zones of the known obstacles to the player's scoring alone.
    pub fn obstacles(&mut self, stages: &[u16]) -> impl Iterator<Item = Zone> {
        self.pose(stages, Builders::Alone);
        self.obstacles.fitting(&self.rows).map(|(_, obstacle)| obstacle.zone)
    }

    fn offer(&self, site: usize) -> usize {
        self.rows[site] - self.first_rows[site]
    }

    /// Adds a lemma that answers the question in hand.
    fn learn(&mut self, builders: Builders, points: usize) -> Timed<()> {
        let held = self.assume_offers()?;
        let alone = (builders == Builders::Alone).then_some(self.alone);
        let assumptions: Vec<Lit> = alone.into_iter().chain(held.iter().flatten().copied()).collect();
        match self.finder.find(&assumptions, points)? {
            Finding::Knot { route, points } => {
                let needs_help =
                    route.keys().any(|&site| is_private_to(&self.arena.sites[site], self.player.other()));
                let (allows, zone) = self.extent([!needs_help, true], |number, site, offer| {
                    route.get(&number).is_none_or(|passages| site.can_give(offer, passages))
                });
                self.knots.add(Knot { points, zone, route }, &allows);
            }
            Finding::NoKnot { points, reasons } => {
                let (allows, zone) =
                    self.extent([true, !reasons.contains(&self.alone)], |number, site, offer| {
                        let is_to_blame = held[number].is_some_and(|held| reasons.contains(&held));
                        !is_to_blame || site.is_within(offer, self.offer(number))
                    });
                self.obstacles.add(Obstacle { points, zone }, &allows);
            }
        }
        Ok(())
    }

    /// Per contested site, an assumption that holds it to its offer, unless that is all it ever has.
    fn assume_offers(&mut self) -> Timed<Vec<Option<Lit>>> {
        let mut held = Vec::new();
        for (number, site) in self.arena.contested().iter().enumerate() {
            let (row, offer) = (self.rows[number], self.offer(number));
            if offer != site.start().onward && !self.assumptions.contains_key(&row) {
                self.assumptions.insert(row, self.finder.holding_to([(number, offer)])?);
            }
            held.push(self.assumptions.get(&row).copied());
        }
        Ok(held)
    }

    /// The rows that a lemma allows, and the sites where it does not allow every offer.
    fn extent(
        &self,
        builders: [bool; BUILDER_ROWS],
        allows: impl Fn(usize, &Site, usize) -> bool,
    ) -> (Vec<bool>, Zone) {
        let (mut rows, mut zone) = (builders.to_vec(), Zone::NOWHERE);
        for (number, site) in self.arena.contested().iter().enumerate() {
            rows.extend((0..site.offers.len()).map(|offer| allows(number, site, offer)));
            if rows[self.first_rows[number]..].contains(&false) {
                zone = zone.with(number);
            }
        }
        (rows, zone)
    }
}

/// Whether, from the start, only this player can ever move in a site.
pub(super) fn is_private_to(site: &Site, player: Player) -> bool {
    !site.start().is_contested() && site.start().can_ever_move[player as usize]
}
