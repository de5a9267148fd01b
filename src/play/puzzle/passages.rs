//! Every way in which strands can pass a small site.
//!
//! If in every filling of every site the two lanes of a wire go on side by side, and never turn back
//! into each other, then each knot has a twin, and no knot holds both lanes of a wire. Search then
//! works on pairs of twins: it never has to choose a lane, nor mistakes a pair for one longer knot.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::fragments::Fragments;
use super::sites::Sites;
use crate::rules::{Piece, Puzzle, SHAPE, fillings};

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

/// A site's slots and passages.
pub(super) type Listed = (Vec<usize>, Vec<Passage>);

/// The sites that are small enough to list, and whether knots come in twins.
pub(super) fn list(puzzle: &Puzzle, sites: &Sites, fragments: &Fragments) -> (Vec<Listed>, bool) {
    let (mut bytes, mut has_twins) = (puzzle.board.bytes().to_vec(), true);
    let shapes: Vec<Piece> = puzzle.hand.shapes().collect();
    let mut listed: Vec<Listed> = Vec::new();
    for slots in sites.sites.iter().filter(|slots| slots.len() <= MOST_SLOTS) {
        let mut cells: Vec<usize> = slots.iter().map(|&slot| sites.slots[slot].index).collect();
        let (mut found, mut count) = (BTreeSet::new(), 0);
        let flow = fillings::for_each(&mut bytes, puzzle.board.width(), &mut cells, &shapes, &mut |bytes| {
            let paths =
                paths(slots, |slot| Piece::from_bits(bytes[sites.slots[slot].index] & SHAPE), fragments);
            count += 1;
            if count > MOST_FILLINGS || paths.len() > MOST_PATHS || found.len() > MOST_PASSAGES {
                return ControlFlow::Break(());
            }
            has_twins &= keeps_twins(&paths, fragments);
            let mut sets = vec![Passage::default()];
            paths
                .iter()
                .for_each(|path| sets.extend(sets.iter().map(|set| set.with(path)).collect::<Vec<_>>()));
            found.extend(sets.into_iter().filter(|set| set.is_whole(slots, fragments)));
            ControlFlow::Continue(())
        });
        listed.extend(flow.is_continue().then(|| (slots.clone(), found.into_iter().collect())));
    }
    has_twins &= listed.len() == sites.sites.len();
    listed
        .iter_mut()
        .filter(|_| has_twins)
        .for_each(|(_, passages)| passages.retain(|passage| passage.is_one_lane(fragments)));
    (listed, has_twins)
}

/// The strands of a filling that run from given pieces to given pieces, or close on new ones alone.
fn paths(slots: &[usize], piece: impl Fn(usize) -> Option<Piece>, fragments: &Fragments) -> Vec<Passage> {
    let follow = |first: usize| {
        let (mut path, mut at) = (Passage::default(), first);
        loop {
            let slot = fragments.all[at].to;
            at = fragments.after(at, piece(slot).filter(|piece| piece.is_open(fragments.all[at].entry))?)?;
            path.slots.insert(slot);
            if fragments.is_given(at) {
                return fragments.is_given(first).then(|| Passage {
                    entering: [first].into(),
                    leaving: [at].into(),
                    ..path
                });
            } else if at == first {
                return Some(path);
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
    let is_stub = |fragment: &usize| fragments.twin(*fragment) == Some(*fragment);
    let onward = |first: usize| {
        std::iter::successors(next(first), |&at| next(at)).take(paths.len()).find(|at| !is_stub(at))
    };
    paths.iter().filter_map(|path| path.entering.first().copied()).filter(|first| !is_stub(first)).all(
        |first| {
            let leads_back = |back: usize| {
                back != first && onward(back).is_some_and(|end| Some(end) == fragments.twin(first))
            };
            onward(first).is_none_or(|last| fragments.twin(last).is_some_and(leads_back))
        },
    )
}
