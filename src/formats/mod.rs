//! File formats: boards in and out, and source instances in. `docs/formats.md` describes them.

mod aiger;
mod bench;
mod board_file;
mod constraint_graph;
mod dot;
mod notes;

pub use board_file::BoardFile;

use std::str::FromStr;

use crate::error::keyword;
use crate::file::yaml::{Document, FileKind};
use crate::problems::Instance;
use crate::{Error, Result, Source};

/// A format of source instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// This program's own YAML.
    Yaml,
    /// Graphviz DOT.
    Dot,
    /// ISCAS `.bench`.
    Bench,
    /// AIGER, ASCII or binary.
    Aiger,
}

/// Each format's name, then its other extensions.
const EXTENSIONS: &[(&str, Format)] = &[
    ("yaml", Format::Yaml),
    ("yml", Format::Yaml),
    ("dot", Format::Dot),
    ("gv", Format::Dot),
    ("bench", Format::Bench),
    ("aag", Format::Aiger),
    ("aig", Format::Aiger),
];

impl FromStr for Format {
    type Err = Error;

    fn from_str(extension: &str) -> Result<Format> {
        keyword("format", extension, EXTENSIONS)
    }
}

impl Format {
    /// The format that the contents show, or failing that the one that the extension names.
    fn of(source: &Source) -> Result<Format> {
        if source.bytes().starts_with(b"aig ") {
            return Ok(Format::Aiger);
        }
        source.read(|text| {
            Format::sniff(text).or_else(|| source.extension().parse().ok()).ok_or_else(|| {
                Error::syntax("neither the contents nor the extension show the format; name it with --format")
            })
        })
    }

    fn sniff(text: &str) -> Option<Format> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let first = lines.next()?.to_lowercase();
        let word = first.split(|c: char| !c.is_alphanumeric()).next()?;
        let after = first[word.len()..].trim_start();
        if text.lines().any(|line| line.starts_with("celtic:")) || first.starts_with('{') {
            Some(Format::Yaml)
        } else if ["/*", "//"].iter().any(|mark| first.starts_with(mark))
            || ["strict", "digraph", "graph"].contains(&word) && text.contains('{')
        {
            Some(Format::Dot)
        } else if word == "aag" {
            Some(Format::Aiger)
        } else if ["input", "output"].contains(&word) && after.starts_with('(') {
            Some(Format::Bench)
        } else {
            None
        }
    }
}

/// Choices for [`read_instances`]. Start from `ReadOptions::default()` and set what you need.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format; by default it is told from the contents, or else from the extension.
    pub format: Option<Format>,
}

/// Reads every instance in a file. There is at least one.
pub fn read_instances(source: &Source, options: ReadOptions) -> Result<Vec<Instance>> {
    let limits = source.limits();
    match options.format.map_or_else(|| Format::of(source), Ok)? {
        Format::Yaml => source.read(|text| {
            let document = Document::new(text);
            match document.kind()? {
                kind @ (FileKind::ConstraintGraph | FileKind::WeightedConstraintGraph) => {
                    Ok(vec![Instance::ConstraintGraph(constraint_graph::from_yaml(&document, kind, limits)?)])
                }
                other => Err(document.not_a("a source instance", other)),
            }
        }),
        Format::Dot => source.read(|text| {
            dot::parse(text, limits)?
                .iter()
                .map(|graph| constraint_graph::from_dot(graph).map(Instance::ConstraintGraph))
                .collect()
        }),
        Format::Bench => source.read(|text| Ok(vec![Instance::Circuit(bench::read(text, limits)?)])),
        Format::Aiger => Ok(vec![Instance::Circuit(aiger::read(source)?)]),
    }
}

/// Reads a file that holds one instance.
pub fn read_instance(source: &Source) -> Result<Instance> {
    let [instance] =
        read_instances(source, ReadOptions::default())?.try_into().map_err(|all: Vec<Instance>| {
            Error::invalid(format!("expected one instance, but the file holds {}", all.len()))
                .in_file(source.name())
        })?;
    Ok(instance)
}

/// The lines that hold something once a comment that begins with `mark` is cut off, numbered from 1.
fn content_lines(text: &str, mark: char) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().map(move |line| line.split(mark).next().unwrap_or("").trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}
