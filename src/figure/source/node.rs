//! A vertex as a rounded plate with its name inside, where no edge can run through it.

use crate::figure::canvas::{Point, Step, point};
use crate::figure::theme::Theme;
use crate::figure::{Sketch, font};

const TYPE: f64 = 0.5;
const RADIUS: f64 = 0.42;

pub(super) struct Node {
    name: String,
}

impl Node {
    pub fn new(name: &str) -> Node {
        Node { name: font::printable(&name.chars().take(200).collect::<String>()) }
    }

    pub fn size(&self) -> Point {
        point((font::width(&self.name) * TYPE + 0.4).max(2.0 * RADIUS), 2.0 * RADIUS)
    }

    pub fn draw(&self, sketch: &mut Sketch, centre: Point, zoom: f64, theme: &Theme) {
        let outline = rounded(centre, self.size() * (zoom / 2.0), RADIUS * zoom);
        sketch.fill(outline.clone(), theme.paper);
        sketch.stroke(outline, theme.ink, 0.05 * zoom);
        sketch.text(&self.name, centre, TYPE * zoom, theme.ink);
    }
}

fn rounded(centre: Point, reach: Point, radius: f64) -> Vec<Step> {
    let ways = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0), point(1.0, 0.0)];
    let turn = |pair: &[Point]| {
        let (before, after) = (pair[0] * radius, pair[1] * radius);
        let corner = centre + point((pair[0] - pair[1]).x * reach.x, (pair[0] - pair[1]).y * reach.y);
        [
            Step::Line(corner - before),
            Step::Curve([corner - before * 0.45, corner + after * 0.45, corner + after]),
        ]
    };
    let steps = ways.windows(2).flat_map(turn);
    [Step::Move(centre - point(0.0, reach.y))].into_iter().chain(steps).chain([Step::Close]).collect()
}
