//! `--gadgets`: a folder of the user's own gadgets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::console::Console;
use crate::error::suggestion;
use crate::gadget::{Gadget, GadgetSet, Library};
use crate::problems::{ConstraintGraph, Instance};
use crate::{Budget, Error, Result};

#[derive(Args)]
pub(super) struct GadgetArguments {
    /// A gadget set; or a folder of gadgets that replace the built-in ones with their names, or are new kinds of vertex
    #[arg(long, value_name = "FOLDER")]
    gadgets: Option<PathBuf>,
    /// Go on even if one of them breaks its contract or its role
    #[arg(long, requires = "gadgets")]
    unchecked: bool,
}

/// What the gadgets are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Compiling,
    /// A sweep is the way to find an instance on which a gadget goes wrong.
    Sweeping,
}

/// Reads a folder's files as inputs of this command.
pub(super) fn open_set(console: &mut Console, folder: &Path) -> Result<GadgetSet> {
    let files =
        GadgetSet::files_in(folder)?.iter().map(|path| console.open(path)).collect::<Result<Vec<_>>>()?;
    let set = GadgetSet::read(&files)?;
    for warning in set.warnings() {
        console.warn(warning);
    }
    Ok(set)
}

impl GadgetArguments {
    pub fn library(
        &self,
        console: &mut Console,
        budget: &Budget,
        purpose: Purpose,
    ) -> Result<Option<Arc<Library>>> {
        let Some(folder) = &self.gadgets else { return Ok(None) };
        let set = open_set(console, folder)?;
        for check in set.check(budget)? {
            let Some(error) = check.error() else { continue };
            let is_to_be_shown = purpose == Purpose::Sweeping && check.keeps_contract && !set.has_set_file();
            if !self.unchecked && !is_to_be_shown {
                let refusal = Error::check(format!("{}; --unchecked goes on with it", error.message()));
                return Err(refusal.in_file(error.file().unwrap_or(&folder.to_string_lossy())));
            }
            console.warn(error.message());
        }
        if purpose == Purpose::Sweeping && !set.has_set_file() {
            for (gadget, file) in set.kinds_of_vertex() {
                console.warn(format!(
                    "{file}: {}",
                    replaces_nothing(gadget.name(), "so it is a kind of vertex")
                ));
            }
        }
        set.library(budget).map(|library| Some(Arc::new(library)))
    }
}

fn replaces_nothing(name: &str, consequence: &str) -> String {
    let hint = suggestion(name, Library::built_in().gadgets().iter().map(Gadget::name));
    format!("there is no built-in gadget named `{name}`, {consequence}{hint}")
}

/// Refuses gadgets of which the instances use none. They were surely meant to replace some of ours.
pub(super) fn check_kinds_are_used(
    console: &mut Console,
    library: &Library,
    instances: &[Result<Instance>],
) -> Result<()> {
    let graphs = instances.iter().flatten().filter_map(|instance| instance.get::<ConstraintGraph>());
    let is_used = |kind: &str| {
        graphs.clone().flat_map(ConstraintGraph::vertices).any(|vertex| vertex.kind_name() == kind)
    };
    let unused: Vec<&str> =
        library.kinds.iter().map(|meaning| &*meaning.kind).filter(|kind| !is_used(kind)).collect();
    if library.set.is_some() || instances.iter().any(Result::is_err) {
        return Ok(());
    }
    for kind in &unused {
        let why = replaces_nothing(kind, "and no vertex has it for its kind");
        if unused.len() == library.kinds.len() {
            return Err(Error::invalid(why));
        }
        console.warn(why);
    }
    Ok(())
}
