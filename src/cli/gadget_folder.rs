//! `--gadgets`: a folder of the user's own gadgets.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::console::Console;
use crate::gadget::{Gadget, Library, check_within};
use crate::{Budget, Error, Result};

#[derive(Args)]
pub(super) struct GadgetArguments {
    /// Use the gadget files in this folder in place of the built-in ones with their names
    #[arg(long, value_name = "FOLDER")]
    gadgets: Option<PathBuf>,
    /// Go on even if one of them breaks its contract
    #[arg(long, requires = "gadgets")]
    unchecked: bool,
}

impl GadgetArguments {
    pub fn library(&self, console: &mut Console, budget: &Budget) -> Result<Option<Arc<Library>>> {
        let Some(folder) = &self.gadgets else { return Ok(None) };
        let listed =
            std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            listed.map_err(|cause| Error::io("read the folder", cause).in_file(folder.display()))?;
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml")
        });
        paths.sort();
        if paths.is_empty() {
            return Err(Error::invalid("the folder has no .yaml file").in_file(folder.display()));
        }
        let (mut library, mut names) = (Library::built_in().clone(), HashSet::new());
        for path in &paths {
            let gadget = Gadget::read(&console.open(path)?)?;
            let is_new = names.insert(gadget.name().to_owned());
            if !is_new {
                let why = format!("another file has a gadget named `{}`", gadget.name());
                return Err(Error::invalid(why).in_file(path.display()));
            }
            if let Some(failure) = check_within(&gadget, budget)?.failure {
                let why = format!("gadget `{}` breaks its contract, {}", gadget.name(), failure.reason);
                if !self.unchecked {
                    return Err(
                        Error::check(format!("{why}; --unchecked goes on with it")).in_file(path.display())
                    );
                }
                console.warn(why);
            }
            library = library.with(gadget).map_err(|error| error.in_file(path.display()))?;
        }
        Ok(Some(Arc::new(library)))
    }
}
