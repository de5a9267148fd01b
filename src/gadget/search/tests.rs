//! "None fits" is right only if no clause loses a gadget. So in small boxes the search must list just
//! the gadgets that the checker picks out of all grids.

use std::collections::BTreeSet;

use super::box_search::BoxSearch;
use super::proposer::Proposer;
use super::{Contract, Gadget, Wish, check_within};
use crate::gadget::behaviour::survey;
use crate::gadget::first_moves::Openings;
use crate::gadget::{Orientation, Outcome};
use crate::rules::{Kind, Player};
use crate::{Budget, Source};

fn wish(keys: &str) -> Wish {
    Wish::read(&Source::new("wish", format!("celtic: 1\nkind: gadget\nname: wish\n{keys}"))).unwrap()
}

fn drawing(gadget: &Gadget) -> String {
    format!("{}{:?}", gadget.grid(), gadget.ports)
}

fn all_grids(wish: &Wish, size: (usize, usize)) -> Vec<Gadget> {
    let (mut proposer, mut grids) = (Proposer::new(size, wish, &Kind::ALL, &Budget::default()), Vec::new());
    while let Some(gadget) = proposer.next(wish, "").unwrap() {
        proposer.forbid_grid(&gadget);
        grids.push(gadget);
    }
    grids
}

/// Compares the search with a test of each grid, and gives the number of gadgets.
fn compare(wish: &Wish, grids: &[Gadget], will_do: impl Fn(&Gadget) -> bool) -> usize {
    let (budget, size) = (Budget::default(), (grids[0].width(), grids[0].height()));
    let (mut search, mut found) = (BoxSearch::new(wish, size, &Kind::ALL, &budget, 0), BTreeSet::new());
    while let Some(gadget) = search.next().unwrap() {
        search.proposer.forbid_grid(&gadget);
        found.insert(drawing(&gadget));
    }
    let gadgets = grids.iter().map(|grid| Gadget { contract: wish.aim.contract(), ..grid.clone() });
    let expected: BTreeSet<String> = gadgets.filter(will_do).map(|gadget| drawing(&gadget)).collect();
    assert_eq!(found.symmetric_difference(&expected).next(), None, "{wish:?}");
    found.len()
}

fn holds(gadget: &Gadget) -> bool {
    check_within(gadget, &Budget::default()).unwrap().holds()
}

#[test]
fn no_gadget_for_signals_is_lost() {
    for (ports, size, contracts) in [
        (
            "{a: in, b: in, o: out north}",
            (3, 3),
            &["a + b -> o", "a -> o, b -> o", "a -> b + o, b -> a + o", ""][..],
        ),
        ("{s: starter, o: out east}", (3, 3), &["s -> o", ""]),
        ("{a: in north, o: out south}", (3, 2), &[""]),
        ("{i: in}", (3, 2), &["i -> ring"]),
    ] {
        let wish_for = |rules: &str| {
            wish(&format!(
                "ports: {ports}\norientations: [upright, mirrored]\ncontract: {{signals: [{rules}]}}"
            ))
        };
        let grids = all_grids(&wish_for(""), size);
        let gadgets: Vec<usize> =
            contracts.iter().map(|rules| compare(&wish_for(rules), &grids, holds)).collect();
        assert!(gadgets[0] > 0, "{ports}: {gadgets:?}");
    }
}

/// The contracts are those that some of the grids really have.
#[test]
fn no_gadget_for_two_players_is_lost() {
    let ports = "ports: {o: out}\n";
    let mut with_first_moves = 0;
    for (blue, red) in [("cap", "straight"), ("cap", "cap"), ("corner", "straight")] {
        let hands = format!("{{blue: [{blue}], red: [{red}]}}");
        let any = wish(&format!("{ports}contract: {{hands: {hands}, behaviours: [{{}}]}}"));
        let grids = all_grids(&any, (2, 3));
        let contracts: BTreeSet<String> = grids.iter().filter_map(|grid| grid.derive().ok()).collect();
        let (contested, private): (Vec<_>, Vec<_>) = contracts.iter().partition(|own| own.contains("first:"));
        for contract in contested.iter().take(10).chain(private.iter().take(5)) {
            assert!(compare(&wish(&format!("{ports}{contract}")), &grids, holds) > 0, "{contract}");
            with_first_moves += usize::from(contract.contains("first:"));
        }
    }
    assert!(with_first_moves >= 5, "{with_first_moves}");
}

#[test]
fn no_gadget_with_a_path_of_one_lane_is_lost() {
    let wish_for = |behaviours: &str| {
        wish(&format!("ports: {{a: wire, b: wire}}\ncontract: {{hand: [tee], behaviours: [{behaviours}]}}"))
    };
    let grids = all_grids(&wish_for("{}"), (2, 3));
    for behaviours in ["{joins: [a - b]}", "{joins: [a - b]}, {joins: [a = b]}"] {
        assert!(compare(&wish_for(behaviours), &grids, holds) > 0, "{behaviours}");
    }
}

#[test]
fn no_gadget_that_meets_the_needs_is_lost() {
    let secures = "{player: blue, first: true, secures: [o - o]}";
    let prevents = "{player: red, first: true, prevents: [o - o]}";
    let wish_for = |blue: &str, red: &str, keys: &str| {
        wish(&format!("ports: {{o: out}}\nneeds: {{hands: {{blue: [{blue}], red: [{red}]}}, {keys}}}"))
    };
    let grids = all_grids(&wish_for("cap", "cap", "goals: []"), (2, 3));
    let budget = Budget::default();
    let mut gadgets = [0; 4];
    for (blue, red) in [("cap", "straight"), ("corner", "straight"), ("corner", "cap"), ("tee", "corner")] {
        let sealed_survey = |gadget: &Gadget| {
            let Contract::Strands(contract) = &gadget.contract else { unreachable!() };
            let survey = survey(gadget, &contract.shapes(), Orientation::UPRIGHT, &budget).unwrap();
            survey.leak.is_none().then(|| (contract.clone(), survey))
        };
        let can_leave = |gadget: &Gadget, player: Player, is_wanted: fn(&Outcome) -> bool| {
            sealed_survey(gadget).is_some_and(|(contract, _)| {
                Openings::of(gadget, contract.hands, &budget).unwrap().outcomes(player).any(is_wanted)
            })
        };
        gadgets[0] += compare(&wish_for(blue, red, &format!("goals: [{secures}]")), &grids, |gadget| {
            can_leave(gadget, Player::Blue, |left| {
                left.iter().any(|prospect| prospect.is_sure_for(Player::Blue))
            })
        });
        gadgets[1] += compare(&wish_for(blue, red, &format!("goals: [{prevents}]")), &grids, |gadget| {
            can_leave(gadget, Player::Red, Outcome::is_empty)
        });
        let quiet = wish_for(blue, red, "joins: [], scores: {blue: 0, red: 0}, goals: []");
        gadgets[2] += compare(&quiet, &grids, |gadget| {
            sealed_survey(gadget).is_some_and(|(_, survey)| {
                survey
                    .behaviours
                    .keys()
                    .all(|behaviour| behaviour.joins.is_empty() && behaviour.knots.is_empty())
            })
        });
        let private = wish_for(blue, red, "movers: [blue], goals: [{player: blue, secures: [o - o]}]");
        gadgets[3] += compare(&private, &grids, |gadget| {
            sealed_survey(gadget).is_some_and(|(contract, survey)| {
                !contract.movers_in(&survey).contains(&Player::Red)
                    && survey.behaviours.keys().any(|behaviour| !behaviour.joins.is_empty())
            })
        });
    }
    assert!(gadgets.iter().all(|&count| count > 10), "{gadgets:?}");
}
