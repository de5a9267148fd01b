//! Board files: a position, the moves that led to it, and the compiler's notes.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::notes::NotesText;
use crate::file::write_whole;
use crate::file::yaml::{self, Document, Entries, FileKind, Text};
use crate::reduce::{Compiled, Notes};
use crate::rules::{
    Board, Cell, Game, Hand, Knotting, Move, Owner, Piece, Position, Puzzle, Simulation, grid,
};
use crate::{Error, Limits, Result, Source};

/// The contents of a board file. It displays as the file's text.
#[derive(Clone, Debug)]
pub struct BoardFile {
    position: Position,
    moves: Vec<Move>,
    notes: Option<NotesText>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    length: Option<usize>,
    #[serde(borrow)]
    hand: Option<RawHand<'a>>,
    #[serde(borrow, rename = "use")]
    usage: Option<Text<'a>>,
    #[serde(borrow)]
    knot: Option<Text<'a>>,
    #[serde(borrow)]
    hands: Option<Entries<'a, Option<RawHand<'a>>>>,
    #[serde(borrow)]
    turn: Option<Text<'a>>,
    window: Option<Window>,
    #[serde(borrow)]
    board: Option<Text<'a>>,
    #[serde(borrow)]
    owners: Option<Text<'a>>,
    #[serde(borrow)]
    moves: Option<Vec<RawMove<'a>>>,
    compiled: Option<serde_json::Value>,
}

type RawHand<'a> = Entries<'a, u32>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "`window` must be a size or [rows, columns]")]
enum Window {
    Square(usize),
    Rectangle(usize, usize),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawMove<'a> {
    row: usize,
    column: usize,
    #[serde(borrow)]
    piece: Text<'a>,
    #[serde(borrow)]
    owner: Text<'a>,
}

impl BoardFile {
    /// Reads a board file.
    pub fn read(source: &Source) -> Result<BoardFile> {
        source.read(|text| read(&Document::new(text), source.limits()))
    }

    /// The position as it stands after the moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The placements that led to the position, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The board as it was before the moves.
    pub fn given_board(&self) -> Board {
        let mut board = self.position.board().clone();
        self.moves.iter().for_each(|placement| board.clear(placement.cell));
        board
    }

    /// The same file after more moves, which the caller has played to reach `position`.
    pub(crate) fn played(&self, position: Position, moves: impl IntoIterator<Item = Move>) -> BoardFile {
        BoardFile {
            position,
            moves: self.moves.iter().copied().chain(moves).collect(),
            notes: self.notes.clone(),
        }
    }

    /// The same file with its moves taken back, which the caller has done to reach `position`.
    pub(crate) fn rewound(&self, position: Position) -> BoardFile {
        BoardFile { position, moves: Vec::new(), notes: self.notes.clone() }
    }

    /// A simulation that was played already is played afresh, so its moves are taken back.
    pub(crate) fn before_simulation(self) -> BoardFile {
        match (&self.position, self.moves.is_empty()) {
            (Position::Simulation(played), false) => {
                self.rewound(Position::Simulation(Simulation::new(self.given_board(), played.length)))
            }
            _ => self,
        }
    }

    pub(crate) fn notes(&self) -> Result<Option<Notes>> {
        self.notes.as_ref().map(NotesText::parse).transpose()
    }

    /// Writes the file whole, or leaves what was there.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| self.write(out))
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.position {
            Position::Board(_) => write!(out, "{}", FileKind::Board.header())?,
            Position::Simulation(Simulation { length, .. }) => {
                writeln!(out, "{}length: {length}", FileKind::Simulation.header())?
            }
            Position::Puzzle(Puzzle { length, hand, usage, knot, .. }) => {
                writeln!(out, "{}length: {length}\nhand: {hand}\nuse: {usage}", FileKind::Puzzle.header())?;
                if *knot != Knotting::Any {
                    writeln!(out, "knot: {knot}")?;
                }
            }
            Position::Game(game) => {
                let [white, blue, red] = Owner::ALL.map(|owner| game.hand(owner));
                writeln!(
                    out,
                    "{}hands:\n  blue: {blue}\n  red: {red}\n  white: {white}",
                    FileKind::Game.header()
                )?;
                writeln!(out, "turn: {}", game.turn())?;
                game.window()
                    .map_or(Ok(()), |(rows, columns)| writeln!(out, "window: [{rows}, {columns}]"))?;
            }
        }
        let board = self.position.board();
        writeln!(out, "board: |")?;
        grid::write(board, "  ", out)?;
        if Owner::of_byte(board.bytes().iter().copied().max().unwrap_or(0)) != Owner::White {
            writeln!(out, "owners: |")?;
            grid::write_owners(board, "  ", out)?;
        }
        if !self.moves.is_empty() {
            writeln!(out, "moves:")?;
        }
        for Move { cell: Cell { row, column }, piece, owner } in &self.moves {
            writeln!(out, "  - {{row: {row}, column: {column}, piece: {piece}, owner: {owner}}}")?;
        }
        self.notes.as_ref().map_or(Ok(()), |notes| writeln!(out, "{}", notes.text.trim_end()))
    }
}

impl From<Position> for BoardFile {
    fn from(position: Position) -> BoardFile {
        BoardFile { position, moves: Vec::new(), notes: None }
    }
}

impl From<Compiled> for BoardFile {
    fn from(compiled: Compiled) -> BoardFile {
        BoardFile {
            notes: Some(NotesText::of(&compiled.notes)),
            position: compiled.position,
            moves: Vec::new(),
        }
    }
}

impl fmt::Display for BoardFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write(&mut text).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

fn read(document: &Document, limits: &Limits) -> Result<BoardFile> {
    let kind = document.kind()?;
    if !kind.is_board() {
        return Err(document.not_a("a board", kind));
    }
    let raw: Raw = document.parse()?;
    let rows = document.grid("board", raw.board.as_ref()).ok_or_else(|| missing("board", kind, document))?;
    let mut board = grid::read(&rows, limits).map_err(|error| error.at(document.key_line("board")))?;
    let owners = document.grid("owners", raw.owners.as_ref());
    owners.as_ref().map_or(Ok(()), |rows| grid::read_owners(rows, &mut board))?;
    let moves = read_moves(document, &raw)?;
    check_moves(&mut board, &moves, owners.is_some())
        .map_err(|error| error.at(document.key_line("moves")))?;
    let notes = match (document.section("compiled"), &raw.compiled) {
        (Some(section), _) => Some(NotesText { text: section.text.to_owned(), line: section.line }),
        (None, Some(value)) => Some(NotesText {
            text: format!("compiled: {value}"),
            line: document.key_line("compiled").unwrap_or(1),
        }),
        (None, None) => None,
    };
    Ok(BoardFile { position: read_position(document, &raw, kind, board)?, moves, notes })
}

fn missing(key: &str, kind: FileKind, document: &Document) -> Error {
    Error::syntax(format!("a {} needs the key `{key}`", kind.name())).at(document.key_line("kind"))
}

fn read_position(document: &Document, raw: &Raw, kind: FileKind, board: Board) -> Result<Position> {
    let (puzzle, game) = (kind == FileKind::Puzzle, kind == FileKind::Game);
    let keys = [
        ("length", raw.length.is_some(), puzzle || kind == FileKind::Simulation),
        ("hand", raw.hand.is_some(), puzzle),
        ("use", raw.usage.is_some(), puzzle),
        ("knot", raw.knot.is_some(), puzzle),
        ("hands", raw.hands.is_some(), game),
        ("turn", raw.turn.is_some(), game),
        ("window", raw.window.is_some(), game),
    ];
    if let Some((key, ..)) = keys.into_iter().find(|&(_, present, belongs)| present && !belongs) {
        return Err(Error::syntax(format!("the key `{key}` does not belong in a {}", kind.name()))
            .at(document.key_line(key)));
    }
    let length = || raw.length.ok_or_else(|| missing("length", kind, document));
    let hand = |counts| document.hand(counts);
    Ok(match kind {
        FileKind::Simulation => Position::Simulation(Simulation::new(board, length()?)),
        FileKind::Puzzle => {
            let hand = hand(raw.hand.as_ref().ok_or_else(|| missing("hand", kind, document))?)?;
            let usage = raw.usage.as_ref().map(|word| document.word(word)).transpose()?;
            let knot = raw.knot.as_ref().map(|word| document.word(word)).transpose()?.unwrap_or_default();
            // To ask for a non-trivial knot is a question even with no length.
            let length = if knot == Knotting::NonTrivial { raw.length.unwrap_or(1) } else { length()? };
            Position::Puzzle(Puzzle::new(board, hand, length, usage.unwrap_or_default()).with_knot(knot))
        }
        FileKind::Game => {
            let mut hands = [Hand::default(); 3];
            for (owner, pieces) in &raw.hands.as_ref().ok_or_else(|| missing("hands", kind, document))?.0 {
                hands[document.word::<Owner>(owner)? as usize] =
                    pieces.as_ref().map(hand).transpose()?.unwrap_or_default();
            }
            let [white, blue, red] = hands;
            let mut game = Game::new(board, blue, red, white);
            if let Some(turn) = &raw.turn {
                game = game.with_turn(document.word(turn)?);
            }
            if let Some(Window::Square(rows @ columns) | Window::Rectangle(rows, columns)) = raw.window {
                game =
                    game.with_window(rows, columns).map_err(|error| error.at(document.key_line("window")))?;
            }
            Position::Game(game)
        }
        _ => Position::Board(board),
    })
}

fn read_moves(document: &Document, raw: &Raw) -> Result<Vec<Move>> {
    #[derive(Deserialize)]
    struct Section<'a> {
        #[serde(borrow)]
        moves: Option<Vec<RawMove<'a>>>,
    }
    let convert = |moves: &Option<Vec<RawMove>>| -> Result<Vec<Move>> {
        let moves = moves
            .iter()
            .flatten()
            .map(|raw| placement(Cell::new(raw.row, raw.column), &raw.piece, &raw.owner));
        moves.collect::<Result<_>>().map_err(|error| error.at(document.key_line("moves")))
    };
    let Some(section) = document.section("moves") else { return convert(&raw.moves) };
    // A played board can hold millions of moves, so the form that we write has a short cut.
    match section.text.lines().skip(1).map(move_as_written).collect() {
        Some(moves) => Ok(moves),
        None => convert(&yaml::parse::<Section>(section.text, section.line)?.moves),
    }
}

fn move_as_written(line: &str) -> Option<Move> {
    let (row, rest) = line.strip_prefix("  - {row: ")?.strip_suffix('}')?.split_once(',')?;
    let (column, rest) = rest.strip_prefix(" column: ")?.split_once(',')?;
    let (piece, rest) = rest.strip_prefix(" piece: ")?.split_once(',')?;
    placement(Cell::new(row.parse().ok()?, column.parse().ok()?), piece, rest.strip_prefix(" owner: ")?).ok()
}

pub(crate) fn placement(cell: Cell, piece: &str, owner: &str) -> Result<Move> {
    let shape = piece.parse().ok().and_then(Piece::from_char);
    let piece =
        shape.ok_or_else(|| Error::syntax(format!("`{piece}`, in the move at {cell}, is not a piece")))?;
    Ok(Move { cell, piece, owner: owner.parse()? })
}

/// Checks that the moves are on the board, once each. Without an `owners` grid, they colour it.
fn check_moves(board: &mut Board, moves: &[Move], has_owners: bool) -> Result<()> {
    for (number, placement) in (1..).zip(moves) {
        let cell = placement.cell;
        if board.piece(cell) != Some(placement.piece) || has_owners && board.owner(cell) != placement.owner {
            return Err(Error::invalid(format!(
                "move {number}, {placement}, is not on the board, or is listed twice"
            )));
        }
        board.clear(cell);
    }
    moves.iter().for_each(|&placement| board.play_unchecked(placement));
    Ok(())
}
