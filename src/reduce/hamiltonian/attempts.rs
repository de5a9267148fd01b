//! Laying a graph out in several ways, and keeping the smallest.
//!
//! The area depends on the embedding, on the outer face, and on which of many drawings with equally few
//! bends is taken, and it cannot be told before the wires are padded. So each attempt is laid out, until
//! it is sure to be no better than the best. Their number depends on the graph alone, never on the clock.

use fastrand::Rng;

use super::kit::{Kit, Stand};
use super::skeleton::Skeleton;
use super::weigher::{Weigher, Weights};
use crate::graph::{self, Angle, Drawing, Embedding};
use crate::layout::{Aspect, Goal, Layout, Node, planar};
use crate::problems::Graph;
use crate::rules::Hand;
use crate::{Budget, Result, Setting};

/// An attempt takes about the square of the edges in work. All together do no more than this, unless
/// there is only one.
const MOST_WORK: usize = 80_000;
/// A graph has more drawings the more vertices of degree 3 it has, and gets an attempt for this many pairs.
const PAIRS_OF_FORKS_AN_ATTEMPT: usize = 8;
/// More than these seldom find a smaller board.
const MOST_ATTEMPTS: usize = 48;
/// The faces that are tried as the outer one are this many of the longest.
const LONGEST_FACES: usize = 3;
/// In a seeded attempt, one free angle in this many is made dear, to break ties another way. In every
/// other one, as many of the pieces that can turn over do so.
const JITTER: usize = 3;

/// A finished attempt.
pub(super) struct Attempt {
    pub drawing: Drawing,
    pub layout: Layout,
    /// L.
    pub length: usize,
    /// Per kind, the most and the fewest pieces that a solution needs.
    pub most: Hand,
    pub fewest: Hand,
    /// For each of the layout's parts, the dart at each port.
    pub darts: Vec<Vec<usize>>,
    /// Per dart, its share of its wire's steps.
    pub shares: Vec<i64>,
}

pub(super) struct Attempts<'a> {
    pub graph: &'a Graph,
    pub skeleton: &'a Skeleton,
    pub kit: &'a Kit,
    pub as_path: bool,
    pub budget: &'a Budget,
}

impl Attempts<'_> {
    /// The best of them. One that is past the limit on cells is an error only if all are.
    pub fn best(&self, aspect: Option<Aspect>) -> Result<Attempt> {
        let untwisted = self.skeleton.embedding.untwisted();
        let mut goal = Goal::new(aspect);
        let (mut best, mut too_large) = (None, None);
        for number in 0..self.count() {
            let drawing = goal.orient(self.draw(&untwisted, number)?);
            match self.lay_out(drawing, goal) {
                Ok(Some(better)) => {
                    goal = goal.beyond(&better.layout);
                    best = Some(better);
                }
                Ok(None) => {}
                Err(error) if error.setting() == Some(Setting::MaxCells) => {
                    _ = too_large.get_or_insert(error)
                }
                Err(error) => return Err(error),
            }
        }
        best.ok_or_else(|| too_large.expect("with nothing to beat, a drawing is spread until it fits"))
    }

    /// Few for a tiny graph, which has few drawings, and few for a large one, where each is costly.
    fn count(&self) -> usize {
        let Embedding { ends, rotation } = &self.skeleton.embedding;
        let forks = rotation.iter().filter(|darts| darts.len() == 3).count();
        let worth_trying = forks.saturating_pow(2) / PAIRS_OF_FORKS_AN_ATTEMPT;
        let affordable = MOST_WORK / ends.len().max(1).saturating_pow(2);
        worth_trying.min(affordable).clamp(1, MOST_ATTEMPTS)
    }

    /// The first attempts put each of the longest faces outside. The rest are seeded by their number.
    fn draw(&self, untwisted: &Embedding, number: usize) -> Result<Drawing> {
        if number < LONGEST_FACES {
            let angles = self.kit.angles(self.skeleton, &untwisted.rotation);
            return graph::draw(untwisted, &angles, number, self.budget);
        }
        let mut rng = Rng::with_seed(number as u64);
        let embedding = untwisted.flipped(|_| number % 2 == 1 && rng.usize(..JITTER) == 0);
        let mut angles = self.kit.angles(self.skeleton, &embedding.rotation);
        for angle in &mut angles {
            if *angle == Angle::Free && rng.usize(..JITTER) == 0 {
                *angle = Angle::Dear;
            }
        }
        graph::draw(&embedding, &angles, rng.usize(..LONGEST_FACES), self.budget)
    }

    fn lay_out(&self, drawing: Drawing, goal: Goal) -> Result<Option<Attempt>> {
        let stands = self.kit.stands(self.skeleton, &drawing);
        let weigher = Weigher::new(self.graph, self.skeleton, &stands, self.as_path);
        let gadgets = || stands.iter().flatten().map(|stand| stand.gadget);
        let most = gadgets().map(|gadget| gadget.most).fold(Hand::default(), Hand::plus);
        let fewest = gadgets().map(|gadget| gadget.fewest).fold(Hand::default(), Hand::plus);
        let nodes: Vec<Option<Node>> =
            stands.into_iter().map(|stand| stand.map(|Stand { node, .. }| node)).collect();
        let laid = planar(&drawing, &nodes, goal, self.budget, |steps| weigher.lengths(steps, self.budget))?;
        let darts = nodes.into_iter().flatten().map(|node| node.darts).collect();
        Ok(laid.map(|(layout, Weights { length, shares })| Attempt {
            drawing,
            layout,
            length,
            most,
            fewest,
            darts,
            shares,
        }))
    }
}
