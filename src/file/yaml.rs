//! What all our YAML files share: the version header, errors with lines, and large sections.
//!
//! A grid or a list of moves can run to a hundred megabytes, which no YAML parser reads quickly.
//! Such top-level sections are cut out by their indentation before the parser sees the rest, and
//! are read only if someone asks for them.

use std::str::FromStr;

use serde::Deserialize;

pub(crate) use super::scalars::{Entries, Text, scalar};
pub(crate) use super::yaml_parse::parse;
use crate::error::{keyword, suggestion};
use crate::{Error, Result};

/// The format version that is written, and the highest that is read.
pub(crate) const VERSION: u32 = 1;

const GRIDS: [&str; 3] = ["board", "owners", "grid"];
const LISTS: [&str; 2] = ["moves", "compiled"];

/// What a YAML file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Board,
    Simulation,
    Puzzle,
    Game,
    ConstraintGraph,
    WeightedConstraintGraph,
    Gadget,
    GadgetSet,
    Graph,
    Progress,
    Figure,
    Strategy,
}

impl FileKind {
    const NAMES: [(&str, FileKind); 12] = [
        ("board", Self::Board),
        ("simulation", Self::Simulation),
        ("puzzle", Self::Puzzle),
        ("game", Self::Game),
        ("constraint-graph", Self::ConstraintGraph),
        ("weighted-constraint-graph", Self::WeightedConstraintGraph),
        ("gadget", Self::Gadget),
        ("gadget-set", Self::GadgetSet),
        ("graph", Self::Graph),
        ("progress", Self::Progress),
        ("figure", Self::Figure),
        ("strategy", Self::Strategy),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn is_board(self) -> bool {
        matches!(self, Self::Board | Self::Simulation | Self::Puzzle | Self::Game)
    }

    /// The first two lines of a file of this kind.
    pub fn header(self) -> String {
        header(self.name())
    }
}

/// The first two lines of a file of some kind.
pub(crate) fn header(kind: &str) -> String {
    format!("celtic: {VERSION}\nkind: {kind}\n")
}

/// A top-level key and the lines under it.
#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    key: &'static str,
    /// The line of the key.
    pub line: usize,
    /// The text from the key on.
    pub text: &'a str,
}

pub(crate) struct Document<'a> {
    /// The text with the sections blanked, so that lines keep their numbers.
    rest: String,
    line_starts: Vec<usize>,
    sections: Vec<Section<'a>>,
}

impl<'a> Document<'a> {
    pub fn new(text: &'a str) -> Document<'a> {
        let (mut rest, mut sections, mut line_starts) = (String::new(), Vec::new(), Vec::new());
        let mut lines = text.split_inclusive('\n').peekable();
        let mut offset = 0;
        while let Some(line) = lines.next() {
            line_starts.push(rest.len());
            let start = offset;
            offset += line.len();
            let Some(key) = section_key(line) else {
                rest.push_str(line);
                continue;
            };
            // The key stays, so that the parser still refuses it twice or where it does not belong.
            rest.push_str(key);
            rest.push_str(":\n");
            let first = line_starts.len();
            let inside = |line: &&str| line.starts_with([' ', '\t', '\n', '#']) || line.starts_with("- ");
            while let Some(line) = lines.next_if(inside) {
                offset += line.len();
                line_starts.push(rest.len());
                rest.push('\n');
            }
            sections.push(Section { key, line: first, text: &text[start..offset] });
        }
        Document { rest, line_starts, sections }
    }

    /// Checks the version, and says what the file holds.
    pub fn kind(&self) -> Result<FileKind> {
        self.kind_among(&FileKind::NAMES)
    }

    /// The same, for a module that has kinds of file of its own.
    pub fn kind_among<T: Copy>(&self, kinds: &[(&str, T)]) -> Result<T> {
        #[derive(serde::Deserialize)]
        #[serde(expecting = "a YAML mapping that begins `celtic: 1`")]
        struct Header<'a> {
            celtic: Option<u32>,
            #[serde(borrow)]
            kind: Option<Text<'a>>,
        }
        let header: Header = self.parse()?;
        match header.celtic {
            Some(1..=VERSION) => {}
            Some(other) => {
                let message =
                    format!("format version {other} is unknown; this program reads up to version {VERSION}");
                return Err(Error::syntax(message).at(self.key_line("celtic")));
            }
            None => {
                return Err(
                    self.missing("celtic", "the format version is missing; begin the file with `celtic: 1`")
                );
            }
        }
        let kind = header.kind.ok_or_else(|| self.missing("kind", "the key `kind` is missing"))?;
        keyword("kind of file", &kind, kinds).map_err(|error| error.at(self.line(&kind)))
    }

    /// The error for a missing key, which may only be misspelt.
    fn missing(&self, key: &str, message: &str) -> Error {
        let mut typed =
            (1..).zip(self.rest.lines()).filter_map(|(line, text)| Some((line, text.split_once(':')?.0)));
        match typed.find(|&(_, word)| word != key && !suggestion(word, [key]).is_empty()) {
            Some((line, word)) => {
                Error::syntax(format!("unknown key `{word}`{}", suggestion(word, [key]))).at(line)
            }
            None => Error::syntax(message).at(1),
        }
    }

    /// The error for a file of the wrong kind.
    pub fn not_a(&self, wanted: &str, kind: FileKind) -> Error {
        Error::invalid(format!("expected {wanted}, but this file has `kind: {}`", kind.name()))
            .at(self.key_line("kind"))
    }

    pub fn parse<'s, T: Deserialize<'s>>(&'s self) -> Result<T> {
        parse(&self.rest, 1)
    }

    pub fn section(&self, key: &str) -> Option<Section<'a>> {
        self.sections.iter().copied().find(|section| section.key == key)
    }

    /// The line of a scalar. The parser lends out plain scalars, so their address gives their place.
    pub fn line(&self, text: &str) -> Option<usize> {
        let offset = text.as_ptr().addr().checked_sub(self.rest.as_ptr().addr())?;
        (offset < self.rest.len()).then(|| self.line_starts.partition_point(|&start| start <= offset))
    }

    /// The line of a top-level key.
    pub fn key_line(&self, key: &str) -> Option<usize> {
        let opens =
            |line: &str| line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':'));
        self.rest.lines().position(opens).map(|index| index + 1)
    }

    /// Parses a scalar, and puts its line in any error.
    pub fn word<T: FromStr<Err = Error>>(&self, text: &str) -> Result<T> {
        text.parse().map_err(|error: Error| error.at(self.line(text)))
    }
}

/// The key of a line that opens a section.
fn section_key(line: &str) -> Option<&'static str> {
    let (key, value) = line.get(..line.len().min(200))?.split_once(':')?;
    let value = value.split('#').next()?.trim();
    let known: &[&str] = match value.as_bytes() {
        [b'|', flags @ ..] if flags.iter().all(|flag| b"+-123456789".contains(flag)) => &GRIDS,
        [] => &LISTS,
        _ => &[],
    };
    known.iter().copied().find(|&known| known == key.trim_end())
}
