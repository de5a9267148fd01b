//! The two-player game (Definition 9).

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Hand, Kind, Move, Owner, Piece, Side};
use crate::error::keyword;
use crate::{Error, Result};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    Blue,
    /// Moves second.
    Red,
}

impl Player {
    pub(crate) const BOTH: [Player; 2] = [Player::Blue, Player::Red];

    /// The opponent.
    pub const fn other(self) -> Player {
        [Player::Red, Player::Blue][self as usize]
    }

    /// The colour of the player's own pieces.
    pub const fn owner(self) -> Owner {
        [Owner::Blue, Owner::Red][self as usize]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.owner().fmt(f)
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        keyword("player", word, &[("blue", Player::Blue), ("red", Player::Red)])
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// Blue has the higher score.
    Blue,
    /// Red has the higher score.
    Red,
    /// The scores are equal.
    Draw,
}

impl Winner {
    /// The result when Blue's score compares so with Red's.
    pub(crate) fn of(blue_to_red: Ordering) -> Winner {
        match blue_to_red {
            Ordering::Greater => Winner::Blue,
            Ordering::Less => Winner::Red,
            Ordering::Equal => Winner::Draw,
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blue", "red", "draw"][*self as usize])
    }
}

/// The smallest rectangle round the pieces and the cells that their open sides face.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub low: Cell,
    pub high: Cell,
}

impl Extent {
    pub const NOTHING: Extent = Extent { low: Cell::new(usize::MAX, usize::MAX), high: Cell::new(0, 0) };

    pub fn of(board: &Board) -> Extent {
        let pieces = board.cells().filter_map(|cell| Some((cell, board.piece(cell)?)));
        pieces.fold(Extent::NOTHING, |extent, (cell, piece)| extent.with(cell, piece))
    }

    #[inline]
    pub fn with(self, cell: Cell, piece: Piece) -> Extent {
        let reach = |side: Side| usize::from(piece.is_open(side));
        Extent {
            low: Cell::new(
                self.low.row.min(cell.row - reach(Side::South)),
                self.low.column.min(cell.column - reach(Side::West)),
            ),
            high: Cell::new(
                self.high.row.max(cell.row + reach(Side::North)),
                self.high.column.max(cell.column + reach(Side::East)),
            ),
        }
    }

    pub fn fits(self, (rows, columns): (usize, usize)) -> bool {
        self.high.row.saturating_sub(self.low.row) < rows
            && self.high.column.saturating_sub(self.low.column) < columns
    }
}

/// A position of the two-player game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    hands: [Hand; 3],
    turn: Player,
    window: Option<(usize, usize)>,
}

impl Game {
    /// A position with Blue to move and no window.
    pub fn new(board: Board, blue: Hand, red: Hand, white: Hand) -> Game {
        Game { board, hands: [white, blue, red], turn: Player::Blue, window: None }
    }

    /// The standard game: the white cross in a floating 5 × 5 window.
    pub fn standard() -> Game {
        Game::standard_in(5, 5).expect("a cross fits in a 5 × 5 window")
    }

    /// The standard hands and the white cross, in a floating window of another size.
    pub fn standard_in(rows: usize, columns: usize) -> Result<Game> {
        if rows < 3 || columns < 3 {
            return Err(Error::invalid("the opening cross needs a window of at least 3 × 3"));
        }
        // The window always holds the cross and the cells beside it, which bounds how far it floats.
        let mut board = Board::empty(columns.saturating_mul(2) - 3, rows.saturating_mul(2) - 3)?;
        let cross = Piece::from_bits(15).expect("15 is the cross");
        board.play_unchecked(Move {
            cell: Cell::new(rows - 2, columns - 2),
            piece: cross,
            owner: Owner::White,
        });
        let own: Hand = Kind::ALL.into_iter().chain(Kind::ALL).collect();
        Game::new(board, own, own, Hand::from_iter(Kind::ALL).with(Kind::Cross, 0)).with_window(rows, columns)
    }

    /// The same position with another player to move.
    #[must_use]
    pub fn with_turn(self, turn: Player) -> Game {
        Game { turn, ..self }
    }

    /// The same position, where all pieces and the cells that they face must fit in some rectangle
    /// of this size.
    pub fn with_window(self, rows: usize, columns: usize) -> Result<Game> {
        if !Extent::of(&self.board).fits((rows, columns)) {
            return Err(Error::invalid(format!(
                "the pieces and the cells that they face do not fit in a {rows} × {columns} window"
            )));
        }
        Ok(Game { window: Some((rows, columns)), ..self })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What is left in a hand.
    pub fn hand(&self, owner: Owner) -> Hand {
        self.hands[owner as usize]
    }

    /// The player whose turn it is, who passes if they have no move.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The window's rows and columns, if there is one.
    pub fn window(&self) -> Option<(usize, usize)> {
        self.window
    }

    /// The player who places the next piece, after any pass; `None` when the game is over.
    pub fn mover(&self) -> Option<Player> {
        self.next_moves().map(|(player, _)| player)
    }

    /// The moves of the player who places the next piece; none when the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.next_moves().map_or_else(Vec::new, |(_, moves)| moves)
    }

    pub(crate) fn next_moves(&self) -> Option<(Player, Vec<Move>)> {
        [self.turn, self.turn.other()]
            .into_iter()
            .map(|player| (player, self.moves_of(player)))
            .find(|(_, moves)| !moves.is_empty())
    }

    fn moves_of(&self, player: Player) -> Vec<Move> {
        let window = self.window.map(|window| (window, Extent::of(&self.board)));
        let mut moves = Vec::new();
        for cell in self.board.open_ends().into_iter().map(|index| self.board.cell(index)) {
            let fit = self.board.fit(cell);
            for piece in Piece::all().filter(|&piece| fit.allows(piece)) {
                if window.is_none_or(|(window, extent)| extent.with(cell, piece).fits(window)) {
                    let held = |&owner: &Owner| self.hand(owner).count(piece.kind()) > 0;
                    let owners = [player.owner(), Owner::White].into_iter().filter(held);
                    moves.extend(owners.map(|owner| Move { cell, piece, owner }));
                }
            }
        }
        moves
    }

    /// Makes a move for the player who places the next piece, if the rules allow it.
    pub fn play(&mut self, placement: Move) -> Result<()> {
        let Move { cell, piece, owner } = placement;
        self.board.check(placement)?;
        if self.hand(owner).count(piece.kind()) == 0 {
            return Err(Error::invalid(format!("the {owner} hand has no {}", piece.kind())));
        }
        if self.window.is_some_and(|window| !Extent::of(&self.board).with(cell, piece).fits(window)) {
            return Err(Error::invalid(format!("{piece} at {cell} would not fit in the window")));
        }
        let player = if owner == self.turn.other().owner() { self.turn.other() } else { self.turn };
        if player != self.turn && !self.moves_of(self.turn).is_empty() {
            return Err(Error::invalid(format!("it is {}'s move, not {owner}'s", self.turn)));
        }
        self.play_unchecked(player, placement);
        Ok(())
    }

    /// Makes a move that the caller knows to be legal for `player`.
    pub(crate) fn play_unchecked(&mut self, player: Player, placement: Move) {
        self.board.play_unchecked(placement);
        self.hands[placement.owner as usize].remove(placement.piece.kind());
        self.turn = player.other();
    }

    /// Takes a placement back, and gives the turn to `turn`.
    pub(crate) fn undo(&mut self, turn: Player, placement: Move) {
        self.board.clear(placement.cell);
        self.hands[placement.owner as usize].add(placement.piece.kind());
        self.turn = turn;
    }

    /// Every position from the first to this one, given the moves that led here, each checked.
    pub fn history(&self, moves: &[Move]) -> Result<Vec<Game>> {
        let replay = |first: Player| {
            let mut game = self.clone();
            for (number, &placement) in moves.iter().enumerate().rev() {
                if game.board.piece(placement.cell) != Some(placement.piece) {
                    return Err(Error::invalid(format!(
                        "move {}, {placement}, is not on the board",
                        number + 1
                    )));
                }
                game.undo(first, placement);
            }
            let mut positions = vec![game.clone()];
            for (number, &placement) in (1..).zip(moves) {
                game.play(placement).map_err(|error| {
                    Error::invalid(format!("move {number} is illegal: {}", error.message()))
                })?;
                positions.push(game.clone());
            }
            if game == *self {
                Ok(positions)
            } else {
                Err(Error::invalid("the moves do not lead to this turn and these owners"))
            }
        };
        // A file does not say who began.
        replay(Player::Blue).or_else(|error| replay(Player::Red).map_err(|_| error))
    }

    /// Who would win if the game ended now.
    pub fn leader(&self) -> Winner {
        let (blue, red) = self.board.scores();
        Winner::of(blue.cmp(&red))
    }
}
