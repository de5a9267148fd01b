//! Bounds on sums of literals, by rustsat's encodings.

use std::collections::BTreeMap;

use rustsat::OutOfMemory;
use rustsat::encodings::CollectClauses;
use rustsat::encodings::pb::{BinaryAdder, BoundUpper, GeneralizedTotalizer};
use rustsat::instances::{BasicVarManager, ManageVars};
use rustsat::types::{self, Clause, Var};

use super::{Lit, Solver};

/// A totalizer propagates better than an adder, but is used only up to about this many clauses.
const MOST_TOTALIZER_CLAUSES: u64 = 1_500_000;
/// Up to this many literals, "at most one" is a clause for each pair.
const MOST_PAIRED: usize = 16;

impl Solver {
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() > MOST_PAIRED {
            return self.at_most(literals.iter().map(|&literal| (literal, 1)), 1);
        }
        for (at, &first) in literals.iter().enumerate() {
            for &second in &literals[..at] {
                self.clause([-first, -second]);
            }
        }
    }

    /// Demands that the weights of the true literals add up to at most `bound`.
    pub fn at_most(&mut self, terms: impl IntoIterator<Item = (Lit, u64)>, bound: u64) {
        let mut weights = BTreeMap::new();
        for (literal, weight) in terms.into_iter().filter(|&(_, weight)| weight > 0) {
            *weights.entry(literal).or_insert(0) += weight;
            if self.keep_time(1).is_err() {
                return;
            }
        }
        let (heavy, light): (Vec<_>, Vec<_>) = weights.into_iter().partition(|&(_, weight)| weight > bound);
        for (literal, _) in heavy {
            self.clause([-literal]);
        }
        if light.iter().map(|&(_, weight)| weight).sum::<u64>() <= bound {
            return;
        }
        let unit = light.iter().fold(0, |unit, &(_, weight)| gcd(unit, weight));
        let (count, bound) = (light.len() as u64, bound / unit);
        let are_equal = light.iter().all(|&(_, weight)| weight == unit);
        let sums_per_term = if are_equal { 1 } else { bound.min(count * count) };
        let terms = light.iter().map(|&(literal, weight)| {
            (types::Lit::new(literal.unsigned_abs() - 1, literal < 0), (weight / unit) as usize)
        });
        if count.saturating_mul(bound).saturating_mul(sums_per_term) <= MOST_TOTALIZER_CLAUSES {
            self.encode(terms.collect::<GeneralizedTotalizer>(), bound as usize);
        } else {
            self.encode(terms.collect::<BinaryAdder>(), bound as usize);
        }
    }

    /// Demands that at least `bound` of the literals are true.
    pub fn at_least(&mut self, literals: &[Lit], bound: u64) {
        match (literals.len() as u64).checked_sub(bound) {
            Some(spare) => self.at_most(literals.iter().map(|&literal| (-literal, 1)), spare),
            None => self.clause([]),
        }
    }

    fn encode(&mut self, mut encoding: impl BoundUpper, bound: usize) {
        let mut variables = BasicVarManager::from_next_free(Var::new(self.variables as u32));
        let encoded =
            encoding.encode_ub(bound..=bound, &mut Feed { solver: self, clauses: 0 }, &mut variables);
        self.variables = variables.n_used() as Lit;
        if encoded.is_err() {
            self.is_cut_short = true;
            return;
        }
        for unit in encoding.enforce_ub(bound).expect("this bound was just encoded") {
            self.clause([unit.to_ipasir()]);
        }
    }
}

/// Passes an encoding's clauses to the solver as they are made.
struct Feed<'a> {
    solver: &'a mut Solver,
    clauses: usize,
}

impl CollectClauses for Feed<'_> {
    fn n_clauses(&self) -> usize {
        self.clauses
    }

    /// An error is the only way to stop an encoding, and this is the only type of error.
    fn extend_clauses<T: IntoIterator<Item = Clause>>(&mut self, clauses: T) -> Result<(), OutOfMemory> {
        for clause in clauses {
            self.solver.clause(clause.into_iter().map(types::Lit::to_ipasir));
            self.clauses += 1;
            self.solver.keep_time(0).map_err(|_| OutOfMemory::ExternalApi)?;
        }
        Ok(())
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
