//! The comments of a list, and telling them from names that have `#` in them.
//!
//! A comment is a line that begins with `#` or `%`, or the rest of a line from a `#` that begins a word.
//! So `C#` is a name. `#c` could be either: it is taken as a comment, and the reader warns of it.

use super::rows::{Separator, is_edge_data, words};
use crate::formats::warnings::Warnings;

pub(super) struct Comment<'a> {
    pub line: usize,
    /// From the mark on.
    pub text: &'a str,
    pub is_whole_line: bool,
}

impl Comment<'_> {
    /// Whether it has no space after its mark, as a name would not.
    pub fn could_be_a_name(&self) -> bool {
        self.text[1..].starts_with(|c: char| !c.is_whitespace() && c != '#' && c != '%')
    }

    /// Whether it would make an edge, or the end of one, if it were no comment.
    pub fn could_be_an_edge(&self) -> bool {
        let is_edge = |separator: Separator| {
            let fields: Vec<String> = words(self.text, separator).take(4).collect();
            fields.get(2..).is_some_and(is_edge_data) && super::columns::named_ends(&fields).is_none()
        };
        let is_table_row = self.text.contains(['\t', ',', ';']);
        self.could_be_a_name()
            && (!self.is_whole_line || is_edge(Separator::Any) || is_table_row && !self.is_header())
    }

    fn is_header(&self) -> bool {
        let fields: Vec<String> = words(self.text, Separator::Any).take(16).collect();
        super::columns::named_ends(&fields).is_some()
    }

    /// Whether it is how SNAP or KONECT say that a graph is directed.
    pub fn says_directed(&self) -> bool {
        let words = self.text[1..].trim_start();
        self.is_whole_line && (words.starts_with("Directed graph") || words.starts_with("asym "))
    }

    pub fn warn_of_name(&self, warnings: &mut Warnings) {
        let (text, mark) = (self.text, &self.text[..1]);
        let advice = format!("a name that begins with `{mark}` needs double quotes");
        warnings.add(self.line, format!("`{text}` is read as a comment; {advice}"));
    }
}

/// Which comments a format has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Allowed {
    WholeLines,
    Anywhere,
}

/// A text without its comments, whose lines keep their numbers; and the comments.
pub(super) fn strip(text: &str, allowed: Allowed) -> (String, Vec<Comment<'_>>) {
    let (mut kept, mut comments) = (String::with_capacity(text.len()), Vec::new());
    for (line, row) in (1..).zip(text.lines()) {
        let is_whole_line = row.trim_start().starts_with(['#', '%']);
        let start = match allowed {
            _ if is_whole_line => Some(0),
            Allowed::WholeLines => None,
            Allowed::Anywhere => trailing_start(row),
        };
        if let Some(start) = start {
            comments.push(Comment { line, text: row[start..].trim(), is_whole_line });
        }
        kept.push_str(&row[..start.unwrap_or(row.len())]);
        kept.push('\n');
    }
    (kept, comments)
}

/// Where a `#` first begins a word, outside quotes.
fn trailing_start(row: &str) -> Option<usize> {
    let (mut is_quoted, mut previous) = (false, ' ');
    for (at, c) in row.char_indices() {
        match c {
            '"' if is_quoted => is_quoted = false,
            '"' => is_quoted = previous == '"' || Separator::Any.matches(previous),
            '#' if !is_quoted && previous.is_whitespace() => return Some(at),
            _ => {}
        }
        previous = c;
    }
    None
}
