//! The cells where anything can ever be placed, and their split into independent sites.

use std::collections::{HashMap, VecDeque};

use petgraph::unionfind::UnionFind;

use crate::pace::{Pace, Timed};
use crate::rules::strand::across;
use crate::rules::{Board, Fit, Game, Hand, Owner, Piece, Side};
use crate::{Budget, Result};

/// An empty cell that play can reach.
pub(in crate::play) struct Slot {
    /// The cell's number on the board.
    pub index: usize,
    /// The sides that a given open side faces.
    pub given: u8,
    /// Every piece that might come to stand here.
    pub pieces: Vec<Piece>,
    beside: [Option<u32>; 4],
}

pub(in crate::play) struct Sites {
    pub slots: Vec<Slot>,
    /// Groups of slots. No move in one has any bearing on another.
    pub sites: Vec<Vec<usize>>,
    numbers: HashMap<usize, usize>,
}

/// An empty cell that an open side might come to face.
struct Reached {
    index: usize,
    /// The side that a new piece would open toward, or 0 if only given ones do.
    from: u8,
    /// The fewest pieces that it takes to put one here.
    pieces: u64,
}

impl Sites {
    /// Spreads from the open ends, as far as the hand has pieces. It stops just past the budget's limit
    /// on slots, which [`check_size`](Sites::check_size) then reports.
    pub fn new(board: &Board, hand: &Hand, budget: &Budget) -> Timed<Sites> {
        let (bytes, width) = (board.bytes(), board.width());
        let mut sites = Sites { slots: Vec::new(), sites: Vec::new(), numbers: HashMap::new() };
        let mut pace = Pace::new(budget, "finding the cells that play can reach");
        let shapes: Vec<Piece> = hand.shapes().collect();
        let ends = board.open_ends_within(budget)?;
        let mut waiting: VecDeque<Reached> =
            ends.into_iter().map(|index| Reached { index, from: 0, pieces: 1 }).collect();
        while let Some(Reached { index, from, pieces }) = waiting.pop_front() {
            if sites.slots.len() as u64 > budget.limits.vertices {
                return Ok(sites);
            }
            pace.advance(1)?;
            let fit = Fit::of(bytes, width, index);
            let can_be_placed =
                |piece: &&Piece| fit.matches(**piece) && piece.bits() & (from | fit.open) != 0;
            for &piece in shapes.iter().filter(can_be_placed) {
                let slot = sites.slot_or_new(index, fit.open);
                if slot.pieces.contains(&piece) {
                    continue;
                }
                slot.pieces.push(piece);
                if pieces < hand.total() {
                    for side in Side::each(piece.bits() & !fit.open) {
                        let (index, from) = (across(index, side, width), side.opposite().bit());
                        waiting.push_back(Reached { index, from, pieces: pieces + 1 });
                    }
                }
            }
        }
        for slot in &mut sites.slots {
            pace.advance(1)?;
            let number = |side: Side| sites.numbers.get(&across(slot.index, side, width));
            slot.beside = Side::ALL.map(|side| number(side).map(|&other| other as u32));
        }
        sites.sites = sites.components();
        Ok(sites)
    }

    /// The sites for all three hands together.
    pub fn of_game(game: &Game, budget: &Budget) -> Timed<Sites> {
        let hands = Owner::ALL.into_iter().map(|owner| game.hand(owner));
        Sites::new(game.board(), &hands.fold(Hand::default(), Hand::plus), budget)
    }

    /// An error if there are more slots than the budget allows. The sites are then unfinished.
    pub fn check_size(&self, budget: &Budget) -> Result<()> {
        budget.limits.check_count(self.slots.len(), "or more cells that play can reach")
    }

    fn slot_or_new(&mut self, index: usize, given: u8) -> &mut Slot {
        let number = *self.numbers.entry(index).or_insert(self.slots.len());
        if number == self.slots.len() {
            self.slots.push(Slot { index, given, pieces: Vec::new(), beside: [None; 4] });
        }
        &mut self.slots[number]
    }

    /// The slots, grouped by what they can open toward, in the order of each group's first.
    fn components(&self) -> Vec<Vec<usize>> {
        let mut joined = UnionFind::new(self.slots.len());
        for slot in 0..self.slots.len() {
            for (_, other) in self.neighbours(slot) {
                joined.union(slot, other);
            }
        }
        let mut components: Vec<Vec<usize>> = Vec::new();
        let mut component_of = vec![None; self.slots.len()];
        for (slot, label) in joined.into_labeling().into_iter().enumerate() {
            let component = *component_of[label].get_or_insert(components.len());
            if component == components.len() {
                components.push(Vec::new());
            }
            components[component].push(slot);
        }
        components
    }

    /// The slot of a cell, by its number.
    pub fn slot(&self, index: usize) -> Option<usize> {
        self.numbers.get(&index).copied()
    }

    /// The slot across a side. At the border this may be one at the far end of the next row, whose
    /// pieces are then closed toward it like its own.
    pub fn beside(&self, slot: usize, side: Side) -> Option<usize> {
        self.slots[slot].beside[side as usize].map(|other| other as usize)
    }

    /// What the given open sides, and the pieces in the slots beside it, demand of a slot.
    #[inline]
    pub fn fit(&self, slot: usize, pieces: &[Option<Piece>]) -> Fit {
        let mut fit = Fit { open: self.slots[slot].given, closed: 0 };
        for side in Side::ALL {
            if let Some(piece) = self.beside(slot, side).and_then(|other| pieces[other]) {
                if piece.is_open(side.opposite()) {
                    fit.open |= side.bit();
                } else {
                    fit.closed |= side.bit();
                }
            }
        }
        fit
    }

    /// The sides that some piece in a slot opens.
    pub fn sides(&self, slot: usize) -> u8 {
        self.slots[slot].pieces.iter().fold(0, |sides, piece| sides | piece.bits())
    }

    /// The slots that a piece in this one can open toward.
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = (Side, usize)> + '_ {
        Side::each(self.sides(slot)).filter_map(move |side| Some((side, self.beside(slot, side)?)))
    }
}
