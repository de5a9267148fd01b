//! The paper's game: a chain of knight's moves that grows from both ends.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::check::is_move;
use super::{Cell, GameBox};
use crate::error::keyword;
use crate::{Error, Result};

/// One of a chain's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The end whose cells are listed last.
    Forward,
    /// The end whose cells are listed first.
    Backward,
}

impl End {
    pub(crate) const BOTH: [End; 2] = [End::Forward, End::Backward];

    pub(crate) fn other(self) -> End {
        End::BOTH[1 - self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["forward", "backward"][self as usize]
    }
}

impl FromStr for End {
    type Err = Error;

    fn from_str(word: &str) -> Result<End> {
        keyword("end", word, &End::BOTH.map(|end| (end.name(), end)))
    }
}

/// A move: a cell, and the end that goes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// The cell that joins the chain.
    pub cell: Cell,
    /// The end at which it joins.
    pub end: End,
}

impl Step {
    /// Reads `1 2 3` or `1 2 3 backward`. `usual` gives the end where none is named.
    pub(crate) fn read(text: &str, usual: impl FnOnce(Cell) -> End) -> Result<Step> {
        let (numbers, word) = text.split_at(text.trim_end().trim_end_matches(char::is_alphabetic).len());
        let cell = if numbers.is_empty() { text } else { numbers }.trim().parse()?;
        Ok(Step { cell, end: if word.trim().is_empty() { usual(cell) } else { word.parse()? } })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.cell.plain(), if self.end == End::Backward { " backward" } else { "" })
    }
}

/// A game in play. It is always legal.
#[derive(Clone, Debug)]
pub struct Chain {
    pub(crate) game_box: GameBox,
    /// The end that takes a cell which both can reach.
    pub(crate) active: End,
    steps: Vec<Step>,
    /// From the backward end to the forward one.
    cells: VecDeque<Cell>,
    taken: Vec<bool>,
}

impl Chain {
    pub(crate) const MOST_CELLS: usize = 4096;

    /// A game with no move made.
    pub fn new(game_box: GameBox) -> Result<Chain> {
        game_box.at_most(Chain::MOST_CELLS, "a game")?;
        let taken = vec![false; game_box.volume()];
        Ok(Chain { game_box, active: End::Forward, steps: Vec::new(), cells: VecDeque::new(), taken })
    }

    /// The moves in the order that they were played.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn cells(&self) -> &VecDeque<Cell> {
        &self.cells
    }

    pub(crate) fn tip(&self, end: End) -> Option<Cell> {
        if end == End::Forward { self.cells.back() } else { self.cells.front() }.copied()
    }

    pub(crate) fn open_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.game_box.neighbours(cell).filter(|&next| !self.taken[self.game_box.index(next)])
    }

    fn reaches(&self, end: End, cell: Cell) -> bool {
        self.tip(end).is_some_and(|tip| is_move(tip, cell))
    }

    /// The active end, unless only the other is a move from the cell.
    pub(crate) fn end_for(&self, cell: Cell) -> End {
        let other = self.active.other();
        if self.reaches(other, cell) && !self.reaches(self.active, cell) { other } else { self.active }
    }

    /// Makes a move, and its end active. An illegal move changes nothing.
    pub fn play(&mut self, step: Step) -> Result<()> {
        let Step { cell, end } = step;
        if !self.game_box.contains(cell) {
            return Err(Error::invalid(format!("{cell} is outside {}", self.game_box)));
        } else if self.taken[self.game_box.index(cell)] {
            return Err(Error::invalid(format!("{cell} is already in the chain")));
        } else if let Some(tip) = self.tip(end).filter(|&tip| !is_move(tip, cell)) {
            return Err(Error::invalid(format!(
                "{cell} is no knight's move from the {} end, {tip}",
                end.name()
            )));
        }
        match end {
            End::Forward => self.cells.push_back(cell),
            End::Backward => self.cells.push_front(cell),
        }
        self.taken[self.game_box.index(cell)] = true;
        self.steps.push(step);
        self.active = end;
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Result<()> {
        let Step { cell, end } =
            self.steps.pop().ok_or_else(|| Error::invalid("there is no move to undo"))?;
        match end {
            End::Forward => self.cells.pop_back(),
            End::Backward => self.cells.pop_front(),
        };
        self.taken[self.game_box.index(cell)] = false;
        self.active = end;
        Ok(())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells.len() == self.taken.len()
    }

    /// Whether the game is won.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_full() && self.reaches(End::Forward, self.cells[0])
    }
}
