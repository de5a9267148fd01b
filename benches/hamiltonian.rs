//! Sizes of Hamiltonian puzzles.

use celtic::problems::generate::{self, Family};
use celtic::problems::{Edge, Graph, Instance};
use celtic::reduce::{Options, Pieces, compile};
use celtic::rules::Position;

fn position(graph: &Instance, pieces: Pieces) -> Position {
    let mut options = Options::default();
    options.pieces = Some(pieces);
    compile(graph, &options).unwrap().position().clone()
}

/// Median cells of the corner board over seeded graphs, and that over the square of the vertex count.
pub fn area() {
    for (family, directed) in
        [(Family::Planted, true), (Family::Random, true), (Family::Hard, true), (Family::Random, false)]
    {
        print!("{family:?}, {}:", direction(directed));
        for (vertices, graphs) in [(14, 101), (60, 11), (250, 5), (1000, 3)] {
            let cells = |seed| {
                position(&Instance::Graph(generate::graph(family, vertices, directed, seed)), Pieces::Corner)
                    .board()
                    .cells()
                    .count()
            };
            let mut areas: Vec<usize> = (0..graphs).map(cells).collect();
            areas.sort_unstable();
            let median = areas[areas.len() / 2];
            print!("  {vertices}: {median} ({:.1} |V|²)", median as f64 / (vertices * vertices) as f64);
        }
        println!();
    }
    for directed in [false, true] {
        let ladder = position(&ladder(1000, directed), Pieces::Corner);
        let (width, height) = (ladder.board().width(), ladder.board().height());
        println!("a ladder of 2000 vertices, {}: {width} × {height}", direction(directed));
    }
}

fn direction(directed: bool) -> &'static str {
    if directed { "directed" } else { "undirected" }
}

/// Its rails run opposite ways, and its rungs up and down by turns.
fn ladder(rungs: usize, directed: bool) -> Instance {
    let rails = (1..rungs).flat_map(|rung| [(rung - 1, rung), (rungs + rung, rungs + rung - 1)]);
    let across = |rung: usize| if rung % 2 == 1 { (rung, rungs + rung) } else { (rungs + rung, rung) };
    let edges = rails.chain((0..rungs).map(across)).map(|(from, to)| Edge::new(from, to));
    let names = (0..2 * rungs).map(|vertex| vertex.to_string()).collect();
    Instance::Graph(Graph::new(directed, names, edges.collect()).unwrap())
}
