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

/// For each vertex, a and b. They are even, because padding adds two cells at a time.
pub(crate) type Potentials = Vec<[i64; 2]>;

/// Potentials that cover each edge's even length, and give each vertex at least its weight a + b.
/// In an undirected graph a = b, so that an edge has one length both ways.
pub(crate) fn potentials(
    edges: &[([usize; 2], i64)],
    weights: &[i64],
    directed: bool,
    budget: &Budget,
) -> Result<Potentials> {
    // In pairs of cells, number 2v is a(v) and number 2v + 1 is -b(v).
    let gap = |from: usize, to: usize, cells: i64, weight: i64| Gap {
        low: 2 * to + 1,
        high: 2 * from,
        least: (cells + 1).div_euclid(2),
        weight,
    };
    let mut gaps: Vec<Gap> = weights
        .iter()
        .enumerate()
        .map(|(vertex, &cells)| gap(vertex, vertex, cells, VERTEX_WEIGHT))
        .collect();
    for &([from, to], cells) in edges {
        gaps.push(gap(from, to, cells, EDGE_WEIGHT));
        if !directed {
            gaps.push(gap(to, from, cells, EDGE_WEIGHT));
        }
    }
    let numbers = tighten(2 * weights.len(), &gaps, budget)?;
    let halves: Vec<[i64; 2]> = numbers.chunks(2).map(|pair| [pair[0], -pair[1]]).collect();
    if !directed {
        // The mean of a solution and its mirror image is a solution too.
        return Ok(halves.iter().map(|[a, b]| [2 * (a + b + 1).div_euclid(2); 2]).collect());
    }
    // Moving length from every a to every b changes no edge, and keeps the largest potential small.
    let [most_a, most_b] = [0, 1].map(|which| halves.iter().map(|pair| pair[which]).max().unwrap_or(0));
    let shift = (most_a - most_b) / 2;
    Ok(halves.iter().map(|[a, b]| [2 * (a - shift), 2 * (b + shift)]).collect())
}
