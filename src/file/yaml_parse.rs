//! Running the YAML parser, and turning its failures into our errors.

use serde::Deserialize;

use super::yaml_guard::{Depth, Guard, MOST_DEPTH};
use crate::{Error, Result};

/// So many open brackets are worth a look before the whole text is parsed.
const SUSPECT_BRACKETS: usize = 2000;

/// Parses text that begins on line `first` of its file.
pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str, first: usize) -> Result<T> {
    refuse_deep_brackets(text, first)?;
    let depth = Depth::default();
    guarded(text, &depth).map_err(|error| explain(&error, &depth, text, first))
}

fn guarded<'a, T: Deserialize<'a>>(text: &'a str, depth: &Depth) -> Result<T, serde_yaml::Error> {
    T::deserialize(Guard::new(serde_yaml::Deserializer::from_str(text), depth)).map_err(|worded| worded.0)
}

/// The parser takes time in proportion to the open brackets at each token, and reads all the text
/// before it gives us any. So where many seem open, it is first given only the text up to there.
/// The count is rough, but only the parser's verdict refuses a file.
fn refuse_deep_brackets(text: &str, first: usize) -> Result<()> {
    let (mut open, mut suspect, mut quote) = (0usize, SUSPECT_BRACKETS, None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' if quote.is_none() => open = open.saturating_sub(1),
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if byte == b'\n' || quote == Some(byte) => quote = None,
            _ => {}
        }
        if open < suspect {
            continue;
        }
        let (opening, depth) = (&text[..at], Depth::default());
        match guarded::<serde_yaml::Value>(opening, &depth) {
            Err(error) if depth.is_too_deep() => return Err(explain(&error, &depth, opening, first)),
            _ => suspect *= 2,
        }
    }
    Ok(())
}

fn explain(error: &serde_yaml::Error, depth: &Depth, text: &str, first: usize) -> Error {
    let Some(place) = error.location() else {
        // Inside a list or a mapping, only the parser's limit on aliases has no place.
        return if depth.is_inside() {
            Error::limit("the aliases unfold to more than the parser's limit")
        } else {
            Error::syntax(error.to_string())
        };
    };
    let line = place.line() + first - 1;
    if depth.is_too_deep() {
        return Error::limit(format!("lists and mappings are nested past the limit of {MOST_DEPTH}"))
            .at(line);
    }
    // The parser gives its words only together with the place, which our errors show apart.
    let (full, suffix) = (error.to_string(), format!(" at line {} column {}", place.line(), place.column()));
    let words = full.split_once(&suffix).map_or(&*full, |(words, _)| words);
    let at_fault = text.lines().nth(place.line() - 1).unwrap_or("");
    Error::syntax(format!("{words}{}", hint(at_fault))).at(line)
}

/// What is often wrong with a line like this, and hard to see.
fn hint(line: &str) -> &'static str {
    if line.trim_start_matches(' ').starts_with('\t') {
        "; YAML is indented with spaces, not tabs"
    } else if line.starts_with("```") {
        "; remove the Markdown fence"
    } else if line.contains('\u{a0}') {
        "; this line has a no-break space"
    } else {
        ""
    }
}
