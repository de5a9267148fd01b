//! The checker accepts our gadgets, and rejects damaged ones with a board that shows why.

use celtic::Source;
use celtic::gadget::{Failure, Gadget, Library, check};
use celtic::rules::{Cell, Owner};

use crate::support::project;

/// Checks a built-in gadget with one piece of its text replaced.
pub fn damaged(name: &str, old: &str, new: &str) -> Failure {
    let text = std::fs::read_to_string(project(&format!("gadgets/{name}.yaml"))).unwrap();
    assert!(text.contains(old), "{name} has no {old}");
    let gadget = Gadget::read(&Source::new(name, text.replace(old, new))).unwrap();
    check(&gadget).unwrap().failure.expect("the damage must be found")
}

fn shown(failure: &Failure) -> String {
    format!("{}\n{}", failure.reason, failure.board.as_ref().unwrap())
}

#[test]
fn every_gadget_file_is_built_in_and_holds() {
    let files = std::fs::read_dir(project("gadgets")).unwrap().map(|entry| entry.unwrap().path());
    let names: Vec<String> = files
        .filter(|path| path.is_file())
        .map(|path| path.file_stem().unwrap().display().to_string())
        .collect();
    assert_eq!(names.len(), Library::built_in().gadgets().len());
    for name in names {
        let report = check(Library::built_in().get(&name).unwrap()).unwrap();
        assert!(report.holds() && report.cases > 0, "{name}: {:?}", report.failure);
    }
}

#[test]
fn an_and_without_its_tee_is_a_cheat() {
    let failure = damaged("and", "...┴...", ".......");
    // The output's cell, two cells in from the frame, holds a signal piece.
    assert_eq!(failure.board.as_ref().unwrap().owner(Cell::new(4, 6)), Owner::Blue);
    insta::assert_snapshot!(shown(&failure));
}

#[test]
fn an_or_with_no_northward_stretch_runs_backward() {
    let failure = damaged("or", "#.......#\n  #a#####b#", "a.......b\n  #########");
    assert!(failure.reason.contains("runs backward"), "{}", shown(&failure));
}

#[test]
fn a_fanout_with_a_cut_arm_misses_a_behaviour() {
    insta::assert_snapshot!(shown(&damaged("fanout", "┬...#", "┬.#.#")));
}

#[test]
fn a_gap_in_a_wall_is_not_sealed() {
    let failure = damaged("wire", "#.#", "#..");
    assert!(failure.reason.contains("not sealed") && failure.reason.contains("[1, 2]"), "{}", failure.reason);
    assert_eq!(failure.board.unwrap().owner(Cell::new(3, 5)), Owner::Blue);
}

#[test]
fn a_bare_crossing_is_no_crossover() {
    assert!(damaged("crossover", "┼", ".").reason.starts_with("a cheat"));
}

#[test]
fn a_lasso_with_a_broken_ring_does_not_close() {
    assert!(damaged("lasso", "┌─┐", "┌╴╷").reason.contains("does not close"));
}

#[test]
fn every_listed_orientation_is_checked() {
    assert!(damaged("wire", "left, right", "inverted").reason.contains("orientation inverted"));
}

#[test]
fn a_contract_must_equal_the_behaviour() {
    assert!(damaged("or", ", b -> o", "").reason.starts_with("a cheat"));
    assert!(damaged("and", "a + b -> o", "a -> o").reason.starts_with("a missing behaviour"));
}

#[test]
fn a_race_that_only_one_order_shows_is_found() {
    // The stem releases both arms, but not one on which a signal has arrived first.
    let text = "celtic: 1\nkind: gadget\nname: race\ngrid: |\n  #####\n  a.┬.b\n  ##s##\nports: {a: in, b: in, s: in}\n\
                contract: {signals: [s -> a + b]}\n";
    let failure = check(&Gadget::read(&Source::new("race", text)).unwrap()).unwrap().failure.unwrap();
    assert!(failure.reason.contains("`a` stays silent"), "{}", shown(&failure));
}

#[test]
fn walls_and_pieces_that_cannot_be_built_fail() {
    assert!(damaged("and", "┴", "┬").reason.contains("sides do not match"));
    let text = "celtic: 1\nkind: gadget\nname: pillar\ngrid: |\n  #####\n  #...#\n  #.#.#\n  #...#\n  ##i##\nports: {i: in}\n\
                contract: {signals: []}\n";
    let report = check(&Gadget::read(&Source::new("pillar", text)).unwrap()).unwrap();
    assert!(report.failure.unwrap().reason.contains("single cell"));
}

#[test]
fn a_switch_without_its_wall_is_not_sealed() {
    let failure = damaged("tee-switch", ".A╷\n  ╶.╵", ".A.\n  ╶..");
    assert!(failure.reason.contains("not sealed"), "{}", shown(&failure));
}

#[test]
fn a_switch_that_joins_its_arms_is_a_cheat() {
    insta::assert_snapshot!(shown(&damaged("corner-switch", "hand: [corner]", "hand: [corner, straight]")));
}

#[test]
fn strand_contracts_are_compared_lane_by_lane() {
    let text = std::fs::read_to_string(project("gadgets/tee-switch.yaml")).unwrap();
    let joins = text.lines().find(|line| line.contains("A.over")).unwrap();
    let swapped = joins.replace("A.over", "A.?").replace("A.under", "A.over").replace("A.?", "A.under");
    assert!(damaged("tee-switch", joins, &swapped).reason.starts_with("a cheat"));
    assert!(damaged("tee-switch", "1+2: 4", "1+2: 5").reason.starts_with("a cheat"));
    let more = damaged("tee-switch", "[{}, ", "[{tee: 3}, {}, ");
    assert_eq!(more.reason, "a missing behaviour: no filling gives {joins: [], pieces: [{tee: 3}]}");
}

#[test]
fn deriving_gives_back_each_contract() {
    for gadget in Library::built_in().gadgets() {
        let text = std::fs::read_to_string(project(&format!("gadgets/{}.yaml", gadget.name()))).unwrap();
        assert_eq!(gadget.derive().unwrap(), text[text.find("contract:").unwrap()..], "{}", gadget.name());
    }
}

#[test]
fn the_plain_tee_fanout_is_rejected_with_its_cheat() {
    let gadget =
        Gadget::read(&crate::support::open(project("gadgets/rejected/plain-tee-fanout.yaml"))).unwrap();
    let failure = check(&gadget).unwrap().failure.unwrap();
    assert!(failure.reason.contains("o.under - o.over"), "{}", failure.reason);
    insta::assert_snapshot!(shown(&failure));
}

#[test]
fn a_contract_says_who_can_move() {
    assert_eq!(
        damaged("variable", "movers: [blue, red]", "movers: [blue]").reason,
        "a cheat: red can move here"
    );
    assert_eq!(
        damaged("choice", "movers: [blue]", "movers: [blue, red]").reason,
        "a missing behaviour: red cannot move here"
    );
}
