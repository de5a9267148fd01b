//! A position on a small board, with everything forgotten that cannot bear on one question.
//!
//! The question is whether Blue reaches a goal, so a tie goes to a known player. A knot then makes
//! a **bid** for each player: twice their pieces on it, and one more if ties are theirs. The highest
//! bid of the game wins, and of the closed knots only that number is kept.
//!
//! Of the pieces, only **lanes** are kept: stretches of strand from one empty cell to the next, each
//! with the coloured pieces that it passes. Two empty neighbours have a lane each way with no pieces.
//! A move joins the lanes at its cell, and a lane that comes back to itself is a knot.
//!
//! The invariant: every cell that can still be filled is kept, and so is every lane and coloured
//! piece of any knot that could still raise the highest bid. [`prune`] drops the rest, [`supply`]
//! does the same for the hands, and [`key`] names what is left.

mod grid;
mod key;
mod lanes;
mod promise;
mod prune;
mod supply;

pub(super) use grid::Grid;

use super::state::{CLOSED, State};
use super::{BLUE_WINS, Value};
use crate::rules::strand::{Segment, across};
use crate::rules::{Extent, Fit, Kind, Move, Owner, Player, Side};
use grid::{MOST_CELLS, Port, each};
use lanes::{Junction, Lane, Lanes};
use supply::{Counts, Supply};

/// Per kind, its shapes.
const SHAPES_OF: [u16; 5] = {
    let (mut shapes, mut bits) = ([0; 5], 1);
    while let Some(piece) = crate::rules::Piece::from_bits(bits) {
        shapes[piece.kind() as usize] |= 1 << bits;
        bits += 1;
    }
    shapes
};

/// All of an outlook but its lanes.
#[derive(Clone, Copy)]
struct Ground {
    /// The empty cells that might yet take a piece.
    fillable: u64,
    /// Per fillable cell, the byte of its fit.
    fits: [u8; MOST_CELLS],
    /// Per owner and kind. A larger count than the board has cells is cut down.
    hands: [Counts; 3],
    /// Per owner, the shapes in hand.
    held: [u16; 3],
    /// Per player, the cells of their pieces.
    owned: [u64; 2],
    extent: Extent,
    turn: Player,
    ties_go_to: Player,
    highest_bid: u32,
}

/// What pruning learns on its way.
#[derive(Clone, Copy, Default)]
struct Prospects {
    /// Per player, no later knot bids more than this.
    bids: [u32; 2],
    /// The fillable cells where no move touches a lane or another fillable cell.
    idle: u64,
    /// About how many moves the player on turn has.
    moves: u32,
    supply: Supply,
}

#[derive(Clone)]
pub(super) struct Outlook<'a> {
    grid: &'a Grid,
    ground: Ground,
    lanes: Lanes,
    prospects: Prospects,
}

impl<'a> Outlook<'a> {
    /// The outlook for the question whether a position is worth at least `goal` to Blue.
    pub fn new(grid: &'a Grid, state: &State, goal: Value) -> Outlook<'a> {
        let bytes = state.bytes();
        let cells_where = |test: &dyn Fn(u8) -> bool| -> u64 {
            (0..bytes.len()).filter(|&cell| test(bytes[cell])).map(|cell| 1 << cell).sum()
        };
        let count = |owner: Owner, kind: usize| {
            Kind::ALL.get(kind).map_or(0, |&kind| state.hand(owner).count(kind).min(MOST_CELLS as u32) as u8)
        };
        let mut ground = Ground {
            fillable: cells_where(&|byte| byte == 0),
            fits: [0; MOST_CELLS],
            hands: Owner::ALL.map(|owner| std::array::from_fn(|kind| count(owner, kind))),
            held: state.summary.shapes,
            owned: Player::BOTH.map(|player| cells_where(&|byte| Owner::of_byte(byte) == player.owner())),
            extent: state.summary.extent,
            turn: state.summary.turn,
            ties_go_to: if goal == BLUE_WINS { Player::Red } else { Player::Blue },
            highest_bid: 0,
        };
        for player in Player::BOTH {
            let bid = ground.bid(player, state.summary.scores[player as usize]);
            ground.highest_bid = ground.highest_bid.max(bid);
        }
        let (mut lanes, coloured) = (Lanes::new(), ground.owned[0] | ground.owned[1]);
        for cell in each(ground.fillable) {
            let Fit { open, closed } = Fit::of(bytes, grid.width, cell);
            ground.fits[cell] = open | closed << CLOSED;
            for side in Side::each(!closed) {
                lanes.push(trace(grid, bytes, Port::new(cell, side), coloured));
            }
        }
        ground.bar_sides(grid);
        let mut outlook = Outlook { grid, ground, lanes, prospects: Prospects::default() };
        outlook.prune();
        outlook
    }

    /// Becomes the outlook after a legal move from `parent`.
    pub fn follow(&mut self, parent: &Outlook, mover: Player, placement: Move) {
        let cell = placement.cell.row * self.grid.width + placement.cell.column;
        self.ground = parent.ground;
        self.ground.place(self.grid, cell, placement);
        self.ground.turn = mover.other();
        let (is_even, is_coloured) = (self.grid.is_even(cell), placement.owner != Owner::White);
        let junction = Junction { cell, is_even, piece: placement.piece, is_coloured };
        self.lanes.join(&parent.lanes, junction, |pieces| self.ground.close_knot(pieces));
        self.prune();
    }

    /// Whether a legal move need not be tried, since another is at least as good.
    #[inline]
    pub fn is_outdone(&self, mover: Player, kind: Kind, owner: Owner) -> bool {
        owner == Owner::White && self.prospects.supply.is_own_as_good(&self.ground, mover, kind)
    }

    /// Who has the highest bid so far.
    #[inline]
    fn holder(&self) -> Player {
        let Ground { highest_bid, ties_go_to, .. } = self.ground;
        if highest_bid % 2 == 1 { ties_go_to } else { ties_go_to.other() }
    }

    /// Whether Blue reaches the goal, if no play can change that.
    #[inline]
    pub fn verdict(&self) -> Option<bool> {
        let holder = self.holder();
        let is_safe = self.prospects.bids[holder.other() as usize] <= self.ground.highest_bid;
        is_safe.then_some(holder == Player::Blue)
    }
}

impl Ground {
    #[inline]
    fn bid(&self, player: Player, pieces: u32) -> u32 {
        2 * pieces + u32::from(player == self.ties_go_to)
    }

    fn close_knot(&mut self, pieces: u64) {
        for player in Player::BOTH {
            let bid = self.bid(player, (pieces & self.owned[player as usize]).count_ones());
            self.highest_bid = self.highest_bid.max(bid);
        }
    }

    #[inline]
    fn place(&mut self, grid: &Grid, cell: usize, placement: Move) {
        let Move { piece, owner, .. } = placement;
        let left = &mut self.hands[owner as usize][piece.kind() as usize];
        *left -= 1;
        self.held[owner as usize] &= !(u16::from(*left == 0) * SHAPES_OF[piece.kind() as usize]);
        for player in Player::BOTH {
            self.owned[player as usize] |= u64::from(owner == player.owner()) << cell;
        }
        self.fillable &= !(1 << cell);
        // Across the border this names no cell, or one whose side is closed by the border already.
        for side in Side::ALL {
            if let Some(fit) = self.fits.get_mut(across(cell, side, grid.width)) {
                *fit |= side.opposite().bit() << (usize::from(!piece.is_open(side)) * CLOSED);
            }
        }
        if grid.is_floating(self.extent) {
            let before = self.extent;
            self.extent = before.with(placement.cell, piece);
            if (self.extent.low, self.extent.high) != (before.low, before.high) {
                self.bar_sides(grid);
            }
        }
    }

    fn bar_sides(&mut self, grid: &Grid) {
        for cell in each(self.fillable) {
            self.fits[cell] |= grid.barred_sides(cell, self.extent) << CLOSED;
        }
    }
}

/// The lane that leaves an empty cell by a side that is not closed.
fn trace(grid: &Grid, bytes: &[u8], from: Port, coloured: u64) -> Lane {
    let width = grid.width;
    let mut at = Segment::new(width, across(from.cell(), from.side(), width), from.side().opposite());
    let mut passed = 0;
    while bytes[at.index] != 0 {
        passed |= 1 << at.index;
        at = at.after(bytes[at.index], width);
    }
    Lane { from, to: Port::new(at.index, at.entry), pieces: passed & coloured }
}
