//! The folders of `gadgets/sets/`, which are built into the program.

use std::sync::OnceLock;

use super::GadgetSet;
use crate::error::suggestion;
use crate::gadget::Library;
use crate::{Error, Result, Source};

macro_rules! folders {
    ($($set:literal: [$($file:literal),*]),* $(,)?) => {
        [$(($set, &[
            ("set", include_str!(concat!("../../../gadgets/sets/", $set, "/set.yaml"))),
            $(($file, include_str!(concat!("../../../gadgets/sets/", $set, "/", $file, ".yaml")))),*
        ])),*]
    };
}

/// A file's name without its extension, and its text.
type File = (&'static str, &'static str);

const FOLDERS: &[(&str, &[File])] = &folders![
    "no-player": [],
    "corner-straight": ["small-variable"],
    "corner-cross": ["cross-variable", "cross-point"],
    "tee-straight": ["switch", "tee-variable", "tee-winning", "straight-point"],
    "tee-corner": ["switch", "tee-variable", "tee-winning", "corner-point"],
    "tee-cap": ["switch", "tee-variable", "tee-winning", "cap-point", "dead-wire"],
    "table": [],
    "hamiltonian-corner": [],
    "hamiltonian-tee": [],
    "hamiltonian-cap-straight": [],
    "hamiltonian-cap-cross": [],
    "hamiltonian-straight-cross": [],
];

impl GadgetSet {
    /// The sets that come with the program.
    pub fn built_in() -> &'static [GadgetSet] {
        static SETS: OnceLock<Vec<GadgetSet>> = OnceLock::new();
        SETS.get_or_init(|| {
            let read = |(_, files): &(&str, &[File])| {
                let source = |&(name, text): &File| Source::new(format!("{name}.yaml"), text);
                GadgetSet::read(&files.iter().map(source).collect::<Vec<_>>())
            };
            FOLDERS.iter().map(read).collect::<Result<_>>().expect("the tests read every built-in set")
        })
    }

    /// The built-in set with this name.
    pub fn named(name: &str) -> Result<&'static GadgetSet> {
        GadgetSet::built_in().iter().find(|set| set.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let hint = suggestion(name, FOLDERS.iter().map(|folder| folder.0));
            Error::invalid(format!("there is no built-in set named `{name}`{hint}"))
        })
    }

    pub(crate) fn is_built_in(name: &str) -> bool {
        FOLDERS.iter().any(|folder| folder.0.eq_ignore_ascii_case(name))
    }

    /// The files of every built-in set, each by its path in the project.
    pub(crate) fn built_in_files() -> impl Iterator<Item = (String, &'static str)> {
        FOLDERS.iter().flat_map(|(set, files)| {
            files.iter().map(move |&(name, text)| (format!("gadgets/sets/{set}/{name}.yaml"), text))
        })
    }

    /// A built-in set as a folder that stands alone: its own files, and one for each other gadget that it names.
    pub(crate) fn copy_of(name: &str) -> Result<Vec<(String, &'static str)>> {
        let set = GadgetSet::named(name)?;
        let mut files: Vec<File> = FOLDERS
            .iter()
            .filter(|folder| folder.0 == set.name)
            .flat_map(|folder| folder.1)
            .copied()
            .collect();
        for name in set.members.iter().map(|member| member.gadget.name()) {
            if files.iter().all(|file| file.0 != name) {
                files.extend(Library::built_in_text(name).map(|text| (name, text)));
            }
        }
        Ok(files.into_iter().map(|(name, text)| (format!("{name}.yaml"), text)).collect())
    }
}
