//! The question with one player, and whether the moves answer it.

use super::{Section, Tone, counted, pieces};
use crate::figure::Scene;
use crate::rules::{Hand, Knotting, Usage};
use crate::{Budget, Result};

/// `left` is the hand after the moves.
pub(super) fn tell(
    scene: &Scene,
    length: usize,
    usage: Usage,
    knot: Knotting,
    left: Hand,
    budget: &Budget,
) -> Result<Vec<Section>> {
    let hand = left.plus(scene.moves.iter().map(|placement| placement.piece.kind()).collect());
    let how_much = if usage == Usage::All { "all" } else { "some" };
    let goal = match (knot, length) {
        (Knotting::NonTrivial, ..=1) => knot.noun().to_owned(),
        _ => format!("{} of length at least {length}", knot.noun()),
    };
    let mut question = format!(
        "One player holds {}. Can {how_much} of that be placed so that the board has a {goal}?",
        pieces(hand)
    );
    if knot == Knotting::NonTrivial {
        question += " That is a closed strand which, taken alone, is not the unknot.";
    }
    let unplaced = if usage == Usage::All { left } else { Hand::default() };
    Ok(vec![Section::new("Question", [question]), result(scene, length, knot, unplaced, budget)?])
}

/// `unplaced` is what must still be placed.
fn result(scene: &Scene, length: usize, knot: Knotting, unplaced: Hand, budget: &Budget) -> Result<Section> {
    let mut board = scene.given_board();
    for (number, &placement) in (1..).zip(scene.moves.iter()) {
        if let Err(error) = board.play(placement) {
            return Ok(Section::illegal(number, error.message()));
        }
    }
    let (longest, noun) = (knot.longest_on(&board, budget)?.map(|knot| knot.length), knot.noun());
    let when = match scene.moves.len() {
        0 => "As it stands,".to_owned(),
        count => format!("After {},", counted(count, "move")),
    };
    let state = match longest {
        Some(longest) => format!("{when} the longest {noun} has length {longest}"),
        None => format!("{when} there is no {noun}"),
    };
    let is_long_enough = longest.is_some_and(|longest| longest >= length);
    if is_long_enough && unplaced.total() == 0 {
        return Ok(Section::result(Tone::Good, "Yes", format!("{state}.")));
    }
    Ok(match scene.background.best_after {
        Some(0) => Section::result(Tone::Bad, "No", "The solver has ruled out every way to play.".to_owned()),
        Some(_) => Section::open(format!("{state}. The solver has ruled out every way to go on from there.")),
        None if is_long_enough => {
            Section::open(format!("{state}, but the hand still holds {}.", pieces(unplaced)))
        }
        None => Section::open(format!("{state}. No search was made for a solution.")),
    })
}
