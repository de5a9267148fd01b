//! Telling a file's format.
//!
//! Most formats open in a way that no other does, and such a signature counts for more than the extension.
//! graph6 and the lists have none. A text can only resemble them, and that overrules a known extension
//! just when the text is nothing like what the extension names, and then with a warning.

use super::warnings::Warnings;
use super::{Format, aiger, content_lines, dimacs, dot, foreign, graph6, hcp, lists, pd, planar_code};
use crate::{Error, Limits, Result, Setting, Source};

/// The format to read a file in: the one that is `named`, or else the one that it shows.
pub(super) fn format_of(source: &Source, named: Option<Format>, warnings: &mut Warnings) -> Result<Format> {
    if let Some(refusal) = foreign::by_bytes(source.bytes()) {
        return Err(refusal.in_file(source.name()));
    }
    let extension = source.extension();
    match named {
        // A list's reader would make some graph even of a foreign format.
        Some(format) if format.is_list() => {
            source.read(|text| foreign::by_text(text).map_or(Ok(format), Err))
        }
        Some(format) => Ok(format),
        None if aiger::is_binary(source.bytes()) => Ok(Format::Aiger),
        None if planar_code::has_header(source.bytes()) => Ok(Format::PlanarCode),
        None if extension.parse() == Ok(Format::PlanarCode) && source.bytes().contains(&0) => {
            Ok(Format::PlanarCode)
        }
        None if foreign::has_no_sign(&extension) => Err(unknown(&extension).in_file(source.name())),
        None => source.read(|text| format_of_text(text, &extension, source.limits(), warnings)),
    }
}

fn format_of_text(text: &str, extension: &str, limits: &Limits, warnings: &mut Warnings) -> Result<Format> {
    let by_extension: Option<Format> = extension.parse().ok();
    if let Some(format) = signature(text, by_extension) {
        return Ok(format);
    }
    // Our YAML may be written as JSON, so its own reader must say what such a file lacks.
    if let Some(refusal) = foreign::by_text(text).filter(|_| by_extension != Some(Format::Yaml)) {
        return Err(refusal);
    }
    let Some(expected) = by_extension else {
        let resembled =
            if graph6::resembles(text) { Some(Format::Graph6) } else { lists::resemblance(text, limits) };
        return resembled.ok_or_else(|| unknown(extension));
    };
    match overruling(text, expected) {
        Some(format) => {
            warnings
                .add(None, format!("the extension is that of {expected}, but the file is read as {format}"));
            Ok(format)
        }
        None => Ok(expected),
    }
}

fn unknown(extension: &str) -> Error {
    foreign::by_extension(extension).unwrap_or_else(|| {
        Error::syntax("neither the contents nor the extension show the format").mended_by(Setting::Format)
    })
}

/// The format that a text opens as.
fn signature(text: &str, by_extension: Option<Format>) -> Option<Format> {
    let first = content_lines(text, '#').next()?.1;
    let is_named_a_list = by_extension.is_some_and(Format::is_list);
    if is_xml(first) {
        // Other XML is foreign, or else the GraphML reader says what it lacks.
        foreign::by_text(text).is_none().then_some(Format::GraphMl)
    } else if dot::begins(text)
        && (by_extension == Some(Format::Dot) || !is_networkx_list(text, is_named_a_list))
    {
        Some(Format::Dot)
    } else if aiger::is_header(first, "aag") {
        Some(Format::Aiger)
    } else if is_bench(first) && (!is_named_a_list || text.contains('=')) {
        Some(Format::Bench)
    } else if dimacs::has_header(text) || dimacs::has_damaged_header(text) && !is_named_a_list {
        by_extension.filter(|&format| format == Format::Qdimacs).or(Some(Format::Dimacs))
    } else if is_ours(text, first) {
        Some(Format::Yaml)
    } else if hcp::begins(text) {
        Some(Format::Hcp)
    } else if first.starts_with(">>") && first.contains("6<<") {
        Some(Format::Graph6)
    } else if pd::begins(text) || matches!(by_extension, None | Some(Format::Csv)) && pd::is_names(text) {
        Some(Format::Pd)
    } else {
        None
    }
}

fn is_xml(first: &str) -> bool {
    ["<?xml", "<!--", "<!DOCTYPE", "<graphml"].iter().any(|start| first.starts_with(start))
}

/// Whether lines such as `graph x {}`, which are valid DOT, are edges with NetworkX's dictionaries.
fn is_networkx_list(text: &str, is_named_a_list: bool) -> bool {
    let has_dictionary = |line: &str| line.ends_with(" {}") || line.contains(" {'") && line.ends_with('}');
    let mut lines = content_lines(text, '#').map(|(_, line)| line);
    lines.clone().all(has_dictionary) && (is_named_a_list || lines.any(|line| !dot::begins(line)))
}

fn is_bench(first: &str) -> bool {
    let Some((word, rest)) = first.split_once('(') else { return false };
    let is_declaration = ["input", "output"].iter().any(|known| word.trim_end().eq_ignore_ascii_case(known));
    is_declaration && rest.find(')') == rest.len().checked_sub(1)
}

/// Whether a text has the key that all our YAML files have, in block style or in flow style.
fn is_ours(text: &str, first: &str) -> bool {
    let is_flow =
        first.starts_with('{') && ["celtic:", "celtic\"", "celtic'"].iter().any(|key| text.contains(key));
    is_flow || text.lines().any(|line| line.starts_with("celtic:"))
}

/// The format without a signature that a text is in, if it cannot be in the one that its extension names.
fn overruling(text: &str, expected: Format) -> Option<Format> {
    let mut lines = content_lines(text, '#').map(|(_, line)| line).peekable();
    let is_pair = |line: &str| line.split_whitespace().count() == 2 && !line.contains([':', '(', '{', '=']);
    // DIMACS clauses that have lost their header are still no edges.
    let are_clauses = expected == Format::Dimacs && lines.clone().all(|line| line.ends_with(" 0"));
    if expected.is_list() || expected == Format::Pd || lines.peek().is_none() || are_clauses {
        None
    } else if expected != Format::Graph6 && lines.clone().all(graph6::is_code) {
        Some(Format::Graph6)
    } else {
        lines.all(is_pair).then_some(Format::EdgeList)
    }
}
