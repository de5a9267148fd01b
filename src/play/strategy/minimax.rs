//! Solving a position by trying its moves as the rules list them, until one suits the mover.

use std::collections::HashMap;

use super::{Aim, Fork, Snapshot, snapshot};
use crate::rules::Game;
use crate::{Budget, Result};

/// What is remembered is dropped at about this size. Each position takes its cells and this much more.
const MOST_BYTES: usize = 1 << 30;
const BYTES_A_POSITION: usize = 100;

pub(super) struct Minimax<'a> {
    aim: Aim,
    known: HashMap<Snapshot, bool>,
    budget: &'a Budget,
}

impl<'a> Minimax<'a> {
    pub fn new(aim: Aim, budget: &'a Budget) -> Minimax<'a> {
        Minimax { aim, known: HashMap::new(), budget }
    }

    /// Whether the hero can reach the aim. The line is a list, since it may be too long for the stack.
    pub fn holds(&mut self, mut game: Game, activity: &str) -> Result<bool> {
        let mut line: Vec<Fork> = Vec::new();
        loop {
            self.budget.report(|| activity.to_owned());
            self.budget.check_time()?;
            let mut result = self.known.get(&snapshot(&game)).copied();
            if result.is_none() {
                match Fork::new(&game) {
                    Some(fork) => line.push(fork),
                    None => result = Some(self.aim.is_met_by(game.leader())),
                }
            }
            // Go back to the last position that is still in doubt, and make its next move.
            loop {
                let Some(fork) = line.last_mut() else { return Ok(result == Some(true)) };
                let suits_mover = result == Some(fork.mover == self.aim.hero);
                if !suits_mover && fork.advance(&mut game) {
                    break;
                }
                // Either way, the last move's result is this position's.
                fork.take_back(&mut game);
                line.pop();
                self.remember(&game, result == Some(true));
            }
        }
    }

    fn remember(&mut self, game: &Game, holds: bool) {
        if self.known.len() * (BYTES_A_POSITION + game.board().bytes().len()) > MOST_BYTES {
            self.known.clear();
        }
        self.known.insert(snapshot(game), holds);
    }
}
