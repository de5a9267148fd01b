//! Formulas in conjunctive normal form.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::problem::{restore_as, store_as};
use super::{Instance, Players, Problem, Question, Summary, Witness, claiming};
use crate::sat::Solver;
use crate::{Budget, Error, Limits, Result};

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
        self.solver(budget).decide("solving the formula")
    }

    /// A SAT solver that holds the clauses.
    pub(super) fn solver(&self, budget: &Budget) -> Solver {
        let mut solver = Solver::new(budget);
        for clause in &self.clauses {
            solver.clause(clause.iter().copied());
        }
        solver
    }

    /// The formula without a clause, or without one literal of a clause.
    pub(super) fn shortened(&self) -> Vec<Formula> {
        let mut all = Vec::new();
        for (number, clause) in self.clauses.iter().enumerate() {
            let mut without_clause = self.clone();
            without_clause.clauses.remove(number);
            all.push(without_clause);
            for place in 0..clause.len() {
                let mut without_literal = self.clone();
                without_literal.clauses[number].remove(place);
                all.push(without_literal);
            }
        }
        all
    }

    pub(super) fn summary_as(&self, problem: &'static str, noun: &str) -> Summary {
        Summary::new(problem, noun).with_count(self.variables, "variable", "variables").with_count(
            self.clauses.len(),
            "clause",
            "clauses",
        )
    }

    /// For a formula without negations: whether Blue, moving first, can claim a variable of every
    /// clause, and which first claims do so. Variables are counted from 0 here.
    pub fn winning_claims(&self, budget: &Budget) -> Result<(bool, Vec<usize>)> {
        claiming::solve(self.variables, budget, &mut |claimed| Ok(self.is_satisfied_by(claimed)))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    variables: usize,
    clauses: Vec<Vec<i32>>,
}

impl Problem for Formula {
    fn summary(&self) -> Summary {
        self.summary_as("formula", "a formula")
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        match question.players {
            Players::Two => Ok(self.winning_claims(&question.budget)?.0),
            _ => self.is_satisfiable(&question.budget),
        }
    }

    fn check(&self, witness: &Witness, budget: &Budget) -> Result<()> {
        match witness {
            Witness::Assignment(values) if self.is_satisfied_by(values) => Ok(()),
            Witness::Assignment(_) => {
                Err(Error::check("the assignment on the board does not satisfy the formula"))
            }
            Witness::Claims(claims) => claiming::check_claims(claims, &self.winning_claims(budget)?.1),
            other => Err(other.of_another_problem()),
        }
    }

    fn smaller(&self, _: Players) -> Vec<Instance> {
        self.shortened().into_iter().map(Into::into).collect()
    }

    fn store(&self) -> Option<Value> {
        store_as("formula", Stored { variables: self.variables, clauses: self.clauses.clone() })
    }

    fn restore(stored: &Value) -> Option<Result<Formula>> {
        restore_as("formula", stored, |Stored { variables, clauses }| {
            Limits::default().check_count(variables, "variables")?;
            Formula::new(variables, clauses)
        })
    }
}
