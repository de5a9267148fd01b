//! The puzzle searcher beside CP-SAT on the same board, and beside solvers that are given the source.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use cadical_sys::{CaDiCal, Status};
use celtic::formats::BoardFile;
use celtic::play::{PuzzleSolution, solve_puzzle};
use celtic::problems::Instance;
use celtic::problems::generate::{self, Family};
use celtic::reduce::{Options, Pieces, compile};
use celtic::rules::{Board, Hand, Kind, Position, Puzzle, Usage};
use celtic::{Budget, Limits, Source};
use serde_json::{Value, json};

use crate::support::{best_of, corpus, example, read};

/// Seconds for each solver. One that runs out is counted as taking this long, which flatters it.
const TIMEOUT: u64 = 10;

fn word(answer: Option<bool>) -> &'static str {
    answer.map_or("unknown", |yes| if yes { "yes" } else { "no" })
}

/// A script's answer and seconds, or `None` if `CELTIC_PYTHON` names no Python that has OR-Tools.
fn cp_sat(script: &str, input: &Value) -> Option<(Option<bool>, f64)> {
    let mut child = Command::new(std::env::var_os("CELTIC_PYTHON")?)
        .args([&format!("{}/benches/peers/{script}.py", env!("CARGO_MANIFEST_DIR")), &TIMEOUT.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let report: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    Some((report["answer"].as_bool(), report["seconds"].as_f64().unwrap()))
}

fn ours(puzzle: &Puzzle) -> (PuzzleSolution, f64) {
    let solve =
        || solve_puzzle(puzzle, &Budget::default().with_timeout(Duration::from_secs(TIMEOUT))).unwrap();
    let first = best_of(1, solve);
    if first.1 < 1.0 { best_of(3, solve) } else { first }
}

fn compiled(instance: &Instance, pieces: Option<Pieces>) -> Puzzle {
    let mut options = Options::default();
    options.pieces = pieces;
    let Position::Puzzle(puzzle) = compile(instance, &options).unwrap().position().clone() else {
        unreachable!()
    };
    puzzle
}

fn seeded(family: Family, vertices: usize, directed: bool, seed: u64) -> (String, Instance) {
    let name = format!("{family:?} {vertices}{} seed {seed}", if directed { "" } else { " undirected" });
    (name.to_lowercase(), Instance::Graph(generate::graph(family, vertices, directed, seed)))
}

fn compiled_puzzles() -> Vec<(String, Puzzle)> {
    let named = |name: &str| (name.to_owned(), read(example(&format!("{name}.yaml"))));
    let mut puzzles = Vec::new();
    let mut add = |(name, instance): (String, Instance), hands: &[&str]| {
        puzzles.extend(
            hands.iter().map(|hand| (format!("{name}, {hand}"), compiled(&instance, hand.parse().ok()))),
        );
    };
    let all = ["corner", "tee", "straight,cross", "cap,straight", "cap,cross"];
    add(named("prism"), &all);
    add(seeded(Family::Random, 10, true, 0), &all);
    add(named("dodecahedron"), &all[..2]);
    add(named("tutte"), &all[..1]);
    for seed in 0..2 {
        add(seeded(Family::Planted, 30, true, seed), &all[seed as usize..][..1]);
        add(seeded(Family::Hard, 42, true, seed), &all[seed as usize..][..1]);
    }
    for (variables, clauses) in [(5, 15), (5, 40), (10, 40), (10, 70)] {
        let formula = Instance::Formula(generate::formula(variables, clauses, 3, true, 0));
        puzzles.push((format!("formula of {variables} and {clauses}"), compiled(&formula, None)));
    }
    puzzles
}

/// A few given pieces on open ground. Each is asked for a knot through every piece, given or in
/// hand, and for one a little shorter.
fn open_puzzles() -> Vec<(String, Puzzle)> {
    let (mut rng, mut puzzles) = (fastrand::Rng::with_seed(8), Vec::new());
    for (side, pieces) in [(5, 6), (5, 8), (5, 10), (6, 10), (6, 12), (7, 12), (7, 14), (7, 16)] {
        let mut scatter = || {
            let mut rows = vec![vec!['.'; side]; side];
            for _ in 0..side / 2 {
                rows[rng.usize(..side)][rng.usize(..side)] = char::from_digit(rng.u32(1..16), 16).unwrap();
            }
            rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect::<String>().parse::<Board>().ok()
        };
        let board = std::iter::repeat_with(&mut scatter).flatten().next().unwrap();
        let given = board.cells().filter(|&cell| board.piece(cell).is_some()).count();
        let hand: Hand = (0..pieces).map(|_| Kind::ALL[[0, 0, 1, 2, 2, 3, 4][rng.usize(..7)]]).collect();
        let usage = [Usage::All, Usage::Any][puzzles.len() / 2 % 2];
        for length in [pieces - 1 + given / 2, pieces + given] {
            let name = format!("open {side} × {side}, {pieces} pieces, use {usage}, L = {length}");
            puzzles.push((name, Puzzle::new(board.clone(), hand, length, usage)));
        }
    }
    puzzles
}

pub fn puzzles() {
    for (group, puzzles) in [("compiled", compiled_puzzles()), ("open", open_puzzles())] {
        let mut ratios = Vec::new();
        for (name, puzzle) in &puzzles {
            let (solution, seconds) = ours(puzzle);
            print!("{name}: {} in {seconds:.4} s", word(solution.answer));
            let hand: serde_json::Map<_, _> =
                puzzle.hand.kinds().map(|kind| (kind.to_string(), puzzle.hand.count(kind).into())).collect();
            let input = json!({ "board": puzzle.board.to_string(), "hand": hand, "use": puzzle.usage.to_string(), "length": puzzle.length });
            if let Some((answer, theirs)) = cp_sat("puzzle", &input) {
                assert!(answer.zip(solution.answer).is_none_or(|(a, b)| a == b), "CP-SAT disagrees");
                let loss = if theirs < seconds { ", a LOSS" } else { "" };
                print!(
                    "; CP-SAT {} in {theirs:.4} s; {:.1} times faster{loss}",
                    word(answer),
                    theirs / seconds
                );
                ratios.push((theirs / seconds).ln());
            }
            println!();
        }
        match ratios.len() {
            0 => println!("CP-SAT was not run, since CELTIC_PYTHON is not set"),
            count => println!(
                "{group}: {:.1} times faster, the geometric mean of {count}",
                (ratios.iter().sum::<f64>() / count as f64).exp()
            ),
        }
    }
}

fn compare(name: &str, puzzle: &Puzzle, peer: Option<(Option<bool>, f64)>, allowed: f64) {
    let (solution, whole) = ours(puzzle);
    let searching = solution.searching.as_secs_f64();
    print!("{name}: {} in {whole:.4} s, of which search {searching:.4} s", word(solution.answer));
    if let Some((answer, theirs)) = peer {
        assert!(answer.zip(solution.answer).is_none_or(|(a, b)| a == b), "the peer disagrees");
        let holds = solution.answer.is_some() && searching <= (allowed * theirs).max(0.05);
        print!(
            "; on the source {theirs:.4} s; ratio {:.1}, {}",
            searching / theirs,
            if holds { "holds" } else { "MISSES" }
        );
    }
    println!();
}

pub fn graphs() {
    let public = ["126_p20_s0", "126_p21_s1", "252_p40_s0", "252_p40_s1", "498_p81_s0"]
        .map(|name| format!("graphs/hexagons_n{name}.dot"));
    let paths = ["dodecahedron.yaml", "tutte.yaml"]
        .map(example)
        .into_iter()
        .chain(public.iter().filter_map(|file| corpus(file)));
    let mut graphs: Vec<(String, Instance)> =
        paths.map(|path| (path.file_stem().unwrap().display().to_string(), read(path))).collect();
    graphs.extend([
        seeded(Family::Planted, 250, true, 0),
        seeded(Family::Planted, 100, false, 0),
        seeded(Family::Hard, 180, true, 0),
    ]);
    for (name, instance) in &graphs {
        let Instance::Graph(graph) = instance else { unreachable!() };
        let ways = if graph.is_directed() { 1 } else { 2 };
        let arcs = graph
            .edges()
            .iter()
            .flat_map(|edge| [[edge.from, edge.to], [edge.to, edge.from]].into_iter().take(ways));
        let peer = cp_sat("graph", &json!(arcs.collect::<Vec<_>>()));
        for hand in ["corner", "tee"] {
            compare(&format!("{name}, {hand}"), &compiled(instance, hand.parse().ok()), peer, 1.0);
        }
    }
}

pub fn caps() {
    for family in [Family::Planted, Family::Hard, Family::Random] {
        for (name, graph) in (0..4).map(|seed| seeded(family, 60, true, seed)) {
            for hand in ["cap,straight", "cap,cross"] {
                let (solution, seconds) = ours(&compiled(&graph, hand.parse().ok()));
                println!("{name}, {hand}: {} in {seconds:.3} s", word(solution.answer));
            }
        }
    }
}

/// Formulas at the threshold, from opening the board's file to the replayed answer.
pub fn threshold() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.yaml");
    for seed in 0..8 {
        let formula = Instance::Formula(generate::formula(100, 426, 3, true, seed));
        BoardFile::from(compile(&formula, &Options::default()).unwrap()).save(&path).unwrap();
        let (answer, seconds) = best_of(3, || {
            let file = BoardFile::read(&Source::open(&path, Limits::default()).unwrap()).unwrap();
            let Position::Puzzle(puzzle) = file.position() else { unreachable!() };
            solve_puzzle(puzzle, &Budget::default()).unwrap().answer
        });
        println!("100 variables, 426 clauses, seed {seed}: {} in {seconds:.3} s", word(answer));
    }
}

pub fn formulas() {
    for (variables, clauses, seed) in [
        (10, 43, 0),
        (10, 70, 0),
        (20, 91, 0),
        (20, 91, 2),
        (20, 120, 0),
        (50, 218, 0),
        (50, 218, 1),
        (50, 190, 0),
    ] {
        let formula = generate::formula(variables, clauses, 3, true, seed);
        let (status, seconds) = best_of(3, || {
            let mut solver = CaDiCal::new();
            solver.set("factor", 0);
            solver.set("quiet", 1);
            formula.clauses().iter().for_each(|clause| solver.clause6(clause));
            solver.solve()
        });
        let puzzle = compiled(&Instance::Formula(formula), None);
        let name = format!("{variables} variables, {clauses} clauses, seed {seed}");
        compare(&name, &puzzle, Some((Some(status == Status::SATISFIABLE), seconds)), 10.0);
    }
}
