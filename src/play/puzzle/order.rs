//! Putting placements in an order that the rules allow, and placing spare pieces.

use std::collections::{BTreeMap, VecDeque};

use crate::rules::{Board, Cell, Hand, Move, Owner};

/// Orders placements outward from the given pieces. Any that are not joined to them come last,
/// where the replay will refuse them.
pub(crate) fn legal(board: &Board, placements: Vec<Move>) -> Vec<Move> {
    let Joined { in_order, floating } = Joined::of(board, placements);
    [in_order, floating].concat()
}

/// Placements, split by whether they are joined to a given piece.
pub(super) struct Joined {
    /// Those that are, in a legal order.
    pub in_order: Vec<Move>,
    pub floating: Vec<Move>,
}

impl Joined {
    pub fn of(board: &Board, placements: Vec<Move>) -> Joined {
        let mut waiting: BTreeMap<Cell, Move> =
            placements.into_iter().map(|placement| (placement.cell, placement)).collect();
        let mut reached: Vec<Cell> =
            waiting.keys().rev().copied().filter(|&cell| board.fit(cell).open != 0).collect();
        let mut in_order = Vec::new();
        while let Some(cell) = reached.pop() {
            if let Some(placement) = waiting.remove(&cell) {
                in_order.push(placement);
                reached.extend(faced_cells(placement));
            }
        }
        Joined { in_order, floating: waiting.into_values().collect() }
    }
}

fn faced_cells(placement: Move) -> impl Iterator<Item = Cell> {
    placement.piece.sides().map(move |side| placement.cell.beside(side))
}

/// Adds the rest of the hand to some placements, greedily. That is exact for caps and for crosses,
/// which never get in the way of their own kind. `ends` lists at least the given open ends.
pub(super) fn with_spares(
    given: &Board,
    mut hand: Hand,
    mut placements: Vec<Move>,
    ends: Vec<usize>,
) -> Option<Vec<Move>> {
    for placement in &placements {
        hand.remove(placement.piece.kind());
    }
    if hand.total() == 0 {
        return Some(placements);
    }
    let mut board = given.clone();
    let mut ends: VecDeque<Cell> = ends.into_iter().map(|index| board.cell(index)).collect();
    for &placement in &placements {
        board.play_unchecked(placement);
        ends.extend(faced_cells(placement));
    }
    while hand.total() > 0 {
        let cell = ends.pop_front()?;
        let fit = board.fit(cell);
        let fitting = hand.shapes().filter(|&piece| board.piece(cell).is_none() && fit.allows(piece));
        if let Some(piece) = fitting.max_by_key(|piece| piece.bits().count_ones()) {
            let placement = Move { cell, piece, owner: Owner::Blue };
            board.play_unchecked(placement);
            hand.remove(piece.kind());
            placements.push(placement);
            ends.extend(faced_cells(placement));
        }
    }
    Some(placements)
}
