//! The benchmarks behind `docs/benchmarks.md`. `benches/run` runs those that have targets, with their
//! peers, and `benches/run NAME` those whose names hold NAME.
//!
//! Each runs in a process of its own, so that its peak memory is its own. Those on public files
//! need `CELTIC_CORPUS` to name their folder.

mod companions;
mod figures;
mod hamiltonian;
mod narrow;
mod no_player;
mod peers;
mod plain;
mod players;
mod scale;
mod standard;
mod support;
mod threads;
mod workbench;

use std::process::Command;

const TARGETS: &[(&str, fn())] = &[
    ("puzzles", peers::puzzles),
    ("graphs", peers::graphs),
    ("caps", peers::caps),
    ("threshold", peers::threshold),
    ("formulas", peers::formulas),
    ("flood", scale::beside_a_flood),
    ("files", scale::beside_wc),
    ("level", scale::level),
    ("threads", threads::run),
    ("figures", figures::run),
    ("companions", companions::run),
];

/// These run only when named, since some take many minutes.
const OTHERS: &[(&str, fn())] = &[
    ("multiplier", no_player::multiplier),
    ("small", narrow::small),
    ("exhaustive", narrow::small_against_plain),
    ("strips", narrow::strips),
    ("area", hamiltonian::area),
    ("claiming", players::claiming),
    ("quantified", players::quantified),
    ("windows", players::windows),
    ("yardstick", players::yardstick),
    ("search", workbench::search),
    ("estimate", standard::estimate),
    ("random", players::against_random),
    ("greedy", players::against_greedy),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let all = TARGETS.iter().chain(OTHERS);
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--only", "one-size", path] => scale::one_size(path),
        ["--only", "overview", path] => figures::overview(path),
        ["--only", chosen] => all.filter(|(name, _)| name == chosen).for_each(|(_, run)| run()),
        [] => TARGETS.iter().for_each(|(name, _)| run(name)),
        words => all
            .filter(|(name, _)| words.iter().any(|word| name.contains(word)))
            .for_each(|(name, _)| run(name)),
    }
}

fn run(name: &str) {
    println!("\n## {name}");
    let status = Command::new(std::env::current_exe().unwrap()).args(["--only", name]).status().unwrap();
    assert!(status.success(), "{name} failed");
}
