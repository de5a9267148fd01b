//! The list of reductions. Every job that takes a source goes through it.

use std::sync::LazyLock;

use super::dual_rail::DualRail;
use super::independent_set::Packing;
use super::knotted::Knotted;
use super::link::LinkBuilder;
use super::quantified::Quantified;
use super::weighted::Weighted;
use super::{Cnf, Hamiltonian, Member, NoPlayer, Notes, Options, Reduction, TreeWalk};
use crate::error::suggestion;
use crate::problems::{Instance, Players};
use crate::{Error, Result, Setting};

static BUILT_IN: LazyLock<Registry> = LazyLock::new(|| {
    Registry { members: Vec::new() }
        .with(NoPlayer)
        .with(TreeWalk)
        .with(Weighted)
        .with(DualRail)
        .with(Cnf)
        .with(Quantified)
        .with(Hamiltonian)
        .with(Packing)
        .with(Knotted)
});

static LINK_BUILDER: LazyLock<Member> = LazyLock::new(|| Member::new(LinkBuilder));

/// Some reductions. Where several suit an instance, the first is used.
#[derive(Clone, Debug)]
pub struct Registry {
    members: Vec<Member>,
}

impl Registry {
    /// The reductions that come with the program.
    pub fn built_in() -> &'static Registry {
        &BUILT_IN
    }

    /// The same list with one more at its end, in place of any that has its name.
    #[must_use]
    pub fn with(mut self, reduction: impl Reduction) -> Registry {
        let member = Member::new(reduction);
        self.members.retain(|other| other.about().name != member.about().name);
        self.members.push(member);
        self
    }

    /// Every reduction.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The reduction with this name.
    pub fn get(&self, name: &str) -> Result<&Member> {
        self.members.iter().find(|member| member.about().name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<&str> = self.members.iter().map(|member| member.about().name).collect();
            let hint = suggestion(name, names.iter().copied());
            Error::invalid(format!("unknown reduction `{name}` (expected {}){hint}", names.join(", ")))
        })
    }

    /// The reduction that the options name, or else the first that takes this instance with its
    /// number of players. A knot or link that none takes goes to the builder of plain boards.
    pub fn choose(&self, instance: &Instance, options: &Options) -> Result<&Member> {
        if let Some(name) = &options.reduction {
            return if name == LINK_BUILDER.about().name { Ok(&LINK_BUILDER) } else { self.get(name) };
        }
        let takers =
            || self.members.iter().chain([&*LINK_BUILDER]).filter(|member| member.reduction.takes(instance));
        let has_players = |member: &&Member| {
            member.players(instance, options).is_ok_and(|players| member.about().players.contains(&players))
        };
        // One that has not the players will say so when it is asked to compile.
        takers().find(has_players).or_else(|| takers().next()).ok_or_else(|| {
            Error::invalid(format!("no reduction takes {}", instance.problem().summary().noun()))
        })
    }

    /// With no instance in hand: the reduction that the options name, or else the first that takes them.
    pub(crate) fn choose_for_sample(&self, options: &Options) -> Result<&Member> {
        let suits = |member: &&Member| match (options.pieces, options.players) {
            (Some(_), _) => member.about().options.contains(&Setting::Pieces),
            (None, Some(count)) => member.about().players.iter().any(|players| players.count() == count),
            (None, None) => options.names_hands() && member.about().options.contains(&Setting::Hands),
        };
        match &options.reduction {
            Some(name) => self.get(name),
            None => self.members.iter().find(suits).ok_or_else(|| {
                Error::invalid("choose a reduction, by its name, its pieces or its number of players")
                    .mended_by(Setting::Reduction)
            }),
        }
    }

    /// The source that some notes hold, if it is of a problem that some member takes.
    pub(crate) fn source_of(&self, notes: &Notes) -> Result<Option<Instance>> {
        let Some(stored) = &notes.source else { return Ok(None) };
        self.members.iter().find_map(|member| member.reduction.restore(stored)).transpose()
    }

    /// The reduction that wrote some notes. They may name it by a variant, such as `hamiltonian tee`.
    pub(crate) fn author_of(&self, notes: &Notes, source: &Instance, players: Players) -> Result<&Member> {
        let lifters = || {
            self.members
                .iter()
                .filter(|member| member.reduction.takes(source) && member.about().lifts.contains(&players))
        };
        let named = lifters().find(|member| member.about().name == notes.reduction);
        named
            .or_else(|| lifters().next())
            .ok_or_else(|| Error::invalid("no reduction lifts a board of this kind"))
    }
}
