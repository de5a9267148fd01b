//! How deep an XML text nests. The XML parser recurses, so this is judged from the tags before it runs.

use crate::{Error, Limits, Result};

/// How the parts that hold no tags begin and end.
const OPAQUE: [(&str, &str); 3] = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];

/// Refuses a text that nests too deep. Whatever else is wrong with it is left to the parser.
pub(super) fn check(text: &str, limits: &Limits) -> Result<()> {
    let (mut rest, mut depth) = (text, 0usize);
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        if let Some((open, close)) = OPAQUE.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
            continue;
        }
        let Some(length) = tag_length(rest) else { return Ok(()) };
        let (tag, after) = rest.split_at(length);
        let line = || 1 + text[..text.len() - rest.len()].matches('\n').count();
        if tag.starts_with("<!") {
            // An entity could bring in tags at any depth.
            if tag[1..].contains('<') {
                return Err(Error::syntax("an entity that holds tags is not read").at(line()));
            }
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with("/>") {
            depth += 1;
            crate::formats::check_depth(depth, limits).map_err(|error| error.at(line()))?;
        }
        rest = after;
    }
    Ok(())
}

/// The length of the tag that a text begins with. A document type counts up to its list of declarations.
fn tag_length(text: &str) -> Option<usize> {
    let mut quote = None;
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>' | b'[') => return Some(at + 1),
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    None
}
