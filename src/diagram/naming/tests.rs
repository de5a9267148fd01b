//! The table against a list of every small positive diagram.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::*;

/// Calls `found` with each way to finish a word in which a crossing comes once at an even place and once
/// at an odd one, as it does in the plane, and never twice running. Crossing c is at place 2c.
fn each_word(odd: &mut Vec<usize>, size: usize, found: &mut impl FnMut(&[usize])) {
    let place = odd.len();
    if place == size {
        return found(odd);
    }
    // Some start has a shortest chord first, so no other needs to be shorter.
    let span = |place: usize, crossing: usize| {
        let distance = (2 * place + 1).abs_diff(2 * crossing);
        distance.min(2 * size - distance)
    };
    let least = odd.first().map_or(3, |&first| span(0, first));
    for crossing in 0..size {
        if span(place, crossing) >= least && !odd.contains(&crossing) {
            odd.push(crossing);
            each_word(odd, size, found);
            odd.pop();
        }
    }
}

/// The positive diagram with a word, if it is planar. Which strand is on top is tried both ways.
fn positive_diagram(letters: &[usize]) -> Option<Diagram> {
    (0..1 << (letters.len() / 2 - 1)).find_map(|tops: usize| {
        let passage = |(place, &letter): (usize, &usize)| Passage {
            crossing: letter as u32,
            over: (tops >> letter ^ place) & 1 == 1,
            positive: true,
        };
        let diagram = Diagram { strands: vec![letters.iter().enumerate().map(passage).collect()] };
        (diagram.embedding().faces().len() == diagram.crossings() + 2).then_some(diagram)
    })
}

/// In the plane, two crossings that do not alternate both alternate with an even number of others.
fn may_be_planar(letters: &[usize]) -> bool {
    let (mut alternating, mut passed) = ([0u32; 10], 0);
    for &letter in letters {
        alternating[letter] ^= passed & !(1 << letter);
        passed ^= 1 << letter;
    }
    let is_even = |a: usize, b: usize| (alternating[a] & alternating[b]).count_ones().is_multiple_of(2);
    (0..10).all(|a| (0..a).all(|b| alternating[a] >> b & 1 == 1 || is_even(a, b)))
}

#[test]
fn every_prime_positive_diagram_of_up_to_10_crossings_is_proved_to_be_one_of_the_42() {
    let (mut words, mut counts, mut names) = (HashSet::new(), [0; 11], HashMap::new());
    for (size, count) in counts.iter_mut().enumerate().skip(3) {
        each_word(&mut Vec::new(), size, &mut |odd| {
            let letters: Vec<usize> = odd.iter().enumerate().flat_map(|(even, &odd)| [even, odd]).collect();
            let is_prime = || word::summands(&letters, |letter| letter).first() == Some(&letters);
            if !may_be_planar(&letters) || !is_prime() || !words.insert(Word::spelt(&letters)) {
                return;
            }
            let Some(diagram) = positive_diagram(&letters) else { return };
            let [summand] = diagram.summands(&Budget::default())[..] else { panic!("{letters:?}") };
            assert_eq!(summand.name_basis, Some(NameBasis::Diagram), "{letters:?}: {summand:?}");
            names.insert(Word::spelt(&letters), summand.name.unwrap());
            *count += 1;
        });
    }
    // The numbers of prime closed curves on the sphere.
    assert_eq!(counts[3..], [1, 1, 2, 3, 10, 27, 101, 364]);
    assert_eq!(names.values().copied().collect::<BTreeSet<_>>(), Diagram::names().collect());
    for (word, name) in &names {
        assert!(
            word.neighbours().iter().all(|next| names.get(next) == Some(name)),
            "a move changes {word:?}"
        );
    }
}

#[test]
fn each_symbol_draws_a_different_knot_with_as_many_crossings_as_its_name_says() {
    for entry in TABLE.iter() {
        assert!(entry.name.starts_with(&format!("{}_", entry.diagram.crossings())), "{}", entry.name);
        assert_eq!(Diagram::from_pd(&entry.diagram.pd()).unwrap().jones().unwrap(), entry.jones);
        assert_eq!(TABLE.iter().filter(|other| other.jones == entry.jones).count(), 1, "{}", entry.name);
    }
}

#[test]
fn no_moves_lead_from_one_knot_of_the_table_to_another() {
    for (entry, other) in TABLE.iter().flat_map(|entry| TABLE.iter().map(move |other| (entry, other))) {
        let is_reached = entry.word.clone().reaches(&other.word, &Budget::default());
        assert_eq!(is_reached, entry.name == other.name, "{} to {}", entry.name, other.name);
    }
}

#[test]
fn a_diagram_matches_itself_from_any_start_but_not_its_mirror_image_or_its_reverse() {
    let budget = Budget::default();
    // This is the table's one knot that differs from its reverse.
    let diagram = Diagram::named("10_80").unwrap();
    let mut strand = diagram.strands[0].clone();
    strand.rotate_left(7);
    assert!(diagram.matches(&Diagram::new(vec![strand.clone()]), &budget).unwrap());
    strand.reverse();
    for other in [Diagram::new(vec![strand]), diagram.mirrored(), Diagram::named("10_152").unwrap()] {
        assert!(!diagram.matches(&other, &budget).unwrap());
    }
}
