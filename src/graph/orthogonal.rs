//! The shape of an orthogonal drawing with fewest bends, after Tamassia, *On embedding a graph in
//! the grid with the minimum number of bends* (1987).
//!
//! A right angle is a unit of flow. Each vertex has four to give to its faces, each face needs
//! enough to close, and a unit that passes from one face to the next is a bend in the edge between.
//! We depart from it in one way: the angles at a vertex may be fixed, to suit a gadget's ports.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Shape};
use super::flow::Network;
use super::{Embedding, compaction};
use crate::{Budget, Result};

/// Draws a graph of degree at most 4 on the grid.
///
/// `angles` may fix, for a dart, the quarter turns to the next dart clockwise; it must then do so
/// for all darts of that vertex. The `outer`th longest face of each component is its outside.
pub(crate) fn draw(
    embedding: &Embedding,
    angles: &[Option<i64>],
    outer: usize,
    budget: &Budget,
) -> Result<Drawing> {
    let (faces, components) = (embedding.faces(), embedding.components());
    // The nodes are the faces, and then the vertices.
    let mut network = Network::new(faces.len() + embedding.rotation.len());
    let mut left_of = vec![0; angles.len()];
    let mut by_component: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (face, darts) in faces.iter().enumerate() {
        network.supply[face] = 4 - darts.len() as i64;
        for &dart in darts {
            left_of[dart] = face;
        }
        by_component.entry(components[embedding.tail(darts[0])]).or_default().push(face);
    }
    // A walk round the outside turns four times the other way.
    for own in by_component.values_mut() {
        own.sort_by_key(|&face| std::cmp::Reverse(faces[face].len()));
        network.supply[own[outer % own.len()]] -= 8;
    }

    // Flow counts the quarter turns of an angle beyond its first.
    let mut angle_arcs = vec![0; angles.len()];
    for (dart, fixed) in angles.iter().enumerate() {
        let (vertex, face) = (embedding.tail(dart), left_of[dart ^ 1]);
        match fixed {
            Some(angle) => network.supply[face] += angle - 1,
            None => {
                network.supply[faces.len() + vertex] = 4 - embedding.rotation[vertex].len() as i64;
                angle_arcs[dart] = network.arc(faces.len() + vertex, face, 0);
            }
        }
    }
    let bend_arcs: Vec<usize> =
        (0..angles.len()).map(|dart| network.arc(left_of[dart], left_of[dart ^ 1], 1)).collect();
    network.solve(budget)?;

    let angle = |dart: usize| angles[dart].unwrap_or_else(|| 1 + network.flow(angle_arcs[dart]));
    let bends: Vec<i64> =
        bend_arcs.chunks(2).map(|arcs| network.flow(arcs[0]) - network.flow(arcs[1])).collect();
    let heading = headings(embedding, &bends, angle);
    compaction::compact(embedding, &faces, &components, &Shape { heading, bends }, budget)
}

/// Spreads headings from one dart of each component, round vertices and along edges.
fn headings(embedding: &Embedding, bends: &[i64], angle: impl Fn(usize) -> i64) -> Vec<i64> {
    let mut headings = vec![None; 2 * bends.len()];
    let mut waiting: Vec<(usize, i64)> = (0..headings.len()).rev().map(|dart| (dart, 1)).collect();
    while let Some((dart, heading)) = waiting.pop() {
        if headings[dart].is_none() {
            headings[dart] = Some(heading.rem_euclid(4));
            let round = &embedding.rotation[embedding.tail(dart)];
            let next = round.iter().cycle().skip_while(|&&other| other != dart).nth(1);
            let left_turns = if dart % 2 == 0 { bends[dart / 2] } else { -bends[dart / 2] };
            waiting.extend(next.map(|&next| (next, heading + angle(dart))));
            waiting.push((dart ^ 1, heading - left_turns + 2));
        }
    }
    headings.into_iter().flatten().collect()
}
