//! One edge of a constraint graph on paper.

use crate::figure::Sketch;
use crate::figure::canvas::{Colour, Point};
use crate::figure::theme::Theme;
use crate::problems::Weight;

pub(super) const VERTEX_RADIUS: f64 = 0.17;
const HEAD: f64 = 0.34;
/// From the tip of one head to the tip of the next.
const HEAD_PITCH: f64 = 0.24;

/// An edge along a route, which runs from its tail to its head.
pub(super) struct Arrow<'a> {
    pub route: &'a [Point],
    /// At the tail and at the head.
    pub weights: [Weight; 2],
    /// The colour of its owner, in a game.
    pub core: Option<Colour>,
}

impl Arrow<'_> {
    pub fn draw(&self, sketch: &mut Sketch, theme: &Theme) {
        let length = length(self.route);
        let tip = length - VERTEX_RADIUS;
        // The line stops under its heads, where it would blunt them.
        let end = tip - HEAD * 0.8;
        let [tail_weight, head_weight] = self.weights;
        let change = if tail_weight == head_weight { 0.0 } else { length / 2.0 };
        for (weight, from, to) in [(tail_weight, 0.0, change), (head_weight, change, end)] {
            if from < to {
                sketch.line(&stretch(self.route, from, to), colour(weight, theme), self.width(weight));
            }
        }
        let heads = head_weight.value();
        if let Some(core) = self.core {
            let last = tip - HEAD - HEAD_PITCH * (heads - 1) as f64;
            sketch.line(&stretch(self.route, 0.0, last), core, self.width(head_weight) - 0.09);
        }
        for head in 0..heads {
            let at = tip - HEAD_PITCH * head as f64;
            let (point, behind) = (along(self.route, at), along(self.route, at - HEAD));
            sketch.head(point, point - behind, HEAD, colour(head_weight, theme));
        }
    }

    fn width(&self, weight: Weight) -> f64 {
        match (weight, self.core) {
            (Weight::Red, None) => 0.055,
            (Weight::Blue, None) => 0.125,
            (Weight::Red, Some(_)) => 0.135,
            (Weight::Blue, Some(_)) => 0.21,
        }
    }
}

fn colour(weight: Weight, theme: &Theme) -> Colour {
    theme.edges[weight as usize]
}

pub(super) fn length(route: &[Point]) -> f64 {
    route.windows(2).map(|leg| (leg[1] - leg[0]).length()).sum()
}

/// The point this far along a route.
pub(super) fn along(route: &[Point], mut distance: f64) -> Point {
    for leg in route.windows(2) {
        let length = (leg[1] - leg[0]).length();
        if distance <= length {
            return leg[0] + (leg[1] - leg[0]).unit() * distance;
        }
        distance -= length;
    }
    route[route.len() - 1]
}

/// The part of a route between two distances along it.
fn stretch(route: &[Point], from: f64, to: f64) -> Vec<Point> {
    let is_between = |corner: &usize| (from..to).contains(&length(&route[..=*corner]));
    let corners = (1..route.len() - 1).filter(is_between).map(|corner| route[corner]);
    [along(route, from)].into_iter().chain(corners).chain([along(route, to)]).collect()
}
