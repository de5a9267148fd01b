//! Collapsing the given pieces, so that search never sees a wire's length.
//!
//! A fragment is a stretch of strand from one slot to the next, over any number of given pieces. A
//! knot's length counts a piece once however many of its fragments pass it, so the given pieces are
//! sorted into classes, each passed by exactly the same fragments. A wire is one class, with a
//! fragment for each lane.

use std::collections::BTreeSet;

use petgraph::unionfind::UnionFind;

use super::sites::Sites;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::rules::strand::{Segment, across, exit};
use crate::rules::{Board, Owner, Piece, Side};

pub(in crate::play) struct Fragment {
    /// The slot that it leaves, and the one that it enters.
    pub from: usize,
    pub to: usize,
    pub entry: Side,
    /// None if the two slots are neighbours.
    pub classes: Vec<usize>,
    /// The given pieces that it passes.
    pub pieces: u64,
}

pub(in crate::play) struct Class {
    pub pieces: u64,
    /// How many of them are blue, and how many red.
    pub owned: [u64; 2],
    pub fragments: Vec<usize>,
}

pub(in crate::play) struct Fragments {
    pub all: Vec<Fragment>,
    pub classes: Vec<Class>,
    /// Per slot and side. There is none where the strand would end open in a cell that no piece fits.
    pub leaving: Vec<[Option<usize>; 4]>,
    pub entering: Vec<[Option<usize>; 4]>,
    /// Per fragment, the crossings that can knot it, in order. They are listed only for a puzzle that asks.
    pub(super) crossings: Vec<Vec<u32>>,
    is_even: Vec<bool>,
}

impl Fragments {
    pub fn new(board: &Board, sites: &Sites, budget: &Budget) -> Timed<Fragments> {
        let (bytes, width, count) = (board.bytes(), board.width(), sites.slots.len());
        let mut fragments = Fragments {
            all: Vec::new(),
            classes: Vec::new(),
            leaving: vec![[None; 4]; count],
            entering: vec![[None; 4]; count],
            crossings: Vec::new(),
            is_even: sites.slots.iter().map(|slot| board.cell(slot.index).is_even()).collect(),
        };
        let mut pace = Pace::new(budget, "collapsing wires");
        let mut partition = Partition::new(bytes.len());
        let mut passed = Vec::new();
        for from in 0..count {
            for side in Side::each(sites.sides(from)) {
                let mut at =
                    Segment::new(width, across(sites.slots[from].index, side, width), side.opposite());
                passed.clear();
                while bytes[at.index] != 0 {
                    passed.push(at.index as u32);
                    at = at.after(bytes[at.index], width);
                }
                pace.advance(1 + passed.len())?;
                let can_take_strand = |&to: &usize| sites.sides(to) & at.entry.bit() != 0;
                let Some(to) = sites.slot(at.index).filter(can_take_strand) else { continue };
                let fragment = fragments.all.len();
                fragments.leaving[from][side as usize] = Some(fragment);
                fragments.entering[to][at.entry as usize] = Some(fragment);
                fragments.all.push(Fragment { from, to, entry: at.entry, classes: Vec::new(), pieces: 0 });
                for &index in &passed {
                    partition.refine(index as usize, Owner::of_byte(bytes[index as usize]), fragment);
                }
            }
        }
        for class in partition.classes() {
            pace.advance(class.fragments.len())?;
            for &fragment in &class.fragments {
                fragments.all[fragment].classes.push(fragments.classes.len());
                fragments.all[fragment].pieces += class.pieces;
            }
            fragments.classes.push(class);
        }
        Ok(fragments)
    }

    /// The given pieces that any fragment passes.
    pub fn given_pieces(&self) -> u64 {
        self.classes.iter().map(|class| class.pieces).sum()
    }

    /// The fragment that follows one whose slot holds a piece that is open to it.
    pub fn after(&self, fragment: usize, piece: Piece) -> Option<usize> {
        let Fragment { to, entry, .. } = self.all[fragment];
        self.leaving[to][self.exit(to, piece, entry) as usize]
    }

    /// The knots through the new pieces, each as its fragments.
    pub fn knots(&self, pieces: &[Option<Piece>]) -> Vec<Vec<usize>> {
        let next = |fragment: usize| {
            let piece = pieces[self.all[fragment].to].filter(|piece| piece.is_open(self.all[fragment].entry));
            self.after(fragment, piece?)
        };
        let (mut knots, mut strand, mut is_passed) = (Vec::new(), Vec::new(), vec![false; self.all.len()]);
        for first in 0..self.all.len() {
            let mut at = Some(first);
            strand.clear();
            while let Some(fragment) = at.filter(|&at| !is_passed[at]) {
                is_passed[fragment] = true;
                strand.push(fragment);
                at = next(fragment);
            }
            if at == Some(first) && !strand.is_empty() {
                knots.push(strand.clone());
            }
        }
        knots
    }

    /// Per slot, whether all that its fragments connect it to is still short of `length`.
    pub fn hopeless_slots(&self, length: usize, budget: &Budget) -> Timed<Vec<bool>> {
        let mut connected = UnionFind::new(self.leaving.len());
        for fragment in &self.all {
            connected.union(fragment.from, fragment.to);
        }
        let part_of = connected.into_labeling();
        let mut reach = vec![0; self.leaving.len()];
        for &part in &part_of {
            reach[part] += 1;
        }
        let mut pace = Pace::new(budget, "measuring wires");
        for class in &self.classes {
            pace.advance(1)?;
            let parts: BTreeSet<usize> =
                class.fragments.iter().map(|&fragment| part_of[self.all[fragment].to]).collect();
            for part in parts {
                reach[part] += class.pieces;
            }
        }
        Ok(part_of.iter().map(|&part| reach[part] < length as u64).collect())
    }

    /// Whether a knot visits at least this many pieces.
    pub fn reaches(&self, knot: &[usize], length: usize) -> bool {
        let length = length as u64;
        // Counting each piece once is slow, and seldom needed to tell.
        let each = || knot.iter().map(|&fragment| self.all[fragment].pieces + 1);
        if each().any(|pieces| pieces >= length) {
            return true;
        }
        if each().sum::<u64>() < length {
            return false;
        }
        let (slots, classes) = self.visited_by(knot);
        let given: u64 = classes.into_iter().map(|class| self.classes[class].pieces).sum();
        given + slots.len() as u64 >= length
    }

    /// The slots and the classes that some fragments visit.
    pub fn visited_by(&self, fragments: &[usize]) -> (BTreeSet<usize>, BTreeSet<usize>) {
        let own = fragments.iter().map(|&fragment| &self.all[fragment]);
        (
            own.clone().map(|fragment| fragment.to).collect(),
            own.flat_map(|fragment| fragment.classes.iter().copied()).collect(),
        )
    }

    /// Whether a fragment passes any given piece.
    pub fn is_given(&self, fragment: usize) -> bool {
        !self.all[fragment].classes.is_empty()
    }

    /// How many of a fragment's two ends are in these slots.
    pub fn ends_in(&self, fragment: usize, slots: &[usize]) -> usize {
        usize::from(slots.contains(&self.all[fragment].from))
            + usize::from(slots.contains(&self.all[fragment].to))
    }

    /// The fragment that runs back between the same two sides.
    pub fn twin(&self, fragment: usize) -> Option<usize> {
        let Fragment { from, to, entry, .. } = self.all[fragment];
        let back = self.leaving[to][entry as usize]?;
        let returns =
            self.all[back].to == from && self.leaving[from][self.all[back].entry as usize] == Some(fragment);
        returns.then_some(back)
    }

    pub fn exit(&self, slot: usize, piece: Piece, entry: Side) -> Side {
        exit(piece.bits(), self.is_even[slot], entry)
    }
}

/// The given pieces, sorted by the fragments that have passed them so far. Each new fragment splits
/// the parts that it passes, so the parts form a tree, and a part's path to the root lists its fragments.
struct Partition {
    /// Per cell of the board. Part 0, the root, has those that no fragment passes.
    part_of: Vec<u32>,
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Default)]
struct Part {
    /// The part that it came from, and the fragment that split it off.
    parent: u32,
    fragment: usize,
    /// By owner.
    pieces: [u64; 3],
    /// The last part split off this one.
    child: u32,
}

impl Partition {
    fn new(cells: usize) -> Partition {
        // The root's counts are never read, and only have to be large enough to take from.
        let root = Part { fragment: usize::MAX, pieces: [cells as u64; 3], ..Part::default() };
        Partition { part_of: vec![0; cells], parts: vec![root] }
    }

    /// Moves a piece into the part of those that the newest fragment passes too.
    #[inline]
    fn refine(&mut self, index: usize, owner: Owner, fragment: usize) {
        let (parts, parent) = (&mut self.parts, self.part_of[index] as usize);
        let is_passed_again = parts[parent].fragment == fragment;
        if is_passed_again {
            return;
        }
        let is_split_already = parts[parts[parent].child as usize].fragment == fragment;
        if !is_split_already {
            parts[parent].child = parts.len() as u32;
            parts.push(Part { parent: parent as u32, fragment, ..Part::default() });
        }
        let child = parts[parent].child;
        self.part_of[index] = child;
        parts[parent].pieces[owner as usize] -= 1;
        parts[child as usize].pieces[owner as usize] += 1;
    }

    /// The parts that still have pieces, but for the root.
    fn classes(&self) -> impl Iterator<Item = Class> {
        let parent = |part: &&Part| (part.parent != 0).then(|| &self.parts[part.parent as usize]);
        self.parts.iter().skip(1).filter(|part| part.pieces != [0; 3]).map(move |part| Class {
            pieces: part.pieces.iter().sum(),
            owned: [part.pieces[Owner::Blue as usize], part.pieces[Owner::Red as usize]],
            fragments: std::iter::successors(Some(part), parent).map(|part| part.fragment).collect(),
        })
    }
}
