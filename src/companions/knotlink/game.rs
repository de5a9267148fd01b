//! The rules of KnotLink.

use std::fmt;
use std::str::FromStr;

use super::shadow::{Decision, Shadow};
use crate::diagram::Diagram;
use crate::error::keyword;
use crate::terminal::{numbered, unknown};
use crate::{Error, Result};

/// A side in KnotLink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Wins if the game ends on an unknot or unlink.
    Simplifier,
    /// Wins if it ends on anything else.
    Complicator,
}

impl Player {
    pub(crate) const BOTH: [Player; 2] = [Player::Simplifier, Player::Complicator];

    pub(crate) fn name(self) -> &'static str {
        ["simplifier", "complicator"][self as usize]
    }

    pub(crate) fn other(self) -> Player {
        Player::BOTH[1 - self as usize]
    }

    /// Who wins a diagram that is trivial, or is not.
    pub(super) fn wanting(trivial: bool) -> Player {
        Player::BOTH[usize::from(!trivial)]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Simplifier", "Complicator"][*self as usize])
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(word: &str) -> Result<Player> {
        keyword("player", word, &Player::BOTH.map(|player| (player.name(), player)))
    }
}

/// Written as the crossing's number, from 1, and the decision's symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) crossing: usize,
    pub(super) decision: Decision,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.crossing.wrapping_add(1), self.decision.symbol())
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move> {
        let (number, symbol) = numbered(text)?;
        let decision =
            Decision::ALL.into_iter().find(|decision| decision.symbol().eq_ignore_ascii_case(symbol));
        Ok(Move { crossing: number.wrapping_sub(1), decision: decision.ok_or_else(|| unknown(text))? })
    }
}

/// How a game came out.
#[derive(Clone)]
pub struct Ending {
    pub diagram: Diagram,
    pub jones: String,
    pub winner: Player,
    /// False if the Simplifier wins by a bracket that is not known to decide.
    pub is_proved: bool,
}

#[derive(Clone)]
pub struct Position {
    pub(super) decisions: Vec<Option<Decision>>,
    pub(super) has_smoothed: [bool; 2],
    pub mover: Player,
    pub ending: Option<Ending>,
}

impl Position {
    pub fn new(shadow: &Shadow, first: Player) -> Position {
        Position {
            decisions: vec![None; shadow.crossings.len()],
            has_smoothed: [false; 2],
            mover: first,
            ending: None,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let all = (0..self.decisions.len())
            .flat_map(|crossing| Decision::ALL.map(|decision| Move { crossing, decision }));
        all.filter(|&played| self.check(played).is_ok()).collect()
    }

    fn check(&self, Move { crossing, decision }: Move) -> Result<()> {
        let number = crossing.wrapping_add(1);
        Err(Error::invalid(match self.decisions.get(crossing) {
            None => format!("there is no crossing {number}; they run from 1 to {}", self.decisions.len()),
            Some(Some(_)) => format!("crossing {number} is decided already"),
            _ if decision.is_smoothing() && self.has_smoothed[self.mover as usize] => {
                format!("the {} has smoothed already", self.mover)
            }
            _ => return Ok(()),
        }))
    }

    pub(super) fn after(&self, shadow: &Shadow, played: Move) -> Result<Position> {
        self.check(played)?;
        let mut next = Position { mover: self.mover.other(), ..self.clone() };
        next.decisions[played.crossing] = Some(played.decision);
        next.has_smoothed[self.mover as usize] |= played.decision.is_smoothing();
        if let Some(decisions) = next.decisions.iter().copied().collect::<Option<Vec<_>>>() {
            let diagram = shadow.diagram(&decisions);
            let (trivial, jones) = (shadow.is_trivial(&diagram)?, diagram.jones()?.to_string());
            let winner = Player::wanting(trivial.unwrap_or(true));
            next.ending = Some(Ending { diagram, jones, winner, is_proved: trivial.is_some() });
        }
        Ok(next)
    }
}
