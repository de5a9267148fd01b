//! What the threads of one search share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::GameOptions;
use super::table::{Bounds, Busy, Table};

pub(super) struct Shared<'a> {
    pub options: &'a GameOptions,
    pub table: Table,
    /// `None` with one thread.
    pub busy: Option<Busy>,
    /// What saved progress says, by the positions' keys.
    pub known: HashMap<u128, Bounds>,
    pub positions: AtomicU64,
    /// The search stops for now at this many positions.
    pub pause_at: AtomicU64,
    /// Set when one opening has answered the question for all.
    pub is_settled: AtomicBool,
    /// The question in hand, for reports of progress.
    pub stage: Mutex<String>,
}

impl Shared<'_> {
    /// Lets searching begin again, until there have been so many positions in all.
    pub fn resume(&self, pause_at: u64) {
        self.is_settled.store(false, Relaxed);
        self.pause_at.store(pause_at, Relaxed);
    }

    pub fn is_paused(&self) -> bool {
        self.positions.load(Relaxed) >= self.pause_at.load(Relaxed)
    }
}

/// Each of these mutexes holds a plain value, which a panic elsewhere cannot leave half written.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
