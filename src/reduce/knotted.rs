//! Formulas to puzzles that ask only for a non-trivial knot.
//!
//! The board is the formula's [table](super::table), with a knot tied in the walk where it starts. No
//! other strand can close but the walls, which are unknots. So length plays no part, and L is 1.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::table::bands::{self, Band, PlacedBand};
use super::{About, Cnf, Compiled, Draw, Options, Played, Reduction};
use crate::Result;
use crate::problems::generate::Take;
use crate::problems::{Formula, Players, Witness};
use crate::rules::{Knotting, Position};

/// The reduction from satisfiability to the puzzle with `knot: non-trivial`.
pub(super) struct Knotted;

impl Reduction for Knotted {
    type Source = Formula;
    type Key = Vec<PlacedBand>;

    fn about(&self) -> About {
        let size = "at most (6 clauses + 10) × (8 variables + 4) cells";
        About::new("non-trivial-knot", "a non-trivial knot is NP-hard", "a formula", &[Players::One], size)
    }

    fn compile(&self, formula: &Formula, _: Players, options: &Options) -> Result<(Compiled, Self::Key)> {
        let variables: BTreeSet<usize> =
            formula.clauses().iter().flatten().map(|literal| literal.unsigned_abs() as usize).collect();
        let bands: Vec<Band> = variables.into_iter().map(Band::plain).collect();
        let options = with_knotted_start(options)?;
        let (mut table, placed) = bands::lay(formula, &bands, &options)?;
        table.name_clauses();
        let mut compiled = table.into_puzzle()?;
        if let Position::Puzzle(puzzle) = &mut compiled.position {
            (puzzle.knot, puzzle.length) = (Knotting::NonTrivial, 1);
        }
        Ok((compiled, placed))
    }

    fn size_bound(&self, formula: &Formula) -> u64 {
        (6 * formula.clauses().len() as u64 + 10).saturating_mul(8 * formula.variables() as u64 + 4)
    }

    fn random(&self, draw: Draw, players: Players, options: &Options) -> Formula {
        Cnf.random(draw, players, options)
    }

    fn every(&self, size: usize, players: Players, options: &Options, take: Take<Formula>) -> Result<()> {
        Cnf.every(size, players, options, take)
    }

    fn lift(&self, formula: &Formula, bands: &Self::Key, played: &Played) -> Result<Witness> {
        let taken = bands.iter().filter(|placed| played.passes(placed.true_cell()));
        let true_variables: BTreeSet<usize> = taken.filter_map(|placed| placed.band.variable).collect();
        let values = (1..=formula.variables()).map(|variable| true_variables.contains(&variable));
        Ok(Witness::Assignment(values.collect()))
    }
}

/// The same options, with KNOTTED where a table has WINNING.
fn with_knotted_start(options: &Options) -> Result<Options> {
    let mut start = options.library().get_tile("table-knotted")?.clone();
    start.name = "table-winning".to_owned();
    Ok(Options { gadgets: Some(Arc::new(options.library().clone().with(start)?)), ..options.clone() })
}
