//! Building a weighted graph, and refusing one that breaks a rule.

use std::collections::HashSet;

use super::{Variable, WeightedEdge, WeightedGraph, WeightedVertex};
use crate::problems::VertexKind;
use crate::{Error, Result};

impl WeightedGraph {
    /// Checks and builds a graph.
    pub fn new(vertices: Vec<WeightedVertex>, edges: Vec<WeightedEdge>) -> Result<WeightedGraph> {
        let mut names = HashSet::new();
        for vertex in &vertices {
            let is_new = names.insert(&vertex.name);
            if !is_new {
                return Err(
                    Error::invalid(format!("two vertices are named `{}`", vertex.name)).at(vertex.line)
                );
            }
        }
        let mut incoming = vec![Vec::new(); vertices.len()];
        let mut outgoing = incoming.clone();
        for (number, edge) in edges.iter().enumerate() {
            if edge.from.max(edge.to) >= vertices.len() {
                return Err(Error::invalid(format!("edge {number} has an end that is no vertex")));
            }
            outgoing[edge.from].push(number);
            incoming[edge.to].push(number);
        }
        let mut graph = WeightedGraph {
            vertices,
            edges,
            incoming,
            outgoing,
            slack: Vec::new(),
            target: 0,
            variables: Vec::new(),
        };
        let vertices = 0..graph.vertices.len();
        vertices.clone().try_for_each(|vertex| graph.check_end(vertex))?;
        graph.target = graph.find_target()?;
        graph.variables = graph.find_variables()?;
        graph.slack = vertices.map(|vertex| graph.starting_slack(vertex)).collect::<Result<_>>()?;
        Ok(graph)
    }

    fn fault_at(&self, vertex: usize, fault: String) -> Error {
        let vertex = &self.vertices[vertex];
        Error::invalid(format!("vertex `{}` {fault}", vertex.name)).at(vertex.line)
    }

    fn check_end(&self, vertex: usize) -> Result<()> {
        let degree = self.degree(vertex);
        let points_in = self.outgoing[vertex].is_empty();
        let fault = match self.vertices[vertex].end {
            _ if degree == 0 => "has no edge".to_owned(),
            None => return Ok(()),
            Some(kind) if !kind.is_end() => {
                format!("is listed as `{kind}`, but only ends are listed; the edges give the other kinds")
            }
            Some(kind) if degree > 1 => {
                format!("is listed as `{kind}`, which is an end, but it has {degree} edges")
            }
            Some(VertexKind::Sink) if points_in => {
                "is a `sink`, so its edge must point away from it: an edge starts against the signal"
                    .to_owned()
            }
            Some(kind @ (VertexKind::Start | VertexKind::Source | VertexKind::Variable)) if !points_in => {
                format!("is a `{kind}`, so its edge must point at it: an edge starts against the signal")
            }
            Some(_) => return Ok(()),
        };
        Err(self.fault_at(vertex, fault))
    }

    fn find_target(&self) -> Result<usize> {
        let is_target = |&edge: &usize| {
            let WeightedEdge { from, to, is_target, .. } = self.edges[edge];
            is_target || [from, to].iter().any(|&end| self.vertices[end].end == Some(VertexKind::Target))
        };
        let mut targets = (0..self.edges.len()).filter(is_target);
        let Some(target) = targets.next() else {
            let why = match self.edges.first() {
                Some(edge) => {
                    format!(
                        "no edge is the target; mark one, as in `{} {} target`",
                        self.ends_name(0),
                        edge.weight
                    )
                }
                None => "the graph has no edges, so none is the target".to_owned(),
            };
            return Err(Error::invalid(why).at(self.edges.first().and_then(|edge| edge.line)));
        };
        if let Some(second) = targets.next() {
            let [first_name, second_name] = [target, second].map(|edge| self.ends_name(edge));
            let why = format!("`{first_name}` and `{second_name}` are both targets; a graph has exactly one");
            return Err(Error::invalid(why).at(self.edges[second].line));
        }
        if self.edges[target].is_black {
            let why = format!(
                "the target `{}` is black, but it is White who must reverse it",
                self.ends_name(target)
            );
            return Err(Error::invalid(why).at(self.edges[target].line));
        }
        Ok(target)
    }

    /// The VARIABLEs, in the order of their vertices.
    fn find_variables(&self) -> Result<Vec<Variable>> {
        let mut variables = Vec::new();
        for (black, edge) in self.edges.iter().enumerate().filter(|(_, edge)| edge.is_black) {
            let is_from_free_end = self.degree(edge.from) == 1 && self.vertices[edge.from].end.is_none();
            let white = self.incoming[edge.to].iter().copied().find(|&other| !self.edges[other].is_black);
            match white {
                Some(white) if is_from_free_end && self.degree(edge.to) == 2 => {
                    variables.push(Variable { vertex: edge.to, white, black: Some(black) });
                }
                _ => {
                    let why = format!(
                        "the black edge `{}` is outside a VARIABLE, which is a vertex with just one white and one \
                         black edge pointing in, the black one from a free end",
                        self.ends_name(black)
                    );
                    return Err(Error::invalid(why).at(edge.line));
                }
            }
        }
        let listed = (0..self.vertices.len())
            .filter(|&vertex| self.vertices[vertex].end == Some(VertexKind::Variable));
        variables.extend(listed.map(|vertex| Variable {
            vertex,
            white: self.incoming[vertex][0],
            black: None,
        }));
        variables.sort_by_key(|variable| variable.vertex);
        Ok(variables)
    }

    fn starting_slack(&self, vertex: usize) -> Result<usize> {
        let inflow: usize = self.incoming[vertex].iter().map(|&edge| self.weight(edge)).sum();
        let minimum = self.minimum(vertex);
        let fault =
            || self.fault_at(vertex, format!("starts with inflow {inflow}, below its minimum of {minimum}"));
        inflow.checked_sub(minimum).ok_or_else(fault)
    }
}
