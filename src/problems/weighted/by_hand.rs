//! Reversing edges one at a time, for a person who makes both players' moves.

use super::WeightedGraph;
use super::play::Play;
use crate::{Error, Result};

impl WeightedGraph {
    /// The edges that can be reversed once these have been, in this order.
    pub(crate) fn reversible_after(&self, order: &[usize]) -> Result<Vec<usize>> {
        let start_of = |edge: usize| Some(self.edges.get(edge)?.to).filter(|&head| self.is_start(head));
        let start = order.iter().find_map(|&edge| start_of(edge));
        let mut play = Play::new(self, start);
        for &edge in order {
            if edge >= self.edges.len() || !play.can_reverse(edge) {
                return Err(Error::invalid(format!("edge {edge} cannot be reversed")));
            }
            play.reverse(edge);
        }
        // Until one start is used, any may be.
        let is_first_start = |edge: usize| {
            start.is_none() && start_of(edge).is_some() && Play::new(self, start_of(edge)).can_reverse(edge)
        };
        Ok((0..self.edges.len()).filter(|&edge| play.can_reverse(edge) || is_first_start(edge)).collect())
    }
}
