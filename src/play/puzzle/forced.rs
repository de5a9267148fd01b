//! Theorems 1 to 3: a hand of only caps, only straights or only crosses, in linear time.
//!
//! When a strand runs into an empty cell, just one piece of the kind is open to it: the cap that
//! faces it, the straight along it, or the cross. So each strand's way is forced, and following
//! every strand once lists every knot that can be made, with the pieces that it needs. Two forced
//! caps or crosses never clash. Two straights clash only by wanting one cell both ways. With
//! `use: all`, spare caps or crosses fill any cells that take them; spare straights compete for
//! cells, which is why that case goes to the searcher.

use std::collections::HashMap;

use super::order;
use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::rules::strand::Segment;
use crate::rules::{Board, Fit, Kind, Knotting, Move, Owner, Piece, Puzzle, Side, Usage, is_knotted};

/// A knot that can be made.
struct ForcedKnot {
    length: usize,
    /// The pieces to place, by the number of their cell.
    needed: HashMap<usize, Piece>,
}

/// The placements that make the longest knot, if any knot can be made.
pub(super) fn longest(puzzle: &Puzzle, kind: Kind, budget: &Budget) -> Timed<Option<Vec<Move>>> {
    let board = &puzzle.board;
    let cells = board.bytes().len();
    let mut follower = Follower {
        board,
        kind,
        knotting: puzzle.knot,
        passed: vec![0; cells],
        visitor: vec![0; cells],
        strands: 0,
    };
    let mut pace = Pace::new(budget, "following forced strands");
    let mut best: Option<ForcedKnot> = None;
    for index in 0..cells {
        pace.advance(1)?;
        while let Some(entry) = Side::each(board.bytes()[index] & !follower.passed[index]).next() {
            let Some(knot) = follower.follow(Segment::new(board.width(), index, entry), &mut pace)? else {
                continue;
            };
            let is_in_hand = knot.needed.len() as u64 <= puzzle.hand.total();
            if is_in_hand && best.as_ref().is_none_or(|best| knot.length > best.length) {
                best = Some(knot);
            }
        }
    }
    let Some(best) = best else { return Ok(None) };
    let placement = |(index, piece)| Move { cell: board.cell(index), piece, owner: Owner::Blue };
    let placements = best.needed.into_iter().map(placement).collect();
    Ok(match puzzle.usage {
        Usage::Any => Some(placements),
        Usage::All => order::with_spares(board, puzzle.hand, placements, board.open_ends()),
    })
}

struct Follower<'a> {
    board: &'a Board,
    kind: Kind,
    knotting: Knotting,
    /// Per given piece, the sides by which a strand has entered it.
    passed: Vec<u8>,
    /// Per cell, the number of the last strand that visited it, so that a strand counts it once.
    visitor: Vec<u32>,
    strands: u32,
}

impl Follower<'_> {
    /// Follows a strand until it closes, is blocked, or joins one that was followed before. Gives its
    /// knot if that is of the sort asked for.
    #[inline]
    fn follow(&mut self, first: Segment, pace: &mut Pace) -> Timed<Option<ForcedKnot>> {
        let (bytes, width) = (self.board.bytes(), self.board.width());
        let mut knot = ForcedKnot { length: 0, needed: HashMap::new() };
        self.strands += 1;
        let mut at = first;
        let mut crossings = (self.knotting == Knotting::NonTrivial).then(Vec::new);
        while self.passed[at.index] & at.entry.bit() == 0 {
            pace.advance(1)?;
            let mut shape = bytes[at.index];
            if shape == 0 {
                let Some(piece) = self.forced_piece(at) else { return Ok(None) };
                let placed = *knot.needed.entry(at.index).or_insert(piece);
                if placed != piece {
                    return Ok(None);
                }
                shape = piece.bits();
            } else {
                self.passed[at.index] |= at.entry.bit();
            }
            if self.visitor[at.index] != self.strands {
                self.visitor[at.index] = self.strands;
                knot.length += 1;
            }
            if let Some(crossings) = &mut crossings {
                crossings.push(at.crossing(width));
            }
            at = at.after(shape, width);
        }
        let answers = at == first && crossings.is_none_or(|crossings| is_knotted(crossings.into_iter()));
        Ok(answers.then_some(knot))
    }

    /// The one piece of the kind that is open to a strand, if it matches the given pieces round it.
    fn forced_piece(&self, at: Segment) -> Option<Piece> {
        let piece = Piece::all().find(|piece| piece.kind() == self.kind && piece.is_open(at.entry))?;
        Fit::of(self.board.bytes(), self.board.width(), at.index).matches(piece).then_some(piece)
    }
}
