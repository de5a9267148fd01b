//! Playing a puzzle or a game. The page holds the record, which is a board file with its moves.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::check::source::board_of;
use super::subject::{Subject, Work};
use crate::commands::{self, SolveOptions, SolveReport};
use crate::error::keyword;
use crate::formats::{self, BoardFile};
use crate::play::Strategy;
use crate::rules::{Cell, Game, Hand, Kind, Move, Owner, Position, Puzzle, Winner};
use crate::{Error, Result};

const LONGEST_THOUGHT: Duration = Duration::from_secs(600);

#[derive(Deserialize)]
pub(super) struct Turn {
    #[serde(flatten)]
    subject: Subject,
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Action {
    Look,
    Place {
        row: usize,
        column: usize,
        piece: String,
        owner: String,
    },
    /// Takes moves back until so many are left.
    Rewind {
        left: usize,
    },
    Choose {
        strategy: String,
        seconds: f64,
    },
    Hint {
        seconds: f64,
    },
}

/// The record after an action, and all that the page shows of it.
pub(super) fn play(Turn { subject, action }: &Turn, work: &Work) -> Result<Value> {
    let file = board_of(subject, work)?;
    let file = match action {
        Action::Look | Action::Hint { .. } => file,
        Action::Place { row, column, piece, owner } => {
            place(&file, formats::placement(Cell::new(*row, *column), piece, owner)?)?
        }
        Action::Rewind { left } => rewind(&file, *left)?,
        Action::Choose { strategy, seconds } => place(&file, choose(&file, strategy, *seconds, work)?)?,
    };
    let mut state = match file.position() {
        Position::Puzzle(puzzle) => puzzle_state(puzzle, work)?,
        Position::Game(game) => game_state(game),
        _ => return Err(unplayable()),
    };
    state["text"] = file.to_string().into();
    state["picture"] = work.picture_of(&file)?;
    state["moves"] = json!(file.moves());
    if let Action::Hint { seconds } = action {
        state["hint"] = json!(hint(&file, *seconds, work)?);
    }
    Ok(state)
}

fn unplayable() -> Error {
    Error::invalid("only a puzzle or a game can be played by hand")
}

fn counts(hand: Hand) -> [u32; 5] {
    Kind::ALL.map(|kind| hand.count(kind))
}

fn puzzle_state(puzzle: &Puzzle, work: &Work) -> Result<Value> {
    let board = &puzzle.board;
    let mut legal = Vec::new();
    for cell in board.open_ends().into_iter().map(|index| board.cell(index)) {
        let pieces = puzzle.hand.shapes().filter(|&piece| board.fit(cell).allows(piece));
        legal.extend(pieces.map(|piece| Move { cell, piece, owner: Owner::Blue }));
    }
    Ok(json!({
        "kind": "puzzle",
        "legal": legal,
        "hands": { "blue": counts(puzzle.hand) },
        "length": puzzle.length,
        "usage": puzzle.usage,
        "knot": puzzle.knot.to_string(),
        "longest": puzzle.best_knot_within(&work.budget)?.map_or(0, |knot| knot.length),
        "isSolved": puzzle.is_solved(),
    }))
}

fn game_state(game: &Game) -> Value {
    let (blue, red) = game.board().scores();
    let (mover, legal) = game.next_moves().unzip();
    json!({
        "kind": "game",
        "legal": legal.unwrap_or_default(),
        "hands": {
            "blue": counts(game.hand(Owner::Blue)),
            "red": counts(game.hand(Owner::Red)),
            "white": counts(game.hand(Owner::White)),
        },
        "scores": { "blue": blue, "red": red },
        "mover": mover,
        "passer": mover.filter(|&mover| mover != game.turn()).map(|_| game.turn()),
        "winner": mover.is_none().then(|| Winner::of(blue.cmp(&red))),
    })
}

fn place(file: &BoardFile, placement: Move) -> Result<BoardFile> {
    let mut position = file.position().clone();
    match &mut position {
        Position::Puzzle(puzzle) => puzzle.play(placement)?,
        Position::Game(game) => game.play(placement)?,
        _ => return Err(unplayable()),
    }
    Ok(file.played(position, [placement]))
}

fn rewind(file: &BoardFile, left: usize) -> Result<BoardFile> {
    let (kept, taken) = file.moves().split_at(left.min(file.moves().len()));
    let position = match file.position() {
        Position::Puzzle(puzzle) => {
            let mut puzzle = puzzle.clone();
            for placement in taken {
                puzzle.board.clear(placement.cell);
                puzzle.hand.add(placement.piece.kind());
            }
            Position::Puzzle(puzzle)
        }
        Position::Game(_) => Position::Game(commands::replay(file)?.positions.swap_remove(kept.len())),
        _ => return Err(unplayable()),
    };
    Ok(file.rewound(position.clone()).played(position, kept.iter().copied()))
}

fn choose(file: &BoardFile, strategy: &str, seconds: f64, work: &Work) -> Result<Move> {
    let Position::Game(game) = file.position() else {
        return Err(Error::invalid("only a game has an opponent"));
    };
    let time = Duration::try_from_secs_f64(seconds).unwrap_or_default().min(LONGEST_THOUGHT);
    let strategies = [
        ("engine", Strategy::Engine(time)),
        ("greedy", Strategy::Greedy),
        ("mirror", Strategy::Mirror),
        ("random", Strategy::Random),
    ];
    let last = file.moves().last().copied();
    let chosen =
        keyword("player", strategy, &strategies)?.choose_within(game, last, fastrand::u64(..), &work.budget);
    // A search that is cut short gives any move, which nobody asked for.
    work.budget.check_time()?;
    chosen.ok_or_else(|| Error::invalid("the game is over"))
}

/// The engine's move in a game. In a puzzle it is the next move of a solution, and there is none if the
/// solver has proved that no solution is left.
fn hint(file: &BoardFile, seconds: f64, work: &Work) -> Result<Option<Move>> {
    if let Position::Game(_) = file.position() {
        return choose(file, "engine", seconds, work).map(Some);
    }
    let report = commands::solve(file, &SolveOptions::default(), &work.budget)?;
    work.budget.check_time()?;
    match report {
        SolveReport::Puzzle(report) if report.answer.is_some() => Ok(report.moves.first().copied()),
        _ => Err(Error::limit("the solver reached a limit, so no hint is known")),
    }
}
