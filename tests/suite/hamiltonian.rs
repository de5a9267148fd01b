//! Hamiltonian cycle instances against their puzzles.

use celtic::Setting;
use celtic::problems::generate::{self, Family};
use celtic::problems::{Edge, Graph, Instance};
use celtic::reduce::{Aspect, Options, Pieces, compile};
use celtic::rules::{Kind, Position, Usage};
use celtic::verify::{Witness, verify};
use rayon::prelude::*;

use crate::support::{Folder, instance, ladder, named_instance, refuses};

/// The board's answer, after checking it against the source and the board against its theorem.
pub fn decided(graph: &Instance, pieces: Pieces, usage: Usage) -> bool {
    let mut options = Options::default();
    (options.pieces, options.usage) = (Some(pieces), usage);
    let verdict = verify(graph, &options).unwrap_or_else(|error| panic!("{error}: {pieces} {graph:?}"));
    assert_eq!(verdict.agree(), Some(true), "{pieces} {usage} {graph:?}");
    assert_eq!(matches!(verdict.witness, Some(Ok(Witness::Cycle(_)))), verdict.board == Some(true));
    crate::audit::passes_audit(&verdict.played);

    let allowed: &[Kind] = match pieces {
        Pieces::Corner => &[Kind::Straight, Kind::Corner],
        Pieces::Tee => &[Kind::Straight, Kind::Corner, Kind::Cap],
        _ => &[Kind::Straight, Kind::Corner, Kind::Tee],
    };
    let (given, Position::Puzzle(puzzle)) = (verdict.played.given_board(), verdict.played.position()) else {
        panic!()
    };
    assert!(given.kinds().iter().all(|kind| allowed.contains(kind)), "{pieces} {graph:?}");
    let mut held =
        puzzle.hand.kinds().chain(verdict.played.moves().iter().map(|placement| placement.piece.kind()));
    assert!(held.all(|kind| pieces.kinds().contains(&kind)));
    let k = puzzle.hand.total() as usize + verdict.played.moves().len();
    assert!(
        k <= puzzle.length && k + puzzle.length <= given.width() * given.height(),
        "Definition 8's bounds"
    );
    verdict.board.unwrap()
}

fn hands(directed: bool) -> &'static [Pieces] {
    if directed { Pieces::ALL } else { &[Pieces::Corner, Pieces::Tee] }
}

/// Whether some order of the vertices is a cycle, by trying them all.
fn has_cycle(graph: &Graph, path: &mut Vec<usize>, last_edge: Option<usize>) -> bool {
    let at = path[path.len() - 1];
    (0..graph.edges().len()).filter(|&number| Some(number) != last_edge).any(|number| {
        let edge = graph.edges()[number];
        let next = if edge.from == at {
            edge.to
        } else if edge.to == at && !graph.is_directed() {
            edge.from
        } else {
            return false;
        };
        if path.contains(&next) {
            return next == 0 && path.len() == graph.names().len();
        }
        path.push(next);
        let found = has_cycle(graph, path, Some(number));
        path.pop();
        found
    })
}

#[test]
fn named_graphs_have_their_answers() {
    for (name, directed, answer) in [
        ("dodecahedron", false, true),
        ("tutte", false, false),
        ("prism", true, true),
        ("theta", true, false),
    ] {
        for &pieces in hands(directed) {
            assert_eq!(
                decided(&named_instance(&format!("{name}.yaml")), pieces, Usage::All),
                answer,
                "{name} {pieces}"
            );
        }
    }
}

/// These have loops, parallel edges, cut vertices, components, and vertices with no way in or out.
#[test]
fn ragged_multigraphs_agree_with_trying_every_order() {
    let answers = (0..1200u64).into_par_iter().filter_map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (count, directed) = (rng.usize(1..8), seed % 3 > 0);
        let ring = (0..count)
            .map(|vertex| (vertex, (vertex + 1) % count))
            .filter(|_| seed % 2 == 0 && rng.u8(..12) > 0)
            .collect::<Vec<_>>();
        let (mut degrees, mut edges) = (vec![0; count], Vec::new());
        for (from, to) in
            ring.into_iter().chain((0..3 * count).map(|_| (rng.usize(..count), rng.usize(..count))))
        {
            if degrees[from].max(degrees[to]) + usize::from(from == to) < 3 {
                [from, to].into_iter().for_each(|end| degrees[end] += 1);
                edges.push(Edge::new(from, to));
            }
        }
        let graph =
            Graph::new(directed, (0..count).map(|vertex| vertex.to_string()).collect(), edges).unwrap();
        let (answer, graph) = (has_cycle(&graph, &mut vec![0], None), Instance::Graph(graph));
        if compile(&graph, &Options::default()).is_err_and(|error| error.message().contains("K3,3")) {
            return None;
        }
        for &pieces in hands(directed) {
            assert_eq!(
                decided(&graph, pieces, if seed % 5 < 2 { Usage::Any } else { Usage::All }),
                answer,
                "seed {seed}"
            );
        }
        Some(answer)
    });
    let (yes, no): (Vec<bool>, Vec<bool>) = answers.partition(|&answer| answer);
    assert!(yes.len() > 400 && no.len() > 400, "{} yes, {} no", yes.len(), no.len());
}

#[test]
fn a_graph_with_no_edges_is_no() {
    for &pieces in Pieces::ALL {
        assert!(!decided(&instance("digraph { a }"), pieces, Usage::All));
    }
}

#[test]
fn generated_families_have_their_answers() {
    for (family, directed, least, most) in [
        (Family::Planted, true, 30, 30),
        (Family::Planted, false, 30, 30),
        (Family::Random, true, 0, 10),
        (Family::Random, false, 20, 30),
        (Family::Hard, true, 5, 25),
    ] {
        let is_yes = |&seed: &u64| {
            let graph = Instance::Graph(generate::graph(
                family,
                10 + 2 * seed as usize + seed as usize % 2,
                directed,
                seed,
            ));
            decided(&graph, Pieces::Corner, Usage::All) & decided(&graph, Pieces::Tee, Usage::Any)
        };
        let yes = (0..30).into_par_iter().filter(is_yes).count();
        assert!((least..=most).contains(&yes), "{family:?}: {yes} of 30 are yes");
    }
}

#[test]
fn boards_with_caps_are_decided_at_sixty_vertices() {
    let mut answers = Vec::new();
    for family in [Family::Planted, Family::Hard, Family::Random] {
        let graph = Instance::Graph(generate::graph(family, 60, true, 0));
        for pieces in ["cap,straight", "cap,cross"] {
            answers.push(decided(&graph, pieces.parse().unwrap(), Usage::All));
        }
    }
    assert_eq!(answers, [true, true, false, false, false, false]);
}

/// The width and the height of a graph's board.
pub fn size(graph: &Instance, options: &Options) -> (usize, usize) {
    let compiled = compile(graph, options).unwrap();
    (compiled.position().board().width(), compiled.position().board().height())
}

pub fn area(graph: &Instance) -> usize {
    let (width, height) = size(graph, &Options::default());
    width * height
}

/// The same graph with its vertices and edges in a seeded order.
fn shuffled(graph: &Graph, seed: u64) -> Instance {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut labels: Vec<usize> = (0..graph.names().len()).collect();
    rng.shuffle(&mut labels);
    let mut edges: Vec<Edge> =
        graph.edges().iter().map(|edge| Edge::new(labels[edge.from], labels[edge.to])).collect();
    rng.shuffle(&mut edges);
    Instance::Graph(Graph::new(graph.is_directed(), graph.names().to_vec(), edges).unwrap())
}

#[test]
fn boards_are_small_enough_to_print() {
    let mut areas: Vec<usize> = (0..41)
        .map(|seed| area(&Instance::Graph(generate::graph(Family::Planted, 14, true, seed))))
        .collect();
    areas.sort_unstable();
    assert!(areas[20] <= 1500, "{areas:?}");
}

#[test]
fn the_dodecahedron_takes_at_most_6000_cells_in_any_order() {
    let dodecahedron = named_instance("dodecahedron.yaml");
    let Instance::Graph(graph) = &dodecahedron else { panic!() };
    let areas: Vec<usize> = (0..40).into_par_iter().map(|seed| area(&shuffled(graph, seed))).collect();
    assert!(area(&dodecahedron) <= 6000 && areas.iter().all(|&cells| cells <= 6000), "{areas:?}");
}

#[test]
fn a_ladders_board_is_linear_in_its_length() {
    for directed in [false, true] {
        let graph = ladder(1000, directed, |rung| rung % 3 == 1);
        for graph in [shuffled(&graph, 1), Instance::Graph(graph)] {
            assert!(area(&graph) <= 150 * 2000, "{} cells", area(&graph));
        }
    }
}

/// Its switches have their trunks along the rails, so they are the rewired ones, mirrored and not.
#[test]
fn every_small_directed_ladder_has_its_answer() {
    (0..32u64).into_par_iter().for_each(|reversed| {
        let graph = shuffled(&ladder(6, true, |rung| reversed >> rung & 1 == 1), reversed);
        for &pieces in Pieces::ALL {
            assert_eq!(decided(&graph, pieces, Usage::All), reversed & 1 == 0, "{pieces} {reversed:b}");
        }
    });
}

#[test]
fn a_board_comes_near_its_aspect_and_keeps_its_answer() {
    for (name, answer) in [("dodecahedron.yaml", true), ("tutte.yaml", false), ("prism.yaml", true)] {
        for aspect in ["1:4", "2:3", "1", "16:9", "5"] {
            let (graph, mut options) = (named_instance(name), Options::default());
            let aspect: Aspect = aspect.parse().unwrap();
            options.aspect = Some(aspect);
            let (width, height) = size(&graph, &options);
            let error = width as f64 / height as f64 / aspect.ratio();
            assert!((0.75..1.34).contains(&error), "{name}: {width} × {height} for {aspect:?}");
            let verdict = verify(&graph, &options).unwrap();
            assert_eq!((verdict.board, verdict.agree()), (Some(answer), Some(true)), "{name} {aspect:?}");
        }
    }
}

#[test]
fn any_graph_takes_any_aspect() {
    let folder = Folder::new();
    for arguments in ["--pieces corner --aspect 100", "--pieces cap,straight --aspect 1:100"] {
        assert_eq!(folder.json(&format!("verify --exhaustive 3 {arguments}"))["agree"], true);
    }
}

#[test]
fn a_bad_aspect_is_refused() {
    let folder = Folder::new();
    for aspect in ["0", "3:0", "nan", "inf", "101", "-4:-3"] {
        refuses(&folder, &format!("compile @instances/prism.yaml --aspect={aspect}"), 2, "1:100");
    }
    refuses(&folder, "compile @instances/prism.yaml --aspect wide", 2, "such as 16:9");
    refuses(&folder, "compile @instances/formula.cnf --aspect 2", 2, "takes no aspect");
}

#[test]
fn a_limit_on_cells_refuses_only_if_no_attempt_fits() {
    let (graph, mut options) = (named_instance("dodecahedron.yaml"), Options::default());
    let smallest = size(&graph, &options);
    options.limits.cells = (smallest.0 * smallest.1) as u64 + 200;
    assert_eq!(size(&graph, &options), smallest);
    options.limits.cells = 1000;
    assert_eq!(compile(&graph, &options).unwrap_err().setting(), Some(Setting::MaxCells));
}

#[test]
fn edges_that_are_no_cycle_are_refused() {
    let Instance::Graph(prism) = named_instance("prism.yaml") else { panic!() };
    assert_eq!(prism.cycle_from(&[5, 4, 3, 2, 1, 0]).unwrap().vertices, [0, 1, 2, 3, 4, 5]);
    for (edges, why) in [
        (&[0, 1, 6][..], "they miss `f`"),
        (&[0, 1, 2], "none leads on from `f`"),
        (&[0, 1, 2, 3, 4, 5, 8], "too often"),
    ] {
        assert!(prism.cycle_from(edges).unwrap_err().message().contains(why), "{edges:?}");
    }
}

/// The split vertex here has a negative potential, which a path with one tail could avoid paying.
#[test]
fn a_path_needs_both_tails() {
    let graph =
        instance("digraph { 0 1 2 3 4 5; 0 -> 3; 0 -> 5; 1 -> 4; 2 -> 5; 3 -> 0; 4 -> 1; 4 -> 2; 5 -> 1 }");
    assert!(!decided(&graph, Pieces::CapStraight, Usage::All));
}
