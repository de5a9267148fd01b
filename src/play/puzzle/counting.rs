//! Refuting a puzzle by counting, which search is poor at.

use std::collections::BTreeSet;

use super::ground::Ground;
use crate::rules::{Kind, Puzzle, SHAPE, Side, Usage};

/// Whether the hand cannot be placed as it must, or cannot make a knot long or knotted enough.
pub(super) fn refutes(ground: Ground) -> bool {
    let Ground { puzzle, fragments, length, needs_knot, .. } = ground;
    let lacks_room = puzzle.usage == Usage::All && !(has_room(ground) && spare_caps(ground) == 0);
    let lacks_forks = ground.needs_knotted && forks(ground) < 2;
    lacks_room
        || lacks_forks
        || (needs_knot && fragments.given_pieces() + most_new_pieces(ground) < length as u64)
}

/// The tees on the board and in the hand, and twice the crosses. Two cycles of pieces need two.
fn forks(ground: Ground) -> u64 {
    let Puzzle { board, hand, .. } = ground.puzzle;
    let given = board.bytes().iter().map(|byte| u64::from((byte & SHAPE).count_ones().saturating_sub(2)));
    given.sum::<u64>() + u64::from(hand.count(Kind::Tee)) + 2 * u64::from(hand.count(Kind::Cross))
}

/// Each piece is placed at an open end. A cap uses one up, a tee adds at most one, and a cross two.
pub(super) fn most_caps(ends: u64, tees: u64, crosses: u64) -> u64 {
    ends + tees + 2 * crosses
}

/// The caps of the hand that can never be placed.
fn spare_caps(ground: Ground) -> u64 {
    let held = |kind: Kind| u64::from(ground.puzzle.hand.count(kind));
    let ends = ground.sites.slots.iter().map(|slot| u64::from(slot.given.count_ones())).sum();
    held(Kind::Cap).saturating_sub(most_caps(ends, held(Kind::Tee), held(Kind::Cross)))
}

/// Whether every set of kinds has as many slots that might take it as it has pieces.
fn has_room(ground: Ground) -> bool {
    let bit = |kind: Kind| 1 << kind as usize;
    let mut slots_by_kinds = [0; 32];
    for slot in &ground.sites.slots {
        slots_by_kinds[slot.pieces.iter().fold(0, |kinds, piece| kinds | bit(piece.kind()))] += 1;
    }
    (1..32).all(|set| {
        let in_set = Kind::ALL.into_iter().filter(|&kind| set & bit(kind) != 0);
        let pieces: u64 = in_set.map(|kind| u64::from(ground.puzzle.hand.count(kind))).sum();
        pieces <= (1..32).filter(|kinds| kinds & set != 0).map(|kinds| slots_by_kinds[kinds]).sum()
    })
}

/// The most pieces of the hand that one knot can visit.
fn most_new_pieces(ground: Ground) -> u64 {
    let hand = ground.puzzle.hand;
    let [corners, straights] = [Kind::Corner, Kind::Straight].map(|kind| u64::from(hand.count(kind)));
    let most = if corners + straights == hand.total() {
        let used = |held: u64, is_odd: bool| held.checked_sub(u64::from((held % 2 == 1) != is_odd));
        let total = |wires: &Wires| {
            Some(
                used(corners, wires.has_odd_corners())?
                    + used(straights, wires.has_odd_corners() != wires.has_odd_pieces())?,
            )
        };
        wirings(ground).iter().filter_map(total).max().unwrap_or(0)
    } else {
        hand.total() - spare_caps(ground)
    };
    most.min(ground.sites.slots.len() as u64)
}

/// What the parities of some wires depend on: the given open ends that they join in pairs.
///
/// Corners and straights on a knot make such wires, since both sides of each must be matched. A wire
/// turns an odd number of times just if one of its ends is level and the other upright. And it has an odd
/// number of pieces just if its two end cells have one colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Wires {
    /// The number of ends, modulo 4. Then whether an odd number of them are level, and are at even cells.
    ends: u8,
    level: bool,
    even: bool,
}

impl Wires {
    fn has_odd_corners(self) -> bool {
        self.level
    }

    fn has_odd_pieces(self) -> bool {
        let has_odd_wires = self.ends == 2;
        has_odd_wires != self.even
    }
}

/// The classes of all sets of ends that can be paired off.
fn wirings(ground: Ground) -> Vec<Wires> {
    const CLASSES: usize = 16;
    let mut classes: BTreeSet<Wires> = BTreeSet::new();
    for slot in &ground.sites.slots {
        for side in Side::each(slot.given) {
            let is_level = matches!(side, Side::East | Side::West);
            let is_even = ground.puzzle.board.cell(slot.index).is_even();
            let with_end = |wires: &Wires| Wires {
                ends: (wires.ends + 1) % 4,
                level: wires.level != is_level,
                even: wires.even != is_even,
            };
            let grown: Vec<Wires> = classes.iter().chain([&Wires::default()]).map(with_end).collect();
            classes.extend(grown);
        }
        if classes.len() == CLASSES {
            break;
        }
    }
    classes.into_iter().filter(|wires| wires.ends % 2 == 0).collect()
}
