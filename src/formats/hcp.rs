//! TSPLIB's Hamiltonian cycle problems: undirected, with vertices counted from 1. A file may hold many.

use super::content_lines;
use super::graph::{Allowance, without_reverses};
use super::warnings::Warnings;
use crate::error::keyword;
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

/// A line's number and text.
type Line<'a> = (usize, &'a str);

/// The keywords that a problem may begin with.
const OPENING: [&str; 4] = ["NAME", "TYPE", "COMMENT", "DIMENSION"];
/// Keywords, and sections of numbers, that say nothing of the edges.
const IGNORED: [&str; 5] = ["NAME", "COMMENT", "DISPLAY_DATA_TYPE", "NODE_COORD_TYPE", "EDGE_WEIGHT_TYPE"];
const IGNORED_SECTIONS: [&str; 2] = ["NODE_COORD_SECTION", "DISPLAY_DATA_SECTION"];

/// A line's keyword in upper case, and its value.
fn entry(row: &str) -> (String, &str) {
    let (key, value) = row.split_once([':', ' ', '\t']).unwrap_or((row, ""));
    (key.to_uppercase(), value.trim_start_matches([':', ' ', '\t']))
}

fn is_opening(row: &str) -> bool {
    OPENING.contains(&&*entry(row).0)
}

/// Whether a text opens as TSPLIB's files do.
pub(super) fn begins(text: &str) -> bool {
    let mut rows = content_lines(text, '#').map(|(_, row)| row);
    let opens = rows.clone().next().is_some_and(|first| is_opening(first) && first.contains(':'));
    opens && rows.any(|row| entry(row).0 == "DIMENSION")
}

pub(super) fn read(text: &str, limits: &Limits, warnings: &mut Warnings) -> Vec<Result<Graph>> {
    let lines: Vec<Line> = content_lines(text, '#').collect();
    let (mut graphs, mut allowance) = (Vec::new(), Allowance::for_file(text.len(), limits));
    let mut rest = lines.as_slice();
    while let Some(&(line, first)) = rest.first() {
        let (problem, after) = rest.split_at(problem_length(rest));
        let has_keywords =
            problem.iter().any(|(_, row)| is_opening(row) || entry(row).0 == "EDGE_DATA_SECTION");
        if has_keywords || graphs.is_empty() {
            graphs.push(graph(problem, &mut allowance, limits).map(|graph| graph.on_line(line)));
        } else {
            warnings.add(line, format!("what follows EOF is ignored, from `{first}` on"));
        }
        rest = after;
    }
    graphs
}

/// How many lines the first problem has. It ends with EOF, or where another opens after its edges.
fn problem_length(lines: &[Line]) -> usize {
    let mut has_edges = false;
    for (at, (_, row)) in lines.iter().enumerate() {
        let key = entry(row).0;
        if has_edges && key != "COMMENT" && is_opening(row) {
            return at;
        } else if key == "EOF" {
            return at + 1;
        }
        has_edges |= key == "EDGE_DATA_SECTION";
    }
    lines.len()
}

fn graph(lines: &[Line], allowance: &mut Allowance, limits: &Limits) -> Result<Graph> {
    let last_line = lines.last().map(|&(line, _)| line);
    let (mut count, mut is_adjacency, mut edges) = (None, false, None);
    let mut rest = lines;
    while let [(line, row), below @ ..] = rest {
        let (key, value) = entry(row);
        let at_line = |error: Error| error.at(*line);
        let is_data = |(_, row): &&Line| !row.starts_with(char::is_alphabetic);
        let (data, after_data) = below.split_at(below.iter().take_while(is_data).count());
        rest = below;
        match &*key {
            "EDGE_DATA_SECTION" if edges.is_some() => {
                return Err(at_line(Error::syntax(
                    "this is a second EDGE_DATA_SECTION; begin each graph with NAME",
                )));
            }
            "EDGE_DATA_SECTION" => {
                let count =
                    count.ok_or_else(|| at_line(Error::syntax("DIMENSION must come before the edges")))?;
                allowance.spend(count).map_err(at_line)?;
                let has_eof = after_data.first().is_some_and(|(_, row)| entry(row).0 == "EOF");
                let section = Section { count, is_adjacency, has_eof };
                edges = Some(section.edges(data, limits).map_err(|error| error.at(last_line))?);
                rest = after_data;
            }
            "FIXED_EDGES" | "FIXED_EDGES_SECTION" => {
                let advice =
                    "remove the section, and force each of its edges by putting a new vertex in its middle";
                return Err(at_line(Error::invalid(format!("a puzzle cannot demand FIXED_EDGES; {advice}"))));
            }
            "TYPE" if !value.eq_ignore_ascii_case("HCP") => {
                return Err(at_line(Error::invalid(format!(
                    "this file has TYPE {value}; only HCP is a graph"
                ))));
            }
            "DIMENSION" => count = Some(super::number(value, "number of vertices").map_err(at_line)?),
            "EDGE_DATA_FORMAT" => {
                let formats = [("EDGE_LIST", false), ("ADJ_LIST", true)];
                is_adjacency = keyword("EDGE_DATA_FORMAT", value, &formats).map_err(at_line)?;
            }
            "TYPE" | "EOF" => {}
            key if IGNORED.contains(&key) => {}
            key if IGNORED_SECTIONS.contains(&key) => rest = after_data,
            _ => return Err(at_line(Error::syntax(format!("unknown keyword `{key}`")))),
        }
    }
    match (count, edges) {
        (Some(count), Some(edges)) => {
            Graph::numbered(false, count, 1, without_reverses(edges)).map_err(|error| error.at(last_line))
        }
        _ => Err(Error::syntax("there is no EDGE_DATA_SECTION").at(last_line)),
    }
}

/// What is known of an EDGE_DATA_SECTION before its numbers are read.
struct Section {
    count: usize,
    /// Whether a vertex is followed by all its neighbours and -1, or by just one.
    is_adjacency: bool,
    /// Whether EOF follows it, which closes it as well as -1 does.
    has_eof: bool,
}

impl Section {
    fn edges(&self, data: &[Line], limits: &Limits) -> Result<Vec<Edge>> {
        let (mut edges, mut tail, mut is_closed) = (Vec::new(), None, false);
        let words = data.iter().flat_map(|&(line, row)| row.split_whitespace().map(move |word| (line, word)));
        for (line, word) in words {
            match (word, tail) {
                (_, None) if word.eq_ignore_ascii_case("EOF") => is_closed = true,
                _ if is_closed => {
                    return Err(
                        Error::syntax(format!("expected EOF after the edges, found `{word}`")).at(line)
                    );
                }
                ("-1", None) => is_closed = true,
                ("-1", Some(_)) if self.is_adjacency => tail = None,
                (_, None) => tail = Some(super::vertex(word, self.count, line)?),
                (_, Some(from)) => {
                    edges.push(Edge { from, to: super::vertex(word, self.count, line)?, line: Some(line) });
                    limits.check_count(edges.len(), "edges")?;
                    tail = tail.filter(|_| self.is_adjacency);
                }
            }
        }
        if is_closed || self.has_eof && tail.is_none() {
            Ok(edges)
        } else {
            Err(Error::syntax("the edges do not end with -1, so the file may be cut short"))
        }
    }
}
