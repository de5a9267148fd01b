//! Graphs as plain rows of names: edge lists, CSV and TSV tables, and adjacency lists.
//!
//! None of these has a standard, and almost any text is a valid edge list of some graph. The danger is
//! therefore not a refusal but another graph, read in silence. So each step makes the likeliest choice, and
//! warns if a second one was possible: `comments`, then `separator`, which tries the cuts of `rows`, then
//! `header`, and last `doubts`, which looks over the result.

pub(super) mod adjacency;
mod columns;
mod comments;
mod doubts;
pub(super) mod edges;
mod header;
mod rows;
mod separator;

use super::Format;
use super::warnings::Warnings;
use crate::Limits;

/// How many lines are enough to tell whether a text is a list.
const SAMPLE_LINES: usize = 200;

/// The kind of list that a text looks like, if any.
pub(super) fn resemblance(text: &str, limits: &Limits) -> Option<Format> {
    if adjacency::has_networkx_header(text) {
        return Some(Format::AdjacencyList);
    }
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with(['#', '%']));
    let sample: Vec<&str> = lines.take(SAMPLE_LINES).collect();
    let before_colon = |line: &&str| line.split_once(':').map(|(vertex, _)| vertex.trim().to_owned());
    let vertices: Option<Vec<String>> = sample.iter().map(before_colon).collect();
    if vertices
        .is_some_and(|all| !all.is_empty() && all.iter().all(|vertex| rows::whole_number(vertex).is_some()))
    {
        return Some(Format::AdjacencyList);
    }
    let sample = comments::strip(&sample.join("\n"), comments::Allowed::Anywhere).0;
    // Too many rows are for the reader to refuse, so they must not rule the format out here.
    let limits = Limits { vertices: limits.vertices.max(SAMPLE_LINES as u64), ..*limits };
    let cut = separator::best_cut(&sample, separator::OF_LISTS, &limits, &mut Warnings::on("")).ok()?;
    let has_keys = cut.rows.iter().any(|row| row.field(0).ends_with(':') || row.field(0).contains(": "));
    let has_edges = cut.rows.iter().any(|row| !row.is_lone());
    let is_well_shaped = has_edges && !has_keys && 2 * cut.misshapen < cut.rows.len();
    (cut.has_header || is_well_shaped).then_some(Format::EdgeList)
}
