//! Other embeddings of a planar graph, by turning over the pieces between its 2-edge cuts.
//!
//! Edges that have the same two faces beside them cut the graph into a ring of pieces, and each piece
//! can be mirrored by itself. The planarity test picks a side for each at will, and a ladder whose
//! squares are turned over at random can be drawn only as a coil.
//!
//! Mirroring the pieces one by one would take quadratic time. Instead an edge is marked as twisted if
//! just one of the two pieces at its ends turns over. A vertex is then mirrored if the way to it passes
//! an odd number of twists, which is the same for every way.

use std::collections::BTreeMap;

use super::Embedding;

impl Embedding {
    /// The embedding in which each piece of a ring has its longer side on the same face. Long faces
    /// grow and short ones shrink, so that little is nested.
    pub fn untwisted(&self) -> Embedding {
        self.flipped(|[one_side, other_side]| other_side > one_side)
    }

    /// Turns over each piece that `turns_over` picks, given the edges along its two sides.
    pub fn flipped(&self, turns_over: impl FnMut([usize; 2]) -> bool) -> Embedding {
        let is_twisted = self.twists(turns_over);
        let mut flipped = self.clone();
        let mut is_reached = vec![false; self.rotation.len()];
        let mut waiting: Vec<(usize, bool)> = (0..self.rotation.len()).map(|root| (root, false)).collect();
        while let Some((vertex, is_mirrored)) = waiting.pop() {
            if is_reached[vertex] {
                continue;
            }
            is_reached[vertex] = true;
            if is_mirrored {
                flipped.rotation[vertex].reverse();
            }
            let across = |&dart: &usize| (self.tail(dart ^ 1), is_mirrored != is_twisted[dart / 2]);
            waiting.extend(self.rotation[vertex].iter().map(across));
        }
        flipped
    }

    /// Per edge, whether it joins a piece that turns over to one that does not.
    fn twists(&self, mut turns_over: impl FnMut([usize; 2]) -> bool) -> Vec<bool> {
        let faces = self.faces();
        let (mut face_of, mut place) = (vec![0; 2 * self.ends.len()], vec![0; 2 * self.ends.len()]);
        for (face, darts) in faces.iter().enumerate() {
            for (number, &dart) in darts.iter().enumerate() {
                (face_of[dart], place[dart]) = (face, number);
            }
        }
        let steps_round_face = |from: usize, to: usize| {
            let length = faces[face_of[from]].len();
            (place[to] + length - place[from]) % length
        };

        let mut is_twisted = vec![false; self.ends.len()];
        for (face, darts) in faces.iter().enumerate() {
            let mut rings: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
            for &dart in darts.iter().filter(|&&dart| face_of[dart ^ 1] > face) {
                rings.entry(face_of[dart ^ 1]).or_default().push(dart);
            }
            for ring in rings.values().filter(|ring| ring.len() > 1) {
                for (&before, &after) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                    // The face across the ring is walked the other way round.
                    let sides = [steps_round_face(before, after), steps_round_face(after ^ 1, before ^ 1)];
                    if turns_over(sides) {
                        is_twisted[before / 2] ^= true;
                        is_twisted[after / 2] ^= true;
                    }
                }
            }
        }
        is_twisted
    }
}
