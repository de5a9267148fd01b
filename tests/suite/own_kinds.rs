//! A user's gadget as a new kind of vertex.

use serde_json::json;

use crate::sets::{CORNERS, agrees};
use crate::support::{Folder, refuses};

/// Its output `o` needs `a`, and `p` needs `a` and `b`, but only one of them can have `a`.
fn with_a_gate() -> Folder {
    let folder = Folder::new();
    let ports = "a: in, b: in south 0 9, o: out north 2 1, p: out north 2 9";
    folder.draw_gadget("mine/gate.yaml", "gate", ".└┐╶─╴┌──┤ ..│...│..│ ..└┘a└┘..│", ports, CORNERS);
    folder
}

fn graph(vertices: &str, edges: &str) -> String {
    format!("celtic: 1\nkind: constraint-graph\nvertices: {{{vertices}, t: target}}\nedges: [{edges}]\n")
}

#[test]
fn a_vertex_means_what_its_contract_says() {
    let folder = with_a_gate();
    assert_eq!(folder.json("gadget check mine")["roles"][0]["meaning"], "a -> o, or a + b -> p");
    let one = "x: source, y: off, g: gate, s: sink";
    for (vertices, edges, answer) in [
        (one, "x -> g, y -> g, g -> t, g -> s", true),
        (one, "y -> g, x -> g, g -> t, g -> s", false),
        (one, "x -> g, y -> g, g -> s, g -> t", false),
        (one, "y -> g.b, x -> g, g.p -> s, g -> t", true),
        (one, "x -> g.b, y -> g.a, g.o -> t, g.p -> s", false),
        ("x: source, y: source, g: gate, s: sink", "x -> g, y -> g, g.p -> t, g -> s", true),
        ("x: source, y: source, g: GATE, both: and", "x -> g, y -> g, g -> both, g -> both -> t", false),
    ] {
        folder.write("graph.yaml", graph(vertices, edges));
        let report = folder.json("verify graph.yaml --gadgets mine -o solved.yaml");
        assert_eq!((&report["agree"], &report["board"]), (&json!(true), &json!(answer)), "{edges}");
        assert_eq!(folder.json("audit solved.yaml")["passes"], true);
        assert_eq!(folder.run("lift solved.yaml").code, i32::from(!answer));
    }
    let dot = "digraph { x [kind=variable]; y [kind=off]; g [kind=gate]; s [kind=sink]; t [kind=target]; x -> g -> t; y -> g -> s }";
    let report = folder.write("graph.dot", dot).json("verify graph.dot --gadgets mine");
    assert_eq!((&report["agree"], &report["claims"]), (&json!(true), &json!(["x"])));
    folder.json("render graph.dot --gadgets mine -o graph.svg");
    agrees(&folder, "--random 60 --size 6 --reduction tree-walk");
}

#[test]
fn a_vertex_with_no_player_means_its_signals() {
    let folder = Folder::new();
    let rows = "####o####### #...┴...#### #.#####.#### #.#####....p #a#####b####";
    folder.draw_gadget("mine/tap.yaml", "tap", rows, "a: in, b: in, o: out, p: out", "signals: []");
    assert_eq!(folder.json("gadget check mine")["roles"][0]["meaning"], "b -> p and a + b -> o");
    agrees(&folder, "--random 60 --players 0");
    folder.write("graph.yaml", graph("x: off, y: start, g: tap, s: sink", "x -> g, y -> g, g -> s, g -> t"));
    assert_eq!(folder.json("verify graph.yaml --gadgets mine -o played.yaml")["board"], true);
    assert_eq!(folder.json("audit played.yaml")["passes"], true);
    refuses(&folder, "verify graph.yaml --gadgets mine --players 1", 2, "no meaning with one player");
}

/// Wires side by side that run either way put inputs and outputs in every order round the box.
#[test]
fn inputs_and_outputs_may_lie_in_any_order() {
    for (wires, directions) in
        (1..=4).flat_map(|wires| (0..1 << wires).map(move |directions| (wires, directions)))
    {
        let port = |wire: usize| {
            let [west, east] = if directions >> wire & 1 == 1 { ["in", "out"] } else { ["out", "in"] };
            format!("w{wire}: {west} west {wire} 0, e{wire}: {east} east {wire} 1")
        };
        let (folder, ports) = (Folder::new(), (0..wires).map(port).collect::<Vec<_>>().join(", "));
        folder.draw_gadget("mine/bus.yaml", "bus", &vec!["──"; wires].join(" "), &ports, CORNERS);
        // Only one input is active, and the target takes the last output.
        for active in [0, wires - 1] {
            let ends = |wire: usize| {
                let sink = if wire + 1 < wires { format!(", s{wire}: sink") } else { String::new() };
                format!("x{wire}: {}{sink}", if wire == active { "source" } else { "off" })
            };
            let edge = |wire: usize| {
                format!(
                    "x{wire} -> g -> {}",
                    if wire + 1 < wires { format!("s{wire}") } else { "t".to_owned() }
                )
            };
            let [vertices, edges] = [&ends as &dyn Fn(usize) -> String, &edge]
                .map(|text| (0..wires).map(text).collect::<Vec<_>>().join(", "));
            folder.write("graph.yaml", graph(&format!("g: bus, {vertices}"), &edges));
            let report = folder.json("verify graph.yaml --gadgets mine -o solved.yaml");
            assert_eq!(
                (&report["agree"], &report["board"]),
                (&json!(true), &json!(active + 1 == wires)),
                "{ports}"
            );
            assert_eq!(folder.json("audit solved.yaml")["passes"], true, "{ports}");
        }
    }
}

/// Closing this gadget's output takes two corners, and leaving it open has room for three.
#[test]
fn spare_pieces_go_to_dumps() {
    let folder = Folder::new();
    folder.draw_gadget("mine/thrift.yaml", "thrift", "###o### ##...## #..#╵## #######", "o: out", CORNERS);
    folder.write("graph.yaml", graph("g: thrift", "g -> t"));
    for usage in ["all", "any"] {
        let report = folder.json(&format!("verify graph.yaml --gadgets mine --use {usage} -o solved.yaml"));
        assert_eq!((&report["agree"], &report["board"]), (&json!(true), &json!(true)));
        assert!(folder.read("solved.yaml").contains("corner-dump"));
        assert_eq!(folder.json("audit solved.yaml")["passes"], true);
    }
}

#[test]
fn a_ring_that_a_gadget_is_drawn_with_solves_nothing() {
    let (folder, run) = (Folder::new(), "─".repeat(20));
    let rows = format!(".o.┌{run}┐ .│.│{}│ .i.└{run}┘", ".".repeat(20));
    folder.draw_gadget("mine/ringed.yaml", "ringed", &rows, "i: in, o: out", CORNERS);
    folder.write("graph.yaml", graph("x: off, g: ringed", "x -> g -> t"));
    let report = folder.json("verify graph.yaml --gadgets mine -o board.yaml");
    assert_eq!((&report["agree"], &report["board"]), (&json!(true), &json!(false)));
    assert_eq!(folder.json("audit board.yaml")["passes"], true);
    folder.edit("board.yaml", &format!("length: {}", report["length"]), "length: 46");
    assert!(folder.run("audit board.yaml").out.contains("a knot that proves nothing may have 46 pieces"));

    let folder = Folder::new();
    folder.draw_gadget(
        "mine/end.yaml",
        "dead-end",
        "###┌───┐ #.#│...│ #A#└───┘",
        "A: wire",
        "hand: [corner]",
    );
    refuses(&folder, "compile @instances/prism.yaml --gadgets mine", 1, "drawn with a knot of 12 pieces");
}

#[test]
fn faults_with_such_a_vertex_are_named() {
    let folder = with_a_gate();
    let vertices = "x: source, y: off, g: gate, s: sink";
    for (edges, words) in [
        ("x -> g, y -> s, g -> t", "vertex `g` has 1 edge in, but kind `gate` takes 2"),
        ("x -> g.a, y -> g.a, g -> t, g -> s", "two edges take the input `a`"),
        ("x -> g.o, y -> g, g -> t, g -> s", "kind `gate` has no input `o`"),
        ("x.o -> g, y -> g, g -> t, g -> s", "names `x.o`, which is not under `vertices`"),
    ] {
        refuses(
            folder.write("graph.yaml", graph(vertices, edges)),
            "verify graph.yaml --gadgets mine",
            2,
            words,
        );
    }
    folder.write("graph.yaml", graph(vertices, "x -> g, y -> g, g -> t, g -> s"));
    refuses(&folder, "verify graph.yaml", 2, "unknown kind of vertex `gate`");
    refuses(&folder, "verify graph.yaml --gadgets mine --blue tee", 1, "with this board's hands");
    refuses(&folder, "verify @instances/choices.yaml --gadgets mine", 2, "no vertex has it for its kind");
    folder.draw_gadget("mine/gate.yaml", "gate", "o.p ├─┤ a.b", "a: in, b: in, o: out, p: out", CORNERS);
    refuses(&folder, "verify graph.yaml --gadgets mine", 1, "a strand can run between `o` and `p`");
}
