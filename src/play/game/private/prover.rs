//! The search over the contested sites, for both players' tilted games at once.
//!
//! A proof comes with a **zone**, and holds whatever stands in the contested sites outside it. So if
//! the opponent would win after a pass, only moves in that zone can help: the "must-play" region of Hex
//! solvers (Hayward and others, 2005). A threat to settle the game in one move gives such a proof, and
//! so does the answer to any move that lies outside the answer's own zone.

use rustc_hash::FxHashMap;

use super::Arena;
use super::scorer::{Builders, Score, Scorer, is_private_to};
use super::site::Stage;
use super::zone::Zone;
use crate::Budget;
use crate::pace::{OutOfTime, Timed};
use crate::play::game::{BLUE_WINS, Value};
use crate::rules::Player;

/// About what a remembered position takes, besides its stages.
const BYTES_A_POSITION: usize = 160;

/// That a player gets their way: Blue reaches the goal, or Red keeps Blue from it.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub hero: Player,
    zone: Zone,
}

/// That a player can get their way by private moves alone.
pub(super) struct Settlement {
    zone: Zone,
    /// The scorer's number for the knot that they must build, if any.
    pub knot: Option<usize>,
}

#[derive(Clone, Copy)]
struct Advance {
    site: usize,
    stage: u16,
}

/// The opponent's answers so far to the mover's options.
struct Answers {
    /// Where the mover's moves are not answered yet.
    must_play: Zone,
    /// All that the answers depend on.
    zone: Zone,
    covers_pass: bool,
}

impl Answers {
    /// Adds a proof for the opponent that holds if it is their turn now.
    fn add_for_pass(&mut self, zone: Zone) {
        let must_play = self.must_play.intersection(zone);
        if must_play != self.must_play || !self.covers_pass {
            *self = Answers { must_play, zone: self.zone.union(zone), covers_pass: true };
        }
    }
}

pub(super) struct Prover<'a> {
    arena: &'a Arena,
    pub scorers: [Scorer<'a>; 2],
    /// Per contested site.
    pub stages: Vec<u16>,
    pub goal: Value,
    /// By the stages, the turn and the goal.
    memo: FxHashMap<(Vec<u16>, Player, Value), Option<Proof>>,
    most_remembered: usize,
    pub positions: u64,
    budget: &'a Budget,
}

impl<'a> Prover<'a> {
    pub fn new(arena: &'a Arena, megabytes: usize, budget: &'a Budget) -> Timed<Prover<'a>> {
        let stages: Vec<u16> = arena.contested().iter().map(|site| site.stage_of[0] as u16).collect();
        Ok(Prover {
            arena,
            scorers: [Scorer::new(arena, Player::Blue, budget)?, Scorer::new(arena, Player::Red, budget)?],
            most_remembered: megabytes.max(1).saturating_mul(1 << 20) / (BYTES_A_POSITION + 2 * stages.len()),
            stages,
            goal: BLUE_WINS,
            memo: FxHashMap::default(),
            positions: 0,
            budget,
        })
    }

    pub fn keep_time(&self) -> Timed<()> {
        let (contested, sites, positions) = (self.stages.len(), self.arena.sites.len(), self.positions);
        self.budget.report(|| format!("{contested} contested sites of {sites}; {positions} positions"));
        if self.budget.is_spent() { Err(OutOfTime) } else { Ok(()) }
    }

    /// A proof for either player, if one's tilted game has one.
    pub fn prove(&mut self, turn: Player) -> Timed<Option<Proof>> {
        let key = (self.stages.clone(), turn, self.goal);
        if let Some(&known) = self.memo.get(&key) {
            return Ok(known);
        }
        self.keep_time()?;
        self.positions += 1;
        let proof = self.search(turn)?;
        if self.memo.len() >= self.most_remembered {
            self.memo.clear();
        }
        self.memo.insert(key, proof);
        Ok(proof)
    }

    /// Whether a player is sure of a score that suffices against the best that the opponent could get.
    pub fn settlement(&mut self, hero: Player) -> Timed<Option<Settlement>> {
        let rival = hero.other();
        let must_win = (hero == Player::Blue) == (self.goal == BLUE_WINS);
        let mut rival_points = self.arena.scores[rival as usize];
        loop {
            let needed = rival_points + usize::from(must_win);
            let own = self.scorers[hero as usize].reach(&self.stages, Builders::Alone, needed)?;
            let Score::Reached { zone: own_zone, knot, .. } = own else { return Ok(None) };
            match self.scorers[rival as usize].reach(&self.stages, Builders::Together, rival_points + 1)? {
                Score::Reached { points, .. } => rival_points = points,
                Score::OutOfReach { zone } => {
                    return Ok(Some(Settlement { zone: zone.union(own_zone), knot }));
                }
            }
        }
    }

    fn search(&mut self, turn: Player) -> Timed<Option<Proof>> {
        for hero in Player::BOTH {
            if let Some(Settlement { zone, .. }) = self.settlement(hero)? {
                return Ok(Some(Proof { hero, zone }));
            }
        }
        let (own, theirs) = (self.advances(turn), self.advances(turn.other()));
        match (own.is_empty(), theirs.is_empty()) {
            (true, true) => Ok(None),
            (true, false) => self.pass(turn),
            (false, _) => self.try_advances(turn, own, &theirs),
        }
    }

    /// The proof when the player on turn has no contested move.
    fn pass(&mut self, turn: Player) -> Timed<Option<Proof>> {
        Ok(match self.prove(turn.other())? {
            Some(Proof { hero, .. }) if hero == turn => self.waiting(turn).map(|zone| Proof { hero, zone }),
            proof => proof,
        })
    }

    /// The zone for a hero with no contested move, unless they would be forced into a private site.
    fn waiting(&self, hero: Player) -> Option<Zone> {
        let is_own = |stage: &Stage| !stage.is_contested() && stage.can_ever_move[hero as usize];
        let has_private_move = self.arena.sites.iter().any(|site| is_private_to(site, hero))
            || (0..self.stages.len()).any(|site| is_own(self.stage(site)));
        (!has_private_move).then_some(Zone::EVERYWHERE)
    }

    fn try_advances(
        &mut self,
        turn: Player,
        mut own: Vec<Advance>,
        theirs: &[Advance],
    ) -> Timed<Option<Proof>> {
        let opponent = turn.other();
        for &advance in &own {
            if let Some(zone) = self.settles(advance, turn)? {
                return Ok(Some(Proof { hero: turn, zone }));
            }
        }
        let mut answers = Answers { must_play: Zone::EVERYWHERE, zone: Zone::NOWHERE, covers_pass: false };
        for &advance in theirs {
            if let Some(zone) = self.settles(advance, opponent)? {
                answers.add_for_pass(zone);
            }
        }
        self.sort(&mut own);
        let mut is_all_answered = true;
        for advance in own {
            if !answers.must_play.holds(advance.site) {
                continue;
            }
            match self.after(advance, |prover| prover.prove(opponent))? {
                Some(Proof { hero, zone }) if hero == turn => {
                    return Ok(Some(Proof { hero, zone: zone.with(advance.site) }));
                }
                Some(Proof { zone, .. }) if zone.holds(advance.site) => {
                    answers.zone = answers.zone.union(zone)
                }
                Some(Proof { zone, .. }) => answers.add_for_pass(zone),
                None => is_all_answered = false,
            }
        }
        if is_all_answered && !answers.covers_pass {
            match self.answer_to_pass(opponent, theirs.to_vec())? {
                Some(zone) => answers.add_for_pass(zone),
                None => is_all_answered = false,
            }
        }
        Ok(is_all_answered.then_some(Proof { hero: opponent, zone: answers.zone }))
    }

    /// The zone of a proof for a hero who is handed the turn.
    fn answer_to_pass(&mut self, hero: Player, mut advances: Vec<Advance>) -> Timed<Option<Zone>> {
        // The turn goes back, and the opponent runs out of passes in the end.
        if advances.is_empty() {
            return Ok(self.waiting(hero));
        }
        self.sort(&mut advances);
        for advance in advances {
            let proof = self.after(advance, |prover| prover.prove(hero.other()))?;
            if let Some(Proof { zone, .. }) = proof.filter(|proof| proof.hero == hero) {
                return Ok(Some(zone.with(advance.site)));
            }
        }
        Ok(None)
    }

    /// The zone, if a move settles the game for its maker.
    fn settles(&mut self, advance: Advance, mover: Player) -> Timed<Option<Zone>> {
        let settlement = self.after(advance, |prover| prover.settlement(mover))?;
        Ok(settlement.map(|settlement| settlement.zone.with(advance.site)))
    }

    fn after<T>(&mut self, Advance { site, stage }: Advance, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.stages[site], stage);
        let seen = look(self);
        self.stages[site] = before;
        seen
    }

    fn stage(&self, site: usize) -> &'a Stage {
        &self.arena.sites[site].stages[usize::from(self.stages[site])]
    }

    /// A player's moves in the sites that are still contested.
    fn advances(&self, player: Player) -> Vec<Advance> {
        let within = |site: usize| {
            self.stage(site).next[player as usize]
                .iter()
                .map(move |&stage| Advance { site, stage: stage as u16 })
        };
        (0..self.stages.len()).flat_map(within).collect()
    }

    /// Puts first the moves in sites that many obstacles hang on. As in Erdős and Selfridge's strategy
    /// (1973), an obstacle weighs half as much for each contested site that it has.
    fn sort(&mut self, advances: &mut [Advance]) {
        let contested = (0..self.stages.len()).filter(|&site| self.stage(site).is_contested());
        let contested = contested.fold(Zone::NOWHERE, Zone::with);
        let obstacles: Vec<Zone> =
            self.scorers.iter_mut().flat_map(|scorer| scorer.obstacles(&self.stages)).collect();
        let weight = |zone: &Zone| u64::from(u32::MAX.unbounded_shr(zone.intersection(contested).size()));
        advances.sort_by_cached_key(|advance| {
            std::cmp::Reverse(
                obstacles.iter().filter(|zone| zone.holds(advance.site)).map(weight).sum::<u64>(),
            )
        });
    }
}
