//! Bad input gets its exit code, a message with the place and cause, and no output file.

use celtic::Source;
use celtic::figure::{Figure, Format, Output};
use celtic::formats::{BoardFile, ReadOptions, read_instances};
use celtic::gadget::Gadget;

use crate::readers;
use crate::support::{Folder, open, project, refuses};

const GRAPH: &str = "celtic: 1\nkind: constraint-graph\nvertices:\n  a: start\n  b: off\n  gate: or\n  win: target\n\
                     edges:\n  - a -> gate\n  - b -> gate\n  - gate -> win\n";
const BOARD: &str = "celtic: 1\nkind: simulation\nlength: 3\nboard: |\n  ╶─╴\n  .╶╴\n  .╶╴\n";

/// Runs a command on each file, and gives all the messages, without warnings or the lines that they quote.
pub fn refusals(command: &str, code: i32, files: &[(&str, String)]) -> String {
    let refusal = |(name, contents): &(&str, String)| {
        let folder = Folder::new();
        let outcome = folder.write(name, contents).run(&command.replace("FILE", name));
        assert_eq!((outcome.code, outcome.out.as_str()), (code, ""), "{name}: {}", outcome.err);
        assert_eq!(folder.files(), [*name]);
        let lines = outcome.err.split_inclusive('\n').skip_while(|line| line.starts_with("warning: "));
        let message: String = lines.take_while(|line| line.trim() != "|").collect();
        assert!(message.starts_with(&format!("error: {name}:")), "{}", outcome.err);
        message
    };
    files.iter().map(refusal).collect()
}

#[test]
fn bad_graphs() {
    let weighted = "celtic: 1\nkind: weighted-constraint-graph\nvertices: {s: start, t: target}\nedges:\n  - t -> v blue\n";
    insta::assert_snapshot!(refusals(
        "compile FILE -o board.yaml",
        2,
        &[
            ("cycle.yaml", GRAPH.replace("b: off", "b: wire") + "  - gate -> b\n"),
            ("degree.yaml", GRAPH.replace("gate: or", "gate: fanout")),
            ("name.yaml", GRAPH.replace("b -> gate", "b -> gaet")),
            ("kind.yaml", GRAPH.replace("gate: or", "gate: xor")),
            ("twice.yaml", GRAPH.replace("b: off", "a: off")),
            ("key.yaml", GRAPH.replace("edges", "egdes")),
            ("arrow.yaml", GRAPH.replace("b -> gate", "b => gate")),
            ("mixed.yaml", GRAPH.replace("off", "source")),
            ("no-target.yaml", GRAPH.replace("target", "sink")),
            ("version.yaml", GRAPH.replace("celtic: 1", "celtic: 2")),
            ("tab.yaml", GRAPH.replace("  b: off", "\tb: off")),
            ("board.yml", BOARD.to_owned()),
            ("empty.yaml", String::new()),
            ("colours.yaml", format!("{weighted}  - v -> s red\n  - v -> s blue\n")),
            ("colour.yaml", format!("{weighted}  - v -> s green\n")),
            ("kindless.dot", "digraph {\n a [kind=start]\n win [kind=target]\n a -> wni\n}".to_owned()),
            ("open.dot", "digraph {\n a [kind=start]\n a -> \"b\n}".to_owned()),
            ("arrow.dot", "digraph {\n a [kind=start]\n a -- b\n}".to_owned()),
        ]
    ));
}

#[test]
fn bad_circuits() {
    let bench = |gates: &str| format!("INPUT(a)\nOUTPUT(z)\n{gates}\n");
    insta::assert_snapshot!(refusals(
        "verify FILE --inputs 1 --figure out.png",
        2,
        &[
            ("latch.bench", bench("z = DFF(a)")),
            ("cycle.bench", bench("z = AND(a, y)\ny = NOT(z)")),
            ("name.bench", bench("z = AND(a, q7)")),
            ("twice.bench", bench("z = NOT(a)\nz = BUF(a)")),
            ("gate.bench", bench("z = NADN(a, a)")),
            ("arity.bench", bench("z = NOT(a, a)")),
            ("bits.bench", bench("INPUT(b)\nz = OR(a, b)")),
            ("outputs.bench", bench("OUTPUT(a)\nz = NOT(a)")),
            ("latch.aag", "aag 2 1 1 1 0\n2\n4 2\n4\n".to_owned()),
            ("cycle.aag", "aag 3 1 0 1 2\n2\n4\n4 2 6\n6 2 4\n".to_owned()),
            ("undefined.aag", "aag 3 1 0 1 1\n2\n4\n\n4 2 6\n".to_owned()),
            ("short.aag", "aag 2 1 0 1 1\n2\n4\n".to_owned()),
            ("short.aig", "aig 2 1 0 1 1\n4\n".to_owned()),
        ]
    ));
}

#[test]
fn bad_boards() {
    insta::assert_snapshot!(refusals(
        "simulate FILE -o final.yaml",
        2,
        &[
            ("sides.yaml", BOARD.replace("╶─╴", "╶┬╴")),
            ("border.yaml", BOARD.replace("╶─╴", "╶──")),
            ("character.yaml", BOARD.replace("╶─╴", "╶x╴")),
            ("short.yaml", BOARD.replace("╶─╴", "╶╴")),
            ("blank.yaml", "celtic: 1\nkind: board\nboard: |\n  ╶─╴\n\n  ╶╴\n".to_owned()),
            ("length.yaml", BOARD.replace("length: 3\n", "")),
            ("negative.yaml", BOARD.replace('3', "-3")),
            ("key.yaml", BOARD.replace("length", "lenght")),
            ("hand.yaml", format!("{BOARD}hand: {{cap: 1}}\n")),
            ("twice.yaml", format!("{BOARD}board: |\n  ..\n")),
            ("owners.yaml", format!("{BOARD}owners: |\n  ...\n  b..\n  ...\n")),
            ("moves.yaml", format!("{BOARD}moves:\n  - {{row: 0, column: 0, piece: ╵, owner: blue}}\n")),
            ("kind.yaml", BOARD.replace("simulation\nlength: 3", "board")),
        ]
    ));
}

#[test]
fn limits_give_exit_3_before_the_allocation() {
    let deep = format!("digraph {{ {} }}", "{".repeat(100_000));
    let files = [("huge.aag", "aag 4000000000 0 0 0 4000000000\n".to_owned()), ("deep.dot", deep)];
    let messages = [
        refusals("compile FILE -o board.yaml", 3, &files),
        refusals("compile FILE -o board.yaml --max-cells 50", 3, &[("graph.yaml", GRAPH.to_owned())]),
        refusals("compile FILE --max-vertices 3", 3, &[("graph.yaml", GRAPH.to_owned())]),
        refusals("knots FILE --max-cells 8", 3, &[("board.yaml", BOARD.to_owned())]),
        refusals("knots FILE --max-file-bytes 8", 3, &[("board.yaml", BOARD.to_owned())]),
    ];
    insta::assert_snapshot!(messages.concat());
}

#[test]
fn a_header_that_claims_too_much_is_past_a_limit_in_every_format() {
    let files = [
        ("huge.aig", "aig 4000000000 0 0 0 4000000000\n"),
        ("huge.cnf", "p cnf 4000000000 1\n1 0\n"),
        ("clauses.cnf", "p cnf 1 4000000000\n1 0\n"),
        ("huge.col", "p edge 4000000000 1\ne 1 2\n"),
        ("huge.hcp", "NAME : x\nDIMENSION : 4000000000\nEDGE_DATA_SECTION\n1 2\n-1\n"),
        ("huge.g6", "~~B~~~~~\n"),
        (
            "deep.graphml",
            &format!(
                "<graphml>{}{}</graphml>",
                "<graph><node id='a'>".repeat(300),
                "</node></graph>".repeat(300)
            ),
        ),
    ];
    let messages =
        refusals("compile FILE -o board.yaml", 3, &files.map(|(name, text)| (name, text.to_owned())));
    assert!(messages.lines().all(|line| line.contains("raises it")), "{messages}");
}

#[test]
fn a_search_is_limited_by_the_cells_that_it_can_reach() {
    let open = |keys: &str| {
        format!(
            "celtic: 1\n{keys}\nboard: |\n  .╷{}\n{}",
            ".".repeat(18),
            format!("  {}\n", ".".repeat(20)).repeat(19)
        )
    };
    for keys in ["kind: puzzle\nlength: 9\nhand: {tee: 99}", "kind: game\nhands: {blue: {tee: 99}}"] {
        refuses(
            Folder::new().write("open.yaml", open(keys)),
            "solve open.yaml --max-vertices 100",
            3,
            "that play can reach",
        );
    }
}

#[test]
fn yaml_that_unfolds_without_end_is_refused() {
    let level = |n: usize| format!(" a{n}: &a{n} [{}],", format!("*a{},", n - 1).repeat(9));
    let bomb = format!("{BOARD}compiled: {{a0: &a0 [x],{}}}\n", (1..12).map(level).collect::<String>());
    let deep = format!("{BOARD}compiled: {}{}\n", "[".repeat(5000), "]".repeat(5000));
    refusals("knots FILE", 3, &[("bomb.yaml", bomb), ("deep.yaml", deep)]);
}

#[test]
fn an_output_never_replaces_an_input_or_half_replaces_a_file() {
    let folder = Folder::new();
    folder.write("board.yaml", BOARD).write("old.png", "old");
    assert_eq!(folder.run("simulate board.yaml -o ./board.yaml").code, 2);
    assert_eq!(folder.run("simulate board.yaml --start 1 -o final.yaml").code, 2);
    assert_eq!(folder.run("render board.yaml -o old.png --max-pixels 10").code, 3);
    assert_eq!(folder.run("render board.yaml -o board.jpeg").code, 2);
    assert_eq!(folder.run("render board.yaml -o nowhere/board.png").code, 2);
    assert_eq!(folder.run("verify @instances/figure-13.yaml -o both.svg --figure ./both.svg").code, 2);
    assert_eq!(folder.files(), ["board.yaml", "old.png"]);
    assert_eq!([folder.read("board.yaml"), folder.read("old.png")], [BOARD, "old"]);
}

/// Seeded damage to every sample file: whatever comes of it, it is no panic.
#[test]
fn damaged_files_never_panic() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut paths: Vec<_> = ["instances", "tests/samples/version-1", "tests/samples/figure-1"]
        .iter()
        .flat_map(|folder| std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path()))
        .filter(|path| path.is_file())
        .collect();
    paths.sort();
    let rounds = std::env::var("CELTIC_DAMAGE_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let (mut read, mut refused) = (0, 0);
    for path in paths {
        let clean = std::fs::read(&path).unwrap();
        for _ in 0..rounds {
            let mut bytes = clean.clone();
            for _ in 0..rng.usize(1..4) {
                let (at, from) = (rng.usize(..bytes.len()), rng.usize(..clean.len()));
                let end = bytes.len().min(at + rng.usize(..4));
                let words = [
                    "0",
                    "9",
                    "99999999999999999999",
                    "18446744073709551615",
                    "-",
                    "\n",
                    " ",
                    "\"",
                    "{",
                    "]",
                    "é",
                    "┼",
                    "\0",
                    "#",
                ];
                let patch = if rng.bool() {
                    &clean[from..clean.len().min(from + rng.usize(..9))]
                } else {
                    words[rng.usize(..words.len())].as_bytes()
                };
                bytes.splice(at..end, patch.iter().copied());
            }
            let source = Source::new(path.file_name().unwrap().display().to_string(), bytes);
            let board = BoardFile::read(&source).and_then(|file| celtic::figure::Scene::of(&file).map(drop));
            let gadget = Gadget::read(&source).and_then(|gadget| celtic::gadget::check(&gadget));
            let figure =
                Figure::read(&source).and_then(|figure| figure.render(Format::Svg, &Output::default()));
            let accepted = board.is_ok()
                || figure.is_ok()
                || gadget.is_ok()
                || read_instances(&source, ReadOptions::default()).is_ok();
            *(if accepted { &mut read } else { &mut refused }) += 1;
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}

/// A seed that its own reader cannot parse would lead the fuzzer nowhere.
#[test]
fn each_of_the_fuzzers_seeds_parses_and_makes_no_reader_panic() {
    let model_reader = readers::NAMES.iter().position(|&name| name == "model").unwrap() as u8;
    for entry in std::fs::read_dir(project("tests/fuzz/seeds")).unwrap() {
        let path = entry.unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        for choice in 0..readers::READERS {
            _ = readers::feed(choice, &bytes);
        }
        let outcome = if path.ends_with("model.txt") {
            readers::feed(model_reader, &bytes)
        } else {
            read_instances(&open(&path), ReadOptions::default()).map(drop)
        };
        let is_parsed = outcome.as_ref().err().is_none_or(|error| error.kind() == celtic::ErrorKind::Invalid);
        assert!(is_parsed, "{path:?}: {outcome:?}");
    }
}
