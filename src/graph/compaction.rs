//! Giving lengths to an orthogonal shape.
//!
//! Each maximal straight line has one coordinate, and each edge keeps two of them apart. That alone
//! lets a face that is no rectangle run into itself. So, as in Tamassia's paper, rectangles are cut
//! off each face until it is one: wherever a right turn is followed by two left turns, the side
//! before the right turn is extended to the side opposite. We record only the gap that each cut
//! demands, and never add the cut to the graph. The coordinates then minimise the total length.

use std::collections::{BTreeMap, VecDeque};

use petgraph::unionfind::UnionFind;

use super::Embedding;
use super::drawing::{Drawing, Shape};
use super::flow::{Gap, tighten};
use crate::{Budget, Result};

/// A straight stretch between two nodes, which are vertices or bends.
#[derive(Clone, Copy)]
struct Leg {
    from: usize,
    to: usize,
    heading: i64,
}

impl Leg {
    fn reversed(&self) -> Leg {
        Leg { from: self.to, to: self.from, heading: (self.heading + 2) % 4 }
    }
}

/// A side of a face.
#[derive(Clone, Copy)]
struct FaceSide {
    heading: i64,
    /// The coordinate of the line that it lies on.
    line: usize,
}

/// Coordinate `2n` is node n's row and `2n + 1` its column. Travel on a heading changes this one.
fn along(node: usize, heading: i64) -> usize {
    2 * node + (heading % 2) as usize
}

/// The coordinate that travel on a heading leaves as it is.
fn across(node: usize, heading: i64) -> usize {
    along(node, heading + 1)
}

/// The gap between two lines met in this order on a heading.
fn gap(first: usize, second: usize, heading: i64, weight: i64) -> Gap {
    let is_rising = heading < 2;
    let (low, high) = if is_rising { (first, second) } else { (second, first) };
    Gap { low, high, least: 1, weight }
}

pub(super) fn compact(
    embedding: &Embedding,
    faces: &[Vec<usize>],
    components: &[usize],
    shape: &Shape,
    budget: &Budget,
) -> Result<Drawing> {
    let mut component_of = components.to_vec();
    let legs = split_at_bends(embedding, shape, &mut component_of);
    let mut lines = UnionFind::new(2 * component_of.len());
    for leg in legs.iter().flatten() {
        lines.union(across(leg.from, leg.heading), across(leg.to, leg.heading));
    }
    let line = lines.into_labeling();

    let length =
        |leg: &Leg| gap(line[along(leg.from, leg.heading)], line[along(leg.to, leg.heading)], leg.heading, 1);
    let mut gaps: Vec<Gap> = legs.iter().flatten().map(length).collect();
    for darts in faces {
        let mut walk = Vec::new();
        for &dart in darts {
            match dart % 2 {
                0 => walk.extend(&legs[dart / 2]),
                _ => walk.extend(legs[dart / 2].iter().rev().map(Leg::reversed)),
            }
        }
        cut_rectangles(sides(&walk, &line), &mut gaps);
    }

    let coordinates = tighten(line.len(), &gaps, budget)?;
    let unshifted = |node: usize| [coordinates[line[2 * node]], coordinates[line[2 * node + 1]]];
    let drawn = legs.iter().flatten().flat_map(|leg| [leg.from, leg.to]);
    let Shelves { shifts, size } = Shelves::of(drawn.map(|node| (component_of[node], unshifted(node))));
    let point = |node: usize| match shifts.get(&component_of[node]) {
        Some(shift) => [0, 1].map(|axis| (unshifted(node)[axis] + shift[axis]) as usize),
        None => [0; 2],
    };
    let route = |legs: &Vec<Leg>| {
        [legs[0].from].into_iter().chain(legs.iter().map(|leg| leg.to)).map(point).collect()
    };
    Ok(Drawing {
        points: (0..components.len()).map(point).collect(),
        routes: legs.iter().map(route).collect(),
        size,
    })
}

/// Each edge's legs. Each bend becomes a node, whose component is added to the list.
fn split_at_bends(embedding: &Embedding, shape: &Shape, component_of: &mut Vec<usize>) -> Vec<Vec<Leg>> {
    let mut legs = Vec::new();
    for (edge, &[from, to]) in embedding.ends.iter().enumerate() {
        let bends = shape.bends[edge];
        let between = component_of.len()..component_of.len() + bends.unsigned_abs() as usize;
        component_of.resize(between.end, component_of[from]);
        let nodes: Vec<usize> = [from].into_iter().chain(between).chain([to]).collect();
        let leg = |(turns, ends): (i64, &[usize])| {
            let heading = (shape.heading[2 * edge] - turns * bends.signum()).rem_euclid(4);
            Leg { from: ends[0], to: ends[1], heading }
        };
        legs.push((0..).zip(nodes.windows(2)).map(leg).collect());
    }
    legs
}

/// The sides of a face. Round a vertex of degree 1 there is a side of no length.
fn sides(walk: &[Leg], line: &[usize]) -> VecDeque<FaceSide> {
    let mut sides = VecDeque::new();
    for (leg, next) in walk.iter().zip(walk.iter().cycle().skip(1)) {
        if leg.heading != next.heading {
            sides.push_back(FaceSide { heading: leg.heading, line: line[across(leg.to, leg.heading)] });
        }
        if leg.reversed().heading == next.heading {
            let heading = (leg.heading + 1) % 4;
            sides.push_back(FaceSide { heading, line: line[across(leg.to, heading)] });
        }
    }
    sides
}

fn cut_rectangles(mut ring: VecDeque<FaceSide>, gaps: &mut Vec<Gap>) {
    let mut unchanged = 0;
    while ring.len() > 4 && unchanged < ring.len() {
        let turns_right = |at: usize| (ring[at].heading + 1) % 4 == ring[at + 1].heading;
        if turns_right(0) && !turns_right(1) && !turns_right(2) {
            gaps.push(gap(ring[0].line, ring[4].line, ring[3].heading, 0));
            ring.drain(1..3);
            // The cut may have made a new rectangle just behind.
            ring.rotate_right(2);
            unchanged = 0;
        } else {
            ring.rotate_left(1);
            unchanged += 1;
        }
    }
}

/// The least and greatest row and column of a component.
struct Bounds {
    low: [i64; 2],
    high: [i64; 2],
}

impl Bounds {
    fn span(&self) -> [i64; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis] + 1)
    }
}

/// The components' boxes, packed in rows to make a rough square.
struct Shelves {
    /// Per component, what to add to its points.
    shifts: BTreeMap<usize, [i64; 2]>,
    size: [usize; 2],
}

impl Shelves {
    /// Each point comes with its component.
    fn of(points: impl Iterator<Item = (usize, [i64; 2])>) -> Shelves {
        let mut boxes: BTreeMap<usize, Bounds> = BTreeMap::new();
        for (component, point) in points {
            let bounds = boxes.entry(component).or_insert(Bounds { low: point, high: point });
            bounds.low = [0, 1].map(|axis| bounds.low[axis].min(point[axis]));
            bounds.high = [0, 1].map(|axis| bounds.high[axis].max(point[axis]));
        }
        let area: i64 = boxes.values().map(|bounds| bounds.span().iter().product::<i64>()).sum();
        let shelf_width = area.isqrt();
        let mut shifts = BTreeMap::new();
        let (mut at, mut size) = ([0, 0], [0, 0]);
        for (&component, bounds) in &boxes {
            if at[1] > shelf_width {
                at = [size[0], 0];
            }
            shifts.insert(component, [0, 1].map(|axis| at[axis] - bounds.low[axis]));
            size = [0, 1].map(|axis| size[axis].max(at[axis] + bounds.span()[axis]));
            at[1] += bounds.span()[1];
        }
        Shelves { shifts, size: size.map(|span| span as usize) }
    }
}
