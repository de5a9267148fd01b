//! Stopping long work once nobody can read its answer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::Cancel;

/// Work that ends this soon after the pipe closes keeps its own exit code.
const GRACE: Duration = Duration::from_millis(300);

/// Cancels the work when the pipe on standard output closes, unless it is to write a file.
#[derive(Default)]
pub(super) struct PipeWatch {
    cancel: OnceLock<Cancel>,
    is_wanted_anyway: Arc<AtomicBool>,
}

impl PipeWatch {
    /// The switch that a closed pipe throws. The watch begins when it is first asked for.
    pub fn switch(&self) -> &Cancel {
        self.cancel.get_or_init(|| {
            let cancel = Cancel::default();
            let (switch, is_wanted_anyway) = (cancel.clone(), Arc::clone(&self.is_wanted_anyway));
            // Without a thread, the work merely runs to its end.
            _ = std::thread::Builder::new().spawn(move || {
                if wait_for_close().is_ok() {
                    std::thread::sleep(GRACE);
                    if !is_wanted_anyway.load(Ordering::Relaxed) {
                        switch.cancel();
                    }
                }
            });
            cancel
        })
    }

    /// Notes that the command writes a file, which is worth finishing with no reader.
    pub fn work_is_wanted_anyway(&self) {
        self.is_wanted_anyway.store(true, Ordering::Relaxed);
    }

    pub fn has_cancelled(&self) -> bool {
        self.cancel.get().is_some_and(Cancel::is_cancelled)
    }
}

/// Returns when the reader has gone. It is an error if standard output cannot be watched, as a file cannot.
#[cfg(unix)]
fn wait_for_close() -> std::io::Result<()> {
    use std::os::fd::AsRawFd;

    use mio::unix::SourceFd;
    use mio::{Events, Interest, Poll, Token};

    let (mut poll, mut events) = (Poll::new()?, Events::with_capacity(1));
    poll.registry().register(&mut SourceFd(&std::io::stdout().as_raw_fd()), Token(0), Interest::WRITABLE)?;
    while !events.iter().any(|event| event.is_write_closed() || event.is_error()) {
        match poll.poll(&mut events, None) {
            Err(cause) if cause.kind() != std::io::ErrorKind::Interrupted => return Err(cause),
            _ => {}
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn wait_for_close() -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
