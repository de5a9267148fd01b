//! Saved games: the shadow, the first player and the moves.

use std::path::Path;

use serde::de::IgnoredAny;

use super::{KnotLink, Origin, Shadow};
use crate::file::write_whole;
use crate::file::yaml::{Document, Text, header};
use crate::rules::grid;
use crate::terminal::{Record, moves_text};
use crate::{Error, Result, Source};

const KIND: &str = "knotlink";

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

pub(super) fn write(shadow: &Shadow, record: &Record<KnotLink>, path: &Path) -> Result<()> {
    write_whole(path, |out| {
        write!(out, "{}", header(KIND))?;
        match &shadow.origin {
            Origin::Twists(sizes) => writeln!(out, "twists: {sizes:?}")?,
            Origin::Board(board) => writeln!(out, "board: |").and_then(|()| grid::write(board, "  ", out))?,
        }
        write!(out, "first: {}\n{}", record.positions[0].mover.name(), moves_text(&record.moves))
    })
}
