//! Formulas to puzzles and games.
//!
//! The board is a [table](super::table) with a column for each clause. With one player each variable
//! is a band whose switch picks its value, and with two it is a wire that Blue is spared by claiming
//! it. A table has a tile for every pair of a variable and a clause, so a long formula whose clauses
//! are local can be far smaller as a constraint [`graph`], and then it is compiled as one.

mod graph;

use std::collections::BTreeSet;

use super::table::bands::{self, Band, PlacedBand};
use super::table::claims;
use super::{About, Compiled, Draw, Judge, Options, Played, Reduction, WireNote, tree_walk};
use crate::problems::generate::{self, Take};
use crate::problems::{Formula, Players, Witness};
use crate::rules::{Kind, Player};
use crate::{Error, Result, Setting};

/// A constraint graph takes some hundreds of cells for each symbol of a formula at the least, so it is
/// tried only against a table that takes more than this.
const SPARSE_CELLS_A_SYMBOL: u64 = 600;

/// The reduction from formulas: satisfiability with one player, and claiming variables with two.
#[derive(Clone, Copy, Debug)]
pub struct Cnf;

impl Reduction for Cnf {
    type Source = Formula;
    /// None is needed: the notes' wire for edge i makes variable i true, counting from 0.
    type Key = ();

    fn about(&self) -> About {
        let players = [Players::One, Players::Two];
        let size = "at most (6 clauses + 14) × (8 variables + 4) cells";
        About {
            options: vec![Setting::Hands],
            ..About::new("formula", "Theorem 7", "a formula", &players, size)
        }
    }

    fn compile(&self, formula: &Formula, players: Players, options: &Options) -> Result<(Compiled, ())> {
        Ok((build(formula, players, options)?, ()))
    }

    fn size_bound(&self, formula: &Formula) -> u64 {
        let (clauses, variables) = (formula.clauses().len() as u64, formula.variables() as u64);
        (6 * clauses + 14).saturating_mul(8 * variables + 4)
    }

    fn random(&self, draw: Draw, players: Players, _: &Options) -> Formula {
        // Two literals a clause, and about as many clauses as make both answers common.
        let variables = draw.size().max(4);
        match players {
            Players::Two => {
                generate::formula(variables, variables / 2 * (1 + draw.number % 3), 2, false, draw.seed)
            }
            _ => generate::formula(variables, 2 * variables + 2, 2, true, draw.seed),
        }
    }

    fn every(&self, size: usize, players: Players, options: &Options, take: Take<Formula>) -> Result<()> {
        let is_positive = |formula: &Formula| formula.clauses().iter().flatten().all(|&literal| literal > 0);
        generate::all_formulas(size, &options.limits, &mut |formula| {
            if players == Players::One || is_positive(&formula) { take(formula) } else { Ok(()) }
        })
    }

    fn lift(&self, formula: &Formula, _: &(), played: &Played) -> Result<Witness> {
        let mut values = vec![false; formula.variables()];
        for variable in played.edges().into_iter().filter(|&variable| variable < formula.variables()) {
            values[variable] = true;
        }
        Ok(Witness::Assignment(values))
    }

    fn first_moves(
        &self,
        formula: &Formula,
        _: &(),
        compiled: &Compiled,
        judge: Judge,
    ) -> Result<Option<Witness>> {
        let names: Vec<String> = (1..=formula.variables()).map(|number| format!("x{number}")).collect();
        tree_walk::winning_claims(compiled, &names, judge).map(Some)
    }
}

fn build(formula: &Formula, players: Players, options: &Options) -> Result<Compiled> {
    let is_game = players == Players::Two;
    if let Some(negated) = formula.clauses().iter().flatten().find(|&&literal| is_game && literal < 0) {
        let why = format!("a formula for two players has no negations, but this one has {negated}");
        return Err(Error::invalid(why).at(formula.negation_line));
    }
    // Whoever replaces a constraint graph's gadget wants to see it at work, and the tiles are for one pair of hands.
    let is_for_tiles = options.blue.is_none_or(|kind| kind == Kind::Corner)
        && options.red.is_none_or(|kind| kind == Kind::Straight)
        && (is_game || !options.names_hands());
    if tree_walk::Kit::is_users(options.library()) || !is_for_tiles {
        return graph::build(formula, players, options);
    }
    let size = if is_game { claims::size(formula) } else { bands::size(formula, &plain_bands(formula)) };
    if let Some(smaller) = graph_within(size.cells(), formula, players, options)? {
        return Ok(smaller);
    }
    if is_game { game(formula, options) } else { puzzle(formula, options) }
}

/// The board by way of a constraint graph, if the table is sparse and that board is no larger.
fn graph_within(
    table_cells: u64,
    formula: &Formula,
    players: Players,
    options: &Options,
) -> Result<Option<Compiled>> {
    let has_own_tiles = options.library().set.is_some();
    if has_own_tiles || table_cells <= SPARSE_CELLS_A_SYMBOL.saturating_mul(symbols(formula)) {
        return Ok(None);
    }
    let mut bounded = options.clone();
    bounded.limits.cells = options.limits.cells.min(table_cells);
    match graph::build(formula, players, &bounded) {
        Err(error) if error.setting() == Some(Setting::MaxCells) => Ok(None),
        compiled => compiled.map(Some),
    }
}

/// The length of a formula: its variables, its clauses and their literals.
fn symbols(formula: &Formula) -> u64 {
    let literals: usize = formula.clauses().iter().map(Vec::len).sum();
    (formula.variables() + formula.clauses().len() + literals) as u64
}

/// A band for each variable that some clause has.
fn plain_bands(formula: &Formula) -> Vec<Band> {
    let used: BTreeSet<u32> =
        formula.clauses().iter().flatten().map(|literal| literal.unsigned_abs()).collect();
    used.into_iter().map(|variable| Band::plain(variable as usize)).collect()
}

fn puzzle(formula: &Formula, options: &Options) -> Result<Compiled> {
    let bands = plain_bands(formula);
    let size = bands::size(formula, &bands);
    let (mut table, placed) = bands::lay(formula, &bands, options)?;
    table.name_clauses();
    let note = |placed: &PlacedBand| Some(WireNote::new(placed.band.variable? - 1, &placed.true_wire(size)));
    table.notes.wires = placed.iter().filter_map(note).collect();
    table.into_puzzle()
}

fn game(formula: &Formula, options: &Options) -> Result<Compiled> {
    let mut table = claims::lay(formula, options)?;
    table.name_clauses();
    table.into_game(Player::Blue)
}
