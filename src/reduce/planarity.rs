//! The demand that a source graph is planar, with degree at most 3.

use crate::graph::{Obstruction, Planarity};
use crate::problems::Graph;
use crate::{Budget, Error, Result};

const MOST_DEGREE: usize = 3;

/// Refuses a graph that is not planar or has a vertex of degree above 3. Gives each vertex's darts.
pub(super) fn check(graph: &Graph, ends: &[[usize; 2]], budget: &Budget) -> Result<Vec<Vec<usize>>> {
    let mut darts = vec![Vec::new(); graph.names().len()];
    for (dart, &vertex) in ends.as_flattened().iter().enumerate() {
        darts[vertex].push(dart);
    }
    let (mut reasons, mut line) = (Vec::new(), None);
    if let Some(vertex) = darts.iter().position(|darts| darts.len() > MOST_DEGREE) {
        let (name, degree) = (&graph.names()[vertex], darts[vertex].len());
        reasons.push(format!("vertex `{name}` has degree {degree}, but at most {MOST_DEGREE} is allowed"));
        line = graph.edges()[darts[vertex][MOST_DEGREE] / 2].line;
    }
    if let Planarity::NotPlanar(obstruction) = Planarity::of(darts.len(), ends, budget)? {
        reasons.push(describe(graph, &obstruction));
    }
    if reasons.is_empty() {
        return Ok(darts);
    }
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
