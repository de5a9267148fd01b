//! Stretches of strand between empty cells, and how a move joins them.
//!
//! Which lanes a move touches is as good as random, so the loops over all of them do not branch.

use super::grid::{MOST_CELLS, Port};
use crate::rules::strand::exit;
use crate::rules::{Piece, Side};

#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    /// Where it leaves one empty cell, and where it enters the next.
    pub from: Port,
    pub to: Port,
    /// The cells of its coloured pieces.
    pub pieces: u64,
}

impl Lane {
    /// The cells at its two ends.
    #[inline]
    pub fn ends(&self) -> u64 {
        1 << self.from.cell() | 1 << self.to.cell()
    }
}

/// At most one lane leaves by each port, and none across the border, so a byte can count them.
#[derive(Clone)]
pub(super) struct Lanes {
    all: [Lane; 4 * MOST_CELLS],
    count: u8,
}

/// A piece, as the lanes at its cell meet it.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    pub cell: usize,
    pub is_even: bool,
    pub piece: Piece,
    pub is_coloured: bool,
}

impl Lanes {
    pub fn new() -> Lanes {
        Lanes { all: [Lane::default(); 4 * MOST_CELLS], count: 0 }
    }

    #[inline]
    pub fn list(&self) -> &[Lane] {
        &self.all[..usize::from(self.count)]
    }

    #[inline]
    pub fn list_mut(&mut self) -> &mut [Lane] {
        &mut self.all[..usize::from(self.count)]
    }

    #[inline]
    pub fn push(&mut self, lane: Lane) {
        self.all[usize::from(self.count)] = lane;
        self.count += 1;
    }

    /// Keeps the lanes that pass a test, and says whether all did.
    #[inline]
    pub fn retain(&mut self, mut keeps: impl FnMut(Lane) -> bool) -> bool {
        let mut kept = 0u8;
        for at in 0..self.count {
            let lane = self.all[usize::from(at)];
            self.all[usize::from(kept)] = lane;
            kept += u8::from(keeps(lane));
        }
        std::mem::replace(&mut self.count, kept) == kept
    }

    /// Becomes the lanes from `before`, joined by a new piece. Reports the coloured pieces of each knot.
    #[inline]
    pub fn join(&mut self, before: &Lanes, junction: Junction, mut close_knot: impl FnMut(u64)) {
        // The places of the lanes that leave by each side, of those that only enter, and of the rest.
        const ENTERING: usize = 4;
        const ELSEWHERE: usize = 8;
        let Junction { cell, is_even, piece, is_coloured } = junction;
        let (mut met, mut present, mut kept) = ([Lane::default(); ELSEWHERE + 1], 0u16, 0u8);
        for &lane in before.list() {
            let select = std::hint::select_unpredictable;
            let place = select(lane.to.cell() == cell, ENTERING + lane.to.side() as usize, ELSEWHERE);
            let place = select(lane.from.cell() == cell, lane.from.side() as usize, place);
            met[place] = lane;
            present |= 1 << place;
            self.all[usize::from(kept)] = lane;
            kept += u8::from(place == ELSEWHERE);
        }
        self.count = kept;

        let (mut leaving, entering) =
            (present as u8 & piece.bits(), (present >> ENTERING) as u8 & piece.bits());
        let new_piece = u64::from(is_coloured) << cell;
        let exit_after = |lane: Lane| exit(piece.bits(), is_even, lane.to.side());
        // Adds the next lane, unless that was dropped or has been followed.
        let extend = |lane: &mut Lane, leaving: &mut u8| {
            let side = exit_after(*lane);
            if *leaving & side.bit() == 0 {
                return false;
            }
            *leaving ^= side.bit();
            lane.to = met[side as usize].to;
            lane.pieces |= new_piece | met[side as usize].pieces;
            true
        };
        // A strand from another cell may come back here several times before it leaves for good.
        for side in Side::each(entering) {
            let mut lane = met[ENTERING + side as usize];
            while extend(&mut lane, &mut leaving) {
                if lane.to.cell() != cell {
                    self.push(lane);
                    break;
                }
            }
        }
        // Any other strand is a knot, or has lost a lane that was dropped.
        while let Some(side) = Side::each(leaving).next() {
            leaving ^= side.bit();
            let mut lane = met[side as usize];
            while lane.to.cell() == cell {
                if exit_after(lane) == side {
                    close_knot(lane.pieces | new_piece);
                    break;
                }
                if !extend(&mut lane, &mut leaving) {
                    break;
                }
            }
        }
    }
}
