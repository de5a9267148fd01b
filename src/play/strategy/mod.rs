//! A game's result as strategies, and their checker.
//!
//! The checker uses the plain rules and nothing of the search: no symmetry, no bound and no hashed key.

mod check;
mod minimax;

pub(crate) use check::{Sample, check};

use crate::rules::{Game, Move, Player, Winner};

/// That a game's result lies between two, in the order red, draw, blue, and the play that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strategies {
    pub game: Game,
    /// Blue's strategy shows the first, unless it is red, and Red's the second, unless it is blue.
    pub at_least: Winner,
    pub at_most: Winner,
    /// The number of moves after which they stop, if they do not go to the end.
    pub depth: Option<usize>,
    /// Per player, a tree of moves with each before those that follow it. A position that can be reached
    /// in several ways needs its reply only once.
    pub trees: [Vec<Branch>; 2],
}

/// A move in a tree. It follows the latest one that has the number before its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    /// From 1.
    pub number: usize,
    pub placement: Move,
}

/// What a strategy must bring about.
#[derive(Clone, Copy)]
struct Aim {
    hero: Player,
    /// Else a draw will do.
    must_win: bool,
}

impl Aim {
    fn is_met_by(self, winner: Winner) -> bool {
        winner == win_for(self.hero) || (winner == Winner::Draw && !self.must_win)
    }
}

fn win_for(player: Player) -> Winner {
    if player == Player::Blue { Winner::Blue } else { Winner::Red }
}

impl Strategies {
    /// What a player's strategy must bring about, if the claim needs one.
    fn aim(&self, hero: Player) -> Option<Aim> {
        let worst = if hero == Player::Blue { self.at_least } else { self.at_most };
        (worst != win_for(hero.other())).then_some(Aim { hero, must_win: worst == win_for(hero) })
    }
}

/// All that the rest of a game depends on, since the hands follow from the board.
type Snapshot = (Vec<u8>, Player);

fn snapshot(game: &Game) -> Snapshot {
    (game.board().bytes().to_vec(), game.turn())
}

/// A position on a line of play, with the moves from it that are still to be tried.
struct Fork {
    /// Whose turn it is, and who moves after any pass.
    turn: Player,
    mover: Player,
    untried: Vec<Move>,
    /// The move that is on the board now.
    made: Option<Move>,
}

impl Fork {
    /// `None` if the game is over.
    fn new(game: &Game) -> Option<Fork> {
        let (mover, untried) = game.next_moves()?;
        Some(Fork { turn: game.turn(), mover, untried, made: None })
    }

    fn take_back(&mut self, game: &mut Game) {
        if let Some(made) = self.made.take() {
            game.undo(self.turn, made);
        }
    }

    /// Plays the next move in place of the last, and says whether there was one.
    fn advance(&mut self, game: &mut Game) -> bool {
        self.take_back(game);
        self.made = self.untried.pop();
        if let Some(made) = self.made {
            game.play_unchecked(self.mover, made);
        }
        self.made.is_some()
    }
}
