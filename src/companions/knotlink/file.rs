//! Saved games: the shadow, the first player and the moves.

use serde::de::IgnoredAny;

use super::write::KIND;
use super::{KnotLink, Shadow};
use crate::file::yaml::{Document, Text};
use crate::rules::grid;
use crate::terminal::Record;
use crate::{Error, Result, Source};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    twists: Option<Vec<usize>>,
    #[serde(borrow)]
    board: Option<Text<'a>>,
    #[serde(borrow)]
    first: Text<'a>,
    #[serde(borrow)]
    moves: Option<Vec<Text<'a>>>,
}

/// Reads a game, and checks every move.
pub fn read(source: &Source) -> Result<(KnotLink, Record<KnotLink>)> {
    source.read(|text| {
        let document = Document::new(text);
        document.kind_among(&[(KIND, ())])?;
        let raw: Raw = document.parse()?;
        let (key, shadow) = match (&raw.twists, document.grid("board", raw.board.as_ref())) {
            (Some(sizes), None) => ("twists", Shadow::of_twists(sizes)),
            (None, Some(rows)) => ("board", grid::read(&rows, source.limits()).and_then(Shadow::of_board)),
            _ => ("kind", Err(Error::syntax("a KnotLink game has either `twists` or `board`"))),
        };
        let shadow = shadow.map_err(|error| error.at(document.key_line(key)))?;
        let (table, mut record) = KnotLink::begin(shadow, document.word(&raw.first)?);
        record.enter_saved(&table, &document, raw.moves.as_deref())?;
        Ok((table, record))
    })
}
