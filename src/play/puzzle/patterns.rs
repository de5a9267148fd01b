//! Groups of slots, and the ways in which a knot can use each.

use std::collections::{BTreeMap, BTreeSet};

use super::fragments::Fragments;
use super::passages::{Example, Listed, Passage, Passages};
use crate::Budget;
use crate::pace::{Pace, Timed};

/// Three sites are grouped only if their passages combine in at most this many ways.
const MOST_COMBINATIONS: usize = 4000;

/// Slots whose use is listed together.
pub(super) struct Group {
    pub slots: Vec<usize>,
    /// The slots, and the classes, whose use its patterns tell.
    pub told_slots: Vec<usize>,
    pub classes: Vec<usize>,
    /// The classes that lie wholly inside, and that its patterns only count.
    pub counted: Vec<usize>,
    pub patterns: Vec<Pattern>,
}

/// One way to use a group: the told slots and classes that are then on the knot.
pub(super) struct Pattern {
    pub slots: BTreeSet<usize>,
    pub classes: BTreeSet<usize>,
    /// The most pieces that the knot then visits in the group's slots and counted classes.
    pub own: u64,
    pub turns: i64,
    /// A filling of the group that reaches `own`.
    pub example: Example,
}

/// The groups of the listed sites.
///
/// The bound goes most wrong on three sites that are joined in a ring, which it lets each take half
/// of two wires. Listed as one group they cannot. Every other site is a group by itself.
pub(super) fn groups(passages: &Passages, fragments: &Fragments, budget: &Budget) -> Timed<Vec<Group>> {
    let sites = &passages.sites;
    let linked = links(sites, fragments);
    let mut pace = Pace::new(budget, "grouping sites");
    let mut is_taken = vec![false; sites.len()];
    let mut groups = Vec::new();
    for first in 0..sites.len() {
        if is_taken[first] {
            continue;
        }
        let others = || linked[first].iter().copied().filter(|&other| !is_taken[other]);
        let is_ring = |&[_, second, third]: &[usize; 3]| linked[second].contains(&third);
        let is_small = |ring: &[usize; 3]| {
            ring.iter().map(|&site| sites[site].passages.len()).product::<usize>() <= MOST_COMBINATIONS
        };
        let triples = others().flat_map(|second| others().map(move |third| [first, second, third]));
        let members = triples.filter(is_ring).find(is_small).map_or(vec![first], Vec::from);

        let mut slots = Vec::new();
        let mut together = vec![(Passage::default(), Example::new())];
        for site in members {
            is_taken[site] = true;
            slots.extend(&sites[site].slots);
            let mut larger = Vec::new();
            for (one, pieces) in &together {
                for (other, more_pieces) in &sites[site].passages {
                    if one.agrees_with(other, &sites[site].slots, &slots, fragments) {
                        larger.push((one.with(other), [&pieces[..], more_pieces].concat()));
                    }
                }
            }
            together = larger;
        }
        pace.advance(slots.len() * (1 + together.len()))?;
        groups.push(Group::new(slots, together, passages.has_twins, fragments));
    }
    Ok(groups)
}

/// Per site, the others that a fragment joins it to.
fn links(sites: &[Listed], fragments: &Fragments) -> Vec<BTreeSet<usize>> {
    let mut site_of = vec![None; fragments.leaving.len()];
    for (number, site) in sites.iter().enumerate() {
        for &slot in &site.slots {
            site_of[slot] = Some(number);
        }
    }
    let mut linked = vec![BTreeSet::new(); sites.len()];
    for fragment in &fragments.all {
        if let (Some(from), Some(to)) = (site_of[fragment.from], site_of[fragment.to])
            && from != to
        {
            linked[from].insert(to);
            linked[to].insert(from);
        }
    }
    linked
}

impl Group {
    fn new(
        slots: Vec<usize>,
        passages: Vec<(Passage, Example)>,
        has_twins: bool,
        fragments: &Fragments,
    ) -> Group {
        let classes_of = |fragment: usize| fragments.all[fragment].classes.iter().copied();
        let ends =
            slots.iter().flat_map(|&slot| [fragments.leaving[slot], fragments.entering[slot]]).flatten();
        let touching: BTreeSet<usize> = ends.flatten().flat_map(classes_of).collect();

        // A pattern tells whether a class is used only if no knot can use it without entering the group.
        let is_told = |&class: &usize| {
            let lanes = &fragments.classes[class].fragments;
            let has_twin =
                |lane: usize| fragments.twin(lane).is_some_and(|twin| twin != lane && lanes.contains(&twin));
            lanes.iter().all(|&lane| fragments.ends_in(lane, &slots) > 0 && (!has_twins || has_twin(lane)))
        };
        let (classes, mut counted): (Vec<usize>, Vec<usize>) = touching.into_iter().partition(is_told);
        // Twins may pass different stubs inside a group, so there only the better of the two is counted.
        let is_inside = |lane: &usize| fragments.ends_in(*lane, &slots) == 2;
        counted.retain(|&class| fragments.classes[class].fragments.iter().all(is_inside));
        let told_slots = if has_twins { Vec::new() } else { slots.clone() };

        // Passages that tell the same are one pattern, worth the most of them.
        let mut best: BTreeMap<_, (u64, Example)> = BTreeMap::new();
        for (passage, example) in passages {
            let used: BTreeSet<usize> =
                passage.entering.union(&passage.leaving).flat_map(|&fragment| classes_of(fragment)).collect();
            let inside = among(&counted, &used).into_iter().map(|class| fragments.classes[class].pieces);
            let own = passage.slots.len() as u64 + inside.sum::<u64>();
            let told = (among(&told_slots, &passage.slots), among(&classes, &used), passage.turns);
            if best.get(&told).is_none_or(|&(most, _)| own > most) {
                best.insert(told, (own, example));
            }
        }
        let pattern =
            |((slots, classes, turns), (own, example))| Pattern { slots, classes, own, turns, example };
        let patterns = best.into_iter().map(pattern).collect();
        Group { slots, told_slots, classes, counted, patterns }
    }
}

/// The listed items that are in a set.
fn among(listed: &[usize], set: &BTreeSet<usize>) -> BTreeSet<usize> {
    listed.iter().copied().filter(|item| set.contains(item)).collect()
}
