//! A vertex as a rounded plate with its name inside, where no edge can run through it.

use crate::figure::Sketch;
use crate::figure::canvas::{Point, Step, point};
use crate::figure::text::Text;
use crate::figure::theme::Theme;

/// The size of the name on a plate of weight 1.
pub(super) const TYPE: f64 = 0.5;
const RADIUS: f64 = 0.42;

/// The width and height of a plate of weight 1.
pub(super) fn size(name: &Text) -> Point {
    point((name.width() * TYPE + 0.4).max(2.0 * RADIUS), 2.0 * RADIUS)
}

pub(super) fn draw(
    sketch: &mut Sketch,
    name: &Text,
    centre: Point,
    weight: f64,
    type_size: f64,
    theme: &Theme,
) {
    let outline = rounded(centre, size(name) * (weight / 2.0), RADIUS * weight);
    sketch.fill(outline.clone(), theme.paper);
    sketch.stroke(outline, theme.ink, 0.05 * weight);
    sketch.text(name.clone(), centre, type_size, theme.ink);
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
