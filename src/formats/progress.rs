//! Saved progress on a long game: a folder of files, each the facts that one run found.
//!
//! A run only appends to a file of its own, so any number of shards can share a folder without
//! locks, and a run that is killed loses at most its last line.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::BoardFile;
use super::board_file::placement;
use crate::error::keyword;
use crate::file::yaml::{Document, FileKind, Text, scalar};
use crate::play::{Fact, GameOptions};
use crate::rules::{Cell, Game, Move, Position, Winner};
use crate::{Error, Limits, Result, Source};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    game: String,
    #[serde(borrow)]
    facts: Option<Vec<RawFact<'a>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawFact<'a> {
    #[serde(borrow)]
    moves: Vec<(usize, usize, Text<'a>, Text<'a>)>,
    #[serde(borrow)]
    at_least: Text<'a>,
    #[serde(borrow)]
    at_most: Text<'a>,
}

impl GameOptions {
    /// Resumes from the progress saved in a folder, and saves more there as the search goes.
    pub fn with_progress_folder(mut self, folder: &Path, game: &Game) -> Result<GameOptions> {
        let failed = |cause: io::Error| Error::io("keep progress here", cause).in_file(folder.display());
        fs::create_dir_all(folder).map_err(failed)?;
        let position = Position::Game(game.clone());
        for entry in fs::read_dir(folder).map_err(failed)? {
            let path = entry.map_err(failed)?.path();
            if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("progress-")) {
                self.known.extend(read(&Source::open(path, Limits::default())?, &position)?);
            }
        }
        // After a failure nothing more is written, so only the last line can be torn.
        let file = Mutex::new(Some(begin_file(folder, position).map_err(failed)?));
        let budget = self.budget.clone();
        self.listener = Some(Arc::new(move |fact: &Fact| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            let written = file.as_mut().map(|file| file.write_all(line_of(fact).as_bytes()));
            if !matches!(written, Some(Ok(()))) {
                *file = None;
                budget.report(|| "progress can no longer be saved".to_owned());
            }
        }));
        Ok(self)
    }
}

/// A new file for this run's facts. It is hidden until its header is whole.
fn begin_file(folder: &Path, position: Position) -> io::Result<fs::File> {
    let mut scratch = tempfile::Builder::new()
        .prefix(".progress-")
        .suffix(".yaml")
        .make_in(folder, |path| fs::File::create_new(path))?;
    let game = scalar(&BoardFile::from(position).to_string());
    writeln!(scratch, "{}game: {game}\nfacts:", FileKind::Progress.header())?;
    let name = scratch.path().file_name().unwrap_or_default().to_string_lossy().replacen('.', "", 1);
    scratch.persist_noclobber(folder.join(name)).map_err(|failure| failure.error)
}

fn line_of(Fact { moves, at_least, at_most }: &Fact) -> String {
    let listed =
        |Move { cell, piece, owner }: &Move| format!("[{}, {}, {piece}, {owner}]", cell.row, cell.column);
    let moves: Vec<String> = moves.iter().map(listed).collect();
    format!("  - {{moves: [{}], at_least: {at_least}, at_most: {at_most}}}\n", moves.join(", "))
}

pub(super) fn winner(word: &str) -> Result<Winner> {
    keyword("result", word, &[("red", Winner::Red), ("draw", Winner::Draw), ("blue", Winner::Blue)])
}

fn read(source: &Source, position: &Position) -> Result<Vec<Fact>> {
    let whole_lines = source.bytes().iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    Source::new(source.name(), &source.bytes()[..whole_lines]).read(|text| {
        let document = Document::new(text);
        match document.kind()? {
            FileKind::Progress => {}
            other => return Err(document.not_a("saved progress", other)),
        }
        let raw: Raw = document.parse()?;
        if BoardFile::read(&Source::new(source.name(), raw.game))?.position() != position {
            return Err(Error::invalid("this is progress on another game; use another folder")
                .at(document.key_line("game")));
        }
        let fact = |raw: &RawFact| {
            let moves = raw
                .moves
                .iter()
                .map(|(row, column, piece, owner)| placement(Cell::new(*row, *column), piece, owner));
            Ok(Fact {
                moves: moves.collect::<Result<_>>()?,
                at_least: winner(&raw.at_least)?,
                at_most: winner(&raw.at_most)?,
            })
        };
        raw.facts
            .iter()
            .flatten()
            .map(|raw| fact(raw).map_err(|error: Error| error.at(document.line(&raw.at_least))))
            .collect()
    })
}
