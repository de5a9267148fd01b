//! `celtic solve`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Status;
use super::console::{Console, Timeout, move_json, yes_no};
use super::instance::not_a;
use crate::Result;
use crate::formats::BoardFile;
use crate::play::{longest_knot, solve_puzzle};
use crate::rules::{Move, Position, Puzzle};

/// Solve a puzzle or a game exactly, from the board alone
#[derive(Args)]
#[command(after_help = "Example:\n  celtic solve instances/puzzle.yaml --longest -o solved.yaml")]
pub(super) struct Solve {
    /// A board file of kind `puzzle` or `game`
    board: PathBuf,
    /// Write the board after the solution, or after a game's best line
    #[arg(short = 'o', long = "out", value_name = "SOLVED")]
    out: Option<PathBuf>,
    /// For a puzzle, also find the longest knot that any play makes
    #[arg(long)]
    longest: bool,
    #[command(flatten)]
    timeout: Timeout,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.board)?;
        console.check_output(self.out.as_deref())?;
        match file.position() {
            Position::Puzzle(puzzle) => self.puzzle(console, &file, puzzle),
            other => Err(not_a("puzzle or a game", other, &self.board)),
        }
    }

    fn puzzle(&self, console: &mut Console, file: &BoardFile, puzzle: &Puzzle) -> Result<Status> {
        let mut solution =
            if self.longest { longest_knot } else { solve_puzzle }(puzzle, &self.timeout.budget())?;
        if !self.longest && solution.answer != Some(true) {
            solution.moves.clear();
        }
        list(console, &solution.moves);
        if self.longest {
            console.say(format!(
                "The longest knot has length {}{}.",
                if solution.is_longest { "" } else { "at least " },
                solution.length
            ));
        }
        console.say(format!(
            "A knot of length at least {}: {} (method: {}).",
            puzzle.length,
            yes_no(solution.answer),
            solution.method
        ));
        console.object(|| {
            let moves: Vec<_> = solution.moves.iter().map(move_json).collect();
            let mut object =
                json!({ "answer": solution.answer, "method": solution.method.to_string(), "moves": moves });
            if self.longest {
                object["longest"] = json!(solution.is_longest.then_some(solution.length));
            }
            object
        });
        match &self.out {
            Some(path) if solution.answer == Some(true) || !solution.moves.is_empty() => {
                let mut played = puzzle.clone();
                solution.moves.iter().try_for_each(|&placement| played.play(placement))?;
                file.played(Position::Puzzle(played), solution.moves).save(path)?;
            }
            Some(path) => console.warn(format!("there is no solution to write to {}", path.display())),
            None => {}
        }
        let is_known = solution.answer.is_some() && (solution.is_longest || !self.longest);
        Ok(if is_known { Status::Answered } else { Status::Unknown })
    }
}

fn list(console: &mut Console, moves: &[Move]) {
    (1..).zip(moves).for_each(|(number, placement)| console.say(format_args!("{number:>4}. {placement}")));
}
