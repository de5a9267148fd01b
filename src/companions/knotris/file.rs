//! Saved games: the seed, the starting row and the moves.

use serde::de::IgnoredAny;

use super::write::KIND;
use super::{Knotris, Setup};
use crate::file::yaml::{Document, Text};
use crate::terminal::{Record, View};
use crate::{Result, Source};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    seed: u64,
    bag: Option<bool>,
    #[serde(borrow)]
    start: Option<Text<'a>>,
    #[serde(borrow)]
    moves: Option<Vec<Text<'a>>>,
}

/// Reads a game, and checks every move against the deal.
pub fn read(source: &Source, view: View) -> Result<(Knotris, Record<Knotris>)> {
    source.read(|text| {
        let document = Document::new(text);
        document.kind_among(&[(KIND, ())])?;
        let raw: Raw = document.parse()?;
        let start = raw.start.map(|row| document.word(&row)).transpose();
        let start = start.map_err(|error| error.at(document.key_line("start")))?;
        let (table, mut record) = Knotris::begin(Setup::new(raw.seed, start, raw.bag.unwrap_or(true)), view);
        record.enter_saved(&table, &document, raw.moves.as_deref())?;
        Ok((table, record))
    })
}
