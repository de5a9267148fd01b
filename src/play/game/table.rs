//! The transposition table, shared by the threads without locks.
//!
//! An entry is two words, the second stored XORed with the first (Hyatt and Mann, 2002), so one that
//! two threads tore apart matches no key.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::resources::affordable;
use super::{BLUE_WINS, Fact, RED_WINS, Value, winner_of};
use crate::Budget;
use crate::rules::Move;

/// The least and the most that a position can be worth.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub low: Value,
    pub high: Value,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { low: RED_WINS, high: BLUE_WINS };

    /// Whether the position is worth at least `goal`, if the bounds tell.
    #[inline]
    pub fn reaches(self, goal: Value) -> Option<bool> {
        let is_told = self.low >= goal || self.high < goal;
        is_told.then_some(self.low >= goal)
    }

    /// What the position is worth, if the bounds tell.
    pub fn value(self) -> Option<Value> {
        (self.low == self.high).then_some(self.low)
    }

    /// The bounds once it is known whether the position reaches `goal`.
    #[inline]
    pub fn narrowed(self, goal: Value, reaches: bool) -> Bounds {
        if reaches { Bounds { low: goal, ..self } } else { Bounds { high: goal - 1, ..self } }
    }

    pub fn fact(self, moves: Vec<Move>) -> Fact {
        Fact { moves, at_least: winner_of(self.low), at_most: winner_of(self.high) }
    }
}

/// The low bits of an entry's first word: two for each bound, and above them the logarithm of the work
/// that those took. The rest of that word is the key's.
const DATA: u64 = (1 << 10) - 1;
/// The table is cleared in batches of this many buckets, between looks at the time.
const BATCH: usize = 1 << 16;

type Entry = [AtomicU64; 2];

/// An entry as it was just read.
struct Seen<'a> {
    entry: &'a Entry,
    data: u64,
    is_own: bool,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// Its length is a power of two.
pub(super) struct Table(Vec<Bucket>);

impl Table {
    /// A table for a game with up to `room` moves left. It is smaller if memory or time is short.
    pub fn new(room: u32, megabytes: usize, budget: &Budget) -> Table {
        let allowed = (megabytes.clamp(1, 1 << 20) << 20) / size_of::<Bucket>();
        // The positions that a search meets grow about fourfold with each move left.
        let useful_bits = (2 * room).saturating_sub(7);
        let wanted = affordable(1 << allowed.ilog2().min(useful_bits), size_of::<Bucket>());
        let mut buckets = Vec::with_capacity(wanted);
        loop {
            buckets.resize_with(wanted.min(buckets.len() + BATCH), Bucket::default);
            if buckets.len() == wanted || budget.is_spent() {
                break;
            }
            budget.report(|| "clearing the table of positions".to_owned());
        }
        buckets.truncate(1 << buckets.len().ilog2());
        Table(buckets)
    }

    /// The entries where a key may be.
    #[inline]
    fn entries(&self, key: u128) -> impl Iterator<Item = Seen<'_>> {
        self.0[key as usize & (self.0.len() - 1)].0.iter().map(move |entry| {
            let [first, second] = [entry[0].load(Relaxed), entry[1].load(Relaxed)];
            let is_own = first & !DATA == key as u64 & !DATA && first ^ second == (key >> 64) as u64;
            Seen { entry, data: first & DATA, is_own }
        })
    }

    #[inline]
    pub fn get(&self, key: u128) -> Bounds {
        let value = |bits: u64| (bits & 3) as Value + RED_WINS;
        match self.entries(key).find(|seen| seen.is_own) {
            Some(Seen { data, .. }) => Bounds { low: value(data), high: value(data >> 2) },
            None => Bounds::UNKNOWN,
        }
    }

    /// Stores bounds in place of the key's own entry, or else of the one that took least work.
    #[inline]
    pub fn put(&self, key: u128, bounds: Bounds, work: u64) {
        let bits = |value: Value| (value - RED_WINS) as u64;
        let data = u64::from(work.max(1).ilog2()) << 4 | bits(bounds.high) << 2 | bits(bounds.low);
        if let Some(Seen { entry, .. }) = self.entries(key).min_by_key(|seen| (!seen.is_own, seen.data)) {
            let first = key as u64 & !DATA | data;
            entry[0].store(first, Relaxed);
            entry[1].store(first ^ (key >> 64) as u64, Relaxed);
        }
    }
}

/// The positions that some thread is searching. A clash of slots only costs a little repeated work.
pub(super) struct Busy(Vec<AtomicU64>);

impl Default for Busy {
    fn default() -> Busy {
        Busy(std::iter::repeat_with(AtomicU64::default).take(Busy::SLOTS).collect())
    }
}

impl Busy {
    const SLOTS: usize = 1 << 14;

    fn slot(&self, key: u128) -> &AtomicU64 {
        &self.0[(key >> 64) as usize & (self.0.len() - 1)]
    }

    pub fn holds(&self, key: u128) -> bool {
        self.slot(key).load(Relaxed) == key as u64
    }

    pub fn set(&self, key: u128, is_busy: bool) {
        self.slot(key).store(if is_busy { key as u64 } else { 0 }, Relaxed);
    }
}
