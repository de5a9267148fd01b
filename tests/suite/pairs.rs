//! The game for each pair of hands.

use celtic::Budget;
use celtic::commands::pairs_table;
use celtic::play::{GameOptions, solve_game};
use celtic::problems::{Instance, generate};
use celtic::reduce::{Options, Registry, compile};
use celtic::rules::{Kind, Owner, Player, Position, Winner};
use rayon::prelude::*;
use serde_json::json;

use crate::support::{Folder, refuses};

/// The builder's kind and the spoiler's.
const HARD: [[Kind; 2]; 5] = [
    [Kind::Corner, Kind::Straight],
    [Kind::Corner, Kind::Cross],
    [Kind::Tee, Kind::Straight],
    [Kind::Tee, Kind::Corner],
    [Kind::Tee, Kind::Cap],
];

#[test]
fn a_hundred_games_agree_for_each_hard_pair() {
    for ([builds, spoils], builder) in
        HARD.into_iter().flat_map(|kinds| [Player::Blue, Player::Red].map(|player| (kinds, player)))
    {
        let [blue, red] = if builder == Player::Blue { [builds, spoils] } else { [spoils, builds] };
        let mut options = Options::default();
        (options.blue, options.red) = (Some(blue), Some(red));
        let blue_wins = |seed: &u64| {
            let graph = generate::constraint_graph(2, 2 + *seed as usize % 5, 1000 + seed);
            let (says_yes, _) = graph.winning_claims(&Budget::default()).unwrap();
            let compiled = compile(&Instance::ConstraintGraph(graph), &options).unwrap();
            let Position::Game(game) = compiled.position() else { panic!() };
            let kinds = Owner::ALL.map(|owner| game.hand(owner).kinds().collect::<Vec<_>>());
            assert_eq!((kinds, game.turn()), ([vec![], vec![blue], vec![red]], Player::Blue));
            let wanted = if says_yes == (builder == Player::Blue) { Winner::Blue } else { Winner::Red };
            let solution = solve_game(game, &GameOptions::default()).unwrap();
            assert_eq!(solution.winner, Some(wanted), "{blue} against {red}, seed {seed}");
            wanted == Winner::Blue
        };
        let won = (0..100u64).into_par_iter().filter(blue_wins).count();
        println!("{blue} against {red}: Blue wins {won} of 100");
        assert!((30..=70).contains(&won), "{blue} against {red}: {won}");
    }
}

#[test]
fn the_table_has_ten_hard_pairs_and_one_easy() {
    let table = pairs_table(Registry::built_in(), 3, &Options::default()).unwrap();
    assert!(table.holds);
    for pair in &table.pairs {
        let kinds = [pair.blue, pair.red];
        let builder = [Player::Blue, Player::Red]
            .into_iter()
            .find(|&player| HARD.contains(&[kinds[player as usize], kinds[1 - player as usize]]));
        let status = if builder.is_some() {
            "hard"
        } else if kinds == [Kind::Cap; 2] {
            "easy"
        } else {
            "open"
        };
        assert_eq!((pair.status, pair.builder, pair.finding.is_none()), (status, builder, status == "open"));
    }
    insta::assert_snapshot!(table.latex(true));
}

#[test]
fn every_source_of_a_game_takes_the_hands() {
    let folder = Folder::new();
    folder.write("positive.cnf", "p cnf 3 2\n1 2 0\n1 3 0\n");
    for source in ["@instances/claiming.yaml", "@instances/duel.yaml", "positive.cnf"] {
        let usual = folder.json(&format!("verify {source} --players 2"));
        for (hands, builder) in [("--red cross", "blue"), ("--blue cap --red TEE", "red")] {
            let report = folder.json(&format!("verify {source} {hands} -o played.yaml"));
            assert_eq!(
                (&report["agree"], &report["builder"]),
                (&json!(true), &json!(builder)),
                "{source} {hands}"
            );
            assert_eq!((&report["source"], &report["claims"]), (&usual["source"], &usual["claims"]));
            assert_eq!(folder.json("audit played.yaml")["passes"], true);
        }
    }
    let tally = folder.json("verify --random 20 --size 4 --blue straight --red tee");
    assert!(
        tally["agree"] == true && tally["yes"].as_u64() > Some(2) && tally["no"].as_u64() > Some(2),
        "{tally}"
    );
}

#[test]
fn a_win_through_the_opening_is_not_lifted() {
    let folder = Folder::new();
    folder.json("compile @instances/duel.yaml --blue cap --red tee -o board.yaml");
    // The solver sees only the bare board, on which Blue loses anyway.
    assert_eq!(folder.json("solve board.yaml -o solved.yaml")["winner"], "red");
    refuses(&folder, "lift solved.yaml", 1, "Blue has left Red the opening VARIABLE");
    folder.json("verify @instances/duel.yaml --blue cap --red tee -o played.yaml");
    assert!(folder.json("lift played.yaml")["reversed"].is_array());
}

#[test]
fn hands_with_no_reduction_are_refused() {
    let folder = Folder::new();
    refuses(
        &folder,
        "compile @instances/claiming.yaml --blue cap --red cross",
        2,
        "Blue's caps against Red's crosses",
    );
    refuses(&folder, "compile @instances/choices.yaml --players 1 --blue tee", 2, "only a game");
    refuses(&folder, "compile @instances/formula.cnf --players 1 --blue corner", 2, "only a game");
    refuses(&folder, "compile @instances/quantified.qdimacs --red cross", 2, "no choice of hands");
    refuses(&folder, "compile @instances/prism.yaml --red cross", 2, "no choice of hands");
}
