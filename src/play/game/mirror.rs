//! Theorem 9: on an odd board with a symmetric start, Red can copy Blue and never lose.
//!
//! The paper concludes that such games are draws. Mirroring shows only that Blue cannot win, and it
//! needs a centre piece that a half turn preserves.

use std::collections::HashSet;

use super::state::State;
use crate::rules::{Board, Cell, Game, Move, Orientation, Owner, Piece, Player, SHAPE, Winner};
use crate::{Budget, Error, Result};

/// A move turned half round the board, in the other player's colour.
pub(super) fn reply(board: &Board, Move { cell, piece, owner }: Move) -> Move {
    Move {
        cell: Orientation::INVERTED.cell(cell, board.width(), board.height()),
        piece: Piece::from_bits(Orientation::INVERTED.shape(piece.bits())).unwrap_or(piece),
        owner: [Owner::White, Owner::Red, Owner::Blue][owner as usize],
    }
}

/// The placement of a player's own after which a half turn would preserve every shape, if one would.
/// It need not be legal.
pub(super) fn restoring_move(state: &State, player: Player) -> Option<Move> {
    let (bytes, width) = (state.bytes(), state.setup.width);
    let images = bytes.iter().rev().map(|&byte| Orientation::INVERTED.shape(byte));
    let mut unlike = images.enumerate().filter(|&(index, image)| bytes[index] & SHAPE != image);
    let (Some(first), Some(second), None) = (unlike.next(), unlike.next(), unlike.next()) else {
        return None;
    };
    let (index, image) = [first, second].into_iter().find(|&(index, _)| bytes[index] == 0)?;
    let cell = Cell::new(index / width, index % width);
    Some(Move { cell, piece: Piece::from_bits(image)?, owner: player.owner() })
}

/// What came of every way for Blue to play against the mirror.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MirrorReport {
    /// The number of distinct final positions.
    pub endings: u64,
    /// A game in which the mirror move was illegal or Blue won, if there is one.
    pub failure: Option<Vec<Move>>,
}

/// Plays the mirror strategy for Red against every line of Blue's.
///
/// A game that does not meet the theorem's conditions is an error that names the one that fails.
pub fn check_mirror(game: &Game, budget: &Budget) -> Result<MirrorReport> {
    check_conditions(game)?;
    let mut report = MirrorReport::default();
    let mut seen = HashSet::new();
    let mut waiting = vec![(game.clone(), Vec::new())];
    while let Some((game, line)) = waiting.pop() {
        budget.report(|| format!("{} positions", seen.len()));
        budget.check_time()?;
        let Some((mover, moves)) = game.next_moves() else {
            report.endings += 1;
            if game.leader() == Winner::Blue {
                return Ok(MirrorReport { failure: Some(line), ..report });
            }
            continue;
        };
        // Red has nothing to mirror once Blue has passed.
        if mover == Player::Red {
            return Ok(MirrorReport { failure: Some(line), ..report });
        }
        for placement in moves {
            budget.check_time()?;
            let (mut next, answer) = (game.clone(), reply(game.board(), placement));
            next.play_unchecked(Player::Blue, placement);
            let Ok(()) = next.play(answer) else {
                return Ok(MirrorReport { failure: Some([&line[..], &[placement]].concat()), ..report });
            };
            let is_new = seen.insert(next.board().clone());
            if is_new {
                waiting.push((next, [&line[..], &[placement, answer]].concat()));
            }
        }
    }
    Ok(report)
}

fn check_conditions(game: &Game) -> Result<()> {
    let (board, white) = (game.board(), game.hand(Owner::White));
    let is_mirrored = |cell: Cell| {
        let image =
            board.piece(cell).map(|piece| reply(board, Move { cell, piece, owner: board.owner(cell) }));
        image.is_none_or(|image| {
            board.piece(image.cell) == Some(image.piece) && board.owner(image.cell) == image.owner
        })
    };
    let conditions = [
        (board.width() % 2 == 1 && board.height() % 2 == 1, "the board's sides must be odd"),
        (game.window().is_none(), "there must be no floating window"),
        (game.turn() == Player::Blue, "Blue must be to move"),
        (game.hand(Owner::Blue) == game.hand(Owner::Red), "the players' hands must be equal"),
        (
            white.kinds().all(|kind| white.count(kind).is_multiple_of(2)),
            "the white hand must hold an even number of each kind",
        ),
        (
            board.piece(Cell::new(board.height() / 2, board.width() / 2)).is_some(),
            "the centre must hold a piece",
        ),
        (board.cells().all(is_mirrored), "a half turn must preserve the pieces, with colours swapped"),
    ];
    match conditions.iter().find(|(holds, _)| !holds) {
        Some((_, condition)) => {
            Err(Error::invalid(format!("the mirror strategy does not apply: {condition}")))
        }
        None => Ok(()),
    }
}
