//! Telling a file's format.

use super::{Format, content_lines, dimacs, graph6};
use crate::{Error, Result, Source};

impl Format {
    /// The format that the contents show, or failing that the one that the extension names.
    pub(super) fn of(source: &Source) -> Result<Format> {
        if source.bytes().starts_with(b"aig ") {
            return Ok(Format::Aiger);
        }
        source.read(|text| {
            let mut lines = content_lines(text, '#').map(|(_, line)| line);
            let named = match lines.clone().next() {
                Some(first) if graph6::is_code(first) && source.extension() != "edges" => {
                    Some(Format::Graph6)
                }
                Some(_)
                    if lines.all(|line| {
                        line.split_whitespace().count() == 2 && !line.contains([':', '(', '{'])
                    }) =>
                {
                    Some(Format::EdgeList)
                }
                _ => source.extension().parse().ok(),
            };
            Format::sniff(text).or(named).ok_or_else(|| {
                Error::syntax("neither the contents nor the extension show the format")
                    .mended_by(crate::Setting::Format)
            })
        })
    }

    fn sniff(text: &str) -> Option<Format> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let first = lines.next()?.to_lowercase();
        let word = first.split(|c: char| !c.is_alphanumeric()).next()?;
        let after = first[word.len()..].trim_start();
        if text.lines().any(|line| line.starts_with("celtic:"))
            || first.starts_with('{') && text.contains(':')
        {
            Some(Format::Yaml)
        } else if ["/*", "//"].iter().any(|mark| first.starts_with(mark))
            || ["strict", "digraph", "graph"].contains(&word) && text.contains('{')
        {
            Some(Format::Dot)
        } else if word == "aag" {
            Some(Format::Aiger)
        } else if ["input", "output"].contains(&word) && after.starts_with('(') {
            Some(Format::Bench)
        } else if first.starts_with('<') {
            Some(Format::GraphMl)
        } else if ["name", "type", "comment", "dimension"].contains(&word) && after.starts_with(':') {
            Some(Format::Hcp)
        } else if dimacs::has_header(text) {
            Some(Format::Dimacs)
        } else {
            None
        }
    }
}
