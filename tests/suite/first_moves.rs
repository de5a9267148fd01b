//! Contracts say what each first move leaves possible, and the table's tiles have the facts that its
//! proof needs.

use std::collections::BTreeSet;

use celtic::Source;
use celtic::gadget::{Contract, Flow, Gadget, Library, check};
use celtic::rules::{Cell, Kind, Owner, Player, Side};

use crate::gadgets::damaged;
use crate::support::project;

/// A player's outcomes in a built-in gadget, each prospect as its ports, its blue and red pieces, and
/// a `!` if Blue is sure of it.
fn outcomes(name: &str, player: Player) -> BTreeSet<String> {
    let gadget = Library::built_in().get(name).unwrap();
    assert!(check(gadget).unwrap().holds());
    let Contract::Strands(contract) = gadget.contract() else { panic!("{name} carries signals") };
    let mut outcomes = BTreeSet::new();
    for outcome in contract.first_moves(player).unwrap() {
        let mut prospects = Vec::new();
        for prospect in outcome {
            let [from, to] = prospect.links[0].map(|port| &gadget.all_ports()[port].name);
            let [blue, red] = [Kind::Corner, Kind::Straight].map(|kind| prospect.through.count(kind));
            let mark = if prospect.is_sure_for(Player::Blue) { "!" } else { "" };
            prospects.push(format!("{from}{to} {blue}+{red}{mark}"));
        }
        outcomes.insert(prospects.join(", "));
    }
    outcomes
}

fn set(outcomes: &[&str]) -> BTreeSet<String> {
    outcomes.iter().map(|&outcome| outcome.to_owned()).collect()
}

fn file(name: &str) -> String {
    std::fs::read_to_string(project(&format!("gadgets/{name}.yaml"))).unwrap()
}

#[test]
fn whoever_moves_first_decides_an_exists() {
    assert_eq!(outcomes("exists", Player::Blue), set(&["TA 2+0!", "TB 2+0!"]));
    assert_eq!(outcomes("exists", Player::Red), set(&[""]));
    assert_eq!(outcomes("table-idle-exists", Player::Blue), set(&["TA 2+0!"]));
    assert_eq!(outcomes("table-idle-exists", Player::Red), set(&[""]));
    assert_eq!(outcomes("variable", Player::Blue), set(&["oo 2+0!"]));
    assert_eq!(outcomes("variable", Player::Red), set(&[""]));
}

#[test]
fn red_picks_the_arm_of_a_forall_or_blue_closes_it() {
    assert_eq!(outcomes("forall", Player::Red), set(&["TA 1+1!", "TB 1+1!"]));
    assert!(outcomes("forall", Player::Blue).contains("TT 2+0!"));
    assert_eq!(outcomes("table-idle-forall", Player::Red), set(&["TA 1+1!"]));
    assert!(outcomes("table-idle-forall", Player::Blue).contains("TT 2+0!"));
}

#[test]
fn a_path_that_red_can_spoil_or_must_help_with_is_not_sure() {
    let blue = outcomes("forall", Player::Blue);
    assert!(blue.contains("TT 2+0") && blue.contains("TA 1+1"), "{blue:?}");
}

#[test]
fn a_switch_with_the_right_fillings_but_the_wrong_first_moves_fails() {
    // With the hands exchanged every filling is still possible, but it is Red who picks the arm.
    let failure = damaged("exists", "blue: [corner], red: [straight]", "blue: [straight], red: [corner]");
    assert_eq!(failure.reason, "a cheat: blue first, ─ at [2, 2], leaves []");
    assert_eq!(failure.board.unwrap().owner(Cell::new(4, 4)), Owner::Blue);
}

#[test]
fn first_moves_are_compared_for_equality() {
    let boast = damaged("forall", "sure: []", "sure: [blue]");
    assert!(boast.reason.starts_with("a cheat: blue first"), "{}", boast.reason);
    let miscount = damaged("exists", "through: {corner: 2}", "through: {corner: 1}");
    assert!(miscount.reason.starts_with("a cheat: blue first"), "{}", miscount.reason);
    let missing = damaged("exists", "    blue:\n", "    blue:\n      - leaves: []\n");
    assert_eq!(missing.reason, "a missing behaviour: no first move of blue leaves []");
    let silent = damaged("exists", "    red:\n      - leaves: []\n", "");
    assert!(silent.reason.starts_with("a cheat: red first"), "{}", silent.reason);
}

#[test]
fn the_clause_is_optional_and_its_mistakes_are_named() {
    let text = file("variable");
    let without = Gadget::read(&Source::new("old", &text[..text.find("  first:").unwrap()])).unwrap();
    assert!(check(&without).unwrap().holds());
    assert!(text.ends_with(&without.derive().unwrap()));

    let refusal = |old: &str, new: &str| {
        assert!(text.contains(old));
        Gadget::read(&Source::new("bad", text.replace(old, new))).unwrap_err().to_string()
    };
    assert!(refusal("[o - o]", "[o.over - o.under]").contains("names no lanes"));
    assert!(refusal("[o - o]", "[o - x]").contains("no port `x`"));
    assert!(refusal("hands: {blue: [corner], red: [straight]}", "hand: [corner]").contains("needs `hands`"));
}

#[test]
fn ports_and_contracts_can_be_read() {
    let token = Library::built_in().get("token").unwrap();
    let north = &token.all_ports()[0];
    assert_eq!((north.flow, north.cell, north.side), (Flow::Wire, Cell::new(3, 2), Side::North));
    assert_eq!(token.grid().lines().next(), Some("┌╴│╷╶┐"));

    let Contract::Signals(and) = Library::built_in().get("and").unwrap().contract() else { panic!() };
    let rules: Vec<_> =
        and.rules().iter().map(|rule| (rule.fed(), rule.emitting(), rule.closes_ring())).collect();
    assert_eq!(rules, [(vec![0, 1], vec![2], false)]);

    let Contract::Strands(tee) = Library::built_in().get("strand-and").unwrap().contract() else { panic!() };
    assert_eq!((tee.movers(), tee.first_moves(Player::Blue)), (Some(&[][..]), None));
    let lengths = [&[0][..], &[0, 1, 2]].map(|paths| tee.behaviours()[0].length(paths));
    assert_eq!(lengths, [Some(3), Some(7)]);
}
