//! Constraint graphs with a kind at each vertex, from YAML, DOT and GraphML.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::annotated::{Annotated, Attribute};
use super::graph::{chain, edge_scalar, name_scalar};
use crate::error::{keyword, suggestion};
use crate::file::yaml::{Document, Entries, FileKind, Text};
use crate::problems::{ConstraintGraph, Edge, Meaning, Vertex, VertexKind};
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

/// The user's kinds of vertex.
pub(super) type OwnKinds<'a> = &'a [Arc<Meaning>];

/// A vertex of a built-in kind, or of one of the user's.
fn vertex_of(name: &str, kind: &str, own: OwnKinds) -> Result<Vertex> {
    let built_in = VertexKind::NAMES.iter().map(|&(word, _)| (word, None));
    let known: Vec<(&str, Option<&Arc<Meaning>>)> =
        built_in.chain(own.iter().map(|meaning| (&*meaning.kind, Some(meaning)))).collect();
    Ok(match keyword("kind of vertex", kind, &known)? {
        Some(meaning) => Vertex::of_own_kind(name, Arc::clone(meaning)),
        None => Vertex::new(name, kind.parse()?),
    })
}

/// One end of an edge: a vertex, and the port if the edge names one, as in `gate.a`.
#[derive(Clone, Copy)]
struct End<'a> {
    vertex: usize,
    port: Option<&'a str>,
}

pub(super) fn from_yaml(document: &Document, limits: &Limits, own: OwnKinds) -> Result<ConstraintGraph> {
    let raw: Raw = document.parse()?;
    limits.check_count(raw.vertices.0.len(), "vertices")?;
    limits.check_count(raw.edges.len(), "edges")?;
    let vertex = |(name, kind): &(Text, Text)| {
        let line = document.line(name).or_else(|| document.line(kind));
        Ok(Vertex { line, ..vertex_of(name, kind, own).map_err(|error| error.at(document.line(kind)))? })
    };
    let mut vertices: Vec<Vertex> = raw.vertices.0.iter().map(vertex).collect::<Result<_>>()?;

    let numbers: HashMap<&str, usize> =
        raw.vertices.0.iter().enumerate().map(|(number, (name, _))| (&**name, number)).collect();
    // For each vertex of the user's own kind, the port that each edge in names, and each edge out.
    let mut ports: BTreeMap<usize, [Vec<Option<&str>>; 2]> = BTreeMap::new();
    let mut edges = Vec::new();
    for text in &raw.edges {
        let line = document.line(text).or_else(|| document.key_line("edges"));
        let end = |name| {
            end_of(name, &numbers, &vertices).ok_or_else(|| {
                let hint = suggestion(name, vertices.iter().map(|vertex| &*vertex.name));
                let why = format!("edge `{}` names `{name}`, which is not under `vertices`{hint}", &**text);
                Error::invalid(why).at(line)
            })
        };
        let names = chain(text, "->").map_err(|error| error.at(line))?;
        let chain: Vec<End> = names.into_iter().map(end).collect::<Result<_>>()?;
        for pair in chain.windows(2) {
            edges.push(Edge { from: pair[0].vertex, to: pair[1].vertex, line });
            for (way, End { vertex, port }) in [pair[1], pair[0]].into_iter().enumerate() {
                if vertices[vertex].meaning.is_some() {
                    ports.entry(vertex).or_default()[way].push(port);
                }
            }
        }
    }
    for (vertex, [inputs, outputs]) in ports {
        let Vertex { name, line, meaning: Some(meaning), .. } = &mut vertices[vertex] else { continue };
        let in_order = meaning.for_edges(&inputs, &outputs);
        let blamed = |error: Error| Error::invalid(format!("vertex `{name}`: {}", error.message())).at(*line);
        *meaning = Arc::new(in_order.map_err(blamed)?);
    }
    ConstraintGraph::new(vertices, edges)
}

fn end_of<'a>(text: &'a str, numbers: &HashMap<&str, usize>, vertices: &[Vertex]) -> Option<End<'a>> {
    if let Some(&vertex) = numbers.get(text) {
        return Some(End { vertex, port: None });
    }
    let (name, port) = text.rsplit_once('.')?;
    let vertex = numbers.get(name).copied().filter(|&vertex| vertices[vertex].meaning.is_some())?;
    Some(End { vertex, port: Some(port) })
}

pub(super) fn from_annotated(graph: &Annotated, own: OwnKinds) -> Result<ConstraintGraph> {
    if !graph.directed {
        return Err(Error::invalid("a constraint graph must be a `digraph`, with arrows along the signal")
            .at(graph.line));
    }
    let vertices = graph.nodes.iter().map(|node| match node.attributes.get("kind") {
        Some(Attribute { value: kind, line }) => {
            let vertex = vertex_of(&node.name, kind, own).map_err(|error| error.at(*line))?;
            Ok(Vertex { line: Some(*line), ..vertex })
        }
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
    let end = |vertex: usize, edge: usize| {
        let Vertex { name, meaning, .. } = &graph.vertices()[vertex];
        let Some(meaning) = meaning else { return name.clone() };
        let mut ports = graph
            .inputs(vertex)
            .iter()
            .zip(&meaning.inputs)
            .chain(graph.outputs(vertex).iter().zip(&meaning.outputs));
        ports
            .find(|(own, _)| **own == edge)
            .map_or_else(|| name.clone(), |(_, port)| format!("{name}.{port}"))
    };
    let vertex =
        |vertex: &Vertex| format!("  {}: {}\n", name_scalar(&vertex.name), name_scalar(&vertex.kind_name()));
    let vertices = graph.vertices().iter().map(vertex);
    let edges = graph.edges().iter().enumerate().map(|(number, edge)| {
        format!("  - {}\n", edge_scalar(&end(edge.from, number), "->", &end(edge.to, number)))
    });
    format!(
        "{}vertices:\n{}edges:\n{}",
        FileKind::ConstraintGraph.header(),
        vertices.collect::<String>(),
        edges.collect::<String>()
    )
}
