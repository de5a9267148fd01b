//! Where a graph's vertices are drawn. The file has no key for that, so it is kept in a comment.

use std::collections::{BTreeMap, HashMap};

use super::graph::{GraphModel, VertexModel};
use super::sections::PLACES;
use crate::figure::source::plan;
use crate::file::yaml::scalar;
use crate::problems::Instance;

/// No two vertices begin nearer than this. An edge is about 1 long.
const NEAREST: f64 = 0.9;
const MOST_ENLARGEMENT: f64 = 100.0;

pub(super) fn read(text: &str, vertices: &mut [VertexModel]) {
    let comment = text.lines().find_map(|line| line.strip_prefix(PLACES));
    // It is only a comment, so one that cannot be read is no error.
    let places: HashMap<String, [f64; 2]> =
        comment.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    for vertex in vertices {
        vertex.at = places.get(&vertex.name).copied();
    }
}

pub(super) fn write(vertices: &[VertexModel]) -> String {
    let places: BTreeMap<&str, [f64; 2]> =
        vertices.iter().filter_map(|vertex| Some((&*vertex.name, vertex.at?))).collect();
    if places.is_empty() {
        return String::new();
    }
    // A YAML string in quotes is JSON too, and has none of the characters that end a comment.
    let entry = |(name, [x, y]): (&str, [f64; 2])| match scalar(name) {
        quoted if quoted != name => format!("{quoted}: [{x:.2}, {y:.2}]"),
        _ => format!("\"{name}\": [{x:.2}, {y:.2}]"),
    };
    format!("{PLACES}{{{}}}\n", places.into_iter().map(entry).collect::<Vec<_>>().join(", "))
}

/// Gives every vertex a place: as a figure would, or beside the others if those have theirs.
pub(super) fn fill(graph: &mut GraphModel, instance: Option<&Instance>) {
    if let Some(right) = graph.vertices.iter().filter_map(|vertex| Some(vertex.at?[0])).reduce(f64::max) {
        for (row, vertex) in graph.vertices.iter_mut().filter(|vertex| vertex.at.is_none()).enumerate() {
            vertex.at = Some([right + 1.0, row as f64]);
        }
        return;
    }
    let names: Vec<&str> = graph.vertices.iter().map(|vertex| &*vertex.name).collect();
    let ends: Vec<[usize; 2]> = graph.edges.iter().map(|edge| [edge.from, edge.to]).collect();
    let points = plan::places(&names, &ends, instance);
    let distances = (0..points.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| (points[a] - points[b]).length());
    let scale = (NEAREST / distances.reduce(f64::min).unwrap_or(NEAREST)).min(MOST_ENLARGEMENT);
    for (vertex, at) in graph.vertices.iter_mut().zip(points) {
        vertex.at = Some([at.x * scale, at.y * scale]);
    }
}
