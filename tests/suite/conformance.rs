//! The cases in `tests/conformance/`, or in the folder that `CELTIC_CONFORMANCE` names.

use celtic::Budget;
use celtic::play::{Simulator, longest_knot, perft, simulate, solve_game, solve_puzzle};
use celtic::rules::Position;
use celtic::verify::verify;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{board_file, instance, lengths, project};

fn lines(name: &str) -> Vec<Value> {
    let folder =
        std::env::var_os("CELTIC_CONFORMANCE").map_or_else(|| project("tests/conformance"), Into::into);
    let text = std::fs::read_to_string(folder.join(name)).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() >= 150);
    cases
}

fn cases(name: &str) -> Vec<(Position, Value)> {
    let position = |case: &Value| board_file(case["file"].as_str().unwrap()).position().clone();
    lines(name).into_iter().map(|case| (position(&case), case)).collect()
}

#[test]
fn constraint_graphs() {
    lines("constraint-logic.jsonl").par_iter().for_each(|case| {
        let verdict = verify(&instance(case["file"].as_str().unwrap()), &Default::default()).unwrap();
        let players = match verdict.played.position() {
            Position::Simulation(_) => 0,
            Position::Puzzle(_) => 1,
            _ => 2,
        };
        assert_eq!(
            json!([players, verdict.board, verdict.agree()]),
            json!([case["players"], case["answer"], true]),
            "{case}"
        );
    });
}

#[test]
fn knots() {
    for (position, case) in cases("knots.jsonl") {
        assert_eq!(json!(lengths(position.board())), case["lengths"], "{case}");
    }
}

#[test]
fn simulations() {
    for (position, case) in cases("simulations.jsonl") {
        let Position::Simulation(simulation) = position else { panic!("{case}") };
        let mut simulator = Simulator::new(&simulation);
        let play = |column| {
            let run = simulator.run(column).unwrap();
            json!({ "column": column, "length": run.start().length, "final": run.board().to_string() })
        };
        assert_eq!(simulation.starts().into_iter().map(play).collect::<Value>(), case["starts"], "{case}");
        assert_eq!(simulate(&simulation).iter().any(|start| start.succeeds), case["answer"], "{case}");
    }
}

#[test]
fn move_counts() {
    for (position, case) in cases("games.jsonl") {
        let Position::Game(game) = position else { panic!("{case}") };
        assert_eq!(json!([1, 2, 3].map(|depth| perft(&game, depth))), case["perft"], "{case}");
    }
}

#[test]
fn puzzles() {
    for (position, case) in cases("puzzles.jsonl") {
        let Position::Puzzle(puzzle) = position else { panic!("{case}") };
        assert_eq!(
            json!(solve_puzzle(&puzzle, &Budget::default()).unwrap().answer),
            case["answer"],
            "{case}"
        );
        let longest = longest_knot(&puzzle, &Budget::default()).unwrap();
        assert_eq!(
            json!([longest.answer, longest.length, longest.is_longest]),
            json!([case["answer"], case["longest"], true]),
            "{case}"
        );
    }
}

#[test]
fn games() {
    for (position, case) in cases("games.jsonl") {
        let Position::Game(game) = position else { panic!("{case}") };
        assert_eq!(
            solve_game(&game, &Default::default()).unwrap().winner.unwrap().to_string(),
            case["winner"],
            "{case}"
        );
    }
}
