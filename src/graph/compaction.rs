//! Giving lengths to an orthogonal shape.
//!
//! Each maximal straight line has one coordinate, and each edge keeps two of them apart. That alone
//! lets a face that is no rectangle run into itself. So, as in Tamassia's paper, rectangles are cut
//! off each face until it is one: wherever a right turn is followed by two left turns, the side
//! before the right turn is extended to the side opposite. We record only the gap that each cut
//! demands, and never add the cut to the graph. The coordinates then minimise the total length.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;

use super::Embedding;
use super::flow::{Gap, tighten};
use super::orthogonal::Shape;

/// An orthogonal drawing on the grid, with components side by side. Points are `[row, column]`.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    /// Per vertex; one with no edge is not drawn, and its point means nothing.
    pub points: Vec<[usize; 2]>,
    /// Per edge: its first end, its bends and its second end.
    pub routes: Vec<Vec<[usize; 2]>>,
    /// The rows and columns that it spans.
    pub size: [usize; 2],
}

/// A straight stretch between two nodes, which are vertices or bends.
#[derive(Clone, Copy)]
struct Leg {
    from: usize,
    to: usize,
    heading: i64,
}

/// A side of a face: its heading, and the coordinate of the line that it lies on.
type FaceSide = (i64, usize);

/// Coordinate `2n` is node n's row and `2n + 1` its column. Travel on a heading changes this one.
fn along(node: usize, heading: i64) -> usize {
    2 * node + (heading % 2) as usize
}

/// The gap between two lines met in this order on a heading.
fn gap(first: usize, second: usize, heading: i64, weight: i64) -> Gap {
    let (low, high) = if heading < 2 { (first, second) } else { (second, first) };
    Gap { low, high, least: 1, weight }
}

pub(super) fn compact(
    embedding: &Embedding,
    faces: &[Vec<usize>],
    components: &[usize],
    shape: &Shape,
) -> Drawing {
    let mut component_of = components.to_vec();
    let mut legs: Vec<Vec<Leg>> = Vec::new();
    for (edge, &[from, to]) in embedding.ends.iter().enumerate() {
        let (bends, first) = (shape.bends[edge], component_of.len());
        component_of.resize(first + bends.unsigned_abs() as usize, components[from]);
        let nodes: Vec<usize> = [from].into_iter().chain(first..component_of.len()).chain([to]).collect();
        let heading = |turns: i64| (shape.heading[2 * edge] - turns * bends.signum()).rem_euclid(4);
        legs.push(
            (0..)
                .zip(nodes.windows(2))
                .map(|(turns, ends)| Leg { from: ends[0], to: ends[1], heading: heading(turns) })
                .collect(),
        );
    }
    let mut lines = UnionFind::new(2 * component_of.len());
    legs.iter()
        .flatten()
        .for_each(|leg| _ = lines.union(along(leg.from, leg.heading + 1), along(leg.to, leg.heading + 1)));
    let line = lines.into_labeling();

    let length =
        |leg: &Leg| gap(line[along(leg.from, leg.heading)], line[along(leg.to, leg.heading)], leg.heading, 1);
    let mut gaps: Vec<Gap> = legs.iter().flatten().map(length).collect();
    for darts in faces {
        let walk = darts.iter().flat_map(|&dart| {
            let reversed = |leg: &Leg| Leg { from: leg.to, to: leg.from, heading: (leg.heading + 2) % 4 };
            if dart % 2 == 0 {
                legs[dart / 2].clone()
            } else {
                legs[dart / 2].iter().rev().map(reversed).collect()
            }
        });
        cut_rectangles(&sides(&walk.collect::<Vec<_>>(), &line), &mut gaps);
    }

    let coordinates = tighten(line.len(), &gaps);
    let raw = |node: usize| [coordinates[line[2 * node]], coordinates[line[2 * node + 1]]];
    let drawn = legs.iter().flatten().flat_map(|leg| [leg.from, leg.to]);
    let (shifts, size) = shelve(drawn.map(|node| (component_of[node], raw(node))));
    let point = |node: usize| {
        shifts
            .get(&component_of[node])
            .map_or([0; 2], |shift| [0, 1].map(|axis| (raw(node)[axis] + shift[axis]) as usize))
    };
    Drawing {
        points: (0..components.len()).map(point).collect(),
        routes: legs
            .iter()
            .map(|legs| [legs[0].from].into_iter().chain(legs.iter().map(|leg| leg.to)).map(point).collect())
            .collect(),
        size,
    }
}

/// The sides of a face. Round a vertex of degree 1 there is a side of no length.
fn sides(walk: &[Leg], line: &[usize]) -> Vec<FaceSide> {
    let mut sides = Vec::new();
    for (leg, next) in
        walk.iter().zip(walk.iter().cycle().skip(1)).filter(|(leg, next)| leg.heading != next.heading)
    {
        sides.push((leg.heading, line[along(leg.to, leg.heading + 1)]));
        if (leg.heading + 2) % 4 == next.heading {
            sides.push(((leg.heading + 1) % 4, line[along(leg.to, leg.heading)]));
        }
    }
    sides
}

fn cut_rectangles(sides: &[FaceSide], gaps: &mut Vec<Gap>) {
    let mut ring: std::collections::VecDeque<FaceSide> = sides.iter().copied().collect();
    let mut unchanged = 0;
    while ring.len() > 4 && unchanged < ring.len() {
        let turns_right = |at: usize| (ring[at].0 + 1) % 4 == ring[at + 1].0;
        if turns_right(0) && !turns_right(1) && !turns_right(2) {
            gaps.push(gap(ring[0].1, ring[4].1, ring[3].0, 0));
            ring.drain(1..3);
            ring.rotate_right(2);
            unchanged = 0;
        } else {
            ring.rotate_left(1);
            unchanged += 1;
        }
    }
}

/// Packs the components' boxes in rows. Gives each one's shift, and the size of the whole.
fn shelve(points: impl Iterator<Item = (usize, [i64; 2])>) -> (BTreeMap<usize, [i64; 2]>, [usize; 2]) {
    let mut boxes: BTreeMap<usize, [[i64; 2]; 2]> = BTreeMap::new();
    for (component, point) in points {
        let [low, high] = boxes.entry(component).or_insert([point; 2]);
        (*low, *high) =
            ([0, 1].map(|axis| low[axis].min(point[axis])), [0, 1].map(|axis| high[axis].max(point[axis])));
    }
    let span = |[low, high]: &[[i64; 2]; 2]| [0, 1].map(|axis| high[axis] - low[axis] + 1);
    let shelf_width = boxes.values().map(|bounds| span(bounds)[0] * span(bounds)[1]).sum::<i64>().isqrt();
    let (mut shifts, mut at, mut size) = (BTreeMap::new(), [0, 0], [0, 0]);
    for (&component, bounds) in &boxes {
        if at[1] > shelf_width {
            at = [size[0], 0];
        }
        shifts.insert(component, [0, 1].map(|axis| at[axis] - bounds[0][axis]));
        size = [0, 1].map(|axis| size[axis].max(at[axis] + span(bounds)[axis]));
        at[1] += span(bounds)[1];
    }
    (shifts, size.map(|span| span as usize))
}
