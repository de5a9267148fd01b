//! Building knots and links from their codes and names, and naming the knots of boards.

use celtic::commands::{self, KnotsOptions};
use celtic::diagram::{Diagram, NameBasis};
use celtic::formats::{ReadOptions, read, write_instance};
use celtic::problems::{LinkDiagram, generate};
use celtic::reduce::{Options, compile};
use celtic::rules::Board;
use celtic::{Budget, Source};
use rayon::prelude::*;
use serde_json::json;

use crate::support::{Folder, board, instance, random_board, refuses, survives_damage};

const TREFOIL: &str = "[[1,5,2,4],[3,1,4,6],[5,3,6,2]]";

fn built(link: &LinkDiagram) -> Board {
    compile(&link.clone().into(), &Options::default()).unwrap().position().board().clone()
}

fn link(text: &str) -> LinkDiagram {
    instance(text).get::<LinkDiagram>().unwrap().clone()
}

/// The name of a board's longest knot, and what it rests on.
fn name_on(board: &Board) -> Option<(String, NameBasis)> {
    let report = commands::knots(board, &KnotsOptions::default(), &Budget::default()).unwrap();
    let knot = report.knots.iter().next().unwrap();
    Some((knot.name?.to_owned(), knot.name_basis?))
}

/// The closure of a positive braid, whose letters are the gaps between strands, from 0.
fn closed_braid(word: &[usize]) -> LinkDiagram {
    let mut arcs = vec![0; word.iter().max().unwrap() + 2];
    let mut crossing = |(place, &gap): (usize, &usize)| {
        let code = [arcs[gap + 1], 2 * place + 1, 2 * place, arcs[gap]];
        arcs[gap..gap + 2].copy_from_slice(&[2 * place, 2 * place + 1]);
        code
    };
    let twice_round: Vec<_> =
        word.iter().enumerate().chain(word.iter().enumerate()).map(&mut crossing).collect();
    LinkDiagram::from_pd(twice_round[word.len()..].to_vec()).unwrap()
}

#[test]
fn each_name_builds_a_board_whose_one_knot_is_proved_to_have_that_name() {
    let names: Vec<&str> = Diagram::names().collect();
    assert_eq!(names.len(), 42);
    names.into_par_iter().for_each(|name| {
        let board = built(&LinkDiagram::named(name).unwrap());
        assert_eq!(board.knots().len(), 1, "{name}");
        assert_eq!(name_on(&board), Some((name.to_owned(), NameBasis::Diagram)));
        assert!(board.width() * board.height() <= 156, "{name}:\n{board}");
    });
}

#[test]
fn the_link_of_any_board_and_any_braid_is_built_again() {
    let check = |seed: u64| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let asked = match seed % 2 {
            0 => generate::braid(rng.usize(..40), seed),
            _ => LinkDiagram::from_pd(Diagram::of_board(&random_board(&mut rng, 5, 5, 0.95)).pd()).ok()?,
        };
        let (board, diagram) = (built(&asked), asked.diagram());
        let found = Diagram::of_board(&board);
        assert_eq!((found.components(), found.crossings()), (diagram.components(), diagram.crossings()));
        assert_eq!(found.jones().unwrap(), diagram.jones().unwrap(), "seed {seed}");
        assert_eq!(link(&write_instance(&asked.into()).unwrap()).diagram().crossings(), diagram.crossings());
        Some(diagram.components())
    };
    let components: Vec<usize> = (0..120).into_par_iter().filter_map(check).collect();
    assert!(components.len() > 100 && (1..=4).all(|count| components.contains(&count)), "{components:?}");
}

#[test]
fn the_check_reads_the_bare_board_and_fails_on_any_other_diagram() {
    let is_on = |text: &str, board: &Board| link(text).is_on(board, &Budget::default()).unwrap();
    let trefoil = built(&link(TREFOIL));
    assert!(is_on("3_1", &trefoil) && !is_on(TREFOIL, &board("┌─┐ ├┬┤ └┴┘")));
    assert!(!is_on(&format!("Mirror[{TREFOIL}]"), &trefoil) && !is_on("5_1", &built(&link("5_2"))));
    // The same knot with a kink is another diagram.
    assert!(!is_on(TREFOIL, &built(&link("[[1,5,2,4],[3,1,4,8],[5,3,6,2],[6,8,7,7]]"))));
}

#[test]
fn codes_read_the_same_as_each_program_writes_them() {
    let trefoil = built(&link(TREFOIL));
    for (name, text) in [
        ("x", "[[1, 5, 2, 4], [3, 1, 4, 6], [5, 3, 6, 2]]\n"),
        ("x.txt", "[(0, 4, 1, 3), (2, 0, 3, 5), (4, 2, 5, 1)]"),
        ("x.json", "[\n [\n  10,\n  50,\n  20,\n  40\n ],\n [30,10,40,60],[50,30,60,20]\n]"),
        ("x.m", "PD[X[1, 5, 2, 4], X[3, 1, 4, 6], \r\n X[5, 3, 6, 2]]"),
        ("x", "{{1, 5, 2, 4}, {3, 1, 4, 6}, {5, 3, 6, 2}}"),
        ("x", "X[1,5,2,4] X[3,1,4,6] X[5,3,6,2]"),
        ("x", "X1524 X3146 X5362"),
        ("x.txt", "Planar diagram presentation\tX1524 X3146 X5362"),
        ("x", ">>> K = Link([(0, 4, 1, 3), (2, 0, 3, 5), (4, 2, 5, 1)])"),
        ("x", "(1,5,2,4)(3,1,4,6)(5,3,6,2)"),
        ("x", "X<sub>1524</sub> X<sub>3,1,4,6</sub> X_{5362}"),
        ("x", "Mirror[PD[X[1,4,2,5], X[3,6,4,1], X[5,2,6,3]]]"),
        ("x.csv", "Name,PD Notation\n3_1,[[1;5;2;4];[3;1;4;6];[5;3;6;2]]\n"),
        ("x.pd", "L3a1{0,1}, \"[[1,5,2,4],[3,1,4,6],[5,3,6,2]]\""),
        ("x.pd", "# trefoil\nK = snappy.Link([(1,5,2,4),(3,1,4,6),(5,3,6,2),]); # done"),
        ("x.csv", "Knots\n\nBraid;pd_notation;Genus\n[1,1,1];\"[[1;5;2;4];[3;1;4;6];[5;3;6;2]]\";1\n;;\n"),
        ("x.pd", "[[1,5,2,4],[3,1,4,6],[5,3,6,2]] 3_1"),
        ("x.pd", "a,b,c,d\n1,5,2,4\n3 1 4 6\n\n5\t3\t6\t2\n"),
        ("x", "3_{1} # the trefoil"),
        ("x", "0_1 # 3_1"),
        ("x", "3₁"),
        ("x.csv", "\"Name\"\r\n\"3_1\"\r\n"),
        ("x", "Knot[3, 1]"),
    ] {
        let reading = read(&Source::new(name, text), ReadOptions::default()).expect(text);
        let [Ok(only)] = &reading.instances[..] else { panic!("{text}: {reading:?}") };
        let is_same = only.get::<LinkDiagram>().expect(text).is_on(&trefoil, &Budget::default()).unwrap();
        assert!(is_same && reading.warnings.is_empty(), "{text}");
    }
    for edges in ["1_2 3_4\n3_4 5_6\n", "X1425 X3641\n", "1 2 3 4\n"] {
        let reading = read(&Source::new("x.adjlist", edges), ReadOptions::default()).unwrap();
        assert_eq!(reading.format, celtic::formats::Format::AdjacencyList);
    }
}

#[test]
fn circles_and_the_empty_code_are_unknots() {
    let folder = Folder::new();
    let outcome = folder.write("none.pd", "[]").run("verify none.pd");
    assert!(outcome.code == 0 && outcome.err.contains("read as the unknot"), "{}", outcome.err);
    folder.write("two.pd", "PD[Loop[1], Loop[2]]").json("compile two.pd -o two.yaml");
    let found = folder.json("knots two.yaml --link");
    assert_eq!((&found["link"]["components"], &found["link"]["trivial"]), (&json!(2), &json!(true)));
    assert_eq!(found["knots"][0]["name"], json!(null));
}

#[test]
fn a_refusal_names_the_crossing_and_what_would_do() {
    let folder = Folder::new();
    for (text, words) in [
        (
            "PD[X[1,4,2,5],\nX[3,6,4,1], X[5,2,6,3]]",
            "1: crossing 1, [1, 4, 2, 5], is left-handed, like 2 of the others",
        ),
        ("[[1,4,2,5],[3,6,4,1],[5,2,6,3]]", "the mirror image would do"),
        (
            "[[4,2,5,1],[8,6,1,5],\n[6,3,7,4],[2,7,3,8]]",
            "2: crossing 3, [6, 3, 7, 4], is left-handed, like 1 of",
        ),
        ("[[4,2,5,1],[8,6,1,5],[6,3,7,4],[2,7,3,8]]", "the mirror image has both hands too\n"),
        ("[[1,5,2,4],[3,1,4,8],[5,3,6,2],[6,7,7,8]]", "has the Jones polynomial of 3_1"),
        (
            "[[1,5,2,4],[3,1,4,6],\n[5,3,6,7]]",
            "1: an arc has two ends, but arc 2 is named only once, in crossing 1",
        ),
        (
            "[[1,5,2,4],[3,1,4,6],\n[5,3,1,2]]",
            "2: an arc has two ends, but arc 1 is named a third time, in crossing 3",
        ),
        (
            "[[1,5,2,4],[4,6,3,1],[5,3,6,2]]",
            "arc 3 runs into crossing 2, [4, 6, 3, 1], where it is listed as going out",
        ),
        ("[[1,5,2,4],[3,1,4,6],[5,2,6,3]]", "not planar: its arcs bound 3 of the 5 faces"),
        ("[[1,2,1,2]]", "not planar"),
        ("[4, 6, 2]", "a crossing has four arcs, and this has 3"),
        ("[[1,-2,3,4]]", "expected an arc's number, found `-2`"),
        ("[[1,5,2,4],\n[3,1,4,6]", "1: a bracket here has no `]`"),
        ("[[1,5,2,4),[3,1,4,6]]", "expected `]`, found `)`"),
        ("[[1,5,2,4],7]", "the number 7 is in no crossing"),
        ("Link([[1,1,2,2]]).mirror()", "`.mirror` is no part of a PD code"),
        ("Name,PD Notation\n\n3_1,[[1,5,2,4],[3,1,4,6],[5,3,6,2]]", "3: this row's code is cut short"),
        ("trefoil", "expected a PD code or a knot's name such as `8_19`, found `trefoil`"),
    ] {
        refuses(folder.write("x.pd", text), "compile x.pd -o board.yaml", 2, words);
    }
    assert_eq!(folder.files(), ["x.pd"]);
    refuses(folder.write("x.pd", TREFOIL), "compile x.pd --max-vertices 2", 3, "crossings");
    refuses(&folder, "compile x.pd --max-cells 5", 3, "--max-cells");
    refuses(&folder, "compile x.pd --players 1", 2, "only for no player");
    survives_damage("instances/chain.pd", "verify damaged.yaml --format pd");
}

#[test]
fn a_link_is_refused_with_the_components_to_reverse() {
    let chain = |last: &str| format!("[[1,4,2,3],[4,1,5,2],{last}]");
    let refusal = |text: &str| compile(&instance(text), &Options::default()).unwrap_err().to_string();
    assert_eq!(Diagram::of_board(&built(&link(&chain("[5,8,6,7],[8,3,7,6]")))).components(), 3);
    let reversed = refusal(&chain("[5,8,6,7],[7,6,8,3]"));
    assert!(reversed.ends_with("reversing the component through arc 7 would do"), "{reversed}");
}

#[test]
fn a_name_that_cannot_be_built_is_told_why() {
    let folder = Folder::new();
    for (name, words) in [
        ("4_1", "it is not positive"),
        ("8_20", "the positive ones of 8 crossings are 8_15, 8_19"),
        ("3_1#6_2", "neither 6_2 nor its mirror image"),
        ("m3_1", "at most one has such a diagram"),
        ("10_162", "Rolfsen's table has one knot twice"),
        ("10_166", "so this is 10_165"),
        ("7_8", "end at 7_7"),
        ("2_1", "no knot has"),
        ("K11n183", "as a PD code"),
        ("11_1", "as a PD code"),
        ("L2a1", "as a PD code"),
    ] {
        refuses(&folder, &format!("compile {name}"), 2, words);
    }
    refuses(&folder, "knots 3_1", 2, "cannot read");
    // A file of that name comes first.
    assert_eq!(folder.write("4_1", TREFOIL).json("compile 4_1")["read"]["crossings"], 3);
}

#[test]
fn a_name_compiles_verifies_and_renders() {
    let folder = Folder::new();
    let verified = folder.json("verify 8_19 -o board.yaml --figure verified.svg");
    assert_eq!((&verified["agree"], &verified["kind"]), (&json!(true), &json!("board")));
    assert_eq!(verified["read"], json!({"problem": "link", "components": 1, "crossings": 8}));
    let found = folder.json("knots board.yaml --pd");
    assert_eq!(found["pd"], verified["pd"]);
    assert_eq!(
        (&found["knots"][0]["name"], &found["knots"][0]["name_basis"]),
        (&json!("8_19"), &json!("diagram"))
    );
    folder.json("render 8_19 -o rendered.svg");
    assert_eq!(folder.read("rendered.svg"), folder.read("verified.svg"));
    // In a file of many, one that is refused does not stop the rest.
    let batch = folder.write("many.pd", format!("3_1\n4_1\n5_1, {TREFOIL}\n5_2\n")).run("verify many.pd");
    assert_eq!((batch.code, batch.out.matches("They agree").count()), (2, 3), "{}", batch.err);
}

#[test]
fn a_larger_diagram_is_proved_by_moves() {
    // The (3,2), (4,3) and (5,3) torus knots, each on the larger number of strands.
    for (strands, turns, name) in [(3, 2, "3_1"), (4, 3, "8_19"), (5, 3, "10_124"), (9, 2, "9_1")] {
        let word: Vec<usize> = (0..strands - 1).cycle().take((strands - 1) * turns).collect();
        assert_eq!(name_on(&built(&closed_braid(&word))), Some((name.to_owned(), NameBasis::Diagram)));
    }
    for (rows, name) in [("┌─┐ ├┬┤ └┴┘", "3_1"), ("┌┬┐ └┴┘", "7_4")] {
        assert_eq!(name_on(&board(rows)), Some((name.to_owned(), NameBasis::Diagram)));
    }
    assert_eq!(name_on(&built(&closed_braid(&[0; 11]))), None);
}

#[test]
fn a_connected_sum_has_summands_and_no_name() {
    let folder = Folder::new();
    folder.json("compile 5_2#3_1#3_1 -o sum.yaml");
    let knot = &folder.json("knots sum.yaml")["knots"][0];
    let names: Vec<_> = knot["summands"].as_array().unwrap().iter().map(|summand| &summand["name"]).collect();
    assert_eq!(json!([knot["name"], names]), json!([null, ["3_1", "3_1", "5_2"]]));
    assert!(folder.run("knots sum.yaml").out.contains("sum of: 2 × 3_1, proved; 5_2, proved."));
}

#[test]
fn the_manuals_commands_run() {
    assert_eq!(crate::manual::run_page("docs/positive-knots.md"), 7);
}

#[test]
fn stored_knots_open() {
    let folder = Folder::new();
    assert_eq!(folder.json("knots @tests/samples/knots-1/board.yaml")["knots"][0]["name"], "8_19");
    assert_eq!(folder.json("verify @tests/samples/knots-1/braid.pd")["agree"], true);
    assert_eq!(folder.json("lift @tests/samples/knots-1/solved-formula.yaml")["assignment"], json!([1, -2]));
}
