//! Gadget sets: their files, their roles, and gadgets with ports anywhere.

use std::sync::Arc;

use celtic::gadget::{Gadget, GadgetSet, Library};
use celtic::reduce::{Options, Pieces, compile};
use celtic::rules::{Cell, Piece, Side};
use celtic::{Budget, Limits};
use serde_json::json;

use crate::support::{Folder, named_instance, project, refuses, survives_damage};

pub const CORNERS: &str = "hands: {blue: [corner], red: [straight]}";

/// A folder with a copy of a built-in set in `mine`.
pub fn copy_of(set: &str) -> Folder {
    let folder = Folder::new();
    folder.json(&format!("gadget copy {set} mine"));
    folder
}

/// A sweep that must agree, and see both answers.
pub fn agrees(folder: &Folder, arguments: &str) {
    let tally = folder.json(&format!("verify {arguments} --gadgets mine"));
    assert!(
        tally["agree"] == true && tally["yes"].as_u64() > Some(0) && tally["no"].as_u64() > Some(0),
        "{tally}"
    );
}

fn fails(folder: &Folder, words: &str) {
    let outcome = folder.run("gadget check mine");
    assert!(outcome.code == 1 && outcome.out.contains(words), "{words}: {}{}", outcome.out, outcome.err);
}

#[test]
fn every_built_in_set_is_a_folder_and_holds() {
    assert_eq!(std::fs::read_dir(project("gadgets/sets")).unwrap().count(), GadgetSet::built_in().len());
    for built_in in GadgetSet::built_in() {
        let set = GadgetSet::open(project("gadgets/sets").join(built_in.name()), Limits::default()).unwrap();
        let checks = set.check(&Budget::default()).unwrap();
        let errors: Vec<_> = checks.iter().filter_map(|check| check.error()).collect();
        assert!(errors.is_empty() && set.warnings().is_empty() && checks.len() >= 5, "{errors:?}");
    }
}

#[test]
fn a_copy_of_a_set_gives_the_board_that_no_set_does() {
    for (set, name) in [
        ("no-player", "figure-13.yaml"),
        ("corner-straight", "claiming.yaml"),
        ("corner-straight", "choices.yaml"),
        ("table", "quantified.qdimacs"),
        ("hamiltonian-corner", "prism.yaml"),
        ("hamiltonian-cap-cross", "prism.yaml"),
    ] {
        let (folder, instance) = (copy_of(set), named_instance(name));
        let library =
            GadgetSet::open(folder.path("mine"), Limits::default()).unwrap().library(&Budget::default());
        let (mut usual, mut own) = (Options::default(), Options::default());
        usual.pieces = set.ends_with("cross").then_some(Pieces::CapCross);
        own.gadgets = Some(Arc::new(library.unwrap()));
        let [usual, own] =
            [usual, own].map(|options| format!("{:?}", compile(&instance, &options).unwrap().position()));
        assert!(usual == own, "{set}");
        refuses(&folder, &format!("gadget copy {set} mine"), 2, "is there already");
    }
}

#[test]
fn hands_come_from_the_contracts_even_with_no_set_file() {
    let folder = Folder::new();
    let crosses = "hands: {blue: [corner], red: [cross]}";
    folder.draw_gadget("mine/variable.yaml", "variable", "##o## #...# ##.╵# #####", "o: out", crosses);
    refuses(&folder, "verify @instances/claiming.yaml --gadgets mine", 1, "`red-point` breaks the proof");
    folder.draw_gadget("mine/point.yaml", "red-point", ".╷. ╶.╴ .╵.", "", crosses);
    for (hands, wanted) in [("", "red: {cross:"), ("--blue cross", "blue: {cross:")] {
        assert_eq!(
            folder.json(&format!("verify @instances/claiming.yaml --gadgets mine {hands}"))["agree"],
            true
        );
        folder.json(&format!("compile @instances/claiming.yaml --gadgets mine {hands} -o board.yaml"));
        assert!(folder.read("board.yaml").contains(wanted));
    }
    refuses(
        &folder,
        "compile @instances/claiming.yaml --gadgets mine --red straight",
        2,
        "corners against crosses",
    );
}

#[test]
fn contracts_may_have_red_as_the_builder() {
    let folder = copy_of("tee-straight");
    let hands = "hands: {blue: [straight], red: [tee]}";
    folder.draw_gadget(
        "mine/switch.yaml",
        "switch",
        "#A## ╶.## ╶..B #T╵#",
        "T: wire, A: wire, B: wire",
        hands,
    );
    folder.draw_gadget("mine/tee-variable.yaml", "tee-variable", "#o╷# ╶..# ##╵#", "o: out", hands);
    let report = folder.json("verify @instances/claiming.yaml --gadgets mine");
    assert_eq!((&report["agree"], &report["builder"]), (&json!(true), &json!("red")));
}

#[test]
fn a_sealed_gadget_in_the_wrong_role_is_refused_with_its_behaviour() {
    for (set, from, to, words) in [
        (
            "corner-straight",
            "and: strand-and",
            "and: strand-or",
            "it can close `o` with only `a` closed: {joins: [",
        ),
        ("corner-straight", "or: strand-or", "or: strand-and", "no filling closes `o` with only `a` closed"),
        ("corner-straight", "off: strand-off", "off: strand-source", "it can close `o`"),
        ("corner-straight", "source: strand-source", "source: strand-off", "no filling closes `o`"),
        (
            "corner-straight",
            "sink: strand-sink",
            "sink: strand-target",
            "a knot can close through `i` with no output",
        ),
        (
            "corner-straight",
            "source: strand-source",
            "source: variable",
            "the spoiler can move in it, with │",
        ),
        (
            "corner-straight",
            "variable: small-variable",
            "variable: strand-source",
            "no first move makes the builder sure",
        ),
        ("corner-straight", "winning: winning", "winning: strand-target", "WINNING gives the builder only 0"),
        ("corner-straight", "target: strand-target", "target: strand-sink", "no filling closes `i`"),
        ("corner-straight", "point: red-point", "point: corner-dump", "the builder can move in it"),
        ("corner-straight", "point: red-point", "point: cap-dump", "the spoiler cannot close a knot"),
        (
            "corner-straight",
            "choice: choice",
            "choice: strand-and",
            "its ports are [in, in, out], and must be [in, out, out]",
        ),
        ("corner-straight", "crossover: pinwheel", "crossover: strand-fanout", "the builder can move in it"),
        ("corner-straight", "crossover: pinwheel", "crossover: strand-and", "it must have four ports"),
        ("table", "table-knotted: table-knotted", "table-knotted: table-winning", "with no knot tied"),
        ("corner-straight", "wire: strand-wire", "wire: wire", "its contract is for no player"),
        (
            "corner-straight",
            "fanout-token: fanout-token",
            "fanout-token: fanout-audit",
            "with its ports where ours",
        ),
        ("tee-cap", "off: dead-wire", "off: strand-off", "the spoiler can move in it"),
        ("no-player", "and: and", "and: or", "a cheat: with a fed, `o` emits"),
        ("no-player", "  or: or", "  or: and", "a missing behaviour: with a fed, `o` stays silent"),
        ("no-player", "source: source", "source: blocked", "`o` stays silent"),
        ("no-player", "lasso: lasso", "lasso: sink", "the ring does not close"),
        ("table", "  token: token", "  token: table-cross", "no filling joins what our tile can"),
        ("table", "  plain: plain", "  plain: exists", "the spoiler can move in it"),
        ("table", "  forall: forall", "  forall: exists", "no filling joins what our tile can"),
        ("hamiltonian-corner", "switch: corner-switch", "switch: corner-triangle", "it joins `B` and `C`"),
        (
            "hamiltonian-corner",
            "triangle: corner-triangle",
            "triangle: corner-switch",
            "no filling joins `A` and `B`",
        ),
        (
            "hamiltonian-corner",
            "corner-dump: corner-dump",
            "corner-dump: tee-dump",
            "no filling is just one corner",
        ),
    ] {
        fails(copy_of(set).edit("mine/set.yaml", from, to), words);
    }
}

#[test]
fn a_fanout_needs_its_audit_and_a_walk_must_stay_a_tree() {
    let folder = copy_of("corner-straight");
    folder.draw_gadget("mine/choice.yaml", "choice", "o.p └┬┘ .i.", "i: in, o: out, p: out", CORNERS);
    fails(&folder, "a strand can run between `o` and `p`");
    refuses(
        &folder,
        "compile @instances/choices.yaml --gadgets mine",
        1,
        "choice.yaml: gadget `choice` breaks the proof",
    );
    assert_eq!(folder.run("gadget check mine --figure cheat.svg").code, 1);
    assert!(folder.read("cheat.svg").contains("<svg"));

    let folder = copy_of("corner-straight");
    folder.draw_gadget(
        "mine/strand-fanout.yaml",
        "strand-fanout",
        "oap ╵│╵ .i.",
        "i: in, o: out, a: out, p: out",
        CORNERS,
    );
    fails(&folder, "no filling closes `a` with no input closed");
}

#[test]
fn a_set_is_refused_for_a_board_that_has_no_use_for_it() {
    let folder = copy_of("corner-cross");
    refuses(
        &folder,
        "verify @instances/quantified.qdimacs --gadgets mine",
        2,
        "this board takes one for `table`",
    );
    folder.edit("mine/set.yaml", "  variable: cross-variable\n", "");
    refuses(
        &folder,
        "compile @instances/claiming.yaml --gadgets mine",
        2,
        "no gadget for the role `variable`",
    );
    refuses(
        &copy_of("hamiltonian-tee"),
        "compile @instances/prism.yaml --gadgets mine --pieces corner",
        2,
        "not for the hand",
    );
}

#[test]
fn a_set_file_at_fault_is_refused_at_its_line() {
    for (from, to, words) in [
        ("  and:", "  annd:", "set.yaml:9: unknown role `annd`"),
        (
            "and: strand-and",
            "and: strand-annd",
            "set.yaml:9: no gadget in the folder, and no built-in one, is named `strand-annd`; did you mean",
        ),
        ("  and: strand-and\n", "", "set.yaml:6: a set for `tree-walk` needs a gadget for the role `and`"),
        ("  or:", "  AND: strand-and\n  or:", "set.yaml:10: the role `and` is filled twice"),
        ("for: tree-walk", "for: tree-wlak", "set.yaml:5: unknown proof"),
        ("for: tree-walk\n", "", "a set has `for` and `roles`"),
        ("roles:", "vertices: [choice]\nroles:", "`choice` is built in"),
    ] {
        refuses(copy_of("corner-straight").edit("mine/set.yaml", from, to), "gadget check mine", 2, words);
    }
    let folder = copy_of("corner-straight");
    folder.edit("mine/set.yaml", "  fanout: strand-fanout\n", "").edit(
        "mine/set.yaml",
        ": winning",
        ": winning.yaml",
    );
    folder.edit("mine/set.yaml", ": pinwheel", ": PINWHEEL");
    let outcome = folder.run("gadget check mine");
    assert!(outcome.code == 0 && outcome.err.contains("`strand-fanout` is not used"), "{}", outcome.err);
    folder.write("mine/other.yaml", folder.read("mine/set.yaml"));
    refuses(&folder, "gadget check mine", 2, "a folder has one set file");
    survives_damage("gadgets/sets/no-player/set.yaml", "gadget check .");
}

#[test]
fn a_stored_set_and_its_boards_still_open() {
    let folder = Folder::new();
    assert_eq!(folder.json("gadget check @tests/samples/set-1/set")["spoiler"], json!(["cross"]));
    assert_eq!(
        folder.json("verify @tests/samples/set-1/graph.yaml --gadgets @tests/samples/set-1/set")["agree"],
        true
    );
    assert!(folder.json("lift @tests/samples/set-1/solved.yaml")["reversed"] == json!(["x -> g", "g -> t"]));
    for board in ["solved", "red-builds", "hamiltonian", "simulation"] {
        assert_eq!(folder.json(&format!("audit @tests/samples/set-1/{board}.yaml"))["passes"], true);
    }
}

/// A gadget's rows and ports, as `draw_gadget` takes them, after some quarter turns clockwise.
fn turned(gadget: &Gadget, turns: usize) -> (String, String) {
    let mut rows: Vec<Vec<char>> = gadget.grid().lines().map(|row| row.chars().collect()).collect();
    let mut ports: Vec<(Cell, usize)> =
        gadget.all_ports().iter().map(|port| (port.cell, port.side as usize)).collect();
    for _ in 0..turns {
        let turn = |glyph: char| {
            let bits = Piece::from_char(glyph).map(Piece::bits);
            bits.and_then(|bits| Piece::from_bits((bits << 1 | bits >> 3) & 15)).map_or(glyph, Piece::glyph)
        };
        let width = rows[0].len();
        rows = (0..width).map(|column| rows.iter().rev().map(|row| turn(row[column])).collect()).collect();
        for (cell, side) in &mut ports {
            (*cell, *side) = (Cell::new(width - 1 - cell.column, cell.row), (*side + 1) % 4);
        }
    }
    let ports = gadget.all_ports().iter().zip(ports).map(|(port, (cell, side))| {
        format!("{}: {} {} {} {}", port.name, port.flow, Side::ALL[side], cell.row, cell.column)
    });
    (rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" "), ports.collect::<Vec<_>>().join(", "))
}

#[test]
fn gadgets_may_be_drawn_any_way_round() {
    for turns in 1..4 {
        let folder = Folder::new();
        for name in [
            "strand-wire",
            "pinwheel",
            "strand-and",
            "strand-or",
            "choice",
            "strand-fanout",
            "strand-source",
            "strand-off",
            "strand-sink",
            "variable",
            "winning",
        ] {
            let (rows, ports) = turned(Library::built_in().get(name).unwrap(), turns);
            folder.draw_gadget(&format!("mine/{name}.yaml"), name, &rows, &ports, CORNERS);
        }
        agrees(&folder, "--random 16 --size 6 --reduction tree-walk");
        for name in ["choices", "claiming"] {
            folder.json(&format!("compile @instances/{name}.yaml --gadgets mine -o board.yaml"));
            assert_eq!(folder.json("audit board.yaml")["passes"], true);
        }
    }
}

#[test]
fn a_crossover_need_not_have_its_ports_face_each_other() {
    let folder = Folder::new();
    let ports = "a: in west 0 0, b: in west 1 0, o: out north 3 2, p: out south 0 3";
    folder.draw_gadget("mine/pinwheel.yaml", "pinwheel", ".┌┘. .├┬┐ ─┴┤│ ──┘│", ports, CORNERS);
    agrees(&folder, "--random 16 --size 8 --reduction tree-walk");
    folder.json("compile @instances/choices.yaml --gadgets mine -o board.yaml");
    assert!(folder.json("audit board.yaml")["junctions"].as_u64() > Some(0));
}

#[test]
fn ports_for_signals_may_lie_on_any_side_that_a_signal_can_reach() {
    let folder = Folder::new();
    folder.draw_gadget("mine/and.yaml", "and", "#o# a┴b ###", "a: in, b: in, o: out", "signals: []");
    folder.draw_gadget("mine/fanout.yaml", "fanout", "### o┬p #i#", "i: in, o: out, p: out", "signals: []");
    folder.draw_gadget(
        "mine/or.yaml",
        "or",
        "###### ##...o ##.### #...## #a#b##",
        "a: in, b: in, o: out",
        "signals: []",
    );
    agrees(&folder, "--random 40 --players 0");
    folder.json("compile @instances/figure-13.yaml --gadgets mine -o board.yaml");
    assert_eq!(folder.json("audit board.yaml")["passes"], true);

    folder.draw_gadget("mine/sink.yaml", "sink", "#i# ### ###", "i: in", "signals: []");
    refuses(&folder, "verify --random 40 --players 0 --gadgets mine", 2, "a signal cannot head south");
}
