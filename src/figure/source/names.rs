//! Putting words beside a drawing's vertices, where they hide least.

use super::geometry::on_circle;
use crate::figure::Sketch;
use crate::figure::canvas::{Colour, Point, point};
use crate::figure::text::Text;

const DIRECTIONS: usize = 16;
const LEADING: f64 = 1.15;
/// How much further off than the least a label may stand, in font sizes. Past the second it gets a leader.
const DISTANCES: [f64; 5] = [0.0, 0.6, 1.5, 2.5, 4.0];

/// One line of a label.
pub(super) struct Line {
    pub text: Text,
    pub size: f64,
    pub colour: Colour,
}

/// The paper round a drawing, and what is on it so far.
pub(super) struct Margins<'a> {
    /// Points all over the ink.
    ink: &'a [Point],
    /// The middle and half the size of each label.
    labels: Vec<(Point, Point)>,
    /// Whether a label has had to stand far off.
    pub has_leaders: bool,
}

impl<'a> Margins<'a> {
    pub fn new(ink: &'a [Point]) -> Margins<'a> {
        Margins { ink, labels: Vec::new(), has_leaders: false }
    }

    /// Writes some lines at least `gap` from a point, or on it if there is no gap. Says whether there was
    /// a place where they hide no other label and no line.
    pub fn write(&mut self, sketch: &mut Sketch, beside: Point, gap: Option<f64>, lines: &[Line]) -> bool {
        let size = lines[0].size;
        let width = lines.iter().map(|line| line.text.width() * line.size).fold(0.0, f64::max);
        let reach = point(width, lines.iter().map(|line| line.size * LEADING).sum()) * 0.5;
        let near: Vec<Point> = self
            .ink
            .iter()
            .copied()
            .filter(|&at| (at - beside).length() < width + 8.0 * size + 1.0)
            .collect();
        // Each is a place for the middle, how far off it is, and where a leader would meet it.
        let around = DISTANCES.into_iter().flat_map(|further| {
            (0..DIRECTIONS).map(move |number| {
                let way = on_circle(number as f64 / DIRECTIONS as f64 + 0.25);
                let edge = beside + way * (gap.unwrap_or(0.0) + further * size);
                (edge + way * (reach.x / way.x.abs()).min(reach.y / way.y.abs()), further, edge)
            })
        });
        let on_point = gap.is_none().then_some((beside, -1.0, beside));
        let costed = on_point.into_iter().chain(around).filter_map(|(middle, further, edge)| {
            Some((self.crowding(&near, middle, reach, size)? + 0.5 * further, middle, further, edge))
        });
        let best = costed.reduce(|best, next| if next.0 < best.0 - 1e-9 { next } else { best });
        let Some((_, middle, further, edge)) = best else { return false };
        if further > DISTANCES[1] {
            let start = beside + (edge - beside).unit() * (gap.unwrap_or(0.0) * 0.7);
            sketch.line(&[start, edge], lines[0].colour, size / 16.0);
            self.has_leaders = true;
        }
        self.labels.push((middle, reach));
        let mut top = middle.y - reach.y;
        for line in lines {
            sketch.text(
                line.text.clone(),
                point(middle.x, top + line.size * LEADING / 2.0),
                line.size,
                line.colour,
            );
            top += line.size * LEADING;
        }
        true
    }

    /// How near a label here would come to the ink, or `None` if it would lie on that or on another label.
    fn crowding(&self, ink: &[Point], middle: Point, reach: Point, size: f64) -> Option<f64> {
        let depth = |at: Point, more: Point| {
            let apart = at - middle;
            (reach.x + more.x - apart.x.abs()).min(reach.y + more.y - apart.y.abs()).max(0.0)
        };
        let hides_label =
            self.labels.iter().any(|&(at, other)| depth(at, other + point(0.3 * size, 0.0)) > 0.0);
        if hides_label || ink.iter().any(|&at| depth(at, Point::default()) > 0.0) {
            return None;
        }
        Some(
            ink.iter().map(|&at| depth(at, point(0.14, 0.14)) * 8.0 + depth(at, point(0.4, 0.4)) * 0.1).sum(),
        )
    }
}
