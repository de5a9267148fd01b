//! The Kauffman bracket, a crossing at a time.
//!
//! The bracket is a sum over both smoothings of every crossing, so written out it has 2^n terms.
//! Here a tangle grows by one crossing a step. Smoothings that join its loose ends in the same way
//! have the same future, and share one polynomial. The work then depends on how many ends are loose
//! at once, which in the plane is about √n, so the order of the crossings is chosen first.

use std::collections::HashMap;

use super::Polynomial;
use crate::pace::Pace;
use crate::{Budget, Error, Result};

/// The most crossings and free circles together.
pub(crate) const MOST_CROSSINGS: usize = 1000;
/// The most loose ends at once, and the most ways to join them that are kept.
const MOST_ENDS: usize = 22;
const MOST_PAIRINGS: usize = 60_000;
const MOST_STARTS: usize = 24;

/// For each loose end, the end that it is joined to. There is room for one more crossing's ends.
type Pairing = [u8; MOST_ENDS + 4];

/// The bracket of a planar diagram code and some free circles, times A^n, where A^-2 is √t.
pub(super) fn state_sum(code: &[[usize; 4]], circles: usize, budget: &Budget) -> Result<Polynomial> {
    let size = code.len() + circles;
    if size > MOST_CROSSINGS {
        return Err(Error::limit(format!(
            "{size} crossings and free circles is past the bracket's limit of {MOST_CROSSINGS}"
        )));
    }
    let mut sums = HashMap::from([(Pairing::default(), Polynomial::one())]);
    let mut loose = Vec::new();
    let mut pace = Pace::new(budget, "working out a Jones polynomial");
    for (step, &crossing) in narrow_order(code)?.iter().enumerate() {
        let join = Join::new(&mut loose, code[crossing]);
        // One circle is worth 1, so the last that closes is not counted.
        let spare = usize::from(step + 1 == code.len());
        let mut next: HashMap<Pairing, Polynomial> = HashMap::new();
        for (pairing, sum) in sums {
            // A sum has about as many terms as there are crossings so far.
            pace.advance(1 + step)?;
            if next.len() > MOST_PAIRINGS {
                return Err(too_wide(format!("{MOST_PAIRINGS} ways to join its loose ends")));
            }
            for (smoothing, power) in [([1, 0, 3, 2], -1), ([3, 2, 1, 0], 0)] {
                let (joined, closed) = join.apply(pairing, smoothing);
                let total = next.entry(joined).or_insert_with(Polynomial::zero);
                match closed - spare {
                    0 => total.add(&sum, power, false),
                    circles => total.add(&sum.clone().with_circles(circles), power, false),
                }
            }
        }
        sums = next;
    }
    let sum = sums.into_values().next().expect("with no loose ends there is one pairing");
    Ok(sum.with_circles(circles - usize::from(code.is_empty())))
}

fn too_wide(limit: String) -> Error {
    Error::limit(format!("the diagram is too wide for the bracket, whose limit is {limit}"))
}

/// How one crossing joins the tangle. Its ends are numbered after the tangle's.
struct Join {
    first: usize,
    /// Pairs of ends that lie on one arc.
    glued: Vec<[usize; 2]>,
    /// The ends that stay loose, and each end's place among those.
    kept: Vec<usize>,
    places: Pairing,
}

impl Join {
    /// Also brings `loose`, the arcs of the loose ends, up to date.
    fn new(loose: &mut Vec<usize>, arcs: [usize; 4]) -> Join {
        let mut join =
            Join { first: loose.len(), glued: Vec::new(), kept: Vec::new(), places: Pairing::default() };
        loose.extend(arcs);
        for end in 0..loose.len() {
            match (0..loose.len()).find(|&other| other != end && loose[other] == loose[end]) {
                Some(other) if end < other => join.glued.push([end, other]),
                Some(_) => {}
                None => {
                    join.places[end] = join.kept.len() as u8;
                    join.kept.push(end);
                }
            }
        }
        *loose = join.kept.iter().map(|&end| loose[end]).collect();
        join
    }

    /// The pairing after a smoothing of the crossing, and the number of circles that close.
    fn apply(&self, mut pairing: Pairing, smoothing: [u8; 4]) -> (Pairing, usize) {
        pairing[self.first..][..4].copy_from_slice(&smoothing.map(|end| end + self.first as u8));
        let mut closed = 0;
        for &[one, other] in &self.glued {
            let far = [pairing[one], pairing[other]];
            closed += usize::from(usize::from(far[0]) == other);
            pairing[usize::from(far[0])] = far[1];
            pairing[usize::from(far[1])] = far[0];
        }
        let mut joined = Pairing::default();
        for (partner, &end) in joined.iter_mut().zip(&self.kept) {
            *partner = self.places[usize::from(pairing[end])];
        }
        (joined, closed)
    }
}

/// The cheapest of several greedy orders. A small diagram is not worth more than one try.
fn narrow_order(code: &[[usize; 4]]) -> Result<Vec<usize>> {
    let mut crossings_of = vec![Vec::new(); 2 * code.len() + 1];
    for (crossing, arcs) in code.iter().enumerate() {
        for &arc in arcs {
            crossings_of[arc].push(crossing);
        }
    }
    let starts = (code.len() / 12).clamp(1, MOST_STARTS);
    (0..starts)
        .filter_map(|start| greedy_order(code, &crossings_of, start * code.len() / starts))
        .min()
        .map(|(_, order)| order)
        .ok_or_else(|| too_wide(format!("{MOST_ENDS} loose ends")))
}

/// Always takes the crossing that meets most loose ends, and of those the one that has waited
/// longest. Gives the order's cost too, or nothing if it gets too wide.
fn greedy_order(code: &[[usize; 4]], crossings_of: &[Vec<usize>], start: usize) -> Option<(u64, Vec<usize>)> {
    let (mut order, mut is_taken, mut cost) = (Vec::new(), vec![false; code.len()], 0);
    let mut loose: Vec<usize> = Vec::new();
    while order.len() < code.len() {
        let waiting = loose.iter().rev().flat_map(|&arc| &crossings_of[arc]).copied();
        let next = waiting
            .filter(|&crossing| !is_taken[crossing])
            .max_by_key(|&crossing| code[crossing].iter().filter(|arc| loose.contains(arc)).count())
            .or_else(|| (start..code.len()).chain(0..start).find(|&crossing| !is_taken[crossing]))?;
        is_taken[next] = true;
        order.push(next);
        Join::new(&mut loose, code[next]);
        if loose.len() > MOST_ENDS {
            return None;
        }
        cost += 1 << loose.len();
    }
    Some((cost, order))
}
