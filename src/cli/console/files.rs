//! A command's files: opening its inputs, and checking its outputs before the work begins.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use same_file::Handle;

use super::Console;
use crate::diagram::is_name;
use crate::file::{Destination, check_writable, is_dash};
use crate::formats::BoardFile;
use crate::{Error, Result, Source};

/// An input that has been opened.
pub(super) struct Input {
    path: PathBuf,
    name: String,
    /// The contents of a pipe, which cannot be read again to show a line at fault.
    kept: Option<Source>,
}

/// The identity of a plain file, whatever name or link leads to it. `-` is the stream given.
fn identity(path: &Path, stream: fn() -> std::io::Result<Handle>) -> Option<Handle> {
    if is_dash(path) {
        let is_plain = |handle: &Handle| handle.as_file().metadata().is_ok_and(|found| found.is_file());
        return stream().ok().filter(is_plain);
    }
    // Opening a named pipe would wait for its other end.
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::invalid(why).in_file(path.display())
}

impl Console {
    /// Opens an input. A knot's name, such as `8_19`, stands for itself unless a file is called so.
    pub fn open(&mut self, path: &Path) -> Result<Source> {
        match path.to_str().filter(|name| is_name(name) && !path.exists()) {
            Some(name) => Ok(Source::new(name, name).with_limits(self.limits)),
            None => self.open_file(path),
        }
    }

    fn open_file(&mut self, path: &Path) -> Result<Source> {
        let source = Source::open(path, self.limits)?;
        let kept = (is_dash(path) || !path.is_file()).then(|| source.clone());
        self.inputs.push(Input { path: path.to_owned(), name: source.name().to_owned(), kept });
        Ok(source)
    }

    pub fn board(&mut self, path: &Path) -> Result<BoardFile> {
        BoardFile::read(&self.open_file(path)?)
    }

    /// The text of the line that an error names, if it lies in an input.
    pub(super) fn line_at_fault(&self, error: &Error) -> Option<String> {
        let index = error.line()?.checked_sub(1)?;
        let input = self.inputs.iter().find(|input| error.file() == Some(&input.name))?;
        let source = input.kept.clone().or_else(|| Source::open(&input.path, self.limits).ok())?;
        source.text().ok()?.lines().nth(index).map(str::to_owned)
    }

    /// Whether an output file goes to standard output. The text then goes to standard error.
    pub fn is_output_taken(&self) -> bool {
        self.is_output_taken.load(Ordering::Relaxed)
    }

    /// Checks before any long work that an output can be written, and is no input.
    pub fn check_output(&self, path: Option<&Path>) -> Result<()> {
        self.check_outputs(&[path])
    }

    /// The same for several outputs, which must also differ from each other.
    pub fn check_outputs(&self, paths: &[Option<&Path>]) -> Result<()> {
        let mut taken = Vec::new();
        for &path in paths.iter().flatten() {
            let destination = self.destination(path)?;
            if taken.contains(&destination) {
                return Err(refusal(path, "two outputs have this one name"));
            }
            if destination == Destination::StandardOutput {
                self.is_output_taken.store(true, Ordering::Relaxed);
            } else {
                self.pipe.work_is_wanted_anyway();
            }
            // Any number of outputs may go to a device, such as /dev/null.
            if matches!(destination, Destination::File(_) | Destination::StandardOutput) {
                taken.push(destination);
            }
        }
        Ok(())
    }

    fn destination(&self, path: &Path) -> Result<Destination> {
        if is_dash(path) && self.json {
            return Err(refusal(path, "standard output cannot hold both this file and --json; name a file"));
        }
        if self.is_input(path) {
            return Err(refusal(path, "this is an input, and is never written over; name another file"));
        }
        if !is_dash(path) && path.is_dir() {
            return Err(refusal(path, "this is a folder; name a file"));
        }
        if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            return Err(refusal(path, "its folder does not exist"));
        }
        check_writable(path)
    }

    fn is_input(&self, output: &Path) -> bool {
        let Some(output) = identity(output, Handle::stdout) else { return false };
        self.inputs.iter().any(|input| identity(&input.path, Handle::stdin).as_ref() == Some(&output))
    }

    /// Checks before any long work that files can be made in a folder, or that it can be made.
    pub fn check_folder(&self, folder: &Path) -> Result<()> {
        if is_dash(folder) {
            return Err(refusal(folder, "several files cannot go to standard output; name a folder"));
        }
        self.pipe.work_is_wanted_anyway();
        let nearest = folder.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(Path::new("."));
        match check_writable(&nearest.join(".celtic-trial")) {
            Ok(_) => Ok(()),
            Err(error) => Err(Error::new(error.kind(), error.message()).in_file(folder.display())),
        }
    }
}
