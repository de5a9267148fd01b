//! File formats: boards in and out, and source instances in. `docs/formats.md` describes them.

mod aiger;
mod bench;
mod board_file;
mod constraint_graph;
mod dimacs;
mod dot;
mod graph;
mod graph6;
mod graphml;
mod hcp;
mod model;
mod notes;
mod progress;

pub use board_file::BoardFile;
pub(crate) use board_file::placement;
pub use model::read_model;

use std::str::FromStr;

use crate::error::keyword;
use crate::file::yaml::{Document, FileKind};
use crate::problems::{Graph, Instance};
use crate::{Error, Limits, Result, Source};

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
    /// GraphML.
    GraphMl,
    /// graph6 or digraph6.
    Graph6,
    /// TSPLIB HCP.
    Hcp,
    /// DIMACS, for a graph or a formula.
    Dimacs,
    /// Lines of `u v`.
    EdgeList,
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
    ("graphml", Format::GraphMl),
    ("g6", Format::Graph6),
    ("d6", Format::Graph6),
    ("hcp", Format::Hcp),
    ("dimacs", Format::Dimacs),
    ("col", Format::Dimacs),
    ("cnf", Format::Dimacs),
    ("edges", Format::EdgeList),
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
            let mut lines = content_lines(text, '#').map(|(_, line)| line);
            let named = match lines.clone().next() {
                Some(first) if graph6::is_code(first) && source.extension() != "edges" => {
                    Some(Format::Graph6)
                }
                Some(_)
                    if lines.all(|line| {
                        line.split_whitespace().count() == 2 && !line.contains([':', '(', '{'])
                    }) =>
                {
                    Some(Format::EdgeList)
                }
                _ => source.extension().parse().ok(),
            };
            Format::sniff(text).or(named).ok_or_else(|| {
                Error::syntax("neither the contents nor the extension show the format")
                    .mended_by(crate::Setting::Format)
            })
        })
    }

    fn sniff(text: &str) -> Option<Format> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let first = lines.next()?.to_lowercase();
        let word = first.split(|c: char| !c.is_alphanumeric()).next()?;
        let after = first[word.len()..].trim_start();
        if text.lines().any(|line| line.starts_with("celtic:"))
            || first.starts_with('{') && text.contains(':')
        {
            Some(Format::Yaml)
        } else if ["/*", "//"].iter().any(|mark| first.starts_with(mark))
            || ["strict", "digraph", "graph"].contains(&word) && text.contains('{')
        {
            Some(Format::Dot)
        } else if word == "aag" {
            Some(Format::Aiger)
        } else if ["input", "output"].contains(&word) && after.starts_with('(') {
            Some(Format::Bench)
        } else if first.starts_with('<') {
            Some(Format::GraphMl)
        } else if ["name", "type", "comment", "dimension"].contains(&word) && after.starts_with(':') {
            Some(Format::Hcp)
        } else if dimacs::has_header(text) {
            Some(Format::Dimacs)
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
    /// Whether an edge list is directed. Every other format says so itself.
    pub directed: bool,
}

/// Reads every instance in a file. There is at least one.
pub fn read_instances(source: &Source, options: ReadOptions) -> Result<Vec<Instance>> {
    let limits = source.limits();
    let format = options.format.map_or_else(|| Format::of(source), Ok)?;
    let graphs = |graphs: Vec<Graph>| graphs.into_iter().map(Instance::Graph).collect();
    let instances: Vec<Instance> = match format {
        Format::Yaml => vec![source.read(|text| from_yaml(&Document::new(text), limits))?],
        Format::Dot => source.read(|text| dot::parse(text, limits)?.iter().map(from_dot).collect())?,
        Format::Bench => vec![Instance::Circuit(source.read(|text| bench::read(text, limits))?)],
        Format::Aiger => vec![Instance::Circuit(aiger::read(source)?)],
        Format::GraphMl => graphs(source.read(|text| graphml::read(text, limits))?),
        Format::Graph6 => graphs(source.read(|text| graph6::read(text, limits))?),
        Format::Hcp => graphs(vec![source.read(|text| hcp::read(text, limits))?]),
        Format::Dimacs => vec![source.read(|text| dimacs::read(text, limits))?],
        Format::EdgeList => {
            graphs(vec![source.read(|text| graph::from_edge_list(text, options.directed, limits))?])
        }
    };
    let why = match instances.first() {
        None => "the file holds no instance",
        Some(Instance::Graph(graph)) if options.directed && !graph.is_directed() => {
            "--directed is for edge lists; this graph is undirected"
        }
        Some(_) => return Ok(instances),
    };
    Err(Error::invalid(why).in_file(source.name()))
}

/// What a file holds if it is one of our YAML files, or shows no other format.
pub(crate) fn yaml_kind(source: &Source) -> Result<Option<FileKind>> {
    match Format::of(source) {
        Ok(Format::Yaml) | Err(_) => source.read(|text| Document::new(text).kind()).map(Some),
        Ok(_) => Ok(None),
    }
}

fn from_yaml(document: &Document, limits: &Limits) -> Result<Instance> {
    match document.kind()? {
        kind @ (FileKind::ConstraintGraph | FileKind::WeightedConstraintGraph) => {
            constraint_graph::from_yaml(document, kind, limits).map(Instance::ConstraintGraph)
        }
        FileKind::Graph => graph::from_yaml(document, limits).map(Instance::Graph),
        other => Err(document.not_a("a source instance", other)),
    }
}

fn from_dot(dot: &dot::DotGraph) -> Result<Instance> {
    if dot.nodes.iter().any(|node| node.kind.is_some()) {
        constraint_graph::from_dot(dot).map(Instance::ConstraintGraph)
    } else {
        graph::from_dot(dot).map(Instance::Graph)
    }
}

/// An instance as the text of a file: YAML for graphs, `.bench` for a circuit, DIMACS for a formula.
///
/// It fails if a name could not be read back, such as one with `->` in it.
pub fn write_instance(instance: &Instance) -> Result<String> {
    let (text, names): (String, Vec<&str>) = match instance {
        Instance::ConstraintGraph(graph) => {
            (constraint_graph::to_yaml(graph), graph.vertices().iter().map(|vertex| &*vertex.name).collect())
        }
        Instance::Graph(graph) => (graph::to_yaml(graph), graph.names().iter().map(|name| &**name).collect()),
        Instance::Formula(formula) => (dimacs::write(formula), Vec::new()),
        Instance::Circuit(circuit) => (bench::write(circuit), Vec::new()),
    };
    match names
        .iter()
        .find(|name| name.is_empty() || name.trim() != **name || name.contains("->") || name.contains("--"))
    {
        Some(name) => {
            Err(Error::invalid(format!("the name `{name}` cannot stand in an edge of a YAML file")))
        }
        None => Ok(text),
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
fn content_lines(text: &str, mark: char) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().map(move |line| line.split(mark).next().unwrap_or("").trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn number(word: &str, what: &str) -> Result<usize> {
    // A number too large to hold is past every limit.
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_digits
        .then(|| word.parse().unwrap_or(usize::MAX))
        .ok_or_else(|| Error::syntax(format!("expected a {what}, found `{word}`")))
}

/// A vertex that a file counts from 1, counted from 0.
fn vertex(word: &str, count: usize, line: usize) -> Result<usize> {
    let number = number(word, "vertex").map_err(|error| error.at(line))?;
    let outside =
        || Error::invalid(format!("there is no vertex {word}; they are numbered from 1 to {count}")).at(line);
    (1..=count).contains(&number).then(|| number - 1).ok_or_else(outside)
}
