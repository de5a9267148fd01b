//! Files as people save them, round trips, and the samples of each format version.

use celtic::Source;
use celtic::formats::{BoardFile, read_instance};
use celtic::gadget::{Gadget, check};
use celtic::problems::Instance;
use celtic::rules::{Position, Usage};

use crate::support::{board, board_file, instance, open, project, random_board};

const PUZZLE: &str = "celtic: 1\nkind: puzzle\nlength: 6\nhand: {corner: 2}\nboard: |\n  ┌─.\n  └─.\n";

fn edges(instance: &Instance) -> Vec<String> {
    let Instance::ConstraintGraph(graph) = instance else { panic!("{instance:?}") };
    (0..graph.edges().len()).map(|edge| graph.edge_name(edge)).collect()
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let clean = board_file(PUZZLE);
    let Position::Puzzle(puzzle) = clean.position() else { panic!() };
    assert_eq!((puzzle.length, puzzle.hand.total(), puzzle.usage), (6, 2, Usage::All));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{PUZZLE}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let texts = [
        PUZZLE.replace('\n', "\r\n"),
        PUZZLE.replace('\n', "\r"),
        PUZZLE.replace('\n', "  \n"),
        PUZZLE.replace('\n', "\n\n"),
        PUZZLE.replace('\n', "\n# a comment\n"),
        PUZZLE.replace("  ", "\t"),
        PUZZLE.replace("puzzle", "Puzzle").replace("corner", "CORNER"),
        PUZZLE.replace("┌─", "6a").replace("└─", "3A"),
        PUZZLE.replace('┌', "╭").replace('└', "╰"),
        PUZZLE.replace("|\n  ┌─.\n  └─.", "\"┌─.\\n└─.\\n\""),
        format!("\u{feff}---\n{}", PUZZLE.trim_end()),
        r#"{"celtic": 1, "kind": "puzzle", "length": 6, "hand": {"corner": 2}, "board": "6a.\n3a."}"#
            .to_owned(),
    ];
    for bytes in
        texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        let read = BoardFile::read(&Source::new("saved", bytes.clone()));
        assert_eq!(
            read.as_ref().map(BoardFile::position),
            Ok(clean.position()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn spaces_may_stand_for_empty_cells() {
    let file = board_file("celtic: 1\nkind: board\nboard: |\n   ╷\n  ╶┘ ╷\n     ╵\n");
    assert_eq!(file.position().board(), &board(".╷.. ╶┘.╷ ...╵"));
}

#[test]
fn boards_survive_a_round_trip() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..300 {
        let (width, height, filled) = (rng.usize(1..12), rng.usize(1..12), rng.f64());
        let position = Position::Board(random_board(&mut rng, width, height, filled));
        assert_eq!(board_file(&BoardFile::from(position.clone()).to_string()).position(), &position);
    }
}

#[test]
fn names_are_always_text() {
    let graph = instance(
        "celtic: 1\nkind: constraint-graph\nvertices: {1: start, no: wire, N: wire, null: target}\nedges: [1 -> no -> N, N -> null]",
    );
    assert_eq!(edges(&graph), ["1 -> no", "no -> N", "N -> null"]);
}

#[test]
fn dot_follows_its_definition() {
    let graph = instance(
        r#"/* a comment */ strict DiGraph "g" {
        # a preprocessor line
        rankdir = BT; graph [label=<<b>x</b>>]; edge [kind=target]
        subgraph starts { node [kind=start]; é; "two " + "words" }
        -1.5 [shape=box][kind = "or"; color=red] // another
        subgraph starts {} -> -1.5:n:ne -> "say \"when\"" [kind=sink]
        é -> -1.5
        "say \"when\"" [kind=target]
    }"#,
    );
    assert_eq!(edges(&graph), ["é -> -1.5", "two words -> -1.5", "-1.5 -> say \"when\""]);
}

#[test]
fn the_weighted_form_gives_each_kind() {
    let text = "celtic: 1\nkind: weighted-constraint-graph\nvertices: {s: source, t: target}\n\
                edges: [f -> s blue, c -> f red, w -> f red, a -> c red, a -> c red, o -> a blue, o -> w blue, t -> o blue]";
    let Instance::ConstraintGraph(graph) = instance(text) else { panic!() };
    let kinds: Vec<String> =
        graph.vertices().iter().map(|vertex| format!("{} {}", vertex.name, vertex.kind)).collect();
    assert_eq!(kinds, ["s source", "t target", "f fanout", "c choice", "w wire", "a and", "o or"]);
}

/// These files are as a release wrote or documented them, and are never edited.
#[test]
fn stored_samples_open_whole() {
    let mut opened = 0;
    for entry in std::fs::read_dir(project("tests/samples/version-1")).unwrap() {
        let path = entry.unwrap().path();
        let (name, source) = (path.file_name().unwrap().display().to_string(), open(&path));
        match name.split('-').next().unwrap() {
            "board" => {
                let file = BoardFile::read(&source).unwrap();
                assert_eq!(file.to_string(), std::fs::read_to_string(&path).unwrap(), "{name}");
                celtic::figure::Scene::of(&file).unwrap();
            }
            "solved" => {
                assert!(celtic::verify::lift(&BoardFile::read(&source).unwrap(), None).is_ok(), "{name}")
            }
            "progress" => {
                let folder = crate::support::Folder::new();
                folder
                    .write(&name, std::fs::read(&path).unwrap())
                    .json("generate game --rows 3 --columns 3 -o game.yaml");
                assert_eq!(folder.json("solve game.yaml --progress . --timeout 0")["winner"], "draw");
            }
            "gadget" => assert!(check(&Gadget::read(&source).unwrap()).unwrap().holds(), "{name}"),
            _ => _ = read_instance(&source).unwrap(),
        }
        opened += 1;
    }
    assert!(opened >= 7);
}
