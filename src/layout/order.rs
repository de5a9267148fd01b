//! Layers, and a left-to-right order with few crossings.
//!
//! This is the first half of Sugiyama, Tagawa and Toda's method (1981). Each part goes in its
//! latest layer, because a net holds a track for as long as it lives, and late parts make short
//! nets. The barycentre heuristic then orders the parts. It departs from the usual one in having no
//! dummy vertices: a part and the tracks that it drives move as one upright block, since a track
//! never bends between its taps. Each sweep moves every block toward its neighbours and then
//! spreads the blocks of each layer out again.

use std::ops::Range;

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use super::Netlist;
use crate::{Budget, Result};

const SWEEPS: usize = 24;
/// Sweeps stop early on netlists so large that they would do more work than this.
const MOST_WORK: usize = 60_000_000;

/// A sequence in which to place the parts, and where each would like to be.
pub(super) struct Order {
    /// Every part after those that feed it; the starts first and the target last.
    pub sequence: Vec<usize>,
    /// Per part, in tracks from the middle, with no gaps between tracks.
    pub position: Vec<f64>,
}

/// The two orders that are worth trying: layer by layer, and one subtree at a time. The second keeps
/// few nets alive where layers would be very wide.
pub(super) fn candidates(netlist: &Netlist, budget: &Budget) -> Result<[Order; 2]> {
    let post_order = post_order(netlist);
    let mut own_layers = vec![0; netlist.parts.len()];
    for (rank, &part) in post_order.iter().enumerate().filter(|&(_, &part)| !netlist.is_grounded(part)) {
        own_layers[part] = rank + 1;
    }
    Ok([
        arrange(netlist, &latest_layers(netlist), post_order.clone(), budget)?,
        arrange(netlist, &own_layers, post_order, budget)?,
    ])
}

fn latest_layers(netlist: &Netlist) -> Vec<usize> {
    let target = netlist.parts.len() - 1;
    let mut depth = vec![0; netlist.parts.len()];
    for part in (0..target).rev() {
        depth[part] = 1 + netlist.after(part).map(|next| depth[next]).max().unwrap_or(0);
    }
    let deepest = 1 + depth.iter().max().unwrap_or(&0);
    let mut layer: Vec<usize> = depth.iter().map(|depth| deepest - depth).collect();
    for part in 0..target {
        if netlist.is_grounded(part) {
            layer[part] = 0;
        } else if netlist.parts[part].outputs.is_empty() {
            // A sink is the exception: the sooner it comes, the sooner its track is free.
            layer[part] = 1 + netlist.before(part).map(|feeder| layer[feeder]).max().unwrap_or(0);
        }
    }
    layer
}

/// Every part after those that feed it, and the target last.
fn post_order(netlist: &Netlist) -> Vec<usize> {
    let count = netlist.parts.len();
    let mut feeders = DiGraph::<(), (), usize>::with_capacity(count, netlist.net_count());
    for _ in 0..count {
        feeders.add_node(());
    }
    feeders.extend_with_edges(
        (0..count).flat_map(|part| netlist.before(part).map(move |feeder| (part, feeder))),
    );
    let mut search = DfsPostOrder::empty(&feeders);
    let mut order = Vec::with_capacity(count);
    for end in (0..count).filter(|&part| netlist.parts[part].outputs.is_empty()) {
        search.move_to(NodeIndex::new(end));
        while let Some(part) = search.next(&feeders) {
            order.push(part.index());
        }
    }
    order
}

/// The layers that a part and its tracks stand in, and how wide they are there.
struct Block {
    layers: Range<usize>,
    tracks: f64,
}

impl Block {
    fn of(netlist: &Netlist, part: usize, layer: &[usize]) -> Block {
        let last_tap = netlist.after(part).map(|next| layer[next]).max();
        Block {
            layers: layer[part]..last_tap.unwrap_or(layer[part] + 1),
            tracks: netlist.parts[part].outputs.len().max(1) as f64,
        }
    }
}

/// Orders the parts of each layer. `across` has every part, from left to right, as a first guess.
fn arrange(netlist: &Netlist, layer: &[usize], mut across: Vec<usize>, budget: &Budget) -> Result<Order> {
    let count = layer.len();
    let blocks: Vec<Block> = (0..count).map(|part| Block::of(netlist, part, layer)).collect();
    let work: usize = blocks.iter().map(|block| block.layers.len()).sum();
    let sweeps = SWEEPS.min(MOST_WORK / work);

    let mut left_edges = vec![0.0; blocks.iter().map(|block| block.layers.end).max().unwrap_or(0)];
    if sweeps > 0 {
        for block in &blocks {
            for edge in &mut left_edges[block.layers.clone()] {
                *edge -= block.tracks / 2.0;
            }
        }
    }
    let mut position = vec![0.0; count];
    for sweep in 1..=sweeps {
        budget.check_time()?;
        budget.report(|| format!("ordering {count} gadgets: sweep {sweep} of {sweeps}"));
        let mut next_free = left_edges.clone();
        for &part in &across {
            let Block { layers, tracks } = &blocks[part];
            let places = &mut next_free[layers.clone()];
            position[part] = places.iter().sum::<f64>() / places.len() as f64 + tracks / 2.0;
            for place in places {
                *place += tracks;
            }
        }
        let pulled: Vec<f64> = (0..count).map(|part| barycentre(netlist, part, &position)).collect();
        across.sort_by(|&a, &b| pulled[a].total_cmp(&pulled[b]));
    }

    let target = count - 1;
    let mut sequence: Vec<usize> = (0..target).collect();
    sequence.sort_by(|&a, &b| layer[a].cmp(&layer[b]).then(position[a].abs().total_cmp(&position[b].abs())));
    sequence.push(target);
    Ok(Order { sequence, position })
}

/// The mean position of a part and its neighbours.
fn barycentre(netlist: &Netlist, part: usize, position: &[f64]) -> f64 {
    let (mut sum, mut count) = (0.0, 0.0);
    for other in netlist.before(part).chain(netlist.after(part)).chain([part]) {
        sum += position[other];
        count += 1.0;
    }
    sum / count
}
