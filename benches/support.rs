//! Clocks, memory and inputs.

use std::path::PathBuf;
use std::time::Instant;

use celtic::formats::read_instance;
use celtic::problems::Instance;
use celtic::{Limits, Source};

/// A result and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The least time of several runs, which is the least disturbed by other work.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    (0..runs).map(|_| timed(&mut work)).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// The most memory that this process has held, where the system says.
pub fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes
        .map_or("an unknown amount".to_owned(), |kilobytes| format!("{:.0} MB", kilobytes * 1024.0 / 1e6))
}

pub fn read(path: impl Into<PathBuf>) -> Instance {
    read_instance(&Source::open(path.into(), Limits::default()).unwrap()).unwrap()
}

/// The path of a public file, or `None` with a word of why.
pub fn corpus(file: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("CELTIC_CORPUS");
    if folder.is_none() {
        println!("{file}: skipped, since CELTIC_CORPUS is not set");
    }
    folder.map(|folder| PathBuf::from(folder).join(file))
}
