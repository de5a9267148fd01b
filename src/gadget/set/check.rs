//! Checking a set: each gadget against its own contract and against its role, and the scores of them all.

use super::{GadgetSet, Member, Part};
use crate::gadget::roles::{Hands, Proof, Role, check_own_kind, outscored};
use crate::gadget::{Failure, Gadget, Library, check_within};
use crate::{Budget, Error, Result};

/// How one gadget of a set fares.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoleCheck {
    /// Its role, or `vertex` for a new kind of vertex.
    pub role: &'static str,
    /// The gadget.
    pub gadget: Gadget,
    /// The file to mend; empty for a built-in gadget that the set does not name.
    pub file: String,
    /// Whether it does what its own contract says. If it does, a failure is of its role.
    pub keeps_contract: bool,
    /// The first behaviour that breaks its contract, or else the proof.
    pub failure: Option<Failure>,
}

impl RoleCheck {
    /// The failure as an error of kind [`Check`](crate::ErrorKind::Check).
    pub fn error(&self) -> Option<Error> {
        let (name, reason) = (self.gadget.name(), &self.failure.as_ref()?.reason);
        let error = Error::check(match self.keeps_contract {
            true => format!("gadget `{name}` breaks the proof as `{}`: {reason}", self.role),
            false => format!("gadget `{name}` breaks its contract, {reason}"),
        });
        Some(if self.file.is_empty() { error } else { error.in_file(&self.file) })
    }
}

impl GadgetSet {
    /// Checks every gadget exhaustively. The hands are those that the set's contracts name, so a built-in
    /// gadget that has to work beside the set's is checked under them too.
    pub fn check(&self, budget: &Budget) -> Result<Vec<RoleCheck>> {
        let library = self.library(budget)?;
        let members = self.with_neighbours(&library);
        let mut checks = Vec::new();
        for member in &members {
            let check = self.check_member(member, &library, budget);
            checks.push(check.map_err(|error| error.in_file(&member.file))?);
        }
        for (proof, winning, point) in
            [(Proof::TreeWalk, "winning", "red-point"), (Proof::Table, "table-winning", "table-point")]
        {
            let is_in_game = |member: &&Member| match member.part {
                Part::Role(role) => role.proof == proof,
                _ => self.proof == Some(proof) && member.cast.is_for_players(),
            };
            let in_game: Vec<&Gadget> =
                members.iter().filter(is_in_game).map(|member| &member.cast).collect();
            let (Ok(winning), Ok(point)) = (library.get(winning), library.get(point)) else { continue };
            // Scores mean nothing until every gadget is sealed.
            if in_game.is_empty() || checks.iter().any(|check| check.failure.is_some()) {
                continue;
            }
            if let Some((gadget, reason)) =
                outscored(&in_game, winning, point, library.sides(proof)?.hands, budget)?
            {
                let blamed = members.iter().position(|member| member.cast.name == gadget.name).unwrap_or(0);
                checks[blamed].failure = Some(Failure::new(reason, gadget.board().ok()));
            }
        }
        Ok(checks)
    }

    /// Its members, and with no set file the built-in gadgets that will stand on a board with them.
    fn with_neighbours(&self, library: &Library) -> Vec<Member> {
        let mut members = self.members.clone();
        let has_role = |is_it: &dyn Fn(&Role) -> bool| {
            self.members.iter().any(|member| matches!(member.part, Part::Role(role) if is_it(role)))
        };
        for proof in
            [Proof::TreeWalk, Proof::Table].into_iter().filter(|&proof| has_role(&|role| role.proof == proof))
        {
            for role in proof.roles().filter(|role| !has_role(&|own| own.slot == role.slot)) {
                members.extend(library.get(role.slot).ok().map(|ours| Member {
                    part: Part::Role(role),
                    gadget: ours.clone(),
                    cast: ours.clone(),
                    file: String::new(),
                }));
            }
        }
        members
    }

    fn check_member(&self, member: &Member, library: &Library, budget: &Budget) -> Result<RoleCheck> {
        let Member { part, gadget, cast, file } = member;
        let broken = check_within(gadget, budget)?.failure;
        let keeps_contract = broken.is_none();
        let failure = match (broken, part) {
            (Some(failure), _) => Some(failure),
            (None, Part::Role(role)) => role.check(cast, hands_for(role.proof, cast, library)?, budget)?,
            (None, Part::KindOfVertex) => {
                let hands = match self.proof {
                    Some(Proof::TreeWalk) => library.sides(Proof::TreeWalk)?.hands,
                    _ => cast.own_hands(),
                };
                check_own_kind(cast, hands, budget)?
            }
            (None, Part::Unused) => None,
        };
        let role = match part {
            Part::Role(role) => role.name,
            Part::KindOfVertex => "vertex",
            Part::Unused => "none",
        };
        Ok(RoleCheck { role, gadget: gadget.clone(), file: file.clone(), keeps_contract, failure })
    }
}

fn hands_for(proof: Proof, gadget: &Gadget, library: &Library) -> Result<Hands> {
    Ok(match proof {
        Proof::TreeWalk | Proof::Table => library.sides(proof)?.hands,
        _ => [library.cycle_hand.unwrap_or(gadget.own_hands()[0]), Default::default()],
    })
}
