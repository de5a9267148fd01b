//! Points and straight edges in the plane.

use std::f64::consts::TAU;

use crate::figure::canvas::{Point, point};

/// The unit vector at this share of a full turn, starting downward on the page.
pub(super) fn on_circle(share: f64) -> Point {
    // Rounding hides the last bit, in which platforms' sines differ.
    let rounded = |value: f64| (value * 1e9).round() / 1e9;
    point(rounded((TAU * share).sin()), rounded((TAU * share).cos()))
}

pub(super) fn dot(a: Point, b: Point) -> f64 {
    a.x * b.x + a.y * b.y
}

/// Positive if `b` lies to one side of `a`, and negative if to the other.
pub(super) fn cross(a: Point, b: Point) -> f64 {
    a.x * b.y - a.y * b.x
}

/// Whether two segments cross at a point inside both.
pub(super) fn crosses(one: [Point; 2], other: [Point; 2]) -> bool {
    let splits = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        let (first, second) = (cross(b - a, c - a), cross(b - a, d - a));
        first > 0.0 && second < 0.0 || first < 0.0 && second > 0.0
    };
    splits(one, other) && splits(other, one)
}

/// How many pairs of edges with no end in common cross.
pub(super) fn crossings(points: &[Point], edges: &[[usize; 2]]) -> usize {
    let segment = |edge: &[usize; 2]| edge.map(|end| points[end]);
    let crossed_by = |number: usize| {
        let apart =
            edges[..number].iter().filter(move |other| !other.iter().any(|end| edges[number].contains(end)));
        apart.filter(move |other| crosses(segment(&edges[number]), segment(other))).count()
    };
    (0..edges.len()).map(crossed_by).sum()
}

pub(super) fn distance_to_segment(at: Point, [a, b]: [Point; 2]) -> f64 {
    let (along, to) = (b - a, at - a);
    let share = (dot(along, to) / dot(along, along).max(1e-18)).clamp(0.0, 1.0);
    (to - along * share).length()
}

/// The edges with no loops, and each pair of ends once, the lower first.
pub(super) fn simple_edges(ends: impl Iterator<Item = [usize; 2]>) -> Vec<[usize; 2]> {
    let mut edges: Vec<[usize; 2]> =
        ends.filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    edges
}

pub(super) fn mean(points: impl Iterator<Item = Point>) -> Option<Point> {
    let (sum, count) = points.fold((Point::default(), 0), |(sum, count), at| (sum + at, count + 1));
    (count > 0).then(|| sum * (1.0 / f64::from(count)))
}
