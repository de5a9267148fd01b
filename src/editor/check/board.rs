//! A board's knots, a simulation's starts, and the answer to a puzzle or a game.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Result;
use crate::commands::{self, BoardSummary, KnotsOptions, SimulateOptions, SolveOptions, SolveReport};
use crate::editor::subject::{Subject, Work};
use crate::formats::BoardFile;
use crate::rules::Position;

/// A compiled board's walls are thousands of small knots.
const MOST_LISTED: usize = 50;
/// A polynomial of up to this many crossings takes no time that a person would notice.
const QUICK_CROSSINGS: usize = 16;

pub(super) fn live(subject: &Subject, work: &Work) -> Result<Value> {
    let file = subject.board(work)?;
    let is_simulation = matches!(file.position(), Position::Simulation(_));
    Ok(json!({
        "made": BoardSummary::of(file.position()).to_string(),
        "picture": work.picture_of(&file)?,
        "knots": knots(&file, QUICK_CROSSINGS, work)?,
        "simulation": is_simulation.then(|| simulation(&file, None, work)).transpose()?,
    }))
}

fn knots(file: &BoardFile, jones_up_to: usize, work: &Work) -> Result<Value> {
    let options = KnotsOptions { jones_up_to, ..KnotsOptions::default() };
    let report = commands::knots(file.position().board(), &options, &work.budget)?;
    let longest: Vec<_> = report.knots.iter().take(MOST_LISTED).collect();
    Ok(json!({ "count": report.knots.len(), "longest": longest, "blue": report.blue, "red": report.red }))
}

/// The knots with all the polynomials that `celtic knots` would give.
pub(in crate::editor) fn identify(subject: &Subject, work: &Work) -> Result<Value> {
    knots(&subject.board(work)?, KnotsOptions::default().jones_up_to, work)
}

fn simulation(file: &BoardFile, start: Option<usize>, work: &Work) -> Result<Value> {
    let options = SimulateOptions { start, trace: false, final_board: true };
    let report = commands::simulate(file, &options, &work.budget)?;
    let played = report.played.as_ref();
    Ok(json!({
        "answer": report.answer,
        "starts": report.starts,
        "column": played.and_then(|played| Some(played.moves().first()?.cell.column)),
        "picture": played.map(|played| work.picture_of(played)).transpose()?,
    }))
}

#[derive(Deserialize)]
pub(in crate::editor) struct Start {
    #[serde(flatten)]
    subject: Subject,
    column: usize,
}

pub(in crate::editor) fn simulate_from(start: &Start, work: &Work) -> Result<Value> {
    simulation(&start.subject.board(work)?, Some(start.column), work)
}

pub(in crate::editor) fn solve(subject: &Subject, work: &Work) -> Result<Value> {
    let report = commands::solve(&subject.board(work)?, &SolveOptions::default(), &work.budget)?;
    work.budget.check_time()?;
    let played = match &report {
        SolveReport::Puzzle(report) => report.played.as_ref(),
        SolveReport::Game(report) => report.played.as_ref(),
    };
    Ok(json!({
        "report": report,
        "text": played.map(ToString::to_string),
        "picture": played.map(|played| work.picture_of(played)).transpose()?,
    }))
}
