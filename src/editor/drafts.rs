//! Work that is not saved yet. A browser keeps its storage by port, and the next server may have another,
//! so each draft is a hidden file in the folder.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::folder::Folder;
use crate::file::write_whole;
use crate::{Error, Result};

const PREFIX: &str = ".celtic-draft-";
const SUFFIX: &str = ".json";
const LONGEST_ID: usize = 64;

#[derive(Serialize)]
pub(super) struct Listed {
    id: String,
    /// The file that it is for.
    name: String,
    /// When it last changed, in milliseconds since 1970.
    time: u64,
}

fn place(folder: &Folder, id: &str) -> Result<PathBuf> {
    if id.is_empty() || id.len() > LONGEST_ID || !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(Error::invalid("a draft's id must be letters and digits"));
    }
    let place = folder.root().join(format!("{PREFIX}{id}{SUFFIX}"));
    if place.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Error::invalid("this draft is not a plain file"));
    }
    Ok(place)
}

/// Keeps the page's state as it is given, or with none removes the draft.
pub(super) fn keep(folder: &Folder, id: &str, state: Option<&Value>) -> Result<()> {
    let place = place(folder, id)?;
    match state {
        Some(state) => write_whole(&place, |out| out.write_all(state.to_string().as_bytes())),
        None => match fs::remove_file(place) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::io("remove the draft", cause)),
            _ => Ok(()),
        },
    }
}

pub(super) fn read<T: for<'a> Deserialize<'a>>(folder: &Folder, id: &str) -> Result<T> {
    let bytes = fs::read(place(folder, id)?).map_err(|cause| Error::io("read the draft", cause.kind()))?;
    serde_json::from_slice(&bytes).map_err(|cause| Error::syntax(format!("the draft is damaged: {cause}")))
}

/// Every draft that can be read, the latest first.
pub(super) fn list(folder: &Folder) -> Vec<Listed> {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    let listed = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.to_owned();
        let Named { name } = read(folder, &id).ok()?;
        let time = entry.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(Listed { id, name, time: time.as_millis() as u64 })
    };
    let mut drafts: Vec<Listed> =
        fs::read_dir(folder.root()).into_iter().flatten().flatten().filter_map(listed).collect();
    drafts.sort_by_key(|draft| std::cmp::Reverse(draft.time));
    drafts
}
