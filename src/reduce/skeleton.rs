//! The graph that a Hamiltonian reduction draws: the source, checked and with a few vertices split.

use crate::graph::{Embedding, Obstruction};
use crate::problems::Graph;
use crate::{Error, Result};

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
    pub fn new(graph: &Graph, as_path: bool) -> Result<Skeleton> {
        let mut ends: Vec<[usize; 2]> = graph.edges().iter().map(|edge| [edge.from, edge.to]).collect();
        let count = graph.names().len();
        let darts = check(graph, &ends)?;
        let mut origins: Vec<usize> = (0..count).collect();
        let mut roles = vec![Role::Plain; count];
        let mut add = |origin: usize, role: Role| {
            origins.push(origin);
            roles.push(role);
            roles.len() - 1
        };
        for (vertex, darts) in darts.iter().enumerate() {
            let has_both_ways = [0, 1].into_iter().all(|way| darts.iter().any(|dart| dart % 2 == way));
            if darts.len() < 2 || graph.is_directed() && !has_both_ways {
                darts.iter().for_each(|dart| ends[dart / 2][dart % 2] = add(vertex, Role::DeadEnd));
            } else if as_path && vertex == 0 {
                let last = add(0, Role::Plain);
                darts.iter().filter(|&dart| dart % 2 == 1).for_each(|dart| ends[dart / 2][1] = last);
                ends.extend([[add(0, Role::Terminal), 0], [last, add(0, Role::Terminal)]]);
            }
        }
        let embedding = Embedding::new(roles.len(), &ends)
            .map_err(|_| Error::check("splitting a vertex broke planarity"))?;
        for (role, darts) in roles.iter_mut().zip(&embedding.rotation).filter(|(_, darts)| darts.len() == 3) {
            let is_lone = |dart: &&usize| darts.iter().filter(|&other| other % 2 == *dart % 2).count() == 1;
            *role = darts
                .iter()
                .find(is_lone)
                .filter(|_| graph.is_directed())
                .map_or(Role::Triangle, |&trunk| Role::Switch { trunk });
        }
        Ok(Skeleton { embedding, roles, origins })
    }
}

/// Refuses a graph that is not planar or has a vertex of degree above 3. Gives each vertex's darts.
pub(super) fn check(graph: &Graph, ends: &[[usize; 2]]) -> Result<Vec<Vec<usize>>> {
    let mut darts = vec![Vec::new(); graph.names().len()];
    ends.as_flattened().iter().enumerate().for_each(|(dart, &vertex)| darts[vertex].push(dart));
    let crowded = darts.iter().position(|darts| darts.len() > 3);
    let degree = crowded.map(|vertex| {
        format!(
            "vertex `{}` has degree {}, but at most 3 is allowed",
            graph.names()[vertex],
            darts[vertex].len()
        )
    });
    let planarity = Embedding::new(darts.len(), ends).err().map(|obstruction| describe(graph, &obstruction));
    let reasons: Vec<String> = degree.into_iter().chain(planarity).collect();
    if reasons.is_empty() {
        return Ok(darts);
    }
    let line = crowded.and_then(|vertex| graph.edges()[darts[vertex][3] / 2].line);
    Err(Error::invalid(reasons.join("; also, ")).at(line.or(graph.line)))
}

fn describe(graph: &Graph, obstruction: &Obstruction) -> String {
    let names =
        |vertices: &Vec<usize>| vertices.iter().map(|&vertex| &*graph.names()[vertex]).collect::<Vec<_>>();
    let groups: Vec<String> =
        obstruction.groups.iter().map(|group| format!("{{{}}}", names(group).join(", "))).collect();
    let paths: String =
        obstruction.paths.iter().map(|path| format!("\n  {}", names(path).join(" - "))).collect();
    let kind = if groups.len() == 1 { "K5" } else { "K3,3" };
    format!(
        "the graph is not planar: it holds a subdivision of {kind} on {}, by the paths{paths}",
        groups.join(" and ")
    )
}
