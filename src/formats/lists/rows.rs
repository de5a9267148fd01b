//! Cutting the text of a list into rows of fields.

use crate::{Error, Limits, Result};

/// What stands between the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces, tabs, commas and semicolons.
    Any,
    /// Any run of spaces and tabs.
    Blanks,
    /// Exactly one of this character, as in CSV.
    One(u8),
}

impl Separator {
    pub fn name(self) -> &'static str {
        match self {
            Separator::Any => "every space, tab, comma and semicolon",
            Separator::Blanks => "spaces",
            Separator::One(b'\t') => "tabs",
            Separator::One(b',') => "commas",
            Separator::One(b';') => "semicolons",
            Separator::One(_) => "bars",
        }
    }

    pub fn matches(self, c: char) -> bool {
        match self {
            Separator::Any => c.is_whitespace() || c == ',' || c == ';',
            Separator::Blanks => c.is_whitespace(),
            Separator::One(byte) => c == char::from(byte),
        }
    }
}

/// A line's fields. There is at least one, and the last is not empty.
pub(super) struct Row {
    pub line: usize,
    pub fields: Vec<String>,
}

impl Row {
    /// A field, which is empty if the row is too short to have it.
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    pub fn is_lone(&self) -> bool {
        self.fields.len() == 1
    }

    /// The fields, for a message.
    pub fn text(&self) -> String {
        let shown = &self.fields[..self.fields.len().min(12)];
        shown.join(" ") + if shown.len() < self.fields.len() { " …" } else { "" }
    }
}

/// The rows of a text that has no comments.
pub(super) fn split(text: &str, separator: Separator, limits: &Limits) -> Result<Vec<Row>> {
    let mut rows = Rows { rows: Vec::new(), lone: 0, limits };
    match separator {
        Separator::One(delimiter) => split_csv(text, delimiter, &mut rows)?,
        _ => {
            for (line, row) in (1..).zip(text.lines()) {
                rows.add(line, words(row, separator))?;
            }
        }
    }
    Ok(rows.rows)
}

/// Collects rows, and stops as soon as there are too many.
struct Rows<'a> {
    rows: Vec<Row>,
    lone: usize,
    limits: &'a Limits,
}

impl Rows<'_> {
    fn add(&mut self, line: usize, fields: impl Iterator<Item = String>) -> Result<()> {
        let mut row = Row { line, fields: Vec::new() };
        for field in fields {
            // A vertex may be followed by as many neighbours as the limit allows, and a few columns are always let by.
            self.limits.check_count(row.fields.len().saturating_sub(16), "fields in a line")?;
            row.fields.push(field);
        }
        while row.fields.last().is_some_and(String::is_empty) {
            row.fields.pop();
        }
        if row.fields.is_empty() {
            return Ok(());
        }
        self.lone += usize::from(row.is_lone());
        self.rows.push(row);
        self.limits.check_count(self.lone, "vertices")?;
        // One of the longer rows may be a header.
        self.limits.check_count((self.rows.len() - self.lone).saturating_sub(1), "edges")
    }
}

fn split_csv(text: &str, delimiter: u8, rows: &mut Rows) -> Result<()> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    for record in reader.records() {
        let record = record.map_err(|error| Error::syntax(format!("this is not CSV: {error}")))?;
        // A record's position is that of the blank lines before it.
        let line = record.position().map_or(1, |position| {
            let blank = text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
            position.line() as usize + blank.count()
        });
        rows.add(line, record.iter().map(tidy))?;
    }
    Ok(())
}

/// A field without its padding. CSV takes quotes after a space as part of the field, but nobody means that.
fn tidy(field: &str) -> String {
    let is_padded = field.starts_with(char::is_whitespace);
    let field = field.trim();
    let unquoted = field.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    unquoted.filter(|_| is_padded).unwrap_or(field).to_owned()
}

/// The words of a line. A quoted name, a Python tuple and a Python dictionary each count as one.
pub(super) fn words(line: &str, separator: Separator) -> impl Iterator<Item = String> {
    let (mut rest, mut count) = (line, 0);
    // After one search for a closing mark has failed, none is tried again, which keeps a line's cost linear.
    let mut may_group = true;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| separator.matches(c));
        let first = rest.chars().next()?;
        let group = match first {
            '{' if count >= 2 => Some(rest.len()),
            '"' | '(' if may_group => {
                let length = if first == '"' { quoted_length(rest) } else { tuple_length(rest) };
                let ends_word =
                    |&length: &usize| rest[length..].chars().next().is_none_or(|c| separator.matches(c));
                let length = length.filter(ends_word);
                may_group = length.is_some();
                length
            }
            _ => None,
        };
        let length = group.or_else(|| rest.find(|c| separator.matches(c))).unwrap_or(rest.len());
        let (word, after) = rest.split_at(length);
        (rest, count) = (after, count + 1);
        let is_quoted = first == '"' && group.is_some();
        Some(if is_quoted { word[1..length - 1].replace("\"\"", "\"") } else { word.to_owned() })
    })
}

/// The length of the quoted text that `text` begins with. Inside it, a quote is doubled.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 0;
    while text[length..].starts_with('"') {
        length += text[length + 1..].find('"')? + 2;
    }
    Some(length)
}

/// The length of the text in balanced round brackets that `text` begins with.
pub(super) fn tuple_length(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 {
            return Some(at + 1).filter(|_| byte == b')');
        }
    }
    None
}

/// Whether a field is a number, perhaps with a decimal comma.
pub(super) fn is_number(field: &str) -> bool {
    field.replacen(',', ".", 1).parse::<f64>().is_ok()
}

/// Whether the fields after an edge's ends are nothing, a weight, or NetworkX's dictionary of attributes.
pub(super) fn is_edge_data(extra: &[String]) -> bool {
    match extra {
        [] => true,
        [first, ..] if first.starts_with('{') => true,
        [only] => is_number(only),
        _ => false,
    }
}

/// A field as a whole number, if it is one in its plainest spelling.
pub(super) fn whole_number(field: &str) -> Option<usize> {
    let is_plain = field == "0" || !field.starts_with(['0', '+']);
    field.parse().ok().filter(|_| is_plain)
}
