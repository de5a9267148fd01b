//! A formula's board as a table of sealed tiles, with no routing.
//!
//! ```text
//!   top      ┌──────┬─────┬───────╴
//!            west   tile  tile  east
//!   wires    west   tile  tile  east
//!   bottom   WINNING pocket pocket point
//! ```
//!
//! Each clause is a column, and each row of tiles is a wire with a TOKEN in some of them. The walk
//! starts at WINNING, and spends all the tokens of each wire that it takes. From the top it enters
//! every clause, and each needs a token that is left. What stands at the west and east ends decides
//! which wires the walk can take: see [`bands`] and [`claims`].

pub(super) mod bands;
pub(super) mod claims;

use std::borrow::Cow;
use std::collections::HashSet;

use super::{Compiled, GadgetNote, Notes, Options, Wiring};
use crate::Result;
use crate::gadget::roles::{Hands, Proof};
use crate::gadget::{Behaviour, Gadget, Orientation, Sketch, Survey, Tile, walls};
use crate::problems::Formula;
use crate::rules::{Cell, Game, Hand, Kind, Player, Position, Puzzle};

/// The width of the tiles at the ends of a wire.
const END: usize = 5;
/// The width of a clause, and the height of one wire's tiles.
const CLAUSE: usize = 6;
const WIRE: usize = 4;
/// The rows under the lowest wire, and over the highest.
const BOTTOM: usize = 3;
const TOP: usize = 1;

/// How large a table is.
#[derive(Clone, Copy)]
pub(super) struct Size {
    /// The columns before the first clause.
    west: usize,
    clauses: usize,
    wires: usize,
}

impl Size {
    /// The first column of a clause, or of the east end if it is one past the last.
    fn column_of(self, clause: usize) -> usize {
        self.west + CLAUSE * clause
    }

    fn east(self) -> usize {
        self.column_of(self.clauses)
    }

    fn width(self) -> usize {
        self.east() + END
    }

    /// The row where the walk enters the clauses.
    fn top(self) -> usize {
        BOTTOM + WIRE * self.wires
    }

    fn height(self) -> usize {
        self.top() + TOP
    }

    pub fn cells(self) -> u64 {
        (self.width() as u64).saturating_mul(self.height() as u64)
    }
}

/// A table in the making.
pub(super) struct Table<'a> {
    options: &'a Options,
    size: Size,
    clauses: Vec<HashSet<i32>>,
    sketch: Sketch,
    /// The kinds that the tiles' contracts give Blue and Red.
    hands: Hands,
    /// All that the players could ever place.
    hand: Hand,
    pub notes: Notes,
}

impl<'a> Table<'a> {
    /// A table with WINNING, and the two ends of each clause.
    fn new(formula: &Formula, size: Size, options: &'a Options) -> Result<Table<'a>> {
        options.limits.check_cells(size.width(), size.height())?;
        let mut table = Table {
            options,
            size,
            clauses: formula.clauses().iter().map(|clause| clause.iter().copied().collect()).collect(),
            sketch: Sketch::filled(size.width(), size.height(), Tile::Empty),
            hands: options.library().sides(Proof::Table)?.hands,
            hand: Hand::default(),
            notes: Notes { netlist: Some(Wiring::new(Proof::Table)), ..Notes::default() },
        };
        table.tile("table-winning", &[], Cell::new(0, 0), None)?;
        for clause in 0..size.clauses {
            options.budget.check_time()?;
            table.tile("table-pocket", &[], Cell::new(0, size.column_of(clause)), None)?;
            table.tile("table-branch", &[], Cell::new(size.top(), size.column_of(clause)), None)?;
        }
        Ok(table)
    }

    fn gadget(&self, name: &str) -> Result<&'a Gadget> {
        self.options.library().get_tile(name)
    }

    fn most_pieces(&self, tile: &Gadget) -> Result<Hand> {
        Ok(tile.survey_for(self.hands, &self.options.budget)?.most_pieces())
    }

    fn stamp(&mut self, tile: &Gadget, origin: Cell) {
        self.sketch.stamp(&tile.sketch, origin);
        if let Some(netlist) = &mut self.notes.netlist {
            netlist.add(tile, origin, &[]);
        }
    }

    /// Stamps a tile, turned by each of `turns` in order. One with a name is boxed in figures.
    fn tile(&mut self, gadget: &str, turns: &[Orientation], origin: Cell, name: Option<&str>) -> Result<()> {
        let mut gadget = Cow::Borrowed(self.gadget(gadget)?);
        self.hand = self.hand.plus(self.most_pieces(&gadget)?);
        for &turn in turns {
            gadget = Cow::Owned(gadget.oriented(turn));
        }
        self.stamp(&gadget, origin);
        self.notes.gadgets.extend(name.map(|name| GadgetNote::new(&gadget, name, origin)));
        Ok(())
    }

    /// A wire with a token in each clause that has the literal, and a crossing in each other.
    fn wire(&mut self, row: usize, literal: Option<i32>) -> Result<()> {
        self.options.budget.check_time()?;
        let crossing = self.gadget("table-cross")?;
        let in_crossing = self.most_pieces(crossing)?;
        for clause in 0..self.size.clauses {
            let origin = Cell::new(row, self.size.column_of(clause));
            if let Some(literal) = literal.filter(|literal| self.clauses[clause].contains(literal)) {
                self.tile("token", &[], origin, Some(&name_of(literal)))?;
            } else {
                self.stamp(crossing, origin);
                self.hand = self.hand.plus(in_crossing);
            }
        }
        Ok(())
    }

    /// Boxes and names the foot and the head of each clause. A crop to that name shows its whole column.
    pub fn name_clauses(&mut self) {
        for clause in 0..self.size.clauses {
            let (name, column) = (format!("c{}", clause + 1), self.size.column_of(clause));
            for (row, height) in [(0, BOTTOM), (self.size.top(), TOP)] {
                let (gadget, name) = ("clause".to_owned(), name.clone());
                self.notes.gadgets.push(GadgetNote { gadget, name, row, column, height, width: CLAUSE });
            }
        }
    }

    /// The game, in which nobody runs out.
    pub fn into_game(mut self, first: Player) -> Result<Compiled> {
        self.tile("table-point", &[], Cell::new(0, self.size.east()), None)?;
        let [blue, red] = self.hands.map(|kinds| in_kinds(kinds, |kind| self.hand.count(kind)));
        let board = walls::build_within(self.sketch, &self.options.budget)?;
        let game = Game::new(board, blue, red, Hand::default()).with_turn(first);
        Ok(Compiled { position: Position::Game(game), notes: self.notes })
    }

    /// The puzzle. Its hand is just what a closed walk leaves room for, so both uses have one answer.
    pub fn into_puzzle(self) -> Result<Compiled> {
        let clauses_with_tokens = self.clauses.iter().filter(|clause| !clause.is_empty()).count();
        let token = self.gadget("token")?.survey_for(self.hands, &self.options.budget)?;
        let room = |kind: Kind| {
            self.hand.count(kind) - clauses_with_tokens as u32 * room_lost_by_closing(&token, kind)
        };
        let hand = in_kinds(self.hands[0], room);
        // The walk is the only knot outside the walls, and is always longer than this.
        let length = (hand.total() as usize).max(walls::LONGEST_KNOT + 1);
        let board = walls::build_within(self.sketch, &self.options.budget)?;
        let puzzle = Puzzle::new(board, hand, length, self.options.usage);
        Ok(Compiled { position: Position::Puzzle(puzzle), notes: self.notes })
    }
}

/// A hand with a number of each of some kinds.
fn in_kinds(kinds: Hand, count: impl Fn(Kind) -> u32) -> Hand {
    kinds.kinds().fold(Hand::default(), |hand, kind| hand.with(kind, count(kind)))
}

/// How many pieces fewer a token takes once it closes its clause.
fn room_lost_by_closing(token: &Survey, kind: Kind) -> u32 {
    let closes = |behaviour: &&Behaviour| behaviour.joins.iter().any(|[from, to]| from.port == to.port);
    let most_when_closing =
        token.behaviours.keys().filter(closes).map(|behaviour| behaviour.pieces.count(kind)).max();
    let most = token.most_pieces().count(kind);
    most - most_when_closing.unwrap_or(most)
}

/// What a literal, or the switch of a variable, is called in figures.
fn name_of(literal: i32) -> String {
    format!("{}x{}", if literal < 0 { "¬" } else { "" }, literal.unsigned_abs())
}
