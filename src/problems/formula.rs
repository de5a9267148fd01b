//! Formulas in conjunctive normal form.

use super::claiming;
use crate::sat::Solver;
use crate::{Budget, Error, Result};

/// A conjunction of clauses. A literal is a variable's number from 1, negative if it is negated.
#[derive(Clone, Debug)]
pub struct Formula {
    variables: usize,
    clauses: Vec<Vec<i32>>,
    /// The line of the first clause with a negation.
    pub(crate) negation_line: Option<usize>,
}

impl Formula {
    /// Checks and builds a formula.
    pub fn new(variables: usize, clauses: Vec<Vec<i32>>) -> Result<Formula> {
        match clauses
            .iter()
            .flatten()
            .find(|literal| !(1..=variables).contains(&(literal.unsigned_abs() as usize)))
        {
            Some(literal) => {
                Err(Error::invalid(format!("literal {literal} is not of a variable from 1 to {variables}")))
            }
            None => Ok(Formula { variables, clauses, negation_line: None }),
        }
    }

    /// The number of variables.
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// The clauses, in file order.
    pub fn clauses(&self) -> &[Vec<i32>] {
        &self.clauses
    }

    /// Whether every clause has a true literal. A variable with no value is false.
    pub fn is_satisfied_by(&self, values: &[bool]) -> bool {
        let is_true = |&literal: &i32| {
            (values.get(literal.unsigned_abs() as usize - 1) == Some(&true)) == (literal > 0)
        };
        self.clauses.iter().all(|clause| clause.iter().any(is_true))
    }

    /// Whether some assignment satisfies it; an error of kind `Limit` if the budget runs out.
    pub fn is_satisfiable(&self, budget: &Budget) -> Result<bool> {
        let mut solver = Solver::new(budget);
        self.clauses.iter().for_each(|clause| solver.clause(clause.iter().copied()));
        solver.decide("solving the formula")
    }

    /// For a formula without negations: whether Blue, moving first, can claim a variable of every
    /// clause, and which first claims do so. Variables are counted from 0 here.
    pub fn winning_claims(&self, budget: &Budget) -> Result<(bool, Vec<usize>)> {
        claiming::solve(self.variables, budget, &mut |claimed| Ok(self.is_satisfied_by(claimed)))
    }
}
