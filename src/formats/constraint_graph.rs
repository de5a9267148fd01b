//! Constraint graphs with a kind at each vertex, from YAML, DOT and GraphML.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::annotated::{Annotated, Attribute};
use super::graph::{chain, edge_scalar, name_scalar};
use crate::error::suggestion;
use crate::file::yaml::{Document, Entries, FileKind, Text};
use crate::problems::{ConstraintGraph, Edge, Vertex};
use crate::{Error, Limits, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    #[serde(borrow)]
    vertices: Entries<'a, Text<'a>>,
    #[serde(borrow)]
    edges: Vec<Text<'a>>,
}

pub(super) fn from_yaml(document: &Document, limits: &Limits) -> Result<ConstraintGraph> {
    let raw: Raw = document.parse()?;
    limits.check_count(raw.vertices.0.len(), "vertices")?;
    limits.check_count(raw.edges.len(), "edges")?;
    let vertex = |(name, kind): &(Text, Text)| {
        let line = document.line(name).or_else(|| document.line(kind));
        Ok(Vertex { name: name.to_string(), kind: document.word(kind)?, line })
    };
    let vertices: Vec<Vertex> = raw.vertices.0.iter().map(vertex).collect::<Result<_>>()?;
    let edges =
        raw.edges.iter().map(|edge| (&**edge, document.line(edge).or_else(|| document.key_line("edges"))));

    let numbers: HashMap<&str, usize> =
        vertices.iter().enumerate().map(|(number, vertex)| (&*vertex.name, number)).collect();
    let mut resolved = Vec::new();
    for (text, line) in edges {
        let number = |name: &str| {
            numbers.get(name).copied().ok_or_else(|| {
                let hint = suggestion(name, vertices.iter().map(|vertex| &*vertex.name));
                Error::invalid(format!("edge `{text}` names `{name}`, which is not under `vertices`{hint}"))
                    .at(line)
            })
        };
        let chain: Vec<usize> = chain(text, "->")
            .map_err(|error| error.at(line))?
            .into_iter()
            .map(number)
            .collect::<Result<_>>()?;
        resolved.extend(chain.windows(2).map(|pair| Edge { from: pair[0], to: pair[1], line }));
    }
    ConstraintGraph::new(vertices, resolved)
}

pub(super) fn from_annotated(graph: &Annotated) -> Result<ConstraintGraph> {
    if !graph.directed {
        return Err(Error::invalid("a constraint graph must be a `digraph`, with arrows along the signal")
            .at(graph.line));
    }
    let vertices = graph.nodes.iter().map(|node| match node.attributes.get("kind") {
        Some(Attribute { value: kind, line }) => Ok(Vertex {
            name: node.name.clone(),
            kind: kind.parse().map_err(|error: Error| error.at(*line))?,
            line: Some(*line),
        }),
        None => {
            let known = graph
                .nodes
                .iter()
                .filter(|node| node.attributes.get("kind").is_some())
                .map(|node| &*node.name);
            Err(Error::invalid(format!(
                "vertex `{}` has no `kind`{}",
                node.name,
                suggestion(&node.name, known)
            ))
            .at(node.line))
        }
    });
    let mut read = ConstraintGraph::new(vertices.collect::<Result<_>>()?, graph.edges())?;
    read.positions = graph.nodes.iter().map(|node| node.position).collect();
    Ok(read)
}

pub(super) fn to_yaml(graph: &ConstraintGraph) -> String {
    let name = |vertex: usize| &*graph.vertices()[vertex].name;
    let vertices =
        graph.vertices().iter().map(|vertex| format!("  {}: {}\n", name_scalar(&vertex.name), vertex.kind));
    let edges = graph
        .edges()
        .iter()
        .map(|edge| format!("  - {}\n", edge_scalar(name(edge.from), "->", name(edge.to))));
    format!(
        "{}vertices:\n{}edges:\n{}",
        FileKind::ConstraintGraph.header(),
        vertices.collect::<String>(),
        edges.collect::<String>()
    )
}
