//! The folder where the editor started. Every file that the page names is found through it.

use std::collections::VecDeque;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use serde::Serialize;

use super::jobs::locked;
use crate::file::{make_folder, write_whole};
use crate::gadget::GadgetSet;
use crate::{Error, Limits, Result, Source};

/// A file's text and its model must fit in one request.
const MOST_FILE_BYTES: u64 = 8 << 20;
const MOST_LISTED: usize = 500;
const MOST_LOOKED_AT: usize = 20_000;
const LISTED_EXTENSIONS: [&str; 16] = [
    "yaml", "yml", "dot", "gv", "graphml", "g6", "d6", "hcp", "col", "dimacs", "edges", "cnf", "qdimacs",
    "bench", "aag", "pd",
];

pub(super) struct Folder {
    /// With every link followed.
    root: PathBuf,
    limits: Limits,
    /// Held from the look at a file's stamp until it is written, so that two tabs cannot both win.
    saving: Mutex<()>,
}

/// A file as it is on disk.
#[derive(Serialize)]
pub(super) struct Opened {
    pub text: String,
    pub stamp: String,
}

/// Tells one version of a file from another. Times would not: a checkout changes them, and a quick
/// second write may not.
fn stamp_of(bytes: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    format!("{}-{:08x}", bytes.len(), sum.sum())
}

impl Folder {
    pub fn new(path: &Path, limits: Limits) -> Result<Folder> {
        let root = path.canonicalize().map_err(|cause| Error::io("open the folder", cause))?;
        Ok(Folder { root, limits, saving: Mutex::default() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The page's name for a file that was named on the command line.
    pub fn name_of(&self, file: &Path) -> Result<String> {
        let whole = self.root.join(file);
        let real = whole.canonicalize().unwrap_or(whole);
        let inside = real.strip_prefix(&self.root).map_err(|_| outside(file))?;
        let place = self.locate(inside)?;
        let name = self.name_at(&place).ok_or_else(|| Error::invalid("the file's name is not Unicode"))?;
        if place.exists() {
            self.open(&name)?;
        }
        Ok(name)
    }

    fn name_at(&self, place: &Path) -> Option<String> {
        let parts = place.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// Where a plain file is, or would be.
    pub fn locate(&self, name: &Path) -> Result<PathBuf> {
        let place = self.follow(name)?;
        if place.exists() && !place.is_file() {
            return Err(Error::invalid("this is not a plain file").in_file(name.display()));
        }
        Ok(place)
    }

    /// The names of the files in a folder of gadgets.
    pub fn gadget_files(&self, name: &str) -> Result<Vec<PathBuf>> {
        let renamed = |error: Error| Error::new(error.kind(), error.message()).in_file(name);
        let places = GadgetSet::files_in(&self.follow(Path::new(name))?).map_err(renamed)?;
        Ok(places.iter().filter_map(|place| self.name_at(place)).map(PathBuf::from).collect())
    }

    /// How many folders deep a file lies.
    pub fn depth_of(&self, name: &str) -> Result<usize> {
        let place = self.follow(Path::new(name).parent().unwrap_or(Path::new("")))?;
        Ok(place.iter().count() - self.root.iter().count())
    }

    /// Where a name leads. No step of the way there may leave the folder or be hidden.
    fn follow(&self, name: &Path) -> Result<PathBuf> {
        let refusal = |why: &str| Error::invalid(why).in_file(name.display());
        let mut place = self.root.clone();
        for part in name.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if place != self.root => _ = place.pop(),
                Component::Normal(part) => place.push(part),
                _ => return Err(outside(name)),
            }
            if place.symlink_metadata().is_ok() {
                place = place.canonicalize().map_err(|_| refusal("this is a link that leads nowhere"))?;
            }
            let inside = place.strip_prefix(&self.root).map_err(|_| outside(name))?;
            if inside.iter().any(|part| part.as_encoded_bytes().starts_with(b".")) {
                return Err(refusal("the editor does not touch hidden files"));
            }
        }
        Ok(place)
    }

    fn bytes(&self, name: &Path, most: u64) -> Result<Vec<u8>> {
        let place = self.locate(name)?;
        let failed = |cause: std::io::Error| Error::io("read the file", cause.kind()).in_file(name.display());
        let (size, most) = (place.metadata().map_err(failed)?.len(), most.min(self.limits.file_bytes));
        if size > most {
            let why = format!("{size} bytes in the file is past the editor's limit of {most}");
            return Err(Error::limit(why).in_file(name.display()));
        }
        fs::read(place).map_err(failed)
    }

    /// A file that a figure's description names.
    pub fn source(&self, name: &Path) -> Result<Source> {
        Ok(Source::new(name.display().to_string(), self.bytes(name, u64::MAX)?).with_limits(self.limits))
    }

    pub fn open(&self, name: &str) -> Result<Opened> {
        let bytes = self.bytes(Path::new(name), MOST_FILE_BYTES)?;
        let stamp = stamp_of(&bytes);
        if bytes.trim_ascii().is_empty() {
            return Ok(Opened { text: String::new(), stamp });
        }
        let source =
            Source::new(name, bytes).with_limits(Limits { file_bytes: MOST_FILE_BYTES, ..self.limits });
        let text = source.read(|text| Ok(text.to_owned()))?;
        if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            return Err(Error::invalid("the editor opens only text, and this file is binary").in_file(name));
        }
        Ok(Opened { text, stamp })
    }

    /// A file's stamp, or `None` if there is no such file.
    pub fn stamp(&self, name: &str) -> Result<Option<String>> {
        if !self.locate(Path::new(name))?.exists() {
            return Ok(None);
        }
        Ok(Some(stamp_of(&self.bytes(Path::new(name), MOST_FILE_BYTES)?)))
    }

    /// Writes a file whole and gives its new stamp. If there is a file with another stamp than `known`,
    /// it writes nothing and gives `None`.
    pub fn save(&self, name: &str, text: &str, known: Option<&str>) -> Result<Option<String>> {
        if name.to_lowercase().ends_with(".gz") {
            return Err(Error::invalid("the editor does not pack files; save it without `.gz`").in_file(name));
        }
        if text.len() as u64 > MOST_FILE_BYTES {
            return Err(Error::limit(format!("the editor saves at most {MOST_FILE_BYTES} bytes")));
        }
        let _saving = locked(&self.saving);
        if self.stamp(name)?.is_some_and(|stamp| Some(&*stamp) != known) {
            return Ok(None);
        }
        self.write(name, text.as_bytes())?;
        Ok(Some(stamp_of(text.as_bytes())))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let place = self.locate(Path::new(name))?;
        place.parent().map(make_folder).transpose()?;
        write_whole(&place, |out| out.write_all(bytes))
    }

    /// The files that look like ours, the least deep first, and whether that is all of them.
    pub fn list(&self) -> (Vec<String>, bool) {
        let (mut names, mut waiting, mut looked_at) = (Vec::new(), VecDeque::from([self.root.clone()]), 0);
        while let Some(folder) = waiting.pop_front() {
            let mut entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
            entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
            entries.sort_by_key(fs::DirEntry::file_name);
            for entry in entries {
                looked_at += 1;
                if names.len() == MOST_LISTED || looked_at > MOST_LOOKED_AT {
                    return (names, false);
                }
                let (place, Ok(kind)) = (entry.path(), entry.file_type()) else { continue };
                let extension = place.extension().unwrap_or_default().to_string_lossy().to_lowercase();
                if kind.is_dir() {
                    waiting.push_back(place);
                } else if kind.is_file() && LISTED_EXTENSIONS.contains(&&*extension) {
                    names.extend(self.name_at(&place));
                }
            }
        }
        (names, true)
    }
}

fn outside(name: &Path) -> Error {
    Error::invalid("the path leaves the folder where the editor started").in_file(name.display())
}
