//! The shape of an orthogonal drawing with fewest bends, after Tamassia, *On embedding a graph in
//! the grid with the minimum number of bends* (1987).
//!
//! A right angle is a unit of flow. Each vertex has four to give to its faces, each face needs
//! enough to close, and a unit that passes from one face to the next is a bend in the edge between.
//! We depart from it in three ways. An angle may be barred from widening, or made dear, to suit a gadget's
//! ports. An angle past the straight one is dear, or a path could be drawn as a staircase. And an edge's
//! first bend is the cheapest, since an edge with many is a long one.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Shape};
use super::flow::Network;
use super::{Embedding, compaction};
use crate::{Budget, Result};

/// What a quarter turn costs: in a dear angle, as the first bend of an edge, and as a later one.
const DEAR_ANGLE: i64 = 1;
const FIRST_BEND: i64 = 2;
const LATER_BEND: i64 = 3;

/// Whether the angle from a dart to the next one clockwise may be more than a right angle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Angle {
    /// At no cost, until it is straight.
    Free,
    /// Only if that saves a bend.
    Dear,
    Right,
}

/// The arcs that carry quarter turns one way: one for the first, and one for all the rest.
#[derive(Clone, Copy)]
struct Turns([usize; 2]);

impl Turns {
    fn new(network: &mut Network, from: usize, to: usize, [first, later]: [i64; 2]) -> Turns {
        Turns([network.narrow_arc(from, to, first), network.arc(from, to, later)])
    }

    fn count(self, network: &Network) -> i64 {
        self.0.iter().map(|&arc| network.flow(arc)).sum()
    }
}

/// Draws a graph of degree at most 4 on the grid.
///
/// `angles` has one for each dart, and must leave a vertex of degree below 4 some angle that can widen.
/// The `outer`th longest face of each component is its outside.
pub(crate) fn draw(
    embedding: &Embedding,
    angles: &[Angle],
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
    let mut angle_arcs = vec![None; angles.len()];
    for (dart, angle) in angles.iter().enumerate() {
        let vertex = embedding.tail(dart);
        let (node, face) = (faces.len() + vertex, left_of[dart ^ 1]);
        network.supply[node] = 4 - embedding.rotation[vertex].len() as i64;
        let costs = match angle {
            Angle::Right => continue,
            Angle::Free => [0, DEAR_ANGLE],
            Angle::Dear => [DEAR_ANGLE; 2],
        };
        angle_arcs[dart] = Some(Turns::new(&mut network, node, face, costs));
    }
    let bend =
        |dart: usize| Turns::new(&mut network, left_of[dart], left_of[dart ^ 1], [FIRST_BEND, LATER_BEND]);
    let bend_arcs: Vec<Turns> = (0..angles.len()).map(bend).collect();
    network.solve(budget)?;

    let angle = |dart: usize| 1 + angle_arcs[dart].map_or(0, |turns| turns.count(&network));
    let left_turns = |dart: usize| bend_arcs[dart].count(&network);
    let bends: Vec<i64> =
        (0..embedding.ends.len()).map(|edge| left_turns(2 * edge) - left_turns(2 * edge + 1)).collect();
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
