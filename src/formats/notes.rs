//! The compiler's notes in a board file, under the key `compiled`.

use std::fmt::Write;

use serde::Deserialize;
use serde_json::Value;

use crate::Result;
use crate::file::yaml::{self, scalar};
use crate::reduce::{GadgetNote, Notes, WireNote};

/// Notes as they stand in a file. They are parsed only on demand, and written back untouched.
#[derive(Clone, Debug)]
pub(super) struct NotesText {
    /// From the key on.
    pub text: String,
    pub line: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw {
    reduction: String,
    source: Option<Value>,
    #[serde(default)]
    key: Value,
    #[serde(default)]
    gadgets: Vec<GadgetNote>,
    #[serde(default)]
    wires: Vec<WireNote>,
}

impl NotesText {
    pub fn of(notes: &Notes) -> NotesText {
        let mut text = format!("compiled:\n  reduction: {}\n", scalar(&notes.reduction));
        if let Some(source) = &notes.source {
            write_value(&mut text, "source", source);
        }
        if !notes.key.is_null() {
            write_value(&mut text, "key", &notes.key);
        }
        if !notes.gadgets.is_empty() {
            text += "  gadgets:\n";
        }
        for GadgetNote { gadget, name, row, column, height, width } in &notes.gadgets {
            let (gadget, name) = (scalar(gadget), scalar(name));
            _ = writeln!(
                text,
                "    - {{gadget: {gadget}, name: {name}, row: {row}, column: {column}, height: {height}, width: {width}}}"
            );
        }
        if !notes.wires.is_empty() {
            text += "  wires:\n";
        }
        for WireNote { edge, path, early } in &notes.wires {
            let early = if *early { ", early: true" } else { "" };
            _ = writeln!(text, "    - {{edge: {edge}, path: {path:?}{early}}}");
        }
        NotesText { text, line: 1 }
    }

    pub fn parse(&self) -> Result<Notes> {
        #[derive(Deserialize)]
        struct Section {
            compiled: Raw,
        }
        let Raw { reduction, source, key, gadgets, wires } =
            yaml::parse::<Section>(&self.text, self.line)?.compiled;
        Ok(Notes { reduction, source, key, gadgets, wires, drawing: None })
    }
}

/// An object gets a line for each of its entries.
fn write_value(text: &mut String, key: &str, value: &Value) {
    match value {
        Value::Object(entries) if !entries.is_empty() => {
            _ = writeln!(text, "  {key}:");
            for (key, value) in entries {
                _ = writeln!(text, "    {}: {}", scalar(key), on_one_line(value));
            }
        }
        other => _ = writeln!(text, "  {key}: {}", on_one_line(other)),
    }
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) => {
            let entries =
                entries.iter().map(|(key, value)| format!("{}: {}", scalar(key), on_one_line(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}
