//! Playing in the terminal, records, and long solves in parts.

use serde_json::json;

use crate::support::{Folder, board_file};

#[test]
fn two_people_play_with_mistakes_hints_and_undo() {
    let script = "help\n99\n0 0 ┐\nnonsense\n1\nundo\nundo\n2 1 6\nhint\n1\n1\n1\n1\n1\n";
    insta::assert_snapshot!(
        Folder::new().run_with_input("play @instances/red-wins.yaml --red human --think 60", script).out
    );
}

#[test]
fn a_game_is_saved_resumed_replayed_and_drawn() {
    let folder = Folder::new();
    folder.write("precious.yaml", "keep");
    let first = folder.run_with_input(
        "play --red greedy --colour always",
        "1\nsave precious.yaml\nsave game.yaml\n5\n7\nundo\nquit\n",
    );
    assert!(first.out.contains("\x1b[1;34") && first.out.contains("precious.yaml exists"), "{}", first.out);
    let begun = board_file(&folder.read("game.yaml")).moves().to_vec();
    assert_eq!((begun.len(), &*folder.read("precious.yaml")), (4, "keep"));

    let finished = folder.json("play game.yaml --blue random --red greedy --save game.yaml");
    assert!(
        finished["winner"].is_string() && board_file(&folder.read("game.yaml")).moves().starts_with(&begun)
    );
    assert_eq!(folder.json("replay game.yaml"), finished);
    folder.json("render game.yaml -o game.svg");

    let text = folder.read("game.yaml");
    let (head, moves) = text.split_once("moves:\n").unwrap();
    folder.write(
        "reversed.yaml",
        format!("{head}moves:\n{}\n", moves.lines().rev().collect::<Vec<_>>().join("\n")),
    );
    let refused = folder.run("replay reversed.yaml");
    assert!(refused.code == 2 && refused.err.contains("is illegal"), "{}", refused.err);
}

#[test]
fn shards_save_their_progress_and_a_last_run_joins_it() {
    let folder = Folder::new();
    folder.json("generate game --rows 3 --columns 3 -o game.yaml");
    let whole = folder.json("solve game.yaml --threads 1 -o line.yaml");
    assert_eq!([&whole["winner"], &folder.json("replay line.yaml")["winner"]], ["draw"; 2]);
    let shards =
        [1, 2].map(|shard| folder.json(&format!("solve game.yaml --shard {shard}/2 --progress saved")));
    assert_eq!(shards[0]["winner"], json!(null));
    let openings = |solved: &serde_json::Value| solved["openings"].as_array().unwrap().len();
    assert_eq!(openings(&shards[0]) + openings(&shards[1]), openings(&whole));

    // With no time at all, the answer can only come from the folder, even after a torn last line.
    let file = std::fs::read_dir(folder.path("saved")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap() + "  - {moves: [[1").unwrap();
    assert_eq!(folder.json("solve game.yaml --progress saved --timeout 0")["winner"], "draw");
    assert_eq!(folder.run("solve game.yaml --timeout 0").code, 3);
    assert!(folder.run("solve @instances/red-wins.yaml --progress saved").err.contains("another game"));
}
