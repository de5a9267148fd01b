//! The Reidemeister moves that remove crossings, on Gauss codes.

use super::{Diagram, Passage};

/// Undoes a closed strand's kinks (the first move), and those that this uncovers, in one pass.
pub(super) fn remove_kinks<T: Copy>(strand: &mut Vec<T>, crossing: impl Fn(T) -> u32) {
    let mut end = 0;
    for place in 0..strand.len() {
        if end > 0 && crossing(strand[end - 1]) == crossing(strand[place]) {
            end -= 1;
        } else {
            strand[end] = strand[place];
            end += 1;
        }
    }
    let mut start = 0;
    while start + 1 < end && crossing(strand[start]) == crossing(strand[end - 1]) {
        (start, end) = (start + 1, end - 1);
    }
    strand.truncate(end);
    strand.drain(..start);
}

impl Diagram {
    /// The same link, with no first or second Reidemeister move left to make.
    pub(crate) fn simplified(&self) -> Diagram {
        let mut strands = self.strands.clone();
        loop {
            for strand in &mut strands {
                remove_kinks(strand, |passage| passage.crossing);
            }
            let has_changed = remove_overlaps(&mut strands, self.crossings());
            if !has_changed {
                return Diagram::new(strands);
            }
        }
    }

    /// A component that lies wholly above or wholly below the others, and the others.
    pub(super) fn layers(&self) -> Option<[Diagram; 2]> {
        let is_layer = |strand: &Vec<Passage>| {
            let is_shared =
                |one: &&Passage| strand.iter().filter(|other| other.crossing == one.crossing).count() == 1;
            [true, false].iter().any(|&over| strand.iter().filter(is_shared).all(|one| one.over == over))
        };
        let mut rest = self.strands.clone();
        let layer = rest.remove(self.strands.iter().position(is_layer)?);
        Some([Diagram::new(vec![layer]), Diagram::new(rest)])
    }
}

/// Pulls apart arcs that cross twice running with the same one on top (the second move), and says
/// whether there were any.
fn remove_overlaps(strands: &mut [Vec<Passage>], crossings: usize) -> bool {
    let neighbours = |over: bool| {
        let pairs = strands.iter().flat_map(|strand| strand.iter().zip(strand.iter().cycle().skip(1)));
        pairs
            .filter(move |(one, next)| one.over == over && next.over == over && one.positive != next.positive)
            .map(|(one, next)| (one.crossing as usize, next.crossing as usize))
    };
    let (mut next_below, mut is_gone) = (vec![None; crossings], vec![false; crossings]);
    for (one, next) in neighbours(false) {
        next_below[one] = Some(next);
    }
    for (one, next) in neighbours(true) {
        let meet_below_too = next_below[one] == Some(next) || next_below[next] == Some(one);
        if meet_below_too && !is_gone[one] && !is_gone[next] {
            (is_gone[one], is_gone[next]) = (true, true);
        }
    }
    for strand in strands {
        strand.retain(|passage| !is_gone[passage.crossing as usize]);
    }
    is_gone.contains(&true)
}
