//! Every way in which strands can pass a small site.
//!
//! If in every filling of every site the two lanes of a wire go on side by side, and never turn back
//! into each other, then each knot has a twin, and no knot holds both lanes of a wire. Search then
//! works on pairs of twins: it never has to choose a lane, nor mistakes a pair for one longer knot.
//!
//! Paths that share a wire make one **junction**. A knot is connected, so it has at most one more
//! junction than it has wires. A junction on one wire is a place where the knot turns back, and one on
//! three is a fork. Counting 2 for each junction, less 1 for each of its wires, a knot has at most 2 **turns**.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use petgraph::unionfind::UnionFind;

use super::fragments::Fragments;
use super::sites::Sites;
use super::wires::Wires;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::rules::{Piece, Puzzle, SHAPE, fillings};

/// A site past any of these is not listed: its slots, its fillings, the paths in one of those, and the
/// different sets of paths in all.
const MOST_SLOTS: usize = 24;
const MOST_FILLINGS: usize = 3000;
const MOST_PATHS: usize = 10;
const MOST_PASSAGES: usize = 400;
/// Over all the sites of a board, on any one knot.
pub(super) const MOST_TURNS: i64 = 2;

/// Pieces, each with its slot.
pub(super) type Example = Vec<(usize, Piece)>;

/// Some paths through some slots.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Passage {
    pub slots: BTreeSet<usize>,
    pub entering: BTreeSet<usize>,
    pub leaving: BTreeSet<usize>,
    pub turns: i64,
}

impl Passage {
    pub fn with(&self, other: &Passage) -> Passage {
        Passage {
            slots: &self.slots | &other.slots,
            entering: &self.entering | &other.entering,
            leaving: &self.leaving | &other.leaving,
            turns: self.turns + other.turns,
        }
    }

    /// Whether this and a passage of another `site` use the same fragments between them. `slots` are
    /// those of both.
    pub fn agrees_with(
        &self,
        other: &Passage,
        site: &[usize],
        slots: &[usize],
        fragments: &Fragments,
    ) -> bool {
        let is_between = |&&fragment: &&usize| {
            fragments.ends_in(fragment, site) == 1 && fragments.ends_in(fragment, slots) == 2
        };
        self.leaving.iter().filter(is_between).eq(other.entering.iter().filter(is_between))
            && self.entering.iter().filter(is_between).eq(other.leaving.iter().filter(is_between))
    }

    /// Whether no wire is used on both lanes.
    fn is_one_lane(&self, fragments: &Fragments) -> bool {
        self.entering.iter().all(|&lane| {
            fragments.twin(lane).is_none_or(|twin| twin == lane || !self.leaving.contains(&twin))
        })
    }
}

/// One site, with every set of paths that some filling of it has, and the first such filling.
pub(super) struct Listed {
    pub slots: Vec<usize>,
    pub passages: BTreeMap<Passage, Example>,
}

/// The sites that are small enough to list.
#[derive(Default)]
pub(super) struct Passages {
    pub sites: Vec<Listed>,
    /// Whether knots come in twins. The passages then use only one lane of each wire.
    pub has_twins: bool,
}

impl Passages {
    pub fn list(
        puzzle: &Puzzle,
        sites: &Sites,
        fragments: &Fragments,
        wires: &Wires,
        budget: &Budget,
    ) -> Timed<Passages> {
        let mut bytes = puzzle.board.bytes().to_vec();
        let shapes: Vec<Piece> = puzzle.hand.shapes().collect();
        let mut pace = Pace::new(budget, "listing the ways through each site");
        let mut all = Passages { sites: Vec::new(), has_twins: true };
        for slots in sites.sites.iter().filter(|slots| slots.len() <= MOST_SLOTS) {
            let mut found = BTreeMap::new();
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
                let example = || slots.iter().filter_map(|&slot| Some((slot, piece(slot)?))).collect();
                for passage in whole_sets(&paths, fragments, wires) {
                    found.entry(passage).or_insert_with(example);
                }
                ControlFlow::Continue(())
            };
            let mut cells: Vec<usize> = slots.iter().map(|&slot| sites.slots[slot].index).collect();
            let listing =
                fillings::for_each(&mut bytes, puzzle.board.width(), &mut cells, &shapes, &mut visit);
            if listing.is_continue() {
                all.sites.push(Listed { slots: slots.clone(), passages: found });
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
            site.passages.retain(|passage, _| is_kept(passage));
        }
    }
}

/// One strand's way through a site.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Path {
    slots: Vec<usize>,
    /// The given fragments before and after it, unless it closes on new pieces alone.
    ends: Option<[usize; 2]>,
}

/// Every set of these paths that uses each fragment inside the site at both ends or at neither.
fn whole_sets(paths: &[Path], fragments: &Fragments, wires: &Wires) -> Vec<Passage> {
    let mut sets = Vec::new();
    let mut chosen: Vec<&Path> = Vec::new();
    for members in 0..1_u32 << paths.len() {
        chosen.clear();
        chosen
            .extend(paths.iter().enumerate().filter(|(at, _)| members >> at & 1 == 1).map(|(_, path)| path));
        let ends = || chosen.iter().filter_map(|path| path.ends);
        let is_whole = ends().all(|[before, after]| {
            (wires.joins_sites[before] || ends().any(|[_, other]| other == before))
                && (wires.joins_sites[after] || ends().any(|[other, _]| other == after))
        });
        if is_whole {
            sets.push(Passage {
                slots: chosen.iter().flat_map(|path| path.slots.iter().copied()).collect(),
                entering: ends().map(|[before, _]| before).collect(),
                leaving: ends().map(|[_, after]| after).collect(),
                turns: turns(&chosen, fragments, wires),
            });
        }
    }
    sets
}

fn turns(paths: &[&Path], fragments: &Fragments, wires: &Wires) -> i64 {
    let mut joined = UnionFind::new(paths.len());
    let mut turns = 2 * paths.len() as i64;
    // Each wire or inner fragment so far, with a path that has it.
    let mut seen: Vec<(usize, usize)> = Vec::new();
    for (number, path) in paths.iter().enumerate() {
        for fragment in path.ends.into_iter().flatten() {
            let name = wires.name(fragment, fragments);
            if let Some(&(_, other)) = seen.iter().find(|&&(known, _)| known == name) {
                let is_one_junction_less = joined.union(number, other);
                turns -= 2 * i64::from(is_one_junction_less);
            } else {
                seen.push((name, number));
                turns -= i64::from(wires.joins_sites[fragment]);
            }
        }
    }
    turns
}

/// The strands of a filling that run from given pieces to given pieces, or close on new ones alone.
fn paths(slots: &[usize], piece: impl Fn(usize) -> Option<Piece>, fragments: &Fragments) -> Vec<Path> {
    let follow = |first: usize| {
        let mut visited = Vec::new();
        let mut at = first;
        let ends = loop {
            let fragment = &fragments.all[at];
            let piece = piece(fragment.to).filter(|piece| piece.is_open(fragment.entry))?;
            visited.push(fragment.to);
            at = fragments.after(at, piece)?;
            match (fragments.is_given(first), fragments.is_given(at)) {
                (true, true) => break Some([first, at]),
                // This is the tail of a path that is found from its own beginning.
                (false, true) => return None,
                _ if at == first => break None,
                _ => {}
            }
        };
        visited.sort_unstable();
        visited.dedup();
        Some(Path { slots: visited, ends })
    };
    let mut all: Vec<Path> =
        slots.iter().flat_map(|&slot| fragments.entering[slot]).flatten().filter_map(follow).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// Whether, for each path from wire to wire, there is one back along the other lanes.
fn keeps_twins(paths: &[Path], fragments: &Fragments) -> bool {
    let ends = || paths.iter().filter_map(|path| path.ends);
    let next = |fragment: usize| ends().find(|&[before, _]| before == fragment).map(|[_, after]| after);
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
    ends().map(|[before, _]| before).filter(|&first| !is_stub(first)).all(has_way_back)
}
