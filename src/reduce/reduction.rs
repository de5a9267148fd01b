//! The trait that a reduction implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{About, Compiled, Options, Played};
use crate::problems::generate::Take;
use crate::problems::{Players, Problem, Witness};
use crate::rules::Game;
use crate::{Error, Result};

/// Plays a bare game to its end, with neither player giving anything away.
pub type Judge<'a> = &'a dyn Fn(&Game) -> Result<Game>;

/// A way to turn instances of one problem into boards. `examples/colouring.rs` defines one.
///
/// Once it is in a [`Registry`](super::Registry) it can be compiled, verified, swept and lifted.
pub trait Reduction: Send + Sync + 'static {
    /// The problem that it reduces from.
    type Source: Problem;
    /// What lifting needs to know of the layout. A board file keeps it in its notes.
    type Key: Serialize + DeserializeOwned;

    /// Its name, its theorem and its options.
    fn about(&self) -> About;

    /// Builds the board, without solving the instance. `players` is one that [`About::players`] lists.
    fn compile(
        &self,
        source: &Self::Source,
        players: Players,
        options: &Options,
    ) -> Result<(Compiled, Self::Key)>;

    /// The most cells that the board may have. A sweep fails on a board that has more.
    fn size_bound(&self, source: &Self::Source) -> u64;

    /// A seeded instance for this many players. Both answers should be common.
    fn random(&self, draw: Draw, players: Players, options: &Options) -> Self::Source;

    /// Gives `take` every instance up to a size.
    fn every(
        &self,
        _size: usize,
        _players: Players,
        _options: &Options,
        _take: Take<Self::Source>,
    ) -> Result<()> {
        Err(Error::invalid(format!("the reduction `{}` has only random samples", self.about().name)))
    }

    /// Reads a solution off a board that says yes, for the players that [`About::lifts`] lists. The
    /// caller checks it against the source.
    fn lift(&self, _source: &Self::Source, _key: &Self::Key, _played: &Played) -> Result<Witness> {
        Err(Error::invalid(format!("the reduction `{}` lifts no solutions", self.about().name)))
    }

    /// For a game that Blue wins, how Blue should begin in the source. One line of play cannot show
    /// that, so the judge may be asked about other positions. The caller checks the result.
    fn first_moves(
        &self,
        _source: &Self::Source,
        _key: &Self::Key,
        _compiled: &Compiled,
        _judge: Judge,
    ) -> Result<Option<Witness>> {
        Ok(None)
    }
}

/// Which random instance is wanted.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Draw {
    /// Its place in the sample, from 0.
    pub number: usize,
    /// Its own seed.
    pub seed: u64,
    /// The largest size allowed.
    pub most: usize,
}

impl Draw {
    /// A size of at most [`Draw::most`], picked by the seed.
    pub fn size(&self) -> usize {
        self.size_and_rng().0
    }

    /// The same, and the generator for whatever else must be picked.
    pub(super) fn size_and_rng(&self) -> (usize, fastrand::Rng) {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        (rng.usize(..=self.most), rng)
    }
}

/// `factor` × `size`², which is the form of most bounds.
pub(super) fn quadratic(factor: u64, size: usize) -> u64 {
    (size as u64).saturating_pow(2).saturating_mul(factor)
}
