//! Random formulas.

use crate::problems::Formula;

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
