//! KnotLink in the terminal.

use std::path::Path;
use std::time::Duration;

use super::game::Move;
use super::shadow::Decision;
use super::write::write;
use super::{Origin, Player, Position, Shadow, Solver, board};
use crate::figure::canvas::Point;
use crate::terminal::{Record, Table, Turn};
use crate::{Budget, Result};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Engine,
    Random,
}

pub struct KnotLink {
    pub solver: Solver,
    /// The Simplifier's and the Complicator's.
    pub seats: [Seat; 2],
    pub seed: u64,
    /// The longest that the engine may think about a move or a hint.
    pub timeout: Option<Duration>,
}

impl KnotLink {
    /// A table of two people, and a game with no move made.
    pub fn begin(shadow: Shadow, first: Player) -> (KnotLink, Record<KnotLink>) {
        let record = Record::new(Position::new(&shadow, first));
        let solver = Solver::new(shadow, Budget::default());
        (KnotLink { solver, seats: [Seat::Human; 2], seed: 0, timeout: None }, record)
    }

    fn crossing_lines(&self, position: &Position) -> Vec<String> {
        let shadow = &self.solver.shadow;
        let label = |crossing: usize| {
            format!("{}{}", crossing + 1, position.decisions[crossing].map_or("?", Decision::symbol))
        };
        let Origin::Board(board) = &shadow.origin else {
            let line = |twist: &Vec<usize>| {
                let direction = if shadow.crossings[twist[0]].is_upright { "vertical" } else { "horizontal" };
                let labels: Vec<String> = twist.iter().copied().map(label).collect();
                format!("{direction:>10} twist  {}", labels.join(" "))
            };
            return shadow.twists.iter().map(line).collect();
        };
        let pieces = board::placed(board).into_iter().map(|(_, piece, centre)| (centre, piece.to_string()));
        let crossings =
            shadow.crossings.iter().enumerate().map(|(number, crossing)| (crossing.centre, label(number)));
        let mut grid: Vec<Vec<String>> = Vec::new();
        for (Point { x, y }, text) in pieces.chain(crossings) {
            let (row, column) = (-y as usize, x as usize);
            grid.resize(grid.len().max(row + 1), Vec::new());
            let cells = &mut grid[row];
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        let line = |row: &Vec<String>| row.iter().map(|text| format!("{text:^4}")).collect::<String>();
        grid.iter().rev().map(|row| line(row).trim_end().to_owned()).collect()
    }
}

impl Table for KnotLink {
    type Position = Position;
    type Move = Move;

    const COMMAND: &str = "celtic knotlink play";
    const HELP: &str = "  3+ or 3-      resolve crossing 3; all + is an alternating diagram
  3h or 3v      smooth it horizontally or vertically, once in a game";

    fn turn(&self, position: &Position) -> Option<Turn> {
        let is_human = self.seats[position.mover as usize] == Seat::Human;
        position.ending.is_none().then(|| Turn { name: position.mover.to_string(), is_human })
    }

    fn suggest(&mut self, record: &Record<Self>) -> Result<Move> {
        if let Some(timeout) = self.timeout {
            self.solver.budget = self.solver.budget.clone().with_timeout(timeout);
        }
        let position = record.position();
        let mut moves = match self.seats[position.mover as usize] {
            Seat::Random => Vec::new(),
            _ => self.solver.solve(position)?.winning_moves,
        };
        if moves.is_empty() {
            moves = position.moves();
        }
        let mut rng = fastrand::Rng::with_seed(self.seed.rotate_left(8) ^ record.moves.len() as u64);
        Ok(moves[rng.usize(..moves.len())])
    }

    fn hint(&mut self, position: &Position, suggested: Move) -> Result<String> {
        let wins = self.solver.solve(position)?.winner == position.mover;
        Ok(if wins { format!("{suggested} wins") } else { "every move loses against best play".to_owned() })
    }

    fn parse(&self, _: &Position, line: &str) -> Result<Move> {
        line.parse()
    }

    fn play(&self, position: &Position, played: Move) -> Result<Position> {
        position.after(&self.solver.shadow, played)
    }

    fn report(&self, before: &Position, played: Move, _: &Position) -> String {
        let verb = if played.decision.is_smoothing() { "smooths" } else { "resolves" };
        format!("The {} {verb} {played}.", before.mover)
    }

    fn show(&self, position: &Position, _: Option<&Move>) -> String {
        self.crossing_lines(position).join("\n") + "\n"
    }

    fn choices(&self, position: &Position) -> String {
        let may = |player: Player| {
            if position.has_smoothed[player as usize] { "has smoothed" } else { "may smooth" }
        };
        let [mover, other] = [position.mover, position.mover.other()];
        format!("The {mover} is to move, and {}. The {other} {}.", may(mover), may(other))
    }

    fn result(&self, position: &Position) -> String {
        let Some(ending) = &position.ending else { return self.choices(position) };
        let what = match (ending.winner, ending.diagram.components()) {
            _ if !ending.is_proved => {
                "It has an unlink's bracket, which is not known to prove it trivial".to_owned()
            }
            (Player::Simplifier, 1) => "It is the unknot".to_owned(),
            (Player::Simplifier, components) => format!("It is the unlink of {components} components"),
            (Player::Complicator, 1) => format!("It is a knot with Jones polynomial {}", ending.jones),
            (Player::Complicator, _) => format!("It is a link with Jones polynomial {}", ending.jones),
        };
        format!("{what}. The {} wins.", ending.winner)
    }

    fn write(&self, record: &Record<Self>, path: &Path) -> Result<()> {
        write(&self.solver.shadow, record.positions[0].mover, &record.moves, path)
    }
}
