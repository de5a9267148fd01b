//! What every reduction gets by being in the registry.

use std::time::Duration;

use celtic::commands;
use celtic::formats::{BoardFile, read_instance, write_instance};
use celtic::problems::{Instance, Players, generate};
use celtic::reduce::{Options, Registry};
use celtic::verify::Sample;
use celtic::{Budget, Cancel, ErrorKind, Setting, Source};

use crate::support::{Folder, named_instance, project, refuses};

#[test]
fn every_reduction_agrees_on_yes_and_no_within_its_size_bound() {
    for about in commands::reductions(Registry::built_in()).reductions {
        for players in about.players {
            let mut options = Options::default();
            (options.reduction, options.players) = (Some(about.name.to_owned()), Some(players.count()));
            let sample =
                Sample::Random { count: 30, size: if about.name == "quantified" { 4 } else { 6 }, seed: 7 };
            let report = commands::sweep(Registry::built_in(), sample, &options, Default::default()).unwrap();
            assert!(report.agree == Some(true) && report.yes > 2 && report.no > 2, "{players}: {report:?}");
        }
    }
}

#[test]
fn the_manual_has_a_row_for_every_reduction() {
    let manual = std::fs::read_to_string(project("docs/commands.md")).unwrap();
    for about in commands::reductions(Registry::built_in()).reductions {
        assert!(manual.contains(&format!("| `{}` |", about.name)), "{}", about.name);
    }
}

#[test]
fn generated_files_read_back_the_same() {
    let instances: [Instance; 3] = [
        generate::weighted_graph(Players::Two, 16, 3).into(),
        generate::quantified_formula(5, 6, 3).into(),
        celtic::problems::IndependentSet::new(generate::graph(generate::Family::Random, 6, false, 3), 2)
            .into(),
    ];
    for instance in instances {
        let text = write_instance(&instance).unwrap();
        let again = read_instance(&Source::new("test", text.as_str())).unwrap();
        assert_eq!(again.problem().summary().to_string(), instance.problem().summary().to_string());
        let lines = |text: String| {
            text.lines().filter(|line| !line.starts_with("inflow")).map(String::from).collect::<Vec<_>>()
        };
        assert_eq!(lines(write_instance(&again).unwrap()), lines(text));
    }
}

#[test]
fn independent_sets_compile_and_lift_through_their_key() {
    let folder = Folder::new();
    assert_eq!(folder.json("verify @instances/prism.yaml --independent 3")["board"], false);
    folder.json("compile @instances/prism.yaml --independent 2 -o board.yaml");
    refuses(&folder, "lift board.yaml", 1, "the board is not solved");
    folder.write("ring.yaml", folder.read("board.yaml").replacen("└.─", "└──", 1));
    refuses(&folder, "lift ring.yaml", 1, "0 vertices are picked, not 2");
    folder.json("solve board.yaml -o solved.yaml");
    assert_eq!(folder.json("lift solved.yaml")["subset"].as_array().unwrap().len(), 2);
    refuses(&folder, "compile @instances/prism.yaml --independent 2 --use any", 2, "whole hand");

    folder.write(
        "looped.yaml",
        "celtic: 1\nkind: graph\nedges: [a -- a, a -- b, b -- c, b -- c]\nindependent: 1\n",
    );
    assert_eq!(folder.json("verify looped.yaml")["board"], true);
    assert_eq!(folder.json("verify looped.yaml --independent 2")["board"], false);
}

#[test]
fn a_reduction_refuses_what_is_not_its_own() {
    let folder = Folder::new();
    refuses(
        &folder,
        "compile @instances/prism.yaml --reduction formula",
        2,
        "is from a formula, and this is a directed",
    );
    refuses(
        &folder,
        "compile @instances/prism.yaml --reduction hamiltonain",
        2,
        "did you mean `hamiltonian`?",
    );
    refuses(&folder, "compile @instances/quantified.qdimacs --players 1", 2, "only for two players");
    refuses(&folder, "verify --exhaustive 2 --reduction dual-rail", 2, "only random samples");
}

#[test]
fn the_library_names_settings_and_not_flags() {
    let error =
        commands::compile(Registry::built_in(), &named_instance("full-adder.bench"), &Options::default())
            .unwrap_err();
    assert_eq!(error.setting(), Some(Setting::Output));
    assert!(!error.to_string().contains("--"), "{error}");
}

#[test]
fn limits_reach_the_solvers() {
    let mut options = Options::default();
    options.limits.vertices = 10;
    let error = commands::verify(Registry::built_in(), &named_instance("prism.yaml"), &options).unwrap_err();
    assert_eq!((error.kind(), error.setting()), (ErrorKind::Limit, Some(Setting::MaxVertices)));
}

#[test]
fn a_sweep_reports_progress_and_can_be_cancelled() {
    let cancel = Cancel::default();
    let listener = cancel.clone();
    let mut options = Options::default();
    options.players = Some(1);
    options.budget =
        Budget::default().with_cancel(&cancel).with_progress(Duration::ZERO, move |_| listener.cancel());
    let sample = Sample::Random { count: 500, size: 10, seed: 0 };
    let report = commands::sweep(Registry::built_in(), sample, &options, Default::default()).unwrap();
    assert!(report.agree.is_none() && report.unknown > 490, "{report:?}");
}

#[test]
fn damaged_notes_are_refused() {
    let folder = Folder::new();
    folder.json("verify @instances/ration.dot -o solved.yaml");
    let solved = folder.read("solved.yaml");
    for (from, to) in [("[0, 1, ", "[0, 99, "), ("blue target", "green"), ("{edge: 0,", "{edge: 99,")] {
        assert!(solved.contains(from), "{from}");
        let file = BoardFile::read(&Source::new("solved.yaml", solved.replace(from, to))).unwrap();
        assert!(commands::lift(Registry::built_in(), &file, None).is_err(), "{from}");
    }
}

#[test]
fn the_plain_functions_give_a_board_even_with_no_time() {
    let mut options = Options::default();
    options.budget = Budget::default().with_timeout(Duration::ZERO);
    let tutte = named_instance("tutte.yaml");
    assert!(celtic::reduce::compile(&tutte, &options).is_ok());
    assert_eq!(celtic::verify::verify(&tutte, &options).unwrap().agree(), None);
    assert_eq!(
        commands::compile(Registry::built_in(), &tutte, &options).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_figure_that_is_cancelled_is_not_written() {
    let folder = Folder::new();
    for name in ["figure.png", "figure.svg", "figure.pdf", "figure.tex", "figure.gif"] {
        let cancel = Cancel::default();
        let mut options = commands::RenderOptions::default();
        // The first report comes from the drawing, since the board is not played.
        options.compile.budget =
            Budget::default().with_cancel(&cancel).with_progress(Duration::ZERO, move |_| cancel.cancel());
        let source = crate::support::open(project("instances/puzzle.yaml"));
        let error =
            commands::render(Registry::built_in(), &source, &folder.path(name), &options).unwrap_err();
        assert_eq!((error.kind(), folder.files().len()), (ErrorKind::Limit, 0), "{name}");
    }
}

#[test]
fn stored_boards_with_sources_and_keys_open() {
    let folder = Folder::new();
    assert_eq!(folder.json("lift @tests/samples/notes-1/played-weighted.yaml")["reversed"][0], "gate -> key");
    assert_eq!(
        folder.json("lift @tests/samples/notes-1/solved-independent.yaml")["subset"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        folder.json("verify @tests/samples/notes-1/instance-independent.yaml")["reduction"],
        "independent-set"
    );
    folder.json("render @tests/samples/notes-1/played-quantified.yaml --crop x2 -o crop.svg");
}
