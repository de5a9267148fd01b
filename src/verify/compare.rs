//! Comparing one instance with its board. The solvers are handed the bare position, and nothing else.

use super::verdict::{StartCheck, Verdict, known};
use super::{simulation, with_opening_spoiled};
use crate::formats::BoardFile;
use crate::play::{GameOptions, solve_game, solve_puzzle};
use crate::problems::{Instance, Players, Question, Witness};
use crate::reduce::{Compiled, Member, Options, Played, win_for};
use crate::rules::{Game, Move, Player, Position, Puzzle};
use crate::{Budget, Error, ErrorKind, Result};

/// The board's side of the comparison.
struct Play {
    answer: Option<bool>,
    last: Position,
    moves: Vec<Move>,
    starts: Vec<StartCheck>,
}

pub(crate) fn verify_by(member: &Member, instance: &Instance, options: &Options) -> Result<Verdict> {
    compare(member, instance, member.compile(instance, options)?, options)
}

/// The same, for an instance that `member` has compiled already.
pub(super) fn compare(
    member: &Member,
    instance: &Instance,
    compiled: Compiled,
    options: &Options,
) -> Result<Verdict> {
    let players =
        Players::of(compiled.position()).ok_or_else(|| Error::check("the compiled board asks nothing"))?;
    let question = options.question(players);
    let mut source = known(instance.problem().solve(&question))?;
    let play = match compiled.position() {
        Position::Puzzle(puzzle) => play_puzzle(puzzle, &question.budget)?,
        Position::Game(game) => {
            let mut play = play_game(game, compiled.notes.builder(), &question.budget)?;
            let line = (play.last.clone(), play.moves.clone());
            match known(with_opening_spoiled(&compiled, line, &question.budget))? {
                Some(line) => (play.last, play.moves) = line,
                None => play.answer = None,
            }
            play
        }
        Position::Simulation(bare) => {
            let compared =
                known(simulation::compare(instance.problem(), source, bare, &compiled.notes, &question))?;
            let answer = compared.as_ref().map(|(starts, _)| starts.iter().any(|check| check.start.succeeds));
            let (starts, moves) = compared.unwrap_or_default();
            let mut last = bare.clone();
            for &placement in &moves {
                last.board.play_unchecked(placement);
            }
            Play { answer, last: Position::Simulation(last), moves, starts }
        }
        Position::Board(_) => unreachable!("it has players"),
    };

    let (mut board, mut witness, mut line) = (play.answer, None, None);
    if board == Some(true) {
        let lifter = Lifter { member, instance, compiled: &compiled, question: &question };
        let mut lifted = member.about().lifts.contains(&players).then(|| lifter.solution(&play.last));
        if players == Players::Two {
            line = lifted;
            lifted = lifter.first_moves().transpose();
        }
        witness = lifted;
    }
    // A solution that could not be lifted or checked in time leaves the comparison unfinished.
    let is_late =
        |lifted: &mut Result<Witness>| lifted.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit);
    if witness.take_if(is_late).or(line.take_if(is_late)).is_some() && source.is_some() {
        if players == Players::Two { board = None } else { source = None }
    }
    let builder = compiled.notes.builder();
    let played = BoardFile::from(compiled).played(play.last, play.moves);
    Ok(Verdict { source, board, builder, starts: play.starts, witness, line, played })
}

fn play_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<Play> {
    let solution = solve_puzzle(puzzle, budget)?;
    let moves = if solution.answer == Some(true) { solution.moves } else { Vec::new() };
    let mut last = puzzle.clone();
    moves.iter().try_for_each(|&placement| last.play(placement))?;
    Ok(Play { answer: solution.answer, last: Position::Puzzle(last), moves, starts: Vec::new() })
}

/// The answer is whether the builder wins.
fn play_game(game: &Game, builder: Player, budget: &Budget) -> Result<Play> {
    let solution = solve_game(game, &GameOptions { budget: budget.clone(), ..GameOptions::default() })?;
    let mut last = game.clone();
    solution.moves.iter().try_for_each(|&placement| last.play(placement))?;
    // Lifting reads the end of the line, so a win whose line was cut short cannot be compared.
    let is_usable = |&is_won: &bool| !(is_won && solution.timed_out);
    let answer = solution.winner.map(|winner| winner == win_for(builder)).filter(is_usable);
    Ok(Play { answer, last: Position::Game(last), moves: solution.moves, starts: Vec::new() })
}

/// Lifts solutions from a board that says yes, and checks each against the source.
struct Lifter<'a> {
    member: &'a Member,
    instance: &'a Instance,
    compiled: &'a Compiled,
    question: &'a Question,
}

impl Lifter<'_> {
    fn solution(&self, last: &Position) -> Result<Witness> {
        let played = Played::new(last.board(), self.compiled.position(), &self.compiled.notes)?;
        self.checked(self.member.reduction.lift(self.instance, &played)?)
    }

    fn first_moves(&self) -> Result<Option<Witness>> {
        let judge = |game: &Game| match play_game(game, self.compiled.notes.builder(), &self.question.budget)?
        {
            Play { answer: Some(_), last: Position::Game(end), .. } if end.mover().is_none() => Ok(end),
            _ => Err(Error::out_of_time()),
        };
        let witness = self.member.reduction.first_moves(self.instance, self.compiled, &judge)?;
        witness.map(|witness| self.checked(witness)).transpose()
    }

    fn checked(&self, witness: Witness) -> Result<Witness> {
        self.instance.problem().check(&witness, &self.question.budget).map(|()| witness)
    }
}
