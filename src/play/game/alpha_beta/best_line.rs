//! Following moves that keep a known value. The choice never depends on what the table happens to hold,
//! so any number of threads gives the same line.

use super::Searcher;
use crate::play::game::state::Step;
use crate::play::game::{Value, goal_to_keep};
use crate::rules::Player;

/// Best play from a position.
pub(in crate::play::game) struct Line {
    pub steps: Vec<Step>,
    /// False if the time ran out before the end of the game.
    pub is_whole: bool,
}

impl Searcher<'_> {
    pub fn best_line(mut self, value: Value) -> Line {
        let mut is_whole = true;
        while let Some((mover, ranked)) = self.ranked_moves() {
            let step = match goal_to_keep(mover, value) {
                Some(goal) => self.move_that_suits(mover, ranked, goal),
                None if self.is_huge() && self.must_stop() => None,
                None => ranked.first().copied(),
            };
            let Some(step) = step else {
                is_whole = !self.shared.options.budget.is_spent();
                break;
            };
            self.state.play(mover, step);
            self.line.push(step);
        }
        Line { steps: std::mem::take(&mut self.line), is_whole }
    }

    /// A move after which the mover gets their way. `None` if the search had to stop, or there is none.
    pub(super) fn move_that_suits(&mut self, mover: Player, steps: Vec<Step>, goal: Value) -> Option<Step> {
        let wanted = mover == Player::Blue;
        // Moves that saved progress vouches for need no search.
        let is_vouched_for = |&&step: &&Step| {
            let saved = self.shared.known.get(&self.key_after(mover, step));
            saved.and_then(|bounds| bounds.reaches(goal)) == Some(wanted)
        };
        if let Some(&step) = steps.iter().find(is_vouched_for) {
            return Some(step);
        }
        for step in steps {
            if self.reaches_after(mover, step, goal)? == wanted {
                return Some(step);
            }
        }
        None
    }
}
