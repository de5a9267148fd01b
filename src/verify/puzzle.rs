//! Comparing a puzzle with its source, and lifting a solved board back.

use std::collections::HashSet;

use super::{Verdict, Witness, known};
use crate::formats::BoardFile;
use crate::play::solve_puzzle;
use crate::problems::Instance;
use crate::reduce::{Compiled, Notes, Options};
use crate::rules::{Board, Cell, Position, Puzzle};
use crate::{Error, Result};

pub(super) fn verify(
    instance: &Instance,
    options: &Options,
    compiled: Compiled,
    mut puzzle: Puzzle,
) -> Result<Verdict> {
    let source = known(match instance {
        Instance::Graph(graph) => graph.hamiltonian_cycle(&options.budget).map(|cycle| cycle.is_some()),
        Instance::ConstraintGraph(graph) => graph.can_activate(&options.budget),
        Instance::Formula(formula) => formula.is_satisfiable(&options.budget),
        _ => Err(Error::check("this source is no puzzle")),
    })?;
    let solution = solve_puzzle(&puzzle, &options.budget)?;
    let is_solved = solution.answer == Some(true);
    let moves = if is_solved { solution.moves } else { Vec::new() };
    moves.iter().try_for_each(|&placement| puzzle.play(placement))?;
    let lifted = is_solved.then(|| lift_knot(instance, &compiled.notes, &puzzle.board, puzzle.length));
    let played = BoardFile::from(compiled).played(Position::Puzzle(puzzle), moves);
    Ok(Verdict::new(source, solution.answer, lifted, played))
}

/// Reads the source's solution off a solved board, and checks it against the source alone.
///
/// `compiled` is the board as the compiler wrote it. It may be left out if `solved` still has the
/// compiler's notes.
pub fn lift(solved: &BoardFile, compiled: Option<&BoardFile>) -> Result<(Instance, Witness)> {
    let (board, original) = (solved.position().board(), compiled.unwrap_or(solved));
    let notes = original.notes()?.ok_or_else(|| {
        Error::invalid("the board has no notes from the compiler; name the compiled board with --compiled")
    })?;
    let Position::Puzzle(puzzle) = original.position() else {
        return Err(Error::invalid("only a compiled puzzle can be lifted"));
    };
    let given = original.given_board();
    if (given.width(), given.height()) != (board.width(), board.height()) {
        return Err(Error::invalid("the solved board and the compiled one differ in size"));
    }
    if let Some(cell) =
        given.cells().find(|&cell| given.piece(cell).is_some_and(|piece| board.piece(cell) != Some(piece)))
    {
        return Err(Error::invalid(format!("the solved board has changed the given piece at {cell}")));
    }
    let instance = notes.source.clone().ok_or_else(|| Error::invalid("the notes do not hold the source"))?;
    lift_knot(&instance, &notes, board, puzzle.length).map(|witness| (instance, witness))
}

fn lift_knot(instance: &Instance, notes: &Notes, board: &Board, length: usize) -> Result<Witness> {
    let knot = board.longest_knot();
    let knot = knot.filter(|knot| knot.length >= length).ok_or_else(|| {
        Error::check(format!(
            "the board is not solved: its longest knot has length {}, and L is {length}",
            knot.map_or(0, |knot| knot.length)
        ))
    })?;
    let cells: HashSet<Cell> = knot.cells(board).collect();
    let used = notes.wires.iter().filter(|wire| wire.last_cell().is_some_and(|cell| cells.contains(&cell)));
    let edges: Vec<usize> = used.map(|wire| wire.edge).collect();
    match instance {
        Instance::Graph(graph) => graph.cycle_from(&edges).map(Witness::Cycle),
        Instance::ConstraintGraph(graph) => graph.reversals_from(&edges).map(Witness::Reversals),
        Instance::Formula(formula) => {
            let is_true: HashSet<usize> = edges.into_iter().collect();
            let values: Vec<bool> =
                (0..formula.variables()).map(|variable| is_true.contains(&variable)).collect();
            let holds = formula.is_satisfied_by(&values);
            holds
                .then_some(Witness::Assignment(values))
                .ok_or_else(|| Error::check("the assignment on the board does not satisfy the formula"))
        }
        _ => Err(Error::invalid("this source is no puzzle")),
    }
}
