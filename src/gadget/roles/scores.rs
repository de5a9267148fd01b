//! The scores that a game's gadgets allow. The spoiler must lead unless the walk closes, and trail if it does.

use super::{BUILDER, Hands, SPOILER};
use crate::gadget::bench::Bench;
use crate::gadget::{Gadget, Orientation};
use crate::rules::strand::Tracer;
use crate::rules::{Hand, Piece, Player};
use crate::{Budget, Result};

/// The most that any filling of one gadget gives.
#[derive(Default)]
struct Scores {
    /// For the builder and the spoiler, their pieces in one knot inside it.
    inside: [usize; 2],
    /// The builder's pieces on one path through it.
    on_a_path: usize,
}

impl Scores {
    fn of(gadget: &Gadget, hands: Hands, budget: &Budget) -> Result<Scores> {
        let bench = Bench::new(gadget, Orientation::UPRIGHT);
        let (mut scores, mut tracer) = (Scores::default(), Tracer::new(bench.blank.len()));
        bench.for_each_filling(hands, budget, |grid| {
            let (filling, mut coloured) = (bench.filling(grid), grid.to_vec());
            let holds = |hand: Hand, piece: Piece| hand.count(piece.kind()) > 0;
            for &(cell, piece) in &filling {
                let player = if holds(hands[BUILDER], piece) { Player::Blue } else { Player::Red };
                coloured[bench.index(cell)] = piece.bits() | player.owner().bits();
            }
            for &(cell, _) in &filling {
                tracer.knots_through(&coloured, bench.width, bench.index(cell), |knot| {
                    scores.inside =
                        [scores.inside[BUILDER].max(knot.blue), scores.inside[SPOILER].max(knot.red)];
                });
            }
            tracer.forget();
            for path in bench.paths(grid) {
                let own = filling.iter().filter(|placed| holds(hands[BUILDER], placed.1));
                let passed = own.filter(|placed| path.cells.contains(&bench.index(placed.0))).count();
                scores.on_a_path = scores.on_a_path.max(passed);
            }
        })?;
        Ok(scores)
    }
}

/// The first of some sealed gadgets whose score breaks the proof, and how. They include WINNING and the point.
pub(crate) fn outscored<'g>(
    gadgets: &[&'g Gadget],
    winning: &Gadget,
    point: &'g Gadget,
    hands: Hands,
    budget: &Budget,
) -> Result<Option<(&'g Gadget, String)>> {
    let walk = Scores::of(winning, hands, budget)?.on_a_path;
    let lead = Scores::of(point, hands, budget)?.inside[SPOILER];
    if lead == 0 {
        return Ok(Some((point, "the spoiler cannot close a knot in it".to_owned())));
    }
    for &gadget in gadgets {
        let [builder, spoiler] = Scores::of(gadget, hands, budget)?.inside;
        if builder >= lead {
            let why = format!(
                "the builder can score {builder} inside it, and the point gives the spoiler only {lead}"
            );
            return Ok(Some((gadget, why)));
        }
        if spoiler >= walk {
            let why = format!(
                "the spoiler can score {spoiler} inside it, and WINNING gives the builder only {walk}"
            );
            return Ok(Some((gadget, why)));
        }
    }
    Ok(None)
}
