//! Constraint graphs with players: can the target be activated, and who wins the claiming?

use std::collections::HashSet;

use super::meaning::{Meaning, bits, members};
use super::{ConstraintGraph, VertexKind};
use crate::problems::{Edge, claiming};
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
            if let Some(meaning) = &own.meaning {
                constrain(&mut solver, meaning, &inputs, &outputs);
                continue;
            }
            for &output in &outputs {
                match own.kind {
                    VertexKind::Source => {}
                    VertexKind::Variable => variables.push(output),
                    VertexKind::And => {
                        for &input in &inputs {
                            solver.clause([-output, input]);
                        }
                    }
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
        let wanted: HashSet<usize> = edges.iter().copied().collect();
        let in_order = self.order_with_target_last().flat_map(|vertex| self.outputs(vertex)).copied();
        let mut order: Vec<usize> =
            in_order.filter(|edge| wanted.contains(edge) && *edge != self.target_edge()).collect();
        if wanted.contains(&self.target_edge()) {
            order.push(self.target_edge());
        }
        self.replay(&order).map(|()| order)
    }

    /// Checks that the edges can be reversed in this order, and that the last is the target's.
    pub(super) fn replay(&self, order: &[usize]) -> Result<()> {
        let mut is_reversed = vec![false; self.edges().len()];
        for &edge in order {
            let Some(&Edge { from: tail, .. }) = self.edges().get(edge) else {
                return Err(Error::check(format!("there is no edge {edge}")));
            };
            let mut inputs = self.inputs(tail).iter().map(|&input| is_reversed[input]);
            let is_legal = match self.vertices()[tail].kind {
                VertexKind::Gadget => {
                    let outputs = self.outputs(tail).iter().map(|&other| other == edge || is_reversed[other]);
                    let meaning = self.vertices()[tail].meaning.as_ref();
                    meaning.is_some_and(|meaning| meaning.allows(bits(inputs), bits(outputs)))
                }
                VertexKind::Source => true,
                VertexKind::And => inputs.all(|input| input),
                VertexKind::Choice => {
                    let has_chosen = self.outputs(tail).iter().any(|&other| is_reversed[other]);
                    inputs.any(|input| input) && !has_chosen
                }
                _ => inputs.any(|input| input),
            };
            if !is_legal || is_reversed[edge] {
                return Err(Error::check(format!("the edge {} cannot be reversed", self.edge_name(edge))));
            }
            is_reversed[edge] = true;
        }
        if order.last() != Some(&self.target_edge()) {
            let target = self.edge_name(self.target_edge());
            return Err(Error::check(format!("the edge {target} is not reversed")));
        }
        Ok(())
    }
}

/// One way is picked, and each active output has a rule of that way whose inputs are active.
fn constrain(solver: &mut Solver, meaning: &Meaning, inputs: &[Lit], outputs: &[Lit]) {
    let picked: Vec<Lit> = meaning.ways.iter().map(|_| solver.variable()).collect();
    solver.at_most_one(&picked);
    let mut reasons: Vec<Vec<Lit>> = outputs.iter().map(|&output| vec![-output]).collect();
    for (way, &is_picked) in meaning.ways.iter().zip(&picked) {
        for rule in way {
            let is_used = solver.variable();
            for needed in members(rule.needs).map(|input| inputs[input]).chain([is_picked]) {
                solver.clause([-is_used, needed]);
            }
            reasons[rule.output].push(is_used);
        }
    }
    for clause in reasons {
        solver.clause(clause);
    }
}
