//! From a layout to a puzzle or a game: the hands and L, as the gadgets' behaviours give them.

use std::collections::BTreeMap;

use super::BLUE_POINT;
use super::kit::Kit;
use crate::gadget::roles::{Hands, spare_pieces};
use crate::gadget::{Gadget, Sketch, Tile, walls};
use crate::layout::Layout;
use crate::reduce::lasso::coil;
use crate::reduce::{Compiled, Notes, shelf};
use crate::rules::{Cell, Game, Hand, Player, Position, Puzzle, Side, Usage};
use crate::{Budget, Error, Result};

pub(super) struct Finish<'a> {
    kit: &'a Kit<'a>,
    hands: Hands,
    layout: &'a Layout,
    /// Each gadget on the board, and how many there are of it.
    gadgets: Vec<(&'a Gadget, u32)>,
    budget: &'a Budget,
}

impl<'a> Finish<'a> {
    pub fn new(kit: &'a Kit, hands: Hands, layout: &'a Layout, budget: &'a Budget) -> Result<Finish<'a>> {
        let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
        for inset in layout.parts.iter().flat_map(|placed| &placed.gadget.insets) {
            *counts.entry(&inset.drawn.name).or_default() += 1;
        }
        let gadgets = counts.into_iter().map(|(name, count)| Ok((kit.library.get(name)?, count)));
        Ok(Finish { kit, hands, layout, gadgets: gadgets.collect::<Result<_>>()?, budget })
    }

    /// The sum over the board of some pieces for each gadget, in the kinds of one hand.
    fn total(&self, kinds: Hand, each: impl Fn(&Gadget) -> Result<Hand>) -> Result<Hand> {
        let mut total = Hand::default();
        for &(gadget, count) in &self.gadgets {
            let own = each(gadget)?;
            for kind in kinds.kinds() {
                total = total.with(kind, total.count(kind) + count * own.count(kind));
            }
        }
        Ok(total)
    }

    /// All that a player could ever place, so that nobody runs out.
    fn room_for(&self, player: Player) -> Result<Hand> {
        self.total(self.kit.sides.hand(player), |gadget| {
            Ok(gadget.survey_for(self.hands, self.budget)?.most_pieces())
        })
    }

    pub fn game(self, mut notes: Notes) -> Result<Compiled> {
        let board = walls::build_within(self.layout.pieces(self.budget)?, self.budget)?;
        let game =
            Game::new(board, self.room_for(Player::Blue)?, self.room_for(Player::Red)?, Hand::default());
        notes.is_built_by_red = self.kit.sides.builder == Player::Red;
        if notes.is_built_by_red {
            // Figures label a box by this name.
            for point in notes.gadgets.iter_mut().filter(|note| note.gadget == "red-point") {
                point.gadget = BLUE_POINT.to_owned();
            }
        }
        Ok(Compiled { position: Position::Game(game), notes })
    }

    /// A gadget that the knot does not pass takes all that it has room for. Where passing one can cost room,
    /// a shelf of dumps takes the rest, so that both uses have one answer.
    pub fn puzzle(self, mut notes: Notes, usage: Usage) -> Result<Compiled> {
        let (hand, library) = (self.room_for(Player::Blue)?, &self.kit.library);
        let spare = self.total(hand, |gadget| spare_pieces(gadget, self.hands, self.budget))?;
        let mut longest_rival = walls::LONGEST_KNOT;
        let dumps = spare.kinds().map(|kind| shelf::dump(kind, library)).collect::<Result<Vec<_>>>()?;
        for gadget in self.gadgets.iter().map(|&(gadget, _)| gadget).chain(dumps) {
            longest_rival = longest_rival.max(gadget.survey_for(self.hands, self.budget)?.longest_knot());
        }
        let mut sketch = self.layout.pieces(self.budget)?;
        let length = self.add_tail(&mut sketch, (hand.total() as usize).max(longest_rival + 1))?;
        let board = if spare.total() == 0 {
            walls::build_within(sketch, self.budget)?
        } else {
            let spare = spare.kinds().map(|kind| (kind, spare.count(kind)));
            shelf::finish(sketch, spare, 0, library, self.budget, &mut notes)?
        };
        Ok(Compiled { position: Position::Puzzle(Puzzle::new(board, hand, length, usage)), notes })
    }

    /// Lengthens the target's cap into a tail of at least so many pieces, and gives its length.
    fn add_tail(&self, sketch: &mut Sketch, least: usize) -> Result<usize> {
        let layout = self.layout;
        let target = layout.parts.last().expect("the netlist ends in the target");
        let above = |cell: Cell| (cell.row + 1..layout.height).map(move |row| Cell::new(row, cell.column));
        let is_free_cap = |cell: &Cell| {
            sketch.get(*cell).sides().count_ones() == 1
                && cell.column + 1 < layout.width
                && above(*cell).all(|over| sketch.get(over) == Tile::Empty)
        };
        let mut cells = target.gadget.sketch.cells().map(|cell| cell.offset(target.origin));
        let cap = cells
            .find(is_free_cap)
            .ok_or_else(|| Error::invalid("the target must end in a cap with nothing to its north"))?;
        let rows = least.div_ceil(layout.width).next_multiple_of(2);
        self.budget.limits.check_cells(layout.width, layout.height + rows)?;
        coil(sketch, rows);
        sketch.toggle(Cell::new(layout.height, cap.column), Side::East);
        for cell in [cap].into_iter().chain(above(cap)) {
            sketch.toggle(cell, Side::North);
        }
        Ok(rows * layout.width)
    }
}
