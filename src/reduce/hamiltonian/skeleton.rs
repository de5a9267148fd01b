//! The graph that a Hamiltonian reduction draws: the source, checked and with a few vertices split.

use crate::graph::Embedding;
use crate::problems::Graph;
use crate::reduce::planarity;
use crate::{Budget, Error, Result};

/// What stands at a vertex of the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A cell of wire, or nothing at all if it has no edge.
    Plain,
    /// A directed vertex of degree 3, with the dart of its lone in- or out-edge.
    Switch { trunk: usize },
    /// An undirected vertex of degree 3.
    Triangle,
    /// One edge of a vertex that no cycle can pass.
    DeadEnd,
    /// The end of a tail, where a path begins or ends.
    Terminal,
}

pub(super) struct Skeleton {
    /// The source's edges in order, then any two tails.
    pub embedding: Embedding,
    pub roles: Vec<Role>,
    /// The source vertex that each vertex comes from.
    pub origins: Vec<usize>,
}

impl Skeleton {
    /// With `as_path`, vertex 0 is split into a first and a last, each with a tail.
    pub fn new(graph: &Graph, as_path: bool, budget: &Budget) -> Result<Skeleton> {
        let mut ends: Vec<[usize; 2]> = graph.edges().iter().map(|edge| [edge.from, edge.to]).collect();
        let count = graph.names().len();
        let darts = planarity::check(graph, &ends, budget)?;
        let mut origins: Vec<usize> = (0..count).collect();
        let mut roles = vec![Role::Plain; count];
        let mut add = |origin: usize, role: Role| {
            origins.push(origin);
            roles.push(role);
            roles.len() - 1
        };
        for (vertex, darts) in darts.iter().enumerate() {
            let entering: Vec<usize> = darts.iter().copied().filter(|&dart| !leaves(dart)).collect();
            let is_one_way = entering.is_empty() || entering.len() == darts.len();
            let is_impassable = darts.len() < 2 || graph.is_directed() && is_one_way;
            if is_impassable {
                for dart in darts {
                    ends[dart / 2][dart % 2] = add(vertex, Role::DeadEnd);
                }
            } else if as_path && vertex == 0 {
                let last = add(0, Role::Plain);
                for dart in entering {
                    ends[dart / 2][1] = last;
                }
                ends.extend([[add(0, Role::Terminal), 0], [last, add(0, Role::Terminal)]]);
            }
        }
        let embedding = Embedding::new(roles.len(), &ends)
            .map_err(|_| Error::check("splitting a vertex broke planarity"))?;
        for (role, darts) in roles.iter_mut().zip(&embedding.rotation).filter(|(_, darts)| darts.len() == 3) {
            let is_lone =
                |&dart: &usize| darts.iter().filter(|&&other| leaves(other) == leaves(dart)).count() == 1;
            *role = match darts.iter().copied().find(is_lone) {
                Some(trunk) if graph.is_directed() => Role::Switch { trunk },
                _ => Role::Triangle,
            };
        }
        Ok(Skeleton { embedding, roles, origins })
    }
}

/// Whether a dart is the tail of its edge.
pub(super) fn leaves(dart: usize) -> bool {
    dart.is_multiple_of(2)
}
