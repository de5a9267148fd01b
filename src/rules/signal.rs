//! One step of play with no player (Definition 7 and section 5.1).
//!
//! Play is a first-in, first-out queue of live sides. The simulator and the gadget checker share
//! this step, so what the checker proves is what the simulator does.

use std::collections::VecDeque;
use std::fmt;

use super::board::{across, beside};
use super::{Board, Cell, Kind, Owner, Piece, SHAPE, Side};

/// A board to be played with no player, and the length of knot that counts as yes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// The structural pieces.
    pub board: Board,
    /// L.
    pub length: usize,
}

impl Simulation {
    /// The question whether some starter creates a knot of at least `length` on `board`.
    pub fn new(board: Board, length: usize) -> Simulation {
        Simulation { board, length }
    }

    /// The columns where the starter fits.
    pub fn starts(&self) -> Vec<usize> {
        (0..self.board.width()).filter(|&column| self.fits(&[(Cell::new(0, column), Side::North)])).collect()
    }

    /// Whether caps that face these ways can all begin a signal.
    pub(crate) fn fits(&self, starters: &[(Cell, Side)]) -> bool {
        starters.iter().enumerate().all(|(number, &(cell, side))| {
            let is_alone = starters[..number].iter().all(|other| other.0 != cell);
            let matches = Piece::from_bits(side.bit()).is_some_and(|cap| self.board.fit(cell).matches(cap));
            is_alone && matches && self.board.piece(cell).is_none()
        })
    }
}

pub(crate) const STARTER: Piece = Piece::from_bits(Side::North.bit()).unwrap();

/// The rule that chose a signal piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The starter, in row 0.
    Starter,
    /// The signal was heading south, so the piece opens only toward open sides.
    CloseSouth,
    /// No other side was free, so the piece is a cap.
    DeadEnd,
    /// One other side was free: the signal follows a corridor.
    TwoOpen,
    /// Three sides were possible.
    ThreeOpen,
    /// All four sides were possible.
    FourOpen,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["starter", "close-south", "dead-end", "2-open", "3-open", "4-open"][*self as usize])
    }
}

/// What came of taking a live side.
pub(crate) enum Step {
    /// A piece was placed in this cell, or the first signal reached the structural piece there.
    Reached(u32),
    /// The signal met a piece that one had reached before.
    NothingNew,
    /// No side was live.
    Ended,
}

/// The state of play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signals {
    pub width: usize,
    /// As on a board, with structural pieces white and signal pieces blue. The top two bits of a
    /// signal piece hold the way that the signal was going.
    bytes: Vec<u8>,
    /// Per structural piece: the sides where a signal has arrived, and above them those released.
    heard: Vec<u8>,
    /// Live sides, each as four times the cell that it faces plus its heading.
    queue: VecDeque<u32>,
}

const SIGNAL: u8 = Owner::Blue.bits();
const HEADING_SHIFT: u8 = 6;

impl Signals {
    pub fn new(board: &Board) -> Signals {
        let bytes: Vec<u8> = board.bytes().iter().map(|byte| byte & SHAPE).collect();
        Signals { width: board.width(), heard: vec![0; bytes.len()], bytes, queue: VecDeque::new() }
    }

    /// The cells, with more in their top two bits than a board has.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Puts down a cap that begins a signal.
    pub fn start(&mut self, index: usize, heading: Side) {
        self.bytes[index] = heading.bit() | SIGNAL | (heading as u8) << HEADING_SHIFT;
        self.queue.push_back(live_side(index, heading, self.width));
    }

    /// Whether no side is live any more.
    pub fn has_ended(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes the next live side.
    pub fn step(&mut self) -> Step {
        let Some(live) = self.queue.pop_front() else { return Step::Ended };
        let mut cells = Cells { width: self.width, bytes: &mut self.bytes, heard: &mut self.heard };
        let is_new = cells.take(live, |next| self.queue.push_back(next));
        if is_new { Step::Reached(live >> 2) } else { Step::NothingNew }
    }

    /// The same for at least `steps` live sides, or to the end. It adds each cell that is reached to a
    /// list, and gives the steps taken. Two lists take turns as the queue, which is faster than one ring.
    pub fn many_steps(&mut self, steps: usize, reached: &mut Vec<u32>) -> usize {
        let mut cells = Cells { width: self.width, bytes: &mut self.bytes, heard: &mut self.heard };
        let (mut now, mut later) = (Vec::from(std::mem::take(&mut self.queue)), Vec::new());
        let mut taken = 0;
        while taken < steps && !now.is_empty() {
            for &live in &now {
                if cells.take(live, |next| later.push(next)) {
                    reached.push(live >> 2);
                }
            }
            taken += now.len();
            now.clear();
            std::mem::swap(&mut now, &mut later);
        }
        self.queue = now.into();
        taken
    }

    /// For a signal piece, the way that the signal was going when it was placed.
    pub fn heading(&self, index: usize) -> Option<Side> {
        let byte = self.bytes[index];
        (byte & SIGNAL != 0).then(|| Side::ALL[usize::from(byte >> HEADING_SHIFT)])
    }

    /// The rule that placed a signal piece other than a starter.
    pub fn rule(&self, index: usize) -> Option<Rule> {
        Some(match (self.heading(index)?, (self.bytes[index] & SHAPE).count_ones()) {
            (Side::South, _) => Rule::CloseSouth,
            (_, 1) => Rule::DeadEnd,
            (_, 2) => Rule::TwoOpen,
            (_, 3) => Rule::ThreeOpen,
            _ => Rule::FourOpen,
        })
    }

    /// The board as it stands, unless pieces were started where they do not match.
    pub fn board(&self) -> Option<Board> {
        Board::from_bytes(self.width, self.bytes.iter().map(|byte| byte & (SHAPE | SIGNAL)).collect()).ok()
    }

    /// The sides of a structural piece that no signal has arrived on or left by.
    pub fn silent_sides(&self, index: usize) -> u8 {
        self.bytes[index] & SHAPE & !self.heard[index] & !(self.heard[index] >> 4)
    }

    /// Drops every live side.
    pub fn stop(&mut self) {
        self.queue.clear();
    }

    /// Takes back what play did to a cell.
    pub fn undo(&mut self, index: usize) {
        if self.bytes[index] & SIGNAL != 0 {
            self.bytes[index] = 0;
        } else {
            self.heard[index] = 0;
        }
    }
}

#[inline]
fn live_side(index: usize, heading: Side, width: usize) -> u32 {
    (across(index, heading, width) as u32) << 2 | heading as u32
}

/// The state of play without its queue.
struct Cells<'a> {
    width: usize,
    bytes: &'a mut [u8],
    heard: &'a mut [u8],
}

impl Cells<'_> {
    /// Deals with a live side, and reports those that become live. Gives whether its cell is newly reached.
    #[inline(always)]
    fn take(&mut self, live: u32, mut enliven: impl FnMut(u32)) -> bool {
        let (index, heading) = (live as usize >> 2, Side::ALL[live as usize & 3]);
        let (byte, entry, width) = (self.bytes[index], heading.opposite(), self.width);
        if byte == 0 {
            let mut shape = 0;
            for (side, other) in Side::ALL.into_iter().zip(beside(self.bytes, width, index)) {
                if other & side.opposite().bit() != 0 || other == 0 && heading != Side::South {
                    shape |= side.bit();
                    // A side that faces a signal piece would do nothing when its turn came.
                    if other & SIGNAL == 0 && side != entry {
                        enliven(live_side(index, side, width));
                    }
                }
            }
            self.bytes[index] = shape | SIGNAL | (heading as u8) << HEADING_SHIFT;
            return true;
        }
        // A signal piece has its owner's bits set, and so is no shape.
        let Some(piece) = Piece::from_bits(byte) else { return false };
        let before = self.heard[index];
        let arrived = (before | entry.bit()) & SHAPE;
        let released = releases(piece, arrived) & !arrived & !(before >> 4);
        self.heard[index] = before | arrived | released << 4;
        for side in Side::ALL {
            if released & side.bit() != 0 {
                enliven(live_side(index, side, width));
            }
        }
        before == 0
    }
}

/// The sides that a structural piece releases once signals have arrived on `arrived`.
#[inline]
fn releases(piece: Piece, arrived: u8) -> u8 {
    let opposite = |sides: u8| (sides << 2 | sides >> 2) & SHAPE;
    match piece.kind() {
        Kind::Cap => 0,
        Kind::Straight | Kind::Corner => piece.bits(),
        Kind::Cross => opposite(arrived),
        Kind::Tee => {
            let stem = opposite(SHAPE & !piece.bits());
            let arms = piece.bits() & !stem;
            (if arrived & stem != 0 { arms } else { 0 }) | (if arrived & arms == arms { stem } else { 0 })
        }
    }
}
