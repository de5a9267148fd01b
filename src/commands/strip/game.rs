//! The means and variances of a game of falling pieces.

use serde::Serialize;

use super::{Game, Quotient};
use crate::commands::exact::as_text;
use crate::commands::{Fraction, Picture};
use crate::companions::strip::{Chain, Formula, Moments, QUANTITIES, picture, simulate};
use crate::{Budget, Error, Result};

/// What to find besides the formulas. Start from `GameOptions::default()` and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameOptions {
    /// The chance of a mistake, at which the formulas are worked out.
    pub p: Option<Fraction>,
    /// How many games to play at that chance, to compare; at least 2.
    pub simulate: Option<u64>,
    /// The same seed always plays the same games.
    pub seed: u64,
}

/// The totals of a game, as functions of the chance p of a mistake.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// The game.
    #[serde(serialize_with = "as_text")]
    pub game: Game,
    /// The chance that was asked about.
    pub p: Option<Fraction>,
    /// Above this, some chance in the game would be negative.
    pub largest_p: Fraction,
    /// The lines that are cleared.
    pub score: Total,
    /// The pieces that fall, with the one that ends the game.
    pub pieces: Total,
}

impl GameReport {
    /// The game's Markov chain.
    pub fn picture(&self) -> Picture {
        Picture::of(picture::chain(&Chain::of(self.game)))
    }
}

/// Something that is summed over a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Total {
    /// Its mean.
    pub mean: Moment,
    /// Its variance.
    pub variance: Moment,
    /// The same two over the games that were played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simulated: Option<Simulated>,
}

/// An exact mean or variance.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Moment {
    /// As a function of p.
    #[serde(flatten)]
    pub function: Quotient,
    /// At the chance that was asked about.
    pub value: Option<Fraction>,
}

/// A total over games that were played at random.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Simulated {
    /// How many were played.
    pub games: u64,
    /// The sample's mean.
    pub mean: f64,
    /// The sample's variance.
    pub variance: f64,
    /// How far the sample's mean lies above the exact one.
    pub standard_errors: f64,
}

/// Gives the exact means and variances of a game, and plays it if asked to.
pub fn game(game: Game, options: &GameOptions, budget: &Budget) -> Result<GameReport> {
    let chain = Chain::of(game);
    let largest_p = Fraction(chain.largest_p());
    if options.p.as_ref().is_some_and(|p| *p > largest_p) {
        return Err(Error::invalid(format!(
            "in {game}, p is at most {largest_p}, or a chance would be negative"
        )));
    }
    let [score, pieces] = QUANTITIES.map(|gain| {
        let Moments { mean, variance } = Moments::of(&chain, gain);
        let moment = |formula| moment(game, formula, options.p.as_ref());
        Ok::<_, Error>(Total { mean: moment(&mean)?, variance: moment(&variance)?, simulated: None })
    });
    let mut report = GameReport { game, p: options.p.clone(), largest_p, score: score?, pieces: pieces? };

    if let Some(games) = options.simulate {
        let (Some(p), Some(mean_pieces), 2..) = (&options.p, &report.pieces.mean.value, games) else {
            return Err(Error::invalid("a simulation needs a chance p, and at least 2 games"));
        };
        let [score, pieces] = simulate(&chain, &p.0, (games, mean_pieces.to_f64()), options.seed, budget)?;
        report.score.simulated = compared(&report.score, &score, games);
        report.pieces.simulated = compared(&report.pieces, &pieces, games);
    }
    Ok(report)
}

fn moment(game: Game, formula: &Formula, p: Option<&Fraction>) -> Result<Moment> {
    let value_at = |p: &Fraction| {
        let endless =
            || Error::invalid(format!("with p = {p}, {game} can go on for ever; p must be above 0"));
        formula.at(&p.0).map(Fraction).ok_or_else(endless)
    };
    Ok(Moment { function: Quotient::of(formula, 'p'), value: p.map(value_at).transpose()? })
}

fn compared(exact: &Total, sample: &Moments<f64>, games: u64) -> Option<Simulated> {
    let standard_error = (exact.variance.value.as_ref()?.to_f64() / games as f64).sqrt();
    let excess = sample.mean - exact.mean.value.as_ref()?.to_f64();
    let standard_errors = excess / standard_error.max(f64::MIN_POSITIVE);
    Some(Simulated { games, mean: sample.mean, variance: sample.variance, standard_errors })
}
