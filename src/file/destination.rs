//! Where the name of an output really leads.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Whether a name stands for standard input or output.
pub(crate) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What writing to a name does.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the shell has opened for us. It is added to.
    Stream(PathBuf),
    /// A plain file, which may not exist yet. It is replaced. The path is absolute and has no link.
    File(PathBuf),
}

impl Destination {
    /// Links are followed one at a time, since the last may dangle, and since `/dev/stdout` leads
    /// through an open descriptor to a file that must not be replaced.
    pub fn of(path: &Path) -> io::Result<Destination> {
        if is_dash(path) {
            return Ok(Destination::StandardOutput);
        }
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let names_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
            let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
                return Err(io::ErrorKind::IsADirectory.into());
            };
            let folder = folder.canonicalize()?;
            let place = folder.join(name);
            if lists_descriptors(&folder) {
                return Ok(match name.to_str() {
                    Some("1") => Destination::StandardOutput,
                    Some("2") => Destination::StandardError,
                    _ => Destination::Stream(place),
                });
            }
            match fs::symlink_metadata(&place) {
                Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&place)?),
                Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
                Ok(found) if !found.is_file() => return Ok(Destination::Stream(place)),
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
                _ => return Ok(Destination::File(place)),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

/// Whether this is the folder in which the system shows our open descriptors.
fn lists_descriptors(folder: &Path) -> bool {
    ["/dev/fd", "/proc/self/fd"].iter().any(|name| fs::canonicalize(name).is_ok_and(|ours| ours == folder))
}
