//! Keeping an earlier saved game when a new one takes its name.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::{Error, Result};

/// Copies `game.yaml` to the first of `game.1.yaml`, `game.2.yaml` and so on that does not exist.
pub(crate) fn keep_beside(path: &Path) -> Result<PathBuf> {
    copy_to_free_name(path)
        .map_err(|cause| Error::io("keep a copy of it", cause.kind()).in_file(path.display()))
}

fn copy_to_free_name(path: &Path) -> io::Result<PathBuf> {
    let mut old = File::open(path)?;
    for number in 1u64.. {
        let name = numbered(path, number);
        let mut copy = match File::create_new(&name) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => continue,
            made => made?,
        };
        let copied =
            copy.set_permissions(old.metadata()?.permissions()).and_then(|()| io::copy(&mut old, &mut copy));
        if copied.is_err() {
            _ = fs::remove_file(&name);
        }
        return copied.map(|_| name);
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
