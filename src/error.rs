//! The one error type: a cause, and the place in a file where there is one.

use std::fmt;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in the terms that a caller acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file does not follow its format.
    Syntax,
    /// The input is well formed but breaks a rule: sides that do not match, a cycle, a wrong degree.
    Invalid,
    /// A file could not be read or written.
    Io,
    /// A time or size limit was reached, so the answer is unknown.
    Limit,
    /// One of the program's checks on its own work, or on a gadget, failed.
    Check,
}

/// A setting whose change would mend an error. Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Limits::file_bytes`](crate::Limits::file_bytes).
    MaxFileBytes,
    /// [`Limits::cells`](crate::Limits::cells).
    MaxCells,
    /// [`Limits::vertices`](crate::Limits::vertices).
    MaxVertices,
    /// [`Limits::nesting`](crate::Limits::nesting).
    MaxNesting,
    /// [`Limits::pixels`](crate::Limits::pixels).
    MaxPixels,
    /// The format of an input.
    Format,
    /// Whether an edge list is directed.
    Directed,
    /// Which reduction is used.
    Reduction,
    /// The number of players.
    Players,
    /// The kinds of piece in the hand.
    Pieces,
    /// A circuit's input bits.
    Inputs,
    /// Which of a circuit's outputs is asked for.
    Output,
    /// The board as it was compiled.
    Compiled,
    /// The seed of a random search.
    Seed,
    /// The formula that a model is read against.
    Formula,
    /// A store of tours.
    Store,
    /// The format of a figure whose name has no extension to give it.
    FigureFormat,
    /// The shape of a board.
    Aspect,
    /// The kinds that Blue and Red hold.
    Hands,
}

/// An error with its cause and place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    file: Option<String>,
    line: Option<usize>,
    setting: Option<Setting>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), file: None, line: None, setting: None }
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    /// An error of kind [`ErrorKind::Invalid`].
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// An error of kind [`ErrorKind::Limit`].
    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn out_of_time() -> Self {
        Self::limit("the time ran out")
    }

    /// An error of kind [`ErrorKind::Check`].
    pub fn check(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Check, message)
    }

    pub(crate) fn io(action: &str, cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Io, format!("cannot {action}: {cause}"))
    }

    /// Adds a line, unless a more exact one is known already.
    pub(crate) fn at(mut self, line: impl Into<Option<usize>>) -> Self {
        self.line = self.line.or(line.into());
        self
    }

    /// Adds a line of the file in hand, unless the error lies in another file.
    pub(crate) fn at_unless_filed(self, line: Option<usize>) -> Self {
        if self.file.is_some() { self } else { self.at(line) }
    }

    /// Adds a file, unless one is known already.
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// Names the setting whose change would mend it.
    pub(crate) fn mended_by(self, setting: Setting) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// The setting whose change would mend it, if there is one.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The name of the file at fault.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_deref().map(printable), self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        let lines: Vec<String> = self.message.split('\n').map(printable).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// Text with its control characters spelt out. A message quotes its input, which must not be able
/// to steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

impl std::error::Error for Error {}

/// "; did you mean …?" for the known word nearest to a misspelt one, or nothing if none is near.
pub(crate) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    known
        .into_iter()
        .map(|other| (strsim::damerau_levenshtein(&word, &other.to_lowercase()), other))
        .filter(|&(distance, _)| distance <= (word.chars().count() + 1) / 3)
        .min_by_key(|&(distance, _)| distance)
        .map_or_else(String::new, |(_, other)| format!("; did you mean `{other}`?"))
}

/// Looks a keyword up in a table, in any letter case.
pub(crate) fn keyword<T: Copy>(what: &str, word: &str, table: &[(&str, T)]) -> Result<T> {
    let found = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
        let hint = suggestion(word, names.iter().copied());
        Error::syntax(format!("unknown {what} `{word}` (expected {}){hint}", names.join(", ")))
    })
}
