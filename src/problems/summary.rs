//! What an instance is, in one line, so that a misread file cannot pass unseen.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

/// The kind and size of an instance. It displays as "a directed graph of 6 vertices and 9 edges".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The problem's name, such as `hamiltonian-cycle`.
    pub problem: &'static str,
    /// Whether a graph that could be either is directed.
    pub directed: Option<bool>,
    /// A constraint graph's free ends. A mistyped name makes one.
    pub free_ends: Vec<String>,
    noun: String,
    counts: Vec<Count>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Count {
    amount: usize,
    one: &'static str,
    many: &'static str,
}

impl Summary {
    /// A summary from the problem's name, and what one instance is called, such as "a formula".
    pub fn new(problem: &'static str, noun: impl Into<String>) -> Summary {
        Summary { problem, directed: None, free_ends: Vec::new(), noun: noun.into(), counts: Vec::new() }
    }

    /// Adds a count, with the words for one and for many. The second is its key in JSON.
    #[must_use]
    pub fn with_count(mut self, amount: usize, one: &'static str, many: &'static str) -> Summary {
        self.counts.push(Count { amount, one, many });
        self
    }

    pub(super) fn with_graph_size(self, vertices: usize, edges: usize) -> Summary {
        self.with_count(vertices, "vertex", "vertices").with_count(edges, "edge", "edges")
    }

    /// The count of `vertices`, `edges`, `clauses` or whatever else the instance has.
    pub fn count(&self, many: &str) -> Option<usize> {
        self.counts.iter().find(|count| count.many == many).map(|count| count.amount)
    }

    /// What one instance is called.
    pub(crate) fn noun(&self) -> &str {
        &self.noun
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.noun)?;
        for (place, &Count { amount, one, many }) in self.counts.iter().enumerate() {
            let link = match place {
                0 => " of",
                _ if place + 1 == self.counts.len() => " and",
                _ => ",",
            };
            write!(f, "{link} {amount} {}", if amount == 1 { one } else { many })?;
        }
        Ok(())
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("problem", self.problem)?;
        for count in &self.counts {
            object.serialize_entry(count.many, &count.amount)?;
        }
        if let Some(directed) = self.directed {
            object.serialize_entry("directed", &directed)?;
        }
        if !self.free_ends.is_empty() {
            object.serialize_entry("free_ends", &self.free_ends)?;
        }
        object.end()
    }
}
