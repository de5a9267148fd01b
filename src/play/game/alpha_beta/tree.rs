//! Writing out a strategy: every move of the opponent, and a reply to each that keeps the result.

use std::collections::HashSet;

use super::Searcher;
use crate::play::game::Value;
use crate::play::game::state::Step;
use crate::play::strategy::Branch;
use crate::rules::Player;
use crate::{Error, Result};

struct Tree {
    hero: Player,
    goal: Value,
    depth: Option<usize>,
    branches: Vec<Branch>,
    /// The positions so far, as boards and turns, since the checker knows nothing of symmetry.
    seen: HashSet<(Vec<u8>, Player)>,
}

impl Searcher<'_> {
    /// The strategy by which a player gets their way about a goal, to the end or for `depth` moves.
    pub fn tree(mut self, hero: Player, goal: Value, depth: Option<usize>) -> Result<Vec<Branch>> {
        let mut tree = Tree { hero, goal, depth, branches: Vec::new(), seen: HashSet::new() };
        self.grow(&mut tree)?;
        Ok(tree.branches)
    }

    fn snapshot(&self) -> (Vec<u8>, Player) {
        (self.state.bytes().to_vec(), self.state.summary.turn)
    }

    fn grow(&mut self, tree: &mut Tree) -> Result<()> {
        let budget = &self.shared.options.budget;
        budget.report(|| format!("writing {}'s strategy; {} positions", tree.hero, tree.seen.len()));
        budget.check_time()?;
        let is_new = tree.seen.insert(self.snapshot());
        budget.limits.check_strategy(tree.seen.len(), self.state.cells())?;
        if !is_new || tree.depth == Some(self.line.len()) {
            return Ok(());
        }
        let Some((mover, mut steps)) = self.ranked_moves() else { return Ok(()) };
        if mover == tree.hero {
            steps = vec![self.reply(tree, steps)?];
        }
        for step in steps {
            tree.branches
                .push(Branch { number: self.line.len() + 1, placement: self.state.setup.placement(step) });
            let with_step = tree.branches.len();
            self.after(mover, step, |searcher| searcher.grow(tree))?;
            // The opponent's moves are there only to lead to replies.
            if mover != tree.hero && tree.branches.len() == with_step {
                tree.branches.pop();
            }
        }
        Ok(())
    }

    /// A move into the tree so far, which adds nothing to it, or else the likeliest that keeps the result.
    fn reply(&mut self, tree: &Tree, ranked: Vec<Step>) -> Result<Step> {
        for &step in &ranked {
            if self.after(tree.hero, step, |searcher| tree.seen.contains(&searcher.snapshot())) {
                return Ok(step);
            }
        }
        let step = self.move_that_suits(tree.hero, ranked, tree.goal);
        self.shared.options.budget.check_time()?;
        step.ok_or_else(|| Error::check("no move keeps the result; is the saved progress right?"))
    }
}
