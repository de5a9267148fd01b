//! Play with no player.
//!
//! The board is copied once. Each run logs the cells that it touches and the next run takes them
//! back, so a start costs what it places and traces, however large the board is.

use std::fmt;

use crate::pace::{Pace, Timed, untimed};
use crate::rules::signal::{STARTER, Signals};
use crate::rules::strand::Tracer;
use crate::rules::{Board, Cell, Kind, Knot, Move, Owner, Piece, Rule, SHAPE, Side, Simulation};
use crate::{Budget, Error, Result};

/// Play goes on for this many steps at a time, so that its loop need not count them.
const BATCH: usize = 4096;

/// What one starter column leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The starter's column.
    pub column: usize,
    /// The length of the longest knot that it creates, or 0.
    pub length: usize,
    /// The number of signal pieces placed, the starter included.
    pub placed: usize,
    /// Whether a knot of length at least L was created.
    pub succeeds: bool,
}

/// Plays from every column where the starter fits. The answer is yes if any start succeeds.
pub fn simulate(simulation: &Simulation) -> Vec<Start> {
    let mut simulator = Simulator::new(simulation);
    simulation.starts().into_iter().map(|column| simulator.run_from(&[starter(column)]).start()).collect()
}

fn starter(column: usize) -> (Cell, Side) {
    (Cell::new(0, column), Side::North)
}

/// Plays one board from one start after another.
pub struct Simulator<'a> {
    simulation: &'a Simulation,
    signals: Signals,
    tracer: Tracer,
    /// The cells where a piece was placed or a structural one reached, in order.
    events: Vec<u32>,
}

impl<'a> Simulator<'a> {
    /// Prepares to play a board.
    pub fn new(simulation: &'a Simulation) -> Self {
        let signals = Signals::new(&simulation.board);
        Simulator { simulation, tracer: Tracer::new(signals.bytes().len()), signals, events: Vec::new() }
    }

    /// Plays to the end from the starter in `column`, if it fits there.
    pub fn run(&mut self, column: usize) -> Result<Run<'_>> {
        self.run_within(column, &Budget::default())
    }

    /// The same, unless the budget runs out.
    pub(crate) fn run_within(&mut self, column: usize, budget: &Budget) -> Result<Run<'_>> {
        let (board, cell) = (&self.simulation.board, Cell::new(0, column));
        let why = if !board.contains(cell) {
            Some(format!("the board has only {} columns", board.width()))
        } else if board.piece(cell).is_some() {
            Some(format!("{cell} is not empty"))
        } else {
            board.mismatch(cell, STARTER)
        };
        match why {
            Some(why) => Err(Error::invalid(format!("the starter does not fit in column {column}: {why}"))),
            None => Ok(self.play(&[starter(column)], budget)?),
        }
    }

    /// Plays from starters that face any way, which the caller knows to fit. There is at least one.
    pub(crate) fn run_from(&mut self, starters: &[(Cell, Side)]) -> Run<'_> {
        untimed(move |budget| self.play(starters, budget))
    }

    fn play(&mut self, starters: &[(Cell, Side)], budget: &Budget) -> Timed<Run<'_>> {
        self.take_back();
        for &(cell, heading) in starters {
            let index = self.simulation.board.index(cell);
            self.signals.start(index, heading);
            self.events.push(index as u32);
        }
        let mut pace = Pace::new(budget, "playing the signals");
        while !self.signals.has_ended() {
            pace.advance(self.signals.many_steps(BATCH, &mut self.events))?;
        }

        let signals = &self.signals;
        let mut knot: Option<Knot> = None;
        let mut placed = 0;
        for batch in self.events.chunks(BATCH) {
            for index in
                batch.iter().map(|&index| index as usize).filter(|&index| signals.heading(index).is_some())
            {
                placed += 1;
                self.tracer.knots_through(signals.bytes(), signals.width, index, |found| {
                    if knot.is_none_or(|best| found.length > best.length) {
                        knot = Some(found);
                    }
                });
            }
            pace.advance(batch.len() + self.tracer.take_work())?;
        }
        let (column, length) = (starters[0].0.column, knot.map_or(0, |knot| knot.length));
        let succeeds = knot.is_some() && length >= self.simulation.length;
        Ok(Run {
            given: &self.simulation.board,
            signals,
            events: &self.events,
            starters: starters.len(),
            start: Start { column, length, placed, succeeds },
            knot,
        })
    }

    /// Undoes the last run, even one that was cut short.
    fn take_back(&mut self) {
        self.signals.stop();
        for index in self.events.drain(..) {
            self.signals.undo(index as usize);
        }
        self.tracer.forget();
    }
}

/// Why a signal went no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopReason {
    /// A structural tee has a signal on one arm, and waits for the other, on this side.
    Waiting(Side),
    /// The signal turned south and was capped.
    ClosedSouth,
    /// The corridor ends.
    DeadEnd,
}

impl fmt::Display for StopReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StopReason::Waiting(side) => write!(f, "a tee waits for its {side} arm"),
            StopReason::ClosedSouth => f.write_str("capped heading south"),
            StopReason::DeadEnd => f.write_str("a dead end"),
        }
    }
}

/// A place where a signal stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// The last piece that the signal reached.
    pub cell: Cell,
    /// Why it ends there.
    pub reason: StopReason,
}

struct Event {
    index: usize,
    piece: Piece,
    /// `None` for a structural piece.
    rule: Option<Rule>,
}

/// A finished run, borrowed from its [`Simulator`].
pub struct Run<'a> {
    given: &'a Board,
    signals: &'a Signals,
    events: &'a [u32],
    /// How many of the first events are starters.
    starters: usize,
    start: Start,
    knot: Option<Knot>,
}

impl Run<'_> {
    /// The run in figures.
    pub fn start(&self) -> Start {
        self.start
    }

    /// The longest knot that visits a signal piece.
    pub fn knot(&self) -> Option<Knot> {
        self.knot
    }

    /// Whether a signal piece was placed in a cell.
    pub fn has_signal(&self, cell: Cell) -> bool {
        self.given.contains(cell) && self.signals.heading(self.given.index(cell)).is_some()
    }

    /// Each cell that play touched.
    fn events(&self) -> impl Iterator<Item = Event> + '_ {
        self.events.iter().enumerate().filter_map(|(number, &index)| {
            let index = index as usize;
            let rule = if number < self.starters { Some(Rule::Starter) } else { self.signals.rule(index) };
            Some(Event { index, piece: Piece::from_bits(self.signals.bytes()[index] & SHAPE)?, rule })
        })
    }

    /// The placements in order, each with the rule behind it.
    pub fn trace(&self) -> impl Iterator<Item = (Move, Rule)> + '_ {
        self.events().filter_map(|Event { index, piece, rule }| {
            Some((Move { cell: self.given.cell(index), piece, owner: Owner::Blue }, rule?))
        })
    }

    /// The way that the signal was going at each placement of the trace.
    pub(crate) fn headings(&self) -> impl Iterator<Item = Side> + '_ {
        self.events.iter().filter_map(|&index| self.signals.heading(index as usize))
    }

    /// Where the signal stopped, in the order that it got there.
    pub fn stops(&self) -> impl Iterator<Item = Stop> + '_ {
        self.events().filter_map(|Event { index, piece, rule }| {
            let reason = match (rule, piece.kind()) {
                (Some(Rule::DeadEnd) | None, Kind::Cap) => StopReason::DeadEnd,
                (Some(Rule::CloseSouth), Kind::Cap) => StopReason::ClosedSouth,
                (None, Kind::Tee) => {
                    let mut silent = Side::each(self.signals.silent_sides(index));
                    StopReason::Waiting(silent.find(|arm| piece.is_open(arm.opposite()))?)
                }
                _ => return None,
            };
            Some(Stop { cell: self.given.cell(index), reason })
        })
    }

    /// A copy of the final board.
    pub fn board(&self) -> Board {
        let mut board = self.given.clone();
        for (placement, _) in self.trace() {
            board.play_unchecked(placement);
        }
        board
    }
}
