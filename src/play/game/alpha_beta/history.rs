//! How often each move has lately been the one that its player wanted.

use crate::play::game::keys::BYTES;
use crate::play::game::state::Step;

/// A record tends to this while its move succeeds, and to 0 while it fails.
const FULL: i32 = 1 << 16;

/// How a table of records learns, and how much it counts.
struct Temper {
    /// Each result moves a record by one part in this many.
    memory: i32,
    /// What a full record adds to a rank.
    weight: i64,
}

const OVERALL: Temper = Temper { memory: 32, weight: 900 };
/// Results near the end far outnumber the rest, so each depth keeps records of its own too.
const BY_DEPTH: Temper = Temper { memory: 8, weight: 1500 };
/// Depths this far apart share their records, and on a board with more slots all depths do.
const DEPTHS: usize = 32;
const MOST_SLOTS_BY_DEPTH: usize = 256;

/// Per slot, and byte of a piece with its owner.
type Records = Vec<[i32; BYTES]>;

pub(super) struct History {
    overall: Records,
    /// Their number is a power of two.
    by_depth: Vec<Records>,
}

fn depths(slots: usize) -> usize {
    if slots <= MOST_SLOTS_BY_DEPTH { DEPTHS } else { 1 }
}

impl History {
    pub fn new(slots: usize) -> History {
        let records = || vec![[0; BYTES]; slots];
        History {
            overall: records(),
            by_depth: std::iter::repeat_with(records).take(depths(slots)).collect(),
        }
    }

    pub fn bytes(slots: usize) -> usize {
        (1 + depths(slots)) * slots * size_of::<[i32; BYTES]>()
    }

    /// What the past adds to a move's rank.
    #[inline]
    pub fn rank(&self, depth: usize, step: Step) -> i64 {
        let record = |records: &Records| i64::from(records[step.slot as usize][usize::from(step.byte())]);
        let at_depth = &self.by_depth[depth & (self.by_depth.len() - 1)];
        (OVERALL.weight * record(&self.overall) + BY_DEPTH.weight * record(at_depth)) / i64::from(FULL)
    }

    #[inline]
    pub fn remember(&mut self, depth: usize, step: Step, has_succeeded: bool) {
        let (target, depth) = (i32::from(has_succeeded) * FULL, depth & (self.by_depth.len() - 1));
        for (records, temper) in [(&mut self.overall, OVERALL), (&mut self.by_depth[depth], BY_DEPTH)] {
            let record = &mut records[step.slot as usize][usize::from(step.byte())];
            *record += (target - *record) / temper.memory;
        }
    }
}
