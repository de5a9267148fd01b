//! All that the cells visited so far mean to those still to come, and how one more cell changes it.
//!
//! ```text
//!     · · │            The frontier has a side for each row, the east side of its last cell,
//!     · · └─┐          and one more: the north side of the cell below the next.
//!     · · · │
//! ```
//!
//! Strands are directed, so an open side has one lane that leaves the visited cells and one that
//! enters them. The segments of the knot that is guessed are marked. So far they make paths, each of
//! which enters by one side of the frontier and leaves by one.

use super::strip::{MOST_ROWS, StripCell};
use crate::rules::strand::exit;
use crate::rules::{Piece, Side};

const SIDES: usize = MOST_ROWS + 1;
/// Where the north side of the cell below is kept.
const BELOW: usize = MOST_ROWS;

/// A side is closed, or has no piece, or is open. An open one is `ANCHORED` if its piece is joined to a
/// given one, and otherwise has a greater number, which it shares with the sides that it is joined to.
const CLOSED: u8 = 0;
const NO_PIECE: u8 = 1;
const ANCHORED: u8 = 2;
const NEW_GROUP: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    sides: [u8; SIDES],
    /// For each side where a marked path enters, the side where it leaves.
    paths: [Option<u8>; SIDES],
    pub has_knot: bool,
}

impl Cut {
    /// The border, before the first cell.
    pub fn new(has_knot: bool) -> Cut {
        Cut { sides: [CLOSED; SIDES], paths: [None; SIDES], has_knot }
    }

    /// All but `has_knot`, at four bits an entry.
    pub fn word(&self) -> u64 {
        let paths = self.paths.map(|end| end.map_or(0, |end| end + 1));
        self.sides.into_iter().chain(paths).fold(0, |word, entry| word << 4 | u64::from(entry))
    }

    pub fn open_sides(&self) -> u32 {
        self.sides.iter().filter(|&&side| side >= ANCHORED).count() as u32
    }

    pub fn is_anchored(&self) -> bool {
        self.sides.iter().all(|&side| side <= ANCHORED)
    }

    /// The same, as if every piece were joined to a given one.
    pub fn anchored(self) -> Cut {
        Cut { sides: self.sides.map(|side| side.min(ANCHORED)), ..self }
    }

    /// The same, as if the knot were done with.
    pub fn unmarked(self) -> Cut {
        Cut { paths: [None; SIDES], has_knot: true, ..self }
    }

    /// The sides after a cell takes a piece or stays empty, with no new mark. `None` if that does not
    /// match, or leaves pieces that hang on nothing.
    pub fn after_piece(&self, cell: &StripCell, piece: Option<Piece>, is_anchored: bool) -> Option<Cut> {
        let met = [(Side::West, self.sides[cell.row]), (Side::South, self.sides[BELOW])];
        let mut next = *self;
        let mut groups = met.map(|(_, side)| side);
        let mut own = NO_PIECE;
        if let Some(piece) = piece {
            let matches =
                |&(side, other): &(Side, u8)| other == NO_PIECE || piece.is_open(side) == (other != CLOSED);
            if !met.iter().all(matches) {
                return None;
            }
            own = if is_anchored || groups.contains(&ANCHORED) { ANCHORED } else { NEW_GROUP };
            for side in next.sides.iter_mut().filter(|side| **side > ANCHORED && groups.contains(side)) {
                *side = own;
            }
            groups = [own; 2];
        }
        for (side, place) in [(Side::East, cell.row), (Side::North, BELOW)] {
            next.sides[place] = match piece {
                Some(piece) if piece.is_open(side) => own,
                None if cell.may_be_met & side.bit() != 0 => NO_PIECE,
                _ => CLOSED,
            };
        }
        let is_stranded = |group: &u8| *group > ANCHORED && !next.sides.contains(group);
        if groups.iter().any(is_stranded) {
            return None;
        }
        next.number_groups();
        Some(next)
    }

    /// Numbers the groups in order, so that cuts which mean the same are equal.
    fn number_groups(&mut self) {
        let (mut numbers, mut last) = ([0; NEW_GROUP as usize + 1], ANCHORED);
        for side in self.sides.iter_mut().filter(|side| **side > ANCHORED) {
            let number = &mut numbers[usize::from(*side)];
            if *number == 0 {
                last += 1;
                *number = last;
            }
            *side = *number;
        }
    }

    /// Of a cell's west and south sides: those where a marked path comes to it, and those where one must
    /// go on from it.
    pub fn waiting(&self, cell: &StripCell) -> Waiting {
        let mut waiting = Waiting { entries: 0, exits: 0 };
        for (side, place) in [(Side::West, cell.row), (Side::South, BELOW)] {
            waiting.entries |= if self.paths.contains(&Some(place as u8)) { side.bit() } else { 0 };
            waiting.exits |= if self.paths[place].is_some() { side.bit() } else { 0 };
        }
        waiting
    }

    /// Joins the marked segments of a piece, named by the sides where they enter it, to the paths. `None`
    /// if they close a strand and leave any other mark.
    pub fn with_marks(mut self, cell: &StripCell, piece: Piece, marks: u8) -> Option<Cut> {
        let mut tracer = Tracer { cell, piece, paths: self.paths, unused: marks };
        self.paths = [None; SIDES];
        for start in (0..SIDES).filter(|&start| start != cell.row && start != BELOW) {
            if let Some(end) = tracer.paths[start] {
                self.paths[start] = match tracer.entry_at(end) {
                    Some(entry) => tracer.follow(entry),
                    None => Some(end),
                };
            }
        }
        for (side, place) in [(Side::East, cell.row), (Side::North, BELOW)] {
            if marks & side.bit() != 0 {
                self.paths[place] = tracer.follow(side);
            }
        }
        let Some(on_cycle) = Side::each(tracer.unused).next() else { return Some(self) };
        tracer.follow(on_cycle);
        let is_whole_knot = tracer.unused == 0 && self.paths == [None; SIDES];
        is_whole_knot.then_some(Cut { has_knot: true, ..self })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Waiting {
    entries: u8,
    exits: u8,
}

impl Waiting {
    pub const NOTHING: Waiting = Waiting { entries: 0, exits: 0 };

    /// Each set of a piece's segments that takes up just these ends, and leaves none where no piece can come.
    pub fn markings(self, cell: &StripCell, piece: Piece) -> impl Iterator<Item = u8> {
        const VISITED: u8 = Side::West.bit() | Side::South.bit();
        (0..16).filter(move |&marks| {
            if marks & !piece.bits() != 0 || marks & VISITED != self.entries {
                return false;
            }
            let exits = Side::each(marks)
                .fold(0, |exits, entry| exits | exit(piece.bits(), cell.is_even, entry).bit());
            exits & VISITED == self.exits && (marks | exits) & !VISITED & !cell.may_be_met == 0
        })
    }
}

/// Follows marks through one piece and the paths behind it.
struct Tracer<'a> {
    cell: &'a StripCell,
    piece: Piece,
    paths: [Option<u8>; SIDES],
    /// The marked segments that have not been passed.
    unused: u8,
}

impl Tracer<'_> {
    /// The side of the cell that a side of the old frontier touches.
    fn entry_at(&self, place: u8) -> Option<Side> {
        match usize::from(place) {
            BELOW => Some(Side::South),
            row if row == self.cell.row => Some(Side::West),
            _ => None,
        }
    }

    /// The side of the new frontier where a strand leaves, or `None` if it closes.
    fn follow(&mut self, mut entry: Side) -> Option<u8> {
        while self.unused & entry.bit() != 0 {
            self.unused &= !entry.bit();
            let end = match exit(self.piece.bits(), self.cell.is_even, entry) {
                Side::East => return Some(self.cell.row as u8),
                Side::North => return Some(BELOW as u8),
                Side::West => self.paths[self.cell.row]?,
                Side::South => self.paths[BELOW]?,
            };
            let Some(next) = self.entry_at(end) else { return Some(end) };
            entry = next;
        }
        None
    }
}
