//! A reduction of your own: three-colouring to the puzzle, by way of the built-in one from formulas.
//!
//! `cargo run --example colouring`

use celtic::problems::{Formula, Instance, Players, Problem, Question, Summary, Witness};
use celtic::reduce::{About, Cnf, Compiled, Draw, Options, Played, Reduction, Registry};
use celtic::verify::Sample;
use celtic::{Budget, Error, Result, commands};

const COLOURS: usize = 3;

/// Can the vertices be coloured so that the ends of each edge differ?
#[derive(Debug)]
struct Colouring {
    vertices: usize,
    edges: Vec<[usize; 2]>,
}

impl Colouring {
    fn is_proper(&self, colour: impl Fn(usize) -> usize) -> bool {
        self.edges.iter().all(|&[a, b]| colour(a) != colour(b))
    }

    /// Variable 3v + c + 1 says that vertex v has colour c.
    fn formula(&self) -> Result<Formula> {
        let has = |vertex: usize, colour: usize| (COLOURS * vertex + colour + 1) as i32;
        let mut clauses: Vec<Vec<i32>> = Vec::new();
        for vertex in 0..self.vertices {
            clauses.push((0..COLOURS).map(|colour| has(vertex, colour)).collect());
        }
        for &[a, b] in &self.edges {
            clauses.extend((0..COLOURS).map(|colour| vec![-has(a, colour), -has(b, colour)]));
        }
        Formula::new(COLOURS * self.vertices, clauses)
    }
}

impl Problem for Colouring {
    fn summary(&self) -> Summary {
        Summary::new("colouring", "a graph to colour").with_count(self.vertices, "vertex", "vertices")
    }

    fn solve(&self, _: &Question) -> Result<bool> {
        let mut colourings = 0..COLOURS.pow(self.vertices as u32);
        Ok(colourings.any(|digits| self.is_proper(|vertex| digits / COLOURS.pow(vertex as u32) % COLOURS)))
    }

    fn check(&self, witness: &Witness, _: &Budget) -> Result<()> {
        let Witness::Assignment(values) = witness else { return Err(witness.of_another_problem()) };
        let first_colour = |own: &[bool]| own.iter().position(|&has| has);
        match values.chunks(COLOURS).map(first_colour).collect::<Option<Vec<usize>>>() {
            Some(colours) if self.is_proper(|vertex| colours[vertex]) => Ok(()),
            _ => Err(Error::check("this is no proper colouring")),
        }
    }
}

struct ByFormula;

impl Reduction for ByFormula {
    type Source = Colouring;
    type Key = ();

    fn about(&self) -> About {
        About::new("colouring", "NP-hardness again", "three-colouring", &[Players::One], "quadratic")
    }

    fn compile(&self, graph: &Colouring, players: Players, options: &Options) -> Result<(Compiled, ())> {
        Cnf.compile(&graph.formula()?, players, options)
    }

    fn lift(&self, graph: &Colouring, key: &(), played: &Played) -> Result<Witness> {
        Cnf.lift(&graph.formula()?, key, played)
    }

    fn size_bound(&self, graph: &Colouring) -> u64 {
        graph.formula().map_or(0, |formula| Cnf.size_bound(&formula))
    }

    /// The complete graph on four vertices, less some edges.
    fn random(&self, draw: Draw, _: Players, _: &Options) -> Colouring {
        let mut edges = vec![[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
        edges.truncate(edges.len() - draw.number % 3);
        Colouring { vertices: 4, edges }
    }
}

fn main() -> Result<()> {
    let registry = Registry::built_in().clone().with(ByFormula);
    let mut options = Options::default();

    let triangle = Instance::from(Colouring { vertices: 3, edges: vec![[0, 1], [1, 2], [2, 0]] });
    let report = commands::verify(&registry, &triangle, &options)?;
    println!("Compiled {} to {}. They agree: {:?}.", report.read, report.made, report.agree);
    assert_eq!((report.board, report.agree), (Some(true), Some(true)));

    options.reduction = Some("colouring".to_owned());
    let sample = Sample::Random { count: 6, size: 4, seed: 0 };
    let report = commands::sweep(&registry, sample, &options, Default::default())?;
    println!("Source and board agree on {} yes- and {} no-instances.", report.yes, report.no);
    assert_eq!((report.yes, report.no), (4, 2));
    Ok(())
}
