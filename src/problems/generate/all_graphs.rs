//! Every small planar graph of degree at most 3.

use std::collections::BTreeMap;

use petgraph::graph::DiGraph;
use rayon::prelude::*;

use crate::graph::Embedding;
use crate::problems::{Edge, Graph};
use crate::{Budget, Limits, Result};

const BATCH: usize = 64;

type Ends = Vec<[usize; 2]>;
type Shape = DiGraph<(), (), usize>;
/// A graph's edges, its fingerprint, and its form for testing isomorphism.
type Candidate = (Ends, Vec<u64>, Shape);

/// Every planar graph of degree at most 3 with 1 to `most` vertices, once each up to isomorphism.
/// They have no loops or parallel edges, but a directed one may have edges both ways.
pub(crate) fn all_graphs(
    most: usize,
    directed: bool,
    limits: &Limits,
    budget: &Budget,
) -> Result<Vec<Graph>> {
    let mut all = Vec::new();
    for count in 1..=most {
        let mut level: Vec<Ends> = vec![Vec::new()];
        while !level.is_empty() {
            let (mut next, mut larger) = (BTreeMap::<Vec<u64>, Vec<Shape>>::new(), Vec::new());
            for batch in level.chunks(BATCH) {
                budget.check_time()?;
                budget.report(|| format!("listing graphs of {count} vertices"));
                // Most candidates are known from earlier batches, and all cores can find that out.
                let is_new = |next: &BTreeMap<_, Vec<Shape>>, (_, key, shape): &Candidate| {
                    !next
                        .get(key)
                        .into_iter()
                        .flatten()
                        .any(|other| petgraph::algo::is_isomorphic(other, shape))
                };
                let fresh = |ends: &Ends| {
                    extensions(count, directed, ends)
                        .filter(|candidate| is_new(&next, candidate))
                        .collect::<Vec<_>>()
                };
                for candidate in batch.par_iter().flat_map_iter(fresh).collect::<Vec<_>>() {
                    if is_new(&next, &candidate) && Embedding::new(count, &candidate.0).is_ok() {
                        larger.push(candidate.0);
                        next.entry(candidate.1).or_default().push(candidate.2);
                    }
                }
                for ends in batch {
                    all.push(Graph::numbered(
                        directed,
                        count,
                        0,
                        ends.iter().map(|&[from, to]| Edge::new(from, to)).collect(),
                    )?);
                }
                limits.check_count(all.len() + larger.len(), "instances")?;
            }
            level = larger;
        }
    }
    Ok(all)
}

/// A graph with each edge that it has room for.
fn extensions(count: usize, directed: bool, ends: &[[usize; 2]]) -> impl Iterator<Item = Candidate> {
    let has_room = move |vertex: usize| ends.as_flattened().iter().filter(|&&end| end == vertex).count() < 3;
    let is_free = move |&[from, to]: &[usize; 2]| {
        (from < to || directed && from > to) && has_room(from) && has_room(to) && !ends.contains(&[from, to])
    };
    (0..count).flat_map(move |from| (0..count).map(move |to| [from, to])).filter(is_free).map(move |pair| {
        let more = [ends, &[pair]].concat();
        let arcs: Vec<(usize, usize)> = more
            .iter()
            .flat_map(|&[a, b]| [(a, b), (b, a)].into_iter().take(2 - usize::from(directed)))
            .collect();
        (more, fingerprint(count, &arcs), DiGraph::from_edges(compacted(&arcs)))
    })
}

/// The same arcs with lone vertices left out of the numbering.
fn compacted(arcs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let used: std::collections::BTreeSet<usize> = arcs.iter().flat_map(|&(from, to)| [from, to]).collect();
    arcs.iter().map(|&(from, to)| (used.range(..from).count(), used.range(..to).count())).collect()
}

/// Colour refinement, which isomorphic graphs share.
fn fingerprint(count: usize, arcs: &[(usize, usize)]) -> Vec<u64> {
    let mut colours = vec![0; count];
    for _ in 0..3 {
        let before = colours.clone();
        for (own, other, way) in arcs.iter().flat_map(|&(from, to)| [(from, to, 1), (to, from, 2)]) {
            colours[own] = fastrand::Rng::with_seed(before[other] ^ way).u64(..).wrapping_add(colours[own]);
        }
    }
    colours.sort_unstable();
    colours
}
