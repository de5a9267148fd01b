//! The line at fault, as it is shown under an error.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::printable;

/// A line of a board or a formula can run to megabytes.
const MOST_CHARACTERS: usize = 100;

/// The line with its number, underlined.
pub(super) fn render(number: usize, line: &str) -> String {
    let mut characters = line.trim_end().chars();
    let opening: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    let mut shown = printable(&opening.replace('\t', "    "));
    if characters.next().is_some() {
        shown += "...";
    }
    let indent = shown.len() - shown.trim_start().len();
    let underline = AnnotationKind::Primary.span(indent..shown.len());
    let snippet = Snippet::source(&shown).line_start(number).annotation(underline);
    Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]) + "\n"
}
