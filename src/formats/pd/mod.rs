//! Planar diagram (PD) codes, and knots by name.

mod reader;
mod table;
mod tokens;

use super::content_lines;
use super::warnings::Warnings;
use crate::diagram::is_name;
use crate::problems::LinkDiagram;
use crate::{Limits, Result};
use reader::{HEADS, Reader};
use table::Table;
use tokens::Token;

/// How much of a file shows whether it is a code.
const OPENING_BYTES: usize = 400;

/// Whether a text opens as only a code does. KnotInfo's tables show it by their header.
pub(super) fn begins(text: &str) -> bool {
    let mut opening = String::new();
    for (_, line) in content_lines(text, '#') {
        opening.extend(line.chars().take(OPENING_BYTES).chain([' ']));
        if opening.len() >= OPENING_BYTES {
            break;
        }
    }
    let is_number = |token: &Token| matches!(token, Token::Word(word) if word.parse::<usize>().is_ok());
    let is_known = |token: &&Token| matches!(token, Token::Open { head, .. } if HEADS.contains(head));
    let tokens = tokens::of(&opening);
    let depth = tokens.iter().take_while(is_known).count();
    let has_crossing = matches!(&tokens[depth..], [a, b, c, d, Token::Close(_), ..] if [a, b, c, d].into_iter().all(is_number));
    // An edge list may begin `X1425 X3641`, but has no third such word on that line.
    let first_line = content_lines(text, '#').next().map_or("", |(_, line)| line);
    let is_spelt_out = first_line.starts_with("X[") || first_line.matches('X').count() > 2;
    opening.starts_with("PD[") || has_crossing && (depth > 1 || is_spelt_out) || Table::of(text).is_some()
}

/// Whether a text is nothing but names.
pub(super) fn is_names(text: &str) -> bool {
    content_lines(text, '#').all(|(_, line)| is_name(line))
}

pub(super) fn write(link: &LinkDiagram) -> String {
    format!("{:?}\n", link.diagram().pd())
}

/// Each diagram in a text. A fault in its brackets or numbers stops them all.
pub(super) fn read(text: &str, limits: &Limits, warnings: &mut Warnings) -> Result<Vec<Result<LinkDiagram>>> {
    let cells = Table::of(text).map(|table| table.codes(warnings)).transpose()?;
    let mut reader = Reader::new(limits, warnings);
    match &cells {
        Some(cells) => cells.iter().try_for_each(|(line, cell)| reader.take_line(cell, *line))?,
        None => (1..).zip(text.lines()).try_for_each(|(line, row)| reader.take_line(row, line))?,
    }
    reader.finish()
}
