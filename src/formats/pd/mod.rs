//! Planar diagram (PD) codes, and knots by name.

mod reader;
mod table;
mod tokens;

use super::content_lines;
use super::warnings::Warnings;
use crate::diagram::is_name;
use crate::problems::LinkDiagram;
use crate::{Limits, Result};
use reader::{HEADS, NAME_HEADING, Reader};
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
    let tokens = tokens::of(&opening);
    let depth = tokens.iter().take_while(|token| is_known_bracket(token)).count();
    let is_in_brackets = depth > 1 && begins_with_crossing(&tokens[depth - 1..]);
    // A label may come first. An edge list may begin `X1425 X3641`, but has no third such word on that line.
    let first_line = content_lines(text, '#').next().map_or("", |(_, line)| line);
    let first_line: String = first_line.chars().take(OPENING_BYTES).collect();
    let first_tokens = tokens::of(&first_line);
    let crossings = (0..first_tokens.len()).filter(|&start| begins_with_crossing(&first_tokens[start..]));
    let is_spelt_out = first_line.starts_with("X[") && begins_with_crossing(&tokens) || crossings.count() > 2;
    opening.starts_with("PD[") || is_in_brackets || is_spelt_out || Table::of(text).is_some()
}

fn is_known_bracket(token: &Token) -> bool {
    matches!(token, Token::Open { head, .. } if HEADS.contains(head))
}

fn begins_with_crossing(tokens: &[Token]) -> bool {
    let is_number = |token: &Token| matches!(token, Token::Word(word) if word.parse::<usize>().is_ok());
    let [open, a, b, c, d, Token::Close(_), ..] = tokens else { return false };
    is_known_bracket(open) && [a, b, c, d].into_iter().all(is_number)
}

/// Whether a text is nothing but names, perhaps as a table's column under its heading.
pub(super) fn is_names(text: &str) -> bool {
    let mut cells = content_lines(text, '#').map(|(_, line)| line.trim().trim_matches('"')).peekable();
    cells.next_if(|cell| cell.eq_ignore_ascii_case(NAME_HEADING));
    cells.peek().is_some() && cells.all(is_name)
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
