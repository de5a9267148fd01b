//! A Hamiltonian cycle instance at each stage of its layout, with the cycle marked.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::barycentric;
use super::node;
use super::picture::{Name, Naming, SourcePicture};
use crate::Result;
use crate::figure::canvas::{Point, on_curve, point, rectangle};
use crate::figure::text::{Text, Typesetter};
use crate::figure::theme::Theme;
use crate::figure::{Sketch, Style};
use crate::problems::Graph;
use crate::reduce::Notes;
use crate::rules::Cell;

pub(super) struct Picture<'a> {
    graph: &'a Graph,
    names: Vec<Text>,
    /// Per edge, whether it is on the cycle.
    marked: Vec<bool>,
    style: &'a Style,
    theme: &'a Theme,
}

impl<'a> Picture<'a> {
    pub fn new(graph: &'a Graph, marked: Vec<bool>, style: &'a Style) -> Result<Picture<'a>> {
        let typesetter = Typesetter::of(style);
        let names = graph.names().iter().map(|name| typesetter.name(name)).collect::<Result<_>>()?;
        Ok(Picture { graph, names, marked, style, theme: style.theme.unwrap_or_default().theme() })
    }

    /// The distance at which any two vertices leave room for an edge, and any head, between them.
    fn pitch(&self) -> f64 {
        self.names.iter().map(|name| node::size(name).x).fold(0.0, f64::max)
            + if self.graph.is_directed() { 0.9 } else { 0.3 }
    }

    /// Edges along their routes, and over them vertices, all `zoom` times their usual weight.
    fn draw(
        &self,
        mut sketch: Sketch,
        routes: &[Vec<Point>],
        mut places: Vec<(usize, Point)>,
        zoom: f64,
    ) -> SourcePicture {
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
        self.add_lone_vertices(routes, &mut places, zoom);
        let names = places
            .iter()
            .map(|&(vertex, at)| Name::beside(at, 0.3 * zoom, Some(self.names[vertex].clone()), None));
        SourcePicture::new(sketch, routes, names.collect(), Naming::Plates { weight: zoom }, self.style)
    }

    /// A vertex with no edge has no place in a layout, so those stand in rows under it.
    fn add_lone_vertices(&self, routes: &[Vec<Point>], places: &mut Vec<(usize, Point)>, zoom: f64) {
        /// A row holds at least this many.
        const SHORTEST_ROW: usize = 6;
        let drawn = || routes.iter().flatten().chain(places.iter().map(|(_, at)| at));
        let left = drawn().map(|at| at.x).reduce(f64::min).unwrap_or(0.0);
        let right = drawn().map(|at| at.x).fold(left, f64::max);
        let bottom = drawn().map(|at| at.y).reduce(f64::max).unwrap_or(0.0);
        let pitch = self.pitch() * zoom;
        let in_row = (((right - left) / pitch) as usize + 1).max(SHORTEST_ROW);
        let placed: HashSet<usize> = places.iter().map(|&(vertex, _)| vertex).collect();
        for (number, vertex) in (0..self.names.len()).filter(|vertex| !placed.contains(vertex)).enumerate() {
            let offset = point(
                (number % in_row) as f64 * pitch,
                (number / in_row + 1) as f64 * 1.4 * zoom + zoom - 1.0,
            );
            places.push((vertex, point(left, bottom) + offset));
        }
    }

    pub fn straight(&self) -> SourcePicture {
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
        self.draw(Sketch::default(), &routes, points.iter().copied().enumerate().collect(), 1.0)
    }

    /// The drawing that the compiler chose. A vertex that the reduction splits stands at each of its parts.
    pub fn orthogonal(&self, notes: &Notes) -> SourcePicture {
        let grid_routes = notes.drawing.as_ref().map_or(&[][..], |drawing| &drawing.routes);
        let pitch = self.pitch();
        let place = |&[row, column]: &[usize; 2]| point(column as f64, -(row as f64)) * pitch;
        let routes: Vec<Vec<Point>> =
            grid_routes.iter().map(|route| route.iter().map(place).collect()).collect();
        let mut named: BTreeMap<[usize; 2], usize> = BTreeMap::new();
        for (route, edge) in grid_routes.iter().zip(self.graph.edges()) {
            named.extend(route.first().map(|&at| (at, edge.from)));
            named.extend(route.last().map(|&at| (at, edge.to)));
        }
        self.draw(
            Sketch::default(),
            &routes,
            named.iter().map(|(at, &vertex)| (vertex, place(at))).collect(),
            1.0,
        )
    }

    /// The wires as they lie on the board, and the gadgets' boxes.
    pub fn padded(&self, notes: &Notes) -> SourcePicture {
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
        self.draw(sketch, &routes, places.into_values().collect(), 2.0)
    }
}

/// Points along a cubic Bézier curve, with a long middle leg for an arrow's head.
fn curve(controls: [Point; 4]) -> Vec<Point> {
    let at = |step: u8| on_curve(controls, f64::from(step) / 24.0);
    (0..=10).chain(14..=24).map(at).collect()
}
