//! Fitting a gadget's name in or beside its box, where it hides no strand.

use super::font;
use crate::reduce::GadgetNote;
use crate::rules::{Cell, Side};

const LARGEST: f64 = 0.62;
const SMALLEST: f64 = 0.4;
/// The room that a label leaves at its two ends together.
pub(super) const PADDING: f64 = 0.5;

/// A straight stretch of cells.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub first: Cell,
    pub cells: usize,
    pub upward: bool,
}

/// The longest stretch of spare cells in a box or within `margin` of it, a level one of equals.
pub(super) fn spot(note: &GadgetNote, margin: usize, is_spare: impl Fn(Cell) -> bool) -> Option<Spot> {
    let rows = note.row.saturating_sub(margin)..note.row + note.height + margin;
    let columns = note.column.saturating_sub(margin)..note.column + note.width + margin;
    let is_spare =
        |cell: &Cell| rows.contains(&cell.row) && columns.contains(&cell.column) && is_spare(*cell);
    let cells = rows.clone().flat_map(|row| columns.clone().rev().map(move |column| Cell::new(row, column)));
    let stretches = cells.flat_map(|first| {
        [Side::North, Side::East].map(|side| {
            let run = std::iter::successors(Some(first), |cell| Some(cell.beside(side))).take_while(is_spare);
            Spot { first, cells: run.count(), upward: side == Side::North }
        })
    });
    stretches.max_by_key(|spot| (spot.cells, !spot.upward)).filter(|spot| spot.cells >= 2)
}

/// A box's top row, for a label that finds no better place.
pub(super) fn top_row(note: &GadgetNote) -> Spot {
    Spot { first: Cell::new(note.row + note.height - 1, note.column), cells: note.width, upward: false }
}

/// The text and font size for a gadget in a stretch of cells: kind and name if both fit.
pub(super) fn fit(note: &GadgetNote, cells: usize) -> (String, f64) {
    let size = |text: &str| LARGEST.min((cells as f64 - PADDING) / font::width(text));
    let name: String = note.name.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let kind = note.gadget.trim_start_matches("strand-").to_uppercase();
    // A hand's switches are all alike, so there the name says enough.
    let is_plain = !kind.contains('-');
    let both = format!("{kind} {name}");
    let mut text = if name.is_empty() {
        kind
    } else if is_plain && size(&both) >= LARGEST * 0.85 && !name.eq_ignore_ascii_case(&kind) {
        both
    } else {
        name
    };
    while size(&text) < SMALLEST && text.chars().count() > 2 {
        text = text.trim_end_matches('…').to_owned();
        text.pop();
        text.push('…');
    }
    let size = size(&text);
    (text, size)
}
