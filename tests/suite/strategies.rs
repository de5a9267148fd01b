//! Strategy files, their checker, and the one-sided question.

use std::collections::HashMap;

use celtic::commands::{SolveOptions, SolveReport, StrategyOptions, StrategyReport, check_strategy, solve};
use celtic::formats::StrategyFile;
use celtic::play::StrategyDepth;
use celtic::rules::{Game, Player, Position, Winner};
use celtic::{Budget, Source};
use rayon::prelude::*;
use serde_json::json;

use crate::games::{minimax, small_game, win_for};
use crate::support::{Folder, project, refuses, survives_damage};

fn written(game: &Game, depth: StrategyDepth, can_win: Option<Player>) -> String {
    let mut options = SolveOptions::default();
    (options.strategy, options.can_win) = (Some(depth), can_win);
    let report = solve(&Position::Game(game.clone()).into(), &options, &Budget::default()).unwrap();
    let SolveReport::Game(report) = report else { panic!("it is a game") };
    report.strategy.unwrap().unwrap().to_string()
}

fn checked(text: &str) -> StrategyReport {
    let file = StrategyFile::read(&Source::new("strategy.yaml", text)).unwrap();
    check_strategy(&file, &StrategyOptions::default(), &Budget::default()).unwrap()
}

/// The same trees, under another claim.
fn claiming(text: &str, at_least: Winner, at_most: Winner) -> String {
    let kept = text.lines().filter(|line| !line.starts_with("at_"));
    kept.map(|line| format!("{line}\n")).collect::<String>()
        + &format!("at_least: {at_least}\nat_most: {at_most}\n")
}

#[test]
fn true_claims_are_proved_and_false_ones_rejected_at_any_depth() {
    let winners: Vec<Winner> = (0..400)
        .into_par_iter()
        .filter_map(|seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let game = small_game(&mut rng)?.with_turn(if rng.bool() { Player::Blue } else { Player::Red });
            let winner = minimax(&game, &mut HashMap::new());
            for depth in [StrategyDepth::Whole, StrategyDepth::Moves(rng.usize(..4))] {
                let text = written(&game, depth, None);
                let report = checked(&text);
                assert_eq!(
                    (report.proved, report.at_least, report.at_most),
                    (true, winner, winner),
                    "seed {seed}"
                );
                for other in
                    [Winner::Blue, Winner::Red, Winner::Draw].into_iter().filter(|&other| other != winner)
                {
                    assert!(!checked(&claiming(&text, other, other)).holds, "seed {seed}: {other}");
                }
            }
            let report = checked(&written(&game, StrategyDepth::Whole, Some(Player::Blue)));
            assert!(
                report.proved && (report.at_most == Winner::Blue) == (winner == win_for(Player::Blue)),
                "seed {seed}"
            );
            Some(winner)
        })
        .collect();
    for winner in [Winner::Blue, Winner::Red, Winner::Draw] {
        assert!(winners.iter().filter(|&&other| other == winner).count() > 20, "{winner}");
    }
}

/// A draw, in which each player closes one of two knots.
const SAMPLE: &str = "tests/samples/strategy-1/draw.yaml";

fn sample() -> String {
    std::fs::read_to_string(project(SAMPLE)).unwrap()
}

/// The sample with one change.
fn changed(old: &str, new: &str) -> String {
    assert_eq!(sample().matches(old).count(), 1, "{old}");
    sample().replace(old, new)
}

#[test]
fn each_kind_of_fault_is_named() {
    let reply = "  2 1 3 ╴ red\n";
    for (text, why, moves) in [
        (changed(reply, ""), "red has no reply", 1),
        (changed(&format!("  1 1 1 ┐ blue\n{reply}"), ""), "red has no reply", 1),
        (changed("  2 0 3 ╵ red\n  3 1 1 ┐ red\n", "  2 1 1 ┐ red\n"), "blue wins", 3),
        (changed(reply, "  2 1 3 ╴ blue\n"), "red's strategy has the illegal move blue ╴ at [1, 3]", 1),
        (changed(reply, "  2 9 9 ╴ red\n"), "red's strategy has the illegal move red ╴ at [9, 9]", 1),
        (changed(reply, &format!("{reply}  2 1 3 ┐ red\n")), "red has two different replies", 1),
        (changed("blue: |\n  1 1 3 ╴ blue\n", ""), "blue has no reply", 0),
        (changed("blue: |\n  1 1 3 ╴ blue\n", "blue: |\n  1 1 3 ┐ blue\n"), "blue has no reply", 2),
        (claiming(&sample(), Winner::Blue, Winner::Blue), "the game is drawn", 2),
    ] {
        let report = checked(&text);
        assert!(!report.holds && !report.proved, "{text}");
        assert_eq!(
            (report.failure.as_deref(), report.moves.map(|line| line.len())),
            (Some(why), Some(moves)),
            "{text}"
        );
    }
}

#[test]
fn a_strategy_that_lacks_any_one_reply_is_rejected() {
    let text = written(&Game::standard_in(3, 3).unwrap(), StrategyDepth::Moves(4), Some(Player::Blue));
    let lines: Vec<&str> = text.lines().collect();
    assert!(checked(&text).proved);
    let last_replies: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].starts_with("  4 ")).collect();
    assert!(last_replies.len() > 100);
    for &at in last_replies.iter().step_by(10) {
        let report = checked(&[&lines[..at], &lines[at + 1..]].concat().join("\n"));
        assert_eq!(report.failure.as_deref(), Some("red has no reply"), "line {at}");
        assert_eq!(report.moves.unwrap().len(), 3);
    }
}

#[test]
fn a_sample_of_leaves_is_not_called_a_proof() {
    let folder = Folder::new();
    folder.json("generate game --rows 3 --columns 3 -o game.yaml");
    folder.json("solve game.yaml --strategy strategy.yaml --depth 2");
    let [all, some] = ["", " --sample 3 --seed 1"]
        .map(|flags| folder.json(&format!("check-strategy strategy.yaml{flags}")));
    assert_eq!((&all["proved"], &all["solved_leaves"]), (&json!(true), &all["leaves"]));
    assert_eq!(
        [&some["holds"], &some["proved"], &some["solved_leaves"]],
        [&json!(true), &json!(false), &json!(6)]
    );

    folder.write("boast.yaml", claiming(&folder.read("strategy.yaml"), Winner::Blue, Winner::Blue));
    let outcome = folder.run("check-strategy boast.yaml");
    assert!(outcome.code == 1 && outcome.out.contains("FAILS after these moves: blue cannot force a win"));
}

#[test]
fn bad_files_are_refused_with_their_line() {
    let folder = Folder::new();
    for (text, words) in [
        (changed("  2 1 1 ┐ red", "  3 1 1 ┐ red"), "bad.yaml:10"),
        (changed("  2 1 1 ┐ red", "  0 1 1 ┐ red"), "from 1 to 2, found 0"),
        (changed("  2 1 1 ┐ red", "  2 1 ┐ red"), "NUMBER ROW COLUMN PIECE OWNER"),
        (changed("  2 1 1 ┐ red", "  2 1 1 x red"), "is not a piece"),
        (claiming(&sample(), Winner::Blue, Winner::Draw), "no result is at least blue and at most draw"),
        (claiming(&sample(), Winner::Red, Winner::Blue), "claims nothing"),
        (changed("kind: game", "kind: gane"), "in `game`"),
    ] {
        folder.write("bad.yaml", text);
        refuses(&folder, "check-strategy bad.yaml", 2, words);
    }
    refuses(&folder, "check-strategy @instances/standard.yaml", 2, "expected a strategy");
    refuses(&folder, "solve @instances/puzzle.yaml --strategy out.yaml", 2, "are for games");
    refuses(&folder, "solve @instances/puzzle.yaml --can-win blue", 2, "are for games");
}

#[test]
fn the_stored_sample_holds_and_survives_damage() {
    assert!(checked(&sample()).proved);
    assert_eq!(StrategyFile::read(&Source::new(SAMPLE, sample())).unwrap().to_string(), sample());
    survives_damage(SAMPLE, "check-strategy damaged.yaml");
}

#[test]
fn a_limit_loses_the_strategy_but_not_the_answer() {
    let folder = Folder::new();
    folder.json("generate game --rows 3 --columns 3 -o game.yaml");
    let outcome = folder.run("solve game.yaml --strategy strategy.yaml --max-vertices 100");
    assert!(outcome.code == 3 && outcome.out.contains("best play: draw"), "{}", outcome.out);
    assert!(outcome.err.contains("strategy.yaml is not written") && folder.files() == ["game.yaml"]);
    folder.json("solve game.yaml --strategy strategy.yaml");
    refuses(&folder, "check-strategy strategy.yaml --max-vertices 100", 3, "positions in a strategy");
    assert_eq!(folder.run("check-strategy strategy.yaml --timeout 0").code, 3);
}

#[test]
fn one_side_of_the_question_splits_into_shards_and_resumes() {
    for (columns, can_win) in [(3, false), (4, true)] {
        let folder = Folder::new();
        folder.json(&format!("generate game --rows 3 --columns {columns} -o game.yaml"));
        let ask = "solve game.yaml --can-win blue --progress saved";
        let unknown = folder.run(&format!("{ask} --timeout 0 --json"));
        assert!(unknown.code == 3 && unknown.out.contains(r#""can_win":null"#), "{}", unknown.out);
        for shard in 1..=3 {
            folder.json(&format!("{ask} --shard {shard}/3"));
        }
        // With no time at all, the answer can only come from the folder.
        assert_eq!(folder.json(&format!("{ask} --timeout 0"))["can_win"], can_win);
        folder.json(&format!("{ask} --strategy strategy.yaml --depth 4"));
        let report = folder.json("check-strategy strategy.yaml --sample 20");
        assert_eq!((&report["holds"], report["at_most"] == "blue"), (&json!(true), can_win));
    }
    assert!(Folder::new().json("solve @instances/red-wins.yaml").get("can_win").is_none());
}

#[test]
fn the_progress_on_the_standard_game_opens() {
    let (folder, mut bytes) = (Folder::new(), 0);
    for entry in std::fs::read_dir(project("standard-game/progress")).unwrap() {
        let path = entry.unwrap().path();
        let text = std::fs::read(&path).unwrap();
        bytes += text.len();
        folder.write(path.file_name().unwrap().to_str().unwrap(), text);
    }
    assert!(bytes < 10_000_000);
    let outcome = folder.run("solve @instances/standard.yaml --can-win blue --progress . --timeout 0 --json");
    let report: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
    let openings = report["openings"].as_array().unwrap();
    let refuted = openings.iter().filter(|opening| opening["at_most"] != "blue").count();
    let manual = std::fs::read_to_string(project("docs/games.md")).unwrap();
    assert!(
        manual.contains(&format!("{refuted} of Blue's {} distinct openings", openings.len())),
        "{report}"
    );
}
