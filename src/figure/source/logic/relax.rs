//! Improving a drawing with straight edges, one vertex at a time.
//!
//! A drawing costs more where distances on paper differ from those in the graph, where a vertex comes
//! near an edge, and where the signal fails to rise toward the target. A vertex moves wherever that
//! lowers the cost, so long as it adds no crossing. So a planar drawing stays planar. An edge is about
//! 1 long.

use std::collections::VecDeque;

use crate::figure::canvas::{Point, point};
use crate::figure::source::geometry::{crosses, crossings, distance_to_segment, mean, on_circle};

/// How near a vertex may come to an edge, or to another vertex, at no cost.
const CLEARANCE: f64 = 0.6;
const CROWDING_COST: f64 = 1.5;
/// How far an edge should rise on its way to the target.
const RISE: f64 = 0.65;
const SAGGING_COST: f64 = 0.5;
/// Enough to pay for a long way round.
const CROSSING_COST: f64 = 3.0;
/// About how many pairs of things are compared in one call, so that a large graph gets fewer rounds.
const WORK: usize = 30_000_000;
const MOST_ROUNDS: usize = 200;
const TRIES: usize = 8;

/// A connected simple graph, with what a drawing of it is judged by.
pub(super) struct Shape {
    pub edges: Vec<[usize; 2]>,
    neighbours: Vec<Vec<usize>>,
    distances: Vec<Vec<f64>>,
    /// Per vertex, how far below the top it belongs.
    pub depths: Vec<f64>,
}

impl Shape {
    pub fn new(edges: Vec<[usize; 2]>, depths: Vec<f64>) -> Shape {
        let mut neighbours = vec![Vec::new(); depths.len()];
        for &[a, b] in &edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let distances = (0..depths.len()).map(|from| steps_from(from, &neighbours)).collect();
        Shape { edges, neighbours, distances, depths }
    }

    /// The number of crossings, and then the cost.
    pub fn judge(&self, points: &[Point]) -> (usize, f64) {
        let cost = (0..points.len()).map(|vertex| self.cost(points, vertex)).sum();
        (crossings(points, &self.edges), cost)
    }

    /// Moves every vertex that `is_free` toward the distances in the graph, crossings or no. This is
    /// stress majorisation (Gansner, Koren and North, 2004).
    pub fn spread(&self, points: &mut [Point], is_free: &[bool]) {
        for _ in 0..(WORK / points.len().pow(2)).min(MOST_ROUNDS) {
            for vertex in (0..points.len()).filter(|&vertex| is_free[vertex]) {
                points[vertex] = self.least_stress(points, vertex);
            }
        }
    }

    /// Lowers the cost by moves that add no crossing.
    pub fn relax(&self, points: &mut [Point], is_free: &[bool]) {
        let mut rng = fastrand::Rng::with_seed(1);
        let work_a_round = TRIES * (points.len() + 2 * self.edges.len()).pow(2) / 2;
        let rounds = (WORK / work_a_round).clamp(4, MOST_ROUNDS);
        for round in 0..rounds {
            // Steps shrink from about an edge's length to a fiftieth of it.
            let reach = 0.02 + 1.2 * (1.0 - round as f64 / rounds as f64).powi(2);
            for vertex in (0..points.len()).filter(|&vertex| is_free[vertex]) {
                self.improve(points, vertex, reach, &mut rng);
            }
        }
    }

    fn improve(&self, points: &mut [Point], vertex: usize, reach: f64, rng: &mut fastrand::Rng) {
        let here = points[vertex];
        let ideal = self.least_stress(points, vertex);
        let middle = mean(self.neighbours[vertex].iter().map(|&other| points[other])).unwrap_or(here);
        let mut tries = vec![ideal, (here + ideal) * 0.5, middle + on_circle(rng.f64()) * rng.f64()];
        tries.resize_with(TRIES, || here + on_circle(rng.f64()) * (reach * rng.f64()));

        let crossed = self.crossings_at(points, vertex);
        let (mut best, mut least) = (here, self.cost(points, vertex) + CROSSING_COST * crossed as f64);
        for place in tries {
            points[vertex] = place;
            let cost = self.cost(points, vertex);
            if cost >= least {
                continue;
            }
            let now_crossed = self.crossings_at(points, vertex);
            let total = cost + CROSSING_COST * now_crossed as f64;
            if now_crossed <= crossed && total < least {
                (best, least) = (place, total);
            }
        }
        points[vertex] = best;
    }

    fn least_stress(&self, points: &[Point], vertex: usize) -> Point {
        let (mut sum, mut total) = (Point::default(), 0.0);
        for other in (0..points.len()).filter(|&other| other != vertex) {
            let distance = self.distances[vertex][other];
            // Two vertices in one place part sideways, in the order of their numbers.
            let apart =
                points[vertex] - points[other] + point(if vertex < other { -1e-6 } else { 1e-6 }, 0.0);
            sum = sum + (points[other] + apart.unit() * distance) * distance.powi(-2);
            total += distance.powi(-2);
        }
        if total > 0.0 { sum * (1.0 / total) } else { points[vertex] }
    }

    fn crossings_at(&self, points: &[Point], vertex: usize) -> usize {
        let crossed_by = |&other: &usize| {
            let apart = self.edges.iter().filter(|edge| !edge.contains(&vertex) && !edge.contains(&other));
            apart.filter(|edge| crosses([points[vertex], points[other]], edge.map(|end| points[end]))).count()
        };
        self.neighbours[vertex].iter().map(crossed_by).sum()
    }

    /// The part of the cost that depends on where one vertex is.
    fn cost(&self, points: &[Point], vertex: usize) -> f64 {
        let crowding = |gap: f64| CROWDING_COST * (CLEARANCE - gap).max(0.0).powi(2) / gap.max(1e-9);
        let (at, mut cost) = (points[vertex], 0.0);
        for other in (0..points.len()).filter(|&other| other != vertex) {
            let gap = (points[other] - at).length();
            cost += (gap / self.distances[vertex][other] - 1.0).powi(2) + crowding(gap);
        }
        for edge in self.edges.iter().filter(|edge| !edge.contains(&vertex)) {
            cost += crowding(distance_to_segment(at, edge.map(|end| points[end])));
        }
        for &neighbour in &self.neighbours[vertex] {
            for other in (0..points.len()).filter(|&other| other != vertex && other != neighbour) {
                cost += crowding(distance_to_segment(points[other], [at, points[neighbour]]));
            }
            // On the page y runs down, as depth does.
            let deeper = self.depths[neighbour] - self.depths[vertex];
            if deeper != 0.0 {
                cost +=
                    SAGGING_COST * (RISE - (points[neighbour].y - at.y) * deeper.signum()).max(0.0).powi(2);
            }
        }
        cost
    }
}

/// The number of edges from one vertex to each; infinite where there is no way.
pub(super) fn steps_from(from: usize, neighbours: &[Vec<usize>]) -> Vec<f64> {
    let mut steps = vec![f64::INFINITY; neighbours.len()];
    steps[from] = 0.0;
    let mut queue = VecDeque::from([from]);
    while let Some(vertex) = queue.pop_front() {
        for &next in &neighbours[vertex] {
            if steps[next].is_infinite() {
                steps[next] = steps[vertex] + 1.0;
                queue.push_back(next);
            }
        }
    }
    steps
}
