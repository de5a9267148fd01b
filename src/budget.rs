//! Limits on size and time. Reaching one means that the answer is unknown, never that it is no.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::{Error, Result, Setting};

type Listener = Arc<dyn Fn(&dyn Fn() -> String) + Send + Sync>;

/// A switch that stops long work from another thread. Its clones are the same switch.
///
/// Cancelled work ends as it does when its time runs out: the answer is unknown.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops all work whose [`Budget`] holds this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How long a search may take, and who hears of its progress. By default: for ever, and no one.
#[derive(Clone, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
    listener: Option<Listener>,
    pub(crate) limits: Limits,
}

impl Budget {
    /// The same budget, ending this long from now.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Budget {
        Budget { deadline: Instant::now().checked_add(timeout), ..self }
    }

    /// The same budget, ending when `cancel` is thrown.
    #[must_use]
    pub fn with_cancel(self, cancel: &Cancel) -> Budget {
        Budget { cancel: Some(cancel.clone()), ..self }
    }

    /// The same budget, for a search over at most `limits.vertices` cells that play can reach.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Budget {
        Budget { limits, ..self }
    }

    /// The same budget, passing a line of progress to `listener` at most once in `interval`.
    #[must_use]
    pub fn with_progress(
        self,
        interval: Duration,
        listener: impl Fn(&str) + Send + Sync + 'static,
    ) -> Budget {
        let last = std::sync::Mutex::new(Instant::now());
        let throttled = move |line: &dyn Fn() -> String| {
            if let Some(mut last) = last.try_lock().ok().filter(|last| last.elapsed() >= interval) {
                *last = Instant::now();
                listener(&line());
            }
        };
        Budget { listener: Some(Arc::new(throttled)), ..self }
    }

    /// The same budget, ending this much later.
    pub(crate) fn extended(&self, more: Duration) -> Budget {
        Budget { deadline: self.deadline.and_then(|deadline| deadline.checked_add(more)), ..self.clone() }
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    pub(crate) fn remaining(&self) -> Option<Duration> {
        if self.is_cancelled() {
            return Some(Duration::ZERO);
        }
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.remaining().is_some_and(|left| left.is_zero())
    }

    /// An error of kind [`Limit`](crate::ErrorKind::Limit) once the time has run out or the work is
    /// cancelled. Long loops call this.
    pub fn check_time(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error::limit("the work was cancelled"));
        }
        if self.is_spent() { Err(Error::out_of_time()) } else { Ok(()) }
    }

    pub(crate) fn report(&self, line: impl Fn() -> String) {
        if let Some(listener) = &self.listener {
            listener(&line);
        }
    }
}

impl std::fmt::Debug for Budget {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Budget").field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}

/// Size limits, each checked before the allocation that it guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes in an input file, and in what it unpacks to.
    pub file_bytes: u64,
    /// Cells in a board, read or compiled.
    pub cells: u64,
    /// Vertices, edges, gates or variables in a source instance, and cells that a search can reach.
    pub vertices: u64,
    /// Depth of nested subgraphs. More than [`Limits::MOST_NESTING`] counts as that.
    pub nesting: u64,
    /// Pixels in a picture.
    pub pixels: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            file_bytes: 2_000_000_000,
            cells: 500_000_000,
            vertices: 2_000_000,
            nesting: 200,
            pixels: 250_000_000,
        }
    }
}

impl Limits {
    /// The deepest nesting that is ever read. The readers recurse, and this fits in a thread's stack.
    pub const MOST_NESTING: u64 = 1000;

    /// Unpacking stops at the limit, so the whole size is not known.
    pub(crate) fn check_unpacked(&self, bytes: u64) -> Result<()> {
        if bytes > self.file_bytes {
            let message = format!("the file unpacks to more than the limit of {} bytes", self.file_bytes);
            return Err(Error::limit(message).mended_by(Setting::MaxFileBytes));
        }
        Ok(())
    }

    pub(crate) fn check_file(&self, bytes: u64) -> Result<()> {
        within(bytes, self.file_bytes, "bytes in the file", Setting::MaxFileBytes)
    }

    pub(crate) fn check_cells(&self, width: usize, height: usize) -> Result<()> {
        // Cells are numbered in 32 bits, and the four sides of each must be too.
        let limit = self.cells.min(1 << 30);
        within((width as u64).saturating_mul(height as u64), limit, "cells", Setting::MaxCells)
    }

    pub(crate) fn check_count(&self, count: usize, what: &str) -> Result<()> {
        within(count as u64, self.vertices, what, Setting::MaxVertices)
    }

    /// Each of a strategy's positions is kept as a whole board.
    pub(crate) fn check_strategy(&self, positions: usize, cells_each: usize) -> Result<()> {
        self.check_count(positions, "or more positions in a strategy")?;
        let cells = (positions as u64).saturating_mul(cells_each as u64);
        within(cells, self.cells, "or more cells in a strategy's positions", Setting::MaxCells)
    }

    pub(crate) fn check_nesting(&self, depth: usize) -> Result<()> {
        let most = Limits::MOST_NESTING;
        if depth as u64 > most && self.nesting >= most {
            let message =
                format!("{depth} levels of nesting is past the limit of {most}, which cannot be raised");
            return Err(Error::limit(message));
        }
        within(depth as u64, self.nesting, "levels of nesting", Setting::MaxNesting)
    }

    pub(crate) fn check_pixels(&self, pixels: u64) -> Result<()> {
        within(pixels, self.pixels, "pixels", Setting::MaxPixels)
    }
}

fn within(amount: u64, limit: u64, what: &str, setting: Setting) -> Result<()> {
    if amount > limit {
        return Err(Error::limit(format!("{amount} {what} is past the limit of {limit}")).mended_by(setting));
    }
    Ok(())
}
