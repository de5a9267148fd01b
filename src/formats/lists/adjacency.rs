//! Adjacency lists: a vertex and then its neighbours on each line.
//!
//! NetworkX lists an undirected edge at one end, under a header of three comments. House of Graphs lists it
//! at both, puts a colon after the vertex, and leaves a blank line between graphs.

use std::collections::HashSet;

use super::comments::{self, Allowed};
use super::doubts;
use super::rows::{self, Row, Separator, whole_number};
use crate::formats::graph::{Names, without_reverses};
use crate::formats::warnings::Warnings;
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

/// How the second line of NetworkX's header begins. The first is the command that wrote the file.
const TIME_STAMP: &str = "# GMT ";

pub(in crate::formats) fn has_networkx_header(text: &str) -> bool {
    text.starts_with('#') && text.lines().nth(1).is_some_and(|line| line.starts_with(TIME_STAMP))
}

pub(in crate::formats) fn read(
    text: &str,
    directed: bool,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<Vec<Result<Graph>>> {
    let is_from_networkx = has_networkx_header(text);
    let (text, comments) = comments::strip(text, Allowed::Anywhere);
    let stamps: HashSet<usize> = comments
        .iter()
        .filter(|comment| comment.text.starts_with(TIME_STAMP))
        .map(|comment| comment.line)
        .collect();
    if let Some(comment) =
        comments.iter().find(|comment| comment.could_be_a_name() && !stamps.contains(&(comment.line + 1)))
    {
        comment.warn_of_name(warnings);
    }
    // NetworkX keeps to one separator, so any other is part of a name.
    let separator = match is_from_networkx {
        true if text.contains('\t') => Separator::One(b'\t'),
        true if text.contains(' ') => Separator::Blanks,
        _ => Separator::Any,
    };
    let mut rows = rows::split(&text, separator, limits)?;
    let has_colons = !is_from_networkx && remove_colons(&mut rows);
    let reader = Reader { directed, lists_every_vertex: is_from_networkx || has_colons, limits };
    let graph = |rows: &[Row]| {
        let graph = if is_multiline(rows) { reader.multiline(rows) } else { reader.graph(rows, warnings) };
        graph.map(|graph| graph.on_line(rows[0].line)).map_err(|error| error.at(rows[0].line))
    };
    Ok(graphs(&rows, &stamps).into_iter().map(graph).collect())
}

/// Takes the colon from after each row's vertex, if every row has one.
fn remove_colons(rows: &mut [Row]) -> bool {
    if !rows.iter().all(|row| row.field(0).contains(':') || row.field(1) == ":") {
        return false;
    }
    for row in rows {
        if row.field(1) == ":" {
            row.fields.remove(1);
        } else if let Some((vertex, neighbour)) = row.field(0).rsplit_once(':') {
            let parts = [vertex.to_owned()]
                .into_iter()
                .chain(Some(neighbour.to_owned()).filter(|name| !name.is_empty()));
            row.fields.splice(..1, parts.collect::<Vec<_>>());
        }
    }
    true
}

/// The rows of each graph. One begins under a header, or where the first vertex comes again after a gap.
fn graphs<'a>(rows: &'a [Row], stamps: &HashSet<usize>) -> Vec<&'a [Row]> {
    let (mut graphs, mut start) = (Vec::new(), 0);
    for at in 1..rows.len() {
        let mut gap = rows[at - 1].line + 1..rows[at].line;
        let starts_again = !gap.is_empty() && rows[at].field(0) == rows[start].field(0) && stamps.is_empty();
        if starts_again || gap.any(|line| stamps.contains(&line)) {
            graphs.push(&rows[start..at]);
            start = at;
        }
    }
    graphs.extend(Some(&rows[start..]).filter(|rest| !rest.is_empty()));
    graphs
}

/// Whether this is NetworkX's other form, which gives each neighbour a line, with the edge's dictionary.
fn is_multiline(rows: &[Row]) -> bool {
    let has_dictionary = |row: &Row| row.field(1) == "{}" || row.field(1).starts_with("{'");
    whole_number(rows[0].field(1)).is_some() && rows.iter().any(has_dictionary)
}

struct Reader<'a> {
    directed: bool,
    /// Whether the program that wrote the file gives every vertex a line.
    lists_every_vertex: bool,
    limits: &'a Limits,
}

impl Reader<'_> {
    fn graph(&self, rows: &[Row], warnings: &mut Warnings) -> Result<Graph> {
        let mut names = Names::default();
        let mut repeated = None;
        for row in rows {
            let known = names.names.len();
            if names.number(row.field(0)) < known {
                repeated = repeated.or(Some(row));
            }
        }
        let with_lines = names.names.len();
        let mut edges = Vec::new();
        for row in rows {
            let from = names.number(row.field(0));
            for neighbour in &row.fields[1..] {
                edges.push(Edge { from, to: names.number(neighbour), line: Some(row.line) });
            }
            // An undirected edge may be listed twice.
            self.limits.check_count(edges.len() / 2, "edges")?;
        }

        let advice = "a name with spaces needs double quotes";
        if let Some(row) = repeated {
            warnings.add(
                row.line,
                format!("`{}` begins two lines, which are read as one; {advice}", row.field(0)),
            );
        }
        if let Some(edge) =
            edges.iter().find(|edge| edge.to >= with_lines).filter(|_| self.lists_every_vertex)
        {
            let name = &names.names[edge.to];
            warnings.add(
                edge.line,
                format!("`{name}` has no line of its own, so the file may be cut short; {advice}"),
            );
        }
        doubts::about_names(&names, &edges, warnings);
        let edges = if self.directed { edges } else { undirected(edges, &names, warnings) };
        names.graph(self.directed, edges, self.limits)
    }

    fn multiline(&self, rows: &[Row]) -> Result<Graph> {
        let (mut names, mut edges, mut rest) = (Names::default(), Vec::new(), rows);
        while let [row, below @ ..] = rest {
            let degree = whole_number(row.field(1)).filter(|_| row.fields.len() == 2);
            let Some((neighbours, after)) = degree.and_then(|degree| below.split_at_checked(degree)) else {
                let wanted = "a vertex and the number of lines of neighbours that follow it";
                return Err(Error::syntax(format!("expected {wanted}, not `{}`", row.text())).at(row.line));
            };
            let from = names.number(row.field(0));
            for neighbour in neighbours {
                if !neighbour.field(1).starts_with('{') {
                    let found = neighbour.text();
                    return Err(Error::syntax(format!("expected a name and `{{…}}`, not `{found}`"))
                        .at(neighbour.line));
                }
                edges.push(Edge { from, to: names.number(neighbour.field(0)), line: Some(neighbour.line) });
            }
            rest = after;
        }
        names.graph(self.directed, edges, self.limits)
    }
}

/// Counts an edge once if it is listed at both ends, with a warning if only some are.
fn undirected(edges: Vec<Edge>, names: &Names, warnings: &mut Warnings) -> Vec<Edge> {
    let merged = without_reverses(edges.clone());
    if let Some(repeat) =
        doubts::first_reverse(&edges).filter(|_| !doubts::all_had_reverses(edges.len(), &merged))
    {
        let (from, to) = (&names.names[repeat.from], &names.names[repeat.to]);
        let choice = "the graph is read as undirected, with one edge between them";
        warnings
            .add(repeat.line, format!("`{from}` and `{to}` list each other, but others do not; {choice}"));
    }
    merged
}
