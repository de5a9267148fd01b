//! The compiler's notes in a board file, under the key `compiled`.

use std::fmt::Write;

use serde::Deserialize;

use crate::Result;
use crate::file::yaml::{self, scalar};
use crate::reduce::{GadgetNote, Notes};

/// Notes as they stand in a file. They are parsed only on demand, and written back untouched.
#[derive(Clone, Debug)]
pub(super) struct NotesText {
    /// From the key on.
    pub text: String,
    pub line: usize,
}

impl NotesText {
    pub fn of(notes: &Notes) -> NotesText {
        let mut text = format!("compiled:\n  reduction: {}\n", scalar(&notes.reduction));
        let mut list = |key: &str, items: &mut dyn ExactSizeIterator<Item = String>| {
            if items.len() > 0 {
                _ = writeln!(text, "  {key}:");
            }
            items.for_each(|item| _ = writeln!(text, "    - {{{item}}}"));
        };
        list(
            "gadgets",
            &mut notes.gadgets.iter().map(|GadgetNote { gadget, name, row, column, height, width }| {
                let (gadget, name) = (scalar(gadget), scalar(name));
                format!("gadget: {gadget}, name: {name}, row: {row}, column: {column}, height: {height}, width: {width}")
            }),
        );
        list(
            "wires",
            &mut notes.wires.iter().map(|wire| format!("edge: {}, path: {:?}", wire.edge, wire.path)),
        );
        NotesText { text, line: 1 }
    }

    pub fn parse(&self) -> Result<Notes> {
        #[derive(Deserialize)]
        struct Section {
            compiled: Notes,
        }
        yaml::parse::<Section>(&self.text, self.line).map(|section| section.compiled)
    }
}
