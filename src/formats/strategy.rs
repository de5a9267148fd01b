//! Strategy files. A tree can have a million moves, so it is a block of text with a move on each line.

use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::board_file::placement;
use super::progress::winner;
use super::{BoardFile, number};
use crate::file::write_whole;
use crate::file::yaml::{Document, FileKind, Text, scalar};
use crate::play::{Branch, Strategies};
use crate::rules::{Cell, Player, Position, Winner};
use crate::{Error, Result, Source};

/// A game, bounds on its result, and the strategies that show them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyFile(pub(crate) Strategies);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    game: String,
    #[serde(borrow)]
    at_least: Text<'a>,
    #[serde(borrow)]
    at_most: Text<'a>,
    depth: Option<usize>,
    blue: Option<String>,
    red: Option<String>,
}

impl StrategyFile {
    /// Reads a file of `kind: strategy`. Whether the strategies hold is for
    /// [`check_strategy`](crate::commands::check_strategy) to say.
    pub fn read(source: &Source) -> Result<StrategyFile> {
        source.read(|text| {
            let document = Document::new(text);
            match document.kind()? {
                FileKind::Strategy => {}
                other => return Err(document.not_a("a strategy", other)),
            }
            let raw: Raw = document.parse()?;
            let in_game =
                |why: &str| Error::invalid(format!("in `game`: {why}")).at(document.key_line("game"));
            let board = Source::new(source.name(), raw.game).with_limits(*source.limits());
            let board = BoardFile::read(&board).map_err(|error| match error.setting() {
                Some(_) => error,
                None => in_game(error.message()),
            })?;
            let Position::Game(game) = board.position().clone() else {
                return Err(in_game("expected a board of `kind: game`"));
            };
            let bound = |word: &Text| winner(word).map_err(|error| error.at(document.line(word)));
            let (at_least, at_most) = (bound(&raw.at_least)?, bound(&raw.at_most)?);
            check_claim(at_least, at_most).map_err(|error| error.at(document.key_line("at_least")))?;
            let tree = |key: &str, text: Option<String>| {
                read_tree(&text.unwrap_or_default(), document.key_line(key).unwrap_or(1))
            };
            let trees = [tree("blue", raw.blue)?, tree("red", raw.red)?];
            Ok(StrategyFile(Strategies { game, at_least, at_most, depth: raw.depth, trees }))
        })
    }

    /// Writes the file, whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| write!(out, "{self}"))
    }
}

fn check_claim(at_least: Winner, at_most: Winner) -> Result<()> {
    match (at_least, at_most) {
        (Winner::Red, Winner::Blue) => Err(Error::invalid("a result from red to blue claims nothing")),
        (Winner::Blue, Winner::Draw | Winner::Red) | (Winner::Draw, Winner::Red) => Err(Error::invalid(
            format!("no result is at least {at_least} and at most {at_most}, in the order red, draw, blue"),
        )),
        _ => Ok(()),
    }
}

fn read_tree(text: &str, key_line: usize) -> Result<Vec<Branch>> {
    let mut tree: Vec<Branch> = Vec::new();
    for (line, text) in (key_line + 1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let last = tree.last().map_or(0, |branch| branch.number);
        tree.push(read_branch(text, last).map_err(|error| error.at(line))?);
    }
    Ok(tree)
}

fn read_branch(text: &str, last: usize) -> Result<Branch> {
    let [count, row, column, piece, owner] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(Error::syntax("expected a move, as `NUMBER ROW COLUMN PIECE OWNER`"));
    };
    let cell = Cell::new(number(row, "row")?, number(column, "column")?);
    let branch =
        Branch { number: number(count, "move's number")?, placement: placement(cell, piece, owner)? };
    if !(1..=last + 1).contains(&branch.number) {
        return Err(Error::invalid(format!(
            "expected a move's number from 1 to {}, found {count}",
            last + 1
        )));
    }
    Ok(branch)
}

impl fmt::Display for StrategyFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Strategies { game, at_least, at_most, depth, trees } = &self.0;
        let game = scalar(&BoardFile::from(Position::Game(game.clone())).to_string());
        writeln!(f, "{}game: {game}\nat_least: {at_least}\nat_most: {at_most}", FileKind::Strategy.header())?;
        if let Some(depth) = depth {
            writeln!(f, "depth: {depth}")?;
        }
        for (player, tree) in Player::BOTH.into_iter().zip(trees).filter(|(_, tree)| !tree.is_empty()) {
            writeln!(f, "{player}: |")?;
            for Branch { number, placement } in tree {
                let Cell { row, column } = placement.cell;
                writeln!(f, "  {number} {row} {column} {} {}", placement.piece, placement.owner)?;
            }
        }
        Ok(())
    }
}
