//! Edge lists and tables of edges: a row for each edge, or for a vertex that has none.

use super::comments::{self, Allowed, Comment};
use super::header::{self, Layout};
use super::rows::{Row, Separator, is_edge_data, tuple_length};
use super::{doubts, separator};
use crate::formats::Format;
use crate::formats::graph::{Names, without_reverses};
use crate::formats::warnings::Warnings;
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result, Setting};

/// Reads [`Format::EdgeList`] or [`Format::Csv`].
pub(in crate::formats) fn read(
    text: &str,
    format: Format,
    directed: bool,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<Graph> {
    let (allowed, separators) = match format {
        Format::Csv => (Allowed::WholeLines, separator::OF_TABLES),
        _ => (Allowed::Anywhere, separator::OF_LISTS),
    };
    let (text, comments) = comments::strip(text, allowed);
    let text = without_brackets(&text).unwrap_or(text);
    let cut = separator::best_cut(&text, separators, limits, warnings)?;
    refuse_matrix(&cut.rows)?;
    let layout = header::layout(&cut, format, warnings);
    let rows = &cut.rows[layout.skipped..];
    let directed = stated_direction(rows, &layout)?.unwrap_or(directed);

    let mut names = Names::default();
    limits.check_count(layout.announced.len(), "vertices")?;
    for number in layout.announced.clone() {
        names.number(&number.to_string());
    }
    let mut edges = Vec::new();
    for row in rows {
        check_row(row, &layout, cut.separator).map_err(|error| error.at(row.line))?;
        match layout.ends.map(|end| row.field(end)) {
            ["", ""] => return Err(Error::syntax(format!("`{}` names no vertex", row.text())).at(row.line)),
            [only, ""] | ["", only] => _ = names.number(only),
            [from, to] => {
                edges.push(Edge { from: names.number(from), to: names.number(to), line: Some(row.line) })
            }
        }
    }

    warn_of_comments(&comments, directed, warnings);
    doubts::about_lone_rows(rows, &layout, warnings);
    doubts::about_columns(rows, &layout, warnings);
    doubts::about_names(&names, &edges, warnings);
    let edges = if directed { edges } else { merge_directions(edges, &names, warnings) };
    names.graph(directed, edges, limits)
}

/// The text without the brackets around its lines, if every line is a pair as Python prints it: `(0, 1)`.
fn without_brackets(text: &str) -> Option<String> {
    let mut bare = String::new();
    for line in text.lines() {
        let line = line.trim().trim_end_matches(',');
        if !line.is_empty() {
            let length = tuple_length(line).filter(|&length| length == line.len())?;
            bare.push_str(&line[1..length - 1]);
        }
        bare.push('\n');
    }
    Some(bare)
}

/// Refuses a square of zeros and ones, with or without labels along its top and its side.
fn refuse_matrix(rows: &[Row]) -> Result<()> {
    let size = rows.last().map_or(0, |row| row.fields.len());
    let is_bit = |field: &String| ["0", "1", "0.0", "1.0"].contains(&&**field);
    let is_square = |size: usize| {
        let Some(top @ 0..=1) = rows.len().checked_sub(size) else { return false };
        let has_bits = |row: &Row| row.fields.len() >= size && row.fields.iter().rev().take(size).all(is_bit);
        size >= 3 && rows[top..].iter().all(has_bits)
    };
    if is_square(size) || is_square(size.saturating_sub(1)) {
        let advice = "convert it with NetworkX's `from_numpy_array` and `write_graphml`";
        return Err(Error::syntax(format!("this is an adjacency matrix, which is not read; {advice}"))
            .at(rows[0].line));
    }
    Ok(())
}

/// Whether the edges are directed, if the table has Gephi's column for that.
fn stated_direction(rows: &[Row], layout: &Layout) -> Result<Option<bool>> {
    let Some(column) = layout.type_column else { return Ok(None) };
    let mut stated = None;
    for row in rows {
        let own = match &*row.field(column).to_lowercase() {
            "directed" => true,
            "undirected" => false,
            _ => continue,
        };
        if *stated.get_or_insert(own) != own {
            return Err(Error::invalid("the graph mixes directed and undirected edges").at(row.line));
        }
    }
    Ok(stated)
}

fn check_row(row: &Row, layout: &Layout, separator: Separator) -> Result<()> {
    let [tail, head] = layout.ends.map(|end| row.field(end));
    if tail.contains('\n') || head.contains('\n') {
        return Err(Error::syntax("a quoted name runs past the end of this line"));
    }
    let is_arrow = |word: &str| word.contains(['-', '=', '→']) && word.chars().all(|c| "<>-=→".contains(c));
    if is_arrow(head) && row.fields.len() > 2
        || row.is_lone() && doubts::ARROWS.iter().any(|arrow| tail.contains(arrow))
    {
        let advice = "write an edge as `a b`, or put `digraph {` and `}` around the lines to make them DOT";
        return Err(Error::syntax(format!(
            "`{}` has an arrow, which an edge list does not; {advice}",
            row.text()
        )));
    }
    if is_edge_data(row.fields.get(layout.width..).unwrap_or_default()) {
        return Ok(());
    }
    if layout.skipped > 0 {
        let (found, wanted, separator) = (row.fields.len(), layout.width, separator.name());
        let why = format!("`{}` has {found} fields, not {wanted}, when it is cut at {separator}", row.text());
        return Err(Error::syntax(format!("{why}; put names in double quotes")));
    }
    let advice = "put a name with spaces in double quotes, and a header above any other columns; \
                  if this is an adjacency list, its format is `adjlist`";
    Err(Error::syntax(format!("expected an edge as two names, not `{}`; {advice}", row.text()))
        .mended_by(Setting::Format))
}

fn warn_of_comments(comments: &[Comment], directed: bool, warnings: &mut Warnings) {
    if let Some(comment) = comments.iter().find(|comment| comment.could_be_an_edge()) {
        comment.warn_of_name(warnings);
    }
    if let Some(comment) = comments.iter().find(|comment| comment.says_directed()).filter(|_| !directed) {
        warnings.add(comment.line, "this comment calls the graph directed, but it is read as undirected");
    }
}

/// Makes one undirected edge of each two, if the file lists every edge in both directions.
fn merge_directions(edges: Vec<Edge>, names: &Names, warnings: &mut Warnings) -> Vec<Edge> {
    let Some(repeat) = doubts::first_reverse(&edges) else { return edges };
    let (line, from, to) = (repeat.line, &names.names[repeat.from], &names.names[repeat.to]);
    let merged = without_reverses(edges.clone());
    if doubts::all_had_reverses(edges.len(), &merged) {
        warnings.add(
            line,
            "every edge is listed in both directions; each such pair is read as one undirected edge",
        );
        return merged;
    }
    let choice = "the graph is read as undirected, so these are two parallel edges";
    warnings.add(line, format!("`{from}` and `{to}` are joined in both directions; {choice}"));
    edges
}
