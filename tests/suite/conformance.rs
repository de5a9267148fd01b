//! The cases in `tests/conformance/`, or in the folder that `CELTIC_CONFORMANCE` names.

use celtic::Budget;
use celtic::play::{Simulator, longest_knot, perft, simulate, solve_game, solve_puzzle};
use celtic::rules::Position;
use serde_json::{Value, json};

use crate::support::{board_file, lengths, project};

fn cases(name: &str) -> Vec<(Position, Value)> {
    let folder =
        std::env::var_os("CELTIC_CONFORMANCE").map_or_else(|| project("tests/conformance"), Into::into);
    let text = std::fs::read_to_string(folder.join(name)).unwrap();
    let cases = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> =
        cases.map(|case| (board_file(case["file"].as_str().unwrap()).position().clone(), case)).collect();
    assert!(cases.len() >= 150);
    cases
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
