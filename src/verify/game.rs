//! Comparing a game with its source: the winner, and each first claim.

use super::{Verdict, Witness, known};
use crate::formats::BoardFile;
use crate::play::{GameOptions, solve_game};
use crate::problems::Instance;
use crate::reduce::{Compiled, Notes, Options};
use crate::rules::{Game, Position, Winner};
use crate::{Error, Result};

pub(super) fn verify(
    instance: &Instance,
    options: &Options,
    compiled: Compiled,
    mut game: Game,
) -> Result<Verdict> {
    let source = known(match instance {
        Instance::ConstraintGraph(graph) => graph.winning_claims(&options.budget),
        Instance::Formula(formula) => formula.winning_claims(&options.budget),
        _ => Err(Error::check("this source is no game")),
    })?;
    let search = GameOptions { budget: options.budget.clone(), ..GameOptions::default() };
    let solution = solve_game(&game, &search)?;
    let mut board = solution.winner.map(|winner| winner == Winner::Blue);
    let mut witness = None;
    if board == Some(true) {
        match known(winning_claims(instance, &compiled.notes, &game, &search))? {
            None => board = None,
            Some(claims) if source.as_ref().is_none_or(|source| source.1 == claims) => {
                witness = Some(Ok(Witness::Claims(claims)))
            }
            Some(_) => {
                witness = Some(Err(Error::check(
                    "the first claims that win on the board are not those that win in the source",
                )))
            }
        }
    }
    solution.moves.iter().try_for_each(|&placement| game.play(placement))?;
    let played = BoardFile::from(compiled).played(Position::Game(game), solution.moves);
    Ok(Verdict::new(source.map(|source| source.0), board, witness, played))
}

/// The variables where some first move of Blue's wins, each found by solving the bare board after it.
fn winning_claims(
    instance: &Instance,
    notes: &Notes,
    game: &Game,
    search: &GameOptions,
) -> Result<Vec<usize>> {
    let names: Vec<String> = match instance {
        Instance::ConstraintGraph(graph) => {
            graph.vertices().iter().map(|vertex| vertex.name.clone()).collect()
        }
        Instance::Formula(formula) => (1..=formula.variables()).map(|number| format!("x{number}")).collect(),
        _ => Vec::new(),
    };
    let (moves, mut claims) = (game.legal_moves(), Vec::new());
    for note in notes.gadgets.iter().filter(|note| note.gadget == "variable") {
        for &placement in moves.iter().filter(|placement| note.contains(placement.cell)) {
            let mut next = game.clone();
            next.play(placement)?;
            if solve_game(&next, search)?.winner.ok_or_else(Error::out_of_time)? == Winner::Blue {
                claims.extend(names.iter().position(|name| *name == note.name));
                break;
            }
        }
    }
    claims.sort_unstable();
    Ok(claims)
}
