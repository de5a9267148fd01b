//! A lone piece or an open fragment, which is no board since its open sides may face its edge.

use crate::figure::{Scene, Style};
use crate::rules::{Board, Cell, Kind, Move, Owner, Piece, grid};
use crate::{Error, Limits, Result};

/// The fragment lies on a board with an empty cell all round it, and the scene shows only what it needs of that.
pub(super) fn scene(text: &str, owner: Owner, style: &Style, limits: &Limits) -> Result<Scene<'static>> {
    let is_word = text.trim().len() > 2 && text.trim().chars().all(|letter| letter.is_ascii_alphabetic());
    let is_hex = text.trim().chars().all(|digit| digit.is_ascii_hexdigit());
    let text = if is_word && !is_hex {
        Piece::upright(text.trim().parse::<Kind>()?).to_string()
    } else {
        text.replace('/', "\n")
    };
    let in_fragment =
        |error: Error| Error::new(error.kind(), format!("in the fragment, {}", error.message()));
    let (rows, width) = grid::tidy(&grid::rows(&text, 1)).map_err(in_fragment)?;
    limits.check_cells(width + 2, rows.len() + 2)?;
    if width == 0 {
        return Err(Error::invalid("a fragment needs at least one cell"));
    }
    let mut board = Board::empty(width + 2, rows.len() + 2)?;
    for (row, (_, characters)) in (1..).zip(rows.iter().rev()) {
        for (column, character) in
            (1..).zip(characters.chars()).filter(|(_, character)| !". 0".contains(*character))
        {
            let cell = Cell::new(row, column);
            let unknown =
                || Error::syntax(format!("{character:?} at {cell} is not a piece, a hex digit or `.`"));
            let piece = grid::piece(character).ok_or_else(unknown).map_err(in_fragment)?;
            if let Some(why) = board.mismatch(cell, piece) {
                return Err(in_fragment(Error::invalid(why)));
            }
            board.play_unchecked(Move { cell, piece, owner });
        }
    }
    let has_signs_outside = [style.points, style.playable].contains(&Some(true));
    let crop = (!has_signs_outside).then(|| format!("1,1:{},{width}", rows.len()));
    let lines = has_signs_outside.then_some(false);
    Ok(Scene::new(&board).styled(&Style { crop, lines, ..Style::default() })?.into_owned())
}
