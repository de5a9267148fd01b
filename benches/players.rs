//! Compiled games, the standard game on small windows, and the engine's matches.

use std::process::Command;
use std::time::Duration;

use celtic::Budget;
use celtic::play::{GameOptions, Strategy, solve_game};
use celtic::problems::Quantifier::{Exists, ForAll};
use celtic::problems::{Instance, QuantifiedFormula, generate};
use celtic::reduce::{Options, compile};
use celtic::rules::{Game, Player, Position, Winner};
use serde_json::Value;

use crate::plain::alpha_beta;
use crate::support::{celtic, timed};

/// A result, and the processor seconds that this process and its children spent on it. Where the system
/// does not say, they are the seconds that passed.
pub fn on_processor<T>(work: impl FnOnce() -> T) -> (T, f64) {
    const TICKS_A_SECOND: f64 = 100.0;
    let spent = || {
        let status = std::fs::read_to_string("/proc/self/stat").ok()?;
        let ticks = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
        ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_A_SECOND)).sum::<Option<f64>>()
    };
    let before = spent();
    let (result, passed) = timed(work);
    (result, spent().zip(before).map_or(passed, |(after, before)| after - before))
}

/// Compiles an instance, solves the bare board, and prints what that took.
fn solve_compiled(name: &str, instance: Instance) -> Winner {
    let mut options = Options::default();
    options.players = Some(2);
    let compiled = compile(&instance, &options).unwrap();
    let Position::Game(game) = compiled.position() else { unreachable!() };
    let (solution, seconds) = on_processor(|| solve_game(game, &on_threads(1)).unwrap());
    let (cells, winner) = (game.board().cells().count(), solution.winner.unwrap());
    println!("{name}: {cells} cells, {winner} in {} positions, {seconds:.2} s", solution.positions);
    winner
}

pub fn claiming() {
    for (clauses, width) in [(15, 3), (30, 3), (30, 4), (45, 4), (60, 5)] {
        for seed in 0..3 {
            let name = format!("20 variables, {clauses} clauses of {width}, seed {seed}");
            solve_compiled(&name, Instance::Formula(generate::formula(20, clauses, width, false, seed)));
        }
    }
}

/// Twelve variables in four blocks of three: the first three true formulas of each sort, and three false.
pub fn quantified() {
    for (blocks, name) in [([Exists, ForAll], "∃∀∃∀"), ([ForAll, Exists], "∀∃∀∃")] {
        for (clauses, width) in [(14, 3), (24, 5)] {
            let formula = |seed: u64| {
                let prefix = (0..12).map(|place| (blocks[place / 3 % 2], place + 1)).collect();
                QuantifiedFormula::new(prefix, generate::formula(12, clauses, width, true, seed)).unwrap()
            };
            for is_true in [true, false] {
                let is_wanted = |&seed: &u64| formula(seed).is_true(&Budget::default()).unwrap() == is_true;
                for seed in (0..).filter(is_wanted).take(3) {
                    let name = format!("{name}, {clauses} clauses of {width}, seed {seed}");
                    assert_eq!(solve_compiled(&name, formula(seed).into()) == Winner::Blue, is_true);
                }
            }
        }
    }
}

pub fn on_threads(threads: usize) -> GameOptions {
    let mut options = GameOptions::default();
    options.threads = Some(threads);
    options
}

/// On one thread, and beside the release that `CELTIC_RELEASE` names, if it names one.
pub fn windows() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game.yaml").display().to_string();
    for (rows, columns) in [("3", "3"), ("3", "4"), ("3", "5"), ("4", "4")] {
        celtic(&["generate", "game", "--rows", rows, "--columns", columns, "-o", &game]);
        let solve = |program: &str| {
            let arguments = ["solve", &game, "--threads", "1", "--memory", "2048", "--json"];
            let (output, seconds) = on_processor(|| Command::new(program).args(arguments).output().unwrap());
            (serde_json::from_slice::<Value>(&output.stdout).unwrap(), seconds)
        };
        let (now, seconds) = solve(env!("CARGO_BIN_EXE_celtic"));
        println!("{rows} × {columns}: {}, {} positions, {seconds:.2} s", now["winner"], now["positions"]);
        if let Ok(release) = std::env::var("CELTIC_RELEASE") {
            let (before, slower) = solve(&release);
            assert_eq!(before["winner"], now["winner"]);
            let ratio = slower / seconds;
            println!(
                "  the release: {} positions, {slower:.2} s, {ratio:.1} times as long",
                before["positions"]
            );
        }
    }
}

/// Confirms the results by a search that shares no code with ours.
pub fn yardstick() {
    for (rows, columns) in [(3, 3), (3, 4), (3, 5)] {
        let ours = solve_game(&Game::standard_in(rows, columns).unwrap(), &on_threads(1)).unwrap();
        let ((winner, positions), seconds) = timed(|| alpha_beta(rows, columns));
        assert_eq!(Some(winner), ours.winner);
        println!("{rows} × {columns} by plain alpha-beta: {winner}, {positions} positions, {seconds:.2} s");
    }
}

fn matches(opponent: Strategy, games: u64) {
    let mut tally = [0; 3];
    for seed in 0..games {
        let (own, win) =
            if seed % 2 == 0 { (Player::Blue, Winner::Blue) } else { (Player::Red, Winner::Red) };
        let mut game = Game::standard();
        for step in 100 * seed.. {
            let Some(mover) = game.mover() else { break };
            let strategy = if mover == own { Strategy::Engine(Duration::from_secs(1)) } else { opponent };
            game.play(strategy.choose(&game, None, step).unwrap()).unwrap();
        }
        tally[[win, Winner::Draw].iter().position(|&result| result == game.leader()).unwrap_or(2)] += 1;
    }
    println!("at 1 s a move against {opponent:?}: {} won, {} drawn, {} lost", tally[0], tally[1], tally[2]);
}

pub fn against_random() {
    matches(Strategy::Random, 100);
}

pub fn against_greedy() {
    matches(Strategy::Greedy, 20);
}
