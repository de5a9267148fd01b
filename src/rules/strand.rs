//! Strands and knots (Definitions 2, 4 and 6).
//!
//! A segment runs from the over point of an open side to the under point of the next open side
//! clockwise, and across matched sides over joins over. A strand therefore leaves one piece by the
//! next open side clockwise and the following piece by the next one anticlockwise. The grid is a
//! chessboard, so every strand can be directed at once: clockwise on even cells, anticlockwise on
//! odd ones. A segment is then named by its cell and the side where it enters, and "the next
//! segment" is one-to-one.

pub(crate) use super::board::across;
use super::{Board, Cell, Knotting, Owner, SHAPE, Side};
use crate::Budget;
use crate::pace::{Pace, Timed, untimed};

/// The side by which a strand leaves, by the cell's colour (even first), shape and side entered.
const EXITS: [[[Side; 4]; 16]; 2] = {
    let mut table = [[[Side::North; 4]; 16]; 2];
    let mut case = 4;
    while case < 64 {
        let (shape, entry) = (case / 4, Side::ALL[case % 4]);
        let mut odd = 0;
        while odd < 2 {
            let turn = 1 + 2 * odd;
            let mut exit = entry.turned(turn);
            while shape as u8 & exit.bit() == 0 {
                exit = exit.turned(turn);
            }
            table[odd][shape][entry as usize] = exit;
            odd += 1;
        }
        case += 1;
    }
    table
};

/// The side by which the strand that enters a piece at `entry` leaves it.
#[inline]
pub(crate) fn exit(shape: u8, even: bool, entry: Side) -> Side {
    EXITS[usize::from(!even)][usize::from(shape & SHAPE)][entry as usize]
}

/// One directed path-segment of a piece on a grid of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub index: usize,
    pub entry: Side,
    pub even: bool,
}

impl Segment {
    pub fn new(width: usize, index: usize, entry: Side) -> Segment {
        Segment { index, entry, even: Cell::new(index / width, index % width).is_even() }
    }

    /// The segment that follows this one of a piece of the given shape. Its cell may be empty, but
    /// is on the board, because no open side faces off it.
    #[inline]
    pub fn after(self, shape: u8, width: usize) -> Segment {
        let side = exit(shape, self.even, self.entry);
        Segment { index: across(self.index, side, width), entry: side.opposite(), even: !self.even }
    }
}

/// A closed strand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Knot {
    /// The number of distinct pieces that it visits.
    pub length: usize,
    /// How many of those are blue.
    pub blue: usize,
    /// How many of those are red.
    pub red: usize,
    pub(crate) first: Segment,
}

impl Knot {
    /// The cell of each segment in order, on the board that the knot was found on. A piece appears
    /// once for each time that the knot passes it.
    pub fn cells<'a>(&self, board: &'a Board) -> impl Iterator<Item = Cell> + use<'a> {
        board.strand(self.first).map(|segment| board.cell(segment.index))
    }
}

/// Follows strands, remembering the segments passed so that each is followed once.
pub(crate) struct Tracer {
    /// Per cell: a bit for each segment passed, and above them one for a cell of the strand in hand.
    marks: Vec<u8>,
    /// The cells of the strands followed since the last `forget`, once for each strand.
    visited: Vec<u32>,
    /// Whether that list grew so long that it was dropped, and all marks must be wiped instead.
    is_crowded: bool,
    /// The pieces followed since the last `take_work`.
    work: usize,
}

impl Tracer {
    pub fn new(cells: usize) -> Tracer {
        Tracer { marks: vec![0; cells], visited: Vec::new(), is_crowded: false, work: 0 }
    }

    /// Reports each knot through a cell that has not been reported yet.
    #[inline]
    pub fn knots_through(&mut self, bytes: &[u8], width: usize, index: usize, mut found: impl FnMut(Knot)) {
        while let Some(entry) = Side::each(bytes[index] & !self.marks[index]).next() {
            if let Some(knot) = self.follow(bytes, width, Segment::new(width, index, entry)) {
                found(knot);
            }
        }
    }

    #[inline]
    fn follow(&mut self, bytes: &[u8], width: usize, first: Segment) -> Option<Knot> {
        const IN_HAND: u8 = 16;
        let (marks, start) = (&mut self.marks[..bytes.len()], self.visited.len());
        let steps = Side::ALL.map(|side| across(0, side, width));
        let (mut index, mut entry, mut turn) =
            (first.index, first.entry as usize, if first.even { 1 } else { 3 });
        let (mut blue, mut red) = (0, 0);
        loop {
            let (byte, mark) = (bytes[index], marks[index]);
            if byte & !mark & 1 << entry == 0 {
                break;
            }
            if mark & IN_HAND == 0 {
                self.visited.push(index as u32);
                blue += usize::from(byte & Owner::Blue.bits() != 0);
                red += usize::from(byte & Owner::Red.bits() != 0);
            }
            marks[index] = mark | 1 << entry | IN_HAND;
            // This is `exit`, by branches: along a wire the processor guesses them and reads ahead,
            // where a table would make it wait for each cell.
            let mut side = (entry + turn) & 3;
            while byte >> side & 1 == 0 {
                side = (side + turn) & 3;
            }
            (index, entry, turn) = (index.wrapping_add(steps[side]), side ^ 2, turn ^ 2);
        }
        for &index in &self.visited[start..] {
            marks[index as usize] &= !IN_HAND;
        }
        let length = self.visited.len() - start;
        self.work += length;
        if self.is_crowded || self.visited.len() > marks.len() / 32 {
            self.visited.clear();
            self.is_crowded = true;
        }
        // Running into any other segment already passed means joining a strand found to be open.
        ((index, entry) == (first.index, first.entry as usize)).then_some(Knot { length, blue, red, first })
    }

    /// The pieces followed since this was last asked.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Forgets the strands followed, in time proportional to their length.
    pub fn forget(&mut self) {
        if self.is_crowded {
            self.marks.fill(0);
            self.is_crowded = false;
        }
        for index in self.visited.drain(..) {
            self.marks[index as usize] = 0;
        }
    }
}

impl Board {
    /// Every knot on the board, in the order of their lowest, then leftmost, pieces.
    pub fn knots(&self) -> Vec<Knot> {
        let mut knots = Vec::new();
        self.for_each_knot(|knot| knots.push(knot));
        knots
    }

    /// The longest knot, the first of equals.
    pub fn longest_knot(&self) -> Option<Knot> {
        untimed(|budget| self.longest_knot_within(budget))
    }

    pub(crate) fn longest_knot_within(&self, budget: &Budget) -> Timed<Option<Knot>> {
        Knotting::Any.longest_on(self, budget)
    }

    /// Blue's and Red's scores: the most pieces of their colour in one knot.
    pub fn scores(&self) -> (usize, usize) {
        untimed(|budget| self.scores_within(budget))
    }

    pub(crate) fn scores_within(&self, budget: &Budget) -> Timed<(usize, usize)> {
        let (mut blue, mut red) = (0, 0);
        self.for_each_knot_within(budget, |knot| (blue, red) = (blue.max(knot.blue), red.max(knot.red)))?;
        Ok((blue, red))
    }

    pub(crate) fn for_each_knot(&self, found: impl FnMut(Knot)) {
        untimed(|budget| self.for_each_knot_within(budget, found));
    }

    pub(crate) fn for_each_knot_within(&self, budget: &Budget, mut found: impl FnMut(Knot)) -> Timed<()> {
        /// Few enough cells that the long strands which begin among them are soon followed.
        const BATCH: usize = 256;
        let cells = self.bytes().len();
        let mut tracer = Tracer::new(cells);
        let mut pace = Pace::new(budget, "tracing knots");
        for first in (0..cells).step_by(BATCH) {
            for index in first..cells.min(first + BATCH) {
                tracer.knots_through(self.bytes(), self.width(), index, &mut found);
            }
            pace.advance(BATCH + tracer.take_work())?;
        }
        Ok(())
    }

    /// The segments from `first` on, until the strand closes or ends.
    pub(crate) fn strand(&self, first: Segment) -> impl Iterator<Item = Segment> + '_ {
        let exists = |at: &Segment| self.bytes().get(at.index).is_some_and(|byte| byte & at.entry.bit() != 0);
        std::iter::successors(Some(first).filter(exists), move |at| {
            Some(at.after(self.bytes()[at.index], self.width())).filter(|next| *next != first && exists(next))
        })
    }
}
