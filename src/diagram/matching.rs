//! Whether two diagrams are the same but for the numbering of their crossings and strands.
//!
//! Once one passage is matched with another, so are those that follow them and those that cross them,
//! and so a whole connected part. It is enough to try each start for each part.

use super::{Diagram, Passage};
use crate::pace::Pace;
use crate::{Budget, Result};

/// A passage, with the places of the next one on its strand and of the one that crosses it.
struct Node {
    passage: Passage,
    neighbours: [usize; 2],
}

impl Diagram {
    /// Whether the two have the same crossings, of the same hands, in the same order along directed strands.
    pub(crate) fn matches(&self, other: &Diagram, budget: &Budget) -> Result<bool> {
        if (self.components(), self.crossings()) != (other.components(), other.crossings()) {
            return Ok(false);
        }
        let (own, others) = (self.nodes(), other.nodes());
        let mut matching =
            Matching { images: vec![None; own.len()], is_taken: vec![false; own.len()], own, others };
        let mut pace = Pace::new(budget, "comparing diagrams");
        let mut first_free = 0;
        'parts: for start in 0..matching.own.len() {
            if matching.images[start].is_some() {
                continue;
            }
            first_free += matching.is_taken[first_free..].iter().take_while(|&&is_taken| is_taken).count();
            for image in first_free..matching.others.len() {
                if matching.extend(start, image, &mut pace)? {
                    continue 'parts;
                }
            }
            return Ok(false);
        }
        Ok(true)
    }

    fn nodes(&self) -> Vec<Node> {
        let mut places = vec![[0; 2]; self.crossings()];
        for (place, passage) in self.strands.iter().flatten().enumerate() {
            places[passage.crossing as usize][usize::from(passage.over)] = place;
        }
        let mut nodes = Vec::new();
        for strand in &self.strands {
            let first = nodes.len();
            for (place, &passage) in strand.iter().enumerate() {
                let across = places[passage.crossing as usize][usize::from(!passage.over)];
                nodes.push(Node { passage, neighbours: [first + (place + 1) % strand.len(), across] });
            }
        }
        nodes
    }
}

struct Matching {
    own: Vec<Node>,
    others: Vec<Node>,
    images: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Matching {
    /// Matches a whole part from one pair of passages, or else leaves all as it was.
    fn extend(&mut self, start: usize, image: usize, pace: &mut Pace) -> Result<bool> {
        let (mut waiting, mut matched) = (vec![(start, image)], Vec::<(usize, usize)>::new());
        while let Some((place, image)) = waiting.pop() {
            pace.advance(1)?;
            if self.images[place] == Some(image) {
                continue;
            }
            let (node, other) = (&self.own[place], &self.others[image]);
            let is_free = self.images[place].is_none() && !self.is_taken[image];
            if !is_free || node.passage.entry() != other.passage.entry() {
                for (place, image) in matched {
                    (self.images[place], self.is_taken[image]) = (None, false);
                }
                return Ok(false);
            }
            (self.images[place], self.is_taken[image]) = (Some(image), true);
            matched.push((place, image));
            waiting.extend(node.neighbours.into_iter().zip(other.neighbours));
        }
        Ok(true)
    }
}
