//! A puzzle's formula in DIMACS, with a map from variables to pieces, and a solver's model of it.

use std::collections::HashMap;
use std::path::Path;

use super::placement;
use crate::file::write_whole;
use crate::pace::Pace;
use crate::play::{PuzzleFormula, legal_order};
use crate::rules::{Cell, Move, Puzzle};
use crate::{Budget, Error, Result, Setting, Source};

const HEADER: &str = "c celtic 1 formula";

impl PuzzleFormula {
    /// Writes the formula in DIMACS, whole or not at all. Comments map its variables to pieces.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| {
            writeln!(
                out,
                "{HEADER}\nc Each `piece` line has a variable, and the row, column and hex digit of the piece that it places."
            )?;
            for (variable, Move { cell, piece, .. }) in &self.placements {
                writeln!(out, "c piece {variable} {} {} {:x}", cell.row, cell.column, piece.bits())?;
            }
            self.cnf.write(out)
        })
    }
}

/// The moves that a SAT solver's model of a [`PuzzleFormula`] stands for, in the order to play them.
///
/// Nothing is taken on trust: play them with [`Puzzle::play`], and ask [`Puzzle::is_solved`].
pub fn read_model(puzzle: &Puzzle, formula: &Source, model: &Source) -> Result<Vec<Move>> {
    read_model_within(puzzle, formula, model, &Budget::default())
}

pub(crate) fn read_model_within(
    puzzle: &Puzzle,
    formula: &Source,
    model: &Source,
    budget: &Budget,
) -> Result<Vec<Move>> {
    let map = formula.read(|text| read_map(text, puzzle, budget))?;
    let mut values = model.read(|text| read_values(text, budget))?;
    values.retain(|variable, value| *value && map.contains_key(variable));
    let mut moves: Vec<Move> = values.into_keys().map(|variable| map[&variable]).collect();
    moves.sort_unstable();
    match moves.windows(2).find(|pair| pair[0].cell == pair[1].cell) {
        Some(pair) => {
            Err(Error::check(format!("the model puts two pieces at {}", pair[0].cell)).in_file(model.name()))
        }
        None => Ok(legal_order(&puzzle.board, moves)),
    }
}

/// The placement that each variable stands for, from the formula's comments.
fn read_map(text: &str, puzzle: &Puzzle, budget: &Budget) -> Result<HashMap<u64, Move>> {
    let mut pace = Pace::new(budget, "reading the formula");
    let mut comments = Vec::new();
    for (line, row) in (1..).zip(text.lines()) {
        pace.advance(1)?;
        if row.trim_start().starts_with('c') {
            comments.push((line, row));
        }
    }
    if !comments.iter().any(|(_, row)| row.split_whitespace().eq(HEADER.split(' '))) {
        return Err(Error::syntax(format!("the line `{HEADER}` is missing")).mended_by(Setting::Formula));
    }
    let mut map = HashMap::new();
    for (line, row) in comments {
        pace.advance(1)?;
        if let ["c", "piece", words @ ..] = &row.split_whitespace().collect::<Vec<_>>()[..] {
            let (variable, placement) = read_piece(words, puzzle).map_err(|error| error.at(line))?;
            map.insert(variable, placement);
        }
    }
    Ok(map)
}

fn read_piece(words: &[&str], puzzle: &Puzzle) -> Result<(u64, Move)> {
    let [variable, row, column, piece] = words else {
        return Err(Error::syntax("expected `c piece VARIABLE ROW COLUMN PIECE`"));
    };
    let number = |word: &str| super::number(word, "number");
    let (variable, cell) = (number(variable)?, Cell::new(number(row)?, number(column)?));
    let placement = placement(cell, piece, "blue")?;
    if !puzzle.board.contains(cell) || puzzle.board.piece(cell).is_some() {
        let message = format!("{cell} is no empty cell of the board, so this is another puzzle's formula");
        return Err(Error::invalid(message));
    }
    Ok((variable as u64, placement))
}

/// Reads the competition's form, with `s` and `v` lines, or MiniSat's, or a bare list of literals.
fn read_values(text: &str, budget: &Budget) -> Result<HashMap<u64, bool>> {
    let mut values = HashMap::new();
    let mut pace = Pace::new(budget, "reading the model");
    for (line, row) in (1..).zip(text.lines()) {
        let mut words = row.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty()).peekable();
        words.next_if(|word| ["s", "v"].iter().any(|mark| mark.eq_ignore_ascii_case(word)));
        match &*words.peek().map_or(String::new(), |word| word.to_uppercase()) {
            "C" | "SAT" | "SATISFIABLE" => continue,
            "UNSAT" | "UNSATISFIABLE" => {
                return Err(Error::invalid("the solver found that there is no model").at(line));
            }
            "UNKNOWN" | "INDET" | "INDETERMINATE" => {
                return Err(Error::invalid("the solver stopped without a model").at(line));
            }
            _ => {}
        }
        for word in words {
            pace.advance(1)?;
            let literal: i64 = word
                .parse()
                .map_err(|_| Error::syntax(format!("expected a literal, found `{word}`")).at(line))?;
            let earlier = values.insert(literal.unsigned_abs(), literal > 0);
            if earlier == Some(literal <= 0) {
                return Err(Error::invalid(format!(
                    "variable {} is both true and false",
                    literal.unsigned_abs()
                ))
                .at(line));
            }
        }
    }
    if values.is_empty() { Err(Error::invalid("the file holds no values")) } else { Ok(values) }
}
