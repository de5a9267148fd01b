//! The commands, their JSON keys and their exit codes.

use serde_json::json;

use crate::support::{Folder, board_file};

#[test]
fn the_main_job() {
    let folder = Folder::new();
    let outcome = folder.run("verify @instances/figure-13.yaml --figure figure-13.png");
    assert_eq!((outcome.code, outcome.err.as_str()), (0, ""));
    insta::assert_snapshot!(outcome.out);
    assert!(image::open(folder.path("figure-13.png")).unwrap().width() > 500);

    let verdict = folder.json("verify @instances/crossing.dot");
    assert_eq!([&verdict["source"], &verdict["board"], &verdict["agree"]], [false, false, true]);
}

#[test]
fn compile_simulate_and_list_knots() {
    let folder = Folder::new();
    let compiled = folder.json("compile @instances/figure-13.yaml -o board.yaml");
    let file = board_file(&folder.read("board.yaml"));
    assert_eq!(
        [&compiled["width"], &compiled["height"]],
        [file.position().board().width(), file.position().board().height()]
    );
    assert_eq!(compiled["board_pieces"], json!(["cap", "straight", "corner", "tee"]));

    let played = folder.json("simulate board.yaml -o final.yaml");
    assert_eq!(played["answer"], true);
    let middle = &played["starts"][1];
    assert!(middle["length"].as_u64() >= compiled["length"].as_u64());
    assert_eq!(folder.json("knots final.yaml")["knots"][0]["length"], middle["length"]);
    assert_eq!(board_file(&folder.read("final.yaml")).moves().len(), middle["placed"]);
    assert_eq!(folder.json("simulate final.yaml"), played);

    let left = &played["starts"][0]["column"];
    assert_eq!(folder.json(&format!("simulate board.yaml --start {left}"))["answer"], false);
    insta::assert_snapshot!(folder.run(&format!("simulate board.yaml --start {left} --trace")).out);
}

#[test]
fn simulating_never_reads_the_notes() {
    let folder = Folder::new();
    folder.json("compile @instances/figure-13.yaml -o board.yaml");
    let text = folder.read("board.yaml");
    let bare = text.split_once("compiled:").unwrap().0;
    folder.write("bare.yaml", bare).write("garbled.yaml", format!("{bare}compiled:\n  [not, even: yaml\n"));
    assert_eq!(folder.json("simulate bare.yaml"), folder.json("simulate board.yaml"));
    assert_eq!(folder.json("simulate garbled.yaml"), folder.json("simulate board.yaml"));
    assert_eq!(folder.run("render garbled.yaml -o board.svg").code, 2);
}

#[test]
fn the_final_board_is_the_leftmost_of_equals() {
    let folder = Folder::new();
    folder.write("board.yaml", "celtic: 1\nkind: simulation\nlength: 2\nboard: |\n  .╷.\n  .╵.\n");
    assert_eq!(folder.json("simulate board.yaml -o final.yaml")["starts"].as_array().unwrap().len(), 2);
    assert_eq!(board_file(&folder.read("final.yaml")).position().board().to_string(), "╷╷.\n╵╵.\n");
}

#[test]
fn circuits_perft_and_standard_input() {
    let folder = Folder::new();
    assert_eq!(folder.json("verify @instances/full-adder.bench --inputs 110 --output 1")["board"], true);
    assert_eq!(folder.json("perft @instances/standard.yaml --depth 2")["nodes"], 3688);
    let piped = folder.run_with_input("verify - --inputs 0", "aag 1 1 0 1 0\n2\n3\n");
    assert!(piped.out.contains("Source: yes. Board: yes."), "{}{}", piped.out, piped.err);
}

#[test]
fn gadget_commands() {
    let folder = Folder::new();
    assert_eq!(folder.json("gadget check")["holds"], true);
    assert!(folder.run("gadget list").out.contains("paper-or"));
    let and = folder.run("gadget show and --figure and.svg").out;
    assert_eq!(folder.write("and.yaml", &and).json("gadget check and.yaml")["holds"], true);

    let broken = folder
        .write("broken.yaml", and.replace('┴', "."))
        .run("gadget check broken.yaml --json --figure why.png");
    assert_eq!(broken.code, 1);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&broken.out).unwrap()["holds"], false);
    assert_eq!(folder.files(), ["and.svg", "and.yaml", "broken.yaml", "why.png"]);
    assert!(folder.run("gadget show fanuot").err.contains("did you mean `fanout`"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = folder.command("gadget list").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn generate_compile_solve_and_lift() {
    let folder = Folder::new();
    folder.json("generate graph --vertices 10 --seed 3 -o graph.yaml");
    assert_eq!(
        folder.json("compile graph.yaml --pieces tee -o board.yaml")["board_pieces"],
        json!(["cap", "straight", "corner"])
    );
    assert_eq!(folder.run("lift board.yaml").code, 1);
    assert_eq!(folder.json("solve board.yaml -o solved.yaml")["answer"], true);
    let lifted = folder.json("lift solved.yaml");
    assert_eq!(lifted["cycle"].as_array().unwrap().len(), 10);

    // Someone else's solution is a bare grid.
    let grid = board_file(&folder.read("solved.yaml")).position().board().to_string();
    folder.write("theirs.yaml", format!("celtic: 1\nkind: board\nboard: {grid:?}\n"));
    assert_eq!(folder.run("lift theirs.yaml").code, 2);
    assert_eq!(folder.json("lift theirs.yaml --compiled board.yaml"), lifted);
    insta::assert_snapshot!(folder.run("verify @instances/prism.yaml").out);
}

#[test]
fn solve_names_its_method_and_finds_the_longest() {
    let folder = Folder::new();
    insta::assert_snapshot!(folder.run("solve @instances/puzzle.yaml --longest").out);
    folder.write("caps.yaml", "celtic: 1\nkind: puzzle\nlength: 4\nhand: {cap: 2}\nboard: |\n  .─.\n");
    let solved = folder.json("solve caps.yaml --longest");
    assert_eq!(
        [&solved["answer"], &solved["method"], &solved["longest"]],
        [&json!(false), &json!("caps-only"), &json!(3)]
    );
}

#[test]
fn a_timeout_is_unknown_and_never_no() {
    let folder = Folder::new();
    folder.json("compile @instances/tutte.yaml -o board.yaml");
    for (command, key) in [("solve board.yaml", "answer"), ("verify @instances/tutte.yaml", "agree")] {
        let outcome = folder.run(&format!("{command} --timeout 0 --json"));
        let object: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
        assert_eq!((outcome.code, object.get(key)), (3, Some(&json!(null))));
    }
}

#[test]
fn a_batch_prints_a_line_for_each_instance() {
    // A triangle, K5 and a path.
    let outcome = Folder::new().write("many.g6", "Bw\nD~{\nBg\n").run("verify many.g6 --json");
    let lines: Vec<serde_json::Value> =
        outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((outcome.code, &lines[0]["board"], &lines[2]["board"]), (2, &json!(true), &json!(false)));
    assert!(
        outcome.err.starts_with("error: many.g6:2: ") && lines[1]["error"].as_str().unwrap().contains("K5")
    );
}
