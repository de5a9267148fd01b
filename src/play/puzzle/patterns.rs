//! Groups of slots, and the ways in which a knot can use each.

use std::collections::{BTreeMap, BTreeSet};

use super::fragments::Fragments;
use super::passages::{Listed, Passage};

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
}

/// The groups of the listed sites.
pub(super) fn groups(listed: &[Listed], has_twins: bool, fragments: &Fragments) -> Vec<Group> {
    let site_of: BTreeMap<usize, usize> = listed
        .iter()
        .enumerate()
        .flat_map(|(site, (slots, _))| slots.iter().map(move |&slot| (slot, site)))
        .collect();
    let mut linked = vec![BTreeSet::new(); listed.len()];
    for fragment in &fragments.all {
        if let (Some(&from), Some(&to)) = (site_of.get(&fragment.from), site_of.get(&fragment.to)) {
            linked[from].extend((from != to).then_some(to));
            linked[to].extend((from != to).then_some(from));
        }
    }

    // The bound goes most wrong on three sites that are joined in a ring, which it lets each take
    // half of two wires. Listed as one group they cannot.
    let (mut groups, mut is_taken) = (Vec::new(), vec![false; listed.len()]);
    for first in 0..listed.len() {
        if is_taken[first] {
            continue;
        }
        let others = || linked[first].iter().copied().filter(|&other| !is_taken[other]);
        let mut rings = others().flat_map(|second| others().map(move |third| vec![first, second, third]));
        let is_small = |ring: &[usize]| {
            ring.iter().map(|&site| listed[site].1.len()).product::<usize>() <= MOST_COMBINATIONS
        };
        let members =
            rings.find(|ring| linked[ring[1]].contains(&ring[2]) && is_small(ring)).unwrap_or(vec![first]);
        members.iter().for_each(|&site| is_taken[site] = true);
        let slots = members.iter().flat_map(|&site| listed[site].0.iter().copied()).collect();
        let together = members.iter().fold(vec![Passage::default()], |so_far, &site| {
            so_far.iter().flat_map(|one| listed[site].1.iter().map(|other| one.with(other))).collect()
        });
        groups.push(group(slots, &together, has_twins, fragments));
    }
    groups
}

fn group(slots: Vec<usize>, passages: &[Passage], has_twins: bool, fragments: &Fragments) -> Group {
    let classes_of = |fragment: usize| fragments.all[fragment].classes.iter().copied();
    let touching = slots
        .iter()
        .flat_map(|&slot| fragments.leaving[slot].into_iter().chain(fragments.entering[slot]))
        .flatten();
    let touching: BTreeSet<usize> = touching.flat_map(classes_of).collect();
    let all_of = |class: usize, test: &dyn Fn(usize) -> bool| {
        fragments.classes[class].fragments.iter().all(|&fragment| test(fragment))
    };
    let is_told = |&class: &usize| {
        let has_twin = |fragment| {
            fragments
                .twin(fragment)
                .is_some_and(|twin| twin != fragment && fragments.classes[class].fragments.contains(&twin))
        };
        all_of(class, &|fragment| {
            fragments.ends_in(fragment, &slots) > 0 && (!has_twins || has_twin(fragment))
        })
    };
    let (classes, mut counted): (Vec<usize>, Vec<usize>) = touching.into_iter().partition(is_told);
    // Twins may pass different stubs inside a group, so there only the better of the two is counted.
    counted.retain(|&class| all_of(class, &|fragment| fragments.ends_in(fragment, &slots) == 2));
    let told_slots = if has_twins { Vec::new() } else { slots.clone() };

    let mut best: BTreeMap<[BTreeSet<usize>; 2], u64> = BTreeMap::new();
    for passage in passages.iter().filter(|passage| passage.is_whole(&slots, fragments)) {
        let on: BTreeSet<usize> =
            passage.entering.union(&passage.leaving).flat_map(|&fragment| classes_of(fragment)).collect();
        let inside =
            counted.iter().filter(|class| on.contains(class)).map(|&class| fragments.classes[class].pieces);
        let told = [(&told_slots, &passage.slots), (&classes, &on)]
            .map(|(told, used)| told.iter().copied().filter(|one| used.contains(one)).collect());
        let own = best.entry(told).or_default();
        *own = (passage.slots.len() as u64 + inside.sum::<u64>()).max(*own);
    }
    let patterns = best.into_iter().map(|([slots, classes], own)| Pattern { slots, classes, own }).collect();
    Group { slots, told_slots, classes, counted, patterns }
}
