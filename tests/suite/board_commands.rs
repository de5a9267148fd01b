//! The commands that play boards and check gadgets, called as a library and as a program.

use celtic::commands::{self, KnotsOptions, PuzzleGoal, SimulateOptions, SolveOptions, SolveReport};
use celtic::formats::BoardFile;
use celtic::gadget::{Gadget, Library};
use celtic::play::{Players, Strategy};
use celtic::rules::{Position, Winner};
use celtic::{Budget, ErrorKind, reduce};
use serde_json::{json, to_value};

use crate::support::{Folder, board, board_file, named_instance, open, project};

fn example(name: &str) -> BoardFile {
    BoardFile::read(&open(project("instances").join(name))).unwrap()
}

fn keys(value: &serde_json::Value) -> String {
    value.as_object().unwrap().keys().map(String::as_str).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_solved_puzzle_comes_with_its_board_and_its_own_length() {
    let text = "celtic: 1\nkind: puzzle\nlength: 4\nuse: any\nhand: {corner: 2, straight: 2}\nboard: |\n  ┌..\n  └..\n";
    let mut options = SolveOptions::default();
    options.goal = PuzzleGoal::Longest;
    let report = commands::solve(&board_file(text), &options, &Budget::default()).unwrap();
    assert_eq!(keys(&to_value(&report).unwrap()), "answer method moves longest");
    let SolveReport::Puzzle(report) = report else { panic!("{report:?}") };
    assert_eq!(report.longest.map(|longest| (longest.length, longest.is_proved)), Some((6, true)));
    let played = report.played.unwrap();
    assert_eq!((played.position().length(), played.moves()), (Some(4), &report.moves[..]));
    assert_eq!(played.position().board().to_string(), "┌─┐\n└─┘\n");
}

#[test]
fn a_solved_game_replays_to_its_winner() {
    let report =
        commands::solve(&example("red-wins.yaml"), &SolveOptions::default(), &Budget::default()).unwrap();
    let object = to_value(&report).unwrap();
    assert_eq!(keys(&object), "winner method positions moves openings");
    assert_eq!(keys(&object["openings"][0]), "move at_least at_most");
    let SolveReport::Game(report) = report else { panic!("{report:?}") };
    assert_eq!(commands::replay(&report.played.unwrap()).unwrap().winner, Some(Winner::Red));
    assert!(commands::mirror(&example("red-wins.yaml"), &Budget::default()).unwrap().holds);
}

#[test]
fn a_simulation_gives_its_trace_and_final_board() {
    let compiled = reduce::compile(&named_instance("figure-13.yaml"), &reduce::Options::default()).unwrap();
    let mut options = SimulateOptions::default();
    (options.trace, options.final_board) = (true, true);
    let report = commands::simulate(&compiled.into(), &options, &Budget::default()).unwrap();
    let start = &to_value(&report).unwrap()["starts"][0];
    assert_eq!(keys(start), "column length placed succeeds stop_count stops trace");
    assert_eq!(keys(&start["trace"][0]), "row column piece owner rule");

    let (played, longest) = (report.played.unwrap(), report.starts.iter().map(|start| start.length).max());
    assert_eq!(played.position().board().longest_knot().map(|knot| knot.length), longest);
    assert_eq!(commands::simulate(&played, &options, &Budget::default()).unwrap().starts, report.starts);
}

#[test]
fn the_library_plays_the_game_that_the_program_does() {
    let mut players = Players::default();
    (players.blue, players.seed) = (Some(Strategy::Random), 5);
    let begun = commands::play(&example("standard.yaml"), &players, &Budget::default()).unwrap();
    assert_eq!((begun.moves.len(), begun.winner), (1, None));

    players.red = Some(Strategy::Greedy);
    let ended = commands::play(&begun.file().unwrap(), &players, &Budget::default()).unwrap();
    assert!(ended.winner.is_some());
    assert_eq!(to_value(ended).unwrap(), Folder::new().json("play --blue random --red greedy --seed 5"));
}

#[test]
fn knots_are_listed_grouped_and_linked() {
    let board = board("┌─┐╷╷ ├┬┤╵╵ └┴┘..");
    let mut options = KnotsOptions::default();
    let report = commands::knots(&board, &options, &Budget::default()).unwrap();
    let (last, count) = *report.knots.alike().last().unwrap();
    assert_eq!((last.length, last.number, count), (2, report.knots.len() - 1, 2));
    assert_eq!(report.knots.iter().filter(|knot| !knot.trivial).count(), 1);
    let knot = &to_value(&report).unwrap()["knots"][0];
    assert_eq!(keys(knot), "length blue red row column crossings trivial jones name name_basis");

    (options.only, options.link) = (vec![last.number, last.number + 1], true);
    let link = commands::knots(&board, &options, &Budget::default()).unwrap().link.unwrap();
    assert_eq!((link.components, link.trivial), (2, true));
}

#[test]
fn gadget_reports_hold_the_failure() {
    let shown = commands::show_gadget(&Library::built_in_source("or").unwrap()).unwrap();
    assert_eq!(keys(&to_value(&shown).unwrap()), "name about width height file");
    let cheat = Gadget::read(&open(project("gadgets/rejected/plain-tee-fanout.yaml"))).unwrap();
    let checks =
        to_value(commands::check_gadgets(&[shown.gadget, cheat], &Budget::default()).unwrap()).unwrap();
    let [sound, broken] = [&checks["gadgets"][0], &checks["gadgets"][1]];
    assert_eq!(keys(sound), "name holds cases reason board");
    assert_eq!(
        [&checks["holds"], &sound["holds"], &sound["reason"]],
        [&json!(false), &json!(true), &json!(null)]
    );
    assert!(broken["reason"].is_string() && broken["board"].is_string());
}

#[test]
fn a_board_of_the_wrong_kind_is_refused() {
    let error = commands::perft(&Position::Board(board("╶╴")).into(), 1, &Budget::default()).unwrap_err();
    assert_eq!(
        (error.kind(), error.message()),
        (ErrorKind::Invalid, "expected a game, but this file has `kind: board`")
    );
}

#[test]
fn a_new_game_keeps_the_one_whose_file_it_takes() {
    let folder = Folder::new();
    let new_game =
        |seed: u64| folder.run(&format!("play --blue random --red random --seed {seed} --save game.yaml"));
    assert_eq!(new_game(1).err, "");
    let first = folder.read("game.yaml");
    assert!(new_game(2).err.contains("kept as game.1.yaml"));
    let second = folder.read("game.yaml");
    assert_ne!(first, second);
    // Resuming one game into another's file loses nothing either; resuming in place makes no copy.
    assert!(folder.run("play game.1.yaml --save game.yaml").err.contains("kept as game.2.yaml"));
    assert_eq!(folder.run("play game.yaml --save game.yaml").err, "");
    assert_eq!(folder.files(), ["game.1.yaml", "game.2.yaml", "game.yaml"]);
    assert_eq!([folder.read("game.1.yaml"), folder.read("game.2.yaml")], [first, second]);
}

const NO_SOLUTION: &str =
    "celtic: 1\nkind: puzzle\nlength: 7\nhand: {corner: 2, straight: 2}\nboard: |\n  ┌...\n  └...\n";

#[test]
fn a_proof_is_the_same_whatever_the_environment_asks_of_the_solver() {
    let folder = Folder::new();
    folder.write("no.yaml", NO_SOLUTION).json("solve no.yaml --dimacs no.cnf --proof plain.drat");
    for name in ["BINARY", "LRAT", "FRAT", "IDRUP", "LIDRUP", "VERIPB", "LIDRUP_TRACE"] {
        let mut command = folder.command("solve no.yaml --dimacs no.cnf --proof other.drat");
        let output = command.env(format!("CADICAL_{name}"), "1").output().unwrap();
        assert!(output.status.success(), "{name}: {output:?}");
        assert_eq!(folder.read("other.drat"), folder.read("plain.drat"), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_is_written_in_a_folder_whose_name_is_not_text() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::new();
    let inner = folder.write("no.yaml", NO_SOLUTION).path("").join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    std::fs::create_dir(&inner).unwrap();
    let mut command = folder.command("solve ../no.yaml --dimacs no.cnf --proof no.drat");
    let output = command.current_dir(&inner).env("TMPDIR", &inner).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(std::fs::read_to_string(inner.join("no.drat")).unwrap().lines().any(|line| line == "0"));
    assert_eq!(std::fs::read_dir(&inner).unwrap().count(), 2);
}

#[test]
fn the_longest_knot_is_found_under_the_largest_length() {
    let folder = Folder::new();
    folder.write("far.yaml", NO_SOLUTION.replace("length: 7", &format!("length: {}", usize::MAX)));
    let solved = folder.json("solve far.yaml --longest");
    assert_eq!([&solved["answer"], &solved["longest"]], [&json!(false), &json!(6)]);
}
