//! A scene as the shared scripts take it.
//!
//! A page knows no rules. It is given the shape of each band, the knot that each band is on, and the
//! move that closes each knot, and only looks them up.

use std::collections::BTreeMap;

use serde::Serialize;

use super::knots::{Entry, Knots};
use super::pack::Packed;
use super::palette::Palette;
use crate::figure::Scene;
use crate::figure::backend::svg;
use crate::figure::board::Subject;
use crate::figure::canvas::{Colour, Label, point};
use crate::figure::knotwork::{self, BAND, OUTLINED};
use crate::figure::output::DETAIL;
use crate::figure::style::{Colouring, Style};
use crate::figure::text::Typesetter;
use crate::reduce::GadgetNote;
use crate::rules::{Cell, Owner, Piece, Side};
use crate::{Budget, Limits, Result};

/// A browser holds about this many bytes for a cell, where it holds four for a pixel.
const CELL_BYTES: u64 = 40;
/// In a cell's byte, above its shape and owner.
const WALL: u8 = 64;

/// What `Board.load` takes: the type `Data` in `board.js`.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardData {
    width: usize,
    height: usize,
    /// The part to show first: its first and end rows, then columns.
    region: [usize; 4],
    by_knot: bool,
    theme: Palette,
    dark_theme: Palette,
    widths: Widths,
    /// For each shape and side, the path of the band that is on top there.
    shapes: Vec<[Option<String>; 4]>,
    glyphs: Vec<Option<String>>,
    owners: [&'static str; 3],
    rule_names: BTreeMap<u32, String>,
    gadgets: Vec<GadgetBox>,
    captions: Vec<Caption>,
    scores: Vec<[usize; 3]>,
    is_game: bool,
    cells: Packed,
    bands: Packed,
    knots: Packed,
    moves: Packed,
    /// The rule that made each move of a simulation.
    rules: Packed,
}

#[derive(Clone, Debug, Serialize)]
struct Widths {
    band: f64,
    outlined: f64,
    /// The fewest pixels a cell at which bands are drawn.
    detail: f64,
}

#[derive(Clone, Debug, Serialize)]
struct GadgetBox {
    /// Row, column, height and width.
    r#box: [usize; 4],
    name: String,
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettering: Option<Lettering>,
}

/// Words on one cell, such as a port's name.
#[derive(Clone, Debug, Serialize)]
struct Caption {
    row: usize,
    column: usize,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettering: Option<Lettering>,
}

/// A name as an outline one unit high.
#[derive(Clone, Debug, Serialize)]
struct Lettering {
    width: f64,
    outline: String,
}

impl BoardData {
    pub(super) fn check_size(scene: &Scene, limits: &Limits) -> Result<()> {
        limits.check_pixels(scene.board.bytes().len() as u64 * CELL_BYTES / 4)
    }

    /// The data of a scene as it is styled.
    pub fn of(scene: &Scene, limits: &Limits, budget: &Budget) -> Result<BoardData> {
        let (board, theme) = (&scene.board, scene.style.theme.unwrap_or_default().theme());
        BoardData::check_size(scene, limits)?;
        let knots = Knots::of(scene, theme.knots.len(), budget)?;
        let cell = |(index, &byte): (usize, &u8)| match scene.wall(index) {
            Some(_) => u32::from(byte | WALL),
            None => u32::from(byte),
        };
        let trace = scene.trace();
        let rules = scene.moves.iter().map_while(|placement| Some(trace.steps.get(&placement.cell)?.1));
        let rule_names: BTreeMap<_, _> = rules.clone().map(|rule| (rule as u32, rule)).collect();
        let (rows, columns) = (&scene.region.rows, &scene.region.columns);
        let style = &scene.style;
        Ok(BoardData {
            width: board.width(),
            height: board.height(),
            region: [rows.start, rows.end, columns.start, columns.end],
            by_knot: style.colouring == Some(Colouring::Knot),
            theme: Palette::light(theme),
            dark_theme: Palette::dark(theme),
            widths: Widths { band: BAND, outlined: OUTLINED, detail: DETAIL },
            shapes: (0..16).map(|bits| Side::ALL.map(|side| band(bits, side))).collect(),
            glyphs: (0..16).map(|bits| Piece::from_bits(bits).map(|piece| piece.to_string())).collect(),
            owners: Owner::ALL.map(Owner::name),
            rule_names: rule_names.into_iter().map(|(code, rule)| (code, rule.to_string())).collect(),
            gadgets: scene.boxes.iter().map(|note| GadgetBox::of(note, style)).collect::<Result<_>>()?,
            captions: scene.captions.iter().map(|words| Caption::of(words, style)).collect::<Result<_>>()?,
            scores: knots.scores(),
            is_game: matches!(scene.background.subject, Subject::Game { .. })
                || board.bytes().iter().any(|&byte| Owner::of_byte(byte) == Owner::Red),
            cells: Packed::numbers(board.bytes().iter().enumerate().map(cell)),
            knots: Packed::numbers(knots.entries.iter().flat_map(Entry::fields)),
            bands: Packed::differences(knots.bands),
            moves: Packed::differences(
                scene.moves.iter().map(|placement| board.index(placement.cell) as u32),
            ),
            rules: Packed::numbers(rules.map(|rule| rule as u32)),
        })
    }
}

fn band(bits: u8, side: Side) -> Option<String> {
    let piece = Piece::from_bits(bits).filter(|piece| piece.is_open(side))?;
    Some(svg::path(&knotwork::centre_line(piece, side, 0.3)))
}

impl GadgetBox {
    fn of(note: &GadgetNote, style: &Style) -> Result<GadgetBox> {
        Ok(GadgetBox {
            r#box: [note.row, note.column, note.height, note.width],
            name: note.name.clone(),
            kind: note.gadget.clone(),
            lettering: Lettering::of(&note.name, style)?,
        })
    }
}

impl Caption {
    fn of((cell, name): &(Cell, String), style: &Style) -> Result<Caption> {
        let lettering = Lettering::of(name, style)?;
        Ok(Caption { row: cell.row, column: cell.column, name: name.clone(), lettering })
    }
}

impl Lettering {
    /// None for plain text in no particular font, which the browser sets by itself.
    fn of(name: &str, style: &Style) -> Result<Option<Lettering>> {
        if style.math != Some(true) && style.font.is_none() {
            return Ok(None);
        }
        let text = Typesetter::of(style).name(name)?;
        let width = text.width();
        let label =
            Label { text, centre: point(width / 2.0, 0.5), size: 1.0, upward: false, colour: Colour::BLACK };
        Ok(Some(Lettering { width, outline: svg::path(&label.outline()) }))
    }
}
