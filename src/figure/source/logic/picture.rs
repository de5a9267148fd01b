//! A whole constraint graph on paper, with its edges reversing as its board is played.

use std::collections::HashMap;

use super::arrow::{Arrow, VERTEX_RADIUS, along, length};
use super::model::Model;
use super::{places, timeline};
use crate::Result;
use crate::figure::canvas::{Point, circle, on_curve, point};
use crate::figure::source::geometry::{dot, on_circle};
use crate::figure::source::picture::{Name, Naming, SourcePicture};
use crate::figure::text::Typesetter;
use crate::figure::{Sketch, Style};
use crate::formats::BoardFile;
use crate::reduce::Notes;

/// The usual length of an edge, in cells.
const EDGE: f64 = 2.7;
const TARGET_RADIUS: f64 = 0.36;
const BAND: f64 = 0.44;
/// How far apart the middles of parallel edges' handles are, and how far a loop's reach.
const BOW: f64 = 0.75;
const LOOP: f64 = 1.7;
/// A curve is drawn as this many straight legs.
const LEGS: u8 = 20;

pub(in crate::figure::source) fn draw(
    model: &Model,
    played: Option<(&BoardFile, &Notes)>,
    style: &Style,
) -> Result<SourcePicture> {
    let theme = style.theme.unwrap_or_default().theme();
    let columns =
        played.map_or_else(|| vec![None; model.vertices.len()], |(file, notes)| columns(model, file, notes));
    let points: Vec<Point> = places::place(model, &columns).into_iter().map(|at| at * EDGE).collect();
    let routes = routes(model, &points);
    let times = played
        .map_or_else(|| vec![None; routes.len()], |(file, notes)| timeline::reversals(model, file, notes));

    let mut sketch = Sketch::default().with_steps(played.map_or(0, |(file, _)| file.moves().len()));
    for (route, time) in routes.iter().zip(&times) {
        if let Some(time) = *time {
            sketch.after_step(time, |sketch| sketch.line(route, theme.marked, BAND));
        }
    }
    for ((edge, route), time) in model.edges.iter().zip(&routes).zip(times) {
        let core = model.has_owners.then_some(if edge.is_black { theme.ink } else { theme.paper });
        let first = Arrow { route, weights: edge.weights, core };
        let Some(time) = time else {
            first.draw(&mut sketch, theme);
            continue;
        };
        let backward: Vec<Point> = route.iter().rev().copied().collect();
        let reversed = Arrow { route: &backward, weights: [edge.weights[1], edge.weights[0]], core };
        sketch.before_step(time, |sketch| first.draw(sketch, theme));
        sketch.after_step(time, |sketch| reversed.draw(sketch, theme));
    }
    for (vertex, &at) in model.vertices.iter().zip(&points) {
        sketch.dot(at, VERTEX_RADIUS, theme.ink);
        if vertex.is_end {
            sketch.dot(at, VERTEX_RADIUS - 0.05, theme.paper);
        }
    }
    let target = along(&routes[model.target], length(&routes[model.target]) / 2.0);
    sketch.stroke(circle(target, TARGET_RADIUS), theme.ink, 0.05);

    let (typesetter, mut names) = (Typesetter::of(style), Vec::new());
    for (vertex, &at) in model.vertices.iter().zip(&points) {
        let tag = (!vertex.tag.is_empty()).then(|| typesetter.plain(&vertex.tag));
        names.push(Name::beside(at, VERTEX_RADIUS + 0.12, Some(typesetter.name(&vertex.name)?), tag));
    }
    names.push(Name::beside(target, TARGET_RADIUS + 0.1, None, Some(typesetter.plain("TARGET"))));
    let ring = (0..=12).map(|number| target + on_circle(f64::from(number) / 12.0) * TARGET_RADIUS).collect();
    let ink = [routes, vec![ring]].concat();
    Ok(SourcePicture::new(sketch, &ink, names, Naming::Beside, style))
}

/// Per vertex that has gadgets, how far across the board their middle is, from 0 to 1.
fn columns(model: &Model, file: &BoardFile, notes: &Notes) -> Vec<Option<f64>> {
    let mut middles: HashMap<&str, Vec<f64>> = HashMap::new();
    for note in &notes.gadgets {
        middles.entry(&note.name).or_default().push(note.column as f64 + note.width as f64 / 2.0);
    }
    let width = file.position().board().width() as f64;
    let share = |middles: &Vec<f64>| middles.iter().sum::<f64>() / middles.len() as f64 / width;
    model.vertices.iter().map(|vertex| middles.get(&*vertex.name).map(share)).collect()
}

/// Each edge from its tail to its head. Parallel edges bow apart, and a loop lies where there is most room.
fn routes(model: &Model, points: &[Point]) -> Vec<Vec<Point>> {
    let mut bundles: HashMap<[usize; 2], Vec<usize>> = HashMap::new();
    let mut spokes = vec![Vec::new(); points.len()];
    for (number, edge) in model.edges.iter().enumerate() {
        bundles.entry([edge.from.min(edge.to), edge.from.max(edge.to)]).or_default().push(number);
        if edge.from != edge.to {
            spokes[edge.from].push((points[edge.to] - points[edge.from]).unit());
            spokes[edge.to].push((points[edge.from] - points[edge.to]).unit());
        }
    }
    let mut routes = Vec::new();
    for (number, edge) in model.edges.iter().enumerate() {
        let (tail, head) = (points[edge.from], points[edge.to]);
        let [low, high] = [edge.from.min(edge.to), edge.from.max(edge.to)];
        let bundle = &bundles[&[low, high]];
        let handles = if low == high {
            let outward = widest_gap(&spokes[low]);
            spokes[low].push(outward);
            [-0.62, 0.62].map(|aside| tail + (outward + point(-outward.y, outward.x) * aside) * LOOP)
        } else if bundle.len() > 1 {
            let place =
                bundle.partition_point(|&other| other < number) as f64 - (bundle.len() - 1) as f64 / 2.0;
            let way = (points[high] - points[low]).unit();
            [0.25, 0.75].map(|share| tail + (head - tail) * share + point(-way.y, way.x) * (place * BOW))
        } else {
            routes.push(vec![tail, head]);
            continue;
        };
        let at = |leg: u8| on_curve([tail, handles[0], handles[1], head], f64::from(leg) / f64::from(LEGS));
        routes.push((0..=LEGS).map(at).collect());
    }
    routes
}

/// The direction that is furthest from all of these.
fn widest_gap(spokes: &[Point]) -> Point {
    let nearness = |way: Point| spokes.iter().map(|&spoke| dot(spoke, way)).fold(-1.0, f64::max);
    let ways = (0..32).map(|number| on_circle(f64::from(number) / 32.0));
    ways.min_by(|&a, &b| nearness(a).total_cmp(&nearness(b))).unwrap_or_default()
}
