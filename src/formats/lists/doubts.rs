//! Signs that a list which reads without error was meant as another graph. Each gives a warning.

use std::collections::{HashMap, HashSet};

use super::header::{Layout, counts_up};
use super::rows::{Row, is_number, whole_number};
use super::separator::is_balanced;
use crate::formats::graph::Names;
use crate::formats::warnings::Warnings;
use crate::problems::Edge;

pub(super) const ARROWS: [&str; 5] = ["->", "<-", "--", "=>", "→"];

/// Warns of a row of a table that has only one end, as a row of totals or of units does.
pub(super) fn about_lone_rows(rows: &[Row], layout: &Layout, warnings: &mut Warnings) {
    let lacks_an_end = |row: &&Row| layout.ends.iter().any(|&end| row.field(end).is_empty());
    if let Some(row) = rows.iter().find(lacks_an_end).filter(|_| layout.skipped > 0) {
        warnings.add(row.line, format!("`{}` has only one end, and is read as a vertex", row.text().trim()));
    }
}

/// Warns if the numbers that are being ignored as weights may be vertices.
pub(super) fn about_columns(rows: &[Row], layout: &Layout, warnings: &mut Warnings) {
    let extra = |row: &Row| row.field(layout.width).to_owned();
    let Some(weighted) = rows.iter().find(|row| is_number(&extra(row))) else { return };
    let are_all_weighted = rows.iter().all(|row| row.is_lone() || is_number(&extra(row)));
    let are_all_whole = rows.iter().all(|row| whole_number(&extra(row)).is_some());
    let doubt = if !are_all_weighted {
        "but other edges have none; it may be part of a name, or this may be an adjacency list (format `adjlist`)"
    } else if are_all_whole && rows.len() > 1 && counts_up(rows) {
        "but the first column counts up, as an index or an adjacency list does; a header that names the columns settles it"
    } else {
        return;
    };
    warnings.add(weighted.line, format!("`{}` is read as a weight, {doubt}", extra(weighted)));
}

pub(super) fn about_names(names: &Names, edges: &[Edge], warnings: &mut Warnings) {
    if edges.is_empty() && names.names.len() > 1 {
        warnings.add(
            None,
            "no line has two names, so the graph has no edges; put a space, tab or comma between them",
        );
    }
    let ends = edges.iter().flat_map(|edge| [edge.from, edge.to].map(|end| (edge.line, end)));
    let mut doubts: Vec<Option<&str>> = names.names.iter().map(|name| doubt_about(name, names)).collect();
    if let Some(vertex) = only_word(&names.names) {
        doubts[vertex] = doubts[vertex].or(Some("though every other name is a number"));
    }
    if let Some((line, end, doubt)) = ends.filter_map(|(line, end)| Some((line, end, doubts[end]?))).next() {
        warnings.add(line, format!("`{}` is read as a name, {doubt}", names.names[end]));
    }
    if let Some([first, second]) = twins(&names.names) {
        warnings
            .add(None, format!("{first:?} and {second:?} are spelt differently, so they are two vertices"));
    }
    if let Some(missing) = first_gap(&names.names) {
        let advice = "if it is one with no edges, give it a line of its own";
        warnings.add(None, format!("the vertices are numbered, but there is no vertex {missing}; {advice}"));
    }
}

fn doubt_about(name: &str, names: &Names) -> Option<&'static str> {
    let is_commented = name
        .split_once('#')
        .is_some_and(|(before, after)| !after.is_empty() && names.numbers.contains_key(before));
    if ARROWS.iter().any(|arrow| name.starts_with(arrow) || name.ends_with(arrow)) {
        Some("though it looks like part of an arrow")
    } else if !is_balanced(name) {
        Some("though its brackets do not match")
    } else if name.ends_with(':') {
        Some("though it looks like the start of an adjacency list (format `adjlist`)")
    } else if is_commented {
        Some("since a comment needs a space before its `#`")
    } else if name.strip_prefix('"').is_some_and(|rest| !rest.contains('"')) {
        Some("though its quote is never closed")
    } else {
        None
    }
}

/// The one name among several that is no number, such as a spreadsheet's mark for a missing value.
fn only_word(names: &[String]) -> Option<usize> {
    let mut words = (0..names.len()).filter(|&vertex| finite_number(&names[vertex]).is_none());
    words.next().filter(|_| words.next().is_none() && names.len() > 3)
}

fn finite_number(name: &str) -> Option<f64> {
    name.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Two names that differ only in their kind of space, or in how they write a number.
///
/// pandas writes `1.0` for `1` in any column that has a gap.
fn twins(names: &[String]) -> Option<[&str; 2]> {
    let mut spellings: HashMap<String, &str> = HashMap::new();
    names.iter().find_map(|name| {
        let plain = match finite_number(name) {
            // A long number loses digits when it is parsed, so one that is plain already is kept.
            Some(number) if whole_number(name).is_none() => number.to_string(),
            _ => name.split_whitespace().collect::<Vec<_>>().join(" "),
        };
        spellings.insert(plain, name).map(|earlier| [earlier, name])
    })
}

/// The first number that is no vertex, if the vertices are most of the numbers up to the highest.
///
/// igraph and others write no line for a vertex with no edges, and take it as read that it is there.
fn first_gap(names: &[String]) -> Option<usize> {
    let mut numbers: Vec<usize> = names.iter().map(|name| whole_number(name)).collect::<Option<_>>()?;
    numbers.sort_unstable();
    if numbers.last()? / 2 > numbers.len() {
        return None;
    }
    let start = numbers[0].min(1);
    (start..).zip(numbers).find(|(expected, found)| expected != found).map(|(expected, _)| expected)
}

/// The first edge that repeats an earlier one backward.
pub(super) fn first_reverse(edges: &[Edge]) -> Option<&Edge> {
    let mut seen = HashSet::new();
    edges.iter().filter(|edge| edge.from != edge.to).find(|edge| {
        seen.insert((edge.from, edge.to));
        seen.contains(&(edge.to, edge.from))
    })
}

/// Whether each edge but the loops had a reverse, given how many were listed and what is left without those.
pub(super) fn all_had_reverses(listed: usize, merged: &[Edge]) -> bool {
    listed - merged.len() == merged.iter().filter(|edge| edge.from != edge.to).count()
}
