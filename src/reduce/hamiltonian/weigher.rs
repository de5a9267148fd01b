//! The lengths that the wires are padded to, and L.

use super::kit::Stand;
use super::skeleton::Skeleton;
use crate::layout::Demands;
use crate::problems::Graph;
use crate::{Budget, Result};

/// L is at least this, which is more than any knot in a wall or a dump.
const LEAST_LENGTH: usize = 16;
/// The least that a vertex's two potentials add up to.
const LEAST_WEIGHT: i64 = 2;

/// What the potentials come to.
pub(super) struct Weights {
    /// L.
    pub length: usize,
    /// Per dart, its share of the steps between the ports of the gadgets as they were drawn.
    pub shares: Vec<i64>,
}

pub(super) struct Weigher<'a> {
    graph: &'a Graph,
    /// Per edge, what the gadgets at its ends count as its own.
    offsets: Vec<i64>,
    /// Per dart, how much of its potential is its offset, or lies between its port and the gadget's centre.
    unshared: Vec<i64>,
    /// Per source vertex, the least that its gadgets add to a knot.
    inside: Vec<i64>,
    /// How much more all gadgets together can add.
    variation: i64,
    /// The most that a path gains inside a gadget that it enters and does not pass.
    stub: i64,
    as_path: bool,
}

impl<'a> Weigher<'a> {
    pub fn new(
        graph: &'a Graph,
        skeleton: &Skeleton,
        stands: &[Option<Stand>],
        as_path: bool,
    ) -> Weigher<'a> {
        let (offsets, inside) = (vec![0; skeleton.embedding.ends.len()], vec![0; graph.names().len()]);
        let unshared = vec![0; 2 * offsets.len()];
        let mut weigher = Weigher { graph, offsets, unshared, inside, variation: 0, stub: 0, as_path };
        for (vertex, &origin) in skeleton.origins.iter().enumerate() {
            let Some(Stand { gadget, node }) = &stands[vertex] else { continue };
            for (port, (&dart, offset)) in node.darts.iter().zip(&gadget.offsets).enumerate() {
                weigher.offsets[dart / 2] += offset;
                weigher.unshared[dart] =
                    offset + gadget.fitting.distance(port) as i64 - gadget.fitting.added[port] as i64;
            }
            weigher.inside[origin] += gadget.length;
            weigher.variation += gadget.variation;
            weigher.stub = weigher.stub.max(gadget.fitting.area() as i64);
        }
        weigher
    }

    /// The length wanted of each wire, and L, given the steps that each takes in a drawing.
    pub fn lengths(&self, steps: &[usize], budget: &Budget) -> Result<(Vec<usize>, Weights)> {
        let drawn: Vec<i64> =
            steps.iter().zip(&self.offsets).map(|(&steps, offset)| steps as i64 + offset).collect();
        let (drawn_edges, drawn_tails) = drawn.split_at(self.graph.edges().len());
        let edges: Vec<([usize; 2], i64)> = self
            .graph
            .edges()
            .iter()
            .zip(drawn_edges)
            .map(|(&edge, &length)| (edge.into(), length))
            .collect();

        // Missing a vertex must cost more than all the variation can make up.
        let least = (self.variation + 1).max(LEAST_LENGTH.div_ceil(self.inside.len()) as i64);
        let weights: Vec<i64> = self.inside.iter().map(|inside| (least - inside).max(LEAST_WEIGHT)).collect();
        let demands = Demands { edges: &edges, weights: &weights, is_directed: self.graph.is_directed() };
        // The tails grow with the potentials themselves, and not only with their sums.
        let potentials =
            if self.as_path { demands.bounded_potentials(budget)? } else { demands.potentials(budget)? };
        let mut ends: Vec<[i64; 2]> = self
            .graph
            .edges()
            .iter()
            .map(|edge| [potentials[edge.from][0], potentials[edge.to][1]])
            .collect();
        let mut length: i64 = potentials.as_flattened().iter().chain(&self.inside).sum();
        if self.as_path {
            let tail = self.tail_length(&potentials, drawn_tails);
            // A tail counts toward its terminal.
            ends.extend([[tail, 0], [0, tail]].into_iter().take(drawn_tails.len()));
            length += 2 * tail + 1;
        }
        let wires = ends.iter().zip(&self.offsets).map(|([from, to], offset)| (from + to - offset) as usize);
        let shares =
            ends.as_flattened().iter().zip(&self.unshared).map(|(potential, unshared)| potential - unshared);
        Ok((wires.collect(), Weights { length: length as usize, shares: shares.collect() }))
    }

    /// A tail must outweigh the wire that a path could leave dangling in its place, and what a negative
    /// potential at the split vertex would have cost. Its length is even.
    fn tail_length(&self, potentials: &[[i64; 2]], drawn_tails: &[i64]) -> i64 {
        let saved_at_split = -potentials[0].into_iter().fold(0, i64::min);
        let highest_potential = potentials.as_flattened().iter().copied().fold(0, i64::max);
        let needed = highest_potential + self.stub + saved_at_split + self.variation + 1;
        let length = drawn_tails.iter().copied().fold(needed, i64::max);
        length + length % 2
    }
}
