//! Moves that turn one positive diagram of a knot into another.
//!
//! A **word** lists the crossings in the order that a knot passes them, and does not say which strand
//! is on top. If no circle cuts the diagram in two with crossings on each side, its word fixes its
//! shadow on the sphere, up to a reflection. Making every crossing right-handed then fixes the knot, since
//! the reflected shadow gives the same diagram seen from behind. So all is done on words.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::Budget;
use crate::diagram::Passage;

/// A word's crossings are a set of 128 bits, and the distances in it are bytes.
pub(super) const MOST_CROSSINGS: usize = 100;
/// A search gives up once it has met this many words.
const MOST_WORDS: usize = 5000;

/// For each pass of a crossing, how much later the other comes. Of all starts and both directions it
/// has the least, so that equal diagrams have equal words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Word(Vec<u8>);

impl Word {
    pub fn of(strand: &[Passage]) -> Word {
        Word::spelt(&strand.iter().map(|passage| passage.crossing as usize).collect::<Vec<_>>())
    }

    pub fn spelt(letters: &[usize]) -> Word {
        let length = letters.len();
        let (mut forward, mut first_places) = (vec![0; length], [None; MOST_CROSSINGS]);
        for (place, &letter) in letters.iter().enumerate() {
            let first = *first_places[letter].get_or_insert(place);
            (forward[place], forward[first]) = ((length - (place - first)) as u8, (place - first) as u8);
        }
        let backward: Vec<u8> = forward.iter().rev().map(|distance| length as u8 - distance).collect();
        let rounds = [forward.repeat(2), backward.repeat(2)];
        Word(rounds.iter().flat_map(|round| round.windows(length)).min().unwrap_or_default().to_vec())
    }

    /// Its crossings in order, numbered from 0.
    fn letters(&self) -> Vec<usize> {
        let (mut letters, mut count) = (Vec::new(), 0);
        for (place, &distance) in self.0.iter().enumerate() {
            let earlier = (place + usize::from(distance)).checked_sub(self.0.len());
            letters.push(earlier.map_or(count, |earlier| letters[earlier]));
            count += usize::from(earlier.is_none());
        }
        letters
    }

    /// Whether moves are found that lead to another word. The shortest word so far is always tried next.
    pub fn reaches(self, goal: &Word, budget: &Budget) -> bool {
        let mut seen = HashSet::from([self.clone()]);
        let mut waiting = BinaryHeap::from([Reverse((self.0.len(), self))]);
        while !seen.contains(goal) && seen.len() < MOST_WORDS && !budget.is_spent() {
            let Some(Reverse((_, word))) = waiting.pop() else { break };
            for next in word.neighbours() {
                if seen.insert(next.clone()) {
                    waiting.push(Reverse((next.0.len(), next)));
                }
            }
        }
        seen.contains(goal)
    }

    /// The words that are one move away, less any crossings that the move leaves idle.
    pub fn neighbours(&self) -> Vec<Word> {
        let (mut letters, mut moved) = (self.letters(), Vec::new());
        for _direction in 0..2 {
            for _start in 0..letters.len() {
                moved.extend(flypes(&letters));
                moved.extend(slide(&letters));
                moved.extend(passes(&letters));
                letters.rotate_left(1);
            }
            letters.reverse();
        }
        let reduced = |letters: Vec<usize>| match &summands(&letters, |letter| letter)[..] {
            [only] => Some(Word::spelt(only)),
            _ => None,
        };
        moved.into_iter().filter_map(reduced).collect()
    }
}

/// The flypes of the first crossing c. Two stretches S and T that cross only each other and themselves
/// are a tangle. Turning it over moves c from one side of it to the other:
///
/// ```text
///   c S … c T …  →  S c … T c …          c S … T c …  →  S c … c T …
/// ```
fn flypes(letters: &[usize]) -> Vec<Vec<usize>> {
    let second = letters.iter().rposition(|&letter| letter == letters[0]).unwrap_or(0);
    let (passed_once, mut flyped) = (passed_once(letters), Vec::new());
    for end in 2..=second {
        let loose = passed_once[1] ^ passed_once[end];
        let after =
            (second + 2..=letters.len()).filter(|&far| passed_once[second + 1] ^ passed_once[far] == loose);
        let before = (end..second).filter(|&far| passed_once[far] ^ passed_once[second] == loose);
        for far in after.chain(before) {
            let mut word = letters.to_vec();
            word[..end].rotate_left(1);
            if far > second {
                word[second..far].rotate_left(1)
            } else {
                word[far..=second].rotate_right(1)
            }
            flyped.push(word);
        }
    }
    flyped
}

/// The passes of the arc between the first two crossings, a and b. It leaves a tangle of S and T, and
/// crosses both ends that go into it. So it is on top at both or underneath at both, and can go the
/// other way round the tangle, where there is only one end to cross:
///
/// ```text
///   a b … a T … b S  →  a … T a … S          and the same with the later a and b exchanged
/// ```
fn passes(letters: &[usize]) -> Vec<Vec<usize>> {
    let later: Vec<usize> =
        (2..letters.len()).filter(|&place| letters[..2].contains(&letters[place])).collect();
    let &[first, last] = &later[..] else { return Vec::new() };
    let passed_once = passed_once(letters);
    let loose = passed_once[last + 1] ^ passed_once[letters.len()];
    let ends =
        (first + 2..=last).filter(|&end| loose != 0 && passed_once[first + 1] ^ passed_once[end] == loose);
    let (a, after) = (&letters[..1], &letters[last + 1..]);
    ends.map(|end| [a, &letters[2..first], &letters[first + 1..end], a, &letters[end..last], after].concat())
        .collect()
}

/// For each place, the set of crossings that have been passed just once before it. Those that a stretch
/// passes just once are in one of the sets at its ends, and not in the other.
fn passed_once(letters: &[usize]) -> Vec<u128> {
    let mut sets = vec![0];
    for &letter in letters {
        sets.push(sets[sets.len() - 1] ^ 1 << letter);
    }
    sets
}

/// The third Reidemeister move on the first two crossings. Three arcs ab, ac and bc bound a triangle.
/// They do not run round it, so with right-handed crossings one is on top at both ends, and can slide
/// over the opposite corner. That reverses each pair.
fn slide(letters: &[usize]) -> Option<Vec<usize>> {
    let other_place = |first: usize| letters.iter().rposition(|&letter| letter == letters[first]);
    let (from_a, from_b) = (other_place(0)?, other_place(1)?);
    let third = *letters.get(from_a + 1)?;
    if from_a < 2 || from_b < 2 || letters.get(from_b + 1) != Some(&third) {
        return None;
    }
    let mut word = letters.to_vec();
    for place in [0, from_a, from_b] {
        word.swap(place, place + 1);
    }
    Some(word)
}

/// Splits a knot's diagram into those of which it is the connected sum, and leaves out the crossings
/// that a twist undoes. Two crossings are in one summand if they alternate, a … b … a … b, or are
/// linked by a chain of such pairs. Crossings must have small numbers.
pub(super) fn summands<T: Copy>(strand: &[T], crossing: impl Fn(T) -> usize) -> Vec<Vec<T>> {
    /// Passes from `start` on that belong together, and how many of their crossings are still to come again.
    struct Group {
        start: usize,
        awaited: usize,
    }
    let mut first_places = vec![None; strand.iter().map(|&pass| crossing(pass) + 1).max().unwrap_or(0)];
    let (mut passes, mut groups, mut summands) = (Vec::new(), Vec::<Group>::new(), Vec::new());
    for &pass in strand {
        let place = passes.len();
        passes.push(pass);
        let Some(first) = first_places[crossing(pass)].replace(place) else {
            groups.push(Group { start: place, awaited: 1 });
            continue;
        };
        let own = groups.partition_point(|group| group.start <= first) - 1;
        let start = groups[own].start;
        let awaited = groups.drain(own..).map(|group| group.awaited).sum::<usize>() - 1;
        if awaited > 0 {
            groups.push(Group { start, awaited });
        } else {
            summands.push(passes.split_off(start));
        }
    }
    summands.retain(|summand| summand.len() > 2);
    summands
}
