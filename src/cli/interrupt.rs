//! Ending cleanly on a signal.

/// On a signal that ends the program, removes any half-written file and then dies of the signal, so
/// that a shell's loop or a makefile stops too.
#[cfg(unix)]
pub(super) fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};

    // With any handler, a file past the system's size limit is a failed write like another.
    _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());

    let mut fatal = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU];
    match ignored_signals() {
        // `nohup` and a script's `&` ignore signals so that the work goes on, and a handler would undo that.
        Some(ignored) => fatal.retain(|signal| ignored & (1 << (signal - 1)) == 0),
        None => fatal.retain(|&signal| signal != SIGHUP && signal != SIGQUIT),
    }

    // The handlers are set inside the thread, so that without one the signals keep their usual effect.
    let (ready, waiting) = std::sync::mpsc::channel::<()>();
    _ = std::thread::Builder::new().spawn(|| {
        let Ok(mut signals) = signal_hook::iterator::Signals::new(fatal) else { return };
        drop(ready);
        for signal in signals.forever() {
            crate::file::abandon_writes(|| _ = signal_hook::low_level::emulate_default_handler(signal));
        }
    });
    _ = waiting.recv();
}

/// A bit for each signal that we were started to ignore, from signal 1. Only Linux tells safe code.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
pub(super) fn watch() {}
