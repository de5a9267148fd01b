//! Layers, and a left-to-right order with few crossings.
//!
//! This is the first half of Sugiyama, Tagawa and Toda's method (1981). Each part goes in its
//! latest layer, because a net holds a track for as long as it lives, and late parts make short
//! nets. The barycentre heuristic then orders the parts. It departs from the usual one in having no
//! dummy vertices: a part and the tracks that it drives move as one upright block, since a track
//! never bends between its taps. Each sweep moves every block toward its neighbours and then
//! spreads the blocks of each layer out again.

use super::Netlist;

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

/// Parts layer by layer.
pub(super) fn by_layers(netlist: &Netlist) -> Order {
    let count = netlist.parts.len();
    let mut depth = vec![0; count];
    for part in (0..count - 1).rev() {
        depth[part] = 1 + netlist.after(part).map(|next| depth[next]).max().unwrap_or(0);
    }
    let deepest = 1 + depth.iter().max().unwrap_or(&0);
    let mut layer: Vec<usize> = depth.iter().map(|depth| deepest - depth).collect();
    for part in 0..count - 1 {
        if netlist.is_grounded(part) {
            layer[part] = 0;
        } else if netlist.parts[part].outputs.is_empty() {
            // A sink is the exception: the sooner it comes, the sooner its track is free.
            layer[part] = 1 + netlist.before(part).map(|feeder| layer[feeder]).max().unwrap_or(0);
        }
    }
    arrange(netlist, &layer)
}

/// Parts one subtree at a time, which keeps few nets alive where layers would be very wide.
pub(super) fn depth_first(netlist: &Netlist) -> Order {
    let mut layer = vec![0; netlist.parts.len()];
    for (rank, part) in
        post_order(netlist).into_iter().enumerate().filter(|&(_, part)| !netlist.is_grounded(part))
    {
        layer[part] = rank + 1;
    }
    arrange(netlist, &layer)
}

/// Every part after those that feed it, and the target last.
fn post_order(netlist: &Netlist) -> Vec<usize> {
    let count = netlist.parts.len();
    let (mut order, mut seen) = (Vec::with_capacity(count), vec![false; count]);
    let ends = (0..count).rev().filter(|&part| netlist.parts[part].outputs.is_empty());
    let mut stack: Vec<(usize, bool)> = ends.map(|part| (part, false)).collect();
    while let Some((part, finished)) = stack.pop() {
        if finished {
            order.push(part);
        } else if !std::mem::replace(&mut seen[part], true) {
            stack.push((part, true));
            stack.extend(netlist.before(part).rev().map(|feeder| (feeder, false)));
        }
    }
    order
}

fn arrange(netlist: &Netlist, layer: &[usize]) -> Order {
    let count = layer.len();
    let spans: Vec<std::ops::Range<usize>> = (0..count)
        .map(|part| layer[part]..netlist.after(part).map(|next| layer[next]).max().unwrap_or(layer[part] + 1))
        .collect();
    let tracks = |part: usize| netlist.parts[part].outputs.len().max(1) as f64;
    let mut widths = vec![0.0; spans.iter().map(|span| span.end).max().unwrap_or(0)];
    let work: usize = spans.iter().map(ExactSizeIterator::len).sum();
    let mut position = vec![0.0; count];
    let mut across = post_order(netlist);

    let sweeps = SWEEPS.min(MOST_WORK / work);
    if sweeps > 0 {
        (0..count)
            .for_each(|part| widths[spans[part].clone()].iter_mut().for_each(|width| *width += tracks(part)));
    }
    for _ in 0..sweeps {
        let mut next: Vec<f64> = widths.iter().map(|width| -width / 2.0).collect();
        for &part in &across {
            let slots = &mut next[spans[part].clone()];
            position[part] = slots.iter().sum::<f64>() / slots.len() as f64 + tracks(part) / 2.0;
            slots.iter_mut().for_each(|slot| *slot += tracks(part));
        }
        let barycentre = |part: usize| {
            let neighbours = netlist.before(part).chain(netlist.after(part)).chain([part]);
            let (sum, count) =
                neighbours.fold((0.0, 0.0), |(sum, count), other| (sum + position[other], count + 1.0));
            sum / count
        };
        let pulled: Vec<f64> = (0..count).map(barycentre).collect();
        across.sort_by(|&a, &b| pulled[a].total_cmp(&pulled[b]));
    }

    let mut sequence: Vec<usize> = (0..count - 1).collect();
    sequence.sort_by(|&a, &b| layer[a].cmp(&layer[b]).then(position[a].abs().total_cmp(&position[b].abs())));
    sequence.push(count - 1);
    Order { sequence, position }
}
