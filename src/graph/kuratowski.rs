//! The subdivision of K5 or K3,3 in a graph that is not planar.
//!
//! A non-planar graph that loses the property with any one edge is such a subdivision. Edges are
//! deleted in blocks that halve, so a small obstruction in a large graph needs few tests.
//!
//! An obstruction with long paths would still need a test for each of its edges, which is quadratic.
//! So a large graph first keeps a spanning tree of shortest paths, and loses the other edges that it
//! can spare. What remains falls into chains between branching vertices, and each chain stays or goes
//! as a whole. That is quick if the obstruction's paths mostly follow the tree, which is likely but
//! not certain; the answer is right either way.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use petgraph::algo::dijkstra;
use petgraph::graph::UnGraph;
use petgraph::unionfind::UnionFind;

use super::planarity::is_planar;
use crate::{Budget, Result};

/// Up to this many edges, testing each alone is quick enough.
const FEW_EDGES: usize = 300;

type Edge = [usize; 2];

#[derive(Debug)]
pub(crate) struct Obstruction {
    /// The five corners of a K5 as one group, or the two sides of a K3,3.
    pub groups: Vec<Vec<usize>>,
    /// The paths between corners, as vertices.
    pub paths: Vec<Vec<usize>>,
}

impl Obstruction {
    /// Reads the corners and paths off the edges of a subdivision.
    fn of(edges: &[Edge]) -> Obstruction {
        let mut neighbours: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for &[a, b] in edges {
            neighbours.entry(a).or_default().push(b);
            neighbours.entry(b).or_default().push(a);
        }
        let corners: Vec<usize> =
            neighbours.iter().filter(|(_, next)| next.len() > 2).map(|(&corner, _)| corner).collect();
        let mut paths = Vec::new();
        for &corner in &corners {
            for &first in &neighbours[&corner] {
                let mut path = vec![corner, first];
                let (mut before, mut at) = (corner, first);
                while let [a, b] = neighbours[&at][..] {
                    (before, at) = (at, if a == before { b } else { a });
                    path.push(at);
                }
                // Each path is met from both of its ends.
                if corner < at {
                    paths.push(path);
                }
            }
        }
        if corners.len() == 5 {
            return Obstruction { groups: vec![corners], paths };
        }
        let meets_first =
            |corner: &usize| paths.iter().any(|path| path[0] == corners[0] && path.last() == Some(corner));
        let (far, near) = corners.iter().copied().partition(meets_first);
        Obstruction { groups: vec![near, far], paths }
    }

    /// The same obstruction without the vertices from `first` on, which only subdivide edges.
    pub(super) fn without(mut self, first: usize) -> Obstruction {
        for path in &mut self.paths {
            path.retain(|&vertex| vertex < first);
        }
        self
    }
}

/// An obstruction in a simple graph that is not planar.
pub(super) fn find(vertices: usize, edges: &[Edge], budget: &Budget) -> Result<Obstruction> {
    let singly = |edges: &[Edge]| edges.iter().map(|&edge| vec![edge]).collect();
    let bundles = if edges.len() <= FEW_EDGES {
        singly(edges)
    } else {
        let Spanning { tree, others } = Spanning::of(vertices, edges);
        let others = needed(vertices, &tree, singly(&others), budget)?;
        chains(vertices, &[tree, others].concat())
    };
    Ok(Obstruction::of(&needed(vertices, &[], bundles, budget)?))
}

/// Deletes bundles of edges while they and the `fixed` edges are still not planar. Gives the rest.
fn needed(
    vertices: usize,
    fixed: &[Edge],
    mut bundles: Vec<Vec<Edge>>,
    budget: &Budget,
) -> Result<Vec<Edge>> {
    let mut block = bundles.len();
    while block > 1 {
        block = block.div_ceil(2);
        let mut first = 0;
        while first < bundles.len() {
            budget.check_time()?;
            budget.report(|| format!("the graph is not planar; {} candidates for the cause", bundles.len()));
            let end = bundles.len().min(first + block);
            let others = bundles[..first].iter().chain(&bundles[end..]).flatten();
            let rest: Vec<Edge> = fixed.iter().chain(others).copied().collect();
            if is_planar(vertices, &rest) {
                first = end;
            } else {
                bundles.drain(first..end);
            }
        }
    }
    Ok(bundles.concat())
}

/// A graph's edges, split into a forest of shortest paths and the others.
struct Spanning {
    tree: Vec<Edge>,
    others: Vec<Edge>,
}

impl Spanning {
    /// Each vertex hangs from the neighbour above it that has fewest other ways down. Paths that run
    /// side by side then stay apart: on a ladder the tree has both rails, and not one rail and the rungs.
    fn of(vertices: usize, edges: &[Edge]) -> Spanning {
        let depth = depths(vertices, edges);
        let downward = |[a, b]: Edge| match depth[a].cmp(&depth[b]) {
            Ordering::Less => Some([a, b]),
            Ordering::Greater => Some([b, a]),
            Ordering::Equal => None,
        };
        let mut ways_down = vec![0; vertices];
        for [upper, _] in edges.iter().copied().filter_map(downward) {
            ways_down[upper] += 1;
        }
        let mut parent: Vec<Option<usize>> = vec![None; vertices];
        for [upper, lower] in edges.iter().copied().filter_map(downward) {
            if parent[lower].is_none_or(|other| ways_down[upper] < ways_down[other]) {
                parent[lower] = Some(upper);
            }
        }
        let (tree, others) = edges.iter().partition(|&&[a, b]| parent[a] == Some(b) || parent[b] == Some(a));
        Spanning { tree, others }
    }
}

/// Each vertex's distance from the first of its component.
fn depths(vertices: usize, edges: &[Edge]) -> Vec<usize> {
    let graph = UnGraph::<(), (), usize>::from_edges(edges.iter().map(|&[a, b]| (a, b)));
    let mut depths = vec![None; vertices];
    for root in graph.node_indices() {
        if depths[root.index()].is_none() && graph.neighbors(root).next().is_some() {
            for (vertex, depth) in dijkstra(&graph, root, None, |_| 1) {
                depths[vertex.index()] = Some(depth);
            }
        }
    }
    depths.into_iter().map(Option::unwrap_or_default).collect()
}

/// The edges that are left once hanging trees are cut off, grouped into paths between branchings.
fn chains(vertices: usize, edges: &[Edge]) -> Vec<Vec<Edge>> {
    let mut incident = vec![Vec::new(); vertices];
    for (edge, ends) in edges.iter().enumerate() {
        for &end in ends {
            incident[end].push(edge);
        }
    }
    let mut is_cut = vec![false; edges.len()];
    let mut degree: Vec<usize> = incident.iter().map(Vec::len).collect();
    let mut leaves: Vec<usize> = (0..vertices).filter(|&vertex| degree[vertex] == 1).collect();
    while let Some(leaf) = leaves.pop() {
        let Some(&edge) = incident[leaf].iter().find(|&&edge| !is_cut[edge]) else { continue };
        is_cut[edge] = true;
        for end in edges[edge] {
            degree[end] -= 1;
            if degree[end] == 1 {
                leaves.push(end);
            }
        }
    }

    let mut chain = UnionFind::new(edges.len());
    for mut own in incident {
        own.retain(|&edge| !is_cut[edge]);
        if let [one, other] = own[..] {
            chain.union(one, other);
        }
    }
    let mut chains: BTreeMap<usize, Vec<Edge>> = BTreeMap::new();
    for edge in (0..edges.len()).filter(|&edge| !is_cut[edge]) {
        chains.entry(chain.find_mut(edge)).or_default().push(edges[edge]);
    }
    chains.into_values().collect()
}
