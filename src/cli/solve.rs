//! `celtic solve`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout, yes_no};
use crate::commands::{
    CanWin, GameReport, Opening, PuzzleGoal, PuzzleReport, SolveOptions, SolveReport, solve,
};
use crate::play::{Shard, StrategyDepth};
use crate::rules::{Move, Player, Position, Puzzle};
use crate::{Budget, Error, ErrorKind, Result};

/// Solve a puzzle or a game exactly, from the board alone
#[derive(Args)]
#[command(
    after_help = "Examples:\n  celtic solve instances/puzzle.yaml --longest -o solved.yaml\n  celtic solve board.yaml --dimacs board.cnf --proof board.drat"
)]
pub(super) struct Solve {
    /// A board file of kind `puzzle` or `game`
    board: PathBuf,
    /// Write the board after the solution, or after a game's best line
    #[arg(short = 'o', long = "out", value_name = "SOLVED")]
    out: Option<PathBuf>,
    /// For a puzzle, also find the longest knot that any play makes
    #[arg(long)]
    longest: bool,
    /// For a puzzle, write the final formula for another SAT solver; `celtic decode` reads its model
    #[arg(long, value_name = "FILE", conflicts_with = "longest")]
    dimacs: Option<PathBuf>,
    /// If the answer is no, write a DRAT proof that the formula is unsatisfiable
    #[arg(long, value_name = "FILE", requires = "dimacs")]
    proof: Option<PathBuf>,
    /// For a game, ask only whether this player can force a win: blue or red
    #[arg(long, value_name = "PLAYER")]
    can_win: Option<Player>,
    /// For a game, write the answer as a strategy, for `celtic check-strategy`
    #[arg(long, value_name = "FILE")]
    strategy: Option<PathBuf>,
    /// Stop the strategy after this many moves
    #[arg(long, value_name = "MOVES", requires = "strategy")]
    depth: Option<usize>,
    /// For a game, save progress in this folder and resume from what is there
    #[arg(long, value_name = "FOLDER")]
    progress: Option<PathBuf>,
    /// For a game, search only share I of N of the opening moves
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// For a game, how many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// For a game, the most megabytes for the table of positions
    #[arg(long, value_name = "MEGABYTES", default_value_t = 512)]
    memory: usize,
    #[command(flatten)]
    timeout: Timeout,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.board)?;
        console
            .check_outputs(&[&self.out, &self.dimacs, &self.proof, &self.strategy].map(Option::as_deref))?;
        self.check_flags(file.position())?;
        let budget = self.timeout.budget(console);
        let report = solve(&file, &self.options(), &budget).map_err(|error| match file.position() {
            Position::Puzzle(_) | Position::Game(_) => error,
            _ => error.in_file(self.board.display()),
        })?;
        match (&report, file.position()) {
            (SolveReport::Puzzle(report), Position::Puzzle(puzzle)) => {
                self.puzzle(console, report, puzzle, &budget)?
            }
            (SolveReport::Game(report), _) => self.game(console, report)?,
            _ => unreachable!("only a puzzle has a puzzle's report"),
        }
        let lacks_formula = self.dimacs.is_some()
            && matches!(&report, SolveReport::Puzzle(report) if report.formula.is_none());
        let lacks_strategy = self.strategy.is_some()
            && matches!(&report, SolveReport::Game(report) if !matches!(report.strategy, Some(Ok(_))));
        Ok(if report.is_answered() && !lacks_formula && !lacks_strategy {
            Status::Answered
        } else {
            Status::Unknown
        })
    }

    fn check_flags(&self, position: &Position) -> Result<()> {
        match position {
            Position::Puzzle(_) if self.progress.is_some() || self.shard.is_some() => {
                Err(Error::invalid("--progress and --shard are for games"))
            }
            Position::Puzzle(_) if self.can_win.is_some() || self.strategy.is_some() => {
                Err(Error::invalid("--can-win and --strategy are for games"))
            }
            Position::Game(_) if self.longest || self.dimacs.is_some() => {
                Err(Error::invalid("--longest, --dimacs and --proof are for puzzles"))
            }
            _ => Ok(()),
        }
    }

    fn options(&self) -> SolveOptions {
        SolveOptions {
            goal: match (self.longest, &self.dimacs) {
                (true, _) => PuzzleGoal::Longest,
                (false, Some(_)) => PuzzleGoal::Formula,
                (false, None) => PuzzleGoal::Answer,
            },
            threads: self.threads.map(usize::from),
            megabytes: Some(self.memory),
            shard: self.shard.unwrap_or_default(),
            progress_folder: self.progress.clone(),
            can_win: self.can_win,
            strategy: self
                .strategy
                .as_ref()
                .map(|_| self.depth.map_or(StrategyDepth::Whole, StrategyDepth::Moves)),
        }
    }

    fn game(&self, console: &mut Console, report: &GameReport) -> Result<()> {
        list(console, &report.moves);
        if report.winner.is_none() {
            for Opening { placement, at_least, at_most } in &report.openings {
                let range = if at_least == at_most { String::new() } else { format!(" to {at_most}") };
                console.say(format!("After {placement}: {at_least}{range}."));
            }
        }
        let winner = report.winner.map_or("unknown".to_owned(), |winner| winner.to_string());
        let verdict = match report.can_win {
            Some(CanWin { player, answer }) => format!("Can {player} force a win: {}", yes_no(answer)),
            None => format!("With best play: {winner}"),
        };
        console.say(format!("{verdict} (method: {}, {} positions).", report.method, report.positions));
        console.object(|| report);
        if report.timed_out && report.winner.is_some() {
            console.warn("the time ran out before the best line reached the end");
        }
        match (&self.out, &report.played) {
            (Some(path), Some(played)) => played.save(path)?,
            (Some(path), None) => {
                console.warn(format!("there is no best line to write to {}", path.display()))
            }
            (None, _) => {}
        }
        match (&self.strategy, &report.strategy) {
            (Some(path), Some(Ok(strategy))) => strategy.save(path)?,
            (Some(_), Some(Err(error))) if error.kind() != ErrorKind::Limit => return Err(error.clone()),
            (Some(path), Some(Err(error))) => console.warn(format!(
                "{} is not written: {}; --depth makes a strategy shorter",
                path.display(),
                error.message()
            )),
            (Some(path), None) => {
                console.warn(format!("there is no strategy to write to {}", path.display()))
            }
            (None, _) => {}
        }
        Ok(())
    }

    fn puzzle(
        &self,
        console: &mut Console,
        report: &PuzzleReport,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<()> {
        match (&self.dimacs, &report.formula) {
            (Some(path), Some(formula)) => formula.save(path)?,
            (Some(path), None) => console.warn(format!(
                "the time ran out before the formula was whole, so {} is not written",
                path.display()
            )),
            (None, _) => {}
        }
        list(console, &report.moves);
        let (length, noun) = (puzzle.length, puzzle.knot.noun());
        if let Some(longest) = report.longest {
            let hedge = if longest.is_proved { "" } else { "at least " };
            console.say(format!("The longest {noun} has length {hedge}{}.", longest.length));
        }
        let answer = yes_no(report.answer);
        console.say(format!("A {noun} of length at least {length}: {answer} (method: {}).", report.method));
        console.object(|| report);
        match (&self.out, &report.played) {
            (Some(path), Some(played)) => played.save(path)?,
            (Some(path), None) => {
                console.warn(format!("there is no solution to write to {}", path.display()))
            }
            (None, _) => {}
        }
        match (&self.proof, &report.formula) {
            (Some(path), Some(formula)) if report.answer == Some(false) => {
                formula.save_proof(path, budget)?
            }
            (Some(path), None) => {
                console.warn(format!("a proof needs the formula, so {} is not written", path.display()))
            }
            (Some(path), _) => {
                console.warn(format!("only a no has a proof, so {} is not written", path.display()))
            }
            (None, _) => {}
        }
        Ok(())
    }
}

/// Prints moves, numbered.
pub(super) fn list(console: &mut Console, moves: &[Move]) {
    for (number, placement) in (1..).zip(moves) {
        console.say(format_args!("{number:>4}. {placement}"));
    }
}
