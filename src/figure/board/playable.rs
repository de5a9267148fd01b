//! The cells where a player can move.

use super::Scene;
use crate::Budget;
use crate::gadget::{Contract, Gadget};
use crate::pace::Timed;
use crate::rules::{Cell, Extent, Hand, Kind, Move, Owner, Position};

/// What the players may place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hands {
    /// Blue's, or a lone player's, and Red's. Each includes the shared one.
    hands: [Hand; 2],
    window: Option<(usize, usize)>,
    pub is_game: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Playable {
    pub cell: Cell,
    /// By Blue, or a lone player, and by Red.
    pub by: [bool; 2],
}

impl Hands {
    /// Where no one has a hand, any piece will do.
    pub fn any() -> Hands {
        Hands { hands: [Kind::ALL.into_iter().collect(), Hand::default()], window: None, is_game: false }
    }

    pub fn of(position: &Position) -> Hands {
        match position {
            Position::Puzzle(puzzle) => Hands { hands: [puzzle.hand, Hand::default()], ..Hands::any() },
            Position::Game(game) => {
                let hands =
                    [Owner::Blue, Owner::Red].map(|owner| game.hand(owner).plus(game.hand(Owner::White)));
                Hands { hands, window: game.window(), is_game: true }
            }
            Position::Board(_) | Position::Simulation(_) => Hands::any(),
        }
    }

    pub fn of_gadget(gadget: &Gadget) -> Hands {
        match &gadget.contract {
            Contract::Strands(contract) => {
                Hands { hands: contract.hands, window: None, is_game: contract.hands[1].total() > 0 }
            }
            Contract::Signals(_) => Hands::any(),
        }
    }

    pub fn take_back(&mut self, placement: Move) {
        for (hand, owner) in self.hands.iter_mut().zip([Owner::Blue, Owner::Red]) {
            let is_shared = placement.owner == Owner::White && self.is_game;
            if placement.owner == owner || is_shared {
                hand.add(placement.piece.kind());
            }
        }
    }
}

/// Those in the scene's region, whoever's turn it is. A gadget's stubs only stand for wires, so they have none.
pub(super) fn find(scene: &Scene, budget: &Budget) -> Timed<Vec<Playable>> {
    let (board, Hands { hands, window, .. }) = (&scene.board, scene.hands);
    let window = window.map(|window| (window, Extent::of(board)));
    let mut found = Vec::new();
    for cell in board.open_ends_within(budget)?.into_iter().map(|index| board.cell(index)) {
        let fit = board.fit(cell);
        let is_legal = |piece| {
            fit.allows(piece) && window.is_none_or(|(window, extent)| extent.with(cell, piece).fits(window))
        };
        let by = hands.map(|hand| hand.shapes().any(is_legal));
        let is_stub = scene.is_gadget && !scene.boxes[0].contains(cell);
        if by.contains(&true) && scene.region.contains(cell) && !is_stub {
            found.push(Playable { cell, by });
        }
    }
    Ok(found)
}
