//! Every way in which strands can pass a small site.
//!
//! If in every filling of every site the two lanes of a wire go on side by side, and never turn back
//! into each other, then each knot has a twin, and no knot holds both lanes of a wire. Search then
//! works on pairs of twins: it never has to choose a lane, nor mistakes a pair for one longer knot.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::fragments::Fragments;
use super::sites::Sites;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::rules::{Piece, Puzzle, SHAPE, fillings};

/// A site past any of these is not listed: its slots, its fillings, the paths in one of those, and the
/// different sets of paths in all.
const MOST_SLOTS: usize = 24;
const MOST_FILLINGS: usize = 3000;
const MOST_PATHS: usize = 10;
const MOST_PASSAGES: usize = 400;

/// Some paths through some slots.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Passage {
    pub slots: BTreeSet<usize>,
    pub entering: BTreeSet<usize>,
    pub leaving: BTreeSet<usize>,
}

impl Passage {
    pub fn with(&self, other: &Passage) -> Passage {
        Passage {
            slots: &self.slots | &other.slots,
            entering: &self.entering | &other.entering,
            leaving: &self.leaving | &other.leaving,
        }
    }

    /// Whether each fragment from these slots back to them is used at both ends or at neither.
    pub fn is_whole(&self, slots: &[usize], fragments: &Fragments) -> bool {
        self.entering
            .symmetric_difference(&self.leaving)
            .all(|&fragment| fragments.ends_in(fragment, slots) < 2)
    }

    /// Whether no wire is used on both lanes.
    fn is_one_lane(&self, fragments: &Fragments) -> bool {
        self.entering.iter().all(|&lane| {
            fragments.twin(lane).is_none_or(|twin| twin == lane || !self.leaving.contains(&twin))
        })
    }
}

/// One site, with every set of paths that some filling of it has.
pub(super) struct Listed {
    pub slots: Vec<usize>,
    pub passages: Vec<Passage>,
}

/// The sites that are small enough to list.
#[derive(Default)]
pub(super) struct Passages {
    pub sites: Vec<Listed>,
    /// Whether knots come in twins. The passages then use only one lane of each wire.
    pub has_twins: bool,
}

impl Passages {
    pub fn list(puzzle: &Puzzle, sites: &Sites, fragments: &Fragments, budget: &Budget) -> Timed<Passages> {
        let mut bytes = puzzle.board.bytes().to_vec();
        let shapes: Vec<Piece> = puzzle.hand.shapes().collect();
        let mut pace = Pace::new(budget, "listing the ways through each site");
        let mut all = Passages { sites: Vec::new(), has_twins: true };
        for slots in sites.sites.iter().filter(|slots| slots.len() <= MOST_SLOTS) {
            let mut found = BTreeSet::new();
            let (mut fillings, mut work) = (0, 0);
            let mut visit = |bytes: &[u8]| {
                let piece = |slot: usize| Piece::from_bits(bytes[sites.slots[slot].index] & SHAPE);
                let paths = paths(slots, piece, fragments);
                fillings += 1;
                if fillings > MOST_FILLINGS || paths.len() > MOST_PATHS || found.len() > MOST_PASSAGES {
                    return ControlFlow::Break(());
                }
                work += slots.len() + (1 << paths.len());
                all.has_twins &= keeps_twins(&paths, fragments);
                found.extend(subsets(&paths).into_iter().filter(|set| set.is_whole(slots, fragments)));
                ControlFlow::Continue(())
            };
            let mut cells: Vec<usize> = slots.iter().map(|&slot| sites.slots[slot].index).collect();
            let listing =
                fillings::for_each(&mut bytes, puzzle.board.width(), &mut cells, &shapes, &mut visit);
            if listing.is_continue() {
                all.sites.push(Listed { slots: slots.clone(), passages: found.into_iter().collect() });
            }
            pace.advance(work)?;
        }
        all.has_twins &= all.sites.len() == sites.sites.len();
        if all.has_twins {
            all.retain(|passage| passage.is_one_lane(fragments));
        }
        Ok(all)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Passage) -> bool) {
        for site in &mut self.sites {
            site.passages.retain(&is_kept);
        }
    }
}

/// Every set of these paths.
fn subsets(paths: &[Passage]) -> Vec<Passage> {
    let mut sets = vec![Passage::default()];
    for path in paths {
        let with_path: Vec<Passage> = sets.iter().map(|set| set.with(path)).collect();
        sets.extend(with_path);
    }
    sets
}

/// The strands of a filling that run from given pieces to given pieces, or close on new ones alone.
fn paths(slots: &[usize], piece: impl Fn(usize) -> Option<Piece>, fragments: &Fragments) -> Vec<Passage> {
    let follow = |first: usize| {
        let mut visited = BTreeSet::new();
        let mut at = first;
        loop {
            let fragment = &fragments.all[at];
            let piece = piece(fragment.to).filter(|piece| piece.is_open(fragment.entry))?;
            visited.insert(fragment.to);
            at = fragments.after(at, piece)?;
            match (fragments.is_given(first), fragments.is_given(at)) {
                (true, true) => {
                    return Some(Passage { slots: visited, entering: [first].into(), leaving: [at].into() });
                }
                // This is the tail of a path that is found from its own beginning.
                (false, true) => return None,
                _ if at == first => return Some(Passage { slots: visited, ..Passage::default() }),
                _ => {}
            }
        }
    };
    let all: BTreeSet<Passage> =
        slots.iter().flat_map(|&slot| fragments.entering[slot]).flatten().filter_map(follow).collect();
    all.into_iter().collect()
}

/// Whether, for each path from wire to wire, there is one back along the other lanes.
fn keeps_twins(paths: &[Passage], fragments: &Fragments) -> bool {
    let next = |fragment: usize| {
        paths.iter().find(|path| path.entering.contains(&fragment))?.leaving.first().copied()
    };
    // A fragment that is its own twin only goes round a stub and comes back.
    let is_stub = |fragment: usize| fragments.twin(fragment) == Some(fragment);
    let next_wire = |first: usize| {
        std::iter::successors(next(first), |&at| next(at)).take(paths.len()).find(|&at| !is_stub(at))
    };
    let has_way_back = |first: usize| {
        let Some(last) = next_wire(first) else { return true };
        match (fragments.twin(last), fragments.twin(first)) {
            (Some(back_in), Some(back_out)) => back_in != first && next_wire(back_in) == Some(back_out),
            _ => false,
        }
    };
    let entries = paths.iter().filter_map(|path| path.entering.first().copied());
    entries.filter(|&first| !is_stub(first)).all(has_way_back)
}
