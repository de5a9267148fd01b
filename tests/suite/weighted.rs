//! Constraint graphs as Hearn and Demaine write them.

use celtic::commands::{self, VerifyReport};
use celtic::formats::{ReadOptions, read, read_instance, write_instance};
use celtic::problems::{Instance, Players, Solution, WeightedGraph, generate};
use celtic::reduce::{Options, Registry};
use celtic::verify::{Sample, sweep};
use celtic::{ErrorKind, Source};
use serde_json::{Value, json};

use crate::support::{Folder, instance, named_instance, project, refuses};

const HEADER: &str = "celtic: 1\nkind: weighted-constraint-graph\n";

/// A file from edges separated by semicolons, and any further keys.
fn file(edges: &str, keys: &str) -> String {
    let edges: String = edges.split(';').map(|edge| format!("  - {}\n", edge.trim())).collect();
    format!("{HEADER}edges:\n{edges}{keys}")
}

fn verified(graph: &Instance) -> VerifyReport {
    let report = commands::verify(Registry::built_in(), graph, &Options::default()).unwrap();
    assert_eq!(report.agree, Some(true), "{:?}", report.lift_error);
    report
}

fn answer(edges: &str, keys: &str) -> (&'static str, bool) {
    let report = verified(&instance(&file(edges, keys)));
    (report.made.kind, report.board.unwrap())
}

/// The gadgets of a compiled board, each as its kind and name.
fn gadgets(graph: &Instance) -> Vec<String> {
    let board = commands::compile(Registry::built_in(), graph, &Options::default()).unwrap().file;
    let board: Value = serde_yaml::from_str(&board.to_string()).unwrap();
    let notes = board["compiled"]["gadgets"].as_array().unwrap().iter();
    let named =
        |note: &Value| format!("{} {}", note["gadget"].as_str().unwrap(), note["name"].as_str().unwrap());
    let mut gadgets: Vec<String> = notes.map(named).collect();
    gadgets.sort();
    gadgets
}

#[test]
fn seeded_graphs_agree_with_both_answers_common() {
    for players in 0..3 {
        let mut options = Options::default();
        (options.reduction, options.players) = (Some("weighted".to_owned()), Some(players));
        let tally =
            sweep(Sample::Random { count: 150, size: 12, seed: 1 }, &options, Default::default()).unwrap();
        assert!(tally.agree() == Some(true) && tally.yes > 40 && tally.no > 40, "{players}: {tally:?}");
    }
}

#[test]
fn every_small_graph_agrees() {
    let report = Folder::new().json("verify --exhaustive 3 --reduction weighted");
    assert_eq!(report["agree"], true);
    assert!(report["yes"].as_u64() > Some(100) && report["no"].as_u64() > Some(10), "{report}");
}

#[test]
fn a_cycle_cannot_pay_for_itself() {
    let text = std::fs::read_to_string(project("instances/latch.yaml")).unwrap();
    assert_eq!(verified(&instance(&text)).board, Some(true));
    let locked = verified(&instance(&format!("{text}vertices: {{key: off}}\n")));
    assert_eq!(locked.board, Some(false));
    let stops: Vec<_> = locked.stops.iter().map(|stop| (&*stop.edge, &*stop.reason)).collect();
    let cycle = "it lies on a cycle of edges that wait for each other";
    assert_eq!(stops, [("left -> gate", cycle), ("gate -> key", "it never reverses")]);
}

#[test]
fn the_vertices_decide_the_number_of_players() {
    let or_with_two_in = "t -> v blue target; u -> v blue; v -> end blue";
    assert_eq!(answer(or_with_two_in, ""), ("puzzle", true));
    assert_eq!(answer(or_with_two_in, "vertices: {end: off}\ninflow: {v: 4}"), ("puzzle", false));
    assert_eq!(answer("t -> v 2 target; v -> v 2", ""), ("simulation", true));
    assert_eq!(answer("t -> v blue; v -> v blue target", ""), ("simulation", false));
    assert_eq!(
        answer("t -> v blue target; v -> x red; v -> y red", "vertices: {x: variable}"),
        ("game", true)
    );
    let two_variables = "t -> v blue target; v -> x red; v -> y red; k -> y blue black";
    assert_eq!(answer(two_variables, "vertices: {x: variable}"), ("game", false));
    // With no minimum, Black's reversal does not keep White's edge in.
    assert_eq!(answer(two_variables, "vertices: {x: variable}\ninflow: {y: 0}"), ("game", true));
}

#[test]
fn one_start_is_used_and_free_ends_need_none() {
    let starts = "vertices: {a: start, b: start}";
    assert_eq!(
        answer("t -> v blue target; v -> a red; v -> b red; v -> v red", starts),
        ("simulation", true)
    );
    assert_eq!(answer("t -> v blue target; v -> a red; v -> b red", starts), ("simulation", false));
    let report =
        verified(&instance(&file("t -> v blue target; v -> a red; v -> free red; u -> b red", starts)));
    let mut starts: Vec<_> =
        report.starts.unwrap().into_iter().map(|start| (start.name, start.board)).collect();
    starts.sort();
    assert_eq!(starts, [("a".to_owned(), true), ("b".to_owned(), false)]);
}

#[test]
fn a_vertex_of_high_degree_stays_small() {
    // The hub gets 12 units back, and the AND above it needs `wanted` of its edges.
    let hub = |wanted: usize| {
        let edges = ["t -> all blue target".to_owned()].into_iter();
        let edges = edges.chain((0..wanted).map(|_| "all -> hub red".to_owned()));
        let edges: Vec<String> = edges.chain((0..6).map(|end| format!("hub -> end{end} blue"))).collect();
        file(&edges.join(";"), &format!("inflow: {{hub: {wanted}}}"))
    };
    let graph = instance(&hub(13));
    assert_eq!(verified(&graph).made.kind, "puzzle");
    assert!(gadgets(&graph).len() < 13 * 12 * 3);
    refuses(
        Folder::new().write("wide.yaml", hub(3000)),
        "compile wide.yaml --max-vertices 10000",
        3,
        "lowered graph",
    );
}

#[test]
fn a_textbook_vertex_is_one_gadget_with_its_own_name() {
    let edges = "t -> and blue target; and -> fan red; and -> pick red; spare -> fan red; other -> pick red; \
                 fan -> or blue; or -> a blue; or -> b blue; pick -> c red";
    let expected = [
        "choice pick",
        "strand-and ",
        "strand-and and",
        "strand-fanout fan",
        "strand-off b",
        "strand-or or",
        "strand-sink other",
        "strand-sink spare",
        "strand-source a",
        "strand-source c",
        "strand-target t",
    ];
    assert_eq!(gadgets(&instance(&file(edges, "vertices: {b: off}"))), expected);
}

#[test]
fn gadgets_have_only_the_users_names() {
    for (seed, players) in (0..60).zip(Players::ALL.into_iter().cycle()) {
        let graph = generate::weighted_graph(players, 12, seed);
        let is_own =
            |name: &str| name.is_empty() || graph.vertices().iter().any(|vertex| vertex.name == name);
        let all = gadgets(&graph.clone().into());
        assert!(all.iter().all(|gadget| is_own(gadget.split_once(' ').unwrap().1)), "{all:?}");
    }
}

#[test]
fn the_lowering_does_not_look_at_which_ends_are_off() {
    let text = std::fs::read_to_string(project("instances/latch.yaml")).unwrap();
    let [on, off] =
        ["source", "off"].map(|kind| gadgets(&instance(&format!("{text}vertices: {{key: {kind}}}\n"))));
    let only_in = |one: &[String], other: &[String]| -> Vec<String> {
        one.iter().filter(|gadget| !other.contains(gadget)).cloned().collect()
    };
    assert_eq!(only_in(&on, &off), ["source key", "start "]);
    assert_eq!(only_in(&off, &on), ["off key"]);
}

#[test]
fn solutions_lift_to_the_users_edges() {
    let duel = verified(&named_instance("duel.yaml"));
    assert_eq!(duel.solution, Some(Solution::Claims { claims: vec!["x".to_owned()] }));
    assert!(matches!(duel.line, Some(Solution::Reversals { .. })));

    let folder = Folder::new();
    for (name, play) in [("latch.yaml", "simulate"), ("ration.dot", "solve"), ("duel.yaml", "solve")] {
        folder.json(&format!("compile @instances/{name} -o board.yaml"));
        refuses(&folder, "lift board.yaml", 1, "error");
        folder.json(&format!("{play} board.yaml -o played.yaml"));
        let lifted = folder.json("lift played.yaml");
        let order: Vec<usize> = serde_json::from_value(lifted["reversed_numbers"].clone()).unwrap();
        let source = named_instance(name);
        let graph: &WeightedGraph = source.get().unwrap();
        assert_eq!(graph.replay(&order), Ok(()), "{name}");
        assert_eq!(graph.replay(&order[1..]).unwrap_err().kind(), ErrorKind::Check, "{name}");
        assert_eq!(lifted["reversed"][order.len() - 1], "goal -> both");
    }
}

#[test]
fn a_no_says_where_the_signal_stops() {
    let reasons = |edges: &str, keys: &str| -> Vec<String> {
        let stops = verified(&instance(&file(edges, keys))).stops;
        stops.into_iter().map(|stop| format!("{}: {}", stop.vertex, stop.reason)).collect()
    };
    let half_fed = reasons("t -> v blue target; v -> a red; v -> b red", "vertices: {b: off}");
    assert_eq!(half_fed, ["v: it weighs 2, and its head can spare 1", "b: it never reverses"]);
    let torn = reasons("t -> v blue target; v -> w red; v -> c red; w -> c red; c -> a red", "");
    assert_eq!(torn[1], "c: it weighs 1, and its head can spare 0 after giving up `v -> c`");
    let claimed =
        reasons("t -> v blue target; v -> x red; v -> y red", "vertices: {x: variable, y: variable}");
    assert_eq!(claimed[1], "y: Black claims the VARIABLE");
}

#[test]
fn every_way_of_writing_a_graph_gives_the_same_one() {
    let clean =
        write_instance(&instance(&file("t -> v blue target; v -> x red; v -> y red; k -> x blue black", "")))
            .unwrap();
    let graphml = r##"<graphml>
        <key id="c" for="edge" attr.name="color"><default>red</default></key><key id="t" for="edge" attr.name="target"/>
        <key id="o" for="edge" attr.name="owner"/>
        <graph edgedefault="directed"><node id="t"/><node id="v"/><node id="x"/><node id="y"/><node id="k"/>
        <edge source="t" target="v"><data key="c">#0000FF</data><data key="t">True</data></edge>
        <edge source="v" target="x"/><edge source="v" target="y"/>
        <edge source="k" target="x"><data key="c">blue</data><data key="o">black</data></edge></graph></graphml>"##;
    for text in [
        &file("t->v TARGET 2; v -> x 1 white; v  ->  y Red; k -> x black, blue", ""),
        "digraph { edge [color=blue]; t -> v [target=true]; v -> {x y} [color=red]; k -> x [owner=black] }",
        "digraph { t -> v [weight=2.0, target=yes]; v -> {x y} [weight=1]; k -> x [color=blue3, owner=Black] }",
        graphml,
        &clean,
    ] {
        let reading = read(&Source::new("test", text), ReadOptions::default()).unwrap();
        assert_eq!(reading.warnings, [""; 0]);
        assert_eq!(write_instance(reading.instances[0].as_ref().unwrap()).unwrap(), clean, "{text}");
    }
    let spaced = instance(&file("my goal -> my target red target; my target -> node 1 red", ""));
    assert_eq!(spaced.problem().outline().unwrap().vertices, ["my goal", "my target", "node 1"]);
}

#[test]
fn files_of_textbook_vertices_keep_their_variant() {
    assert!(matches!(named_instance("figure-13-weighted.yaml"), Instance::ConstraintGraph(_)));
    let coloured = "digraph { a -> b [color=red]; b -> a [color=blue] }";
    let reading = read(&Source::new("coloured.dot", coloured), ReadOptions::default()).unwrap();
    assert!(matches!(reading.instances[0], Ok(Instance::Graph(_))));
    assert!(reading.warnings[0].contains("every edge is red or blue"), "{:?}", reading.warnings);
}

#[test]
fn faults_name_their_line_and_their_vertex_or_edge() {
    let fault = |text: &str| {
        let error = read_instance(&Source::new("test", text)).unwrap_err();
        format!("{}: {}", error.line().unwrap(), error.message())
    };
    let faults = [
        file("t -> v red target; v -> a red; v -> b red", ""),
        file("t -> v blue; v -> a blue", ""),
        file("t -> v blue target; v -> a blue target", ""),
        file("t -> v blue target; v -> a blue", "vertices: {a: target}"),
        file("t -> v blue target; v -> a red black; v -> b red", ""),
        file("t -> x blue; k -> x blue black target", ""),
        file("t -> v blue target; v -> a bleu", ""),
        file("t -> v blue red target", ""),
        file("t -> v target", ""),
        file("t -> v blue target", "inflow: {w: 1}"),
        file("t -> v blue target", "inflow: {v: -1}"),
        file("t -> v blue target", "vertices: {t: source}"),
        file("t -> v blue target; v -> a red", "vertices: {v: and}"),
        "digraph {\n t -> v [color=blue, target=true]\n v -> a [color=black]\n}".to_owned(),
        "digraph {\n t -> v [color=red, target=true]\n v [inflow=2]\n}".to_owned(),
        "graph {\n t -- v [color=red, target=true]\n}".to_owned(),
    ];
    insta::assert_snapshot!(faults.map(|text| fault(&text)).join("\n"));
    refuses(&Folder::new(), "compile @instances/ration.dot --players 0", 2, "vertex `hub` has a choice");
    refuses(&Folder::new(), "compile @instances/duel.yaml --players 1", 2, "vertex `x` is a VARIABLE");
}

#[test]
fn compile_and_verify_say_what_they_read() {
    let folder = Folder::new();
    let read = json!({ "problem": "weighted-constraint-graph", "vertices": 8, "edges": 9, "free_ends": ["goal", "key"] });
    for command in ["compile", "verify"] {
        assert_eq!(folder.json(&format!("{command} @instances/latch.yaml"))["read"], read);
        let text = folder.run(&format!("{command} @instances/latch.yaml")).out;
        assert!(text.starts_with(
            "Read a weighted constraint graph of 8 vertices and 9 edges. Compiled to a simulation"
        ));
    }
    let prism = json!({ "problem": "hamiltonian-cycle", "vertices": 6, "edges": 9, "directed": true });
    assert_eq!(folder.json("compile @instances/prism.yaml")["read"], prism);
}

#[test]
fn crops_take_the_users_vertices_and_edges() {
    let folder = Folder::new();
    folder.json("compile @instances/latch.yaml -o board.yaml");
    let size = |crop: &str| {
        folder.json(&format!("render board.yaml -o crop.png --cell-pixels 4 {crop}"));
        image::image_dimensions(folder.path("crop.png")).unwrap()
    };
    // `turn` is a wire, with no gadget of its own.
    for crop in ["--crop both", "--crop gate->key", "--crop turn"] {
        assert!(size(crop).1 < size("").1, "{crop}");
    }
}

#[test]
fn a_disagreement_is_shrunk_and_saved() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("bad")).unwrap();
    let or = std::fs::read_to_string(project("gadgets/or.yaml")).unwrap();
    folder.write("bad/and.yaml", or.replace("name: or", "name: and"));
    let outcome = folder.run("verify --random 40 --size 14 --reduction weighted --players 0 --gadgets bad");
    assert_eq!(outcome.code, 1, "{}{}", outcome.out, outcome.err);
    let smallest = instance(&folder.read("disagreement-1.yaml"));
    assert!(smallest.problem().summary().count("edges") <= Some(4), "{}", folder.read("disagreement-1.yaml"));
    assert_eq!(folder.run("verify disagreement-1.yaml --gadgets bad").code, 1);
}
