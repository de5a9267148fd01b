//! Solutions of source instances, by numbers and by names.

use std::fmt;

use serde::Serialize;

use crate::Error;

/// A Hamiltonian cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// Every vertex once, from vertex 0.
    pub vertices: Vec<usize>,
    /// The edge that leaves each of those.
    pub edges: Vec<usize>,
}

/// A solution of a source instance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Witness {
    /// A Hamiltonian cycle.
    Cycle(Cycle),
    /// A constraint graph's edges, in an order in which they can be reversed.
    Reversals(Vec<usize>),
    /// A value for each of a formula's variables.
    Assignment(Vec<bool>),
    /// Blue's winning first claims: a constraint graph's vertices, or a formula's variables from 0.
    Claims(Vec<usize>),
    /// Literals for a quantified formula's outermost existential variables, with which it stays true.
    FirstValues(Vec<i32>),
    /// Some of a graph's vertices, or of any numbered things.
    Subset(Vec<usize>),
}

impl Witness {
    /// The error for a problem that has no solutions of this sort.
    pub fn of_another_problem(&self) -> Error {
        Error::check("the solution is one of another problem")
    }
}

/// A [`Witness`] in the source's own names. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the list that its variant describes")]
pub enum Solution {
    /// The vertices of a Hamiltonian cycle, in order.
    Cycle {
        cycle: Vec<String>,
        #[serde(skip)]
        directed: bool,
    },
    /// Edges in a legal order of reversals, by name and by their numbers in the file from 0.
    Reversals { reversed: Vec<String>, reversed_numbers: Vec<usize> },
    /// The true literals.
    Assignment { assignment: Vec<i64> },
    /// The variables that Blue may claim first, and still win.
    Claims { claims: Vec<String> },
    /// The literals that Blue makes true first.
    FirstValues { first_values: Vec<i32> },
    /// What was picked.
    Subset { subset: Vec<String> },
    /// The PD code of all the board's knots, which has the diagram that was asked for.
    Diagram { pd: Vec<[usize; 4]> },
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |names: &[String]| if names.is_empty() { "none is needed".to_owned() } else { names.join(", ") };
        match self {
            Solution::Cycle { cycle, directed } => {
                let round: Vec<&str> = cycle.iter().chain(cycle.first()).map(String::as_str).collect();
                let arrow = if *directed { " -> " } else { " -- " };
                write!(f, "Hamiltonian cycle, checked edge by edge: {}", round.join(arrow))
            }
            Solution::Reversals { reversed, .. } => {
                write!(f, "Edges reversed, in a legal order: {}", reversed.join(", "))
            }
            Solution::Assignment { assignment } => write!(f, "Satisfying assignment: {assignment:?}"),
            Solution::Claims { claims } => write!(f, "Blue's winning first claims: {}", list(claims)),
            Solution::FirstValues { first_values } => {
                let literals: Vec<String> = first_values.iter().map(i32::to_string).collect();
                write!(f, "Blue's winning first values: {}", list(&literals))
            }
            Solution::Diagram { .. } => {
                write!(f, "The bare board's knots have that diagram, crossing for crossing.")
            }
            Solution::Subset { subset } => write!(f, "Picked, and checked: {}", list(subset)),
        }
    }
}
