//! Lifting a board that anyone solved back to its source.

use crate::formats::BoardFile;
use crate::problems::{Instance, Players, Witness};
use crate::reduce::{Played, Registry};
use crate::rules::Board;
use crate::{Budget, Error, Result, Setting};

pub(crate) fn lift_by(
    registry: &Registry,
    solved: &BoardFile,
    compiled: Option<&BoardFile>,
) -> Result<(Instance, Witness)> {
    let (board, original) = (solved.position().board(), compiled.unwrap_or(solved));
    let no_notes = || Error::invalid("the board has no notes from the compiler").mended_by(Setting::Compiled);
    let notes = original.notes()?.ok_or_else(no_notes)?;
    let players = Players::of(original.position());
    let (Some(players), Some(instance)) = (players, registry.source_of(&notes)?) else {
        return Err(Error::invalid(match players {
            Some(Players::One) => "the notes do not hold the source",
            _ => "only a compiled puzzle, or a board from a weighted constraint graph, can be lifted",
        }));
    };
    check_given_pieces(&original.given_board(), board)?;
    let played = Played::new(board, original.position(), &notes)?;
    let witness = registry.author_of(&notes, &instance, players)?.reduction.lift(&instance, &played)?;
    instance.problem().check(&witness, &Budget::default())?;
    Ok((instance, witness))
}

fn check_given_pieces(given: &Board, solved: &Board) -> Result<()> {
    if (given.width(), given.height()) != (solved.width(), solved.height()) {
        return Err(Error::invalid("the solved board and the compiled one differ in size"));
    }
    let mut changed = given
        .cells()
        .filter(|&cell| given.piece(cell).is_some_and(|piece| solved.piece(cell) != Some(piece)));
    match changed.next() {
        Some(cell) => Err(Error::invalid(format!("the solved board has changed the given piece at {cell}"))),
        None => Ok(()),
    }
}
