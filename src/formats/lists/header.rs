//! What stands above the edges of a list: titles, a header, or a line of counts; and which columns to read.
//!
//! Nothing marks these rows, so they are told by their words, and by whether those words turn up again as
//! vertices. Wherever that is a guess, there is a warning.

use std::collections::HashSet;
use std::ops::Range;

use super::columns::{PLAIN_NAMES, columns_named, named_ends};
use super::rows::{Row, Separator, is_edge_data, is_number, whole_number};
use super::separator::Cut;
use crate::formats::Format;
use crate::formats::warnings::Warnings;

const HOW_TO_SETTLE: &str = "a first line that names the columns `source` and `target` settles it";

/// How to read the rows of a list.
pub(super) struct Layout {
    /// How many rows come before the graph's own.
    pub skipped: usize,
    /// The columns of an edge's tail and head.
    pub ends: [usize; 2],
    /// How many columns need no explaining: those that a header names, or else two.
    pub width: usize,
    /// The column in which Gephi says whether each edge is directed.
    pub type_column: Option<usize>,
    /// The vertices that a line of counts announces.
    pub announced: Range<usize>,
}

impl Layout {
    fn plain(skipped: usize) -> Layout {
        Layout { skipped, ends: [0, 1], width: 2, type_column: None, announced: 0..0 }
    }
}

pub(super) fn layout(cut: &Cut, format: Format, warnings: &mut Warnings) -> Layout {
    let Some(at) = cut.rows.iter().position(|row| !row.is_lone()) else { return Layout::plain(0) };
    let top = Top {
        above: &cut.rows[..at],
        first: &cut.rows[at],
        below: &cut.rows[at + 1..],
        is_table: format == Format::Csv,
        has_delimiters: format == Format::Csv || cut.separator != Separator::Any,
    };
    let layout =
        top.known_header(warnings).or_else(|| top.counts(warnings)).or_else(|| top.other_header(warnings));
    // Excel's note of the separator, such as `sep=;`, is certainly no vertex.
    match (layout, top.above.iter().find(|row| row.field(0) != "sep=")) {
        (Some(layout), Some(title)) => {
            warnings.add(title.line, format!("`{}` is read as a title, not as a vertex", title.text()));
            layout
        }
        (Some(layout), None) => layout,
        (None, _) => {
            top.warn_of_headless_list(warnings);
            Layout::plain(0)
        }
    }
}

/// The rows of a list, around the first that has two fields or more.
struct Top<'a> {
    above: &'a [Row],
    first: &'a Row,
    below: &'a [Row],
    /// Whether the file is CSV or TSV, in which a header is the rule.
    is_table: bool,
    has_delimiters: bool,
}

impl Top<'_> {
    fn names_below(&self, ends: [usize; 2]) -> impl Iterator<Item = &str> {
        self.below.iter().flat_map(move |row| ends.map(|end| row.field(end))).filter(|name| !name.is_empty())
    }

    /// Whether the first row's word in either of two columns is a vertex further down.
    fn recurs(&self, ends: [usize; 2]) -> bool {
        self.names_below(ends).any(|name| ends.iter().any(|&end| self.first.field(end) == name))
    }

    fn could_be_an_edge(&self) -> bool {
        !self.first.field(0).is_empty() && is_edge_data(&self.first.fields[2..])
    }

    fn under_header(&self, ends: [usize; 2], warnings: &mut Warnings) -> Layout {
        let header = &self.first.fields;
        let shift = usize::from(self.has_unnamed_index(warnings));
        Layout {
            ends: ends.map(|end| end + shift),
            width: header.len() + shift,
            type_column: header
                .iter()
                .position(|name| name.eq_ignore_ascii_case("type"))
                .map(|at| at + shift),
            ..Layout::plain(self.above.len() + 1)
        }
    }

    /// Whether each row begins with a number that the header has no field for, as R writes tables.
    fn has_unnamed_index(&self, warnings: &mut Warnings) -> bool {
        let width = self.first.fields.len() + 1;
        if !self.below.iter().all(|row| row.fields.len() == width) || !counts_up(self.below) {
            return false;
        }
        if self.below.iter().all(|row| is_number(row.field(width - 1))) {
            // Two names above three numbers are more often the ends and a weight.
            if width == 3 {
                return false;
            }
            let choice = "so the first is read as an index; name the last if it is a weight";
            warnings.add(self.first.line, format!("the header names one column too few, {choice}"));
        }
        true
    }

    fn known_header(&self, warnings: &mut Warnings) -> Option<Layout> {
        let ends = named_ends(&self.first.fields)?;
        if self.could_be_an_edge() {
            let is_plain = columns_named(&self.first.fields, PLAIN_NAMES).is_some();
            let is_expected = is_plain || self.is_table;
            let recurs = self.recurs(ends);
            if !is_expected && (recurs || self.below.is_empty()) {
                return None;
            }
            let has_numbers_below = self.names_below(ends).all(is_number);
            if recurs || !(is_expected || has_numbers_below) {
                self.warn_of_header(warnings);
            }
        }
        Some(self.under_header(ends, warnings))
    }

    fn warn_of_header(&self, warnings: &mut Warnings) {
        let advice = "if it is an edge, move it down or put a header above it";
        warnings.add(self.first.line, format!("`{}` is read as a header; {advice}", self.first.text()));
    }

    /// A first row that gives the numbers of vertices and of edges.
    fn counts(&self, warnings: &mut Warnings) -> Option<Layout> {
        let [vertices, edges] = self.first.fields.as_slice() else { return None };
        let (vertices, edges) = (whole_number(vertices)?, whole_number(edges)?);
        if edges != self.below.len() || vertices < 2 || self.below.iter().any(Row::is_lone) || edges == 0 {
            return None;
        }
        let names: HashSet<&str> = self.names_below([0, 1]).collect();
        let start = usize::from(!names.contains("0"));
        let range = start..vertices.checked_add(start)?;
        let is_numbered =
            names.iter().all(|name| whole_number(name).is_some_and(|number| range.contains(&number)));
        if !is_numbered && names.len() != vertices {
            return None;
        }
        let (line, text) = (self.first.line, self.first.text());
        if vertices != edges && self.first.fields.iter().all(|field| names.contains(&**field)) {
            let doubt = "but could be the numbers of vertices and edges; if so, remove it";
            warnings.add(line, format!("`{text}` is read as an edge, {doubt}"));
            return None;
        }
        warnings.add(line, format!("`{text}` is read as the numbers of vertices and edges, not as an edge"));
        Some(Layout {
            announced: if is_numbered { range } else { 0..0 },
            ..Layout::plain(self.above.len() + 1)
        })
    }

    /// A header whose names we do not know. The ends are its first two columns, after any index.
    fn other_header(&self, warnings: &mut Warnings) -> Option<Layout> {
        let has_index = self.first.field(0).is_empty() && self.first.fields.len() > 2;
        let ends = if has_index { [1, 2] } else { [0, 1] };
        if !has_index {
            let is_numeric = is_number(self.first.field(0)) && is_number(self.first.field(1));
            let is_unlike_the_rest = self.names_below(ends).all(|name| is_number(name) != is_numeric);
            let is_wordy = !self.could_be_an_edge() && (self.has_delimiters || self.is_as_wide_as_the_rest());
            let looks_like_one = is_unlike_the_rest || is_wordy || self.is_table && !is_numeric;
            if self.below.is_empty() || self.recurs(ends) || !looks_like_one {
                return None;
            }
        }
        let layout = self.under_header(ends, warnings);
        let [tail, head] = ends.map(|end| self.first.field(end));
        let columns = format!("with each edge from column `{tail}` to column `{head}`");
        warnings.add(self.first.line, format!("this line is read as a header, {columns}; {HOW_TO_SETTLE}"));
        Some(layout)
    }

    /// Whether every row has the first one's width, and ends in a number where that has a word.
    fn is_as_wide_as_the_rest(&self) -> bool {
        self.first.fields.len() == 3
            && self.below.iter().all(|row| row.fields.len() == 3 && is_number(row.field(2)))
    }

    /// Warns if the rows at the top, which are being read as part of the graph, may be no part of it.
    fn warn_of_headless_list(&self, warnings: &mut Warnings) {
        let is_apart = !self.below.is_empty() && !self.recurs([0, 1]);
        // pandas numbers the columns that have no names.
        let is_numbered = self.first.fields == ["0", "1"] && self.has_delimiters;
        if self.could_be_an_edge() && (is_apart || is_numbered || self.is_table) {
            let text = self.first.text();
            warnings.add(
                self.first.line,
                format!("`{text}` is read as an edge, not as a header; {HOW_TO_SETTLE}"),
            );
        }
        if let Some(top) = self.above.first().filter(|_| self.above.len() <= 2) {
            let name = top.field(0);
            if !self.first.fields.iter().any(|field| field == name)
                && self.names_below([0, 1]).all(|other| other != name)
            {
                let advice = "if it is a title or a count, remove it";
                warnings.add(top.line, format!("`{name}` is read as a vertex with no edges; {advice}"));
            }
        }
    }
}

/// Whether there are rows, and they begin with whole numbers that rise.
pub(super) fn counts_up(rows: &[Row]) -> bool {
    let numbers: Option<Vec<usize>> = rows.iter().map(|row| whole_number(row.field(0))).collect();
    numbers
        .is_some_and(|numbers| !numbers.is_empty() && numbers.is_sorted_by(|earlier, later| earlier < later))
}
