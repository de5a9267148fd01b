//! `celtic verify`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, yes_no};
use super::gadget_folder::Purpose;
use super::instance::{InstanceArguments, say_what_was_made};
use crate::commands::{EdgeReport, StartReport, VerifyReport, verify};
use crate::figure::{Format, Output};
use crate::reduce::Registry;
use crate::rules::Player;
use crate::{Budget, ErrorKind, Result};

/// The text output lists every edge only while the table stays this small.
const MOST_EDGES: usize = 60;
const MOST_STARTS: usize = 8;
const MOST_STOPS: usize = 5;

/// Solve a source instance, compile it, solve the bare board, and compare
#[derive(Args)]
#[command(after_help = "Example:\n  celtic verify instances/figure-13.yaml --figure figure-13.png")]
pub(super) struct Verify {
    #[command(flatten)]
    instance: InstanceArguments,
    /// Draw the played board, and a weighted graph beside it; the extension picks the format
    #[arg(long)]
    figure: Option<PathBuf>,
    /// Write the played board
    #[arg(short = 'o', long = "out", value_name = "BOARD")]
    out: Option<PathBuf>,
    #[command(flatten)]
    sweep: super::sweep::SweepArguments,
}

/// The answers when a limit is reached before there is a board.
#[derive(Default, serde::Serialize)]
struct Unanswered {
    source: Option<bool>,
    board: Option<bool>,
    agree: Option<bool>,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if let Some(sample) = self.sweep.sample() {
            let options = self.instance.options_for(console, Purpose::Sweeping)?;
            return self.sweep.run(console, sample, &options);
        }
        self.figure.as_deref().map(Format::of).transpose()?;
        let outputs = [self.figure.as_deref(), self.out.as_deref()];
        self.instance.each(console, &outputs, |console, instance, options| {
            let report = verify(Registry::built_in(), instance, options).inspect_err(|error| {
                if error.kind() == ErrorKind::Limit {
                    console.object(Unanswered::default);
                }
            })?;
            print(console, &report);
            console.object(|| &report);
            if let Some(path) = &self.out {
                report.played.save(path)?;
            }
            if let Some(path) = &self.figure {
                // An unknown answer has used up the time, and its board is still worth seeing.
                let budget = if report.agree.is_some() { options.budget.clone() } else { Budget::default() };
                let output = Output { limits: console.limits, ..Output::default() };
                for warning in report.save_figure(instance, path, &output, &budget)? {
                    console.warn(warning);
                }
                console.wrote(path);
            }
            Ok(Status::of_check(report.agree))
        })
    }
}

fn print(console: &mut Console, report: &VerifyReport) {
    say_what_was_made(console, &report.read, &report.made);
    if let Some(starts) = report.starts.as_ref().filter(|_| report.board.is_some()) {
        print_starts(console, starts);
        print_edges(console, starts);
        console.say("");
    }
    if report.builder == Some(Player::Red) {
        console
            .say("Red builds the walk, and plays the part of the source's Blue. So a yes is a win for Red.");
    }
    for solution in report.solution.iter().chain(&report.line) {
        console.say(solution);
    }
    if let Some(error) = &report.lift_error {
        console.say(format!("The board's solution does not lift: {error}"));
    }
    for stop in report.stops.iter().take(MOST_STOPS) {
        console.say(format!(
            "The signal stops at {}, where {} cannot go: {}.",
            stop.vertex, stop.edge, stop.reason
        ));
    }
    if report.stops.len() > MOST_STOPS {
        console.say(format!("It stops in {} places in all; --json lists them.", report.stops.len()));
    }
    let outcome = match report.agree {
        Some(true) => "They agree.",
        Some(false) => "They DISAGREE.",
        None => "A limit was reached.",
    };
    console.say(format!("Source: {}. Board: {}. {outcome}", yes_no(report.source), yes_no(report.board)));
}

fn name_of(start: &StartReport) -> String {
    if start.name.is_empty() { "(feed)".to_owned() } else { start.name.clone() }
}

fn print_starts(console: &mut Console, starts: &[StartReport]) {
    if starts.is_empty() {
        return console.say("The starter fits nowhere, since nothing in the source is ever active.");
    }
    let mut rows =
        vec![["start", "column", "longest knot", "reaches L", "source says"].map(String::from).to_vec()];
    for start in starts {
        let [board, source] = [start.board, start.source].map(|answer| yes_no(answer).to_owned());
        rows.push(vec![name_of(start), start.column.to_string(), start.length.to_string(), board, source]);
    }
    console.say("");
    console.table(&rows);
}

fn print_edges(console: &mut Console, starts: &[StartReport]) {
    let Some(edges) = starts.first().map(|start| &start.edges).filter(|edges| !edges.is_empty()) else {
        return;
    };
    let bits = |edge: &EdgeReport| format!("{}/{}", u8::from(edge.board), u8::from(edge.source));
    console.say("");
    if edges.len() <= MOST_EDGES && starts.len() <= MOST_STARTS {
        let mut rows =
            vec![["edge (board/graph)".to_owned()].into_iter().chain(starts.iter().map(name_of)).collect()];
        for (number, edge) in edges.iter().enumerate() {
            rows.push(
                [edge.edge.clone()]
                    .into_iter()
                    .chain(starts.iter().map(|start| bits(&start.edges[number])))
                    .collect(),
            );
        }
        return console.table(&rows);
    }
    console.say(format!("Compared {} edges from each start; --json lists them all.", edges.len()));
    for start in starts {
        for edge in start.edges.iter().filter(|edge| edge.board != edge.source) {
            console.say(format!("From {}, {} is {} (board/graph).", name_of(start), edge.edge, bits(edge)));
        }
    }
}
