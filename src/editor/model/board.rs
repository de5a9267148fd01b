//! The model of a board, a simulation, a puzzle or a game.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{Part, sections};
use crate::commands::BoardSummary;
use crate::editor::subject::MOST_CELLS;
use crate::file::yaml::Document;
use crate::formats::BoardFile;
use crate::rules::{
    Board, Game, Hand, Kind, Knotting, Owner, Piece, Player, Position, Puzzle, Simulation, Usage, grid,
};
use crate::{Error, Limits, Result, Source};

const QUESTION_KEYS: &[&str] =
    &["celtic", "kind", "length", "hand", "use", "knot", "hands", "turn", "window"];
/// The moves and the notes speak of one grid, and go with it.
const GRID_KEYS: &[&str] = &["board", "owners", "moves", "compiled"];

/// A count for each kind of piece.
type Counts = [u32; 5];

/// It has the keys of every kind of board, so that none is lost while the kind is being chosen.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::editor) struct BoardModel {
    kind: String,
    pub grid: Grid,
    length: usize,
    usage: String,
    knot: String,
    /// White's, Blue's and Red's. A puzzle's hand is Blue's.
    hands: [Counts; 3],
    turn: String,
    window: Option<(usize, usize)>,
}

fn board_file(text: &str) -> Result<BoardFile> {
    BoardFile::read(
        &Source::new("", text).with_limits(Limits { cells: MOST_CELLS as u64, ..Limits::default() }),
    )
}

impl BoardModel {
    pub fn read(text: &str) -> Result<BoardModel> {
        match board_file(text) {
            Ok(file) => Ok(BoardModel::of(file.position())),
            Err(error) => BoardModel::read_unmatched(text).ok_or(error),
        }
    }

    /// Reads a file whose only fault lies in how its pieces stand.
    fn read_unmatched(text: &str) -> Option<BoardModel> {
        let question = board_file(&sections::replace(text, GRID_KEYS, "board: .\n")).ok()?;
        let document = Document::new(text);
        let shape =
            |character| if character == '0' { Some(0) } else { grid::piece(character).map(Piece::bits) };
        let mut grid = Grid::read(&document.grid("board", None)?, shape)?;
        if let Some(rows) = document.grid("owners", None) {
            let owner = |character| Some(Owner::ALL["wbr".find(character)?].bits());
            let owners = Grid::read(&rows, owner)?;
            if (owners.width, owners.height()) != (grid.width, grid.height()) {
                return None;
            }
            for (cell, owner) in grid.cells.iter_mut().zip(owners.cells).filter(|(cell, _)| **cell != 0) {
                *cell |= owner;
            }
        }
        Some(BoardModel { grid, ..BoardModel::of(question.position()) })
    }

    fn of(position: &Position) -> BoardModel {
        let counts = |hand: Hand| Kind::ALL.map(|kind| hand.count(kind));
        let board = position.board();
        let mut model = BoardModel {
            kind: BoardSummary::of(position).kind.to_owned(),
            grid: Grid { width: board.width(), cells: board.bytes().to_vec() },
            length: position.length().unwrap_or(1),
            usage: Usage::default().to_string(),
            knot: Knotting::default().to_string(),
            hands: Default::default(),
            turn: Player::Blue.to_string(),
            window: None,
        };
        match position {
            Position::Puzzle(puzzle) => {
                model.hands[Owner::Blue as usize] = counts(puzzle.hand);
                (model.usage, model.knot) = (puzzle.usage.to_string(), puzzle.knot.to_string());
            }
            Position::Game(game) => {
                model.hands = Owner::ALL.map(|owner| counts(game.hand(owner)));
                (model.turn, model.window) = (game.turn().to_string(), game.window());
            }
            Position::Board(_) | Position::Simulation(_) => {}
        }
        model
    }

    /// The model's question, asked of a board of one cell.
    fn question(&self) -> Result<Position> {
        let hand = |counts: Counts| {
            Kind::ALL
                .into_iter()
                .zip(counts)
                .fold(Hand::default(), |hand, (kind, count)| hand.with(kind, count))
        };
        let (board, [white, blue, red]) = (Board::empty(1, 1)?, self.hands.map(hand));
        Ok(match &*self.kind {
            "board" => Position::Board(board),
            "simulation" => Position::Simulation(Simulation::new(board, self.length)),
            "puzzle" => Position::Puzzle(
                Puzzle::new(board, blue, self.length, self.usage.parse()?).with_knot(self.knot.parse()?),
            ),
            "game" => {
                let game = Game::new(board, blue, red, white).with_turn(self.turn.parse()?);
                Position::Game(match self.window {
                    Some((rows, columns)) => game.with_window(rows, columns)?,
                    None => game,
                })
            }
            other => return Err(Error::invalid(format!("`{other}` is not a kind of board"))),
        })
    }

    pub(super) fn parts(&self) -> Result<Vec<Part>> {
        self.grid.check()?;
        let question = sections::only(&BoardFile::from(self.question()?).to_string(), QUESTION_KEYS);
        let grid = self.grid.with_built_walls()?;
        Ok(vec![
            Part { keys: QUESTION_KEYS, text: question },
            Part { keys: GRID_KEYS, text: grid.section("board") + &grid.owners_section() },
        ])
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let warning =
            |cell| format!("the wall at {cell} is a single cell, which no piece can be, so it stays empty");
        self.grid.lone_walls().into_iter().take(1).map(warning).collect()
    }
}
