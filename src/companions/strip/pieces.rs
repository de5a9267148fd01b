//! Oriented polyominoes: all those of a size, or those drawn in a file.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::error::keyword;
use crate::file::yaml::{Document, Text};
use crate::{Error, Result, Source};

const MOST_DRAWN_CELLS: usize = 10_000;

/// A column, and a row counted from the top.
pub type Square = (i32, i32);

/// Squares in order, moved to touch column 0 and row 0. The first is the one that covers the pivot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Polyomino(Vec<Square>);

pub fn beside((column, row): Square) -> [Square; 4] {
    [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    #[serde(borrow)]
    orientations: Text<'a>,
    #[serde(borrow)]
    grid: Option<Text<'a>>,
}

impl Polyomino {
    /// The named sets, from one square up.
    pub const SETS: [&str; 6] =
        ["monomers", "dominoes", "trominoes", "tetrominoes", "pentominoes", "hexominoes"];

    fn new(mut squares: Vec<Square>) -> Polyomino {
        squares.sort_unstable();
        let (left, top) = (squares[0].0, squares.iter().map(|square| square.1).min().unwrap_or(0));
        Polyomino(squares.iter().map(|(column, row)| (column - left, row - top)).collect())
    }

    pub fn squares(&self) -> &[Square] {
        &self.0
    }

    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let reach = |axis: fn(&Square) -> i32| self.0.iter().map(axis).max().unwrap_or(0) as usize + 1;
        (reach(|square| square.0), reach(|square| square.1))
    }

    /// Every oriented piece of so many squares.
    pub fn all(squares: usize) -> BTreeSet<Polyomino> {
        let mut pieces = BTreeSet::from([Polyomino(vec![(0, 0)])]);
        for _ in 1..squares {
            pieces = pieces.iter().flat_map(Polyomino::grown).collect();
        }
        pieces
    }

    fn grown(&self) -> impl Iterator<Item = Polyomino> {
        let border = self.0.iter().copied().flat_map(beside).filter(|square| !self.0.contains(square));
        border.map(|square| Polyomino::new([&self.0[..], &[square]].concat()))
    }

    /// Orientations 0 to 3 are the quarter turns, and 4 to 7 their mirror images.
    fn oriented(&self, orientation: usize) -> Polyomino {
        let place = |&square: &Square| {
            let (column, row) = (0..orientation % 4).fold(square, |(column, row), _| (-row, column));
            (if orientation < 4 { column } else { -column }, row)
        };
        Polyomino::new(self.0.iter().map(place).collect())
    }

    /// Reads a file of kind `pieces`.
    pub fn read(source: &Source) -> Result<BTreeSet<Polyomino>> {
        source.read(|text| {
            let document = Document::new(text);
            document.kind_among(&[("pieces", ())])?;
            let raw: Raw = document.parse()?;
            let orientations =
                keyword("orientations", &raw.orientations, &[("drawn", 1), ("rotated", 4), ("all", 8)])
                    .map_err(|error| error.at(document.key_line("orientations")))?;
            let drawn = groups(marks(&document.grid("grid", raw.grid.as_ref()).unwrap_or_default())?);
            if drawn.is_empty() {
                return Err(Error::invalid("no piece is drawn; draw them on indented lines under `grid: |`")
                    .at(document.key_line("grid")));
            }
            Ok(drawn.iter().flat_map(|piece| (0..orientations).map(|turn| piece.oriented(turn))).collect())
        })
    }
}

fn marks(rows: &[(usize, &str)]) -> Result<BTreeMap<Square, char>> {
    let mut marks = BTreeMap::new();
    for (row, &(line, text)) in (0..).zip(rows) {
        for (column, mark) in (0..).zip(text.trim_end().chars()).filter(|(_, mark)| !". ".contains(*mark)) {
            // Were `#` a mark, a comment beside a row would be read as more pieces.
            if !mark.is_ascii_alphanumeric() {
                let message = format!("{mark:?} is no mark; draw with letters or digits, and `.` between");
                return Err(Error::syntax(message).at(line));
            }
            if marks.len() == MOST_DRAWN_CELLS {
                return Err(
                    Error::limit(format!("the pieces pass the limit of {MOST_DRAWN_CELLS} cells")).at(line)
                );
            }
            marks.insert((column, row), mark);
        }
    }
    Ok(marks)
}

/// The groups of equal marks that are joined side to side.
fn groups(mut marks: BTreeMap<Square, char>) -> Vec<Polyomino> {
    let mut pieces = Vec::new();
    while let Some((first, mark)) = marks.pop_first() {
        let (mut squares, mut waiting) = (Vec::new(), vec![first]);
        while let Some(square) = waiting.pop() {
            squares.push(square);
            for next in beside(square) {
                if marks.get(&next) == Some(&mark) {
                    marks.remove(&next);
                    waiting.push(next);
                }
            }
        }
        pieces.push(Polyomino::new(squares));
    }
    pieces
}
