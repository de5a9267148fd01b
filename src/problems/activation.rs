//! Constraint graphs with players: can the target be activated, and who wins the claiming?

use super::{ConstraintGraph, VertexKind, claiming};
use crate::sat::{Lit, Solver};
use crate::{Budget, Error, Result};

impl ConstraintGraph {
    /// Whether some choices activate the target, with no variable claimed; an error of kind `Limit`
    /// if the budget runs out.
    pub fn can_activate(&self, budget: &Budget) -> Result<bool> {
        self.activator(budget)(&[])
    }

    /// Whether Blue wins when the players claim the variables in turn and Blue then makes the
    /// choices, and which variable vertices are winning first claims.
    pub fn winning_claims(&self, budget: &Budget) -> Result<(bool, Vec<usize>)> {
        let variables: Vec<usize> = self.of_kind(VertexKind::Variable).collect();
        let (wins, claims) = claiming::solve(variables.len(), budget, &mut self.activator(budget))?;
        Ok((wins, claims.into_iter().map(|claim| variables[claim]).collect()))
    }

    /// A test of whether the target can be activated, given which variables Blue holds.
    fn activator(&self, budget: &Budget) -> impl FnMut(&[bool]) -> Result<bool> + use<> {
        let mut solver = Solver::new(budget);
        let active: Vec<Lit> = self.edges().iter().map(|_| solver.variable()).collect();
        let mut variables = Vec::new();
        for (vertex, own) in self.vertices().iter().enumerate() {
            let [inputs, outputs] = [self.inputs(vertex), self.outputs(vertex)]
                .map(|edges| edges.iter().map(|&edge| active[edge]).collect::<Vec<_>>());
            for &output in &outputs {
                match own.kind {
                    VertexKind::Source => {}
                    VertexKind::Variable => variables.push(output),
                    VertexKind::And => inputs.iter().for_each(|&input| solver.clause([-output, input])),
                    _ => solver.clause(inputs.iter().copied().chain([-output])),
                }
            }
            if own.kind == VertexKind::Choice {
                solver.at_most_one(&outputs);
            }
        }
        solver.clause([active[self.target_edge()]]);
        move |claimed| {
            let unclaimed =
                variables.iter().enumerate().filter(|&(variable, _)| claimed.get(variable) != Some(&true));
            let assumptions: Vec<Lit> = unclaimed.map(|(_, &output)| -output).collect();
            solver.solve_assuming(&assumptions, "solving the graph".to_owned()).ok_or_else(Error::out_of_time)
        }
    }

    /// Puts some edges in an order in which they can be reversed, ending with the target's, and
    /// checks each; or says why there is none.
    pub fn reversals_from(&self, edges: &[usize]) -> Result<Vec<usize>> {
        let mut wanted = vec![false; self.edges().len()];
        edges.iter().for_each(|&edge| wanted.get_mut(edge).into_iter().for_each(|wanted| *wanted = true));
        let (mut order, mut is_reversed) = (Vec::new(), vec![false; wanted.len()]);
        let all = self.order().iter().flat_map(|&vertex| self.outputs(vertex)).copied();
        for edge in all.filter(|&edge| wanted[edge] && edge != self.target_edge()).chain([self.target_edge()])
        {
            let tail = self.edges()[edge].from;
            let mut inputs = self.inputs(tail).iter().map(|&input| is_reversed[input]);
            let is_legal = match self.vertices()[tail].kind {
                VertexKind::Source => true,
                VertexKind::And => inputs.all(|input| input),
                VertexKind::Choice => {
                    inputs.any(|input| input) && !self.outputs(tail).iter().any(|&other| is_reversed[other])
                }
                _ => inputs.any(|input| input),
            };
            if !is_legal || !wanted[edge] {
                return Err(Error::check(format!(
                    "the edge {} {} reversed",
                    self.edge_name(edge),
                    if wanted[edge] { "cannot be" } else { "is not" }
                )));
            }
            is_reversed[edge] = true;
            order.push(edge);
        }
        Ok(order)
    }
}
