//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::Destination;
use crate::{Error, Result};

const BUFFER_BYTES: usize = 1 << 18;

/// The scratch files that exist now, so that an interrupt can remove them.
static SCRATCHES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn scratches() -> MutexGuard<'static, Vec<PathBuf>> {
    SCRATCHES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every scratch file, and calls `end` while no other can be made.
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) fn abandon_writes(end: impl FnOnce()) {
    let paths = scratches();
    for path in paths.iter() {
        _ = fs::remove_file(path);
    }
    end();
}

/// A hidden file that is removed when it is dropped, unless it has been renamed.
pub(crate) struct Scratch(NamedTempFile);

impl Scratch {
    /// One in the folder of `path`, where a rename cannot cross file systems.
    fn beside(path: &Path) -> io::Result<Scratch> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut paths = scratches();
        let file =
            tempfile::Builder::new().prefix(".celtic-").make_in(folder, |path| fs::File::create_new(path))?;
        paths.push(file.path().to_owned());
        Ok(Scratch(file))
    }

    /// The same, or in the system's folder for them if `path` is no plain file.
    pub fn near(path: &Path) -> io::Result<Scratch> {
        match Destination::of(path)? {
            Destination::File(place) => Scratch::beside(&place),
            _ => Scratch::beside(&std::env::temp_dir().join("celtic")),
        }
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut paths = scratches();
        _ = fs::remove_file(self.path());
        paths.retain(|path| path != self.path());
    }
}

/// Writes beside `path` and renames, so that a failure leaves any earlier file as it was.
///
/// `-` is standard output. That, a device, a pipe or an open descriptor is added to, and a link
/// stays a link.
pub(crate) fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let buffered = |sink: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
        write(&mut out).and_then(|()| out.flush())
    };
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::StandardOutput => buffered(&mut io::stdout()),
        Destination::StandardError => buffered(&mut io::stderr()),
        Destination::Stream(place) => buffered(&mut fs::OpenOptions::new().append(true).open(place)?),
        Destination::File(place) => {
            let scratch = replacement(&place)?;
            buffered(&mut scratch.0.as_file())?;
            fs::rename(scratch.path(), &place)
        }
    });
    match written {
        // A reader that has gone away is no error.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(unwritable(path, &cause)),
        _ => Ok(()),
    }
}

/// Tries all that [`write_whole`] needs, and changes nothing.
pub(crate) fn check_writable(path: &Path) -> Result<Destination> {
    let tried = Destination::of(path).and_then(|destination| {
        match &destination {
            Destination::File(place) => _ = replacement(place)?,
            // Opening a named pipe would wait for its reader, and closing it would send the reader away.
            Destination::Stream(place) => _ = fs::metadata(place)?,
            Destination::StandardOutput | Destination::StandardError => {}
        }
        Ok(destination)
    });
    tried.map_err(|cause| unwritable(path, &cause))
}

/// An empty file that may take the place of a plain one, with the same permissions.
fn replacement(place: &Path) -> io::Result<Scratch> {
    let Ok(old) = fs::metadata(place) else { return Scratch::beside(place) };
    // A rename asks only the folder for leave, so the file is asked here.
    if old.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    fs::OpenOptions::new().append(true).open(place)?;
    let scratch = Scratch::beside(place)?;
    scratch.0.as_file().set_permissions(old.permissions())?;
    Ok(scratch)
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    // The system's own text may name the scratch file, which would only puzzle.
    let why = if cause.kind() == io::ErrorKind::Other { cause.to_string() } else { cause.kind().to_string() };
    Error::io("write the file", why).in_file(path.display())
}

/// Makes a folder, and any that it lies in.
pub(crate) fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .map_err(|cause| Error::io("make the folder", cause.kind()).in_file(folder.display()))
}
