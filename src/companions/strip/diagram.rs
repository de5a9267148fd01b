//! A small automaton as states in columns, with labelled arcs that bend round what is in their way.

use crate::figure::canvas::{Point, circle, on_curve, point, rectangle};
use crate::figure::theme::COLOUR;
use crate::figure::{Sketch, text};

const TEXT: f64 = 0.3;
const RADIUS: f64 = 0.8;
const SPACING: Point = point(5.0, 3.4);
const SAMPLES: usize = 48;

pub struct Node {
    pub name: String,
    pub column: usize,
    /// A picture of the state, as `Strip::frontier_rows` gives it. It may have no rows.
    pub rows: Vec<String>,
}

pub struct Arc {
    pub from: usize,
    pub to: usize,
    pub label: String,
    /// Whether it scores, or finishes a column.
    pub gains: bool,
}

/// The first node is the start. `aspect` stretches the gap between two nodes of a column.
pub fn draw(nodes: &[Node], arcs: &[Arc], aspect: f64) -> Sketch {
    let place = |(index, node): (usize, &Node)| {
        let peers = |among: &[Node]| among.iter().filter(|other| other.column == node.column).count() as f64;
        let row = peers(&nodes[..index]) - (peers(nodes) - 1.0) / 2.0;
        point(node.column as f64 * SPACING.x, row * SPACING.y * aspect)
    };
    let centres: Vec<Point> = nodes.iter().enumerate().map(place).collect();
    let curves: Vec<Vec<Point>> = arcs.iter().map(|arc| curve(arc, arcs, &centres)).collect();
    let labels = place_labels(arcs, &curves, &centres);

    let corners = labels.iter().flat_map(|&(centre, half)| [centre - half, centre + half]);
    let rims = centres.iter().flat_map(|&centre| [-RADIUS, RADIUS].map(|reach| centre + point(reach, reach)));
    let (mut low, mut high) = (Point::default(), Point::default());
    for at in curves.iter().flatten().copied().chain(corners).chain(rims) {
        (low, high) = (point(low.x.min(at.x), low.y.min(at.y)), point(high.x.max(at.x), high.y.max(at.y)));
    }
    let shift = point(0.3, 0.3) - low;
    let mut sketch = Sketch::new(high + shift + point(0.3, 0.3));
    let colour = |arc: &Arc| if arc.gains { COLOUR.bands[1] } else { COLOUR.ink };
    for (arc, curve) in arcs.iter().zip(&curves) {
        let points: Vec<Point> = curve.iter().map(|&at| at + shift).collect();
        let tip = points[points.len() - 1];
        let neck = points.iter().rposition(|&at| (at - tip).length() > 0.2).unwrap_or(0);
        sketch.arrow(&[&points[..=neck], &[tip]].concat(), colour(arc), 0.035);
    }
    for (arc, &(centre, half)) in arcs.iter().zip(&labels) {
        sketch.fill(rectangle(centre + shift - half, half * 2.0), COLOUR.paper);
        sketch.text(&arc.label, centre + shift, TEXT, colour(arc));
    }
    for (index, (node, &centre)) in nodes.iter().zip(&centres).enumerate() {
        sketch.dot(centre + shift, RADIUS, COLOUR.grounds[0]);
        sketch.stroke(circle(centre + shift, RADIUS), COLOUR.ink, if index == 0 { 0.09 } else { 0.035 });
        draw_state(&mut sketch, node, centre + shift);
    }
    sketch
}

/// The gentlest curve that keeps clear of the other nodes. Arcs that share their ends bend apart.
fn curve(arc: &Arc, arcs: &[Arc], centres: &[Point]) -> Vec<Point> {
    let (from, to) = (centres[arc.from], centres[arc.to]);
    let cubic = |first: Point, second: Point| -> Vec<Point> {
        let at = |step: usize| on_curve([from, first, second, to], step as f64 / (4 * SAMPLES) as f64);
        let outside = |at: &Point| (*at - from).length().min((*at - to).length()) > RADIUS;
        (0..=4 * SAMPLES).map(at).filter(outside).collect()
    };
    if arc.from == arc.to {
        let out =
            if arc.from == 0 { point(-2.3, 0.0) } else { point(0.0, if from.y > 0.0 { 2.3 } else { -2.3 }) };
        let aside = point(out.y, -out.x) * 0.5;
        return cubic(from + out + aside, from + out - aside);
    }
    let has_return = arcs.iter().any(|other| (other.from, other.to) == (arc.to, arc.from));
    let (run, left) = (to - from, point(to.y - from.y, from.x - to.x).unit());
    let bends = (usize::from(has_return)..12).flat_map(|step| [0.6, -0.6].map(|way| way * step as f64));
    let bent = |bend: f64| cubic(from + run * 0.3 + left * bend, to - run * 0.3 + left * bend);
    let is_clear = |curve: &Vec<Point>| {
        let mut others = centres.iter().filter(|&&centre| centre != from && centre != to);
        others.all(|&centre| curve.iter().all(|&at| (at - centre).length() > RADIUS + 0.35))
    };
    bends.filter(|&bend| bend > 0.0 || !has_return).map(bent).find(is_clear).unwrap_or_else(|| bent(0.6))
}

/// Each label's centre and half size: on its own arc, where it hides least.
fn place_labels(arcs: &[Arc], curves: &[Vec<Point>], centres: &[Point]) -> Vec<(Point, Point)> {
    let mut labels: Vec<(Point, Point)> = Vec::new();
    for (index, (arc, curve)) in arcs.iter().zip(curves).enumerate() {
        let half = point(text::width(&arc.label) * TEXT / 2.0 + 0.06, TEXT * 0.6);
        let spot = |step: usize| curve[step * (curve.len() - 1) / SAMPLES];
        if arc.from == arc.to {
            let out = (spot(SAMPLES / 2) - centres[arc.from]).unit();
            labels.push((spot(SAMPLES / 2) + point(out.x * half.x, out.y * half.y) * 1.2, half));
            continue;
        }
        let cost = |&step: &usize| {
            let meets = |at: Point, reach: Point| {
                let gap = at - spot(step);
                gap.x.abs() < half.x + reach.x && gap.y.abs() < half.y + reach.y
            };
            let nodes = centres.iter().map(|&centre| (centre, point(RADIUS, RADIUS)));
            let heads = curves.iter().map(|curve| (curve[curve.len() - 1], point(0.25, 0.25)));
            let hidden = labels
                .iter()
                .copied()
                .chain(nodes)
                .chain(heads)
                .filter(|&(at, reach)| meets(at, reach))
                .count();
            let others = curves.iter().enumerate().filter(|&(other, _)| other != index);
            let crossed =
                others.filter(|(_, curve)| curve.iter().any(|&at| meets(at, point(0.1, 0.1)))).count();
            (hidden, crossed, step.abs_diff(SAMPLES / 2))
        };
        labels.push((spot((SAMPLES / 8..SAMPLES * 7 / 8).min_by_key(cost).unwrap_or(0)), half));
    }
    labels
}

fn draw_state(sketch: &mut Sketch, node: &Node, centre: Point) {
    let Some(first) = node.rows.first() else {
        return sketch.text(&node.name, centre, 0.5, COLOUR.ink);
    };
    sketch.text(&node.name, centre - point(0.0, 0.53), TEXT, COLOUR.ink);
    let cells = point(first.len() as f64, node.rows.len() as f64);
    let side = (0.9 / cells.x.max(cells.y)).min(0.36);
    let corner = centre + point(0.0, 0.12) - cells * (side / 2.0);
    for (row, marks) in node.rows.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate() {
            let at = corner + point(column as f64, row as f64) * side;
            let square = rectangle(at, point(side, side));
            sketch.fill(square.clone(), if "#v".contains(mark) { COLOUR.bands[1] } else { COLOUR.paper });
            sketch.stroke(square, COLOUR.ink, 0.015);
            let open_side =
                [('v', point(0.5, 0.8)), ('o', point(0.2, 0.5))].into_iter().find(|open| open.0 == mark);
            if let Some((_, offset)) = open_side {
                sketch.dot(at + offset * side, side * 0.2, COLOUR.winning);
            }
        }
    }
}
