//! Tables as KnotInfo and LinkInfo export them, in which only the column `PD Notation` is read.

use crate::formats::warnings::Warnings;
use crate::{Error, Result};

/// A header may follow this many lines of titles.
const MOST_TITLES: usize = 5;

pub(super) struct Table<'a> {
    /// From the header on.
    text: &'a str,
    /// The lines before that.
    titles: usize,
    separator: u8,
    column: usize,
}

impl<'a> Table<'a> {
    /// The table that a text is, if it has that header.
    pub fn of(text: &'a str) -> Option<Table<'a>> {
        let is_heading = |cell: &str| {
            cell.trim().trim_start_matches('"').to_lowercase().replace('_', " ").starts_with("pd notation")
        };
        let mut start = 0;
        for (titles, line) in text.split_inclusive('\n').take(MOST_TITLES + 1).enumerate() {
            // A table of one column is cut at tabs, which no code holds.
            let separator = [b'\t', b',', b';'].into_iter().find(|byte| line.as_bytes().contains(byte));
            let separator = separator.unwrap_or(b'\t');
            let column = line.split(char::from(separator)).position(is_heading);
            if let Some(column) = column.filter(|_| !line.starts_with('#')) {
                return Some(Table { text: &text[start..], titles, separator, column });
            }
            start += line.len();
        }
        None
    }

    /// Each row's code, with its line.
    pub fn codes(&self, warnings: &mut Warnings) -> Result<Vec<(usize, String)>> {
        let mut rows = csv::ReaderBuilder::new();
        let mut rows = rows.delimiter(self.separator).flexible(true).from_reader(self.text.as_bytes());
        let (mut codes, mut counted, mut line) = (Vec::new(), 0, self.titles + 1);
        for row in rows.records() {
            let row = row.map_err(|cause| Error::syntax(cause.to_string()))?;
            // A row's position is before any blank lines that lead up to it.
            let from = row.position().map_or(counted, |position| position.byte() as usize);
            let start = self.text.len() - self.text[from..].trim_start_matches('\n').len();
            line += self.text[counted..start].matches('\n').count();
            counted = start;
            match row.get(self.column).map(str::trim).filter(|code| !code.is_empty()) {
                Some(code)
                    if code.matches(['[', '{', '(']).count() > code.matches([']', '}', ')']).count() =>
                {
                    let why =
                        "this row's code is cut short; one that holds the table's separator needs quotes";
                    return Err(Error::syntax(why).at(line));
                }
                Some(code) => codes.push((line, code.to_owned())),
                None if row.iter().all(|cell| cell.trim().is_empty()) => {}
                None => warnings.add(line, "this row has no PD code, and is left out"),
            }
        }
        Ok(codes)
    }
}
