//! The model of a constraint graph, of kinds or of weights, or of a planar graph.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Part, places};
use crate::file::yaml::{self, Document, Entries, FileKind, Text, scalar};
use crate::formats::{self, WrittenEdge, chain, edge_scalar, name_scalar};
use crate::problems::{Instance, VertexKind, Weight};
use crate::{Error, Result};

/// Past this a drawing cannot be read, and the file is edited as text.
const MOST_VERTICES: usize = 500;
const MOST_EDGES: usize = 3 * MOST_VERTICES;

#[derive(Debug, Serialize, Deserialize)]
pub(in crate::editor) struct GraphModel {
    /// The kind of file.
    kind: String,
    directed: bool,
    pub(super) vertices: Vec<VertexModel>,
    pub(super) edges: Vec<EdgeModel>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct VertexModel {
    pub name: String,
    kind: Option<String>,
    inflow: Option<usize>,
    /// Where it is drawn, with y downward.
    pub at: Option<[f64; 2]>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EdgeModel {
    pub from: usize,
    pub to: usize,
    is_blue: bool,
    is_black: bool,
    is_target: bool,
    /// The ports that it names at its ends, where those are of the user's own kinds.
    from_port: Option<String>,
    to_port: Option<String>,
}

#[derive(Deserialize)]
struct Raw<'a, Vertices> {
    directed: Option<bool>,
    vertices: Option<Vertices>,
    #[serde(borrow)]
    inflow: Option<Entries<'a, usize>>,
    #[serde(borrow)]
    edges: Option<Vec<Text<'a>>>,
}

impl VertexModel {
    fn has_own_kind(&self) -> bool {
        self.kind.as_ref().is_some_and(|kind| kind.parse::<VertexKind>().is_err())
    }
}

/// A model that is being read, with each vertex's number by its name.
struct Builder {
    model: GraphModel,
    numbers: HashMap<String, usize>,
}

impl Builder {
    fn number(&mut self, name: &str) -> usize {
        *self.numbers.entry(name.to_owned()).or_insert_with(|| {
            self.model.vertices.push(VertexModel { name: name.to_owned(), ..VertexModel::default() });
            self.model.vertices.len() - 1
        })
    }

    fn vertex(&mut self, name: &str) -> &mut VertexModel {
        let number = self.number(name);
        &mut self.model.vertices[number]
    }

    /// A vertex of the user's own kind may be named with a port, as in `gate.a`.
    fn end(&mut self, text: &str) -> (usize, Option<String>) {
        let with_port = text.rsplit_once('.').filter(|_| !self.numbers.contains_key(text));
        if let Some((name, port)) = with_port
            && let Some(&number) = self.numbers.get(name)
            && self.model.vertices[number].has_own_kind()
        {
            return (number, Some(port.to_owned()));
        }
        (self.number(text), None)
    }

    fn add_chains(&mut self, edges: &[Text]) -> Result<()> {
        for text in edges {
            for ends in chain(text, self.model.arrow())?.windows(2) {
                let ((from, from_port), (to, to_port)) = (self.end(ends[0]), self.end(ends[1]));
                self.model.edges.push(EdgeModel { from, to, from_port, to_port, ..EdgeModel::default() });
            }
        }
        Ok(())
    }

    fn add_weighted(&mut self, edges: &[Text], listed: &[(Text, Text)]) -> Result<()> {
        let tails = edges.iter().filter_map(|text| Some(text.split_once("->")?.0.trim()));
        let known: HashSet<&str> = tails.chain(listed.iter().map(|(name, _)| &**name)).collect();
        for text in edges {
            let WrittenEdge { from, to, marks } = WrittenEdge::parse(text, &known)?;
            let (from, to, is_blue) = (self.number(from), self.number(to), marks.weight == Weight::Blue);
            let (is_black, is_target) = (marks.is_black, marks.is_target);
            self.model.edges.push(EdgeModel {
                from,
                to,
                is_blue,
                is_black,
                is_target,
                ..EdgeModel::default()
            });
        }
        Ok(())
    }
}

impl GraphModel {
    /// The model of a graph from another program's format.
    pub fn of(instance: &Instance) -> Result<GraphModel> {
        if formats::extension_of(instance) != "yaml" {
            return Err(Error::invalid(format!("{} is edited as text", instance.problem().summary().noun())));
        }
        let text = formats::write_instance(instance)?;
        GraphModel::read(&text, Document::new(&text).kind()?)
    }

    /// Reads the vertices and edges, whatever their degrees. Edges are numbered as the real reader does.
    pub fn read(text: &str, kind: FileKind) -> Result<GraphModel> {
        let document = Document::new(text);
        let model = GraphModel {
            kind: kind.name().to_owned(),
            directed: true,
            vertices: Vec::new(),
            edges: Vec::new(),
        };
        let mut builder = Builder { model, numbers: HashMap::new() };
        if kind == FileKind::Graph {
            let raw: Raw<Vec<String>> = document.parse()?;
            let edges = raw.edges.unwrap_or_default();
            builder.model.directed =
                raw.directed.unwrap_or(edges.first().is_none_or(|edge| edge.contains("->")));
            for name in raw.vertices.iter().flatten() {
                builder.number(name.trim());
            }
            builder.add_chains(&edges)?;
        } else {
            let raw: Raw<Entries<Text>> = document.parse()?;
            let (listed, edges) = (raw.vertices.unwrap_or_default().0, raw.edges.unwrap_or_default());
            for (name, word) in &listed {
                builder.vertex(name).kind = Some(match document.word::<VertexKind>(word) {
                    Err(_) if kind == FileKind::ConstraintGraph => word.to_string(),
                    built_in => built_in?.to_string(),
                });
            }
            match kind {
                FileKind::WeightedConstraintGraph => builder.add_weighted(&edges, &listed)?,
                _ => builder.add_chains(&edges)?,
            }
            for (name, minimum) in &raw.inflow.unwrap_or_default().0 {
                builder.vertex(name).inflow = Some(*minimum);
            }
        }
        let mut model = builder.model;
        model.check_size()?;
        places::read(text, &mut model.vertices);
        Ok(model)
    }

    fn check_size(&self) -> Result<()> {
        if self.vertices.len() > MOST_VERTICES || self.edges.len() > MOST_EDGES {
            let why = format!("a graph is drawn only up to {MOST_VERTICES} vertices and {MOST_EDGES} edges");
            return Err(Error::limit(why));
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        self.check_size()?;
        let mut names = HashSet::new();
        for VertexModel { name, .. } in &self.vertices {
            if name.is_empty() || name.trim() != name || name.contains("->") || name.contains(self.arrow()) {
                return Err(Error::invalid(format!("the name `{name}` cannot stand in an edge")));
            }
            if !names.insert(name) {
                return Err(Error::invalid(format!("two vertices are named `{name}`")));
            }
        }
        if self.edges.iter().any(|edge| edge.from.max(edge.to) >= self.vertices.len()) {
            return Err(Error::invalid("an edge has an end that is no vertex"));
        }
        Ok(())
    }

    fn arrow(&self) -> &'static str {
        if self.directed { "->" } else { "--" }
    }

    fn edge_line(&self, edge: &EdgeModel) -> String {
        let [from, to] = [(edge.from, &edge.from_port), (edge.to, &edge.to_port)].map(|(end, port)| {
            let vertex = &self.vertices[end];
            match port {
                Some(port) if vertex.has_own_kind() => format!("{}.{port}", vertex.name),
                _ => vertex.name.clone(),
            }
        });
        let plain = edge_scalar(&from, self.arrow(), &to);
        if self.kind != FileKind::WeightedConstraintGraph.name() {
            return format!("  - {plain}\n");
        }
        let weight = if edge.is_blue { Weight::Blue } else { Weight::Red };
        let (owner, target) =
            (if edge.is_black { " black" } else { "" }, if edge.is_target { " target" } else { "" });
        let line = format!("{from} -> {to} {weight}{owner}{target}");
        format!("  - {}\n", if line.starts_with(&plain) { line } else { scalar(&line) })
    }

    /// A mapping of the vertices that have some value.
    fn mapping(&self, value: impl Fn(&VertexModel) -> Option<String>) -> String {
        let entry = |vertex: &VertexModel| Some(format!("{}: {}", name_scalar(&vertex.name), value(vertex)?));
        format!("{{{}}}", self.vertices.iter().filter_map(entry).collect::<Vec<_>>().join(", "))
    }

    pub(super) fn parts(&self) -> Result<Vec<Part>> {
        self.check()?;
        let mut text = if self.kind == FileKind::Graph.name() {
            let names: Vec<String> = self.vertices.iter().map(|vertex| name_scalar(&vertex.name)).collect();
            format!("directed: {}\nvertices: [{}]\n", self.directed, names.join(", "))
        } else {
            format!("vertices: {}\n", self.mapping(|vertex| vertex.kind.as_deref().map(name_scalar)))
        };
        if self.vertices.iter().any(|vertex| vertex.inflow.is_some()) {
            text += &format!("inflow: {}\n", self.mapping(|vertex| Some(vertex.inflow?.to_string())));
        }
        text += if self.edges.is_empty() { "edges: []\n" } else { "edges:\n" };
        text.extend(self.edges.iter().map(|edge| self.edge_line(edge)));
        Ok(vec![
            Part { keys: &["celtic", "kind"], text: yaml::header(&scalar(&self.kind)) },
            Part { keys: &["directed", "vertices", "inflow", "edges"], text },
            Part { keys: &["places"], text: places::write(&self.vertices) },
        ])
    }
}
