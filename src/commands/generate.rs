//! Making a seeded instance, as the text of a file.

use serde::Serialize;

use crate::formats::{BoardFile, write_instance};
use crate::problems::generate::{self as random, Family};
use crate::problems::{Instance, Players};
use crate::rules::{Game, Position};
use crate::{Limits, Result};

/// What to make.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the arguments of the generator that each variant names")]
pub enum Recipe {
    /// See [`random::graph`].
    Graph { family: Family, vertices: usize, directed: bool },
    /// See [`random::constraint_graph`].
    ConstraintGraph { players: Players, gates: usize },
    /// See [`random::weighted_graph`].
    WeightedGraph { players: Players, edges: usize },
    /// See [`random::formula`].
    Formula { variables: usize, clauses: usize, width: usize, negations: bool },
    /// See [`random::quantified_formula`].
    QuantifiedFormula { variables: usize, clauses: usize },
    /// See [`random::circuit`].
    Circuit { inputs: usize, gates: usize },
    /// See [`random::braid`].
    Braid { crossings: usize },
    /// See [`Game::standard_in`].
    Game { rows: usize, columns: usize },
}

/// What [`generate`] made.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GenerateReport {
    /// The text of the file.
    pub file: String,
}

/// Makes an instance. The same recipe and seed always give the same text.
pub fn generate(recipe: Recipe, seed: u64, limits: &Limits) -> Result<GenerateReport> {
    let size = |count: usize| limits.check_count(count, "vertices").map(|()| count);
    let instance: Instance = match recipe {
        Recipe::Graph { family, vertices, directed } => {
            random::graph(family, size(vertices)?, directed, seed).into()
        }
        Recipe::ConstraintGraph { players, gates } => {
            random::constraint_graph(players.count(), size(gates)?, seed).into()
        }
        Recipe::WeightedGraph { players, edges } => {
            random::weighted_graph(players, size(edges)?, seed).into()
        }
        Recipe::Formula { variables, clauses, width, negations } => {
            size(clauses.saturating_mul(width))?;
            random::formula(size(variables)?, size(clauses)?, size(width)?, negations, seed).into()
        }
        Recipe::QuantifiedFormula { variables, clauses } => {
            random::quantified_formula(size(variables)?, size(clauses)?, seed).into()
        }
        Recipe::Circuit { inputs, gates } => random::circuit(size(inputs)?, size(gates)?, seed).into(),
        Recipe::Braid { crossings } => random::braid(size(crossings)?, seed).into(),
        Recipe::Game { rows, columns } => {
            limits.check_cells(columns.saturating_mul(2), rows.saturating_mul(2))?;
            let game = Position::Game(Game::standard_in(rows, columns)?);
            return Ok(GenerateReport { file: BoardFile::from(game).to_string() });
        }
    };
    Ok(GenerateReport { file: write_instance(&instance)? })
}
