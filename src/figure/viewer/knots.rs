//! Every knot of a board, with the move that closes it, so that a page can show any step by look-up.

use crate::Budget;
use crate::figure::Scene;
use crate::figure::board::{Strands, over_side};
use crate::pace::Timed;
use crate::rules::{Knot, Side};

pub(super) struct Knots {
    /// For each band of each cell in order, its knot's number from 1, or 0 on an open strand.
    pub bands: Vec<u32>,
    pub entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub knot: Knot,
    /// The number of the move that closes it, or 0 if it was given.
    pub closing: usize,
    /// Its place in the palette from 1, or 0 in a wall.
    place: usize,
    is_picked: bool,
}

impl Entry {
    /// In the order that `board.js` reads them.
    pub fn fields(&self) -> [u32; 6] {
        let Knot { length, blue, red, .. } = self.knot;
        [length, blue, red, self.closing, self.place, usize::from(self.is_picked)].map(|field| field as u32)
    }
}

impl Knots {
    pub fn of(scene: &Scene, colours: usize, budget: &Budget) -> Timed<Knots> {
        let board = &scene.board;
        let count = |byte: u8| Side::each(byte).count();
        let (mut firsts, mut total) = (Vec::new(), 0);
        for &byte in board.bytes() {
            firsts.push(total);
            total += count(byte);
        }
        let mut numbers = vec![0; board.bytes().len()];
        for (number, placement) in (1..).zip(scene.moves.iter()) {
            numbers[board.index(placement.cell)] = number;
        }
        let is_shown = |knot: &Knot| scene.wall(knot.first.index).is_none();
        let strands = Strands::new(board, colours, is_shown, budget)?;

        let (mut bands, mut entries) = (vec![0; total], Vec::new());
        board.for_each_knot_within(budget, |knot: Knot| {
            let mut closing = 0;
            for segment in board.strand(knot.first) {
                let before = count(board.bytes()[segment.index] & (over_side(board, segment).bit() - 1));
                bands[firsts[segment.index] + before] = entries.len() as u32 + 1;
                closing = closing.max(numbers[segment.index]);
            }
            let (index, band) = (knot.first.index, over_side(board, knot.first));
            let place = strands.place(index, band).map_or(0, |place| place + 1);
            entries.push(Entry { knot, closing, place, is_picked: scene.picked(index) & band.bit() != 0 });
        })?;
        Ok(Knots { bands, entries })
    }

    /// Step 0 and each move that changes the scores, with Blue's and Red's after it.
    pub fn scores(&self) -> Vec<[usize; 3]> {
        let mut scoring: Vec<&Entry> =
            self.entries.iter().filter(|entry| entry.knot.blue + entry.knot.red > 0).collect();
        scoring.sort_by_key(|entry| entry.closing);
        let (mut scores, mut blue, mut red) = (vec![[0; 3]], 0, 0);
        for Entry { knot, closing, .. } in scoring {
            if knot.blue > blue || knot.red > red {
                (blue, red) = (blue.max(knot.blue), red.max(knot.red));
                scores.push([*closing, blue, red]);
            }
        }
        scores
    }
}
