//! File formats: boards in and out, and source instances in. `docs/formats.md` and `docs/inputs.md`
//! describe them.

mod aiger;
mod annotated;
mod bench;
mod board_file;
mod constraint_graph;
mod detect;
mod dimacs;
mod dot;
mod foreign;
mod format;
mod graph;
mod graph6;
mod graphml;
mod hcp;
mod lists;
mod model;
mod notes;
mod pd;
mod planar_code;
mod progress;
mod qdimacs;
mod strategy;
mod warnings;
mod weighted;
mod write;

pub use board_file::BoardFile;
pub(crate) use board_file::placement;
pub use format::Format;
pub(crate) use graph::{chain, edge_scalar, name_scalar};
pub use model::read_model;
pub(crate) use model::read_model_within;
pub use strategy::StrategyFile;
pub(crate) use weighted::WrittenEdge;
pub(crate) use write::extension_of;
pub use write::write_instance;

use crate::file::yaml::{Document, FileKind};
use crate::gadget::Library;
use crate::problems::{Graph, IndependentSet, Instance, VertexKind};
use crate::{Error, Limits, Result, Setting, Source};
use annotated::Annotated;
use constraint_graph::OwnKinds;
use warnings::Warnings;

/// Choices for [`read`]. Start from `ReadOptions::default()` and set what you need.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format; by default it is told from the contents, or else from the extension.
    pub format: Option<Format>,
    /// Whether a list of edges or of neighbours is directed. Every other format says so itself.
    pub directed: bool,
    /// Ask of a graph whether it has this many independent vertices, and not whether it has a Hamiltonian cycle.
    pub independent: Option<usize>,
}

/// What a file was found to hold.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The format that it was read in.
    pub format: Format,
    /// Each instance, or what is wrong with it. There is at least one.
    pub instances: Vec<Result<Instance>>,
    /// Each place where the file could be meant in another way, with the way that was taken.
    pub warnings: Vec<String>,
}

/// Reads a file of one or more instances. A fault that touches only one of them does not lose the rest.
///
/// ```
/// use celtic::Source;
/// use celtic::formats::{Format, ReadOptions, read};
///
/// let reading = read(&Source::new("two.gv", "graph {} graph { a -- b }"), ReadOptions::default())?;
/// assert_eq!(reading.format, Format::Dot);
/// assert!(reading.instances[0].is_err() && reading.instances[1].is_ok());
/// # Ok::<(), celtic::Error>(())
/// ```
pub fn read(source: &Source, options: ReadOptions) -> Result<Reading> {
    read_among(source, options, &[])
}

/// [`read`], where a constraint graph may also have the kinds of vertex that a library adds.
pub fn read_with_gadgets(source: &Source, options: ReadOptions, gadgets: &Library) -> Result<Reading> {
    read_among(source, options, &gadgets.kinds)
}

fn read_among(source: &Source, options: ReadOptions, own: OwnKinds) -> Result<Reading> {
    let mut warnings = Warnings::on(source.name());
    let format = detect::format_of(source, options.format, &mut warnings)?;
    let instances = instances_in(source, format, options, own, &mut warnings)?;
    if instances.is_empty() {
        return Err(Error::invalid("the file holds no instance").in_file(source.name()));
    }
    let checked = |instance: Result<Instance>| {
        instance
            .and_then(|instance| check_direction(instance, options))
            .and_then(|instance| with_independent(instance, options.independent))
            .map_err(|error| error.in_file(source.name()))
    };
    Ok(Reading {
        format,
        instances: instances.into_iter().map(checked).collect(),
        warnings: warnings.into_texts(),
    })
}

fn instances_in(
    source: &Source,
    format: Format,
    options: ReadOptions,
    own: OwnKinds,
    warnings: &mut Warnings,
) -> Result<Vec<Result<Instance>>> {
    let limits = source.limits();
    let one = |instance: Instance| vec![Ok(instance)];
    let graphs = |graphs: Vec<Result<Graph>>| graphs.into_iter().map(|graph| graph.map(Into::into)).collect();
    Ok(match format {
        Format::Yaml => one(source.read(|text| from_yaml(&Document::new(text), limits, own, warnings))?),
        Format::Dot => {
            let graphs = source.read(|text| dot::parse(text, limits))?;
            graphs.iter().map(|graph| instance_of(graph, own, warnings)).collect()
        }
        Format::GraphMl => {
            let graphs = source.read(|text| graphml::parse(text, limits, warnings))?;
            graphs.into_iter().map(|graph| instance_of(&graph?, own, warnings)).collect()
        }
        Format::Dimacs | Format::Qdimacs => source.read(|text| {
            if format == Format::Qdimacs || qdimacs::has_prefix(text) {
                qdimacs::read(text, limits, warnings).map(|formula| one(formula.into()))
            } else {
                dimacs::read(text, limits, warnings)
            }
        })?,
        Format::Bench => one(source.read(|text| bench::read(text, limits, warnings))?.into()),
        Format::Aiger => one(aiger::read(source)?.into()),
        Format::Graph6 => {
            let expects_digraphs = source.extension() == "d6";
            graphs(source.read(|text| Ok(graph6::read(text, expects_digraphs, limits, warnings)))?)
        }
        Format::Pd => {
            let links = source.read(|text| pd::read(text, limits, warnings))?;
            links.into_iter().map(|link| link.map(Into::into)).collect()
        }
        Format::PlanarCode => graphs(planar_code::read(source.bytes(), limits)),
        Format::Hcp => graphs(source.read(|text| Ok(hcp::read(text, limits, warnings)))?),
        Format::EdgeList | Format::Csv => graphs(vec![
            source.read(|text| lists::edges::read(text, format, options.directed, limits, warnings)),
        ]),
        Format::AdjacencyList => {
            graphs(source.read(|text| lists::adjacency::read(text, options.directed, limits, warnings))?)
        }
    })
}

fn check_direction(instance: Instance, options: ReadOptions) -> Result<Instance> {
    match instance.get::<Graph>() {
        Some(graph) if options.directed && !graph.is_directed() => Err(Error::invalid(
            "only a list can be read as directed, and this file says that its graph is undirected",
        )
        .mended_by(Setting::Directed)),
        _ => Ok(instance),
    }
}

/// A graph with the question whether it has so many independent vertices, if that is asked.
fn with_independent(instance: Instance, size: Option<usize>) -> Result<Instance> {
    let Some(size) = size else { return Ok(instance) };
    let graph = instance.get::<Graph>().or(instance.get().map(IndependentSet::graph));
    let no_graph =
        || Error::invalid(format!("{} has no independent set", instance.problem().summary().noun()));
    Ok(IndependentSet::new(graph.ok_or_else(no_graph)?.clone(), size).into())
}

/// Reads every instance in a file, and fails if any is at fault. [`read`] also gives the warnings.
pub fn read_instances(source: &Source, options: ReadOptions) -> Result<Vec<Instance>> {
    read(source, options)?.instances.into_iter().collect()
}

/// What a file holds if it is one of our YAML files, or shows no other format.
pub(crate) fn yaml_kind(source: &Source) -> Result<Option<FileKind>> {
    match detect::format_of(source, None, &mut Warnings::on(source.name())) {
        Ok(Format::Yaml) | Err(_) => source.read(|text| Document::new(text).kind()).map(Some),
        Ok(_) => Ok(None),
    }
}

/// Whether a file would be read as knots or links.
pub(crate) fn holds_links(source: &Source, named: Option<Format>) -> bool {
    detect::format_of(source, named, &mut Warnings::on(source.name())) == Ok(Format::Pd)
}

fn from_yaml(
    document: &Document,
    limits: &Limits,
    own: OwnKinds,
    warnings: &mut Warnings,
) -> Result<Instance> {
    match document.kind()? {
        FileKind::ConstraintGraph => constraint_graph::from_yaml(document, limits, own).map(Into::into),
        FileKind::WeightedConstraintGraph => weighted::from_yaml(document, limits),
        FileKind::Graph => {
            let (graph, independent) = graph::from_yaml(document, limits, warnings)?;
            with_independent(graph.into(), independent)
        }
        other => Err(document.not_a("a source instance", other)),
    }
}

/// What a graph from DOT or GraphML is an instance of.
fn instance_of(graph: &Annotated, own: OwnKinds, warnings: &mut Warnings) -> Result<Instance> {
    if weighted::is_weighted(graph) {
        return weighted::from_annotated(graph, warnings).map(Into::into);
    }
    let mut kinds = graph.nodes.iter().filter_map(|node| node.attributes.get("kind"));
    if kinds.clone().any(|kind| kind.value.parse::<VertexKind>().is_ok()) {
        graph::warn_of_arrowheads(graph, warnings);
        return constraint_graph::from_annotated(graph, own).map(Into::into);
    }
    // Other programs have their own uses for so common a word.
    if let Some(kind) = kinds.next() {
        let why = format!("no `kind`, such as `{}`, is one of a constraint graph", kind.value);
        warnings.add(kind.line, format!("{why}, so this is read as a Hamiltonian cycle instance"));
    }
    weighted::warn_if_coloured(graph, warnings);
    graph::from_annotated(graph, warnings).map(Into::into).map_err(|error| error.at(graph.line))
}

/// Reads a file that holds one instance.
pub fn read_instance(source: &Source) -> Result<Instance> {
    read_instance_among(source, &[])
}

/// [`read_instance`], where a constraint graph may also have the kinds of vertex that a library adds.
pub(crate) fn read_instance_with_gadgets(source: &Source, gadgets: &Library) -> Result<Instance> {
    read_instance_among(source, &gadgets.kinds)
}

fn read_instance_among(source: &Source, own: OwnKinds) -> Result<Instance> {
    let all =
        read_among(source, ReadOptions::default(), own)?.instances.into_iter().collect::<Result<Vec<_>>>()?;
    let [instance] = all.try_into().map_err(|all: Vec<Instance>| {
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

/// The deepest nesting that is read, whatever the limits allow. The XML parser takes stack for each level,
/// and in DOT each level keeps its own set of the nodes inside it.
const DEEPEST: usize = 1000;

fn check_depth(depth: usize, limits: &Limits) -> Result<()> {
    limits.check_nesting(depth)?;
    if depth > DEEPEST {
        return Err(Error::limit(format!("the file nests more than {DEEPEST} deep, which is never read")));
    }
    Ok(())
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
