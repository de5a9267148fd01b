//! GraphML, as NetworkX, igraph, Gephi and yEd write it. Nested graphs are flattened, and ports are ignored.

mod data;
mod depth;

use std::collections::{HashMap, HashSet};

use roxmltree::{Document, Node as Element, ParsingOptions};

use super::annotated::{Annotated, Link, Node};
use super::warnings::Warnings;
use crate::error::keyword;
use crate::{Error, Limits, Result};
use data::{IGRAPH_NAME, Keys};

/// Reads every graph of a file, each of which may be at fault by itself.
pub(super) fn parse(text: &str, limits: &Limits, warnings: &mut Warnings) -> Result<Vec<Result<Annotated>>> {
    depth::check(text, limits)?;
    // XML allows nothing before its declaration, but blank lines there do no harm.
    let xml = text.trim_start();
    let lines = Lines {
        skipped: text[..text.len() - xml.len()].matches('\n').count(),
        breaks: memchr::memchr_iter(b'\n', xml.as_bytes()).collect(),
    };
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        Error::syntax(format!("this is not well-formed XML: {error}"))
            .at(lines.skipped + error.pos().row as usize)
    })?;
    let root = document.root_element();
    let reader = Reader {
        node_keys: Keys::for_nodes(root, &lines),
        edge_keys: Keys::for_edges(root, &lines),
        lines: &lines,
        limits,
    };
    let graphs: Vec<Result<Annotated>> = children(root, "graph")
        .map(|graph| reader.graph(graph, warnings).map_err(|error| error.at(lines.of(graph))))
        .collect();
    if graphs.is_empty() {
        return Err(Error::syntax("there is no <graph> in a <graphml>").at(lines.of(root)));
    }
    Ok(graphs)
}

/// Finds an element's line without counting from the top each time.
struct Lines {
    /// How many come before the XML.
    skipped: usize,
    breaks: Vec<usize>,
}

impl Lines {
    fn of(&self, element: Element) -> usize {
        self.skipped + 1 + self.breaks.partition_point(|&at| at < element.range().start)
    }
}

fn is(element: Element, name: &str) -> bool {
    element.is_element() && element.tag_name().name() == name
}

fn children<'a, 'input>(
    parent: Element<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Element<'a, 'input>> {
    parent.children().filter(move |&child| is(child, name))
}

/// The nodes or the edges of a graph and of the graphs inside it.
fn members<'a, 'input>(
    graph: Element<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Element<'a, 'input>> {
    let is_in_graph = |element: Element| element.parent().is_some_and(|parent| is(parent, "graph"));
    graph.descendants().filter(move |&element| is(element, name) && is_in_graph(element))
}

struct Reader<'a> {
    node_keys: Keys<'a>,
    edge_keys: Keys<'a>,
    lines: &'a Lines,
    limits: &'a Limits,
}

impl Reader<'_> {
    fn graph(&self, graph: Element, warnings: &mut Warnings) -> Result<Annotated> {
        if let Some(hyperedge) = members(graph, "hyperedge").next() {
            return Err(Error::invalid("a hyperedge is no edge of a graph").at(self.lines.of(hyperedge)));
        }
        self.limits.check_count(members(graph, "node").count(), "vertices")?;
        self.limits.check_count(members(graph, "edge").count(), "edges")?;
        let mut nodes = self.nodes(graph)?;
        let links = self.links(graph, &nodes)?;
        let directed = self.is_directed(graph)?;
        warn_of_holders(graph, &nodes, warnings);
        use_igraph_names(&mut nodes);
        let mut graph = Annotated { directed, line: self.lines.of(graph), nodes, links };
        // yEd calls every graph directed, and shows an undirected one by leaving off the arrowheads.
        if graph.only_looks_undirected() {
            graph.directed = false;
            let why = "the graph is marked as directed, but no edge has an arrowhead";
            warnings.add(graph.line, format!("{why}; it is read as undirected"));
        }
        Ok(graph)
    }

    fn required<'a>(&self, element: Element<'a, '_>, key: &str) -> Result<&'a str> {
        element.attribute(key).ok_or_else(|| {
            Error::syntax(format!("<{}> has no `{key}`", element.tag_name().name()))
                .at(self.lines.of(element))
        })
    }

    fn nodes(&self, graph: Element) -> Result<Vec<Node>> {
        let ends: HashSet<&str> = members(graph, "edge")
            .flat_map(|edge| [edge.attribute("source"), edge.attribute("target")])
            .flatten()
            .collect();
        let (mut nodes, mut ids) = (Vec::new(), HashSet::new());
        for element in members(graph, "node") {
            let (id, line) = (self.required(element, "id")?, self.lines.of(element));
            if !ids.insert(id) {
                return Err(Error::invalid(format!("two nodes have the id `{id}`")).at(line));
            }
            // A group in yEd is a box around other nodes, unless an edge ends at it.
            if element.has_attribute("yfiles.foldertype") && !ends.contains(id) {
                continue;
            }
            let attributes = self.node_keys.attributes(element);
            let position = data::position(element, &attributes);
            nodes.push(Node { name: id.to_owned(), line, attributes, position });
        }
        Ok(nodes)
    }

    fn links(&self, graph: Element, nodes: &[Node]) -> Result<Vec<Link>> {
        let numbers: HashMap<&str, usize> = nodes.iter().map(|node| &*node.name).zip(0..).collect();
        let link = |edge: Element| {
            let line = self.lines.of(edge);
            let end = |key: &str| {
                let id = self.required(edge, key)?;
                let unknown = || Error::invalid(format!("the edge names `{id}`, which is no node")).at(line);
                numbers.get(id).copied().ok_or_else(unknown)
            };
            Ok(Link {
                from: end("source")?,
                to: end("target")?,
                line,
                attributes: self.edge_keys.attributes(edge),
            })
        };
        members(graph, "edge").map(link).collect()
    }

    /// Whether the edges are directed, on which they must all agree.
    fn is_directed(&self, graph: Element) -> Result<bool> {
        let mut agreed = None;
        for edge in members(graph, "edge") {
            let own = match edge.attribute("directed") {
                Some(word) => keyword(
                    "`directed`",
                    word,
                    &[("true", true), ("false", false), ("1", true), ("0", false)],
                ),
                None => self.edge_default(edge.parent().unwrap_or(graph)),
            };
            let own = own.map_err(|error| error.at(self.lines.of(edge)))?;
            if *agreed.get_or_insert(own) != own {
                return Err(
                    Error::invalid("the graph mixes directed and undirected edges").at(self.lines.of(edge))
                );
            }
        }
        agreed.map_or_else(|| self.edge_default(graph), Ok)
    }

    fn edge_default(&self, graph: Element) -> Result<bool> {
        keyword(
            "edgedefault",
            self.required(graph, "edgedefault")?,
            &[("directed", true), ("undirected", false)],
        )
    }
}

/// Gives the nodes the names that igraph knows them by, if each has one of its own.
fn use_igraph_names(nodes: &mut [Node]) {
    let names: Vec<String> = nodes
        .iter()
        .filter_map(|node| node.attributes.get(IGRAPH_NAME))
        .map(|name| name.value.clone())
        .collect();
    if names.iter().collect::<HashSet<_>>().len() == nodes.len() {
        for (node, name) in nodes.iter_mut().zip(names) {
            node.name = name;
        }
    }
}

/// Warns of the first node that holds a graph and is a vertex as well.
fn warn_of_holders(graph: Element, nodes: &[Node], warnings: &mut Warnings) {
    let holders: HashSet<&str> = members(graph, "node")
        .filter(|&node| children(node, "graph").next().is_some())
        .filter_map(|node| node.attribute("id"))
        .collect();
    if let Some(Node { name, line, .. }) = nodes.iter().find(|node| holders.contains(&*node.name)) {
        warnings.add(*line, format!("node `{name}` holds a graph, and is read as a vertex beside it"));
    }
}
