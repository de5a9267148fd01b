//! QDIMACS: a DIMACS formula with lines such as `e 1 2 0` and `a 3 0` between its header and its clauses.

use std::collections::HashMap;

use super::dimacs;
use super::warnings::Warnings;
use crate::problems::{Formula, QuantifiedFormula, Quantifier};
use crate::{Error, Limits, Result};

/// A line's quantifier and the rest of it, if it is a line of the prefix.
fn block(line: &str) -> Option<(Quantifier, &str)> {
    let (letter, rest) = line.trim_start().split_once(char::is_whitespace)?;
    match letter {
        "e" | "E" => Some((Quantifier::Exists, rest)),
        "a" | "A" => Some((Quantifier::ForAll, rest)),
        _ => None,
    }
}

fn is_header(line: &str) -> bool {
    let mut words = line.split_whitespace();
    ["p", "cnf"].iter().all(|wanted| words.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted)))
}

fn is_clause(line: &str) -> bool {
    line.trim_start().starts_with(|c: char| c == '-' || c.is_ascii_digit())
}

/// Whether a DIMACS file is a formula with a quantifier before its first clause.
pub(super) fn has_prefix(text: &str) -> bool {
    let after_header = text.lines().skip_while(|line| !is_header(line));
    after_header.take_while(|line| !is_clause(line)).any(|line| block(line).is_some())
}

/// Reads the prefix, and leaves the rest to the DIMACS reader with those lines blank.
pub(super) fn read(text: &str, limits: &Limits, warnings: &mut Warnings) -> Result<QuantifiedFormula> {
    let (mut prefix, mut first_lines, mut rest) = (Vec::new(), HashMap::new(), String::new());
    let mut has_clauses = false;
    for (line, row) in (1..).zip(text.lines()) {
        match block(row) {
            Some(_) if has_clauses => {
                return Err(Error::syntax("a quantifier stands after a clause").at(line));
            }
            Some((quantifier, words)) => {
                for variable in variables(words).map_err(|error| error.at(line))? {
                    if let Some(first) = first_lines.insert(variable, line) {
                        let why = format!("variable {variable} is bound twice, first on line {first}");
                        return Err(Error::invalid(why).at(line));
                    }
                    prefix.push((quantifier, variable));
                }
            }
            None => {
                has_clauses |= is_clause(row);
                rest += row;
            }
        }
        rest.push('\n');
    }
    let matrix = match &dimacs::read(&rest, limits, warnings)?[..] {
        [only] => only.as_ref().map_err(Error::clone)?.get::<Formula>().cloned(),
        _ => None,
    };
    let matrix =
        matrix.ok_or_else(|| Error::syntax("a QDIMACS file holds one formula, under one `p cnf` line"))?;
    let stray = prefix.iter().find(|&&(_, variable)| variable > matrix.variables());
    let line = stray.map(|(_, variable)| first_lines[variable]);
    QuantifiedFormula::new(prefix, matrix).map_err(|error| error.at(line))
}

/// The variables of one block, which ends in 0 and may be empty.
fn variables(words: &str) -> Result<Vec<usize>> {
    let words = words.split_whitespace().take_while(|&word| word != "c" && !word.starts_with('#'));
    let number =
        |word: &str| word.parse().map_err(|_| Error::syntax(format!("expected a variable, found `{word}`")));
    let mut numbers: Vec<usize> = words.map(number).collect::<Result<_>>()?;
    if numbers.pop() != Some(0) || numbers.contains(&0) {
        return Err(Error::syntax("a quantifier's line must end in its only 0"));
    }
    Ok(numbers)
}

pub(super) fn write(formula: &QuantifiedFormula) -> String {
    let matrix = dimacs::write(formula.matrix());
    let (header, clauses) = matrix.split_once('\n').unwrap_or((&matrix, ""));
    let mut text = format!("{header}\n");
    for block in formula.prefix().chunk_by(|a, b| a.0 == b.0) {
        let variables: String = block.iter().map(|(_, variable)| format!(" {variable}")).collect();
        text += &format!("{}{variables} 0\n", if block[0].0 == Quantifier::Exists { 'e' } else { 'a' });
    }
    if formula.prefix().is_empty() {
        text += "e 0\n";
    }
    text + clauses
}
