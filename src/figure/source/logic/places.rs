//! Where a constraint graph's vertices go: where its file says, or else in a drawing with no crossing
//! if there is one, lying the same way round as its board. An edge is about 1 long.

use petgraph::unionfind::UnionFind;

use super::model::Model;
use super::relax::{Shape, steps_from};
use super::start::planar_drawings;
use crate::figure::canvas::{Point, point};
use crate::figure::source::geometry::{cross, dot, mean, on_circle, simple_edges};

/// Given positions are enlarged until the nearest two vertices are this far apart, but no further than
/// makes a middling edge `LONGEST_EDGE` long.
const NEAREST: f64 = 0.75;
const LONGEST_EDGE: f64 = 3.0;
/// How many first drawings are shaken a little, in the hope of one with no crossing.
const SHAKES: u64 = 3;
const MOST_VERTICES_TO_SHAKE: usize = 60;

/// `columns` says, for the vertices that have gadgets, how far across the board they stand.
pub(in crate::figure::source) fn place(model: &Model, columns: &[Option<f64>]) -> Vec<Point> {
    let top = model.edges[model.target].from;
    let shape = shape(model, top);
    let hints = hints(&shape, columns);
    if let Some(points) = as_given(model, &shape) {
        return points;
    }
    let all_free = vec![true; hints.len()];
    let finished = |mut points: Vec<Point>| {
        points = aligned(&points, &hints);
        shape.relax(&mut points, &all_free);
        (shape.judge(&points), points)
    };
    let mut drawings = vec![finished(hints.clone())];
    for seed in 0..if hints.len() <= MOST_VERTICES_TO_SHAKE { SHAKES } else { 1 } {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut points: Vec<Point> =
            hints.iter().map(|&at| at + on_circle(rng.f64()) * seed as f64).collect();
        shape.spread(&mut points, &all_free);
        drawings.push(finished(points));
    }
    if drawings.iter().all(|((crossings, _), _)| *crossings > 0) {
        let radius = (hints.len() as f64).sqrt();
        for points in planar_drawings(hints.len(), &shape.edges, top) {
            drawings.push(finished(points.into_iter().map(|at| at * radius).collect()));
        }
    }
    let best = drawings.into_iter().min_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map_or(hints, |(_, points)| points)
}

/// The graph made simple, and connected by unseen edges, with each vertex's depth below `top`.
fn shape(model: &Model, top: usize) -> Shape {
    let count = model.vertices.len();
    let mut edges = simple_edges(model.edges.iter().map(|edge| [edge.from, edge.to]));
    let mut components = UnionFind::new(count);
    for &[a, b] in &edges {
        components.union(a, b);
    }
    for vertex in 0..count {
        let was_apart = components.union(top, vertex);
        if was_apart {
            edges.push([top, vertex]);
        }
    }
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in &edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    Shape::new(edges, steps_from(top, &neighbours))
}

/// A rough drawing: each vertex at its depth, and as far across as its gadgets or its neighbours'.
fn hints(shape: &Shape, columns: &[Option<f64>]) -> Vec<Point> {
    let mut across: Vec<f64> = columns.iter().map(|column| column.unwrap_or(0.5)).collect();
    for _ in 0..columns.len().min(20) {
        for &[a, b] in &shape.edges {
            for (own, other) in [(a, b), (b, a)].into_iter().filter(|&(own, _)| columns[own].is_none()) {
                across[own] = (across[own] + across[other]) / 2.0;
            }
        }
    }
    // Each level is spread out evenly, in that order.
    let mut order: Vec<usize> = (0..columns.len()).collect();
    order.sort_by(|&a, &b| shape.depths[a].total_cmp(&shape.depths[b]).then(across[a].total_cmp(&across[b])));
    let mut points = vec![Point::default(); columns.len()];
    for level in order.chunk_by(|&a, &b| shape.depths[a] == shape.depths[b]) {
        for (place, &vertex) in level.iter().enumerate() {
            points[vertex] =
                point(1.3 * (place as f64 - (level.len() - 1) as f64 / 2.0), 0.8 * shape.depths[vertex]);
        }
    }
    points
}

/// A drawing turned, and mirrored if that helps, to lie as near to the hints as it can.
fn aligned(points: &[Point], hints: &[Point]) -> Vec<Point> {
    let centred = |points: &[Point]| {
        let middle = mean(points.iter().copied()).unwrap_or_default();
        points.iter().map(|&at| at - middle).collect::<Vec<_>>()
    };
    let (plain, hints) = (centred(points), centred(hints));
    let mirrored: Vec<Point> = plain.iter().map(|at| point(-at.x, at.y)).collect();
    // The cosine and sine of the best turn, both times how well it fits.
    let best_turn = |points: &[Point]| {
        points
            .iter()
            .zip(&hints)
            .fold(Point::default(), |sum, (&at, &hint)| sum + point(dot(at, hint), cross(at, hint)))
    };
    let points =
        if best_turn(&mirrored).length() > best_turn(&plain).length() + 1e-9 { mirrored } else { plain };
    let turn = (best_turn(&points) + point(1e-6, 0.0)).unit();
    points.iter().map(|at| point(at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x)).collect()
}

/// The file's own positions, if it gives any. Vertices that it leaves out are put among the rest.
fn as_given(model: &Model, shape: &Shape) -> Option<Vec<Point>> {
    let given: Vec<Option<Point>> =
        model.vertices.iter().map(|vertex| vertex.position.map(|[x, y]| point(x, -y))).collect();
    let places: Vec<Point> = given.iter().copied().flatten().collect();
    let gaps = (0..places.len()).flat_map(|one| places[..one].iter().map(move |&other| (one, other)));
    let gaps = gaps.map(|(one, other)| (places[one] - other).length());
    let nearest = gaps.filter(|gap| gap.is_normal()).reduce(f64::min)?;
    let lengths = shape.edges.iter().filter_map(|&[a, b]| Some((given[a]? - given[b]?).length()));
    let mut lengths: Vec<f64> = lengths.filter(|length| length.is_normal()).collect();
    lengths.sort_by(f64::total_cmp);
    let middling = lengths.get(lengths.len() / 2).copied().unwrap_or(nearest);
    let scale = (NEAREST / nearest).min(LONGEST_EDGE / middling).max(1.0 / middling);

    let middle = mean(places.iter().copied())?;
    let mut points: Vec<Point> = given.iter().map(|at| (at.unwrap_or(middle) - middle) * scale).collect();
    if !points.iter().all(|at| at.length().is_finite()) {
        return None;
    }
    let is_free: Vec<bool> = given.iter().map(Option::is_none).collect();
    shape.spread(&mut points, &is_free);
    shape.relax(&mut points, &is_free);
    Some(points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::source::geometry::crossings;
    use crate::graph::Embedding;
    use crate::problems::{Players, generate};

    #[test]
    fn a_planar_graph_is_drawn_with_no_crossing() {
        let mut planar = 0;
        for seed in 0..40 {
            let graph = generate::weighted_graph(Players::One, 10 + seed as usize, seed);
            let model = Model::of(&graph.into()).unwrap();
            let edges = simple_edges(model.edges.iter().map(|edge| [edge.from, edge.to]));
            let is_planar = Embedding::new(model.vertices.len(), &edges).is_ok();
            let points = place(&model, &vec![None; model.vertices.len()]);
            assert_eq!(crossings(&points, &edges) == 0, is_planar, "seed {seed}");
            planar += usize::from(is_planar);
        }
        assert!((20..40).contains(&planar), "{planar}");
    }
}
