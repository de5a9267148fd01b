//! Gadget sets: folders that say which gadget fills each role of a proof. `docs/sets.md` describes them.
//!
//! ```
//! use celtic::Budget;
//! use celtic::gadget::GadgetSet;
//!
//! let set = GadgetSet::named("corner-cross")?;
//! let checks = set.check(&Budget::default())?;
//! assert!(checks.iter().all(|check| check.failure.is_none()));
//! assert!(checks.iter().any(|check| check.role == "variable" && check.gadget.name() == "cross-variable"));
//! # Ok::<(), celtic::Error>(())
//! ```

mod built_in;
mod check;
mod file;

pub use check::RoleCheck;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::roles::{Proof, Role, meaning_of};
use super::{Gadget, Library};
use crate::{Budget, Error, Limits, Result, Source};

/// Gadgets for the roles of one proof, and any new kinds of vertex.
#[derive(Clone, Debug)]
pub struct GadgetSet {
    name: String,
    about: String,
    /// A folder with no set file has none. Its gadgets take the places of the built-in ones with their names.
    proof: Option<Proof>,
    has_set_file: bool,
    members: Vec<Member>,
    warnings: Vec<String>,
}

/// One use of a gadget in a set.
#[derive(Clone, Debug)]
struct Member {
    part: Part,
    /// As its file has it.
    gadget: Gadget,
    /// Under the name that reductions know it by.
    cast: Gadget,
    /// The file to blame: its own, or else the set's.
    file: String,
}

#[derive(Clone, Copy, Debug)]
enum Part {
    Role(&'static Role),
    KindOfVertex,
    /// It replaces a built-in gadget that no reduction places.
    Unused,
}

impl GadgetSet {
    /// Reads the `.yaml` files of a folder.
    pub fn open(folder: impl AsRef<Path>, limits: Limits) -> Result<GadgetSet> {
        let paths = GadgetSet::files_in(folder.as_ref())?;
        GadgetSet::read(&paths.iter().map(|path| Source::open(path, limits)).collect::<Result<Vec<_>>>()?)
    }

    /// Reads gadget files, and at most one set file among them.
    pub fn read(files: &[Source]) -> Result<GadgetSet> {
        file::read(files)
    }

    /// The files that make a folder a set, in order. Hidden ones are an editor's or the system's.
    pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
        let listed =
            std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            listed.map_err(|cause| Error::io("read the folder", cause).in_file(folder.display()))?;
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            !name.starts_with('.') && (name.ends_with(".yaml") || name.ends_with(".yml"))
        });
        paths.sort();
        if paths.is_empty() {
            return Err(Error::invalid("the folder has no .yaml file").in_file(folder.display()));
        }
        Ok(paths)
    }

    /// Its name; empty if it has no set file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is for, in a line.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// What its folder holds that it does not use.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn proof(&self) -> Option<Proof> {
        self.proof
    }

    pub(crate) fn has_set_file(&self) -> bool {
        self.has_set_file
    }

    /// Its kinds of vertex, each with its file.
    pub(crate) fn kinds_of_vertex(&self) -> impl Iterator<Item = (&Gadget, &str)> {
        let kinds = self.members.iter().filter(|member| matches!(member.part, Part::KindOfVertex));
        kinds.map(|member| (&member.cast, &*member.file))
    }

    /// The built-in gadgets with this set's in their places, for [`Options::gadgets`](crate::reduce::Options::gadgets).
    /// This does not [check](GadgetSet::check) them.
    pub fn library(&self, budget: &Budget) -> Result<Library> {
        self.laid_over(Library::built_in().clone(), budget)
    }

    pub(crate) fn laid_over(&self, mut library: Library, budget: &Budget) -> Result<Library> {
        if let Some(proof) = self.proof {
            library.set = Some((self.name.clone(), proof));
        }
        // Ours are for corners, and so are no use to a set for other hands.
        if self.proof == Some(Proof::TreeWalk) {
            library.gadgets.retain(|gadget| Proof::TreeWalk.roles().all(|role| role.slot != gadget.name));
        }
        for Member { part, cast, file, .. } in &self.members {
            match part {
                Part::KindOfVertex => {
                    let meaning =
                        meaning_of(cast, cast.own_hands(), budget).map_err(|error| error.in_file(file))?;
                    library.kinds.push(Arc::new(meaning));
                }
                Part::Role(role) if self.proof == Some(Proof::Hamiltonian) && role.name == "switch" => {
                    library.cycle_hand = Some(cast.own_hands()[0]);
                }
                _ => {}
            }
            library.put(cast.clone());
        }
        Ok(library)
    }
}
