//! The plain solver: it tries every order of reversals, with White and Black taking turns.
//!
//! It knows the rules and nothing else. A graph with no VARIABLE is a game in which Black always
//! passes. The number of positions can double with each edge, so it gives up on large graphs.

use std::collections::HashMap;

use super::WeightedGraph;
use super::play::{Play, State};

/// Every graph of 16 edges is within both of these.
const MOST_EDGES: usize = 48;
const MOST_POSITIONS: usize = 140_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Turn {
    White,
    Black,
}

pub(super) struct Search<'g> {
    graph: &'g WeightedGraph,
    known: HashMap<(Vec<State>, Turn), bool>,
}

impl<'g> Search<'g> {
    pub fn new(graph: &'g WeightedGraph) -> Search<'g> {
        Search { graph, known: HashMap::new() }
    }

    /// Whether White can reverse the target, whatever Black does; `None` if the graph is too large.
    pub fn white_wins(&mut self, play: &Play, turn: Turn) -> Option<bool> {
        if play.is_reversed(self.graph.target) {
            return Some(true);
        }
        let position = (play.states.clone(), turn);
        if let Some(&wins) = self.known.get(&position) {
            return Some(wins);
        }
        if self.graph.edges.len() > MOST_EDGES || self.known.len() > MOST_POSITIONS {
            return None;
        }
        let wins = match turn {
            Turn::White => self.white_moves(play)?,
            Turn::Black => self.black_moves(play)?,
        };
        self.known.insert(position, wins);
        Some(wins)
    }

    fn white_moves(&mut self, play: &Play) -> Option<bool> {
        if play.can_reverse(self.graph.target) {
            return Some(true);
        }
        for edge in (0..self.graph.edges.len()).filter(|&edge| play.white_can_reverse(edge)) {
            let mut next = play.clone();
            next.reverse(edge);
            if self.white_wins(&next, Turn::Black)? {
                return Some(true);
            }
        }
        // A pass cannot help, since Black's moves send weight only to free ends.
        Some(false)
    }

    fn black_moves(&mut self, play: &Play) -> Option<bool> {
        let mut claims =
            self.graph.variables.iter().filter(|&&variable| play.black_can_claim(variable)).peekable();
        if claims.peek().is_none() {
            return self.white_wins(play, Turn::White);
        }
        for &variable in claims {
            let mut next = play.clone();
            next.claim_for_black(variable);
            if !self.white_wins(&next, Turn::White)? {
                return Some(false);
            }
        }
        Some(true)
    }
}
