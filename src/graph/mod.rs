//! Planar graphs: testing, embedding and orthogonal drawing.
//!
//! Edge `e` has two darts: `2e` leaves its first end, and `2e + 1` leaves its second.

mod compaction;
mod drawing;
mod flips;
pub(crate) mod flow;
mod kuratowski;
mod orthogonal;
mod planarity;

pub(crate) use drawing::Drawing;
pub(crate) use kuratowski::Obstruction;
pub(crate) use orthogonal::{Angle, draw};

use std::collections::HashSet;

use petgraph::unionfind::UnionFind;

use crate::{Budget, Result};

/// A planar multigraph with the darts round each vertex in clockwise order.
#[derive(Clone)]
pub(crate) struct Embedding {
    pub ends: Vec<[usize; 2]>,
    pub rotation: Vec<Vec<usize>>,
}

/// Whether a graph is planar, with the evidence.
pub(crate) enum Planarity {
    Planar(Embedding),
    NotPlanar(Obstruction),
}

impl Planarity {
    /// Embeds a multigraph, or finds the K5 or K3,3 that prevents it, unless the time runs out.
    pub fn of(vertices: usize, ends: &[[usize; 2]], budget: &Budget) -> Result<Planarity> {
        let simple = Subdivision::of(vertices, ends);
        budget.check_time()?;
        let Some(mut rotation) = planarity::embed(simple.vertices, &simple.ends) else {
            let obstruction = kuratowski::find(simple.vertices, &simple.ends, budget)?;
            return Ok(Planarity::NotPlanar(obstruction.without(vertices)));
        };
        rotation.truncate(vertices);
        for dart in rotation.iter_mut().flatten() {
            *dart = simple.dart_of[*dart];
        }
        Ok(Planarity::Planar(Embedding { ends: ends.to_vec(), rotation }))
    }
}

/// A multigraph with its loops and repeated edges subdivided, since the test needs a simple graph.
struct Subdivision {
    vertices: usize,
    ends: Vec<[usize; 2]>,
    /// Per dart, the multigraph's dart that it is a part of.
    dart_of: Vec<usize>,
}

impl Subdivision {
    fn of(vertices: usize, ends: &[[usize; 2]]) -> Subdivision {
        let mut simple = Subdivision { vertices, ends: Vec::new(), dart_of: Vec::new() };
        let mut joined = HashSet::new();
        for (edge, &[from, to]) in ends.iter().enumerate() {
            let is_repeated = !joined.insert([from.min(to), from.max(to)]);
            let extra = if from == to { 2 } else { usize::from(is_repeated) };
            let between = simple.vertices..simple.vertices + extra;
            simple.vertices = between.end;
            let path: Vec<usize> = [from].into_iter().chain(between).chain([to]).collect();
            for step in path.windows(2) {
                simple.ends.push([step[0], step[1]]);
                simple.dart_of.extend([2 * edge, 2 * edge + 1]);
            }
        }
        simple
    }
}

impl Embedding {
    /// [`Planarity::of`] with no limit on time.
    pub fn new(vertices: usize, ends: &[[usize; 2]]) -> Result<Embedding, Obstruction> {
        match Planarity::of(vertices, ends, &Budget::default()).expect("this budget never runs out") {
            Planarity::Planar(embedding) => Ok(embedding),
            Planarity::NotPlanar(obstruction) => Err(obstruction),
        }
    }

    /// The vertex that a dart leaves.
    pub fn tail(&self, dart: usize) -> usize {
        self.ends[dart / 2][dart % 2]
    }

    /// The darts round each face, with the face on their left.
    pub fn faces(&self) -> Vec<Vec<usize>> {
        // A dart's successor is taken once it has been followed, so each face is walked once.
        let mut next = vec![None; 2 * self.ends.len()];
        for darts in &self.rotation {
            for (&dart, &after) in darts.iter().zip(darts.iter().cycle().skip(1)) {
                next[dart ^ 1] = Some(after);
            }
        }
        let mut faces = Vec::new();
        for first in 0..next.len() {
            let (mut face, mut dart) = (Vec::new(), first);
            while let Some(after) = next[dart].take() {
                face.push(dart);
                dart = after;
            }
            if !face.is_empty() {
                faces.push(face);
            }
        }
        faces
    }

    /// A label for each vertex that is the same just within a component.
    fn components(&self) -> Vec<usize> {
        let mut sets = UnionFind::new(self.rotation.len());
        for &[from, to] in &self.ends {
            sets.union(from, to);
        }
        sets.into_labeling()
    }
}

#[cfg(test)]
mod tests;
