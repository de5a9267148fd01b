//! Putting words beside a drawing's vertices, where they hide least.

use crate::figure::canvas::{Colour, Point, point};
use crate::figure::source::geometry::on_circle;
use crate::figure::{Sketch, font};

const DIRECTIONS: usize = 16;
const LEADING: f64 = 1.15;

/// One line of a label.
pub(super) struct Line {
    pub text: String,
    pub size: f64,
    pub colour: Colour,
}

/// The paper round a drawing, and what is on it so far.
pub(super) struct Margins {
    /// Points all over the ink.
    pub ink: Vec<Point>,
    /// The middle and half the size of each label.
    labels: Vec<(Point, Point)>,
}

impl Margins {
    pub fn new(ink: Vec<Point>) -> Margins {
        Margins { ink, labels: Vec::new() }
    }

    /// Writes some lines at least `gap` from a point.
    pub fn write(&mut self, sketch: &mut Sketch, beside: Point, gap: f64, lines: &[Line]) {
        let width = lines.iter().map(|line| font::width(&line.text) * line.size).fold(0.0, f64::max);
        let reach = point(width, lines.iter().map(|line| line.size * LEADING).sum()) * 0.5;
        let near: Vec<Point> =
            self.ink.iter().copied().filter(|&at| (at - beside).length() < width + 3.0).collect();
        let candidates = (0..2 * DIRECTIONS).map(|number| {
            let way = on_circle((number % DIRECTIONS) as f64 / DIRECTIONS as f64 + 0.25);
            let further = 0.3 * (number / DIRECTIONS) as f64;
            let to_edge = (reach.x / way.x.abs()).min(reach.y / way.y.abs());
            let middle = beside + way * (gap + further + to_edge);
            (self.overlap(&near, middle, reach) + further, middle)
        });
        let Some((_, middle)) =
            candidates.reduce(|best, next| if next.0 < best.0 - 1e-9 { next } else { best })
        else {
            return;
        };
        self.labels.push((middle, reach));
        let mut top = middle.y - reach.y;
        for line in lines {
            sketch.text(&line.text, point(middle.x, top + line.size * LEADING / 2.0), line.size, line.colour);
            top += line.size * LEADING;
        }
    }

    /// How much a label here would hide, or come too near to.
    fn overlap(&self, ink: &[Point], middle: Point, reach: Point) -> f64 {
        let depth = |at: Point, more: Point| {
            let apart = at - middle;
            (reach.x + more.x - apart.x.abs()).min(reach.y + more.y - apart.y.abs()).max(0.0)
        };
        let on_ink: f64 = ink
            .iter()
            .map(|&at| depth(at, point(0.14, 0.14)) * 4.0 + depth(at, point(0.4, 0.4)) * 0.05)
            .sum();
        let on_labels: f64 =
            self.labels.iter().map(|&(at, size)| depth(at, size + point(0.15, 0.0)) * 30.0).sum();
        on_ink + on_labels
    }
}
