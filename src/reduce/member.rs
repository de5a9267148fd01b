//! A reduction with its types erased, so that one list can hold them all.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::{About, Compiled, Draw, Judge, Notes, Options, Played, Reduction};
use crate::problems::generate::Take;
use crate::problems::{Instance, Players, Problem, Witness};
use crate::{Error, Result, Setting};

/// One of a [`Registry`](super::Registry)'s reductions.
#[derive(Clone)]
pub struct Member {
    about: About,
    pub(crate) reduction: Arc<dyn Erased>,
}

impl Member {
    pub(super) fn new(reduction: impl Reduction) -> Member {
        Member { about: Reduction::about(&reduction), reduction: Arc::new(reduction) }
    }

    /// Its name, its theorem and its options.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The number of players asked for, or else the instance's own, or else the reduction's first.
    pub(crate) fn players(&self, instance: &Instance, options: &Options) -> Result<Players> {
        match options.players {
            Some(count) => count.try_into(),
            None if options.names_hands() => Ok(Players::Two),
            None => Ok(instance.problem().players().unwrap_or(self.about.players[0])),
        }
    }

    /// Compiles an instance to a board.
    pub fn compile(&self, instance: &Instance, options: &Options) -> Result<Compiled> {
        self.check_options(options)?;
        let players = self.players(instance, options)?;
        self.check_players(players)?;
        options.budget.check_time()?;
        let mut compiled = self.reduction.compile(instance, players, options)?;
        options.check_set_is_used(&compiled)?;
        if compiled.notes.reduction.is_empty() {
            compiled.notes.reduction = self.about.name.to_owned();
        }
        let is_lifted = self.about.lifts.contains(&players);
        compiled.notes.source = if is_lifted { instance.problem().store() } else { None };
        Ok(compiled)
    }

    pub(crate) fn check_players(&self, players: Players) -> Result<()> {
        if self.about.players.contains(&players) {
            return Ok(());
        }
        let allowed: Vec<String> = self.about.players.iter().map(Players::to_string).collect();
        let why = format!("the reduction from {} is only for {}", self.about.source, allowed.join(" or "));
        Err(Error::invalid(why).mended_by(Setting::Players))
    }

    fn check_options(&self, options: &Options) -> Result<()> {
        let given = [
            (options.inputs.is_some(), Setting::Inputs, "input bits"),
            (options.output.is_some(), Setting::Output, "choice of output"),
            (options.pieces.is_some(), Setting::Pieces, "choice of pieces"),
            (options.aspect.is_some(), Setting::Aspect, "aspect"),
            (options.names_hands(), Setting::Hands, "choice of hands"),
        ];
        for (is_given, setting, what) in given {
            if is_given && !self.about.options.contains(&setting) {
                let why = format!("the reduction from {} takes no {what}", self.about.source);
                return Err(Error::invalid(why).mended_by(setting));
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Member").field(&self.about.name).finish()
    }
}

/// [`Reduction`], with any instance for its source and the notes for its key.
pub(crate) trait Erased: Send + Sync {
    fn takes(&self, instance: &Instance) -> bool;
    fn restore(&self, stored: &Value) -> Option<Result<Instance>>;
    fn compile(&self, instance: &Instance, players: Players, options: &Options) -> Result<Compiled>;
    fn size_bound(&self, instance: &Instance) -> Result<u64>;
    fn random(&self, draw: Draw, players: Players, options: &Options) -> Instance;
    fn every(&self, size: usize, players: Players, options: &Options, take: Take<Instance>) -> Result<()>;
    fn lift(&self, instance: &Instance, played: &Played) -> Result<Witness>;
    fn first_moves(&self, instance: &Instance, compiled: &Compiled, judge: Judge) -> Result<Option<Witness>>;
}

impl<R: Reduction> Erased for R {
    fn takes(&self, instance: &Instance) -> bool {
        instance.get::<R::Source>().is_some()
    }

    fn restore(&self, stored: &Value) -> Option<Result<Instance>> {
        Some(R::Source::restore(stored)?.map(Into::into))
    }

    fn compile(&self, instance: &Instance, players: Players, options: &Options) -> Result<Compiled> {
        let (mut compiled, key) = Reduction::compile(self, source(self, instance)?, players, options)?;
        compiled.notes.key = serde_json::to_value(key)
            .map_err(|cause| Error::check(format!("the key cannot be stored: {cause}")))?;
        Ok(compiled)
    }

    fn size_bound(&self, instance: &Instance) -> Result<u64> {
        Ok(Reduction::size_bound(self, source(self, instance)?))
    }

    fn random(&self, draw: Draw, players: Players, options: &Options) -> Instance {
        Reduction::random(self, draw, players, options).into()
    }

    fn every(&self, size: usize, players: Players, options: &Options, take: Take<Instance>) -> Result<()> {
        Reduction::every(self, size, players, options, &mut |source| take(source.into()))
    }

    fn lift(&self, instance: &Instance, played: &Played) -> Result<Witness> {
        Reduction::lift(self, source(self, instance)?, &key::<R>(played.notes)?, played)
    }

    fn first_moves(&self, instance: &Instance, compiled: &Compiled, judge: Judge) -> Result<Option<Witness>> {
        Reduction::first_moves(self, source(self, instance)?, &key::<R>(&compiled.notes)?, compiled, judge)
    }
}

fn source<'i, R: Reduction>(reduction: &R, instance: &'i Instance) -> Result<&'i R::Source> {
    instance.get().ok_or_else(|| {
        let (about, summary) = (reduction.about(), instance.problem().summary());
        let why = format!(
            "the reduction `{}` is from {}, and this is {}",
            about.name,
            about.source,
            summary.noun()
        );
        Error::invalid(why).mended_by(Setting::Reduction)
    })
}

fn key<R: Reduction>(notes: &Notes) -> Result<R::Key> {
    R::Key::deserialize(&notes.key)
        .map_err(|cause| Error::syntax(format!("the key in the notes is damaged: {cause}")))
}
