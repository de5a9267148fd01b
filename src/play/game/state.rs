//! A position that makes and takes back moves quickly. Sets of cells and of shapes are bits.

use super::super::puzzle::Sites;
use super::Value;
use super::keys::{Keys, Zobrist};
use super::outlook::Grid;
use crate::Budget;
use crate::pace::Timed;
use crate::rules::strand::Segment;
use crate::rules::{Cell, Extent, Fit, Game, Hand, Kind, Move, Owner, Piece, Player, Side};

/// A fit in one byte has the sides that must be open and, this many bits up, those that must be closed.
pub(super) const CLOSED: usize = 4;

/// The shapes that fit, by the byte of a fit.
pub(super) const FITTING: [u16; 256] = {
    let (mut table, mut case) = ([0; 256], 0);
    while case < 16 * 256 {
        let (fit, shape) = (case / 16, case % 16);
        let (open, closed) = (fit & 15, fit >> CLOSED);
        if shape != 0 && shape & open == open && shape & closed == 0 {
            table[fit] |= 1 << shape;
        }
        case += 1;
    }
    table
};

/// A move, by its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub slot: u32,
    pub piece: Piece,
    pub owner: Owner,
}

impl Step {
    /// The piece with its owner, as a board has it.
    #[inline]
    pub fn byte(self) -> u8 {
        self.piece.bits() | self.owner.bits()
    }
}

/// What stays the same throughout a game.
pub(super) struct Setup {
    pub slots: Vec<Place>,
    /// `None` if the board is too large for outlooks.
    pub grid: Option<Grid>,
    zobrist: Zobrist,
    pub width: usize,
    window: Option<(usize, usize)>,
    /// Per kind.
    shapes_of: [u16; 5],
    /// From the knots that are closed at the start.
    scores: [u32; 2],
}

pub(super) struct Place {
    cell: Cell,
    index: usize,
    neighbours: [Option<u32>; 4],
}

/// The part of a position that a move changes in ways that cannot be worked out backward.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// Whose turn it is, before any pass.
    pub turn: Player,
    pub scores: [u32; 2],
    /// No more moves than this are left.
    pub room: u32,
    /// Per owner, the shapes in hand.
    pub shapes: [u16; 3],
    pub extent: Extent,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    pub setup: &'a Setup,
    pub summary: Summary,
    bytes: Vec<u8>,
    /// Per slot, an index into [`FITTING`].
    fits: Vec<u8>,
    /// The empty slots that an open side faces.
    frontier: Vec<u64>,
    hands: [Hand; 3],
    keys: Keys,
}

impl Setup {
    pub fn new(game: &Game, sites: &Sites, budget: &Budget) -> Timed<Setup> {
        let board = game.board();
        let (blue, red) = board.scores_within(budget)?;
        let place = |index: usize| {
            let beside =
                |side: Side| Some(board.cell(index).beside(side)).filter(|&next| board.contains(next));
            Place {
                cell: board.cell(index),
                index,
                neighbours: Side::ALL.map(|side| Some(sites.slot(board.index(beside(side)?))? as u32)),
            }
        };
        Ok(Setup {
            slots: sites.slots.iter().map(|slot| place(slot.index)).collect(),
            grid: Grid::new(game),
            zobrist: Zobrist::new(game, sites, budget)?,
            scores: [blue as u32, red as u32],
            width: board.width(),
            window: game.window(),
            shapes_of: Kind::ALL.map(|kind| mask(Hand::default().with(kind, 1))),
        })
    }

    pub fn placement(&self, step: Step) -> Move {
        Move { cell: self.slots[step.slot as usize].cell, piece: step.piece, owner: step.owner }
    }
}

fn mask(hand: Hand) -> u16 {
    hand.shapes().map(|piece| 1 << piece.bits()).sum()
}

impl<'a> State<'a> {
    pub fn new(setup: &'a Setup, game: &Game) -> State<'a> {
        let (board, hands) = (game.board(), Owner::ALL.map(|owner| game.hand(owner)));
        let pieces = board.bytes().iter().filter(|&&byte| byte != 0).count();
        let in_window = setup
            .window
            .map_or(usize::MAX, |(rows, columns)| rows.saturating_mul(columns).saturating_sub(pieces));
        let room =
            hands.iter().map(Hand::total).sum::<u64>().min(setup.slots.len().min(in_window) as u64) as u32;
        let fits = setup
            .slots
            .iter()
            .map(|slot| board.fit(slot.cell))
            .map(|Fit { open, closed }| open | closed << CLOSED);
        let mut state = State {
            setup,
            summary: Summary {
                turn: game.turn(),
                scores: setup.scores,
                room,
                shapes: hands.map(mask),
                // Only a window looks at it.
                extent: if setup.window.is_some() { Extent::of(board) } else { Extent::NOTHING },
            },
            bytes: board.bytes().to_vec(),
            fits: fits.collect(),
            frontier: vec![0; setup.slots.len().div_ceil(64)],
            hands,
            keys: [0; 8],
        };
        for slot in 0..setup.slots.len() {
            state.refresh(slot);
        }
        state
    }

    /// The cells of the whole board.
    pub fn cells(&self) -> usize {
        self.bytes.len()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn hand(&self, owner: Owner) -> Hand {
        self.hands[owner as usize]
    }

    /// Brings a slot's bit in the frontier up to date.
    #[inline]
    fn refresh(&mut self, slot: usize) {
        let is_end = self.fits[slot] & 15 != 0 && self.bytes[self.setup.slots[slot].index] == 0;
        let (word, bit) = (&mut self.frontier[slot / 64], slot % 64);
        *word = *word & !(1 << bit) | u64::from(is_end) << bit;
    }

    /// Each slot of the frontier, with the shapes that fit it.
    #[inline]
    fn for_each_end(&self, mut visit: impl FnMut(u32, u16)) {
        for (word, mut bits) in self.frontier.iter().copied().enumerate() {
            while bits != 0 {
                let slot = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let shapes = FITTING[usize::from(self.fits[slot])];
                visit(
                    slot as u32,
                    self.setup.window.map_or(shapes, |window| shapes & self.within(slot, window)),
                );
            }
        }
    }

    /// The shapes that keep the position within its window.
    #[inline]
    fn within(&self, slot: usize, (rows, columns): (usize, usize)) -> u16 {
        let (cell, Extent { low, high }) = (self.setup.slots[slot].cell, self.summary.extent);
        let axis = |at: usize, low: usize, high: usize, size: usize, [down, up]: [Side; 2]| {
            let outward = (u8::from(at == low) * down.bit()) | (u8::from(at == high) * up.bit());
            let spare = size - (high - low + 1);
            match spare {
                // No side may open outward; or one may, but not both.
                0 => FITTING[usize::from(outward << CLOSED)],
                1 if outward.count_ones() == 2 => !FITTING[usize::from(outward)],
                _ => u16::MAX,
            }
        };
        axis(cell.row, low.row, high.row, rows, [Side::South, Side::North])
            & axis(cell.column, low.column, high.column, columns, [Side::West, Side::East])
    }

    /// Appends the moves of whoever places the next piece, and says who that is.
    #[inline]
    pub fn moves(&self, steps: &mut Vec<Step>) -> Option<Player> {
        let before = steps.len();
        for player in [self.summary.turn, self.summary.turn.other()] {
            self.add_moves_of(player, steps);
            if steps.len() > before {
                return Some(player);
            }
        }
        None
    }

    #[inline]
    fn add_moves_of(&self, player: Player, steps: &mut Vec<Step>) {
        self.for_each_end(|slot, fitting| {
            for owner in [player.owner(), Owner::White] {
                let mut shapes = fitting & self.summary.shapes[owner as usize];
                while let Some(piece) = Piece::from_bits(shapes.trailing_zeros() as u8) {
                    steps.push(Step { slot, piece, owner });
                    shapes &= shapes - 1;
                }
            }
        });
    }

    /// How many moves a player would have.
    pub fn mobility(&self, player: Player) -> u32 {
        let [white, own] = [Owner::White, player.owner()].map(|owner| self.summary.shapes[owner as usize]);
        let mut count = 0;
        self.for_each_end(|_, fitting| {
            count += (fitting & white).count_ones() + (fitting & own).count_ones()
        });
        count
    }

    /// Makes a move, and gives what `undo` needs.
    #[inline]
    pub fn play(&mut self, player: Player, step: Step) -> Summary {
        let (before, place, kind) = (self.summary, &self.setup.slots[step.slot as usize], step.piece.kind());
        self.hands[step.owner as usize].remove(kind);
        if self.hands[step.owner as usize].count(kind) == 0 {
            self.summary.shapes[step.owner as usize] &= !self.setup.shapes_of[kind as usize];
        }
        self.summary.extent = before.extent.with(place.cell, step.piece);
        (self.summary.turn, self.summary.room) = (player.other(), before.room - 1);
        self.toggle(step);
        for entry in Side::each(self.fits[step.slot as usize]) {
            self.score(Segment { index: place.index, entry, even: place.cell.is_even() });
        }
        before
    }

    #[inline]
    pub fn undo(&mut self, step: Step, before: Summary) {
        self.hands[step.owner as usize].add(step.piece.kind());
        self.summary = before;
        self.toggle(step);
    }

    /// Puts a piece on the board, or takes it off again.
    #[inline]
    fn toggle(&mut self, step @ Step { slot, piece, .. }: Step) {
        let place = &self.setup.slots[slot as usize];
        self.bytes[place.index] ^= step.byte();
        self.setup.zobrist.toggle(&mut self.keys, slot as usize, step.byte());
        self.refresh(slot as usize);
        for (side, neighbour) in Side::ALL.into_iter().zip(place.neighbours) {
            if let Some(neighbour) = neighbour {
                let shift = if piece.is_open(side) { 0 } else { CLOSED };
                self.fits[neighbour as usize] ^= side.opposite().bit() << shift;
                self.refresh(neighbour as usize);
            }
        }
    }

    /// Raises the scores if the strand through a segment has just closed.
    #[inline]
    fn score(&mut self, first: Segment) {
        const COUNTED: u8 = 0x80;
        let width = self.setup.width;
        let mut at = first.after(self.bytes[first.index], width);
        while at != first {
            if self.bytes[at.index] == 0 {
                return;
            }
            at = at.after(self.bytes[at.index], width);
        }
        // One lap marks the pieces, and a second counts each as it unmarks it.
        let mut pieces = [0; 3];
        self.for_each_byte_round(first, |byte| *byte |= COUNTED);
        self.for_each_byte_round(first, |byte| {
            pieces[Owner::of_byte(*byte) as usize] += u32::from(*byte & COUNTED != 0);
            *byte &= !COUNTED;
        });
        let [_, blue, red] = pieces;
        self.summary.scores = [self.summary.scores[0].max(blue), self.summary.scores[1].max(red)];
    }

    /// Goes once round a knot.
    #[inline]
    fn for_each_byte_round(&mut self, first: Segment, mut visit: impl FnMut(&mut u8)) {
        let mut at = first;
        loop {
            visit(&mut self.bytes[at.index]);
            at = at.after(self.bytes[at.index], self.setup.width);
            if at == first {
                break;
            }
        }
    }

    /// The result if the game ended now.
    pub fn value(&self) -> Value {
        self.summary.scores[0].cmp(&self.summary.scores[1]) as Value
    }

    /// How far a player's score is ahead.
    pub fn lead(&self, player: Player) -> i64 {
        i64::from(self.summary.scores[player as usize])
            - i64::from(self.summary.scores[player.other() as usize])
    }

    #[inline]
    pub fn key(&self) -> u128 {
        self.setup.zobrist.canonical(&self.keys, self.summary.turn)
    }

    /// The key that the position would have after a move.
    #[inline]
    pub fn key_after(&self, player: Player, step: Step) -> u128 {
        let mut keys = self.keys;
        self.setup.zobrist.toggle(&mut keys, step.slot as usize, step.byte());
        self.setup.zobrist.canonical(&keys, player.other())
    }
}
