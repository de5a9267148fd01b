//! Graphs in our YAML, in DOT and in GraphML; and what all readers of graphs share.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::annotated::Annotated;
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

/// How many vertices the graphs of one file may have between them.
///
/// A few bytes can announce as many as the limit allows, and a file can do that on every line. So the limit
/// holds for the whole file, beyond the vertices that a file of its size could give edges to.
pub(super) struct Allowance<'a> {
    free: usize,
    spent: usize,
    limits: &'a Limits,
}

impl<'a> Allowance<'a> {
    pub fn for_file(bytes: usize, limits: &'a Limits) -> Allowance<'a> {
        Allowance { free: bytes.saturating_mul(2), spent: 0, limits }
    }

    pub fn spend(&mut self, vertices: usize) -> Result<()> {
        self.limits.check_count(vertices, "vertices")?;
        let spent = self.spent.saturating_add(vertices);
        self.limits.check_count(spent.saturating_sub(self.free), "vertices without edges in the file")?;
        self.spent = spent;
        Ok(())
    }
}

/// Drops each edge that repeats an earlier one backward, as files that list both directions do.
pub(super) fn without_reverses(mut edges: Vec<Edge>) -> Vec<Edge> {
    let mut unanswered: HashMap<(usize, usize), usize> = HashMap::new();
    edges.retain(|edge| match unanswered.get_mut(&(edge.to, edge.from)) {
        Some(count) if *count > 0 && edge.from != edge.to => {
            *count -= 1;
            false
        }
        _ => {
            *unanswered.entry((edge.from, edge.to)).or_default() += 1;
            true
        }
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
    independent: Option<usize>,
    #[serde(borrow, default)]
    vertices: Vec<Text<'a>>,
    #[serde(borrow, default)]
    edges: Vec<Text<'a>>,
}

/// The graph, and the size of any independent set that the file asks for.
pub(super) fn from_yaml(
    document: &Document,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<(Graph, Option<usize>)> {
    let raw: Raw = document.parse()?;
    let directed = raw.directed.unwrap_or_else(|| raw.edges.first().is_none_or(|edge| edge.contains("->")));
    let (arrow, other) = if directed { ("->", "--") } else { ("--", "->") };
    let (mut names, mut edges) = (Names::default(), Vec::new());
    for name in &raw.vertices {
        names.number(name.trim());
    }
    let listed = names.names.len();
    let key_line = document.key_line("edges");
    for text in &raw.edges {
        let line = document.line(text).or(key_line);
        if text.contains(other) && (!text.contains(arrow) || text.contains(&format!(" {other} "))) {
            return Err(Error::syntax(format!(
                "edge `{}` has `{other}`, but the graph's edges are `{arrow}`",
                &**text
            ))
            .at(line));
        }
        if let Some(misspelt) = misspelt_arrow(text, arrow) {
            let advice =
                "write `->` for a directed edge, `--` for an undirected one, and two edges for both ways";
            return Err(Error::syntax(format!("edge `{}` has `{misspelt}`; {advice}", &**text)).at(line));
        }
        let path: Vec<usize> = chain(text, arrow)
            .map_err(|error| error.at(line))?
            .into_iter()
            .map(|name| names.number(name))
            .collect();
        edges.extend(path.windows(2).map(|ends| Edge { from: ends[0], to: ends[1], line }));
    }
    if let Some(vertex) =
        (listed..names.names.len()).find(|&vertex| is_more_than_a_name(&names.names[vertex]))
    {
        let line =
            edges.iter().find(|edge| edge.from == vertex || edge.to == vertex).and_then(|edge| edge.line);
        let name = &names.names[vertex];
        warnings
            .add(line, format!("`{name}` is read as one name; list it under `vertices` if that is meant"));
    }
    let graph = names.graph(directed, edges, limits).map_err(|error| error.at(document.key_line("kind")))?;
    Ok((graph, raw.independent))
}

/// A longer arrow that holds `arrow`, and whose other characters would pass for parts of the names.
fn misspelt_arrow<'a>(text: &'a str, arrow: &str) -> Option<&'a str> {
    text.match_indices(arrow).find_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + arrow.len()..]);
        let is_negative_number =
            after.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let start = before.trim_end_matches(['<', '-']).len();
        let extra =
            if is_negative_number { 0 } else { after.len() - after.trim_start_matches(['>', '-']).len() };
        (start < at || extra > 0).then(|| &text[start..at + arrow.len() + extra])
    })
}

/// Whether a name looks like a list of names, another edge, or a name and a colour.
fn is_more_than_a_name(name: &str) -> bool {
    let is_tuple = name.starts_with('(') && name.ends_with(')');
    let has_colour = name.ends_with(" red") || name.ends_with(" blue");
    has_colour
        || !is_tuple && [", ", "; ", " <- ", " - ", " => ", " → "].iter().any(|mark| name.contains(mark))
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

/// The two or more names in `a -> b -> c`.
pub(crate) fn chain<'a>(text: &'a str, arrow: &str) -> Result<Vec<&'a str>> {
    let names: Vec<&str> = text.split(arrow).map(str::trim).collect();
    if names.len() < 2 || names.contains(&"") {
        return Err(Error::syntax(format!("expected an edge such as `a {arrow} b`, not `{text}`")));
    }
    Ok(names)
}

fn is_word(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// A name as our own readers take it, which read every scalar as text.
pub(crate) fn name_scalar(name: &str) -> String {
    if is_word(name) { name.to_owned() } else { scalar(name) }
}

pub(crate) fn edge_scalar(from: &str, arrow: &str, to: &str) -> String {
    let text = format!("{from} {arrow} {to}");
    if is_word(from) && is_word(to) { text } else { scalar(&text) }
}

pub(super) fn from_annotated(graph: &Annotated, warnings: &mut Warnings) -> Result<Graph> {
    warn_of_arrowheads(graph, warnings);
    let names = graph.nodes.iter().map(|node| node.name.clone()).collect();
    Ok(Graph::new(graph.directed, names, graph.edges())?.on_line(graph.line))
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
