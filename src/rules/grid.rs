//! A board as text: one character a cell, top row first.
//!
//! Boards run to tens of millions of cells, so both directions work on bytes. Every box-drawing
//! character is three bytes of UTF-8 that begin `E2 94` or `E2 95`.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use super::piece::GLYPHS;
use super::{Board, Cell, Owner, Piece, SHAPE};
use crate::{Error, Limits, Result};

/// The open sides of each character from U+2500 on, or 0. Rounded corners count as corners.
const BOX_DRAWING: [u8; 128] = {
    let mut table = [0; 128];
    let mut bits = 1;
    while bits < 16 {
        table[GLYPHS[bits] as usize - 0x2500] = bits as u8;
        bits += 1;
    }
    (table[0x6d], table[0x6e], table[0x6f], table[0x70]) = (6, 12, 9, 3);
    table
};

/// The rows of a grid, top first, each with its line in the file.
pub(crate) type Rows<'a> = [(usize, &'a str)];

/// Numbers the lines of a grid from `first`.
pub(crate) fn rows(text: &str, first: usize) -> Vec<(usize, &str)> {
    (first..).zip(text.lines()).collect()
}

/// Drops blank lines and trailing spaces, unless they are empty cells, and gives the grid's width.
///
/// A grid with no `.` may use spaces for empty cells and leave them out at the ends of rows. There
/// a blank line could be a row or not, so it must be spelt out.
pub(crate) fn tidy<'a>(lines: &Rows<'a>) -> Result<(Vec<(usize, &'a str)>, usize)> {
    let trimmed = lines.iter().map(|&(line, row)| (line, row.trim_end()));
    let rows: Vec<(usize, &str)> = trimmed.filter(|(_, row)| !row.is_empty()).collect();
    let widths: Vec<usize> = rows.iter().map(|(_, row)| row.chars().count()).collect();
    let width = widths.iter().copied().max().unwrap_or(0);
    let short = widths.iter().position(|&cells| cells < width);
    if rows.iter().any(|(_, row)| row.contains('.')) {
        // A grid that writes its empty cells has no reason to leave any out.
        let Some(short) = short else { return Ok((rows, width)) };
        let (row, cells) = (rows.len() - 1 - short, widths[short]);
        let message =
            format!("row {row} has {cells} cells, but the widest row has {width}; fill it up with `.`");
        return Err(Error::syntax(message).at(rows[short].0));
    }
    if short.is_none() && !rows.iter().any(|(_, row)| row.contains(' ')) {
        return Ok((rows, width));
    }
    let typed: Vec<(usize, &str)> = lines.iter().copied().filter(|(_, row)| !row.is_empty()).collect();
    let typed_width = typed[0].1.chars().count();
    if typed.iter().all(|(_, row)| row.chars().count() == typed_width) {
        return Ok((typed, typed_width));
    }
    let inside = rows[0].0..rows[rows.len() - 1].0;
    match lines.iter().find(|(line, row)| inside.contains(line) && row.trim().is_empty()) {
        Some(&(line, _)) => {
            Err(Error::syntax("is this blank line a row? Write its empty cells as `.`, or remove it")
                .at(line))
        }
        None => Ok((rows, width)),
    }
}

/// Reads a grid of pieces.
pub(crate) fn read(lines: &Rows, limits: &Limits) -> Result<Board> {
    let (rows, width) = tidy(lines)?;
    limits.check_cells(width, rows.len())?;
    let mut bytes = vec![0; width * rows.len()];
    for (row, (&(line, text), cells)) in rows.iter().rev().zip(bytes.chunks_mut(width.max(1))).enumerate() {
        read_row(text, cells).map_err(|column| {
            let character = text.chars().nth(column).unwrap_or(' ');
            let cell = Cell::new(row, column);
            Error::syntax(format!("{character:?} at {cell} is not a piece, a hex digit or `.`")).at(line)
        })?;
    }
    Board::from_bytes(width, bytes)
        .map_err(|(cell, error)| error.at(rows.iter().rev().nth(cell.row).map(|row| row.0)))
}

/// The piece that one character of a grid stands for.
pub(crate) fn piece(character: char) -> Option<Piece> {
    let mut cell = [0];
    read_row(character.encode_utf8(&mut [0; 4]), &mut cell).ok()?;
    Piece::from_bits(cell[0])
}

/// Decodes one row, or gives the column of the first bad character.
fn read_row(text: &str, cells: &mut [u8]) -> Result<(), usize> {
    let mut rest = text.as_bytes();
    for (column, cell) in cells.iter_mut().enumerate() {
        (*cell, rest) = match rest {
            [0xe2, high @ (0x94 | 0x95), low, rest @ ..] => {
                match BOX_DRAWING[usize::from((high & 1) << 6 | low & 63)] {
                    0 => return Err(column),
                    bits => (bits, rest),
                }
            }
            [b'.' | b' ' | b'0', rest @ ..] => (0, rest),
            [digit, rest @ ..] => (Piece::from_char(char::from(*digit)).ok_or(column)?.bits(), rest),
            [] => break,
        };
    }
    Ok(())
}

/// Colours a board's pieces from a grid of `b`, `r` and `.`.
pub(crate) fn read_owners(lines: &Rows, board: &mut Board) -> Result<()> {
    let (width, height) = (board.width(), board.height());
    let (rows, found) = tidy(lines)?;
    if (found, rows.len()) != (width, height) {
        let message = format!("`owners` must have the board's shape, {height} rows of {width} cells");
        return Err(Error::syntax(message).at(lines.first().map(|row| row.0)));
    }
    for (row, &(line, text)) in rows.iter().rev().enumerate() {
        for (column, character) in text.chars().enumerate() {
            let cell = Cell::new(row, column);
            let owner = match character {
                '.' | ' ' | 'w' | 'W' => continue,
                'b' | 'B' => Owner::Blue,
                'r' | 'R' => Owner::Red,
                _ => {
                    return Err(Error::syntax(format!(
                        "owner {character:?} at {cell} is not `b`, `r` or `.`"
                    ))
                    .at(line));
                }
            };
            if board.piece(cell).is_none() {
                return Err(Error::invalid(format!("{cell} has an owner but no piece")).at(line));
            }
            board.set_owner(cell, owner);
        }
    }
    Ok(())
}

/// Writes the pieces, each row after `indent`.
pub(crate) fn write(board: &Board, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    let encoded = GLYPHS.map(|glyph| {
        let mut bytes = [0; 4];
        bytes[3] = glyph.encode_utf8(&mut bytes).len() as u8;
        bytes
    });
    let mut line = indent.as_bytes().to_vec();
    line.resize(indent.len() + 3 * board.width() + 4, 0);
    for row in (0..board.height()).rev() {
        let mut end = indent.len();
        for byte in board.row(row) {
            let glyph = &encoded[usize::from(byte & SHAPE)];
            line[end..end + 4].copy_from_slice(glyph);
            end += usize::from(glyph[3]);
        }
        line[end] = b'\n';
        out.write_all(&line[..=end])?;
    }
    Ok(())
}

/// Writes the owners, each row after `indent`.
pub(crate) fn write_owners(board: &Board, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    for row in (0..board.height()).rev() {
        let owners = board.row(row).iter().map(|&byte| b".br"[Owner::of_byte(byte) as usize]);
        out.write_all(&indent.bytes().chain(owners).chain(*b"\n").collect::<Vec<u8>>())?;
    }
    Ok(())
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board> {
        read(&rows(text, 1), &Limits::default())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        write(self, "", &mut text).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
