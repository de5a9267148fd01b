//! Edge lengths under which every Hamiltonian cycle is equally long.
//!
//! The paper makes all edges about equal, by scaling its drawing by the square of the vertex count.
//! Far less will do. Give each vertex two potentials, and pad each edge u→v to exactly a(u) + b(v).
//! A cycle's length is then the sum of a + b over its vertices, whichever edges it takes. The
//! potentials that need the least padding in all are the dual of a minimum-cost flow.

use crate::graph::flow::{Gap, tighten};
use crate::{Budget, Result};

/// Padding on an edge costs board, and a vertex's own excess only makes L larger, so an edge weighs more.
const EDGE_WEIGHT: i64 = 4;
const VERTEX_WEIGHT: i64 = 1;

/// Bounded potentials are no further from 0 than this many times the longest edge or the largest weight.
const MOST_DRIFT: i64 = 2;

/// For each vertex, a and b. They are even, because padding adds two cells at a time.
pub(crate) type Potentials = Vec<[i64; 2]>;

/// What potentials have to do.
pub(crate) struct Demands<'a> {
    /// Each edge, with the even length that a(u) + b(v) must cover.
    pub edges: &'a [([usize; 2], i64)],
    /// Per vertex, the least that a + b may be.
    pub weights: &'a [i64],
    /// If not, a = b, so that an edge has one length both ways.
    pub is_directed: bool,
}

impl Demands<'_> {
    /// Potentials under which no edge is longer than twice the bound. They may drift far from 0, since
    /// the a of one vertex can rise as far as the b of the next one falls.
    pub fn potentials(&self, budget: &Budget) -> Result<Potentials> {
        let (free, bound) = (self.least_padding(None, budget)?, self.bound());
        let is_moderate = self.edges.iter().all(|&([from, to], _)| free[from][0] + free[to][1] <= 2 * bound);
        if is_moderate { Ok(free) } else { self.least_padding(Some(bound), budget) }
    }

    /// Potentials that are all within the bound.
    pub fn bounded_potentials(&self, budget: &Budget) -> Result<Potentials> {
        let (free, bound) = (self.least_padding(None, budget)?, self.bound());
        let is_moderate = free.as_flattened().iter().all(|potential| potential.abs() <= bound);
        if is_moderate { Ok(free) } else { self.least_padding(Some(bound), budget) }
    }

    /// Equal potentials within this meet every demand.
    fn bound(&self) -> i64 {
        let demands = self.edges.iter().map(|&(_, cells)| cells).chain(self.weights.iter().copied());
        MOST_DRIFT * demands.fold(0, i64::max)
    }

    fn least_padding(&self, bound: Option<i64>, budget: &Budget) -> Result<Potentials> {
        // In pairs of cells, number 2v is a(v) and number 2v + 1 is -b(v). The last number is zero.
        let zero = 2 * self.weights.len();
        let mut gaps = self.gaps();
        if let Some(bound) = bound {
            let tether = |low: usize, high: usize| Gap { low, high, least: -bound / 2, weight: 0 };
            gaps.extend((0..zero).flat_map(|number| [tether(zero, number), tether(number, zero)]));
        }
        let numbers = tighten(zero + 1, &gaps, budget)?;
        let halves: Vec<[i64; 2]> = numbers[..zero].chunks(2).map(|pair| [pair[0], -pair[1]]).collect();
        if !self.is_directed {
            // The mean of a solution and its mirror image is a solution too.
            return Ok(halves.iter().map(|[a, b]| [2 * (a + b + 1).div_euclid(2); 2]).collect());
        }
        // Moving length from every a to every b changes no edge. With no zero to go by, it is used to
        // keep the largest potential small.
        let [most_a, most_b] = [0, 1].map(|which| halves.iter().map(|pair| pair[which]).max().unwrap_or(0));
        let shift = if bound.is_some() { numbers[zero] } else { (most_a - most_b) / 2 };
        Ok(halves.iter().map(|[a, b]| [2 * (a - shift), 2 * (b + shift)]).collect())
    }

    fn gaps(&self) -> Vec<Gap> {
        let gap = |from: usize, to: usize, cells: i64, weight: i64| Gap {
            low: 2 * to + 1,
            high: 2 * from,
            least: (cells + 1).div_euclid(2),
            weight,
        };
        let of_vertex = |(vertex, &cells): (usize, &i64)| gap(vertex, vertex, cells, VERTEX_WEIGHT);
        let mut gaps: Vec<Gap> = self.weights.iter().enumerate().map(of_vertex).collect();
        for &([from, to], cells) in self.edges {
            gaps.push(gap(from, to, cells, EDGE_WEIGHT));
            if !self.is_directed {
                gaps.push(gap(to, from, cells, EDGE_WEIGHT));
            }
        }
        gaps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a path the cheapest potentials give each vertex just its weight, so a falls by each edge's length.
    #[test]
    fn bounded_potentials_do_not_drift_and_still_meet_every_demand() {
        let edges: Vec<([usize; 2], i64)> = (0..40).map(|vertex| ([vertex, vertex + 1], 50)).collect();
        let (demands, budget) =
            (Demands { edges: &edges, weights: &[2; 41], is_directed: true }, Budget::default());
        let farthest = |potentials: &Potentials| potentials.as_flattened().iter().map(|own| own.abs()).max();
        let (free, bounded) =
            (demands.potentials(&budget).unwrap(), demands.bounded_potentials(&budget).unwrap());
        assert!(farthest(&free) > Some(900) && farthest(&bounded) <= Some(100));
        for potentials in [free, bounded] {
            assert!(
                edges.iter().all(|&([from, to], cells)| potentials[from][0] + potentials[to][1] == cells)
            );
            assert!(potentials.iter().all(|[a, b]| a + b >= 2 && a % 2 == 0 && b % 2 == 0));
        }
    }
}
