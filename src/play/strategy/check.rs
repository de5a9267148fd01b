//! Playing a strategy against every move of the opponent.
//!
//! The tree only supplies a reply for each position. Which positions need one is found from the rules,
//! so nothing that the tree leaves out can be missed.

use std::collections::{HashMap, HashSet};

use super::minimax::Minimax;
use super::{Aim, Branch, Fork, Snapshot, Strategies, snapshot};
use crate::rules::{Game, Move, Player, Winner};
use crate::{Budget, Result};

/// How many leaves of each strategy to solve, and the seed that picks them.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub size: usize,
    pub seed: u64,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// The distinct positions that the strategies lead to.
    pub positions: u64,
    /// Those where they stop before the end, and how many of these were solved.
    pub leaves: u64,
    pub solved_leaves: u64,
    pub failure: Option<Failure>,
}

pub(crate) struct Failure {
    pub why: String,
    /// The moves that lead there.
    pub line: Vec<Move>,
}

/// Checks each strategy that the claim needs. With no sample, every leaf is solved.
pub(crate) fn check(strategies: &Strategies, sample: Option<Sample>, budget: &Budget) -> Result<Findings> {
    let mut findings = Findings::default();
    for aim in Player::BOTH.into_iter().filter_map(|hero| strategies.aim(hero)) {
        let mut checker =
            Checker { strategies, aim, replies: HashMap::new(), findings: &mut findings, budget };
        let failure = checker.run(sample)?;
        if failure.is_some() {
            return Ok(Findings { failure, ..findings });
        }
    }
    Ok(findings)
}

struct Checker<'a> {
    strategies: &'a Strategies,
    aim: Aim,
    replies: HashMap<Snapshot, Move>,
    findings: &'a mut Findings,
    budget: &'a Budget,
}

fn moves_of(line: &[Fork]) -> Vec<Move> {
    line.iter().filter_map(|fork| fork.made).collect()
}

impl Checker<'_> {
    fn run(&mut self, sample: Option<Sample>) -> Result<Option<Failure>> {
        if let Some(failure) = self.learn_replies()? {
            return Ok(Some(failure));
        }
        let mut leaves = Vec::new();
        if let Some(failure) = self.meet_every_move(&mut leaves)? {
            return Ok(Some(failure));
        }
        self.findings.leaves += leaves.len() as u64;
        if let Some(Sample { size, seed }) = sample {
            fastrand::Rng::with_seed(seed).shuffle(&mut leaves);
            leaves.truncate(size);
        }
        self.solve(leaves)
    }

    /// Keeps to the time, and to the limits with this many positions in memory.
    fn keep_to_budget(&self, activity: &str, positions: usize) -> Result<()> {
        self.budget.report(|| format!("{activity}; {positions} positions"));
        self.budget.limits.check_strategy(positions, self.strategies.game.board().bytes().len())?;
        self.budget.check_time()
    }

    /// Plays through the tree, and notes the hero's move in each position.
    fn learn_replies(&mut self) -> Result<Option<Failure>> {
        let (hero, mut game, mut line) = (self.aim.hero, self.strategies.game.clone(), Vec::<Fork>::new());
        for &Branch { number, placement } in &self.strategies.trees[hero as usize] {
            self.keep_to_budget("reading the replies", self.replies.len())?;
            while line.len() >= number
                && let Some(mut fork) = line.pop()
            {
                fork.take_back(&mut game);
            }
            let Some(fork) = Fork::new(&game).filter(|fork| fork.untried.contains(&placement)) else {
                let why = format!("{hero}'s strategy has the illegal move {placement}");
                return Ok(Some(Failure { why, line: moves_of(&line) }));
            };
            if fork.mover == hero && *self.replies.entry(snapshot(&game)).or_insert(placement) != placement {
                let why = format!("{hero} has two different replies");
                return Ok(Some(Failure { why, line: moves_of(&line) }));
            }
            let mut fork = Fork { untried: vec![placement], ..fork };
            fork.advance(&mut game);
            line.push(fork);
        }
        Ok(None)
    }

    /// Visits every position that the replies allow, and lists a line to each leaf.
    fn meet_every_move(&mut self, leaves: &mut Vec<Vec<Move>>) -> Result<Option<Failure>> {
        let (mut game, mut line, mut seen) = (self.strategies.game.clone(), Vec::new(), HashSet::new());
        loop {
            self.keep_to_budget("meeting every move", seen.len())?;
            let is_new = seen.insert(snapshot(&game));
            if is_new && let Err(why) = self.visit(&game, &mut line, leaves) {
                return Ok(Some(Failure { why, line: moves_of(&line) }));
            }
            while line.last_mut().is_some_and(|fork| !fork.advance(&mut game)) {
                line.pop();
            }
            if line.is_empty() {
                return Ok(None);
            }
        }
    }

    /// Adds a position to the line, unless it ends there. An error says how the strategy fails.
    fn visit(
        &mut self,
        game: &Game,
        line: &mut Vec<Fork>,
        leaves: &mut Vec<Vec<Move>>,
    ) -> Result<(), String> {
        self.findings.positions += 1;
        let Some(mut fork) = Fork::new(game) else {
            return match game.leader() {
                winner if self.aim.is_met_by(winner) => Ok(()),
                Winner::Draw => Err("the game is drawn".to_owned()),
                winner => Err(format!("{winner} wins")),
            };
        };
        if self.strategies.depth == Some(line.len()) {
            leaves.push(moves_of(line));
            return Ok(());
        }
        if fork.mover == self.aim.hero {
            let reply = self.replies.get(&snapshot(game)).ok_or(format!("{} has no reply", fork.mover))?;
            fork.untried = vec![*reply];
        }
        line.push(fork);
        Ok(())
    }

    fn solve(&mut self, leaves: Vec<Vec<Move>>) -> Result<Option<Failure>> {
        let Aim { hero, must_win } = self.aim;
        let mut minimax = Minimax::new(self.aim, self.budget);
        let count = leaves.len();
        for (number, line) in (1..).zip(leaves) {
            let mut game = self.strategies.game.clone();
            for &placement in &line {
                game.play(placement)?;
            }
            self.findings.solved_leaves += 1;
            if !minimax.holds(game, &format!("solving leaf {number} of {count} for {hero}"))? {
                let why = format!("{hero} cannot force a {}", if must_win { "win" } else { "draw" });
                return Ok(Some(Failure { why, line }));
            }
        }
        Ok(None)
    }
}
