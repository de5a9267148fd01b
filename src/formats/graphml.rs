//! GraphML. Nested graphs are flattened, and data and ports are ignored.

use roxmltree::{Document, Node, ParsingOptions};

use super::graph::Names;
use crate::error::keyword;
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

pub(super) fn read(text: &str, limits: &Limits) -> Result<Vec<Graph>> {
    check_depth(text, limits)?;
    let skipped = text[..text.len() - text.trim_start().len()].matches('\n').count();
    let text = text.trim_start();
    let document =
        Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
            .map_err(|error| {
            Error::syntax(format!("this is not well-formed XML: {error}"))
                .at(skipped + error.pos().row as usize)
        })?;
    let breaks: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line = |node: Node| skipped + 1 + breaks.partition_point(|&at| at < node.range().start);
    let root = document.root_element();
    let graphs = root
        .children()
        .filter(|node| is(*node, "graph"))
        .map(|graph| read_graph(graph, &line, limits).map_err(|error| error.at(line(graph))));
    let graphs: Vec<Graph> = graphs.collect::<Result<_>>()?;
    if graphs.is_empty() {
        Err(Error::syntax("there is no <graph> in a <graphml>").at(line(root)))
    } else {
        Ok(graphs)
    }
}

/// The XML parser recurses, so depth is judged from the tags before it runs.
fn check_depth(text: &str, limits: &Limits) -> Result<()> {
    let mut depth = 0usize;
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        let is_empty = tag.split_once('>').is_some_and(|(inside, _)| inside.ends_with('/'));
        depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!is_empty) };
        limits.check_nesting(depth)?;
    }
    Ok(())
}

fn is(node: Node, name: &str) -> bool {
    node.is_element() && node.tag_name().name() == name
}

fn read_graph(graph: Node, line: &dyn Fn(Node) -> usize, limits: &Limits) -> Result<Graph> {
    let required = |node: Node<'_, '_>, key: &str| {
        let missing = || Error::syntax(format!("<{}> has no `{key}`", node.tag_name().name())).at(line(node));
        node.attribute(key).map(str::to_owned).ok_or_else(missing)
    };
    let default = |graph: Node| {
        keyword("edgedefault", &required(graph, "edgedefault")?, &[("directed", true), ("undirected", false)])
    };
    let members = |name: &'static str| {
        graph
            .descendants()
            .filter(move |&node| is(node, name) && node.parent().is_some_and(|parent| is(parent, "graph")))
    };
    if let Some(hyperedge) = members("hyperedge").next() {
        return Err(Error::invalid("a hyperedge is no edge of a graph").at(line(hyperedge)));
    }
    let mut names = Names::default();
    for (count, node) in members("node").enumerate() {
        let id = required(node, "id")?;
        if names.number(&id) != count {
            return Err(Error::invalid(format!("two nodes have the id `{id}`")).at(line(node)));
        }
    }
    let (mut edges, mut directed) = (Vec::new(), None);
    for edge in members("edge") {
        let fault = |message: String| Error::invalid(message).at(line(edge));
        let own = match edge.attribute("directed") {
            Some(word) => {
                keyword("`directed`", word, &[("true", true), ("false", false), ("1", true), ("0", false)])
            }
            None => default(edge.parent().unwrap_or(graph)),
        };
        if *directed.get_or_insert(own.clone().map_err(|error| error.at(line(edge)))?) != own? {
            return Err(fault("the graph mixes directed and undirected edges".to_owned()));
        }
        let [from, to] = ["source", "target"].map(|key| {
            let name = required(edge, key)?;
            names
                .numbers
                .get(&name)
                .copied()
                .ok_or_else(|| fault(format!("the edge names `{name}`, which is no node")))
        });
        edges.push(Edge { from: from?, to: to?, line: Some(line(edge)) });
    }
    Ok(names.graph(directed.map_or_else(|| default(graph), Ok)?, edges, limits)?.on_line(line(graph)))
}
