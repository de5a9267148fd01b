//! Reading the builder's winning first claims off a game.

use crate::problems::Witness;
use crate::reduce::table::claims;
use crate::reduce::{Compiled, GadgetNote, Judge};
use crate::rules::{Game, Move, Player, Position};
use crate::{Error, Result};

/// The VARIABLEs in which some first move of the builder's wins, each by its place in `names`.
pub(in crate::reduce) fn winning_claims(
    compiled: &Compiled,
    names: &[impl AsRef<str>],
    judge: Judge,
) -> Result<Witness> {
    let Position::Game(game) = &compiled.position else {
        return Err(Error::invalid("only a game has claims"));
    };
    let builder = compiled.notes.builder();
    let is_variable = |note: &&GadgetNote| ["variable", claims::VARIABLE].contains(&&*note.gadget);
    let variables = compiled.notes.gadgets.iter().filter(is_variable);
    // Where Red builds, a claim must win however Blue has moved in the opening.
    let starts = match compiled.notes.opening() {
        Some(opening) => after_each_move_in(opening, game)?,
        None => vec![game.clone()],
    };
    let mut claims = Vec::new();
    'variables: for note in variables {
        let Some(place) = names.iter().position(|name| name.as_ref() == note.name && !note.name.is_empty())
        else {
            continue;
        };
        for start in &starts {
            if !has_winning_move(note, start, builder, judge)? {
                continue 'variables;
            }
        }
        claims.push(place);
    }
    claims.sort_unstable();
    Ok(Witness::Claims(claims))
}

fn has_winning_move(note: &GadgetNote, game: &Game, builder: Player, judge: Judge) -> Result<bool> {
    for next in after_each_move_in(note, game)? {
        if judge(&next)?.leader() == crate::reduce::win_for(builder) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn after_each_move_in(note: &GadgetNote, game: &Game) -> Result<Vec<Game>> {
    let after = |placement: Move| {
        let mut next = game.clone();
        next.play(placement).map(|()| next)
    };
    game.legal_moves().into_iter().filter(|placement| note.contains(placement.cell)).map(after).collect()
}
