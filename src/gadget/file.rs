//! Reading a gadget file.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::contract_file::RawContract;
use super::{Drawn, Flow, Gadget, Orientation, Port, Sketch, Tile};
use crate::error::keyword;
use crate::file::yaml::{Document, Entries, FileKind, Text};
use crate::rules::{Cell, Piece, Side, grid};
use crate::{Error, Result, Source};

const MOST_PORTS: usize = 16;
const MOST_CELLS: usize = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    name: String,
    #[serde(default)]
    about: String,
    #[serde(borrow)]
    grid: Option<Text<'a>>,
    #[serde(borrow, default)]
    ports: Entries<'a, Text<'a>>,
    #[serde(borrow, default)]
    orientations: Vec<Text<'a>>,
    #[serde(borrow)]
    contract: RawContract<'a>,
}

impl Gadget {
    /// Reads a gadget file.
    pub fn read(source: &Source) -> Result<Gadget> {
        source.read(|text| read(&Document::new(text)))
    }
}

impl Drawn {
    /// Reads a gadget as a board's notes have it: its rows from the top, and ports such as `a in south 0 1`.
    pub fn read(name: &str, rows: &[String], ports: &[String], is_signals: bool) -> Result<Drawn> {
        let (mut sketch, letters) =
            read_sketch(&(1..).zip(rows.iter().map(String::as_str)).collect::<Vec<_>>())?;
        if !letters.is_empty() || ports.len() > MOST_PORTS {
            return Err(Error::syntax(format!("it has letters, or more than {MOST_PORTS} ports")));
        }
        let mut read: Vec<Port> = Vec::new();
        for text in ports {
            // The name may have spaces, and four words follow it.
            let (name, words) = text.split_at(text.rmatch_indices(' ').nth(3).map_or(0, |(at, _)| at));
            let port = read_port(name, words, None, &sketch)?;
            prepare_port(&port, false, is_signals, &mut sketch)?;
            if read.iter().any(|other| (other.cell, other.side) == (port.cell, port.side)) {
                return Err(Error::invalid(format!("port `{name}` lies on another")));
            }
            read.push(port);
        }
        Ok(Drawn { name: name.to_owned(), sketch, ports: read })
    }
}

fn parse<'a>(document: &'a Document) -> Result<Raw<'a>> {
    let raw: Raw = match document.kind()? {
        FileKind::Gadget => document.parse()?,
        other => return Err(document.not_a("a gadget", other)),
    };
    check_heading(document, &raw.name, raw.ports.0.len())?;
    Ok(raw)
}

pub(super) fn check_heading(document: &Document, name: &str, ports: usize) -> Result<()> {
    if name.trim().is_empty() {
        return Err(Error::syntax("the gadget's `name` is empty").at(document.key_line("name")));
    }
    if ports > MOST_PORTS {
        return Err(
            Error::limit(format!("a gadget has at most {MOST_PORTS} ports")).at(document.key_line("ports"))
        );
    }
    Ok(())
}

pub(super) fn read_orientations(words: &[Text], document: &Document) -> Result<Vec<Orientation>> {
    match words {
        [] => Ok(vec![Orientation::UPRIGHT]),
        [word] if word.eq_ignore_ascii_case("all") => Ok(Orientation::all().collect()),
        words => words.iter().map(|word| document.word(word)).collect(),
    }
}

fn read(document: &Document) -> Result<Gadget> {
    let raw = parse(document)?;
    let lines = document
        .grid("grid", raw.grid.as_ref())
        .ok_or_else(|| Error::syntax("the key `grid` is missing").at(1))?;
    let (mut sketch, letters) = read_sketch(&lines).map_err(|error| error.at(document.key_line("grid")))?;

    let mut ports = Vec::new();
    for (name, words) in &raw.ports.0 {
        let letter = letters.iter().find(|letter| letter.name == **name);
        ports.push(read_port(name, words, letter, &sketch).map_err(|error| error.at(document.line(name)))?);
    }
    if let Some(stray) = letters.iter().find(|letter| ports.iter().all(|port| port.name != letter.name)) {
        let message = format!("`{}` at {} is not listed under `ports`", stray.name, stray.cell);
        return Err(Error::invalid(message).at(stray.line));
    }

    let contract =
        raw.contract.read(document, &ports).map_err(|error| error.at(document.key_line("contract")))?;
    for port in &ports {
        let is_letter = letters.iter().any(|letter| letter.name == port.name);
        prepare_port(port, is_letter, raw.contract.is_signals(), &mut sketch)
            .map_err(|error| error.at(document.key_line("ports")))?;
    }

    let orientations = read_orientations(&raw.orientations, document)?;
    let about = raw.about.trim().to_owned();
    Ok(Gadget { about, orientations, ..Gadget::unchecked(&raw.name, sketch, ports, contract) })
}

/// A letter stands for an empty cell of corridor, or for a straight piece of wire.
fn prepare_port(port: &Port, is_letter: bool, is_signals: bool, sketch: &mut Sketch) -> Result<()> {
    if is_letter && !is_signals {
        sketch.set(port.cell, Tile::straight(port.side));
    }
    let tile = sketch.get(port.cell);
    let why = match is_signals {
        true if port.flow == Flow::Wire => "carries signals, so it must be `in`, `out` or `starter`",
        true if tile != Tile::Empty => "carries signals, so its cell must be empty",
        false if port.flow == Flow::Starter => "carries strands, so it must be `wire`, `in` or `out`",
        false if tile.sides() & port.side.bit() == 0 => {
            "carries strands, so its cell must hold a piece that is open to the outside"
        }
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("port `{}` {why}", port.name)))
}

/// A letter in the grid, which marks a port's cell.
struct Letter {
    name: String,
    cell: Cell,
    line: usize,
}

fn read_sketch(lines: &grid::Rows) -> Result<(Sketch, Vec<Letter>)> {
    let (rows, width) = grid::tidy(lines)?;
    match width.saturating_mul(rows.len()) {
        0 => return Err(Error::syntax("the grid has no cells")),
        1..=MOST_CELLS => {}
        _ => return Err(Error::limit(format!("a gadget has at most {MOST_CELLS} cells"))),
    }
    let mut sketch = Sketch::filled(width, rows.len(), Tile::Empty);
    let mut letters: Vec<Letter> = Vec::new();
    for (row, &(line, text)) in rows.iter().rev().enumerate() {
        for (column, character) in text.chars().enumerate() {
            let (cell, name) = (Cell::new(row, column), character.to_string());
            match (character, Piece::from_char(character)) {
                ('.' | ' ', _) => {}
                ('#', _) => sketch.set(cell, Tile::Wall),
                ('a'..='z' | 'A'..='Z', _) if letters.iter().any(|letter| letter.name == name) => {
                    return Err(Error::invalid(format!("port `{name}` stands twice in the grid")).at(line));
                }
                ('a'..='z' | 'A'..='Z', _) => letters.push(Letter { name, cell, line }),
                (_, Some(piece)) => sketch.set(cell, Tile::Piece(piece)),
                _ => {
                    return Err(Error::syntax(format!(
                        "{character:?} at {cell} is not a piece, a letter, `#` or `.`"
                    ))
                    .at(line));
                }
            }
        }
    }
    Ok((sketch, letters))
}

/// Reads the first word of a port.
pub(super) fn read_flow(words: &str) -> Result<Flow> {
    keyword("kind of port", words.split_whitespace().next().unwrap_or(""), &Flow::NAMES)
}

/// Reads `FLOW [SIDE [ROW COLUMN]]`.
fn read_port(name: &str, words: &str, letter: Option<&Letter>, sketch: &Sketch) -> Result<Port> {
    let flow = read_flow(words)?;
    let words: Vec<&str> = words.split_whitespace().collect();
    let stated: Option<Side> = words.get(1).map(|word| word.parse()).transpose()?;
    let numbers: Option<Vec<usize>> = words.iter().skip(2).map(|word| word.parse().ok()).collect();
    let cell = match (letter, numbers.as_deref()) {
        (Some(letter), Some([])) => letter.cell,
        (None, Some(&[row, column])) if sketch.contains(Cell::new(row, column)) => Cell::new(row, column),
        _ => {
            let message = format!(
                "port `{name}` needs its letter in the grid, or else a side and a cell: `in west 0 2`"
            );
            return Err(Error::invalid(message));
        }
    };
    let outer = Side::ALL.into_iter().filter(|&side| !sketch.contains(cell.beside(side)));
    let mut sides: Vec<Side> = outer.filter(|&side| stated.is_none_or(|stated| stated == side)).collect();
    if sides.len() > 1 {
        // In a corner of the box, the wire runs toward a piece that is open to it, or else an empty cell.
        let inner = |side: Side| {
            Some(cell.beside(side.opposite()))
                .filter(|&inner| sketch.contains(inner))
                .map(|inner| sketch.get(inner))
        };
        let is_joined = |side: Side| inner(side).is_some_and(|tile| tile.sides() & side.bit() != 0);
        let has_piece = sides.iter().copied().any(is_joined);
        sides.retain(|&side| if has_piece { is_joined(side) } else { inner(side) == Some(Tile::Empty) });
    }
    match sides[..] {
        [side] => Ok(Port { name: name.to_owned(), flow, cell, side }),
        _ => Err(Error::invalid(format!(
            "port `{name}` at {cell} must face out of the box on one side; in a corner, name it: `in west`"
        ))),
    }
}
