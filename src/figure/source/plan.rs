//! What a drawing of a graph is made from, for a page that draws it in its own way.

use std::collections::HashMap;

use super::logic::{Model, place, reversals};
use super::{barycentric, on_knot};
use crate::Result;
use crate::figure::canvas::Point;
use crate::formats::BoardFile;
use crate::problems::{Graph, Instance};

/// A place for each of these vertices. A graph that is no instance yet gets the plain drawing.
pub(crate) fn places(names: &[&str], ends: &[[usize; 2]], instance: Option<&Instance>) -> Vec<Point> {
    let as_logic = instance.and_then(Model::of).and_then(|model| {
        let points = place(&model, &vec![None; model.vertices.len()]);
        let named: HashMap<&str, Point> =
            model.vertices.iter().map(|vertex| &*vertex.name).zip(points).collect();
        names.iter().map(|name| named.get(name).copied()).collect()
    });
    as_logic.unwrap_or_else(|| barycentric::place(names.len(), ends).0)
}

/// Per edge, the number of moves of a played board after which it is reversed or is on the cycle, if it
/// ever is. An edge joins the cycle once the gadgets at both of its ends are played.
pub(crate) fn times(instance: &Instance, file: &BoardFile) -> Result<Vec<Option<usize>>> {
    let notes = file.notes()?.unwrap_or_default();
    let Some(graph) = instance.get::<Graph>() else {
        return Ok(Model::of(instance).map_or_else(Vec::new, |model| reversals(&model, file, &notes)));
    };
    let mut last_moves: HashMap<&str, usize> = HashMap::new();
    for note in &notes.gadgets {
        let last = file.moves().iter().rposition(|placement| note.contains(placement.cell));
        let known = last_moves.entry(&note.name).or_default();
        *known = last.map_or(*known, |last| (last + 1).max(*known));
    }
    let played = |vertex: usize| last_moves.get(&*graph.names()[vertex]).copied().unwrap_or(0);
    let marked = graph.edges().iter().zip(on_knot(graph, Some((file, &notes))));
    Ok(marked
        .map(|(edge, is_on_cycle)| is_on_cycle.then(|| played(edge.from).max(played(edge.to))))
        .collect())
}
