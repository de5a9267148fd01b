//! Monte Carlo tree search (Kocsis and Szepesvári, 2006).
//!
//! Each round goes down the tree by the most promising moves, plays on at random to the end of the
//! game, and credits the result to every node on the way. A node gets children once it has been
//! visited a few times. The move chosen is the one that was visited most.

use std::ops::Range;

use fastrand::Rng;

use super::state::{State, Step, Summary};
use crate::Budget;
use crate::rules::Player;

/// How much a move's promise is raised because it has been tried little.
const EXPLORATION: f32 = 0.5;
const VISITS_BEFORE_CHILDREN: f32 = 4.0;
const MOST_NODES: usize = 20_000_000;
/// Not far past this, an `f32` can no longer count by ones.
const MOST_ROUNDS: f32 = 1e7;
/// These are played however little time there is.
const LEAST_ROUNDS: f32 = 2.0;
const ROOT: usize = 0;

struct Node {
    /// The move that leads here, and who made it. The root has none.
    step: Option<(Player, Step)>,
    children: Range<u32>,
    visits: f32,
    /// For the player who made the move: 1 for each win, and a half for each draw.
    points: f32,
}

impl Node {
    fn new(step: Option<(Player, Step)>) -> Node {
        Node { step, children: 0..0, visits: 0.0, points: 0.0 }
    }

    fn promise(&self, bonus: f32) -> f32 {
        if self.visits == 0.0 { f32::MAX } else { self.points / self.visits + bonus / self.visits.sqrt() }
    }
}

struct Tree<'a> {
    nodes: Vec<Node>,
    state: State<'a>,
    rng: &'a mut Rng,
    /// The round in hand: its nodes, and its moves with what undoes them.
    path: Vec<usize>,
    made: Vec<(Step, Summary)>,
    steps: Vec<Step>,
    positions: u64,
}

/// The best move found before the budget runs out; `None` if the game is over.
pub(super) fn best_move(root: &State, rng: &mut Rng, budget: &Budget) -> Option<Step> {
    let tree = grow(root, rng, MOST_ROUNDS, budget);
    let (_, step) = tree.nodes[tree.best_child(ROOT, |child| child.visits)?].step?;
    Some(step)
}

/// What some rounds made of the first moves.
pub(super) struct Poll {
    pub visits: Vec<(Step, u64)>,
    /// The moves made in all the rounds.
    pub positions: u64,
}

/// Plays so many rounds, always the same ones, unless the budget runs out.
pub(super) fn poll(root: &State, rounds: u32, budget: &Budget) -> Poll {
    let mut rng = Rng::with_seed(0);
    let tree = grow(root, &mut rng, rounds as f32, budget);
    let children = tree.nodes[ROOT].children.clone().map(|child| &tree.nodes[child as usize]);
    let visits = children.filter_map(|child| Some((child.step?.1, child.visits as u64))).collect();
    Poll { visits, positions: tree.positions }
}

fn grow<'a>(root: &State<'a>, rng: &'a mut Rng, most_rounds: f32, budget: &Budget) -> Tree<'a> {
    let (nodes, state) = (vec![Node::new(None)], root.clone());
    let mut tree =
        Tree { nodes, state, rng, path: Vec::new(), made: Vec::new(), steps: Vec::new(), positions: 0 };
    loop {
        let rounds = tree.nodes[ROOT].visits;
        let must_stop = rounds >= most_rounds || budget.is_spent();
        if rounds >= LEAST_ROUNDS && must_stop {
            return tree;
        }
        tree.descend();
        tree.play_out();
        tree.credit_and_undo();
    }
}

impl Tree<'_> {
    fn best_child(&self, parent: usize, worth: impl Fn(&Node) -> f32) -> Option<usize> {
        let children = self.nodes[parent].children.clone().map(|child| child as usize);
        children.max_by(|&a, &b| worth(&self.nodes[a]).total_cmp(&worth(&self.nodes[b])))
    }

    fn play(&mut self, mover: Player, step: Step) {
        self.positions += 1;
        self.made.push((step, self.state.play(mover, step)));
    }

    fn descend(&mut self) {
        let mut at = ROOT;
        loop {
            self.path.push(at);
            let node = &self.nodes[at];
            let is_ripe =
                at == ROOT || (node.visits >= VISITS_BEFORE_CHILDREN && self.nodes.len() < MOST_NODES);
            if node.children.is_empty() && is_ripe {
                self.add_children(at);
            }
            let bonus = EXPLORATION * (self.nodes[at].visits + 1.0).ln().sqrt();
            let Some(child) = self.best_child(at, |child| child.promise(bonus)) else { return };
            if let Some((mover, step)) = self.nodes[child].step {
                self.play(mover, step);
            }
            at = child;
        }
    }

    fn add_children(&mut self, parent: usize) {
        self.steps.clear();
        let Some(mover) = self.state.moves(&mut self.steps) else { return };
        self.rng.shuffle(&mut self.steps);
        let first = self.nodes.len() as u32;
        self.nodes.extend(self.steps.iter().map(|&step| Node::new(Some((mover, step)))));
        self.nodes[parent].children = first..self.nodes.len() as u32;
    }

    fn play_out(&mut self) {
        self.steps.clear();
        while let Some(mover) = self.state.moves(&mut self.steps) {
            let step = self.steps[self.rng.usize(..self.steps.len())];
            self.play(mover, step);
            self.steps.clear();
        }
    }

    fn credit_and_undo(&mut self) {
        let for_blue = f32::from(self.state.value() + 1) / 2.0;
        for node in self.path.drain(..) {
            let node = &mut self.nodes[node];
            let is_blues = matches!(node.step, Some((Player::Blue, _)));
            node.visits += 1.0;
            node.points += if is_blues { for_blue } else { 1.0 - for_blue };
        }
        while let Some((step, before)) = self.made.pop() {
            self.state.undo(step, before);
        }
    }
}
