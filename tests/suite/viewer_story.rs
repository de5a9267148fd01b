//! What the viewer says of a board, read from the page's data. `tests/outside` drives the page itself.

use serde_json::Value;

use crate::support::Folder;

struct Page(Value);

impl Page {
    fn of(folder: &Folder, arguments: &str) -> Page {
        folder.json(&format!("render {arguments} -o page.html"));
        Page::read(folder)
    }

    fn read(folder: &Folder) -> Page {
        let html = folder.read("page.html");
        let (_, data) = html.split_once(r#"type="application/json">"#).unwrap();
        Page(serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap())
    }

    /// Each section as `heading: verdict | paragraph | paragraph`, a line each.
    fn text(&self) -> String {
        let line = |section: &Value| {
            let parts =
                [&section["verdict"]["words"]].into_iter().chain(section["paragraphs"].as_array().unwrap());
            let parts: Vec<&str> = parts.filter_map(Value::as_str).collect();
            format!("{}: {}\n", section["heading"].as_str().unwrap(), parts.join(" | "))
        };
        self.0["story"]["sections"].as_array().unwrap().iter().map(line).collect()
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Page {
        assert!(self.text().contains(words), "{}", self.text());
        self
    }

    /// The names on its gadgets, in order and once each.
    fn names(&self) -> Vec<&str> {
        let gadgets = self.0["board"]["gadgets"].as_array().unwrap();
        let mut names: Vec<&str> = gadgets.iter().filter_map(|gadget| gadget["name"].as_str()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

#[test]
fn a_simulation_is_a_no_only_when_every_column_was_tried() {
    let folder = Folder::new();
    let report = folder.json("verify @instances/figure-13.yaml -o played.yaml");
    let start =
        |name: &str| report["starts"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
    let (left, middle) = (start("left"), start("middle"));
    Page::of(&folder, "played.yaml")
        .says(&format!("at least {} through a signal piece?", report["length"]))
        .says(&format!("Result: Yes | From column {} ", middle["column"]))
        .says(&format!("closes a knot of length {}.", middle["length"]))
        .says("its file does not keep the source");
    Page::of(&folder, &format!("played.yaml --start {}", left["column"]))
        .says("Result: Not settled")
        .says("The other columns are not shown.");
    Page::of(&folder, "@instances/figure-13.yaml --play=false").says("Not settled | No signal has been sent");

    let dead = "vertices: {s: start, o: off, a: and, t: target}\nedges: [s -> a -> t, o -> a]\n";
    folder.write("dead.yaml", format!("celtic: 1\nkind: constraint-graph\n{dead}"));
    Page::of(&folder, "dead.yaml").says("Result: No | ").says("No other column does better.");

    let played = folder.read("played.yaml");
    let mut lines: Vec<&str> = played.lines().collect();
    let first = lines.iter().position(|line| *line == "moves:").unwrap() + 1;
    lines.swap(first + 2, first + 3);
    folder.write("swapped.yaml", lines.join("\n"));
    Page::of(&folder, "swapped.yaml").says("Not settled | The record breaks the rules at move 3");
}

#[test]
fn a_puzzle_is_a_no_only_after_a_search() {
    let folder = Folder::new();
    Page::of(&folder, "@instances/three-moves.yaml")
        .says("One player holds 2 corners and 1 tee. Can all of that be placed")
        .says("Not settled | As it stands, there is no knot. No search was made");
    Page::of(&folder, "@instances/three-moves.yaml --play")
        .says("holds 2 corners and 1 tee.")
        .says("Yes | After 3 moves, the longest knot has length 11.");

    let puzzle = |rest: &str| format!("celtic: 1\nkind: puzzle\nlength: 2\nhand: {{cap: 1}}\n{rest}");
    folder.write("full.yaml", puzzle("board: ╶╴\n"));
    Page::of(&folder, "full.yaml").says("Not settled | ").says("but the hand still holds 1 cap.");
    Page::of(&folder, "full.yaml --play").says("No | The solver has ruled out every way to play.");
    folder.write("any.yaml", puzzle("use: any\nboard: ╶╴\n"));
    Page::of(&folder, "any.yaml").says("Can some of that").says("Yes | As it stands");
    folder.write("late.yaml", puzzle("board: ╶╴\nmoves: [{row: 0, column: 1, piece: ╴, owner: blue}]\n"));
    Page::of(&folder, "late.yaml --play").says("Not settled | ").says("every way to go on from there.");
}

#[test]
fn a_game_tells_best_play_from_a_record() {
    let folder = Folder::new();
    Page::of(&folder, "@instances/finished-game.yaml")
        .says("Blue wins | After 21 moves, Blue has 6 and Red 4. That is how this game went")
        .says("Each holds 2 caps, 2 straights, 2 corners, 2 tees and 2 crosses.")
        .says("a 5 × 5 window");
    Page::of(&folder, "@instances/red-wins.yaml --play").says("Red wins | ").says("Neither could have had");
    Page::of(&folder, "@instances/standard.yaml").says("Not settled | ").says("Blue is to move.");

    let game = |turn: &str, owner: &str| {
        format!(
            "celtic: 1\nkind: game\nhands: {{blue: {{cap: 1}}, red: {{cap: 1}}}}\nturn: {turn}\nboard: ╶──.\nmoves:\n\
             - {{row: 0, column: 1, piece: ─, owner: {owner}}}\n- {{row: 0, column: 2, piece: ─, owner: {owner}}}\n"
        )
    };
    for (turn, movers) in [("blue", "BR"), ("red", "RB")] {
        folder.write("white.yaml", game(turn, "white"));
        assert_eq!(Page::of(&folder, "white.yaml").0["story"]["movers"], movers);
    }
    folder.write("twice.yaml", game("red", "blue"));
    Page::of(&folder, "twice.yaml").says("breaks the rules at move 2: it is red's move");
}

#[test]
fn a_source_is_named_with_its_question_and_its_lifted_solution() {
    let folder = Folder::new();
    folder.json("verify @instances/prism.yaml -o played.yaml --figure page.html");
    for page in [Page::read(&folder), Page::of(&folder, "played.yaml")] {
        page.says("Does one cycle pass through every vertex?")
            .says("The reduction “hamiltonian”")
            .says("Hamiltonian cycle, checked edge by edge: a -> ");
    }
    folder.write("no.cnf", "p cnf 1 2\n1 0\n-1 0\n").json("verify no.cnf --figure page.html");
    assert!(!Page::read(&folder).says("Result: No | ").text().contains("give a solution"));
    Page::of(&folder, "@instances/quantified.qdimacs")
        .says("Is it true?")
        .says("Blue wins the board exactly");
    let adder = Page::of(&folder, "@instances/full-adder.bench --inputs 101 --output 1");
    assert_eq!(adder.0["story"]["meanings"]["¬a"]["heading"], "Source signal a, the rail for false");
}

#[test]
fn a_yes_is_a_win_for_whoever_builds() {
    let folder = Folder::new();
    let report = folder.json(
        "verify @instances/claiming.yaml --blue straight --red corner -o played.yaml --figure page.html",
    );
    assert_eq!((&report["source"], &report["builder"]), (&true.into(), &"red".into()));
    for page in [Page::read(&folder), Page::of(&folder, "played.yaml")] {
        page.says("Result: Red wins | ").says("Red wins the board exactly when the source's answer is yes.");
        assert!(!page.text().contains("Blue wins"));
    }
}

#[test]
fn an_unknot_does_not_answer_a_puzzle_that_asks_for_a_non_trivial_knot() {
    let folder = Folder::new();
    folder.write("ring.yaml", "celtic: 1\nkind: puzzle\nknot: non-trivial\nhand: {}\nboard: |\n  ┌┐\n  └┘\n");
    Page::of(&folder, "ring.yaml")
        .says("so that the board has a non-trivial knot? ")
        .says("Not settled | As it stands, there is no non-trivial knot.");
    Page::of(&folder, "ring.yaml --play").says("Result: No | ");
    Page::of(&folder, "@instances/formula.cnf --reduction non-trivial-knot")
        .says("Result: Yes | ")
        .says("the longest non-trivial knot has length")
        .says("The reduction “non-trivial-knot”");

    // Nor is it picked out as the answer.
    folder.json("render ring.yaml -o usual.png");
    for (knot, is_same) in [("none", true), ("longest", false)] {
        folder.json(&format!("render ring.yaml --knot {knot} -o chosen.png"));
        let [usual, chosen] =
            ["usual.png", "chosen.png"].map(|name| std::fs::read(folder.path(name)).unwrap());
        assert_eq!(usual == chosen, is_same);
    }
}

#[test]
fn a_board_from_a_diagram_claims_no_answer() {
    let folder = Folder::new();
    folder.json("compile 3_1 -o trefoil.yaml");
    let pages =
        [("trefoil.yaml", "It is non-trivial."), ("@instances/chain.pd", "Taken alone, each is the unknot.")];
    for (file, words) in pages {
        let page = Page::of(&folder, file);
        page.says("This board asks no question.").says(words).says("its knots have the source's diagram.");
        assert!(!page.text().contains("answer"));
    }
}

#[test]
fn names_that_the_source_lacks_are_left_off() {
    let folder = Folder::new();
    let names = ["", "either", "left", "right", "twice", "win", "x", "y", "z"];
    assert_eq!(Page::of(&folder, "@instances/claiming.yaml --play=false").names(), names);

    // Earlier releases wrote such names for gadgets of the compiler's own.
    folder.json("compile @instances/formula.cnf -o board.yaml");
    let board = folder.read("board.yaml");
    folder.write("old.yaml", board.replace("name: c1,", "name: all,").replace("name: c2,", "name: x9,"));
    assert_eq!(Page::of(&folder, "old.yaml").names()[..4], ["", "c3", "c4", "x1"]);
    assert!(!Page::read(&folder).names().contains(&"x9"));
}

#[test]
fn a_gadget_states_its_contract_and_any_breach() {
    let folder = Folder::new();
    Page::of(&folder, "@gadgets/choice.yaml")
        .says("Ports: i is an input, o is an output and p is an output.")
        .says("Play can leave all ports apart. | Play can join i to o. | Play can join i to p.");
    folder.run("gadget check @gadgets/rejected/plain-tee-fanout.yaml --figure page.html");
    Page::read(&folder).says("Result: It breaks its contract | ");
}

#[test]
fn step_and_captions_reach_the_page() {
    let folder = Folder::new();
    let [whole, early] =
        ["", "--step 1"].map(|step| Page::of(&folder, &format!("@instances/finished-game.yaml {step}")));
    assert_eq!((&whole.0["step"], &early.0["step"]), (&21.into(), &1.into()));
    assert_eq!((&whole.0["board"], whole.text()), (&early.0["board"], early.text()));

    folder.write("f.yaml", "celtic: 1\nkind: figure\npanels: [{grid: ╶╴, caption: A <b>pair</b>}]\n");
    Page::of(&folder, "f.yaml").says("It has one knot, of length 2.");
    assert!(folder.read("page.html").contains("<title>A &lt;b&gt;pair&lt;/b&gt;</title>"));
}
