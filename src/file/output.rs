//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::{Error, Result};

/// Writes beside `path` and renames, so that a failure leaves any earlier file as it was.
pub(crate) fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, write).map_err(|cause| Error::io("write the file", cause.kind()).in_file(path.display()))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let buffered = |file: &fs::File| {
        let mut out = BufWriter::with_capacity(1 << 18, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let existing = fs::metadata(path).ok();
    // A rename would put a plain file in the place of a device or a pipe.
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return buffered(&fs::OpenOptions::new().write(true).open(path)?);
    }
    // Likewise it would replace a link, and not the file that the link names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let scratch =
        tempfile::Builder::new().prefix(".celtic-").make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(metadata) = existing {
        scratch.as_file().set_permissions(metadata.permissions())?;
    }
    buffered(scratch.as_file())?;
    scratch.persist(&path).map(drop).map_err(|failure| failure.error)
}
