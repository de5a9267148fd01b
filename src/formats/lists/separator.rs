//! Choosing the separator of an edge list.
//!
//! A space, a comma or a tab may separate two names or be part of one, and the file does not say. So the
//! text is cut in each way that could apply, and the way that leaves the fewest misshapen rows is taken.

use super::columns::named_ends;
use super::rows::{self, Row, Separator, is_edge_data};
use crate::formats::warnings::Warnings;
use crate::{Limits, Result};

const TAB: Separator = Separator::One(b'\t');
const COMMA: Separator = Separator::One(b',');
const SEMICOLON: Separator = Separator::One(b';');

/// The separators to try on an edge list, the likeliest first.
pub(super) const OF_LISTS: &[Separator] = &[Separator::Any, TAB, Separator::Blanks, SEMICOLON, COMMA];
/// The same for a CSV or TSV file.
pub(super) const OF_TABLES: &[Separator] = &[TAB, COMMA, SEMICOLON, Separator::One(b'|'), Separator::Blanks];

/// A text, cut in one way.
pub(super) struct Cut {
    pub separator: Separator,
    pub rows: Vec<Row>,
    /// Whether a row names the columns with words that we know.
    pub has_header: bool,
    /// How many rows look like neither an edge nor a vertex.
    pub misshapen: usize,
    /// How many rows have fields that nothing but a weight would explain.
    unexplained: usize,
}

impl Cut {
    fn new(text: &str, separator: Separator, limits: &Limits) -> Result<Cut> {
        let rows = rows::split(text, separator, limits)?;
        let first = rows.iter().position(|row| !row.is_lone());
        let header = first.filter(|&first| named_ends(&rows[first].fields).is_some());
        let columns = header.map(|header| rows[header].fields.len());
        // What comes before a header is a title, of any shape.
        let body = &rows[header.unwrap_or(0)..];
        let misshapen = body.iter().filter(|row| is_misshapen(row, columns)).count();
        let unexplained =
            if header.is_some() { 0 } else { body.iter().filter(|row| row.fields.len() > 2).count() };
        Ok(Cut { separator, rows, has_header: header.is_some(), misshapen, unexplained })
    }

    /// The lower, the better. Cutting at everything wins any tie, since few names hold a separator.
    fn rank(&self) -> (usize, usize) {
        (self.misshapen, if self.separator == Separator::Any { 0 } else { self.unexplained })
    }

    /// The first line on which another cut has other names.
    fn first_difference(&self, other: &Cut) -> Option<usize> {
        let differ = |(own, other): &(&Row, &Row)| own.fields.iter().take(2).ne(other.fields.iter().take(2));
        self.rows.iter().zip(&other.rows).find(differ).map(|(own, _)| own.line)
    }
}

fn is_misshapen(row: &Row, columns: Option<usize>) -> bool {
    let has_right_width = match (columns, row.fields.as_slice()) {
        (_, [only]) => !only.contains(|c| Separator::Any.matches(c)),
        (Some(columns), fields) => fields.len() <= columns,
        (None, fields) => is_edge_data(&fields[2..]),
    };
    let is_whole_name = |field: &String| is_balanced(field) && !field.ends_with([',', ';']);
    !has_right_width || !row.fields.iter().take(2).all(is_whole_name)
}

/// Whether a field closes each bracket that it opens, as a piece of a tuple or a dictionary does not.
pub(super) fn is_balanced(field: &str) -> bool {
    field.matches(['(', '[', '{']).count() == field.matches([')', ']', '}']).count()
}

/// Cuts a text in the best of some ways, with a warning if another is as good and gives other names.
pub(super) fn best_cut(
    text: &str,
    separators: &[Separator],
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<Cut> {
    let mut usable = separators.iter().copied().filter(|&separator| is_worth_trying(separator, text));
    let mut best = Cut::new(text, usable.next().unwrap_or(separators[0]), limits)?;
    let mut rival = None;
    for separator in usable {
        // A wrong separator can make more fields than the limits allow, which only rules it out.
        let Ok(mut other) = Cut::new(text, separator, limits) else { continue };
        if other.rank() < best.rank() {
            std::mem::swap(&mut best, &mut other);
            rival = None;
        }
        if other.misshapen == best.misshapen {
            rival = rival.or(best.first_difference(&other).map(|line| (line, other.separator)));
        }
    }
    // A table that fits its header leaves no doubt.
    let is_table = matches!(best.separator, Separator::One(_)) && best.has_header && best.misshapen == 0;
    if let Some((line, other)) = rival.filter(|_| !is_table) {
        let (taken, other) = (best.separator.name(), other.name());
        let advice = "put names in double quotes to settle it";
        warnings.add(line, format!("names are taken to end at {taken}, but could end at {other}; {advice}"));
    }
    Ok(best)
}

fn is_worth_trying(separator: Separator, text: &str) -> bool {
    match separator {
        Separator::Any => true,
        Separator::Blanks => text.contains(' '),
        Separator::One(delimiter) => text.as_bytes().contains(&delimiter),
    }
}
