//! A weighted graph as a source problem: which solver answers, and how a board file keeps it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::formula::Orders;
use super::play::Play;
use super::search::{Search, Turn};
use super::{Variable, WeightedEdge, WeightedGraph, WeightedVertex, shrink, stops};
use crate::problems::problem::{restore_as, store_as};
use crate::problems::{
    Edge, Instance, Outline, Players, Problem, Question, Signal, Stop, Summary, Witness, claiming,
};
use crate::{Budget, Result};

const NAME: &str = "weighted-constraint-graph";

impl WeightedGraph {
    /// Each start that could be used, or `None` alone if there is none.
    fn starts(&self) -> Vec<Option<usize>> {
        let starts: Vec<_> =
            (0..self.vertices.len()).filter(|&vertex| self.is_start(vertex)).map(Some).collect();
        if starts.is_empty() { vec![None] } else { starts }
    }

    fn contested(&self) -> Vec<Variable> {
        self.variables.iter().copied().filter(|&variable| self.is_contested(variable)).collect()
    }

    /// The position once every edge that can go has gone. With no choice, the order does not matter.
    fn played_out(&self, start: Option<usize>) -> Play<'_> {
        let mut play = Play::new(self, start);
        play.reverse_all(|edge| edge);
        play
    }

    /// The answer by trying every order, if the graph is small enough.
    fn search(&self) -> Option<bool> {
        let mut search = Search::new(self);
        for start in self.starts() {
            if search.white_wins(&Play::new(self, start), Turn::White)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The winning first claims by trying every order, if the graph is small enough.
    fn search_claims(&self) -> Option<Vec<usize>> {
        let (mut search, mut claims) = (Search::new(self), Vec::new());
        for variable in self.contested() {
            let mut play = Play::new(self, None);
            play.reverse(variable.white);
            if search.white_wins(&play, Turn::Black)? {
                claims.push(variable.vertex);
            }
        }
        Some(claims)
    }

    /// A test of whether the target can be reversed, given which contested VARIABLEs White holds.
    fn reacher(&self, budget: &Budget) -> Result<impl FnMut(&[bool]) -> Result<bool>> {
        let (variables, mut orders) = (self.contested(), Orders::new(self, budget)?);
        Ok(move |held: &[bool]| {
            let lost = variables.iter().zip(held).filter(|(_, held)| !**held);
            orders.reach_target(&lost.map(|(variable, _)| variable.white).collect::<Vec<_>>())
        })
    }

    /// The answer and the winning first claims by the formula. A claim never hurts its maker, so the
    /// players claim first, and White then plays alone.
    pub(super) fn solve_by_formula(&self, budget: &Budget) -> Result<(bool, Vec<usize>)> {
        let variables = self.contested();
        let (wins, claims) = claiming::solve(variables.len(), budget, &mut self.reacher(budget)?)?;
        Ok((wins, claims.into_iter().map(|claim| variables[claim].vertex).collect()))
    }

    /// The VARIABLEs that White may claim first, and still win.
    pub fn winning_claims(&self, budget: &Budget) -> Result<Vec<usize>> {
        match self.search_claims() {
            Some(claims) => Ok(claims),
            None => Ok(self.solve_by_formula(budget)?.1),
        }
    }

    /// The position after the VARIABLEs have been claimed in turn, with no mistake by the winner.
    fn after_claims(&self, start: Option<usize>, budget: &Budget) -> Result<Play<'_>> {
        let (variables, mut play) = (self.contested(), Play::new(self, start));
        if !variables.is_empty() {
            let held = claiming::best_line(variables.len(), budget, &mut self.reacher(budget)?)?;
            for (variable, _) in variables.into_iter().zip(held).filter(|(_, held)| !held) {
                play.claim_for_black(variable);
            }
        }
        Ok(play)
    }
}

impl Problem for WeightedGraph {
    fn summary(&self) -> Summary {
        let is_free_end = |&vertex: &usize| self.degree(vertex) == 1 && self.vertices[vertex].end.is_none();
        let free_ends = (0..self.vertices.len()).filter(is_free_end);
        let mut summary = Summary::new(NAME, "a weighted constraint graph");
        summary.free_ends = free_ends.map(|vertex| self.vertices[vertex].name.clone()).collect();
        summary.with_graph_size(self.vertices.len(), self.edges.len())
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        self.check_players(question.players)?;
        if let Some(answer) = self.search() {
            return Ok(answer);
        }
        if question.players > Players::Zero {
            return Ok(self.solve_by_formula(&question.budget)?.0);
        }
        for start in self.starts() {
            question.budget.check_time()?;
            if self.played_out(start).is_reversed(self.target) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn check(&self, witness: &Witness, budget: &Budget) -> Result<()> {
        match witness {
            Witness::Reversals(order) => self.replay(order),
            Witness::Claims(claims) => claiming::check_claims(claims, &self.winning_claims(budget)?),
            other => Err(other.of_another_problem()),
        }
    }

    fn players(&self) -> Option<Players> {
        (0..self.vertices.len()).map(|vertex| self.players_at(vertex)).max()
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline {
            vertices: self.vertices.iter().map(|vertex| vertex.name.clone()).collect(),
            edges: self.edges.iter().map(|edge| Edge::new(edge.from, edge.to)).collect(),
            edge_names: self.edge_names(),
            directed: true,
        })
    }

    fn signal_from(&self, start: &str) -> Option<Signal> {
        let play = self.played_out(self.vertices.iter().position(|vertex| vertex.name == start));
        let edges = (0..self.edges.len()).map(|edge| play.is_reversed(edge)).collect();
        Some(Signal { succeeds: play.is_reversed(self.target), edges })
    }

    fn stops(&self, question: &Question) -> Result<Vec<Stop>> {
        Ok(stops::find(self, self.after_claims(self.starts()[0], &question.budget)?))
    }

    fn smaller(&self, _: Players) -> Vec<Instance> {
        shrink::smaller(self).into_iter().map(Into::into).collect()
    }

    fn store(&self) -> Option<Value> {
        let vertex = |vertex: &WeightedVertex| StoredVertex {
            name: vertex.name.clone(),
            end: vertex.end.map(|kind| kind.to_string()),
            inflow: vertex.inflow,
        };
        let edge = |(number, edge): (usize, &WeightedEdge)| (edge.from, edge.to, self.marks(number));
        let vertices = self.vertices.iter().map(vertex).collect();
        store_as(NAME, Stored { vertices, edges: self.edges.iter().enumerate().map(edge).collect() })
    }

    fn restore(stored: &Value) -> Option<Result<WeightedGraph>> {
        let vertex = |StoredVertex { name, end, inflow }| {
            let end = end.map(|kind| kind.parse()).transpose()?;
            Ok(WeightedVertex { end, inflow, ..WeightedVertex::new(name) })
        };
        let edge = |(from, to, marks): (usize, usize, String)| {
            let weight = marks.split(' ').next().unwrap_or_default().parse()?;
            let (is_black, is_target) = (marks.contains("black"), marks.contains("target"));
            Ok(WeightedEdge { is_black, is_target, ..WeightedEdge::new(from, to, weight) })
        };
        restore_as(NAME, stored, |Stored { vertices, edges }| {
            let vertices = vertices.into_iter().map(vertex).collect::<Result<_>>()?;
            WeightedGraph::new(vertices, edges.into_iter().map(edge).collect::<Result<_>>()?)
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    vertices: Vec<StoredVertex>,
    /// Each edge's tail, head and marks.
    edges: Vec<(usize, usize, String)>,
}

#[derive(Serialize, Deserialize)]
struct StoredVertex {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inflow: Option<usize>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::generate::weighted_graph;

    #[test]
    fn the_formula_agrees_with_trying_every_order() {
        let mut answers = [0; 2];
        for (seed, players) in (0..900).zip(Players::ALL.into_iter().cycle()) {
            let graph = weighted_graph(players, 16, seed);
            let searched = (graph.search().unwrap(), graph.search_claims().unwrap());
            assert_eq!(graph.solve_by_formula(&Budget::default()).unwrap(), searched, "seed {seed}");
            answers[usize::from(searched.0)] += 1;
        }
        assert!(answers.iter().all(|&count| count > 250), "{answers:?}");
    }
}
