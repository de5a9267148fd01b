//! `celtic generate`.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Subcommand};

use super::Status;
use super::console::Console;
use crate::Result;
use crate::commands::{Recipe, generate};
use crate::file::write_whole;
use crate::problems::generate::Family;

/// Make a seeded random source instance
#[derive(Args)]
#[command(
    after_help = "Example:\n  celtic generate graph --family planted --vertices 14 --seed 1 -o graph.yaml"
)]
pub(super) struct Generate {
    #[command(subcommand)]
    problem: Problem,
    /// The same seed always gives the same instance
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// Where to write it [default: standard output]
    #[arg(short = 'o', long = "out", global = true, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Problem {
    /// A planar graph of degree at most 3, as YAML
    #[command(
        after_help = "Example:\n  celtic generate graph --family hard --vertices 42 --seed 1 -o graph.yaml"
    )]
    Graph {
        /// random (directed, nearly always no), planted (always yes) or hard (either, and needs search)
        #[arg(long, default_value = "planted")]
        family: Family,
        #[arg(long, default_value_t = 14, value_parser = at_least(4))]
        vertices: usize,
        /// Drop the edges' directions
        #[arg(long)]
        undirected: bool,
    },
    /// A constraint graph, as YAML
    #[command(
        after_help = "Example:\n  celtic generate constraint-graph --players 2 --gates 6 -o logic.yaml"
    )]
    ConstraintGraph {
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=2))]
        players: u8,
        /// About how many inner vertices
        #[arg(long, default_value_t = 10)]
        gates: usize,
    },
    /// A weighted constraint graph, with cycles and any degrees, as YAML
    #[command(after_help = "Example:\n  celtic generate weighted --players 1 --edges 12 -o logic.yaml")]
    Weighted {
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=2))]
        players: u8,
        /// The most edges
        #[arg(long, default_value_t = 12, value_parser = at_least(4))]
        edges: usize,
    },
    /// A quantified formula, as QDIMACS
    #[command(after_help = "Example:\n  celtic generate qbf --variables 4 --clauses 5 -o formula.qdimacs")]
    Qbf {
        #[arg(long, default_value_t = 4)]
        variables: usize,
        #[arg(long, default_value_t = 5)]
        clauses: usize,
    },
    /// A formula, as DIMACS CNF
    #[command(after_help = "Example:\n  celtic generate formula --variables 20 --clauses 91 -o formula.cnf")]
    Formula {
        #[arg(long, default_value_t = 10)]
        variables: usize,
        #[arg(long, default_value_t = 43)]
        clauses: usize,
        /// Literals in each clause
        #[arg(long, default_value_t = 3)]
        width: usize,
        /// Use no negations, as two players need
        #[arg(long)]
        positive: bool,
    },
    /// The standard game, in a window of any size
    #[command(after_help = "Example:\n  celtic generate game --rows 3 --columns 4 -o small.yaml")]
    Game {
        #[arg(long, default_value_t = 5)]
        rows: usize,
        #[arg(long, default_value_t = 5)]
        columns: usize,
    },
    /// A positive knot or link that is a closed braid, as a PD code
    #[command(after_help = "Example:\n  celtic generate braid --crossings 20 -o link.pd")]
    Braid {
        #[arg(long, default_value_t = 10, value_parser = at_least(1))]
        crossings: usize,
    },
    /// A circuit with one output, as .bench
    #[command(after_help = "Example:\n  celtic generate circuit --inputs 8 --gates 50 -o circuit.bench")]
    Circuit {
        #[arg(long, default_value_t = 4, value_parser = at_least(1))]
        inputs: usize,
        #[arg(long, default_value_t = 10)]
        gates: usize,
    },
}

fn at_least(least: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..)
}

impl Generate {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.check_output(self.out.as_deref())?;
        let recipe = match self.problem {
            Problem::Graph { family, vertices, undirected } => {
                Recipe::Graph { family, vertices, directed: !undirected }
            }
            Problem::ConstraintGraph { players, gates } => {
                Recipe::ConstraintGraph { players: players.try_into()?, gates }
            }
            Problem::Weighted { players, edges } => {
                Recipe::WeightedGraph { players: players.try_into()?, edges }
            }
            Problem::Qbf { variables, clauses } => Recipe::QuantifiedFormula { variables, clauses },
            Problem::Formula { variables, clauses, width, positive } => {
                Recipe::Formula { variables, clauses, width, negations: !positive }
            }
            Problem::Circuit { inputs, gates } => Recipe::Circuit { inputs, gates },
            Problem::Braid { crossings } => Recipe::Braid { crossings },
            Problem::Game { rows, columns } => Recipe::Game { rows, columns },
        };
        let report = generate(recipe, self.seed, &console.limits)?;
        match &self.out {
            Some(path) => write_whole(path, |out| out.write_all(report.file.as_bytes()))?,
            None => console.say(report.file.trim_end()),
        }
        console.object(|| &report);
        Ok(Status::Answered)
    }
}
