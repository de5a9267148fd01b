//! Graphs in our YAML, in DOT, and as a list of edges; and the numbering that all readers share.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::annotated::Annotated;
use super::constraint_graph::chain;
use super::warnings::Warnings;
use crate::file::yaml::{Document, FileKind, Text, scalar};
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

/// Numbers vertices in the order that they are first named.
#[derive(Default)]
pub(super) struct Names {
    pub names: Vec<String>,
    pub numbers: HashMap<String, usize>,
}

impl Names {
    pub fn number(&mut self, name: &str) -> usize {
        *self.numbers.entry(name.to_owned()).or_insert_with(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        })
    }

    pub fn graph(self, directed: bool, edges: Vec<Edge>, limits: &Limits) -> Result<Graph> {
        limits.check_count(self.names.len(), "vertices")?;
        limits.check_count(edges.len(), "edges")?;
        Graph::new(directed, self.names, edges)
    }
}

/// Drops an edge that repeats an earlier one backward, as files that list both directions do.
pub(super) fn without_reverses(mut edges: Vec<Edge>) -> Vec<Edge> {
    let mut unanswered = HashSet::new();
    edges.retain(|edge| {
        let is_reverse = edge.from != edge.to && unanswered.remove(&(edge.to, edge.from));
        unanswered.extend((!is_reverse).then_some((edge.from, edge.to)));
        !is_reverse
    });
    edges
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    directed: Option<bool>,
    #[serde(borrow, default)]
    vertices: Vec<Text<'a>>,
    #[serde(borrow, default)]
    edges: Vec<Text<'a>>,
}

pub(super) fn from_yaml(document: &Document, limits: &Limits) -> Result<Graph> {
    let raw: Raw = document.parse()?;
    let directed = raw.directed.unwrap_or_else(|| raw.edges.first().is_none_or(|edge| edge.contains("->")));
    let (arrow, other) = if directed { ("->", "--") } else { ("--", "->") };
    let (mut names, mut edges) = (Names::default(), Vec::new());
    raw.vertices.iter().for_each(|name| _ = names.number(name.trim()));
    for text in &raw.edges {
        let line = document.line(text).or_else(|| document.key_line("edges"));
        if text.contains(other) && (!text.contains(arrow) || text.contains(&format!(" {other} "))) {
            return Err(Error::syntax(format!(
                "edge `{}` has `{other}`, but the graph's edges are `{arrow}`",
                &**text
            ))
            .at(line));
        }
        let path: Vec<usize> = chain(text, arrow)
            .map_err(|error| error.at(line))?
            .into_iter()
            .map(|name| names.number(name))
            .collect();
        edges.extend(path.windows(2).map(|ends| Edge { from: ends[0], to: ends[1], line }));
    }
    names.graph(directed, edges, limits).map_err(|error| error.at(document.key_line("kind")))
}

pub(super) fn to_yaml(graph: &Graph) -> String {
    let (names, arrow) = (graph.names(), if graph.is_directed() { "->" } else { "--" });
    let edges: Vec<String> = graph
        .edges()
        .iter()
        .map(|edge| format!("  - {}\n", edge_scalar(&names[edge.from], arrow, &names[edge.to])))
        .collect();
    let vertices: Vec<String> = names.iter().map(|name| name_scalar(name)).collect();
    let edges = if edges.is_empty() {
        format!("directed: {}\n", graph.is_directed())
    } else {
        format!("edges:\n{}", edges.concat())
    };
    format!("{}vertices: [{}]\n{edges}", FileKind::Graph.header(), vertices.join(", "))
}

fn is_word(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// A name as our own readers take it, which read every scalar as text.
pub(super) fn name_scalar(name: &str) -> String {
    if is_word(name) { name.to_owned() } else { scalar(name) }
}

pub(super) fn edge_scalar(from: &str, arrow: &str, to: &str) -> String {
    let text = format!("{from} {arrow} {to}");
    if is_word(from) && is_word(to) { text } else { scalar(&text) }
}

pub(super) fn from_annotated(graph: &Annotated, warnings: &mut Warnings) -> Result<Graph> {
    // yEd calls every graph directed, and shows an undirected one by leaving off the arrowheads.
    let directed = graph.directed && !graph.only_looks_undirected();
    if directed == graph.directed {
        warn_of_arrowheads(graph, warnings);
    } else {
        warnings.add(
            graph.line,
            "the graph is marked as directed, but no edge has an arrowhead; it is read as undirected",
        );
    }
    let names = graph.nodes.iter().map(|node| node.name.clone()).collect();
    Ok(Graph::new(directed, names, graph.edges())?.on_line(graph.line))
}

/// Warns if the picture of a graph shows other directions than the ones that are read.
pub(super) fn warn_of_arrowheads(graph: &Annotated, warnings: &mut Warnings) {
    if let Some(link) = graph.misleading_link() {
        let (name, dir) = (graph.link_name(link), link.drawn_as().unwrap_or_default());
        warnings.add(
            link.line,
            format!(
                "the arrowheads of `{name}` (dir={dir}) are ignored; every edge is read as it is written"
            ),
        );
    }
}

/// Reads `u v` lines. A lone name is a vertex; a weight or attributes after the two ends are ignored.
pub(super) fn from_edge_list(text: &str, directed: bool, limits: &Limits) -> Result<Graph> {
    let (mut names, mut edges) = (Names::default(), Vec::new());
    for (line, row) in super::content_lines(text, '#').filter(|(_, row)| !row.starts_with('%')) {
        let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let words: Vec<&str> = row
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_matches('"'))
            .collect();
        let is_data = |word: &str| word.starts_with('{') || word.parse::<f64>().is_ok();
        match words[..] {
            [] => {}
            [first, second, ..]
                if names.names.is_empty()
                    && HEADERS.contains(&[&*first.to_lowercase(), &*second.to_lowercase()]) => {}
            [only] => _ = names.number(only),
            [from, to, ref rest @ ..]
                if rest
                    .first()
                    .is_none_or(|word| is_data(word) && (rest.len() == 1 || word.starts_with('{')))
                    && !["->", "--"].contains(&to) =>
            {
                edges.push(Edge { from: names.number(from), to: names.number(to), line: Some(line) });
            }
            _ => return Err(Error::syntax(format!("expected an edge as two names, not `{row}`")).at(line)),
        }
    }
    names.graph(directed, edges, limits)
}

/// First lines that name the columns and are no edge.
const HEADERS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];
