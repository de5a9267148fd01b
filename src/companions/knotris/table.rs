//! Knotris in the terminal.

use std::path::Path;

use super::game::Move;
use super::tile::{Kind, WIDTH};
use super::well::HEIGHT;
use super::write::write;
use super::{Position, Setup};
use crate::Result;
use crate::rules::{Cell, Owner, Side};
use crate::terminal::{Record, Table, Turn, View};

pub struct Knotris {
    pub setup: Setup,
    pub view: View,
}

impl Knotris {
    pub fn begin(setup: Setup, view: View) -> (Knotris, Record<Knotris>) {
        (Knotris { setup, view }, Record::new(Position::new(&setup)))
    }

    /// A row's tiles, with `x` at a mismatch between two and `^` after one that mismatches above.
    fn tiles(&self, position: &Position, row: usize) -> String {
        let well = &position.well;
        let cell = |cell: Cell| {
            let Some(placed) = well.get(cell) else { return "   ".to_owned() };
            let owner = if placed.is_on_loop.contains(&true) { Owner::Blue } else { Owner::White };
            let link = if placed.tile.reaches(Side::East) { '─' } else { ' ' };
            let mark = |side: Side, mark: char| {
                if well.is_mismatch(cell, side) {
                    self.view.paint(mark, Owner::Red, false)
                } else {
                    self.view.paint(link, owner, false)
                }
            };
            self.view.paint(placed.tile.glyph(), owner, false)
                + &mark(Side::North, '^')
                + &mark(Side::East, 'x')
        };
        (0..WIDTH).map(|column| cell(Cell::new(row, column))).collect()
    }
}

impl Position {
    /// The rows that hold a tile, bottom first, with a space for an empty cell.
    pub fn rows(&self) -> Vec<String> {
        self.well
            .rows(|placed| placed.map_or(' ', |placed| placed.tile.glyph()))
            .iter()
            .map(String::from_iter)
            .collect()
    }

    /// The same rows' multipliers, with 0 for an empty cell.
    pub fn multipliers(&self) -> Vec<[u32; WIDTH]> {
        self.well.rows(|placed| placed.map_or(0, |placed| placed.multiplier))
    }
}

impl Table for Knotris {
    type Position = Position;
    type Move = Move;

    const COMMAND: &str = "celtic knotris play";
    const HELP: &str = "  3b or 3┌      drop the tile in column 3, in the rotation with that letter or shape
                (x and ^ mark mismatches to the right and above; numbers are multipliers)";

    fn turn(&self, position: &Position) -> Option<Turn> {
        (!position.well.is_topped()).then(|| Turn { name: "Column and rotation".to_owned(), is_human: true })
    }

    fn suggest(&mut self, record: &Record<Self>) -> Result<Move> {
        Ok(record.position().hint())
    }

    fn hint(&mut self, position: &Position, suggested: Move) -> Result<String> {
        let letter: String =
            position.lettered().filter(|both| both.1 == suggested.tile).map(|both| both.0).collect();
        Ok(format!("{}{letter}, which is {suggested}", suggested.column + 1))
    }

    fn parse(&self, position: &Position, line: &str) -> Result<Move> {
        position.parse(line)
    }

    fn play(&self, position: &Position, played: Move) -> Result<Position> {
        position.after(&self.setup, played)
    }

    fn report(&self, _: &Position, played: Move, after: &Position) -> String {
        let outcome = &after.outcome;
        let mut text = format!("{} lands in column {}.", played.tile.glyph(), played.column + 1);
        for crossings in &outcome.loops {
            text += &format!(" A loop closes, and its tiles gain {}.", 1 + crossings);
        }
        match outcome.cleared {
            0 => text,
            1 => format!("{text} A row clears for {} points.", outcome.points),
            rows => format!("{text} {rows} rows clear for {} points.", outcome.points),
        }
    }

    fn show(&self, position: &Position, _: Option<&Move>) -> String {
        let multipliers = position.multipliers();
        let line = |row: usize| {
            let raised = multipliers.get(row).filter(|row| row.iter().any(|&multiplier| multiplier > 1));
            let number = |&multiplier: &u32| {
                if multiplier == 0 { "   ".to_owned() } else { format!(" {multiplier:>2}") }
            };
            let numbers: String = raised.into_iter().flatten().map(number).collect();
            format!("{:>2} ║ {}║{}\n", row + 1, self.tiles(position, row), numbers.trim_end())
        };
        let columns: String = (1..=WIDTH).map(|column| format!("  {column}")).collect();
        format!("{}   {columns}\n", (0..HEIGHT).rev().map(line).collect::<String>())
    }

    fn choices(&self, position: &Position) -> String {
        let turns: String =
            position.lettered().map(|(letter, tile)| format!("  {letter} {}", tile.glyph())).collect();
        let names: Vec<&str> = position.coming.iter().copied().map(Kind::name).collect();
        let tiles = match &names[..] {
            [falling, next @ ..] => format!("Next: {}.\nFalling: {falling}", next.join(", ")),
            [] => "Any tile:".to_owned(),
        };
        format!("Score {}. {tiles}{turns}", position.score)
    }

    fn result(&self, position: &Position) -> String {
        let state = if position.well.is_topped() { "The game is over" } else { "The game goes on" };
        format!("{state}. Score {}, rows cleared {}.", position.score, position.cleared)
    }

    fn write(&self, record: &Record<Self>, path: &Path) -> Result<()> {
        write(&self.setup, &record.moves, path)
    }
}
