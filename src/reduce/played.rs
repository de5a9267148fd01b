//! A compiled board after play, as lifting sees it.

use std::collections::HashSet;

use super::{Notes, WireNote};
use crate::pace::untimed;
use crate::rules::{Board, Cell, Knot, Owner, Player, Position, Puzzle};
use crate::{Error, Result};

/// A board on which the question has been answered yes.
#[derive(Debug)]
pub struct Played<'a> {
    board: &'a Board,
    pub(crate) notes: &'a Notes,
    /// The cells of the winning knot. A simulation needs none, since its signal is plain to see.
    knot: Option<HashSet<Cell>>,
}

impl<'a> Played<'a> {
    /// Finds the knot on `board` that answers the question of `compiled`.
    pub(crate) fn new(board: &'a Board, compiled: &Position, notes: &'a Notes) -> Result<Played<'a>> {
        let knot = match compiled {
            Position::Puzzle(puzzle) => Some(long_knot(board, puzzle)?),
            Position::Game(_) => Some(builders_knot(board, notes.builder())?),
            _ => None,
        };
        let knot: Option<HashSet<Cell>> = knot.map(|knot| knot.cells(board).collect());
        if notes.opening().is_some_and(|opening| knot.iter().flatten().any(|&cell| opening.contains(cell))) {
            return Err(Error::check(
                "Blue has left Red the opening VARIABLE, so this win says nothing of the source",
            ));
        }
        Ok(Played { board, notes, knot })
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// Whether the winning knot passes a cell, or with no player whether the signal does.
    pub fn passes(&self, cell: Cell) -> bool {
        match &self.knot {
            Some(cells) => cells.contains(&cell),
            None => self.board.contains(cell) && self.board.owner(cell) == Owner::Blue,
        }
    }

    /// The wires that are passed, in the order of the notes.
    pub(crate) fn wires(&self) -> impl Iterator<Item = &WireNote> {
        self.notes.wires.iter().filter(|wire| wire.last_cell().is_some_and(|cell| self.passes(cell)))
    }

    /// The source's edges that have a wire that is passed, each once, in the order of the notes.
    pub(crate) fn edges(&self) -> Vec<usize> {
        let (mut edges, mut seen) = (Vec::new(), HashSet::new());
        for wire in self.wires() {
            let is_new = seen.insert(wire.edge);
            if is_new {
                edges.push(wire.edge);
            }
        }
        edges
    }
}

fn long_knot(board: &Board, puzzle: &Puzzle) -> Result<Knot> {
    let (length, noun) = (puzzle.length, puzzle.knot.noun());
    match untimed(|budget| puzzle.knot.longest_on(board, budget)) {
        Some(knot) if knot.length >= length => Ok(knot),
        short => {
            let found = short.map_or(0, |knot| knot.length);
            let why =
                format!("the board is not solved: its longest {noun} has length {found}, and L is {length}");
            Err(Error::check(why))
        }
    }
}

fn builders_knot(board: &Board, builder: Player) -> Result<Knot> {
    let score = |knot: &Knot| if builder == Player::Blue { knot.blue } else { knot.red };
    let best = board.knots().into_iter().filter(|knot| score(knot) > 0).max_by_key(score);
    let name = ["Blue", "Red"][builder as usize];
    best.ok_or_else(|| Error::check(format!("{name} has not won: no knot holds a {builder} piece")))
}
