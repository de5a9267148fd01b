//! The fragments between sites, paired into wires.
//!
//! A wire is two fragments that run opposite ways between the same two sites, and alone pass some
//! class. What is proved from wires holds however the fragments are paired, or left single.

use std::cmp::Reverse;

use super::fragments::Fragments;
use super::sites::Sites;

pub(super) struct Wires {
    /// Per fragment: whether it joins two sites, and the class of its wire if it is in one.
    pub joins_sites: Vec<bool>,
    pub class_of: Vec<Option<usize>>,
}

impl Wires {
    pub fn new(sites: &Sites, fragments: &Fragments) -> Wires {
        let mut site_of = vec![0; sites.slots.len()];
        for (number, slots) in sites.sites.iter().enumerate() {
            for &slot in slots {
                site_of[slot] = number;
            }
        }
        let ends: Vec<(usize, usize)> =
            fragments.all.iter().map(|fragment| (site_of[fragment.from], site_of[fragment.to])).collect();
        let joins_sites: Vec<bool> = ends.iter().map(|(from, to)| from != to).collect();

        let mut longest_first: Vec<usize> = (0..fragments.classes.len()).collect();
        longest_first.sort_by_key(|&class| Reverse(fragments.classes[class].pieces));
        let mut class_of = vec![None; fragments.all.len()];
        for class in longest_first {
            let [there, back] = fragments.classes[class].fragments[..] else { continue };
            let are_opposite = joins_sites[there] && ends[there] == (ends[back].1, ends[back].0);
            if are_opposite && class_of[there].is_none() && class_of[back].is_none() {
                (class_of[there], class_of[back]) = (Some(class), Some(class));
            }
        }
        Wires { joins_sites, class_of }
    }

    /// The same for both lanes of a wire, and for no other two fragments.
    pub fn name(&self, fragment: usize, fragments: &Fragments) -> usize {
        self.class_of[fragment].map_or(fragment, |class| fragments.classes[class].fragments[0])
    }
}
