//! Random formulas, and every small one.

use super::Take;
use crate::problems::Quantifier::{Exists, ForAll};
use crate::problems::{Formula, QuantifiedFormula};
use crate::{Limits, Result};

/// A formula whose clauses each have `width` different variables, or all if there are fewer.
pub fn formula(variables: usize, clauses: usize, width: usize, negations: bool, seed: u64) -> Formula {
    let mut rng = fastrand::Rng::with_seed(seed);
    let clause = |_| {
        let mut chosen = std::collections::BTreeSet::new();
        while chosen.len() < width.min(variables) {
            chosen.insert(rng.usize(1..=variables) as i32);
        }
        chosen
            .into_iter()
            .map(|variable| if negations && rng.bool() { -variable } else { variable })
            .collect()
    };
    Formula::new(variables, (0..clauses).map(clause).collect()).expect("every literal is of a variable")
}

/// A quantified formula whose clauses have up to three literals. Quantifiers may repeat, and
/// variables may be free. With about as many clauses as variables, about half are true.
pub fn quantified_formula(variables: usize, clauses: usize, seed: u64) -> QuantifiedFormula {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut order: Vec<usize> = (1..=variables).collect();
    rng.shuffle(&mut order);
    let quantifiers =
        [None, Some(Exists), Some(Exists), Some(Exists), Some(ForAll), Some(ForAll), Some(ForAll)];
    let prefix =
        order.into_iter().filter_map(|variable| Some((rng.choice(quantifiers)??, variable))).collect();
    let mut matrix = formula(variables, clauses, 3, true, rng.u64(..)).clauses().to_vec();
    for clause in matrix.iter_mut().filter(|clause| clause.len() > 1) {
        if rng.bool() {
            clause.remove(rng.usize(..clause.len()));
        }
    }
    Formula::new(variables, matrix)
        .and_then(|matrix| QuantifiedFormula::new(prefix, matrix))
        .expect("each variable is bound at most once")
}

/// Every formula of this many variables, with at most three different clauses. A clause has each
/// variable at most once, and may be empty.
pub(crate) fn all_formulas(variables: usize, limits: &Limits, take: Take<Formula>) -> Result<()> {
    const MOST_CLAUSES: usize = 3;
    let kinds_of_clause = 3usize.saturating_pow(variables as u32);
    limits.check_count(kinds_of_clause.saturating_pow(MOST_CLAUSES as u32) / 6, "instances")?;
    let mut clauses: Vec<Vec<i32>> = vec![Vec::new()];
    for variable in 1..=variables as i32 {
        let extended =
            |clause: &Vec<i32>| [variable, -variable].map(|literal| [&clause[..], &[literal]].concat());
        clauses.extend(clauses.iter().flat_map(extended).collect::<Vec<_>>());
    }
    add_clauses(variables, &mut Vec::new(), &clauses, MOST_CLAUSES, take)
}

fn add_clauses(
    variables: usize,
    chosen: &mut Vec<Vec<i32>>,
    candidates: &[Vec<i32>],
    most: usize,
    take: Take<Formula>,
) -> Result<()> {
    take(Formula::new(variables, chosen.clone())?)?;
    if chosen.len() < most {
        for (place, clause) in candidates.iter().enumerate() {
            chosen.push(clause.clone());
            add_clauses(variables, chosen, &candidates[place + 1..], most, take)?;
            chosen.pop();
        }
    }
    Ok(())
}
