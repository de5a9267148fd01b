//! Places for a graph's vertices with straight edges, after Tutte, *How to draw a graph* (1963).
//!
//! One face is pinned to a circle, and every other vertex is put at the mean of its neighbours.
//! That collapses a graph that is not 3-connected, so each inner face may get a hub that pulls on
//! its corners. Several faces and pulls are tried, and a plain circle too; the drawing with the
//! fewest crossings and then the most room wins.

use super::geometry::{self, crossings, distance_to_segment, simple_edges};
use crate::figure::canvas::Point;
use crate::graph::Embedding;

const FACES: usize = 4;
const PULLS: [f64; 4] = [0.0, 0.1, 0.4, 1.0];
const ROUNDS: usize = 400;

/// Points within the unit circle, and the room: how near two vertices, or a vertex and an edge, come.
pub(super) fn place(count: usize, ends: &[[usize; 2]]) -> (Vec<Point>, f64) {
    let edges = simple_edges(ends.iter().copied());
    let mut drawings = vec![(0..count).map(|vertex| on_circle(vertex, count)).collect::<Vec<_>>()];
    if let Ok(embedding) = Embedding::new(count, &edges) {
        let corners = |darts: Vec<usize>| darts.into_iter().map(|dart| embedding.tail(dart)).collect();
        let mut faces: Vec<Vec<usize>> = embedding.faces().into_iter().map(corners).collect();
        faces.sort_by_key(|face| std::cmp::Reverse(face.len()));
        let mut outers: Vec<usize> = (0..faces.len()).collect();
        outers.dedup_by_key(|face| faces[*face].len());
        for outer in outers.into_iter().take(FACES) {
            drawings.extend(PULLS.map(|pull| relax(count, &edges, &faces, outer, pull)));
        }
    }
    let judged =
        drawings.into_iter().map(|points| (crossings(&points, &edges), room(&points, &edges), points));
    let best =
        judged.filter(|drawing| drawing.1 > 1e-6).min_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    best.map_or_else(|| (vec![Point::default(); count], 1.0), |(_, room, points)| (points, room))
}

/// With a level edge at the bottom.
fn on_circle(place: usize, count: usize) -> Point {
    geometry::on_circle((place as f64 + 0.5) / count as f64)
}

fn relax(count: usize, edges: &[[usize; 2]], faces: &[Vec<usize>], outer: usize, pull: f64) -> Vec<Point> {
    let mut links: Vec<([usize; 2], f64)> = edges.iter().map(|&ends| (ends, 1.0)).collect();
    for (face, corners) in faces.iter().enumerate().filter(|&(face, _)| face != outer && pull > 0.0) {
        links.extend(corners.iter().map(|&corner| ([corner, count + face], pull)));
    }
    let mut near = vec![Vec::new(); count + faces.len()];
    for ([a, b], weight) in links {
        near[a].push((b, weight));
        near[b].push((a, weight));
    }
    let mut rim: Vec<usize> = Vec::new();
    for &vertex in &faces[outer] {
        if !rim.contains(&vertex) {
            rim.push(vertex);
        }
    }
    let mut points = vec![Point::default(); near.len()];
    rim.iter().enumerate().for_each(|(place, &vertex)| points[vertex] = on_circle(place, rim.len()));
    let free: Vec<usize> =
        (0..near.len()).filter(|vertex| !rim.contains(vertex) && !near[*vertex].is_empty()).collect();
    for round in 0..ROUNDS {
        for &vertex in &free {
            // Any positive weights keep the drawing planar. Later, long edges pull harder, which opens the middle.
            let weigh = |&(other, weight): &(usize, f64)| {
                let stretch =
                    if round < ROUNDS / 2 { 1.0 } else { (points[other] - points[vertex]).length() + 1e-3 };
                (points[other] * (weight * stretch), weight * stretch)
            };
            let (sum, total) =
                near[vertex].iter().map(weigh).fold((Point::default(), 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
            points[vertex] = sum * (1.0 / total);
        }
    }
    points.truncate(count);
    points
}

fn room(points: &[Point], edges: &[[usize; 2]]) -> f64 {
    let mut least: f64 = 2.0;
    for (vertex, &at) in points.iter().enumerate() {
        least = points[..vertex].iter().fold(least, |least, &other| least.min((other - at).length()));
        for &[a, b] in edges.iter().filter(|ends| !ends.contains(&vertex)) {
            // An edge needs only half the room of a vertex.
            least = least.min(2.0 * distance_to_segment(at, [points[a], points[b]]));
        }
    }
    least
}
