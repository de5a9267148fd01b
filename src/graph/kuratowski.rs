//! The subdivision of K5 or K3,3 in a graph that is not planar.
//!
//! A non-planar graph that loses the property with any one edge is such a subdivision. Edges are
//! deleted in blocks that halve, so a small obstruction in a large graph needs few tests.

use std::collections::BTreeMap;

use super::planarity::is_planar;

#[derive(Debug)]
pub(crate) struct Obstruction {
    /// The five corners of a K5 as one group, or the two sides of a K3,3.
    pub groups: Vec<Vec<usize>>,
    /// The paths between corners, as vertices.
    pub paths: Vec<Vec<usize>>,
}

impl Obstruction {
    /// The same obstruction without the vertices from `first` on, which only subdivide edges.
    pub(super) fn without(mut self, first: usize) -> Obstruction {
        self.paths.iter_mut().for_each(|path| path.retain(|&vertex| vertex < first));
        self
    }
}

pub(super) fn find(vertices: usize, ends: &[[usize; 2]]) -> Obstruction {
    let (mut kept, mut block) = (ends.to_vec(), ends.len());
    while block > 1 {
        block = block.div_ceil(2);
        let mut at = 0;
        while at < kept.len() {
            let rest = [&kept[..at], &kept[kept.len().min(at + block)..]].concat();
            if is_planar(vertices, &rest) { at += block } else { kept = rest }
        }
    }
    let mut neighbours: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for [from, to] in kept.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
        neighbours.entry(from).or_default().push(to);
    }
    let corners: Vec<usize> =
        neighbours.iter().filter(|(_, next)| next.len() > 2).map(|(&corner, _)| corner).collect();
    let mut paths = Vec::new();
    for &corner in &corners {
        for &first in &neighbours[&corner] {
            let (mut path, mut at) = (vec![corner, first], first);
            while let [a, b] = neighbours[&at][..] {
                at = a + b - path[path.len() - 2];
                path.push(at);
            }
            paths.extend((corner < at).then_some(path));
        }
    }
    let meets_first =
        |corner: &usize| paths.iter().any(|path| path[0] == corners[0] && path.last() == Some(corner));
    let (far, near) = corners.iter().copied().partition(meets_first);
    Obstruction { groups: if corners.len() == 5 { vec![corners] } else { vec![near, far] }, paths }
}
