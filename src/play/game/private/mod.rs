//! Games with many sites where only one player can move.
//!
//! Trying those moves in every order is hopeless. Ignoring them is unsound: they are spare turns
//! where moving hurts, and a player may be forced to commit in one too early. So we prove a result
//! for a player, the hero, in a game that is tilted against them:
//!
//! - The hero moves only in contested sites. If some are left but the hero has no move in them, and
//!   would be forced into a private one, the proof fails.
//! - The opponent moves in contested sites or passes, as often as they like.
//! - The hero has won once a knot that needs only the hero's private sites scores enough against the
//!   best that any filling by both would give the opponent.
//!
//! A strategy for that game works in the real one, on every board: the opponent's private moves are
//! passes, nobody can disturb the hero's private sites, and a knot once closed stays so. It needs
//! sites that are independent, so no window and no hand that can run out. If neither a win nor two
//! draws can be proved, the plain search takes over.

mod knot_finder;
mod lemmas;
mod line;
mod prover;
mod scorer;
mod site;
mod site_graph;
mod zone;

use super::table::Bounds;
use super::{GameMethod, GameOptions, GameSolution};
use crate::Budget;
use crate::pace::{OutOfTime, Pace, Timed};
use crate::play::puzzle::{Fragments, Sites};
use crate::rules::{Game, Player};
use prover::Prover;
use site::Site;

/// Deeper games than this would overflow the stack long before they were solved.
const MOST_CONTESTED_SLOTS: usize = 1000;

/// What stays the same throughout a game.
struct Arena {
    /// Those that are contested at the start come first.
    sites: Vec<Site>,
    contested: usize,
    fragments: Fragments,
    /// From the knots that are closed at the start.
    scores: [usize; 2],
}

impl Arena {
    /// `None` if this method does not apply.
    fn new(game: &Game, sites: &Sites, budget: &Budget) -> Timed<Option<Arena>> {
        if game.window().is_some() {
            return Ok(None);
        }
        let Some(graphs) = site_graph::list(game, sites, budget)? else { return Ok(None) };
        let (contested, private): (Vec<_>, Vec<_>) =
            graphs.into_iter().zip(&sites.sites).partition(|(graph, _)| graph[0].is_contested());
        let contested_slots: usize = contested.iter().map(|(_, slots)| slots.len()).sum();
        if private.is_empty() || contested_slots > MOST_CONTESTED_SLOTS {
            return Ok(None);
        }
        let mut arena = Arena {
            sites: Vec::new(),
            contested: contested.len(),
            fragments: Fragments::new(game.board(), sites, budget)?,
            scores: game.board().scores_within(budget)?.into(),
        };
        let mut pace = Pace::new(budget, "following strands across each site");
        for (graph, slots) in contested.into_iter().chain(private) {
            arena.sites.push(Site::new(graph, slots, &arena.fragments, &mut pace)?);
        }
        Ok(Some(arena))
    }

    #[inline]
    fn contested(&self) -> &[Site] {
        &self.sites[..self.contested]
    }
}

/// The solution, if this method applies and answers what is asked, or runs out of time.
pub(super) fn solve(game: &Game, sites: &Sites, options: &GameOptions) -> Option<GameSolution> {
    attempt(game, sites, options).unwrap_or(Some(GameSolution::unknown(GameMethod::PrivateSites)))
}

fn attempt(game: &Game, sites: &Sites, options: &GameOptions) -> Timed<Option<GameSolution>> {
    let Some(arena) = Arena::new(game, sites, &options.budget)? else { return Ok(None) };
    let mut prover = Prover::new(&arena, options.megabytes(), &options.budget)?;
    let mut solution = GameSolution::unknown(GameMethod::PrivateSites);
    match bounds(&mut prover, game.turn(), options) {
        Ok(Some(bounds)) => {
            solution.record(bounds, options);
            solution.timed_out = bounds.value().is_some_and(|value| {
                line::play_out(&arena, &mut prover, game.turn(), value, &mut solution.moves).is_err()
            });
        }
        Ok(None) => return Ok(None),
        Err(OutOfTime) => {}
    }
    Ok(Some(GameSolution { positions: prover.positions, ..solution }))
}

/// Bounds that answer what is asked, if the tilted games give them.
fn bounds(prover: &mut Prover, turn: Player, options: &GameOptions) -> Timed<Option<Bounds>> {
    let mut bounds = Bounds::UNKNOWN;
    for goal in options.goals(turn) {
        if bounds.reaches(goal).is_none() {
            prover.goal = goal;
            if let Some(proof) = prover.prove(turn)? {
                bounds = bounds.narrowed(goal, proof.hero == Player::Blue);
            }
        }
    }
    let is_answered = options.goals(turn).into_iter().all(|goal| bounds.reaches(goal).is_some());
    Ok(is_answered.then_some(bounds))
}
