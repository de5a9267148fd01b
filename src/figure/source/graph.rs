//! A Hamiltonian cycle instance at each stage of its layout, with the cycle marked.

use std::collections::{BTreeMap, HashMap};

use super::barycentric;
use super::node::Node;
use crate::figure::Sketch;
use crate::figure::canvas::{Point, on_curve, point, rectangle};
use crate::figure::theme::Theme;
use crate::problems::Graph;
use crate::reduce::{Notes, PlanarDrawing};
use crate::rules::Cell;

pub(super) struct Picture<'a> {
    pub graph: &'a Graph,
    /// Per edge, whether it is on the cycle.
    pub marked: Vec<bool>,
    pub theme: &'a Theme,
}

impl Picture<'_> {
    fn node(&self, vertex: usize) -> Node {
        Node::new(&self.graph.names()[vertex])
    }

    /// The distance at which any two vertices leave room for an edge, and any head, between them.
    fn pitch(&self) -> f64 {
        (0..self.graph.names().len()).map(|vertex| self.node(vertex).size().x).fold(0.0, f64::max)
            + if self.graph.is_directed() { 0.9 } else { 0.3 }
    }

    /// Edges along their routes, and over them vertices, all `zoom` times their usual weight.
    fn draw(
        &self,
        mut sketch: Sketch,
        routes: &[Vec<Point>],
        places: &[(usize, Point)],
        zoom: f64,
    ) -> Sketch {
        for (route, _) in routes.iter().zip(&self.marked).filter(|(_, marked)| **marked) {
            sketch.line(route, self.theme.marked, 0.36 * zoom);
        }
        for route in routes {
            sketch.line(route, self.theme.ink, 0.06 * zoom);
            // The head stands on the longest leg, the middlemost of equals.
            let middle = |leg: usize| (2 * leg + 2).abs_diff(route.len()) as f64 * 1e-3;
            let worth = |leg: usize| (route[leg + 1] - route[leg]).length() - middle(leg);
            let longest = (0..route.len().saturating_sub(1)).max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
            if let Some(leg) = longest.filter(|_| self.graph.is_directed()) {
                let heading = (route[leg + 1] - route[leg]).unit();
                sketch.head(
                    (route[leg] + route[leg + 1]) * 0.5 + heading * (0.2 * zoom),
                    heading,
                    0.36 * zoom,
                    self.theme.ink,
                );
            }
        }
        places.iter().for_each(|&(vertex, at)| self.node(vertex).draw(&mut sketch, at, zoom, self.theme));
        sketch.trimmed(0.25)
    }

    pub fn straight(&self) -> Sketch {
        let ends: Vec<[usize; 2]> = self.graph.edges().iter().map(|edge| [edge.from, edge.to]).collect();
        let (points, room) = barycentric::place(self.graph.names().len(), &ends);
        let scale = (self.pitch() / room).min(self.pitch() * points.len() as f64);
        let points: Vec<Point> = points.into_iter().map(|at| at * scale).collect();
        let mut bundles: HashMap<[usize; 2], [f64; 2]> = HashMap::new();
        ends.iter().for_each(|&[a, b]| bundles.entry([a.min(b), a.max(b)]).or_default()[0] += 1.0);
        let route = |&[from, to]: &[usize; 2]| {
            // Edges with the same ends bow apart.
            let [count, done] = bundles.entry([from.min(to), from.max(to)]).or_default();
            *done += 1.0;
            let (start, end, along) =
                (points[from], points[to], (points[from.max(to)] - points[from.min(to)]).unit());
            let bow = point(-along.y, along.x) * ((*done - (*count + 1.0) / 2.0) * 1.1);
            let outward = (start + point(0.0, -1e-3)).unit() * (1.0 + 0.5 * *done);
            let handles = match from == to {
                true => [0.7, -0.7].map(|aside| start + outward + point(-outward.y, outward.x) * aside),
                false if *count == 1.0 => return vec![start, end],
                false => [0.3, 0.7].map(|share| start + (end - start) * share + bow),
            };
            curve([start, handles[0], handles[1], end])
        };
        let routes: Vec<Vec<Point>> = ends.iter().map(route).collect();
        self.draw(Sketch::default(), &routes, &points.iter().copied().enumerate().collect::<Vec<_>>(), 1.0)
    }

    /// The drawing that the compiler chose. A vertex that the reduction splits stands at each of its parts.
    pub fn orthogonal(&self, notes: &Notes) -> Sketch {
        let Some(PlanarDrawing { drawing, origins }) = &notes.drawing else {
            return Sketch::new(point(1.0, 1.0));
        };
        let pitch = self.pitch();
        let place = |&[row, column]: &[usize; 2]| point(column as f64, -(row as f64)) * pitch;
        let routes: Vec<Vec<Point>> =
            drawing.routes.iter().map(|route| route.iter().map(place).collect()).collect();
        let is_drawn = |at: &[usize; 2]| {
            drawing.routes.iter().any(|route| route.first() == Some(at) || route.last() == Some(at))
        };
        // A vertex with no edge has a point that means nothing, so later vertices take its place.
        let named: BTreeMap<[usize; 2], usize> = drawing
            .points
            .iter()
            .copied()
            .zip(origins.iter().copied())
            .filter(|(at, _)| is_drawn(at))
            .collect();
        let places: Vec<(usize, Point)> = named.iter().map(|(at, &vertex)| (vertex, place(at))).collect();
        self.draw(Sketch::default(), &routes, &places, 1.0)
    }

    /// The wires as they lie on the board, and the gadgets' boxes.
    pub fn padded(&self, notes: &Notes) -> Sketch {
        let (mut sketch, mut places) = (Sketch::default(), BTreeMap::new());
        let place = |row: usize, column: usize| point(column as f64, -(row as f64));
        let mut routes = Vec::new();
        for (wire, edge) in notes.wires.iter().zip(self.graph.edges()) {
            routes.push(wire.path.iter().map(|&[row, column]| place(row, column)).collect());
            for (&[row, column], vertex) in
                [wire.path.first(), wire.path.last()].into_iter().flatten().zip([edge.from, edge.to])
            {
                let Some(note) = notes.gadgets.iter().find(|note| note.contains(Cell::new(row, column)))
                else {
                    places.insert([row, column], (vertex, place(row, column)));
                    continue;
                };
                let size = point(note.width as f64, note.height as f64);
                let corner = place(note.row + note.height - 1, note.column) - point(0.5, 0.5);
                if places.insert([note.row, note.column], (vertex, corner + size * 0.5)).is_none() {
                    sketch.fill(rectangle(corner, size), self.theme.wall_ground);
                }
            }
        }
        self.draw(sketch, &routes, &places.into_values().collect::<Vec<_>>(), 2.0)
    }
}

/// Points along a cubic Bézier curve, with a long middle leg for an arrow's head.
fn curve(controls: [Point; 4]) -> Vec<Point> {
    let at = |step: u8| on_curve(controls, f64::from(step) / 24.0);
    (0..=10).chain(14..=24).map(at).collect()
}
