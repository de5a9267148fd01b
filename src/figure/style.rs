//! How a board is drawn. These are also the keys of a description's `style`.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::theme::ThemeName;
use super::{Font, Length};
use crate::error::keyword;
use crate::rules::{Cell, Orientation};
use crate::{Error, Result};

/// How a board is drawn. Start from `Style::default()` and set what you need.
///
/// Each choice that is left open follows the figure's, and then the board's own default.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Style {
    /// The palette.
    pub theme: Option<ThemeName>,
    /// What the bands are coloured by; their owners by default.
    #[serde(rename = "colour", alias = "color")]
    pub colouring: Option<Colouring>,
    /// The knot to pick out; the winning one by default.
    pub knot: Option<KnotChoice>,
    /// How walls look; on a compiled board they are faded by default.
    pub walls: Option<Walls>,
    /// The part to show: `ROW,COLUMN:ROW,COLUMN`, or the name of a vertex, an edge or a kind of gadget.
    pub crop: Option<String>,
    /// Show the board after this many of its moves.
    pub step: Option<usize>,
    /// Mark open ends.
    pub open_ends: Option<bool>,
    /// Number the two points of each open end, as the paper does.
    pub points: Option<bool>,
    /// Show a signal's way with arrows, and its dead ends with crosses.
    pub arrows: Option<bool>,
    /// Number the moves.
    pub numbers: Option<bool>,
    /// Number the rows and columns.
    pub coordinates: Option<bool>,
    /// Box and name the gadgets; true by default.
    pub boxes: Option<bool>,
    /// Draw the grid's lines; true by default.
    pub lines: Option<bool>,
    /// Add a legend.
    pub legend: Option<bool>,
    /// Mark the cells where a player can move.
    pub playable: Option<bool>,
    /// Turn the figure. Its text stays upright.
    pub turn: Option<Turn>,
    /// Mirror the figure from left to right, before any turn. The crossings are those of the mirrored board.
    pub mirror: Option<bool>,
    /// Set `$…$` in names, labels and captions as mathematics.
    pub math: Option<bool>,
    /// The size of all text; 8 pt on paper by default, and never under 6 pt.
    pub font_size: Option<Length>,
    /// The font of all text but mathematics. A description names its file beside `style`, not under it.
    #[serde(skip)]
    pub font: Option<Font>,
}

impl Style {
    /// These choices, and where they are silent those of `under`.
    pub(crate) fn over(&self, under: &Style) -> Style {
        Style {
            theme: self.theme.or(under.theme),
            colouring: self.colouring.or(under.colouring),
            knot: self.knot.or(under.knot),
            walls: self.walls.or(under.walls),
            crop: self.crop.clone().or_else(|| under.crop.clone()),
            step: self.step.or(under.step),
            open_ends: self.open_ends.or(under.open_ends),
            points: self.points.or(under.points),
            arrows: self.arrows.or(under.arrows),
            numbers: self.numbers.or(under.numbers),
            coordinates: self.coordinates.or(under.coordinates),
            boxes: self.boxes.or(under.boxes),
            lines: self.lines.or(under.lines),
            legend: self.legend.or(under.legend),
            playable: self.playable.or(under.playable),
            turn: self.turn.or(under.turn),
            mirror: self.mirror.or(under.mirror),
            math: self.math.or(under.math),
            font_size: self.font_size.or(under.font_size),
            font: self.font.clone().or_else(|| under.font.clone()),
        }
    }

    pub(super) fn orientation(&self) -> Orientation {
        Orientation::new(self.mirror == Some(true), self.turn.unwrap_or(Turn::None) as u8)
    }
}

/// How far a figure is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// Not at all.
    None,
    /// A quarter turn clockwise.
    Right,
    /// Half a turn.
    Half,
    /// A quarter turn anticlockwise.
    Left,
}

impl FromStr for Turn {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let names =
            [("none", Self::None), ("right", Self::Right), ("half", Self::Half), ("left", Self::Left)];
        keyword("turn", word, &names)
    }
}

/// What bands are coloured by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colouring {
    /// The owner of their piece.
    #[default]
    Owner,
    /// The knot that they are on.
    Knot,
    /// All is faded but the knot that is picked out.
    Alone,
}

impl FromStr for Colouring {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        keyword("colouring", word, &[("owner", Self::Owner), ("knot", Self::Knot), ("alone", Self::Alone)])
    }
}

/// How the pieces that only make walls look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walls {
    /// In pale grey.
    Faded,
    /// As hatching.
    Hatched,
    /// Not at all.
    Hidden,
    /// Like any other pieces.
    Plain,
}

impl FromStr for Walls {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let names = [
            ("faded", Self::Faded),
            ("hatched", Self::Hatched),
            ("hidden", Self::Hidden),
            ("plain", Self::Plain),
        ];
        keyword("kind of wall", word, &names)
    }
}

/// Which knot is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KnotChoice {
    /// The one that answers the board's question.
    Winning,
    /// The longest.
    Longest,
    /// None.
    None,
    /// The longest that passes a cell.
    Through(Cell),
}

impl FromStr for KnotChoice {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let names = [("winning", Self::Winning), ("longest", Self::Longest), ("none", Self::None)];
        cell(word).map_or_else(|| keyword("knot", word, &names), |cell| Ok(Self::Through(cell)))
    }
}

/// A cell written as `ROW,COLUMN`.
pub(crate) fn cell(text: &str) -> Option<Cell> {
    let (row, column) = text.trim().trim_matches(['[', ']']).split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// Parses a scalar while the YAML parser still stands on it, which gives any error its line.
pub(crate) fn parsed<'de, T: FromStr<Err = Error>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    struct Word<T>(std::marker::PhantomData<T>);

    impl<T: FromStr<Err = Error>> de::Visitor<'_> for Word<T> {
        type Value = T;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("one word or quoted text")
        }

        fn visit_str<E: de::Error>(self, word: &str) -> Result<T, E> {
            word.parse().map_err(E::custom)
        }
    }

    from.deserialize_str(Word(std::marker::PhantomData))
}

macro_rules! read_as_text {
    ($($name:ty),*) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                parsed(from)
            }
        }
    )*};
}

read_as_text!(ThemeName, Colouring, Walls, KnotChoice, Turn, Length, super::SourceView);
