//! An input file: its name, its bytes, and the limits that apply to it.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::{archive, decode, is_dash};
use crate::{Error, Limits, Result};

/// The contents of an input file, with the name that errors give and the limits that apply to it.
///
/// Contents that are packed by gzip are unpacked. A clone shares the bytes.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    stored: Arc<Vec<u8>>,
    /// The contents, if the stored bytes are gzip. They are made on first use, once the limits are settled.
    unpacked: Arc<OnceLock<Result<Option<Vec<u8>>>>>,
    limits: Limits,
}

impl Source {
    /// Contents held in memory. The extension of `name`, if it has one, hints at the format.
    pub fn new(name: impl Into<String>, contents: impl Into<Vec<u8>>) -> Source {
        let stored = Arc::new(contents.into());
        Source { name: name.into(), stored, unpacked: Arc::default(), limits: Limits::default() }
    }

    /// The same contents under other limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Source {
        Source { limits, unpacked: Arc::default(), ..self }
    }

    /// Reads a file, or standard input for `-`.
    pub fn open(path: impl AsRef<Path>, limits: Limits) -> Result<Source> {
        let path = path.as_ref();
        let name = if is_dash(path) { "<stdin>".to_owned() } else { path.display().to_string() };
        let stored = read_within(path, &limits).map_err(|error| error.in_file(&name))?;
        let source = Source::new(name, stored).with_limits(limits);
        source.contents()?;
        Ok(source)
    }

    /// The name that errors give.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The unpacked bytes. There are none if they cannot be unpacked, and [`Source::text`] says why.
    pub(crate) fn bytes(&self) -> &[u8] {
        self.contents().unwrap_or_default()
    }

    fn contents(&self) -> Result<&[u8]> {
        let contents = match self.unpacked.get_or_init(|| archive::gunzip(&self.stored, &self.limits)) {
            Ok(unpacked) => unpacked.as_ref().unwrap_or(&self.stored),
            Err(error) => return Err(error.clone().in_file(&self.name)),
        };
        archive::refuse_others(contents).map_err(|error| error.in_file(&self.name))?;
        Ok(contents)
    }

    /// The name's extension in lower case. That of `x.cnf.gz` is `cnf`.
    pub(crate) fn extension(&self) -> String {
        let name = self.name.to_lowercase();
        let unpacked = Path::new(name.strip_suffix(".gz").unwrap_or(&name));
        unpacked.extension().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Runs a reader on the text, and names the file in its errors.
    pub(crate) fn read<T>(&self, reader: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.text().and_then(|text| reader(&text)).map_err(|error| error.in_file(&self.name))
    }

    /// The text, with no byte-order mark and with `\n` for line ends.
    pub(crate) fn text(&self) -> Result<Cow<'_, str>> {
        let text = decode(self.contents()?)?;
        if text.trim_start().is_empty() { Err(Error::syntax("the file is empty")) } else { Ok(text) }
    }
}

fn read_within(path: &Path, limits: &Limits) -> Result<Vec<u8>> {
    let failed = |cause| Error::io("read the file", cause);
    let most = limits.file_bytes.saturating_add(1);
    let mut bytes = Vec::new();
    if is_dash(path) {
        std::io::stdin().take(most).read_to_end(&mut bytes).map_err(failed)?;
    } else {
        let file = std::fs::File::open(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        limits.check_file(size)?;
        bytes.reserve_exact(size as usize + 1);
        file.take(most).read_to_end(&mut bytes).map_err(failed)?;
    }
    limits.check_file(bytes.len() as u64)?;
    Ok(bytes)
}
