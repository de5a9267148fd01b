//! Caps against caps, in linear time. `docs/caps.md` has the proof.
//!
//! A cap fits just where one open side faces a cell, and placing it neither makes nor spoils another
//! such *slot*. So if the hands last, the final board is known from the start, and play only colours
//! it. A cap lies on one strand, so the slots of one knot are alike: they can be paired, and either
//! player can get one of each pair by answering. What is left is the odd slot of each knot that has
//! one, and the game on those is decided in three moves.

use super::table::Bounds;
use super::{GameMethod, GameOptions, GameSolution, value_of};
use crate::Budget;
use crate::pace::{OutOfTime, Timed};
use crate::rules::{Board, Game, Kind, Move, Owner, Piece, Player, Winner};

/// The solution with a best line, or `None` if the algorithm does not apply. It applies when:
///
/// - the white hand is empty, and the players hold caps and nothing else;
/// - the hands are ample: of s slots, the player on turn can fill ⌈s / 2⌉ and the other ⌊s / 2⌋.
///
/// The given pieces may have any colours, either player may be on turn, and there may be a window.
pub(crate) fn solve_caps(game: &Game, options: &GameOptions) -> Option<GameSolution> {
    let mut solution = GameSolution::unknown(GameMethod::Caps);
    match best_line(game, &options.budget) {
        Ok(Some((winner, moves))) => {
            let value = value_of(winner);
            solution.record(Bounds { low: value, high: value }, options);
            Some(GameSolution { moves, timed_out: false, ..solution })
        }
        Ok(None) => None,
        Err(OutOfTime) => Some(solution),
    }
}

fn best_line(game: &Game, budget: &Budget) -> Timed<Option<(Winner, Vec<Move>)>> {
    if !holds_only_caps(game) {
        return Ok(None);
    }
    let (first, slots) = (game.turn(), slots(game.board(), budget)?);
    let caps = |player: Player| game.hand(player.owner()).count(Kind::Cap) as usize;
    if caps(first) < slots.len().div_ceil(2) || caps(first.other()) < slots.len() / 2 {
        return Ok(None);
    }
    let (winner, order) = Pairing::of(game.board(), &slots, budget)?.play(first);
    let movers = [first, first.other()].into_iter().cycle();
    let moves =
        order.into_iter().zip(movers).map(|(slot, mover)| Move { owner: mover.owner(), ..slots[slot] });
    Ok(Some((winner, moves.collect())))
}

fn holds_only_caps(game: &Game) -> bool {
    let both = game.hand(Owner::Blue).plus(game.hand(Owner::Red));
    game.hand(Owner::White).total() == 0 && both.kinds().eq([Kind::Cap])
}

/// A white cap for each cell that just one open side faces, in the order of the cells.
fn slots(board: &Board, budget: &Budget) -> Timed<Vec<Move>> {
    let cap = |index: usize| {
        let cell = board.cell(index);
        let piece = Piece::from_bits(board.fit(cell).open).filter(|piece| piece.kind() == Kind::Cap)?;
        Some(Move { cell, piece, owner: Owner::White })
    };
    Ok(board.open_ends_within(budget)?.into_iter().filter_map(cap).collect())
}

/// The slot that is left over when those of a knot are paired.
struct OddSlot {
    slot: usize,
    /// Blue's and Red's pieces in that knot once its pairs are shared.
    pieces: [usize; 2],
}

/// The slots, by their numbers, as the knots of the final board divide them.
#[derive(Default)]
struct Pairing {
    /// Each two in a row lie on one knot.
    paired: Vec<usize>,
    odd: Vec<OddSlot>,
    /// Those on strands that stay open.
    idle: Vec<usize>,
    /// Blue's and Red's scores once every pair is shared.
    scores: [usize; 2],
}

impl Pairing {
    fn of(board: &Board, slots: &[Move], budget: &Budget) -> Timed<Pairing> {
        let mut last = board.clone();
        for &cap in slots {
            last.play_unchecked(cap);
        }
        let mut pairing = Pairing::default();
        let mut is_on_knot = vec![false; slots.len()];
        last.for_each_knot_within(budget, |knot| {
            let capped = knot.cells(&last).filter(|&cell| board.piece(cell).is_none());
            let own: Vec<usize> = capped.map(|cell| slots.partition_point(|cap| cap.cell < cell)).collect();
            for &slot in &own {
                is_on_knot[slot] = true;
            }
            pairing.add_knot([knot.blue, knot.red], &own);
        })?;
        pairing.idle = (0..slots.len()).filter(|&slot| !is_on_knot[slot]).collect();
        Ok(pairing)
    }

    fn add_knot(&mut self, given: [usize; 2], slots: &[usize]) {
        let pieces = given.map(|given| given + slots.len() / 2);
        for (score, pieces) in self.scores.iter_mut().zip(pieces) {
            *score = pieces.max(*score);
        }
        let (pairs, rest) = slots.as_chunks::<2>();
        self.paired.extend(pairs.as_flattened());
        self.odd.extend(rest.iter().map(|&slot| OddSlot { slot, pieces }));
    }

    /// The places in `odd` of the slots that would raise a player's score.
    fn prizes(&self, player: Player) -> Vec<usize> {
        let own = player as usize;
        (0..self.odd.len()).filter(|&place| self.odd[place].pieces[own] == self.scores[own]).collect()
    }

    /// The place in `odd` of a best move, while anyone has a prize.
    fn best_move(&self, mover: Player) -> Option<usize> {
        match (&self.prizes(mover)[..], &self.prizes(mover.other())[..]) {
            (_, &[their_last]) => Some(their_last),
            (&[own, ..], _) => Some(own),
            // The opponent gets one of these, whatever the mover does.
            (_, theirs) => theirs.first().copied(),
        }
    }

    /// The result, and the slots in the order of a best line.
    fn play(mut self, mut mover: Player) -> (Winner, Vec<usize>) {
        let mut order = Vec::new();
        while let Some(place) = self.best_move(mover) {
            let (OddSlot { slot, pieces }, own) = (self.odd.swap_remove(place), mover as usize);
            self.scores[own] = self.scores[own].max(pieces[own] + 1);
            order.push(slot);
            mover = mover.other();
        }
        order.extend(self.odd.iter().map(|odd| odd.slot).chain(self.idle).chain(self.paired));
        let [blue, red] = self.scores;
        (Winner::of(blue.cmp(&red)), order)
    }
}
