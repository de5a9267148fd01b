//! Sizes of Hamiltonian puzzles, and the time to solve them from the bare board.

use celtic::Budget;
use celtic::play::solve_puzzle;
use celtic::problems::Instance;
use celtic::problems::generate::{self, Family};
use celtic::reduce::{Options, Pieces, compile};
use celtic::rules::Position;

use crate::support::{best_of, corpus, read, timed};

pub fn position(graph: &Instance, pieces: Pieces) -> Position {
    let mut options = Options::default();
    options.pieces = Some(pieces);
    compile(graph, &options).unwrap().position().clone()
}

/// Median cells of the corner board over seeded graphs, and that over the square of the vertex count.
pub fn area() {
    for (family, directed) in
        [(Family::Planted, true), (Family::Random, true), (Family::Hard, true), (Family::Random, false)]
    {
        print!("{family:?}, {}:", if directed { "directed" } else { "undirected" });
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
}

pub fn solving() {
    let named = ["dodecahedron", "tutte"]
        .map(|name| format!("{}/instances/{name}.yaml", env!("CARGO_MANIFEST_DIR")).into());
    let hexagons = ["126_p20", "126_p21", "252_p40", "498_p81"]
        .into_iter()
        .flat_map(|size| [0, 1].map(|seed| format!("graphs/hexagons_n{size}_s{seed}.dot")));
    for path in named.into_iter().chain(hexagons.filter_map(|file| corpus(&file))) {
        for pieces in [Pieces::Corner, Pieces::Tee] {
            let (Position::Puzzle(puzzle), compiling) = timed(|| position(&read(&path), pieces)) else {
                unreachable!()
            };
            let (solution, seconds) = best_of(2, || solve_puzzle(&puzzle, &Budget::default()).unwrap());
            let (name, cells) = (path.file_stem().unwrap().display(), puzzle.board.cells().count());
            println!(
                "{name} {pieces}: {cells} cells in {compiling:.2} s; {} in {seconds:.3} s",
                solution.answer.unwrap()
            );
        }
    }
}
