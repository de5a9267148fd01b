//! TSPLIB's Hamiltonian cycle problems: undirected, with vertices counted from 1.

use super::graph::without_reverses;
use crate::error::keyword;
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

pub(super) fn read(text: &str, limits: &Limits) -> Result<Graph> {
    let mut lines = super::content_lines(text, '#');
    let (mut count, mut adjacency) = (None, false);
    let section = loop {
        let (line, row) = lines
            .next()
            .ok_or_else(|| Error::syntax("there is no EDGE_DATA_SECTION").at(text.lines().count()))?;
        let (key, value) = row.split_once([':', ' ', '\t']).unwrap_or((row, ""));
        let value = value.trim_start_matches([':', ' ', '\t']);
        let read = match &*key.to_uppercase() {
            "EDGE_DATA_SECTION" => break line,
            "TYPE" if !value.eq_ignore_ascii_case("HCP") => {
                Err(Error::invalid(format!("this file has TYPE {value}; only HCP is a graph")))
            }
            "DIMENSION" => super::number(value, "number of vertices").map(|number| count = Some(number)),
            "EDGE_DATA_FORMAT" => {
                keyword("EDGE_DATA_FORMAT", value, &[("EDGE_LIST", false), ("ADJ_LIST", true)])
                    .map(|list| adjacency = list)
            }
            "NAME" | "COMMENT" | "TYPE" => Ok(()),
            _ => Err(Error::syntax(format!("unknown keyword `{key}`"))),
        };
        read.map_err(|error| error.at(line))?;
    };
    let count = count.ok_or_else(|| Error::syntax("DIMENSION must come before the edges").at(section))?;
    limits.check_count(count, "vertices")?;

    let (mut edges, mut tail, mut is_closed) = (Vec::new(), None, false);
    for (line, word) in lines.flat_map(|(line, row)| row.split_whitespace().map(move |word| (line, word))) {
        match (word, tail) {
            _ if word.eq_ignore_ascii_case("EOF") => {
                is_closed = tail.is_none();
                break;
            }
            _ if is_closed => {
                return Err(Error::syntax(format!("expected EOF after the edges, found `{word}`")).at(line));
            }
            ("-1", None) => is_closed = true,
            ("-1", Some(_)) if adjacency => tail = None,
            (_, None) => tail = Some(super::vertex(word, count, line)?),
            (_, Some(from)) => {
                edges.push(Edge { from, to: super::vertex(word, count, line)?, line: Some(line) });
                tail = tail.filter(|_| adjacency);
            }
        }
    }
    if !is_closed {
        return Err(Error::syntax("the edges do not end with -1, so the file may be cut short")
            .at(text.lines().count()));
    }
    limits.check_count(edges.len(), "edges")?;
    Graph::numbered(false, count, 1, without_reverses(edges))
}
