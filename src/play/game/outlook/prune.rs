//! Dropping from an outlook what cannot matter, and bounding each player's later bids.
//!
//! Hands only shrink and fits only tighten, so a shape that cannot go in a cell now never can. Three
//! steps each keep a superset of what any play could use:
//!
//! 1. A cell stays if a shape in some hand fits it, and a chain of such cells leads to an open side.
//! 2. A lane stays if, at each end, such a shape would join it to another lane that stays.
//! 3. A knot lies within one connected group of lanes. It has at most a player's pieces on that group,
//!    and one more for each of the group's cells that they could fill, up to the moves left to them.
//!    If that would not raise the highest bid, their colour is wiped from the group. If that is so for
//!    both, the group goes.

use super::super::state::{CLOSED, FITTING};
use super::grid::{MOST_CELLS, each};
use super::lanes::Lane;
use super::supply::{KINDS_FITTING, Supply};
use super::{Outlook, Prospects, SHAPES_OF};
use crate::rules::{Owner, Player, Side};

/// Per side, the shapes that are open there.
const OPEN_TO: [u16; 4] = [FITTING[1], FITTING[2], FITTING[4], FITTING[8]];

/// Per cell, the shapes that might come to stand there.
type Shapes = [u16; MOST_CELLS];

impl Outlook<'_> {
    pub(super) fn prune(&mut self) {
        self.prospects = Prospects::default();
        let mut shapes = [0; MOST_CELLS];
        self.drop_cells(&mut shapes);
        self.drop_dead_lanes(&shapes);
        self.weigh_groups(&shapes);
    }

    fn drop_cells(&mut self, shapes: &mut Shapes) {
        let (grid, ground) = (self.grid, &mut self.ground);
        let [white, blue, red] = ground.held;
        let movers = ground.held[ground.turn.owner() as usize];
        // Per side, the cells where some shape would open it.
        let mut opening = [0u64; 4];
        let (mut reached, mut places) = (0, 0);
        for cell in each(ground.fillable) {
            let fit = &mut ground.fits[cell];
            let fitting = FITTING[usize::from(*fit)] & (white | blue | red);
            for side in Side::ALL {
                let can_open = fitting & OPEN_TO[side as usize] != 0;
                opening[side as usize] |= u64::from(can_open) << cell;
                // This changes no move, and gives more positions one key.
                *fit |= u8::from(!can_open) << (CLOSED + side as usize);
            }
            let is_playable = (*fit & 15 != 0) & (fitting != 0);
            reached |= u64::from(is_playable) << cell;
            let moves = (u32::from(fitting & white) << 16 | u32::from(fitting & movers)).count_ones();
            self.prospects.moves += u32::from(is_playable) * moves;
            shapes[cell] = fitting;
            places += KINDS_FITTING[usize::from(*fit)];
        }
        loop {
            let before = reached;
            for side in Side::ALL {
                let faced = grid.across(reached & opening[side as usize], side);
                reached |= faced & opening[side.opposite() as usize];
            }
            if reached == before {
                break;
            }
        }
        for cell in each(ground.fillable & !reached) {
            shapes[cell] = 0;
            places -= KINDS_FITTING[usize::from(ground.fits[cell])];
        }
        ground.fillable = reached;
        self.prospects.supply = Supply::new(ground, places);
        self.prospects.idle = reached;
        for side in Side::ALL {
            let faced = grid.across(reached & opening[side as usize], side) & reached;
            self.prospects.idle &= !(faced | grid.across(faced, side.opposite()));
        }
    }

    fn drop_dead_lanes(&mut self, shapes: &Shapes) {
        // Per cell, the sides where a lane enters, and where one leaves.
        let (mut entries, mut exits) = ([0u8; MOST_CELLS], [0u8; MOST_CELLS]);
        for Lane { from, to, .. } in self.lanes.list() {
            exits[from.cell()] |= from.side().bit();
            entries[to.cell()] |= to.side().bit();
        }
        let mut keeps = |Lane { from, to, .. }: Lane| {
            let onward = self.grid.shapes_onward(to, exits[to.cell()]) & shapes[to.cell()];
            let backward = self.grid.shapes_backward(from, entries[from.cell()]) & shapes[from.cell()];
            let is_dead = (onward == 0) | (backward == 0);
            exits[from.cell()] ^= u8::from(is_dead) * from.side().bit();
            entries[to.cell()] ^= u8::from(is_dead) * to.side().bit();
            !is_dead
        };
        while !self.lanes.retain(&mut keeps) {}
    }

    fn weigh_groups(&mut self, shapes: &Shapes) {
        let mut waiting = self.lanes.list().iter().fold(0, |cells, lane| cells | lane.ends());
        while waiting != 0 {
            let (cells, pieces) = self.first_group(waiting);
            waiting &= !cells;
            let (mut matters, mut wiped) = (false, 0);
            for player in Player::BOTH {
                let bid = self.best_bid(player, cells, pieces, shapes);
                if bid > self.ground.highest_bid {
                    matters = true;
                    self.prospects.bids[player as usize] = self.prospects.bids[player as usize].max(bid);
                } else {
                    wiped |= self.ground.owned[player as usize];
                }
            }
            if !matters {
                self.lanes.retain(|lane| lane.ends() & cells == 0);
                continue;
            }
            self.prospects.idle &= !cells;
            if wiped & pieces != 0 {
                for lane in self.lanes.list_mut() {
                    lane.pieces &= !(u64::from(lane.ends() & cells != 0) * wiped);
                }
            }
        }
    }

    /// The cells that lanes connect to the first of these, and the coloured pieces on those lanes.
    #[inline]
    fn first_group(&self, among: u64) -> (u64, u64) {
        let (mut cells, mut pieces) = (1 << among.trailing_zeros(), 0);
        loop {
            let before = cells;
            for lane in self.lanes.list() {
                let all_if_joined = u64::from(lane.ends() & cells != 0).wrapping_neg();
                cells |= lane.ends() & all_if_joined;
                pieces |= lane.pieces & all_if_joined;
            }
            if cells == before {
                return (cells, pieces);
            }
        }
    }

    /// No knot in a group bids more than this for a player.
    #[inline]
    fn best_bid(&self, player: Player, cells: u64, pieces: u64, shapes: &Shapes) -> u32 {
        let owner: Owner = player.owner();
        let (mut places, mut usable) = (0, 0);
        for cell in each(cells) {
            let own = shapes[cell] & self.ground.held[owner as usize];
            places += u32::from(own != 0);
            usable |= own;
        }
        let kinds = SHAPES_OF.into_iter().zip(self.ground.hands[owner as usize]);
        let in_hand: u32 = kinds.map(|(kind, count)| u32::from(usable & kind != 0) * u32::from(count)).sum();
        let placed = (pieces & self.ground.owned[player as usize]).count_ones();
        self.ground.bid(
            player,
            placed + places.min(in_hand).min(self.prospects.supply.moves[player as usize].into()),
        )
    }
}
