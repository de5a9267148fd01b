//! The states of the programme, and the steps between them, under the whole rules or under part of them.

use super::cut::{Cut, Waiting};
use super::strip::Strip;
use crate::rules::{Kind, Piece, Usage};

/// The programme asks easier questions of each state before the real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Whole,
    /// Could the knot grow long enough with endless pieces that need not hang on anything?
    KnotAlone,
    /// Could the hand be placed, with no thought for the knot?
    HandAlone,
    /// With endless straights and corners, could some knot close that misses few enough pieces? The
    /// other kinds decide how many cycles and open ends there are.
    Topology,
}

impl Question {
    pub const COUNT: usize = 4;

    pub fn has_endless(self, kind: Kind) -> bool {
        match self {
            Question::Whole | Question::HandAlone => false,
            Question::KnotAlone => true,
            Question::Topology => matches!(kind, Kind::Straight | Kind::Corner),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    /// The number of the next cell.
    pub cell: usize,
    pub cut: Cut,
    /// By kind.
    pub hand: [u32; 5],
    /// How many more pieces may lie off the knot, if that is counted.
    pub misses: Option<u8>,
}

pub(super) struct Step {
    pub to: State,
    /// The piece that it takes from the hand.
    pub placed: Option<Piece>,
    /// Whether the cell's piece is on the knot.
    pub is_marked: bool,
}

/// What a puzzle allows.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub usage: Usage,
    /// Whether the hand is so large that every slot must take a piece.
    pub fills_every_slot: bool,
    /// Whether a new piece that is not on the knot can be of any use.
    pub needs_spares: bool,
}

impl State {
    pub fn pieces(&self) -> u32 {
        self.hand.iter().sum()
    }

    /// The same with only what a question depends on.
    pub fn for_question(self, question: Question) -> State {
        let cut = match question {
            Question::Whole | Question::Topology => self.cut,
            Question::KnotAlone => self.cut.anchored(),
            Question::HandAlone => self.cut.anchored().unmarked(),
        };
        let hand =
            Kind::ALL.map(|kind| if question.has_endless(kind) { 0 } else { self.hand[kind as usize] });
        State { cut, hand, ..self }
    }
}

impl Rules {
    /// Every way to deal with a state's next cell.
    pub fn steps(&self, strip: &Strip, question: Question, state: &State) -> Vec<Step> {
        let (cell, mut steps) = (&strip.cells[state.cell], Vec::new());
        let waiting = state.cut.waiting(cell);
        let is_anchored = cell.is_anchored || matches!(question, Question::KnotAlone | Question::HandAlone);
        let mut add = |cut: Cut, placed: Option<Piece>, is_marked: bool| {
            let is_missed = !is_marked && (cell.is_given || placed.is_some());
            if is_missed && state.misses == Some(0) {
                return;
            }
            let misses = state.misses.map(|misses| misses - u8::from(is_missed));
            let mut hand = state.hand;
            if let Some(piece) = placed.filter(|piece| !question.has_endless(piece.kind())) {
                hand[piece.kind() as usize] -= 1;
            }
            if self.usage == Usage::Any {
                // Pieces that there is no room for make no difference.
                let room = strip.ahead[state.cell + 1].room;
                hand = std::array::from_fn(|kind| hand[kind].min(room[kind]));
            }
            steps.push(Step { to: State { cell: state.cell + 1, cut, hand, misses }, placed, is_marked });
        };

        let must_be_filled = cell.is_given || (self.fills_every_slot && cell.slot.is_some());
        if !must_be_filled
            && waiting == Waiting::NOTHING
            && let Some(cut) = state.cut.after_piece(cell, None, is_anchored)
        {
            add(cut, None, false);
        }
        let may_be_spare = must_be_filled || (self.needs_spares && question != Question::KnotAlone);
        for &piece in &cell.pieces {
            let is_to_hand =
                cell.is_given || question.has_endless(piece.kind()) || state.hand[piece.kind() as usize] > 0;
            let placed = (!cell.is_given).then_some(piece);
            let Some(cut) = state.cut.after_piece(cell, Some(piece), is_anchored).filter(|_| is_to_hand)
            else {
                continue;
            };
            for marks in waiting.markings(cell, piece) {
                if marks == 0 && may_be_spare {
                    add(cut, placed, false);
                } else if marks != 0
                    && !cut.has_knot
                    && let Some(cut) = cut.with_marks(cell, piece, marks)
                {
                    add(cut, placed, true);
                }
            }
        }
        steps
    }
}
