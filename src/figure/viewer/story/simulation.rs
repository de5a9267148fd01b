//! The question with no player, and what the signal did.

use super::{Section, Tone, counted};
use crate::figure::Scene;
use crate::play::Simulator;
use crate::rules::{Move, Simulation};
use crate::{Budget, Result};

pub(super) fn tell(scene: &Scene, length: usize, budget: &Budget) -> Result<Vec<Section>> {
    let question = format!(
        "No one plays: a starter in the bottom row sends a signal, and fixed rules place every piece. \
         Does some starter close a knot of length at least {length} through a signal piece?"
    );
    Ok(vec![Section::new("Question", [question]), result(scene, length, budget)?])
}

fn result(scene: &Scene, length: usize, budget: &Budget) -> Result<Section> {
    let is_best = scene.background.best_after.is_some();
    let Some(column) = scene.moves.first().map(|starter| starter.cell.column) else {
        return Ok(match is_best {
            true => Section::result(Tone::Bad, "No", "A starter fits in no column.".to_owned()),
            false => Section::open("No signal has been sent on this board.".to_owned()),
        });
    };
    let simulation = Simulation::new(scene.given_board(), length);
    if !simulation.fits(&scene.starters) || scene.moves[0].cell.row != 0 {
        return Ok(Section::illegal(1, "it is no starter"));
    }
    let mut simulator = Simulator::new(&simulation);
    let run = simulator.run_within(column, budget)?;
    let is_same = |(made, _): &(Move, _), number: usize| {
        scene.moves.get(number).is_some_and(|given| (given.cell, given.piece) == (made.cell, made.piece))
    };
    let agreed = run.trace().enumerate().take_while(|(number, made)| is_same(made, *number)).count();
    if agreed < scene.moves.len() {
        return Ok(Section::illegal(agreed + 1, "the signal does not place that piece then"));
    }
    if agreed < run.trace().count() {
        return Ok(Section::open("The record ends before the signal does.".to_owned()));
    }

    let sent = format!("From column {column} the signal places {}", counted(agreed, "piece"));
    let longest = run.start().length;
    if longest >= length && longest > 0 {
        return Ok(Section::result(
            Tone::Good,
            "Yes",
            format!("{sent} and closes a knot of length {longest}."),
        ));
    }
    let falls_short = match longest {
        0 => format!("{sent} and closes no knot."),
        _ => format!("{sent}, and its longest knot has length {longest}."),
    };
    Ok(match is_best {
        true => Section::result(Tone::Bad, "No", format!("{falls_short} No other column does better.")),
        false => Section::open(format!("{falls_short} The other columns are not shown.")),
    })
}
