//! Grids and hands as they stand in our YAML files.

use super::{Hand, grid};
use crate::Result;
use crate::file::yaml::{Document, Entries, Text};

impl Document<'_> {
    /// The lines of a grid, which is a section or else the parsed `value` of its key.
    pub fn grid<'s>(&'s self, key: &str, value: Option<&'s Text>) -> Option<Vec<(usize, &'s str)>> {
        let Some(section) = self.section(key) else {
            let line = self.key_line(key).unwrap_or(1);
            return value.map(|text| text.lines().map(|row| (line, row)).collect());
        };
        let (head, body) = section.text.split_once('\n').unwrap_or((section.text, ""));
        let mut rows = grid::rows(body, section.line + 1);
        rows.retain(|(_, row)| !row.starts_with('#'));
        let indent_of = |row: &str| row.len() - row.trim_start_matches([' ', '\t']).len();
        let least =
            rows.iter().filter(|(_, row)| !row.trim_start().is_empty()).map(|(_, row)| indent_of(row)).min();
        let stated =
            head.chars().take_while(|&c| c != '#').find_map(|c| c.to_digit(10)).map(|digit| digit as usize);
        let indent = stated.into_iter().chain(least).min().unwrap_or(0);
        Some(rows.into_iter().map(|(line, row)| (line, row.get(indent..).unwrap_or(""))).collect())
    }

    /// Reads a hand such as `{cap: 1, corner: 2}`.
    pub fn hand(&self, counts: &Entries<u32>) -> Result<Hand> {
        counts.0.iter().try_fold(Hand::default(), |hand, (kind, count)| {
            self.word(kind).map(|kind| hand.with(kind, *count))
        })
    }
}
