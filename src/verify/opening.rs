//! The line of play that is shown when Red builds and wins.
//!
//! Every move of Blue's loses then, so the solver may as well leave Red the opening VARIABLE. That line
//! says nothing of the source. The winner is still the bare board's; only the line is chosen here.

use crate::play::best_play;
use crate::reduce::{Compiled, Played};
use crate::rules::{Move, Position, Winner};
use crate::{Budget, Result};

/// A line of best play as it is, or else one in which Blue first spoils the opening.
pub(crate) fn with_opening_spoiled(
    compiled: &Compiled,
    line: (Position, Vec<Move>),
    budget: &Budget,
) -> Result<(Position, Vec<Move>)> {
    let (Some(opening), Position::Game(game)) = (compiled.notes.opening(), compiled.position()) else {
        return Ok(line);
    };
    let is_reds = |last: &Position| matches!(last, Position::Game(end) if end.leader() == Winner::Red);
    let tells = |last: &Position| Played::new(last.board(), compiled.position(), &compiled.notes).is_ok();
    if !is_reds(&line.0) || tells(&line.0) {
        return Ok(line);
    }
    for first in game.legal_moves().into_iter().filter(|placement| opening.contains(placement.cell)) {
        let mut next = game.clone();
        next.play(first)?;
        let (last, rest) = best_play(&Position::Game(next), None, budget)?;
        if is_reds(&last) && tells(&last) {
            return Ok((last, [vec![first], rest].concat()));
        }
    }
    Ok(line)
}
