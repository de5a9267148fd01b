//! The compiler's notes in a board file, under the key `compiled`.

use std::fmt::Write;

use serde::Deserialize;
use serde_json::Value;

use crate::Result;
use crate::file::yaml::{self, scalar};
use crate::reduce::{GadgetNote, GadgetText, Notes, WireNote, Wiring};
use crate::rules::Player;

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
    builder: Option<String>,
    netlist: Option<Wiring>,
}

impl NotesText {
    pub fn of(notes: &Notes) -> NotesText {
        let mut text = format!("compiled:\n  reduction: {}\n", scalar(&notes.reduction));
        if notes.is_built_by_red {
            text += "  builder: red\n";
        }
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
        if let Some(netlist) = &notes.netlist {
            write_netlist(&mut text, netlist);
        }
        NotesText { text, line: 1 }
    }

    pub fn parse(&self) -> Result<Notes> {
        #[derive(Deserialize)]
        struct Section {
            compiled: Raw,
        }
        let Raw { reduction, source, key, gadgets, wires, builder, netlist } =
            yaml::parse::<Section>(&self.text, self.line)?.compiled;
        let builder =
            builder.map(|word| word.parse::<Player>()).transpose().map_err(|error| error.at(self.line))?;
        let is_built_by_red = builder == Some(Player::Red);
        Ok(Notes { reduction, source, key, gadgets, wires, is_built_by_red, netlist, drawing: None })
    }
}

fn write_netlist(text: &mut String, Wiring { proof, vertices, gadgets, parts }: &Wiring) {
    _ = writeln!(text, "  netlist:\n    for: {proof}");
    if let Some(vertices) = vertices {
        _ = writeln!(text, "    vertices: {vertices}");
    }
    *text += if gadgets.is_empty() { "    gadgets: {}\n" } else { "    gadgets:\n" };
    let list = |items: &[String]| items.iter().map(|item| scalar(item)).collect::<Vec<_>>().join(", ");
    for (name, GadgetText { grid, ports }) in gadgets {
        _ = writeln!(text, "      {}: {{grid: [{}], ports: [{}]}}", scalar(name), list(grid), list(ports));
    }
    if !parts.is_empty() {
        *text += "    parts: |\n";
    }
    for part in parts.lines() {
        text.extend(["      ", part, "\n"]);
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
