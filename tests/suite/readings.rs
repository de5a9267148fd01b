//! What each reader makes of files that could be misread: the right instance, a warning, or a refusal.

use celtic::formats::{Format, ReadOptions, Reading, read};
use celtic::problems::{Circuit, Instance};
use celtic::{ErrorKind, Limits, Source};

use crate::graph_formats::drawn;

fn reading(name: &str, contents: impl AsRef<[u8]>) -> celtic::Result<Reading> {
    read(&Source::new(name, contents.as_ref()), ReadOptions::default())
}

/// Each instance's edges or its error, and then all the warnings.
fn outcome(name: &str, contents: impl AsRef<[u8]>) -> (String, String) {
    let show = |instance: &celtic::Result<Instance>| match instance {
        Ok(instance) => drawn(instance),
        Err(error) => format!("error: {error}"),
    };
    match reading(name, contents) {
        Ok(read) => {
            (read.instances.iter().map(show).collect::<Vec<_>>().join(" / "), read.warnings.join("\n"))
        }
        Err(error) => (format!("error: {error}"), String::new()),
    }
}

/// Checks files against their edges and some words of a warning. With no words there must be no warning.
fn check(cases: &[(&str, &str, &str, &str)]) {
    let mut faults = String::new();
    for &(name, text, edges, words) in cases {
        let (found, warnings) = outcome(name, text);
        if found != edges || !warnings.contains(words) || words.is_empty() != warnings.is_empty() {
            faults += &format!("{text:?}\n  gives {found}\n  warns {warnings}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

fn check_refusals(cases: &[(&str, &str, &str)]) {
    let mut faults = String::new();
    for &(name, text, words) in cases {
        let (found, _) = outcome(name, text);
        if !found.starts_with("error: ") || !found.contains(words) {
            faults += &format!("{text:?}\n  gives {found}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn names_keep_their_spaces_commas_and_hashes() {
    check(&[
        ("x.edges", "C C# # sharp\nC# \"#D\"\n", "C-C# C#-#D", ""),
        ("x.edges", "\"a b\" \"c \"\"d\"\"\"\n", "a b-c \"d\"", ""),
        ("x.edges", "New York\tBoston\nBoston\tLe Mans, FR\n", "New York-Boston Boston-Le Mans, FR", ""),
        ("x.edges", "(0, 0) (0, 1) {'a': 1, 'b': '#f00'}\n", "(0, 0)-(0, 1)", ""),
        ("x.edges", "((0, 0), (0, 1)),\n((0, 1), (1, 1))\n", "(0, 0)-(0, 1) (0, 1)-(1, 1)", ""),
        ("x.edges", "0,0 0,1 {}\n0,1 1,1 {}\n", "0,0-0,1 0,1-1,1", ""),
        ("x.edges", "a b;\nb, c;\n", "a-b b-c", ""),
        ("x.csv", "source,target\nRoom #1,\"a,b\"\nc, \"a\"\n", "Room #1-a,b c-a", ""),
        ("x.edges", "0,0 0,1\n0,1 1,1\n", "0,0-0,1 0,1-1,1", "could end at commas"),
        ("x.edges", "a b\n#c a\n", "a-b", "x.edges:2: `#c a` is read as a comment"),
        ("x.edges", "a b\nb #c\n", "a-b", "`#c` is read as a comment"),
        ("x.edges", "a b\nb a#c\n", "a-b b-a#c", "needs a space"),
        ("x.edges", "a b\nb v 1\n", "a-b b-v", "part of a name"),
        ("x.edges", "a-> b\n", "a->-b", "arrow"),
        ("x.edges", "a:b\nb:c\n", "a:b b:c", "no line has two names"),
    ]);
}

#[test]
fn headers_indices_and_counts_are_no_edges() {
    check(&[
        ("x.csv", "weight;Target;Source\n1,5;b;a\n", "a-b", ""),
        ("x.csv", "sep=;\nSource ; Target\nNew York;b\n", "New York-b", ""),
        ("x.csv", "from,to,km\na,b,2\nTotal,,2\n", "a-b Total", "only one end"),
        ("x.csv", "from,to\n0,1.0\n1,2.0\n", "0-1.0 1-2.0", "\"1.0\" and \"1\" are spelt differently"),
        ("x.csv", "from,to\n0,1\n2,NaN\n", "0-1 2-NaN", "x.csv:3: `NaN` is read as a name"),
        ("x.tsv", "\tsource\ttarget\n0\ta\tb\n", "a-b", ""),
        ("x.txt", "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n", "a-b b-c", ""),
        ("x.csv", "Source,Target,Type\na,b,Directed\n", "a>b", ""),
        ("x.edges", "source target\n0 1 2.5\n1 2 1\n", "0-1 1-2", ""),
        ("x.edges", "u v\nv w\n", "u-v v-w", ""),
        ("x.edges", "0 1 0.5\n1 2 0.5\n", "0-1 1-2", ""),
        ("x.csv", "Roads\n\nfrom,to\na,b\n", "a-b", "`Roads` is read as a title"),
        ("x.csv", "city,next\na,b\n", "a-b", "from column `city` to column `next`"),
        ("x.csv", ",0,1\n0,a,b\n1,b,c\n", "a-b b-c", "from column `0` to column `1`"),
        ("x.csv", "a,b\nb,c\n", "a-b b-c", "not as a header"),
        ("x.edges", "city next\na b\nb c\n", "city-next a-b b-c", "not as a header"),
        ("x.edges", "0,0,1\n1,1,2\n", "0-0 1-1", "counts up"),
        ("x.edges", "4 2\n0 1\n1 3\n", "0-1 1-3 2", "numbers of vertices and edges"),
        ("x.edges", "3 3\n1 2\n2 3\n3 1\n", "1-2 2-3 3-1", "numbers of vertices and edges"),
        ("x.edges", "3 2\n1 2\n1 3\n", "3-2 1-2 1-3", "is read as an edge"),
        ("x.edges", "3\n0 1\n1 2\n", "0-1 1-2 3", "a title or a count"),
        ("x.edges", "a b\nb c\nb a\nc b\n", "a-b b-c", "every edge is listed in both"),
        ("x.edges", "a b\nb c\nb a\n", "a-b b-c b-a", "two parallel edges"),
        ("x.edges", "# Directed graph: x\na b\n", "a-b", "calls the graph directed"),
    ]);
    check_refusals(&[
        ("x.csv", "source,target\n\n\na,\"b\nb,c\n", "x.csv:4: a quoted name"),
        ("x.csv", "source,target\na,b\nb,c,d\n", "x.csv:3: `b c d` has 3 fields"),
        ("x.csv", "Source,Target,Type\na,b,Directed\nb,c,Undirected\n", "mixes"),
        ("x.csv", ",a,b,c\na,0,1,1\nb,1,0,1\nc,1,1,0\n", "adjacency matrix"),
        ("x.edges", "0 1 1\n1 0 1\n1 1 0\n", "adjacency matrix"),
        ("x.edges", "a -> b\n", "has an arrow"),
    ]);
}

#[test]
fn adjacency_lists() {
    let networkx = |rows: &str| format!("#make.py -q\n# GMT Sat Dec 26 05:05:58 2026\n# \n{rows}");
    check(&[
        ("x.txt", &networkx("a b,c d\nb,c d\nd\n"), "a-b,c a-d b,c-d", ""),
        ("x.txt", &networkx("a 2\nb {}\nc {'w': 1}\nb 0\nc 0\n"), "a-b a-c", ""),
        ("x.txt", &networkx("a b\nb\n").repeat(2), "a-b / a-b", ""),
        ("x.lst", "1: 2 2\n2: 1 1\n\n1: 2\n2: 1\n3:\n", "1-2 1-2 / 1-2 3", ""),
        ("x.txt", &networkx("a b c\nb\n"), "a-b a-c", "`c` has no line of its own"),
        ("x.adjlist", "a b c\nb a\n", "a-b a-c", "list each other"),
    ]);
}

/// The first sparse6 code is the example in its definition, and the third has the special padding.
#[test]
fn codes_of_nauty_and_plantri() {
    check(&[
        ("x", ":Fa@x^\n", "0-1 0-2 1-2 5-6 3 4", ""),
        ("x.g6", ">>sparse6<<:A_\nA_\n", "0-1 0-1 0-1 / 0-1", ""),
        ("x.s6", ":CoJ\n", "0-2 1-2 3", ""),
        ("x.d6", "BP_\n", "0>1 1>2 2>0", "Sage"),
    ]);
    check_refusals(&[
        ("x.g6", "BP_", "put `&` before it"),
        ("x.g6", "AO", "bits to spare"),
        ("x.s6", ";o", "copyg"),
    ]);

    let looped = [2, 1, 1, 2, 2, 0, 1, 1, 0];
    let wide = |order: fn(u16) -> [u8; 2]| {
        [vec![0], looped.iter().flat_map(|&entry| order(entry.into())).collect()].concat()
    };
    let file = |header: &str, body: &[u8]| outcome("x", [header.as_bytes(), body].concat()).0;
    assert_eq!(file(">>planar_code<<", &looped), "1-1 1-2 1-2");
    assert_eq!(file(">>planar_code<<", &wide(u16::to_le_bytes)), "1-1 1-2 1-2");
    assert_eq!(file(">>planar_code be<<", &wide(u16::to_be_bytes).repeat(2)), "1-1 1-2 1-2 / 1-1 1-2 1-2");
    assert_eq!(
        file(">>planar_code<<", &[2, 2, 0, 0, 2, 2, 0, 1, 0, 2, 2]),
        "error: x: in graph 1, the edge from 1 to 2 is listed at only one end / 1-2 / \
         error: x: the file ends inside graph 3"
    );
}

#[test]
fn dot_and_graphml_mean_what_their_programs_mean() {
    let graphml = |body: &str| format!("<graphml><graph edgedefault='directed'>{body}</graph></graphml>");
    let yed = |source: &str, target: &str| {
        let arrows =
            format!("<data key='d'><Edge><Arrows source='{source}' target='{target}'/></Edge></data>");
        graphml(&format!("<node id='a'/><node id='b'/><edge source='a' target='b'>{arrows}</edge>"))
    };
    let named = |id: &str, name: &str| format!("<node id='{id}'><data key='v_name'>{name}</data></node>");
    check(&[
        ("x", "digraph { subgraph s {a} -> subgraph s {b} }", "a>a a>b b>a b>b", ""),
        ("x", "graph { a -- b [key=0]; b -- a [key=0]; a -- b [key=1] }", "a-b a-b", ""),
        ("x", "graph { a\u{a0}--\u{a0}b\u{a0}c }", "a-b\u{a0}c", ""),
        ("x", "digraph { { edge [dir=none] } a -> b }", "a>b", ""),
        ("x", "strict digraph { a -> b; edge [dir=back]; a -> b }", "a>b", ""),
        ("x", "strict digraph { a -> b; a -> b [dir=back] }", "a>b", "dir=back"),
        ("x", "digraph { edge [dir=none]; a -> b }", "a>b", "dir=none"),
        ("x", &yed("none", "none"), "a-b", "read as undirected"),
        ("x", "graph { a [kind=person] }", "a", "Hamiltonian"),
        ("x", "graph {} graph { a }", "error: x:1: the graph has no vertices / a", ""),
        ("x", &yed("none", "standard"), "a>b", ""),
        ("x", &yed("standard", "none"), "a>b", "dir=back"),
        ("x", &graphml(&(named("n0", "Ann") + &named("n1", "Bo"))), "Ann Bo", ""),
        ("x", &graphml(&(named("n0", "Ann") + &named("n1", "Ann"))), "n0 n1", ""),
        ("x", &graphml("<node id='g'><graph><node id='a'/></graph></node>"), "g a", "holds a graph"),
    ]);
    let defaults = "<graphml><key id='k' for='node' attr.name='Kind'><default>target</default></key>\
        <graph edgedefault='directed'><node id='s'><data key='k'>source</data></node><node id='t'/>\
        <edge source='s' target='t'/></graph></graphml>";
    assert!(matches!(reading("x", defaults).unwrap().instances[..], [Ok(Instance::ConstraintGraph(_))]));
}

#[test]
fn yaml_arrows_do_not_leak_into_names() {
    let yaml = |edge: &str| format!("celtic: 1\nkind: graph\nedges:\n  - {edge}\n");
    check(&[
        ("x", &yaml("1->-1"), "1>-1", ""),
        ("x", &yaml("a- -> <b>"), "a-><b>", ""),
        ("x", &yaml("a -> b, b -> c"), "a>b, b b, b>c", "x:4: `b, b` is read as one name"),
    ]);
    check_refusals(&[
        ("x", &yaml("a --- b"), "`---`"),
        ("x", &yaml("a ->> b"), "`->>`"),
        ("x", &yaml("a <-- b"), "`<--`"),
    ]);
}

#[test]
fn a_second_problem_is_a_second_instance() {
    let hcp = "NAME: x\nDIMENSION: 2\nEDGE_DATA_SECTION\n1 2\n-1\n";
    check(&[
        ("x", &hcp.repeat(2), "1-2 / 1-2", ""),
        ("x", &format!("{hcp}EOF\nSaved on Monday\n"), "1-2", "what follows EOF"),
        ("x", "p edge 2 1 c one\ne 1 2 c\np edge 1 0\n", "1-2 / 1", ""),
        ("x", "p edge 2 4\ne 1 2\ne 1 2\ne 2 1\ne 2 1\n", "1-2 1-2", ""),
    ]);
}

#[test]
fn a_name_does_not_change_the_format() {
    for first in
        ["p q", "aag x", "aig x", "graph x", "digraph x", "name: x", "input (x)", "<a> x", "module x"]
    {
        for name in ["x.edges", "x.txt"].into_iter().take(if first.contains(':') { 1 } else { 2 }) {
            let read = reading(name, format!("{first} {{}}\nx y {{}}\n")).unwrap();
            assert_eq!(read.format, Format::EdgeList, "{first}");
        }
    }
    check(&[("x.dot", "a b\n", "a-b", "the extension is that of DOT")]);
    check_refusals(&[("x.cnf", "1 0\n-1 0\n", "problem line"), ("x", "p cnf 1\n1 0\n", "problem line")]);
}

#[test]
fn a_foreign_format_is_named_with_a_way_to_convert_it() {
    check_refusals(&[
        ("x", "Creator \"igraph\"\nVersion 1\ngraph\n[\n", "read_gml"),
        ("x.edges", "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", "mmread"),
        ("x.csv", "*Vertices 2\n*Edges\n1 2\n", "read_pajek"),
        ("x", "{\n  \"nodes\": []\n}", "node_link_graph"),
        ("x", "<?xml version='1.0'?>\n<gexf>\n</gexf>", "read_gexf"),
        ("x", "# ABC\n.model m\n.inputs a\n.outputs z\n", "read_blif"),
        ("x", "// ABC\nmodule m (a, z);\n", "read_verilog"),
        ("x", "graph LR\n  a --> b\n", "Mermaid"),
        ("x.lgl", "# a\nb 1\n", "Read_Lgl"),
    ]);
}

fn circuit(text: impl AsRef<[u8]>) -> Circuit {
    let Ok(Instance::Circuit(circuit)) = reading("x", text).unwrap().instances.remove(0) else { panic!() };
    circuit
}

#[test]
fn a_lut_has_its_table_and_a_mux_picks_its_second_operand_on_one() {
    let table_of = |gate: &str| {
        let circuit = circuit(format!("INPUT(a)\nINPUT(b)\nINPUT(c)\nOUTPUT(z)\nz = {gate}\n"));
        let value = |row: u32| circuit.evaluate(&[1, 2, 4].map(|bit| row & bit != 0)).unwrap()[0];
        (0..8).filter(|&row| value(row)).map(|row| 1 << row).sum::<u32>()
    };
    for table in 0..256 {
        assert_eq!(table_of(&format!("LUT {table:#x} ( a, b, c )")), table);
    }
    assert_eq!(table_of("MUX(c, a, b)"), 0b1010_1100);
    check_refusals(&[
        ("x", "INPUT(a)\nz = LUT 0x8 (a)\n", "x:2: the table of `z` is too long"),
        ("x", "INPUT(a)\nz = LUT 2 (a)\n", "hexadecimal"),
        ("x", "INPUT(a)\nz = MUX(a, a)\n", "takes 3"),
    ]);
}

#[test]
fn binary_aiger_may_end_in_anything_but_more_gates() {
    let and = b"aig 3 2 0 1 1\n6\n\x02\x02".as_slice();
    for tail in [b"".as_slice(), b"i0 caf\xe9", b"i0 a\ncn\0\0\0\x02\xff\n"] {
        assert_eq!(circuit([and, tail].concat()).evaluate(&[true, true]).unwrap(), [true]);
    }
    assert!(reading("x", [and, b"\x02\x02"].concat()).is_err());
}

#[test]
fn a_small_file_cannot_ask_for_much_memory_or_stack() {
    let mut limits = Limits::default();
    (limits.vertices, limits.nesting) = (1000, 1_000_000);
    let last_error = |name: &str, text: String| {
        let reading = read(&Source::new(name, text).with_limits(limits), ReadOptions::default());
        reading.and_then(|mut reading| reading.instances.pop().unwrap()).err().map(|error| error.kind())
    };
    let dot = |depth: usize| format!("graph {{ {} a {} }}", "{".repeat(depth), "}".repeat(depth));
    let graphml = |tag: &str, depth: usize| {
        let nest = tag.repeat(depth) + &"</a>".repeat(depth);
        format!("<graphml><graph edgedefault='directed'><node id='n'/></graph>{nest}</graphml>")
    };
    assert_eq!([last_error("x", dot(990)), last_error("x", graphml("<a>", 990))], [None, None]);
    for (name, text) in [
        ("x.dot", dot(100_000)),
        ("x.graphml", graphml("<a b='/>'>", 100_000)),
        ("x.s6", ":~?Ng\n".repeat(50)),
        ("x.col", "p edge 1000 0\n".repeat(50)),
        ("x.edges", "a b\n".repeat(2000)),
        ("x.csv", "a,b\n".repeat(2000)),
        ("x.adjlist", "a ".repeat(2000)),
    ] {
        assert_eq!(last_error(name, text), Some(ErrorKind::Limit), "{name}");
    }
}
