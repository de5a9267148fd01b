//! The KnotLink game.

use serde_json::{Value, json};

use crate::diagram::{rectangle, with_board};
use crate::knotris::{assert_refused, survives_damage};
use crate::support::Folder;

const PLAYERS: [&str; 2] = ["simplifier", "complicator"];

/// Each list of twists, and its winners when the Simplifier and the Complicator move first.
fn table(largest: &str) -> Vec<(Vec<usize>, [String; 2])> {
    let found = Folder::new().json(&format!("knotlink table --twists {largest}"));
    let entry = |entry: &Value| {
        let winners = PLAYERS.map(|first| entry[format!("{first}_first")].as_str().unwrap().to_owned());
        (serde_json::from_value(entry["twists"].clone()).unwrap(), winners)
    };
    found["shadows"].as_array().unwrap().iter().map(entry).collect()
}

#[test]
fn the_papers_theorems_hold() {
    let (torus, rational) = (table("12"), table("10,10"));
    assert_eq!((torus.len(), rational.len()), (12, 100));
    for (twists, winners) in torus.into_iter().chain(rational) {
        let is_even_even = twists.len() == 2 && twists.iter().all(|size| size % 2 == 0);
        assert_eq!(winners, [PLAYERS[usize::from(is_even_even)], "simplifier"], "{twists:?}");
    }
}

#[test]
fn three_twists_follow_the_manuals_pattern() {
    for (twists, winners) in table("8,8,8") {
        let (p, q, r) = (twists[0].min(twists[2]), twists[1], twists[0].max(twists[2]));
        let always_simplifier = match (p, q) {
            _ if q % 2 == 0 => p % 2 == 1 || r % 2 == 1,
            (1, _) | (2 | 4, 1) => r % 2 == 1,
            (2, 3) => r % 2 == 1 && r >= 5,
            (3, 5..) => r == 3,
            _ => false,
        };
        let last_to_move = if (p + q + r) % 2 == 1 { PLAYERS } else { [PLAYERS[1], PLAYERS[0]] };
        assert_eq!(winners, if always_simplifier { ["simplifier"; 2] } else { last_to_move }, "{twists:?}");
    }
}

#[test]
fn solving_one_shadow_agrees_with_the_table() {
    let solve = |twists: &str, first: &str| {
        Folder::new().json(&format!("knotlink solve --twists {twists} --first {first}"))
    };
    assert_eq!(solve("2,2", "simplifier")["winner"], "complicator");
    assert_eq!(PLAYERS.map(|first| solve("2,1,2", first)["winner"].take()), PLAYERS);
    for (twists, winners) in table("3,2,3") {
        let list = format!("{},{},{}", twists[0], twists[1], twists[2]);
        assert_eq!(PLAYERS.map(|first| solve(&list, first)["winner"].take()), winners, "{list}");
    }
}

#[test]
fn openings_and_resolutions_are_counted() {
    let folder = Folder::new();
    for (twists, openings, resolutions) in [
        ("2", [4, 8], ["2", "4"]),
        ("2,2", [0, 16], ["12", "16"]),
        ("3,2", [16, 20], ["22", "32"]),
        ("3,3", [12, 24], ["18", "64"]),
    ] {
        let [solved, counted] =
            ["solve", "count"].map(|command| folder.json(&format!("knotlink {command} --twists {twists}")));
        let winning = solved["winning_moves"].as_array().unwrap();
        assert_eq!(json!([winning.len(), solved["legal_moves"]]), json!(openings), "{twists}");
        assert_eq!([&counted["trivial"], &counted["resolutions"]], resolutions, "{twists}");
        assert!(
            twists != "3,3" || winning.iter().all(|played| played.as_str().unwrap().ends_with(['+', '-']))
        );
    }
    assert_eq!(folder.json("knotlink count --twists 100")["resolutions"], (1_u128 << 100).to_string());
}

#[test]
fn lemma_3_11_must_smooth_in_q() {
    let (folder, game) = (Folder::new(), "--twists 3,3 --first complicator --moves 1h");
    let trivial = |reply: &str| folder.json(&format!("knotlink count {game},{reply}"))["trivial"].take();
    assert_eq!([trivial("2v"), trivial("4v")], ["12", "16"]);
    let trefoil = folder.json(&format!("knotlink replay {game},2v,3+,4+,5+,6+"));
    assert!(
        ["t + t^3 - t^4", "-t^-4 + t^-3 + t^-1"].contains(&trefoil["jones"].as_str().unwrap()),
        "{trefoil}"
    );
}

#[test]
fn a_boards_shadow_resolved_all_plus_is_the_board() {
    let folder = with_board(&rectangle(3, 4));
    let all_plus: Vec<String> = (1..=17).map(|crossing| format!("{crossing}+")).collect();
    let finished = folder.json(&format!("knotlink replay --board board.yaml --moves {}", all_plus.join(",")));
    assert_eq!(finished["jones"], folder.json("knots board.yaml")["knots"][0]["jones"]);
}

#[test]
fn a_verdict_that_the_bracket_may_not_decide_says_so() {
    let folder = with_board(&rectangle(3, 3));
    assert_eq!(folder.json("knotlink count --board board.yaml")["proved"], false);
    assert_eq!(folder.json("knotlink solve --board board.yaml")["proved"], true);
    let game = "--board board.yaml --moves 1+,2+,3+,4-,5-,6+,7-,8-,9+,10-,11+,12-";
    let finished = folder.run(&format!("knotlink replay {game}")).out;
    assert!(finished.contains("not known to prove it trivial. The Simplifier wins."), "{finished}");
    assert_eq!(folder.json(&format!("knotlink solve {game}"))["proved"], false);
}

#[test]
fn the_engine_wins_what_can_be_won() {
    for seed in 0..10 {
        for [winner, loser] in [PLAYERS, [PLAYERS[1], PLAYERS[0]]] {
            let game = format!(
                "knotlink play --twists 4,4 --first {loser} --{winner} engine --{loser} random --seed {seed}"
            );
            assert_eq!(Folder::new().json(&game)["winner"], winner, "{game}");
        }
    }
}

#[test]
fn a_game_is_played_saved_and_resumed() {
    for shadow in ["--twists 3,2", "--board board.yaml"] {
        let folder = with_board("┌┬╴ └┘.");
        let script = "help\n9+\n1h\n1+\n2v\n3h\nhint\n3+\nundo\nwhat\n";
        let out = folder
            .run_with_input(&format!("knotlink play {shadow} --complicator human --save game.yaml"), script)
            .out;
        for words in [
            "no crossing 9",
            "1 is decided already",
            "Simplifier has smoothed already",
            "Hint: ",
            "no move or command",
        ] {
            assert!(out.contains(words), "{words}: {out}");
        }
        assert_eq!(folder.json("knotlink replay game.yaml"), json!({"winner": null, "moves": ["1h", "2v"]}));
        let finished =
            folder.json("knotlink play game.yaml --simplifier engine --save game.yaml --figure end.svg");
        assert!(finished["winner"].is_string() && folder.read("end.svg").contains("<path"));
        assert_eq!(folder.json("knotlink replay game.yaml"), finished);
    }
}

#[test]
fn bad_input_and_limits_are_told_apart() {
    let folder = with_board("╶─.");
    folder.write(
        "both.yaml",
        "celtic: 1\nkind: knotlink\ntwists: [2]\nboard: ╶╴\nfirst: simplifier\nmoves: []\n",
    );
    folder.write(
        "twice.yaml",
        "celtic: 1\nkind: knotlink\ntwists: [2]\nfirst: simplifier\nmoves: [\n  1+,\n  1-]\n",
    );
    for (arguments, code, words) in [
        ("solve", 2, "required"),
        ("solve --twists 2,0", 2, "at least one crossing"),
        ("solve --twists 2 --first simplifer", 2, "did you mean"),
        ("solve --twists 1 --moves 1+,1-", 2, "move 2: the game is over"),
        ("solve --board board.yaml", 2, "the east side of [0, 1]"),
        ("solve board.yaml", 2, "board.yaml:2: unknown kind"),
        ("solve both.yaml", 2, "either `twists` or `board`"),
        ("play twice.yaml --save twice.yaml", 2, "twice.yaml:7: move 2: crossing 1 is decided"),
        ("play --twists 2 --save twice.yaml", 2, "exists"),
        ("solve --twists 60,41", 3, "101 crossings"),
        ("solve --twists 18446744073709551615,2", 3, "crossings"),
        ("table --twists 20,20,20,20", 3, "160000 shadows"),
        ("count --twists 10,10,10,10,10,10,10", 3, "endings"),
    ] {
        assert_refused(&folder, &format!("knotlink {arguments}"), code, words);
    }
    // The largest positions that the limits allow still fit their keys.
    let largest =
        folder.run(&format!("knotlink solve --twists {}5,5,5,5 --timeout 0.05 --json", "4,".repeat(20)));
    assert_eq!((largest.code, largest.out.trim()), (3, r#"{"winner":null,"error":"the time ran out"}"#));
}

#[test]
fn saved_games_of_version_1_open_and_survive_damage() {
    for (name, winner) in [("twists", "simplifier"), ("board", "complicator")] {
        let sample = format!("tests/samples/knotlink-1/{name}.yaml");
        assert_eq!(Folder::new().json(&format!("knotlink solve @{sample}"))["winner"], winner);
        survives_damage("knotlink", &sample);
    }
}

#[test]
fn the_page_works() {
    assert_eq!(crate::manual::run_page("docs/knotlink.md"), 7);
}
