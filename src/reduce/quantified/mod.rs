//! Quantified formulas to games, so that PSPACE-hardness runs from the textbook problem.
//!
//! Each variable is a band of two wires, one for each value, and each clause is a column. The walk
//! snakes up through one wire of each band, spending the tokens of the literal that is false. At the
//! top it enters every clause, and each needs a token that is left. A switch at the head of each band
//! forces the players to pick the wires in the order of the prefix. `docs/quantified.md` has the proof.

mod bands;

use super::table::bands::{PlacedBand, Switch, lay};
use super::{About, Compiled, Draw, Judge, Options, Played, Reduction};
use crate::problems::Quantifier::{Exists, ForAll};
use crate::problems::generate::{self, Take};
use crate::problems::{Players, QuantifiedFormula, Witness};
use crate::rules::{Game, Move, Player, Position, Winner};
use crate::{Error, Result};

/// The reduction from true quantified Boolean formulas.
pub(super) struct Quantified;

impl Reduction for Quantified {
    type Source = QuantifiedFormula;
    type Key = Vec<PlacedBand>;

    fn about(&self) -> About {
        let size = "at most (6 clauses + 10) × (12 variables + 12) cells";
        About::new(
            "quantified",
            "Theorem 7, from its textbook problem",
            "a quantified formula",
            &[Players::Two],
            size,
        )
    }

    fn compile(
        &self,
        formula: &QuantifiedFormula,
        _: Players,
        options: &Options,
    ) -> Result<(Compiled, Self::Key)> {
        let bands = bands::of(formula);
        let is_reds_first = bands.first().is_some_and(|band| band.switch == Switch::ForAll);
        let (table, placed) = lay(formula.matrix(), &bands, options)?;
        Ok((table.into_game(if is_reds_first { Player::Red } else { Player::Blue })?, placed))
    }

    fn size_bound(&self, formula: &QuantifiedFormula) -> u64 {
        let (clauses, variables) =
            (formula.matrix().clauses().len() as u64, formula.matrix().variables() as u64);
        (6 * clauses + 10) * (12 * variables + 12)
    }

    fn random(&self, draw: Draw, _: Players, _: &Options) -> QuantifiedFormula {
        let variables = draw.most - draw.size() / 2;
        generate::quantified_formula(variables, variables + draw.number % 2, draw.seed)
    }

    /// Every formula of up to three clauses, under every prefix that binds its variables in order.
    fn every(&self, size: usize, _: Players, options: &Options, take: Take<QuantifiedFormula>) -> Result<()> {
        generate::all_formulas(size, &options.limits, &mut |matrix| {
            for universal in 0..1usize << size {
                let quantifier =
                    |variable: usize| if universal >> (variable - 1) & 1 == 1 { ForAll } else { Exists };
                let prefix = (1..=size).map(|variable| (quantifier(variable), variable)).collect();
                take(QuantifiedFormula::new(prefix, matrix.clone())?)?;
            }
            Ok(())
        })
    }

    /// Blue takes the outermost switches, each by a move that the judge says still wins, and Red answers
    /// in the idle ones between. The winning knot then shows which wires Blue has picked.
    fn first_moves(
        &self,
        formula: &QuantifiedFormula,
        bands: &Self::Key,
        compiled: &Compiled,
        judge: Judge,
    ) -> Result<Option<Witness>> {
        let Position::Game(mut game) = compiled.position().clone() else { return Ok(None) };
        let is_outermost = |placed: &&PlacedBand| match placed.band.switch {
            Switch::Exists => true,
            Switch::ForAll => placed.band.variable.is_none(),
            Switch::Plain => false,
        };
        for placed in bands.iter().take_while(is_outermost) {
            game = after_a_move_in(placed, &game, judge)?;
        }
        let end = judge(&game)?;
        let played = Played::new(end.board(), compiled.position(), &compiled.notes)?;
        let literal = |variable: usize| {
            let band = bands.iter().find(|placed| placed.band.variable == Some(variable));
            let is_true = band.is_some_and(|placed| played.passes(placed.true_cell()));
            if is_true { variable as i32 } else { -(variable as i32) }
        };
        Ok(Some(Witness::FirstValues(formula.first_block().map(literal).collect())))
    }
}

/// The game after a move in a band's switch that leaves it a win for Blue.
fn after_a_move_in(placed: &PlacedBand, game: &Game, judge: Judge) -> Result<Game> {
    let is_in_switch = |placement: &Move| placed.has_in_switch(placement.cell);
    for placement in game.legal_moves().into_iter().filter(is_in_switch) {
        let mut next = game.clone();
        next.play(placement)?;
        if judge(&next)?.leader() == Winner::Blue {
            return Ok(next);
        }
    }
    Err(Error::check("Blue wins, but not by taking the switches in the order of the prefix"))
}
