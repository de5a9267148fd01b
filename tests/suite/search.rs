//! `gadget search` with no player and with two. `src/gadget/search/tests.rs` tests that it loses nothing.

use std::time::Duration;

use celtic::gadget::{Contract, Findings, Gadget, Library, Wish, check};
use celtic::rules::{Kind, Player, Side};
use celtic::{Budget, ErrorKind, Source};

use crate::support::{Folder, project, refuses, survives_damage};

fn contract(name: &str) -> String {
    std::fs::read_to_string(project(&format!("gadgets/contracts/{name}.yaml"))).unwrap()
}

fn with_keys(keys: &str) -> String {
    format!("celtic: 1\nkind: gadget\nname: wish\n{keys}\n")
}

fn search(text: &str, largest: (usize, usize)) -> Findings {
    Wish::read(&Source::new("wish", text)).unwrap().search(&Kind::ALL, largest, &Budget::default()).unwrap()
}

/// The gadget that a search finds, checked once more.
fn smallest(text: &str, largest: (usize, usize)) -> Gadget {
    let gadget = Gadget::read(&Source::new("found", search(text, largest).file.unwrap())).unwrap();
    assert!(check(&gadget).unwrap().holds());
    gadget
}

fn size(gadget: &Gadget) -> (usize, usize) {
    (gadget.width(), gadget.height())
}

#[test]
fn gadgets_for_signals_are_found_with_their_ports_where_a_signal_can_pass() {
    for (name, area) in [("and", 9), ("or", 9), ("fanout", 9), ("crossover", 9), ("lasso", 6), ("start", 6)] {
        let found =
            smallest(&std::fs::read_to_string(project(&format!("gadgets/{name}.yaml"))).unwrap(), (3, 3));
        let (Contract::Signals(own), Contract::Signals(wanted)) =
            (found.contract(), Library::built_in().get(name).unwrap().contract())
        else {
            panic!("{name} is for signals")
        };
        assert_eq!((own.rules(), found.width() * found.height()), (wanted.rules(), area), "{name}");
        let outputs = found.all_ports().iter().filter(|port| ["o", "p"].contains(&&*port.name));
        assert!(outputs.into_iter().all(|port| port.side != Side::South), "{name}");
    }
}

#[test]
fn a_port_keeps_to_the_side_that_is_named() {
    let and = with_keys("ports: {a: in south, b: in south, o: out north}\ncontract: {signals: [a + b -> o]}");
    let found = smallest(&and, (3, 5));
    let sides: Vec<Side> = found.all_ports().iter().map(|port| port.side).collect();
    assert_eq!((size(&found), sides), ((5, 2), vec![Side::South, Side::South, Side::North]));

    let southward = with_keys("ports: {i: in north, o: out south}\ncontract: {signals: [i -> o]}");
    let findings = search(&southward, (3, 4));
    assert!(findings.file.is_none() && findings.empty_boxes.ends_with(&[(4, 3), (3, 4)]));
}

#[test]
fn the_smallest_variable_is_3_by_4() {
    let findings = search(&contract("variable"), (11, 11));
    assert_eq!(findings.empty_boxes.last().map(|(width, height)| width * height), Some(11));
    let found = Gadget::read(&Source::new("found", findings.file.unwrap())).unwrap();
    let Contract::Strands(real) = found.contract() else { panic!("it is for players") };
    assert!(check(&found).unwrap().holds() && size(&found) == (3, 4));
    let mut after_blue = real.first_moves(Player::Blue).unwrap().iter().flatten();
    assert!(after_blue.any(|prospect| prospect.links == [[0, 0]] && prospect.is_sure_for(Player::Blue)));
    assert!(real.first_moves(Player::Red).unwrap().iter().any(|outcome| outcome.is_empty()));
}

#[test]
fn a_variable_of_two_corners_needs_4_by_4() {
    let findings = search(&contract("two-corner-variable"), (4, 4));
    let found = Gadget::read(&Source::new("found", findings.file.unwrap())).unwrap();
    assert_eq!((findings.empty_boxes.last(), size(&found)), (Some(&(3, 4)), (4, 4)));
}

#[test]
fn straights_against_crosses_have_a_race_switch_but_no_contested_one() {
    let with_hands =
        |name: &str| contract(name).replace("[corner], red: [straight]", "[straight], red: [cross]");
    let found = smallest(&with_hands("race-switch"), (3, 5));
    let Contract::Strands(real) = found.contract() else { panic!("it is for players") };
    for (player, arm) in [(Player::Blue, 1), (Player::Red, 2)] {
        let mut left = real.first_moves(player).unwrap().iter().flatten();
        assert!(left.any(|prospect| prospect.links == [[0, arm]; 2] && prospect.is_sure_for(player)));
    }
    assert!(search(&with_hands("contested-switch"), (3, 5)).file.is_none());
}

#[test]
fn a_contract_with_first_moves_is_met_exactly() {
    let wish = with_keys(
        "ports: {o: out}
contract:
  hands: {blue: [corner], red: [straight]}
  movers: [blue, red]
  behaviours: [{joins: []}, {joins: [o - o]}]
  first:
    blue: [{leaves: [{joins: [o - o], through: {corner: 1}, sure: [blue, red]}]}]
    red: [{leaves: []}]",
    );
    assert_eq!(size(&smallest(&wish, (3, 4))), (3, 4));
    let never = wish.replace("red: [{leaves: []}]", "red: []");
    assert!(search(&never, (3, 3)).file.is_none());
}

#[test]
fn a_private_switch_exists_for_a_hard_pair_and_not_for_an_open_one() {
    let found = smallest(&contract("private-switch"), (3, 5));
    let Contract::Strands(real) = found.contract() else { panic!("it is for players") };
    assert_eq!((size(&found), real.movers()), ((3, 5), Some(&[Player::Blue][..])));
    let against_caps = contract("private-switch").replace("red: [straight]", "red: [cap]");
    assert!(search(&against_caps, (3, 5)).file.is_none());
}

#[test]
fn a_spent_budget_is_not_a_no() {
    let wish = Wish::read(&Source::new("wish", contract("variable"))).unwrap();
    let spent = Budget::default().with_timeout(Duration::ZERO);
    assert_eq!(wish.search(&Kind::ALL, (3, 3), &spent).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn bad_wishes_are_refused_at_their_line() {
    let (folder, good) = (Folder::new(), contract("variable"));
    for (old, new, words) in [
        ("secures: [o - o]", "secures: [o - x]", "wish.yaml:10"),
        ("secures: [o - o]", "secures: [o = o]", "only one path to itself"),
        ("secures: [o - o]", "secures: [o.over - o.under]", "names no lanes"),
        ("secures: [o - o]", "secures: []", "either `secures` or `prevents`"),
        ("prevents:", "secures: [o - o], prevents:", "either `secures` or `prevents`"),
        ("{blue: 0", "{green: 0", "green"),
        ("{o: out}", "{o: starter}", "carries strands"),
        ("{o: out}", "{o: out upward}", "upward"),
        ("{o: out}", "{o: out north 2}", "a flow and perhaps a side"),
        ("needs:", "contract: {signals: []}\nneeds:", "and not both"),
    ] {
        refuses(folder.write("wish.yaml", good.replace(old, new)), "gadget search wish.yaml", 2, words);
    }
    refuses(
        folder.write("wish.yaml", with_keys("")),
        "gadget search wish.yaml",
        2,
        "a `contract` or `needs`",
    );
    survives_damage("tests/samples/needs-1/every-key.yaml", "gadget search damaged.yaml --box 1x3");
}

#[test]
fn the_sample_still_opens() {
    let found = Folder::new().json("gadget search @tests/samples/needs-1/every-key.yaml --box 3x3");
    assert_eq!(found["found"], true);
}

#[test]
fn its_page_works() {
    assert_eq!(crate::manual::run_page("docs/search.md"), 3);
}
