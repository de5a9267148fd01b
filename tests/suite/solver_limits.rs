//! Every phase of playing a board reports progress, and stops when it is told to.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use celtic::commands::{self, KnotsOptions, SimulateOptions, SolveOptions};
use celtic::formats::BoardFile;
use celtic::problems::Instance;
use celtic::{Budget, Cancel, reduce};

use crate::support::{Folder, board_file, instance, ladder, named_instance};

/// Runs work, and cancels it at its first report of the phase `last`. Gives whether it answered, and
/// the phases that it reported, which are its lines without their numbers.
fn run_until(last: &str, work: impl Fn(&Budget) -> bool) -> (bool, Vec<String>) {
    let (cancel, phases) = (Cancel::default(), Arc::new(Mutex::new(Vec::new())));
    let listener = {
        let (cancel, phases, last) = (cancel.clone(), Arc::clone(&phases), last.to_owned());
        move |line: &str| {
            let phase = line.replace(|c: char| c.is_ascii_digit(), "");
            if phase == last {
                cancel.cancel();
            }
            phases.lock().unwrap().push(phase);
        }
    };
    let is_answered = work(&Budget::default().with_cancel(&cancel).with_progress(Duration::ZERO, listener));
    let phases = phases.lock().unwrap().clone();
    (is_answered, phases)
}

/// Cancels work in each of its phases, among which must be the `expected` ones.
fn stops_in_every_phase(expected: &[&str], work: impl Fn(&Budget) -> bool) {
    let (is_answered, phases) = run_until("", &work);
    let phases: BTreeSet<String> = phases.into_iter().collect();
    assert!(is_answered);
    for words in expected {
        assert!(phases.iter().any(|phase| phase.contains(words)), "{words}: {phases:?}");
    }
    for phase in &phases {
        let (is_answered, reports) = run_until(phase, &work);
        let afterward = reports.iter().skip_while(|report| *report != phase).skip(1).count();
        assert!(!is_answered && afterward <= 2, "{phase}: {afterward} more reports");
    }
}

fn compiled(instance: &Instance, players: Option<u8>) -> BoardFile {
    let mut options = reduce::Options::default();
    options.players = players;
    reduce::compile(instance, &options).unwrap().into()
}

fn solves(file: &BoardFile, budget: &Budget) -> bool {
    match commands::solve(file, &SolveOptions::default(), budget).unwrap() {
        commands::SolveReport::Game(report) => !report.timed_out,
        report => report.is_answered(),
    }
}

/// A satisfiable formula with no negation, whose board has some hundred thousand cells.
fn formula(variables: usize) -> String {
    let clause =
        |first: usize| [1, 2, 5].map(|step| ((first * step + step) % variables + 1).to_string()).join(" ");
    let clauses: String = (0..3 * variables).map(|first| clause(first) + " 0\n").collect();
    format!("p cnf {variables} {}\n{clauses}", 3 * variables)
}

#[test]
fn a_compiled_formula_stops_in_every_phase() {
    let file = compiled(&instance(&formula(23)), Some(1));
    stops_in_every_phase(&["open ends", "collapsing", "tracing", "routes across"], |budget| {
        solves(&file, budget)
    });
}

#[test]
fn a_hamiltonian_board_stops_in_every_phase() {
    // Large enough that each phase lasts until it looks at the time.
    let file = compiled(&Instance::Graph(ladder(300, false, |_| false)), None);
    stops_in_every_phase(&["grouping", "patterns"], |budget| solves(&file, budget));
}

#[test]
fn writing_clauses_can_be_stopped() {
    let header = "kind: puzzle\nhand: {corner: 500, tee: 500}\nuse: any\nlength: 100";
    let board = format!("  {}\n", ".".repeat(40)).repeat(39) + &format!("  ╵{}\n", ".".repeat(39));
    let file = board_file(&format!("celtic: 1\n{header}\nboard: |\n{board}"));
    let (is_answered, reports) = run_until("writing clauses", |budget| solves(&file, budget));
    assert!(!is_answered && reports.last().is_some_and(|last| last == "writing clauses"), "{reports:?}");
}

#[test]
fn a_round_of_the_sat_solver_can_be_stopped() {
    let header = "kind: puzzle\nhand: {corner: 30, tee: 30}\nuse: any\nlength: 60";
    let board = "  ........\n".repeat(7) + "  ╵.......\n";
    let file = board_file(&format!("celtic: 1\n{header}\nboard: |\n{board}"));
    let round = "round  on  sites and  fragments";
    let (is_answered, reports) = run_until(round, |budget| solves(&file, budget));
    assert!(!is_answered && reports.last().is_some_and(|last| last == round), "{reports:?}");
}

#[test]
fn a_compiled_game_stops_in_every_phase() {
    let file = compiled(&named_instance("claiming.yaml"), None);
    stops_in_every_phase(&["contested", "scoring"], |budget| solves(&file, budget));
}

/// A simulation with one start, whose signal fills the board.
fn open_field(side: usize) -> String {
    let floor = format!("  .╶{}╴\n", "─".repeat(side - 3));
    let rows = format!("  {}\n", ".".repeat(side)).repeat(side);
    format!("celtic: 1\nkind: simulation\nlength: 1\nboard: |\n{rows}{floor}")
}

#[test]
fn one_long_start_and_a_list_of_knots_can_be_stopped() {
    let file = board_file(&open_field(200));
    stops_in_every_phase(&["playing the signals"], |budget| {
        commands::simulate(&file, &SimulateOptions::default(), budget).unwrap().answer.is_some()
    });
    let rows = format!("┌┬┬┬┬┬┐\n{}└┴┴┴┴┴┘\n", "├┼┼┼┼┼┤\n".repeat(4));
    let (woven, mut options) = (rows.parse().unwrap(), KnotsOptions::default());
    options.link = true;
    stops_in_every_phase(&["Jones"], |budget| {
        commands::knots(&woven, &options, budget).is_ok_and(|report| report.link.unwrap().jones.is_some())
    });
}

#[test]
fn a_linear_method_can_be_stopped() {
    let text = open_field(200).replace("kind: simulation", "kind: puzzle\nhand: {cap: 1}\nuse: any");
    let file = board_file(&text);
    stops_in_every_phase(&["forced strands"], |budget| solves(&file, budget));
}

#[test]
fn every_command_that_can_run_long_takes_a_timeout() {
    let folder = Folder::new();
    folder.write("field.yaml", open_field(200));
    let puzzle = "celtic: 1\nkind: puzzle\nlength: 2\nhand: {cap: 1}\nboard: |\n  ╶.\n";
    let formula = "c celtic 1 formula\nc piece 1 0 1 8\n".to_owned() + &"1 0\n".repeat(20_000);
    folder.write("cap.yaml", puzzle).write("cap.cnf", formula).write("model.txt", "1 0\n");
    for command in [
        "simulate field.yaml",
        "knots field.yaml",
        "perft @instances/standard.yaml --depth 4",
        "mirror @instances/red-wins.yaml",
        "gadget check exists",
        "gadget check and",
        "gadget derive forall",
        "gadget derive and",
        "decode cap.yaml cap.cnf model.txt",
    ] {
        let codes = ["0", "600"].map(|seconds| folder.run(&format!("{command} --timeout {seconds}")).code);
        assert_eq!(codes, [3, 0], "{command}");
    }
    assert!(folder.run("simulate field.yaml --timeout 0 --json").out.starts_with(r#"{"answer":null"#));
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_makes_do_with_the_memory_that_there_is() {
    let folder = Folder::new();
    folder.json("generate game --rows 3 --columns 3 -o small.yaml");
    let solve = |arguments: &str| {
        let script = format!("ulimit -v 1000000; exec \"$0\" solve {arguments}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_celtic")]).current_dir(folder.path(""));
        shell.output().unwrap()
    };
    let crowded = solve("small.yaml --threads 1024");
    assert!(String::from_utf8_lossy(&crowded.stdout).contains("best play: draw"), "{crowded:?}");
    folder.json("generate game --rows 7 --columns 7 -o large.yaml");
    let greedy = solve("large.yaml --memory 100000 --threads 64 --timeout 0.5");
    assert_eq!(greedy.status.code(), Some(3), "{greedy:?}");
}
