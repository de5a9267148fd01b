//! Weighted constraint graphs, from YAML, DOT and GraphML.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::annotated::{Annotated, Attribute, Link, Node};
use super::graph::name_scalar;
use super::warnings::Warnings;
use crate::error::{keyword, suggestion};
use crate::file::yaml::{Document, Entries, FileKind, Text, scalar};
use crate::problems::{
    ConstraintGraph, Instance, VertexKind, Weight, WeightedEdge, WeightedGraph, WeightedVertex,
};
use crate::{Error, Limits, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    #[serde(borrow)]
    vertices: Option<Entries<'a, Text<'a>>>,
    #[serde(borrow)]
    edges: Vec<Text<'a>>,
    #[serde(borrow)]
    inflow: Option<Entries<'a, Text<'a>>>,
}

/// A graph of textbook vertices whose ends are all listed is a graph of kinds, and is read as one.
pub(super) fn from_yaml(document: &Document, limits: &Limits) -> Result<Instance> {
    let raw: Raw = document.parse()?;
    let listed = raw.vertices.unwrap_or_default().0;
    limits.check_count(listed.len(), "vertices")?;
    limits.check_count(raw.edges.len(), "edges")?;
    let mut vertices = Vertices::default();
    for (name, kind) in &listed {
        let number = vertices.number(name, document.line(name).or_else(|| document.line(kind)));
        vertices.list[number].end = Some(document.word(kind)?);
    }
    let tails = raw.edges.iter().filter_map(|text| Some(text.split_once("->")?.0.trim()));
    let known_names: HashSet<&str> = tails.chain(listed.iter().map(|(name, _)| &**name)).collect();

    let mut edges = Vec::new();
    for text in &raw.edges {
        let line = document.line(text).or_else(|| document.key_line("edges"));
        let written = WrittenEdge::parse(text, &known_names).map_err(|error| error.at(line))?;
        let (from, to) = (vertices.number(written.from, line), vertices.number(written.to, line));
        edges.push(WeightedEdge { from, to, line, ..written.marks });
    }
    for (name, minimum) in &raw.inflow.unwrap_or_default().0 {
        let line = document.line(name).or_else(|| document.key_line("inflow"));
        let Some(&number) = vertices.numbers.get(&**name) else {
            let hint = suggestion(name, vertices.list.iter().map(|vertex| &*vertex.name));
            return Err(
                Error::invalid(format!("`inflow` names `{}`, which is on no edge{hint}", &**name)).at(line)
            );
        };
        vertices.list[number].inflow = Some(inflow(minimum, name).map_err(|error| error.at(line))?);
    }
    match ConstraintGraph::of_textbook(&vertices.list, &edges) {
        Some(graph) => Ok(graph.into()),
        None => {
            let graph = WeightedGraph::new(vertices.list, edges);
            Ok(graph.map_err(|error| error.at(document.key_line("edges")))?.into())
        }
    }
}

/// Numbers vertices in the order that they are first named.
#[derive(Default)]
struct Vertices {
    list: Vec<WeightedVertex>,
    numbers: HashMap<String, usize>,
}

impl Vertices {
    fn number(&mut self, name: &str, line: Option<usize>) -> usize {
        *self.numbers.entry(name.to_owned()).or_insert_with(|| {
            self.list.push(WeightedVertex { line, ..WeightedVertex::new(name) });
            self.list.len() - 1
        })
    }
}

/// An edge such as `a -> b blue target`.
pub(crate) struct WrittenEdge<'a> {
    pub from: &'a str,
    pub to: &'a str,
    /// Everything but its ends.
    pub marks: WeightedEdge,
}

impl<'a> WrittenEdge<'a> {
    /// Marks are taken from the right, one of each sort. A name may have spaces, and may end in a word
    /// that looks like a mark if it is among the `known_names`.
    pub fn parse(text: &'a str, known_names: &HashSet<&str>) -> Result<WrittenEdge<'a>> {
        let malformed = |hint: String| {
            let expected = "expected an edge such as `a -> b red`, `a -> b 2` or `a -> b blue target`";
            Error::syntax(format!("{expected}, not `{text}`{hint}"))
        };
        let [from, mut to] = text.split("->").map(str::trim).collect::<Vec<_>>()[..] else {
            return Err(malformed(String::new()));
        };
        let (mut weight, mut is_black, mut is_target) = (None, None, false);
        while let Some((rest, word)) = to.rsplit_once([' ', '\t', ',']) {
            if weight.is_some() && known_names.contains(to) {
                break;
            }
            match word.to_lowercase().as_str() {
                "target" if !is_target => is_target = true,
                "black" | "white" if is_black.is_none() => {
                    is_black = Some(word.eq_ignore_ascii_case("black"))
                }
                _ if weight.is_none() => {
                    let hint = suggestion(word, ["red", "blue", "black", "white", "target"]);
                    weight = Some(word.parse::<Weight>().map_err(|_| malformed(hint))?);
                }
                "red" | "blue" | "black" | "white" | "target" => {
                    return Err(Error::syntax(format!(
                        "the edge `{text}` has `{word}` besides a mark of the same sort"
                    )));
                }
                _ => break,
            }
            to = rest.trim_end_matches([' ', '\t', ',']);
        }
        match weight {
            Some(weight) if !from.is_empty() && !to.is_empty() => {
                let marks = WeightedEdge {
                    is_black: is_black == Some(true),
                    is_target,
                    ..WeightedEdge::new(0, 0, weight)
                };
                Ok(WrittenEdge { from, to, marks })
            }
            _ => Err(malformed(String::new())),
        }
    }
}

/// A whole number, which a program may have written as `2.0`.
fn whole_number(text: &str) -> Option<usize> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

fn inflow(text: &str, vertex: &str) -> Result<usize> {
    whole_number(text).ok_or_else(|| {
        Error::syntax(format!("the inflow of `{vertex}` must be a whole number, not `{text}`"))
    })
}

pub(super) fn to_yaml(graph: &WeightedGraph) -> String {
    let mapping = |key: &str, value: &dyn Fn(&WeightedVertex) -> Option<String>| {
        let entry =
            |vertex: &WeightedVertex| Some(format!("{}: {}", name_scalar(&vertex.name), value(vertex)?));
        let entries: Vec<String> = graph.vertices().iter().filter_map(entry).collect();
        if entries.is_empty() { String::new() } else { format!("{key}: {{{}}}\n", entries.join(", ")) }
    };
    let mut text = FileKind::WeightedConstraintGraph.header();
    text += &mapping("vertices", &|vertex| vertex.end.map(|kind| kind.to_string()));
    text += &mapping("inflow", &|vertex| vertex.inflow.map(|minimum| minimum.to_string()));
    text += "edges:\n";
    for (number, edge) in graph.edges().iter().enumerate() {
        let [from, to] = [edge.from, edge.to].map(|vertex| &graph.vertices()[vertex].name);
        let line = format!("{from} -> {to} {}", graph.marks(number));
        let is_plain = name_scalar(from) == *from && name_scalar(to) == *to;
        text += &format!("  - {}\n", if is_plain { line } else { scalar(&line) });
    }
    text
}

/// Whether a graph from DOT or GraphML is weighted, which it is only if it marks a target. One with a
/// kind at every vertex, and an inner kind among them, is a graph of kinds whatever its edges say.
pub(super) fn is_weighted(graph: &Annotated) -> bool {
    let kind =
        |node: &Node| node.attributes.get("kind").and_then(|kind| kind.value.parse::<VertexKind>().ok());
    let has_all_kinds = graph.nodes.iter().all(|node| kind(node).is_some());
    let has_inner_kind = graph.nodes.iter().filter_map(kind).any(|kind| !kind.is_end());
    if graph.links.iter().any(is_target) {
        return !(has_all_kinds && has_inner_kind);
    }
    let has_target_end = graph.nodes.iter().any(|node| kind(node) == Some(VertexKind::Target));
    has_target_end
        && !has_all_kinds
        && !has_inner_kind
        && graph.links.iter().any(|link| colour(link).or(number(link)).is_some())
}

/// Warns of a graph that would be weighted if it marked a target.
pub(super) fn warn_if_coloured(graph: &Annotated, warnings: &mut Warnings) {
    if !graph.links.is_empty() && graph.links.iter().all(|link| colour(link).is_some()) {
        let why = "every edge is red or blue, but none has `target=true`, so this is read as a Hamiltonian cycle \
                   instance and not as a constraint graph";
        warnings.add(graph.line, why.to_owned());
    }
}

/// In DOT `target` may also name a browser's window.
fn is_target(link: &Link) -> bool {
    let is_true = |target: &Attribute| ["true", "yes", "1", "1.0"].contains(&&*target.value.to_lowercase());
    link.attributes.get("target").is_some_and(is_true)
}

/// The weight that an edge's colour shows: a name such as `red` or `blue3`, or `#rrggbb`.
fn colour(link: &Link) -> Option<Weight> {
    let colour = link.attributes.get("color").or(link.attributes.get("colour"))?.value.to_lowercase();
    let Some(digits) = colour.strip_prefix('#') else {
        let name = colour.trim_end_matches(|c: char| c.is_ascii_digit());
        return [Weight::Red, Weight::Blue]
            .into_iter()
            .find(|weight| name.trim_start_matches("dark") == weight.to_string());
    };
    let channel = |place: usize| u16::from_str_radix(digits.get(2 * place..2 * place + 2)?, 16).ok();
    let (red, green, blue) = (channel(0)?, channel(1)?, channel(2)?);
    if red > green + blue {
        Some(Weight::Red)
    } else if blue > red + green {
        Some(Weight::Blue)
    } else {
        None
    }
}

/// The weight that an edge's `weight` gives.
fn number(link: &Link) -> Option<Weight> {
    let weight = &link.attributes.get("weight")?.value;
    whole_number(weight).map_or_else(|| weight.clone(), |number| number.to_string()).parse().ok()
}

pub(super) fn from_annotated(graph: &Annotated, warnings: &mut Warnings) -> Result<WeightedGraph> {
    if !graph.directed {
        let why = "a constraint graph must be directed, with each edge as it points at the start";
        return Err(Error::invalid(why).at(graph.line));
    }
    let vertices = graph.nodes.iter().map(vertex).collect::<Result<_>>()?;
    let edges =
        graph.links.iter().map(|link| edge(graph, link, warnings).map_err(|error| error.at(link.line)));
    WeightedGraph::new(vertices, edges.collect::<Result<_>>()?).map_err(|error| error.at(graph.line))
}

fn vertex(node: &Node) -> Result<WeightedVertex> {
    let mut vertex =
        WeightedVertex { position: node.position, line: Some(node.line), ..WeightedVertex::new(&node.name) };
    if let Some(Attribute { value, line }) = node.attributes.get("kind") {
        vertex.end = Some(value.parse().map_err(|error: Error| error.at(*line))?);
    }
    if let Some(Attribute { value, line }) = node.attributes.get("inflow") {
        vertex.inflow = Some(inflow(value, &node.name).map_err(|error| error.at(*line))?);
    }
    Ok(vertex)
}

fn edge(graph: &Annotated, link: &Link, warnings: &mut Warnings) -> Result<WeightedEdge> {
    let name = graph.link_name(link);
    let weight = match (colour(link), number(link)) {
        (Some(colour), Some(number)) if colour != number => {
            let why = format!(
                "the edge `{name}` is {colour} but has weight {}; its colour is taken",
                number.value()
            );
            warnings.add(link.line, why);
            colour
        }
        (colour, number) => colour.or(number).ok_or_else(|| {
            Error::invalid(format!(
                "the edge `{name}` has no weight; give it `color` red or blue, or `weight` 1 or 2"
            ))
        })?,
    };
    let owner = link.attributes.get("owner").map_or("white", |owner| &owner.value);
    let is_black = keyword("owner", owner, &[("white", false), ("black", true)])?;
    // The direction of an edge is its state, so an arrowhead that is drawn elsewhere is no detail.
    let (from, to) = match link.drawn_as().map(str::to_lowercase).as_deref() {
        None | Some("forward") => (link.from, link.to),
        Some("back") => {
            warnings
                .add(link.line, format!("the edge `{name}` has `dir=back`, so it is read as it is drawn"));
            (link.to, link.from)
        }
        Some(other) => {
            warnings
                .add(link.line, format!("the edge `{name}` has `dir={other}`, but is read as it is written"));
            (link.from, link.to)
        }
    };
    Ok(WeightedEdge { from, to, weight, is_black, is_target: is_target(link), line: Some(link.line) })
}
