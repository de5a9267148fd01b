//! A first drawing of a planar graph with no crossing, after Tutte, *How to draw a graph* (1963).
//!
//! His method needs a 3-connected graph, and constraint graphs are mostly trees. So each face gets a
//! ring of helper vertices, one for each of its corners, and a hub. That makes a triangulation. One
//! face's ring is pinned to a circle, and every other vertex lies at the mean of its neighbours.

use crate::figure::canvas::Point;
use crate::figure::source::geometry::{mean, on_circle};
use crate::graph::Embedding;

/// How many faces are tried as the outer one, largest first.
const OUTER_FACES: usize = 3;
/// The points have settled once no round moves any this far.
const SETTLED: f64 = 1e-10;
const MOST_ROUNDS: usize = 4000;

/// Drawings of a connected simple graph within the unit circle; none if it is not planar.
pub(super) fn planar_drawings(count: usize, edges: &[[usize; 2]], outside: usize) -> Vec<Vec<Point>> {
    let Ok(embedding) = Embedding::new(count, edges) else { return Vec::new() };
    let corners = |darts: Vec<usize>| darts.into_iter().map(|dart| embedding.tail(dart)).collect();
    let mut faces: Vec<Vec<usize>> = embedding.faces().into_iter().map(corners).collect();
    faces.sort_by_key(|face| (!face.contains(&outside), std::cmp::Reverse(face.len())));
    (0..faces.len().min(OUTER_FACES)).map(|outer| barycentric(count, edges, &faces, outer)).collect()
}

fn barycentric(count: usize, edges: &[[usize; 2]], faces: &[Vec<usize>], outer: usize) -> Vec<Point> {
    let mut links = edges.to_vec();
    let mut points = vec![Point::default(); count];
    let mut pinned = 0..0;
    for (face, corners) in faces.iter().enumerate() {
        let (first, hub) = (points.len(), points.len() + corners.len());
        for (place, &corner) in corners.iter().enumerate() {
            let next = (place + 1) % corners.len();
            let helper = first + place;
            links.extend([[helper, corner], [helper, corners[next]], [helper, first + next], [helper, hub]]);
            points.push(if face == outer {
                on_circle(place as f64 / corners.len() as f64)
            } else {
                Point::default()
            });
        }
        points.push(Point::default());
        if face == outer {
            pinned = first..hub + 1;
        }
    }
    let mut neighbours = vec![Vec::new(); points.len()];
    for [a, b] in links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    for _ in 0..MOST_ROUNDS {
        let mut furthest: f64 = 0.0;
        for vertex in (0..points.len()).filter(|vertex| !pinned.contains(vertex)) {
            let middle = mean(neighbours[vertex].iter().map(|&other| points[other])).unwrap_or_default();
            furthest = furthest.max((middle - points[vertex]).length());
            points[vertex] = middle;
        }
        if furthest < SETTLED {
            break;
        }
    }
    points.truncate(count);
    points
}
