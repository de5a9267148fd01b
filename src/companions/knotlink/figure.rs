//! Figures of a position, and of a table of winners.

use super::shadow::{CORNERS, Crossing, Decision};
use super::{Position, Shadow, Winners};
use crate::figure::canvas::{Point, Step, point};
use crate::figure::theme::COLOUR;
use crate::figure::{Sketch, text};

const SCALE: f64 = 1.5;
const MARGIN: f64 = 0.4;
const STRAND: f64 = 0.08;
/// How much of the way to its corners a crossing's own marks reach, and a gap in them.
const REACH: f64 = 0.45;
const GAP: f64 = 0.24;
const ROUNDING: f64 = 0.75;

/// Undecided crossings are dots, resolved ones have a gap, and smoothings are red arcs.
pub fn draw_position(shadow: &Shadow, position: &Position) -> Sketch {
    let corners = shadow.crossings.iter().flat_map(|crossing| CORNERS.map(|corner| crossing.centre + corner));
    let all: Vec<Point> = corners.chain(shadow.arcs.iter().flat_map(|arc| arc.via.iter().copied())).collect();
    let extreme = |pick: fn(f64, f64) -> f64| {
        all.iter().fold(all[0], |best, next| point(pick(best.x, next.x), pick(best.y, next.y)))
    };
    let origin = extreme(f64::min) - point(MARGIN, MARGIN);
    let place = |at: Point| (at - origin) * SCALE;
    let mut sketch = Sketch::new(place(extreme(f64::max) + point(MARGIN, MARGIN)));
    let on_spoke = |end: usize, part: f64| place(shadow.crossings[end / 4].centre + CORNERS[end % 4] * part);

    for arc in &shadow.arcs {
        let [from, to] = arc.ends.map(|end| on_spoke(end, REACH));
        let points: Vec<Point> =
            [from].into_iter().chain(arc.via.iter().copied().map(place)).chain([to]).collect();
        sketch.stroke(rounded(points), COLOUR.ink, STRAND);
    }
    for (number, (crossing, &decision)) in shadow.crossings.iter().zip(&position.decisions).enumerate() {
        let centre = place(crossing.centre);
        for end in 4 * number..4 * number + 4 {
            // A little past the arc's end, so that no seam shows.
            let tip = on_spoke(end, REACH + 0.02);
            match decision {
                Some(smoothing) if smoothing.is_smoothing() => {
                    if end < smoothing.exit(end) {
                        let other = on_spoke(smoothing.exit(end), REACH + 0.02);
                        sketch.stroke(rounded(vec![tip, centre, other]), COLOUR.accent, STRAND);
                    }
                }
                _ => {
                    let from = if is_under(crossing, end, decision) { GAP } else { -0.02 };
                    sketch.line(&[on_spoke(end, from), tip], COLOUR.ink, STRAND);
                }
            }
        }
        if decision.is_none() {
            sketch.dot(centre, 0.15, COLOUR.ink);
        }
        let beside = if crossing.is_upright { point(-0.58, 0.0) } else { point(0.0, -0.55) };
        sketch.text((number + 1).to_string(), centre + beside, 0.32, COLOUR.bands[1]);
    }
    sketch
}

fn is_under(crossing: &Crossing, end: usize, decision: Option<Decision>) -> bool {
    decision.is_some_and(|decision| !crossing.is_over(end, decision))
}

/// A line through some points, with its turns rounded as far as there is room.
fn rounded(mut points: Vec<Point>) -> Vec<Step> {
    points.dedup_by(|next, kept| (*next - *kept).length() < 1e-6);
    let last = points.len() - 1;
    let mut steps = vec![Step::Move(points[0])];
    for (place, &turn) in points.iter().enumerate().take(last).skip(1) {
        let toward = |other: usize| {
            let run = points[other] - turn;
            // A stretch between two turns is shared by them.
            let room = run.length() * if other == 0 || other == last { 1.0 } else { 0.5 };
            turn + run.unit() * room.min(ROUNDING * SCALE)
        };
        let [from, to] = [toward(place - 1), toward(place + 1)];
        let handle = |end: Point| end + (turn - end) * 0.6;
        steps.extend([Step::Line(from), Step::Curve([handle(from), handle(to), to])]);
    }
    steps.push(Step::Line(points[last]));
    steps
}

/// A coloured cell for each shadow.
pub fn draw_winners(winners: &Winners) -> Sketch {
    const CELL: f64 = 0.6;
    const TEXT: f64 = 0.34;
    let colours = [COLOUR.grounds[1], COLOUR.grounds[0], COLOUR.winning, COLOUR.grounds[2]];
    let rows: Vec<(String, Vec<usize>)> = winners.rows().collect();
    let left = rows.iter().map(|(name, _)| text::width(name) * TEXT).fold(0.0, f64::max) + 2.0 * MARGIN;
    let centre =
        |row: usize, column: usize| point(left, MARGIN) + point(column as f64 + 0.5, row as f64 + 0.5) * CELL;
    let mut sketch = Sketch::new(centre(rows.len().max(4) + 1, winners.columns + 1) + point(4.8, 0.0));
    let cell = |sketch: &mut Sketch, at: Point, outcome: usize| {
        let size = point(CELL, CELL) * 0.94;
        sketch.block(at - size * 0.5, size, colours[outcome]);
        sketch.text(Winners::LEGEND[outcome].0.to_string(), at, TEXT, COLOUR.ink);
    };
    sketch.text_from("n =", point(MARGIN, centre(0, 0).y), TEXT, COLOUR.ink);
    (0..winners.columns)
        .for_each(|column| sketch.text((column + 1).to_string(), centre(0, column), TEXT, COLOUR.ink));
    for (row, (name, outcomes)) in (1..).zip(&rows) {
        sketch.text_from(name, point(MARGIN, centre(row, 0).y), TEXT, COLOUR.ink);
        outcomes
            .iter()
            .enumerate()
            .for_each(|(column, &outcome)| cell(&mut sketch, centre(row, column), outcome));
    }
    for (outcome, (_, words)) in Winners::LEGEND.iter().enumerate() {
        let at = centre(outcome + 1, winners.columns + 1);
        cell(&mut sketch, at, outcome);
        sketch.text_from(words, at + point(0.45, 0.0), TEXT, COLOUR.ink);
    }
    sketch
}
