//! The formats of Hamiltonian cycle instances.

use celtic::Source;
use celtic::formats::{ReadOptions, read_instances, write_instance};
use celtic::problems::{Instance, generate};

use crate::bad_input::refusals;
use crate::support::instance;

/// A graph's edges in order, with any lone vertex after them.
pub fn drawn(instance: &Instance) -> String {
    let Instance::Graph(graph) = instance else { panic!("{instance:?}") };
    let (names, arrow) = (graph.names(), if graph.is_directed() { ">" } else { "-" });
    let edges = graph.edges().iter().map(|edge| format!("{}{arrow}{}", names[edge.from], names[edge.to]));
    let lone = (0..names.len())
        .filter(|&vertex| graph.edges().iter().all(|edge| edge.from != vertex && edge.to != vertex));
    edges.chain(lone.map(|vertex| names[vertex].clone())).collect::<Vec<_>>().join(" ")
}

const GRAPHML: &str = r#"<?xml version="1.0"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph edgedefault="undirected">
  <edge source="a&amp;b" target="c" directed="true"/>
  <node id="a&amp;b"><data key="x"><node id="no"/></data></node>
  <node id="group"><graph edgedefault="directed"><node id="c"/><edge source="c" target="c"/></graph></node>
</graph></graphml>"#;

/// With no extension to go by. The graph6 and digraph6 codes are the examples in their definition.
#[test]
fn every_format_is_recognised_and_read() {
    for (text, edges) in [
        ("celtic: 1\nkind: graph\nvertices: [z]\nedges: [a -> b -> a, b -> b]", "a>b b>a b>b z"),
        ("celtic: 1\nkind: graph\nedges: [1 -- no]", "1-no"),
        ("graph { a--{b c} -- d; é }", "a-b a-c b-d c-d é"),
        ("DQc", "0-2 1-3 0-4 3-4"),
        (">>graph6<<DQc\r\n", "0-2 1-3 0-4 3-4"),
        ("&DI?AO?", "0>2 0>4 3>1 3>4"),
        (
            "NAME: x\nTYPE : HCP\nDIMENSION : 4\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n 1 2\n 2 3\n-1\nEOF",
            "1-2 2-3 4",
        ),
        (
            "name : x\ndimension: 3\nedge_data_format: adj_list\nedge_data_section\n1 2 3 -1\n2 1 -1\n-1",
            "1-2 1-3",
        ),
        ("c a comment\np edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", "1-2 2-3"),
        ("# a comment\n0 1\n1\tx\n", "0-1 1-x"),
        (GRAPHML, "a&b>c c>c group"),
    ] {
        assert_eq!(drawn(&instance(text)), edges, "{text}");
    }
}

#[test]
fn an_edge_list_is_directed_on_request() {
    let mut options = ReadOptions::default();
    options.directed = true;
    let read =
        read_instances(&Source::new("x.edges", "Source,Target\na,b\nb a 1.5\nb c {'w': 1}\nlone\n"), options)
            .unwrap();
    assert_eq!(drawn(&read[0]), "a>b b>a b>c lone");
    assert!(read_instances(&Source::new("x.g6", "DQc"), options).is_err());
}

#[test]
fn generated_instances_survive_a_round_trip() {
    for seed in 0..50 {
        let graph = Instance::Graph(generate::graph(generate::Family::Random, 9, seed % 2 == 0, seed));
        assert_eq!(drawn(&instance(&write_instance(&graph).unwrap())), drawn(&graph));
        let text =
            write_instance(&Instance::ConstraintGraph(generate::constraint_graph(seed as u8 % 3, 9, seed)))
                .unwrap();
        assert_eq!(write_instance(&instance(&text)).unwrap(), text);
        let circuit = generate::circuit(3, 12, seed);
        let Instance::Circuit(read) = instance(&write_instance(&Instance::Circuit(circuit.clone())).unwrap())
        else {
            panic!()
        };
        for bits in (0..8).map(|value| [1, 2, 4].map(|bit| value & bit != 0)) {
            assert_eq!(read.evaluate(&bits), circuit.evaluate(&bits));
        }
    }
}

#[test]
fn bad_graph_files() {
    let hcp = "TYPE: HCP\nDIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n2 3\n-1\n";
    let files = [
        ("k33.dot", "graph {\n {a b} -- {x y z}\n c -- {x y}\n c -- m -- z\n}"),
        ("k5.g6", "D~{"),
        ("degree.edges", "a b\na c\na d\na e\n"),
        ("words.edges", "a b\nb to c\n"),
        ("mixed.yaml", "celtic: 1\nkind: graph\nedges:\n  - a -> b\n  - b -- c\n"),
        ("none.dot", "graph {}"),
        ("short.g6", "DQ\n"),
        ("incremental.s6", ";a@x^\n"),
        ("zero.hcp", &hcp.replace("1 2", "0 2")),
        ("cut.hcp", &hcp.replace("-1", "")),
        ("tour.hcp", &hcp.replace("HCP", "TOUR")),
        ("count.col", "p edge 3 5\ne 1 2\n"),
        ("mixed.graphml", &GRAPHML.replace(" directed=\"true\"", "")),
        ("node.graphml", &GRAPHML.replace("target=\"c\"/>", "target=\"d\"/>")),
        ("xml.graphml", &GRAPHML.replace("</data>", "")),
    ];
    insta::assert_snapshot!(refusals(
        "compile FILE -o board.yaml",
        2,
        &files.map(|(name, text)| (name, text.to_owned()))
    ));
}
