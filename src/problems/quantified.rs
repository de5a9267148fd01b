//! Quantified Boolean formulas in prenex conjunctive normal form.

use std::fmt;

use super::{Formula, Instance, Players, Problem, Question, Summary, Witness};
use crate::sat::Solver;
use crate::{Budget, Error, Result};

/// The solver recurses once for each variable outside the innermost existential block.
const MOST_OUTER_VARIABLES: usize = 1000;

/// Who picks a variable's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantifier {
    /// ∃: the player who wants the formula true.
    Exists,
    /// ∀: the other.
    ForAll,
}

impl fmt::Display for Quantifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["∃", "∀"][*self as usize])
    }
}

/// A formula with a quantifier for each variable. The question is whether it is true.
#[derive(Clone, Debug)]
pub struct QuantifiedFormula {
    prefix: Vec<(Quantifier, usize)>,
    matrix: Formula,
}

impl QuantifiedFormula {
    /// Checks and builds a formula. The prefix lists variables from 1, outermost first. A variable
    /// that it leaves out is existential, and outside all others.
    pub fn new(prefix: Vec<(Quantifier, usize)>, matrix: Formula) -> Result<QuantifiedFormula> {
        let count = matrix.variables();
        let mut is_bound = vec![false; count + 1];
        for &(_, variable) in &prefix {
            if !(1..=count).contains(&variable) {
                return Err(Error::invalid(format!("{variable} is not a variable from 1 to {count}")));
            }
            if is_bound[variable] {
                return Err(Error::invalid(format!("variable {variable} is bound twice")));
            }
            is_bound[variable] = true;
        }
        let free = (1..=count)
            .filter(|&variable| !is_bound[variable])
            .map(|variable| (Quantifier::Exists, variable));
        Ok(QuantifiedFormula { prefix: free.chain(prefix).collect(), matrix })
    }

    /// Every variable with its quantifier, outermost first.
    pub fn prefix(&self) -> &[(Quantifier, usize)] {
        &self.prefix
    }

    /// The clauses under the quantifiers.
    pub fn matrix(&self) -> &Formula {
        &self.matrix
    }

    /// The existential variables before the first universal one.
    pub fn first_block(&self) -> impl Iterator<Item = usize> + '_ {
        self.prefix
            .iter()
            .take_while(|(quantifier, _)| *quantifier == Quantifier::Exists)
            .map(|&(_, variable)| variable)
    }

    /// The prefix without the variables that stand in no clause, whose values cannot matter.
    pub(crate) fn used_prefix(&self) -> Vec<(Quantifier, usize)> {
        let mut is_used = vec![false; self.matrix.variables() + 1];
        for literal in self.matrix.clauses().iter().flatten() {
            is_used[literal.unsigned_abs() as usize] = true;
        }
        self.prefix.iter().copied().filter(|&(_, variable)| is_used[variable]).collect()
    }

    /// Whether it is true; an error of kind `Limit` if the budget runs out.
    pub fn is_true(&self, budget: &Budget) -> Result<bool> {
        self.is_true_given(Vec::new(), budget)
    }

    /// The same, once some of the outermost variables have these values.
    fn is_true_given(&self, literals: Vec<i32>, budget: &Budget) -> Result<bool> {
        let mut outer = self.used_prefix();
        let given: std::collections::HashSet<usize> =
            literals.iter().map(|literal| literal.unsigned_abs() as usize).collect();
        outer.retain(|(_, variable)| !given.contains(variable));
        // The SAT solver looks after the innermost existential block.
        let last_universal = outer.iter().rposition(|&(quantifier, _)| quantifier == Quantifier::ForAll);
        outer.truncate(last_universal.map_or(0, |place| place + 1));
        if outer.len() > MOST_OUTER_VARIABLES {
            let why = format!(
                "more than {MOST_OUTER_VARIABLES} variables outside the last block are too many to solve"
            );
            return Err(Error::limit(why));
        }
        Expansion { solver: self.matrix.solver(budget), literals }.holds(&outer)
    }
}

/// The plain solver, which tries both values of each variable in turn.
struct Expansion {
    solver: Solver,
    /// The values so far.
    literals: Vec<i32>,
}

impl Expansion {
    fn holds(&mut self, prefix: &[(Quantifier, usize)]) -> Result<bool> {
        let is_satisfiable = self.solver.solve_assuming(&self.literals, "solving the formula".to_owned());
        if !is_satisfiable.ok_or_else(Error::out_of_time)? {
            return Ok(false);
        }
        let Some((&(quantifier, variable), rest)) = prefix.split_first() else { return Ok(true) };
        let wanted = quantifier == Quantifier::Exists;
        for literal in [variable as i32, -(variable as i32)] {
            self.literals.push(literal);
            let holds = self.holds(rest)?;
            self.literals.pop();
            if holds == wanted {
                return Ok(wanted);
            }
        }
        Ok(!wanted)
    }
}

impl Problem for QuantifiedFormula {
    fn summary(&self) -> Summary {
        let blocks = self.prefix.chunk_by(|a, b| a.0 == b.0).count();
        self.matrix
            .summary_as("quantified-formula", "a quantified formula")
            .with_count(blocks, "block", "blocks")
    }

    fn solve(&self, question: &Question) -> Result<bool> {
        self.is_true(&question.budget)
    }

    fn check(&self, witness: &Witness, budget: &Budget) -> Result<()> {
        let Witness::FirstValues(literals) = witness else { return Err(witness.of_another_problem()) };
        if !literals.iter().map(|literal| literal.unsigned_abs() as usize).eq(self.first_block()) {
            return Err(Error::check(
                "the first values are not those of the outermost existential variables",
            ));
        }
        if !self.is_true_given(literals.clone(), budget)? {
            return Err(Error::check("the first values on the board make the formula false"));
        }
        Ok(())
    }

    fn smaller(&self, _: Players) -> Vec<Instance> {
        let with_prefix = |matrix| QuantifiedFormula { prefix: self.prefix.clone(), matrix }.into();
        self.matrix.shortened().into_iter().map(with_prefix).collect()
    }
}
