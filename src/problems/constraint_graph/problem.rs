//! A constraint graph as a source problem.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::meaning::Meaning;
use super::{ConstraintGraph, Vertex, VertexKind};
use crate::problems::problem::{restore_as, store_as};
use crate::problems::{
    Edge, Instance, Outline, Players, Problem, Question, Signal, Summary, Witness, claiming,
};
use crate::{Budget, Error, Result};

const NAME: &str = "constraint-graph";

#[derive(Serialize, Deserialize)]
struct Stored {
    vertices: Vec<String>,
    kinds: Vec<String>,
    edges: Vec<Edge>,
    /// One for each vertex of the user's own kind, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    meanings: Vec<Meaning>,
}

impl ConstraintGraph {
    fn names(&self) -> Vec<String> {
        self.vertices.iter().map(|vertex| vertex.name.clone()).collect()
    }

    fn signal(&self, start: Option<usize>) -> Signal {
        let edges = self.evaluate(|vertex| Some(vertex) == start, |_| false);
        Signal { succeeds: edges[self.target_edge()], edges }
    }
}

impl Problem for ConstraintGraph {
    fn summary(&self) -> Summary {
        Summary::new(NAME, "a constraint graph").with_graph_size(self.vertices.len(), self.edges.len())
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        match question.players {
            Players::Zero => {
                for start in self.of_kind(VertexKind::Start) {
                    question.budget.check_time()?;
                    if self.signal(Some(start)).succeeds {
                        return Ok(true);
                    }
                }
                Ok(self.signal(None).succeeds)
            }
            Players::One => self.can_activate(&question.budget),
            Players::Two => Ok(self.winning_claims(&question.budget)?.0),
        }
    }

    fn check(&self, witness: &Witness, budget: &Budget) -> Result<()> {
        match witness {
            Witness::Reversals(order) => self.replay(order),
            Witness::Claims(claims) => claiming::check_claims(claims, &self.winning_claims(budget)?.1),
            other => Err(other.of_another_problem()),
        }
    }

    fn players(&self) -> Option<Players> {
        self.vertices.iter().map(|vertex| *vertex.players().start()).max()
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::new(self.names(), self.edges.clone(), true))
    }

    fn signal_from(&self, start: &str) -> Option<Signal> {
        let start = self.of_kind(VertexKind::Start).find(|&vertex| self.vertices[vertex].name == start);
        Some(self.signal(start))
    }

    fn smaller(&self, players: Players) -> Vec<Instance> {
        super::shrink::smaller(self, players).map(Into::into).collect()
    }

    fn store(&self) -> Option<Value> {
        let kinds = self.vertices.iter().map(|vertex| vertex.kind.to_string()).collect();
        let meanings = self.vertices.iter().filter_map(|vertex| vertex.meaning.as_deref().cloned()).collect();
        store_as(NAME, Stored { vertices: self.names(), kinds, edges: self.edges.clone(), meanings })
    }

    fn restore(stored: &Value) -> Option<Result<ConstraintGraph>> {
        restore_as(NAME, stored, |Stored { vertices, kinds, edges, meanings }| {
            let mut meanings = meanings.into_iter();
            let vertex = |(name, kind): (String, String)| {
                if kind != VertexKind::Gadget.to_string() {
                    return Ok(Vertex::new(name, kind.parse()?));
                }
                let damaged = || Error::syntax(format!("the notes do not say what vertex `{name}` does"));
                let meaning = meanings.next().filter(Meaning::is_whole).ok_or_else(damaged)?;
                Ok(Vertex::of_own_kind(name, Arc::new(meaning)))
            };
            ConstraintGraph::new(vertices.into_iter().zip(kinds).map(vertex).collect::<Result<_>>()?, edges)
        })
    }
}
