//! Which strand is which: the walls, the knot to pick out, and a colour for each knot.

use crate::Budget;
use crate::gadget::walls;
use crate::pace::{Pace, Timed};
use crate::rules::strand::{self, Segment};
use crate::rules::{Board, Knot, Owner, Position, Side, Winner};

/// A band is named by the side where it is on top.
pub(in crate::figure) fn over_side(board: &Board, segment: Segment) -> Side {
    if segment.even {
        segment.entry
    } else {
        strand::exit(board.bytes()[segment.index], false, segment.entry)
    }
}

/// Sets the bit `wall` for each cell of the small closed groups of white pieces that walls are made of.
pub(super) fn find_walls(board: &Board, flags: &mut [u8], wall: u8, budget: &Budget) -> Timed<()> {
    let (mut group, mut pace) = (Vec::new(), Pace::new(budget, "finding the walls"));
    for index in 0..flags.len() {
        pace.advance(1)?;
        if flags[index] & wall != 0 {
            continue;
        }
        group.clear();
        group.push(index);
        let mut done = 0;
        while let Some(&member) = group.get(done).filter(|_| group.len() <= walls::LONGEST_KNOT) {
            let byte = board.bytes()[member];
            if byte == 0 || Owner::of_byte(byte) != Owner::White {
                break;
            }
            for next in Side::each(byte).map(|side| strand::across(member, side, board.width())) {
                group.extend((!group.contains(&next)).then_some(next));
            }
            done += 1;
        }
        if done == group.len() {
            group.iter().for_each(|&member| flags[member] |= wall);
        }
    }
    Ok(())
}

/// The knot that is worth most, the first of equals, if any is worth something.
pub(super) fn best_knot(
    board: &Board,
    budget: &Budget,
    mut worth: impl FnMut(&Knot) -> usize,
) -> Timed<Option<Knot>> {
    let mut best: Option<(usize, Knot)> = None;
    board.for_each_knot_within(budget, |knot| {
        let worth = worth(&knot);
        if worth > best.map_or(0, |(most, _)| most) {
            best = Some((worth, knot));
        }
    })?;
    Ok(best.map(|(_, knot)| knot))
}

/// The knot that answers a position's question, if there is one.
pub(in crate::figure) fn winning_knot(position: &Position, budget: &Budget) -> Timed<Option<Knot>> {
    let board = position.board();
    match position {
        Position::Simulation(simulation) => best_knot(board, budget, |knot| {
            knot.length * usize::from(knot.length >= simulation.length && knot.blue > 0)
        }),
        Position::Puzzle(puzzle) => {
            Ok(puzzle.knot.longest_on(board, budget)?.filter(|knot| knot.length >= puzzle.length))
        }
        Position::Game(_) => {
            let (blue, red) = board.scores_within(budget)?;
            match Winner::of(blue.cmp(&red)) {
                Winner::Blue => best_knot(board, budget, |knot| knot.blue),
                Winner::Red => best_knot(board, budget, |knot| knot.red),
                Winner::Draw => Ok(None),
            }
        }
        Position::Board(_) => Ok(None),
    }
}

/// A colour for each knot, from a palette.
pub(in crate::figure) struct Strands {
    /// The longest first, each with its place in the palette.
    pub knots: Vec<(Knot, usize)>,
    /// Per cell, four bits a band: one more than its knot's place in the palette, or 0.
    places: Vec<u16>,
}

impl Strands {
    /// Long knots choose first. Each takes the next colour in turn that no knot on its pieces has.
    pub fn new(
        board: &Board,
        colours: usize,
        is_shown: impl Fn(&Knot) -> bool,
        budget: &Budget,
    ) -> Timed<Strands> {
        let mut knots = Vec::new();
        board.for_each_knot_within(budget, |knot| knots.extend(is_shown(&knot).then_some((knot, 0))))?;
        knots.sort_by_key(|(knot, _)| std::cmp::Reverse(knot.length));
        let mut places = vec![0u16; board.bytes().len()];
        let mut pace = Pace::new(budget, "colouring the knots");
        for (turn, (knot, place)) in knots.iter_mut().enumerate() {
            pace.advance(knot.length)?;
            let near = |taken: u32, segment: Segment| {
                (0..4).fold(taken, |taken, band| taken | 1 << (places[segment.index] >> (4 * band) & 15))
            };
            let taken = board.strand(knot.first).fold(0, near) >> 1;
            let mut choices = (turn..turn + colours).map(|choice| choice % colours);
            *place = choices.find(|choice| taken >> choice & 1 == 0).unwrap_or(turn % colours);
            for segment in board.strand(knot.first) {
                places[segment.index] |= (*place as u16 + 1) << (4 * over_side(board, segment) as usize);
            }
        }
        Ok(Strands { knots, places })
    }

    /// The place in the palette of a band's knot, if it is on one.
    pub fn place(&self, index: usize, band: Side) -> Option<usize> {
        usize::from(self.places[index] >> (4 * band as usize) & 15).checked_sub(1)
    }
}
