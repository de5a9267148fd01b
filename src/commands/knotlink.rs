//! KnotLink: two players decide a shadow's crossings, and one of them wants an unknot or unlink.
//!
//! ```
//! use celtic::Budget;
//! use celtic::commands::knotlink::{self, Game, Player};
//!
//! let mut game = Game::of_twists(&[2, 2], Player::Simplifier)?;
//! assert_eq!(knotlink::solve(&mut game, &Budget::default())?.winner, Player::Complicator);
//! # Ok::<(), celtic::Error>(())
//! ```

use std::path::Path;

use serde::Serialize;

use super::Picture;
use super::exact::as_text;
pub use crate::companions::knotlink::Player;
use crate::companions::knotlink::{self, KnotLink, Shadow, Solver, Winners, draw_position, draw_winners};
use crate::rules::Board;
use crate::terminal::{Record, Table};
use crate::{Budget, Result, Source};

/// A game, with every move so far. It remembers the positions that have been solved.
pub struct Game {
    pub(crate) table: KnotLink,
    pub(crate) record: Record<KnotLink>,
}

impl Game {
    /// A new game on twists with so many crossings: one twist is a torus shadow, and two a rational one.
    pub fn of_twists(sizes: &[usize], first: Player) -> Result<Game> {
        Ok(Game::on(Shadow::of_twists(sizes)?, first))
    }

    /// A new game on the shadow of a Celtic! board with no open side.
    pub fn of_board(board: &Board, first: Player) -> Result<Game> {
        Ok(Game::on(Shadow::of_board(board.clone())?, first))
    }

    fn on(shadow: Shadow, first: Player) -> Game {
        let (table, record) = KnotLink::begin(shadow, first);
        Game { table, record }
    }

    /// Reads a saved game, and checks every move.
    pub fn read(source: &Source) -> Result<Game> {
        knotlink::read(source).map(|(table, record)| Game { table, record })
    }

    /// Writes the game whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.table.write(&self.record, path.as_ref())
    }

    /// The diagram as it stands.
    pub fn picture(&self) -> Picture {
        Picture::of(draw_position(&self.table.solver.shadow, self.record.position()))
    }
}

/// How a game stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// Who has won, once the game is over.
    pub winner: Option<Player>,
    /// The link that was made, once the game is over.
    #[serde(flatten)]
    pub link: Option<Link>,
    /// The moves, as [`play`] takes them.
    pub moves: Vec<String>,
}

/// The knot or link at the end of a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// False if the Simplifier wins by a bracket that is not known to prove the link trivial.
    pub proved: bool,
    /// The number of its loops.
    pub components: usize,
    /// Its Jones polynomial.
    pub jones: String,
    /// Its planar diagram code.
    pub pd: Vec<[usize; 4]>,
}

/// Makes moves, each a crossing's number from 1 and then `+` or `-` to resolve it, or `h` or `v` to
/// smooth it. Those before an illegal one stay made.
pub fn play(game: &mut Game, moves: &[impl AsRef<str>]) -> Result<GameReport> {
    for text in moves {
        game.record.enter(&game.table, text.as_ref())?;
    }
    Ok(replay(game))
}

/// Recounts a game's moves, and says how it stands.
pub fn replay(game: &Game) -> GameReport {
    let ending = game.record.position().ending.as_ref();
    GameReport {
        winner: ending.map(|ending| ending.winner),
        link: ending.map(|ending| Link {
            proved: ending.is_proved,
            components: ending.diagram.components(),
            jones: ending.jones.clone(),
            pd: ending.diagram.pd(),
        }),
        moves: game.record.moves.iter().map(ToString::to_string).collect(),
    }
}

/// Who wins a position with best play.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SolveReport {
    /// The winner.
    pub winner: Player,
    /// False if this leans on a bracket that is not known to prove a link trivial.
    pub proved: bool,
    /// Who is to move, unless the game is over.
    pub mover: Option<Player>,
    /// The moves by which the mover wins.
    pub winning_moves: Vec<String>,
    /// The number of moves that the mover has.
    pub legal_moves: usize,
}

/// Says who wins, and by which moves.
pub fn solve(game: &mut Game, budget: &Budget) -> Result<SolveReport> {
    let (solver, position) = (&mut game.table.solver, game.record.position());
    solver.budget = budget.clone();
    let verdict = solver.solve(position)?;
    Ok(SolveReport {
        winner: verdict.winner,
        proved: verdict.is_proved,
        mover: position.ending.is_none().then_some(position.mover),
        winning_moves: verdict.winning_moves.iter().map(ToString::to_string).collect(),
        legal_moves: position.moves().len(),
    })
}

/// How the undecided crossings can be resolved.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct CountReport {
    /// The ways that give an unknot or unlink.
    #[serde(serialize_with = "as_text")]
    pub trivial: u128,
    /// All the ways.
    #[serde(serialize_with = "as_text")]
    pub resolutions: u128,
    /// False if some count as trivial only because they have an unlink's bracket.
    pub proved: bool,
}

/// Counts the ways to resolve the undecided crossings, with no more smoothing.
pub fn count(game: &mut Game, budget: &Budget) -> Result<CountReport> {
    game.table.solver.budget = budget.clone();
    let [nontrivial, proved, doubted] = game.table.solver.count(game.record.position())?;
    let trivial = proved + doubted;
    Ok(CountReport { trivial, resolutions: nontrivial + trivial, proved: doubted == 0 })
}

/// The winners on many shadows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TableReport {
    /// Each list of twists, the last twist counting fastest.
    pub shadows: Vec<ShadowWinners>,
    #[serde(skip)]
    pub(crate) winners: Winners,
}

impl TableReport {
    /// The winners as a grid.
    pub fn picture(&self) -> Picture {
        Picture::of(draw_winners(&self.winners))
    }
}

/// The winners on one shadow.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShadowWinners {
    /// The crossings in each twist.
    pub twists: Vec<usize>,
    /// The winner when the Simplifier moves first.
    pub simplifier_first: Player,
    /// The winner when the Complicator does.
    pub complicator_first: Player,
}

/// Gives the winners on every list of twists up to these sizes.
pub fn table(largest: &[usize], budget: &Budget) -> Result<TableReport> {
    let winners = Winners::up_to(Solver::new(Shadow::of_twists(largest)?, budget.clone()), largest)?;
    let shadows = winners.shadows.iter().cloned().map(|(twists, [simplifier_first, complicator_first])| {
        ShadowWinners { twists, simplifier_first, complicator_first }
    });
    Ok(TableReport { shadows: shadows.collect(), winners })
}
