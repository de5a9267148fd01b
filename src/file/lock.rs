//! Taking turns at a file that is read, changed and written again.

use std::fs::File;
use std::io;
use std::path::Path;

use super::Destination;
use crate::{Error, Result};

/// Waits until no other program is updating `path`. The turn lasts until the result is dropped.
///
/// An update puts a new file in the old one's place, so the lock is on the folder, which stays.
pub(crate) fn lock_for_update(path: &Path) -> Result<File> {
    let locked = |file: File| file.lock().map(|()| file);
    let lock = || {
        let Destination::File(place) = Destination::of(path)? else {
            return Err(io::Error::other("it is no plain file"));
        };
        // Windows and network file systems lock no folder. There, all updates share one lock.
        File::open(place.parent().unwrap_or(&place))
            .and_then(locked)
            .or_else(|_| File::create(std::env::temp_dir().join("celtic.lock")).and_then(locked))
    };
    lock().map_err(|cause| Error::io("lock the file", cause).in_file(path.display()))
}
