//! Memory and threads for a search, which must make do with what the system will give.
//!
//! A failed allocation ends the program. So the table, and then the threads, each take at most half
//! of what a trial shows to be there.

use std::thread;

use crate::{Error, Result};

/// The search recurses once for each move. This is a generous stack for one level, and for the rest.
const STACK_BYTES_A_MOVE: usize = 4 << 10;
const LEAST_STACK_BYTES: usize = 1 << 20;
const MOST_STACK_BYTES: usize = 1 << 30;
/// The addresses that glibc sets aside for each thread's heap. They count against `ulimit -v`.
pub(super) const THREAD_HEAP_BYTES: usize = 64 << 20;

/// The largest of `count`, its half, its quarter and so on, down to 1, of things of this size that
/// would leave as much memory again.
pub(super) fn affordable(mut count: usize, bytes_each: usize) -> usize {
    while count > 1 && !can_allocate(count.saturating_mul(bytes_each).saturating_mul(2)) {
        count /= 2;
    }
    count
}

/// The trial touches no page, so it costs no real memory.
fn can_allocate(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // Else the compiler may drop the allocation, and assume that it succeeds.
    std::hint::black_box(&mut trial);
    is_granted
}

/// The stack for a game with up to `room` moves left.
pub(super) fn stack_bytes(room: u32) -> usize {
    (room as usize).saturating_mul(STACK_BYTES_A_MOVE).saturating_add(LEAST_STACK_BYTES).min(MOST_STACK_BYTES)
}

/// Runs copies of a job on as many of `threads` as can be started, and gives the first one's result.
pub(super) fn on_threads<T: Send>(
    threads: usize,
    stack_bytes: usize,
    job: impl Fn() -> T + Sync,
) -> Result<T> {
    thread::scope(|scope| {
        let spawn = || thread::Builder::new().stack_size(stack_bytes).spawn_scoped(scope, &job);
        let first =
            spawn().map_err(|cause| Error::limit(format!("cannot start a thread to search on: {cause}")))?;
        for _ in 1..threads {
            let Ok(_) = spawn() else { break };
        }
        Ok(first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
