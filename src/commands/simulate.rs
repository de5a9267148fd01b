//! Playing a board with no player.

use std::borrow::Cow;

use serde::Serialize;

use super::board_kind::not_a;
use crate::formats::BoardFile;
use crate::play::{BestStart, Run, Simulator, Start, Stop, StopReason};
use crate::rules::{Move, Position, Rule};
use crate::{Budget, ErrorKind, Result};

/// How many of the places where a signal stopped are listed without a trace.
const FEW_STOPS: usize = 5;

/// Choices for [`simulate`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SimulateOptions {
    /// The one column to play from; by default every column where the starter fits.
    pub start: Option<usize>,
    /// Whether to list every placement, and every place where the signal stopped.
    pub trace: bool,
    /// Whether to give the final board, as [`SimulateReport::played`].
    pub final_board: bool,
}

/// What came of playing a board with no player.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SimulateReport {
    /// Whether some start creates a knot of at least L; `None` if the budget ran out before one did.
    pub answer: Option<bool>,
    /// Each start that was played to its end, from left to right.
    pub starts: Vec<PlayedStart>,
    /// Whether the budget ran out before every start was played.
    #[serde(skip)]
    pub timed_out: bool,
    /// The final board of the start with the longest knot, the leftmost of equals, if it was asked for
    /// and every start was played.
    #[serde(skip)]
    pub played: Option<BoardFile>,
}

/// What one starter column leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedStart {
    /// The starter's column.
    pub column: usize,
    /// The length of the longest knot that it creates, or 0.
    pub length: usize,
    /// The number of signal pieces placed, the starter included.
    pub placed: usize,
    /// Whether that knot has length at least L.
    pub succeeds: bool,
    /// In how many places the signal stopped; 0 if it succeeds.
    pub stop_count: usize,
    /// Those places, tees that wait first. Without a trace there are only a few.
    pub stops: Vec<Stop>,
    /// Every placement in order, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Vec<TracedMove>>,
}

/// A signal piece, and why it has its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TracedMove {
    /// The placement.
    #[serde(flatten)]
    pub placement: Move,
    /// The rule that chose it.
    pub rule: Rule,
}

impl PlayedStart {
    fn of(run: &Run, wants_trace: bool) -> PlayedStart {
        let Start { column, length, placed, succeeds } = run.start();
        let mut stops: Vec<Stop> = if succeeds { Vec::new() } else { run.stops().collect() };
        let stop_count = stops.len();
        // A tee that waits says most about why a start fails.
        stops.sort_by_key(|stop| !matches!(stop.reason, StopReason::Waiting(_)));
        if !wants_trace {
            stops.truncate(FEW_STOPS);
            stops.shrink_to_fit();
        }
        let trace = wants_trace
            .then(|| run.trace().map(|(placement, rule)| TracedMove { placement, rule }).collect());
        PlayedStart { column, length, placed, succeeds, stop_count, stops, trace }
    }
}

/// Plays a simulation from each start. One that was played already is played afresh.
///
/// It is an error if the starter does not fit in the column that the options name.
pub fn simulate(file: &BoardFile, options: &SimulateOptions, budget: &Budget) -> Result<SimulateReport> {
    let file = if file.moves().is_empty() {
        Cow::Borrowed(file)
    } else {
        Cow::Owned(file.clone().before_simulation())
    };
    let Position::Simulation(simulation) = file.position() else { return Err(not_a("simulation", &file)) };
    let columns = options.start.map_or_else(|| simulation.starts(), |column| vec![column]);

    let mut simulator = Simulator::new(simulation);
    let mut best = BestStart::default();
    let mut starts = Vec::new();
    for &column in &columns {
        budget.report(|| format!("start {} of {}", starts.len() + 1, columns.len()));
        let run = match budget.check_time().and_then(|()| simulator.run_within(column, budget)) {
            Err(error) if error.kind() == ErrorKind::Limit => break,
            run => run?,
        };
        starts.push(PlayedStart::of(&run, options.trace));
        if options.final_board {
            best.consider(&run);
        }
    }

    let timed_out = starts.len() < columns.len();
    let succeeds = starts.iter().any(|start| start.succeeds);
    let played = (options.final_board && !timed_out).then(|| {
        let (last, moves) = best.played(simulation);
        file.played(last, moves)
    });
    Ok(SimulateReport { answer: (succeeds || !timed_out).then_some(succeeds), starts, timed_out, played })
}
