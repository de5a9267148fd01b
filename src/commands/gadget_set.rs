//! Listing, copying and checking gadget sets.

use std::path::Path;

use serde::Serialize;

use crate::file::{make_folder, write_whole};
use crate::gadget::roles::Proof;
use crate::gadget::{GadgetSet, RoleCheck};
use crate::rules::{Kind, Player};
use crate::{Budget, Error, Result};

/// The built-in sets.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SetList {
    /// One for each.
    pub sets: Vec<SetSummary>,
}

/// A set in a line.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SetSummary {
    /// Its name.
    pub name: String,
    /// The proof whose roles it fills.
    #[serde(rename = "for")]
    pub proof: Option<String>,
    /// What it is for.
    pub about: String,
}

impl SetSummary {
    fn of(set: &GadgetSet) -> SetSummary {
        let proof = set.proof().map(|proof| proof.to_string());
        SetSummary { name: set.name().to_owned(), proof, about: set.about().to_owned() }
    }
}

/// Lists the built-in sets.
pub fn list_sets() -> SetList {
    SetList { sets: GadgetSet::built_in().iter().map(SetSummary::of).collect() }
}

/// What [`copy_set`] wrote.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CopiedSet {
    /// The files, by their names in the folder.
    pub files: Vec<String>,
}

/// Writes a built-in set, with a file for each of its gadgets. It writes nothing if any of them is there already.
pub fn copy_set(name: &str, folder: &Path) -> Result<CopiedSet> {
    let files = GadgetSet::copy_of(name)?;
    if let Some(path) =
        files.iter().map(|(name, _)| folder.join(name)).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Error::invalid("this file is there already; name a new folder").in_file(path.display()));
    }
    make_folder(folder)?;
    for (name, text) in &files {
        write_whole(&folder.join(name), |out| out.write_all(text.as_bytes()))?;
    }
    Ok(CopiedSet { files: files.into_iter().map(|(name, _)| name).collect() })
}

/// What [`check_set`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SetReport {
    /// Whether every gadget keeps its contract and suits its role.
    pub holds: bool,
    /// The set.
    #[serde(flatten)]
    pub set: SetSummary,
    /// The kinds that the contracts give the player who makes the knot.
    pub builder: Vec<Kind>,
    /// Those that they give the other player.
    pub spoiler: Vec<Kind>,
    /// One for each role, and each kind of vertex.
    pub roles: Vec<RoleReport>,
}

/// How one gadget fares in its role.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RoleReport {
    /// The role, or `vertex`.
    pub role: &'static str,
    /// The gadget's name.
    pub gadget: String,
    /// Whether it keeps its contract and suits the role.
    pub holds: bool,
    /// If not, the behaviour at fault.
    pub reason: Option<String>,
    /// A board that shows it.
    pub board: Option<String>,
    /// What a kind of vertex means.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    /// The same with its types.
    #[serde(skip)]
    pub check: RoleCheck,
}

/// Checks every gadget of a set against its contract and its role.
pub fn check_set(set: &GadgetSet, budget: &Budget) -> Result<SetReport> {
    let library = set.library(budget)?;
    let report = |check: RoleCheck| {
        let meaning = library.kinds.iter().find(|meaning| meaning.kind == check.gadget.name());
        RoleReport {
            role: check.role,
            gadget: check.gadget.name().to_owned(),
            holds: check.failure.is_none(),
            reason: check.failure.as_ref().map(|failure| failure.reason.clone()),
            board: check.failure.as_ref().and_then(|failure| Some(failure.board.as_ref()?.to_string())),
            meaning: meaning.filter(|_| check.role == "vertex").map(ToString::to_string),
            check,
        }
    };
    let roles: Vec<RoleReport> = set.check(budget)?.into_iter().map(report).collect();
    let [builder, spoiler] = match set.proof() {
        Some(proof @ (Proof::TreeWalk | Proof::Table)) => {
            let sides = library.sides(proof)?;
            [sides.builder, sides.builder.other()].map(|player: Player| sides.hand(player))
        }
        _ => [library.cycle_hand.unwrap_or_default(), Default::default()],
    }
    .map(|hand| hand.kinds().collect());
    Ok(SetReport {
        holds: roles.iter().all(|role| role.holds),
        set: SetSummary::of(set),
        builder,
        spoiler,
        roles,
    })
}
