//! `celtic knots`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout, counted};
use super::figure::FigureFlags;
use crate::Result;
use crate::commands::{KnotsOptions, KnotsReport, Link, ListedKnot, knots};
use crate::diagram::{MOST_CROSSINGS, NameBasis, Summand};
use crate::figure::Scene;

/// List a board's knots, longest first, and say which knots they are
#[derive(Args)]
#[command(after_help = "Examples:\n  celtic knots board.yaml\n  celtic knots board.yaml --only 1,2 --pd")]
pub(super) struct Knots {
    /// A board file of any kind
    board: PathBuf,
    /// Print the knots' diagram alone, as the PD code that SnapPy and Regina read
    #[arg(long)]
    pd: bool,
    /// Also give the Jones polynomial of the link that the knots make together
    #[arg(long)]
    link: bool,
    /// Take only the knots with these numbers in the list
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',')]
    only: Vec<usize>,
    /// Give the Jones polynomial of each knot with up to this many crossings besides kinks
    #[arg(long, value_name = "CROSSINGS", default_value_t = 100,
          value_parser = clap::value_parser!(u16).range(..=MOST_CROSSINGS as i64))]
    jones_up_to: u16,
    #[command(flatten)]
    figure: FigureFlags,
    #[command(flatten)]
    timeout: Timeout,
}

impl Knots {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.board)?;
        self.figure.check(console)?;
        let board = file.position().board();
        let options = KnotsOptions {
            only: self.only,
            jones_up_to: self.jones_up_to.into(),
            pd: self.pd,
            link: self.link,
        };
        let report = knots(board, &options, &self.timeout.budget(console))
            .map_err(|error| error.in_file(self.board.display()))?;

        if report.omits_open_strands {
            console.warn("the board has open strands, which are left out");
        }
        match &report.pd {
            _ if console.json => {}
            Some(code) => console.say(format!("{code:?}")),
            None => print_list(console, &report),
        }
        if let Some(link) = &report.link {
            print_link(console, link);
        }
        self.figure.write(console, |path, output| {
            let mut scene = Scene::new(board);
            for (listed, strand) in report.knots.iter().zip(report.knots.strands()) {
                if !listed.trivial || !options.only.is_empty() {
                    scene = scene.with_knot(&strand);
                }
            }
            scene.save(path, output)
        })?;
        console.object(|| &report);
        let is_unknown = report.link.is_some_and(|link| link.jones.is_none() && link.components > 0);
        Ok(if is_unknown { Status::Unknown } else { Status::Answered })
    }
}

fn print_list(console: &mut Console, report: &KnotsReport) {
    // Walls are thousands of equal knots, so those share a line.
    for (knot, count) in report.knots.alike() {
        let ListedKnot { number, length, blue, red, cell, crossings, unkinked, .. } = knot;
        let more = if count > 1 { format!(", and {} more like it", count - 1) } else { String::new() };
        let which = match knot.jones {
            _ if knot.trivial => "the unknot".to_owned(),
            Some(jones) => format!("knotted, Jones polynomial {jones}"),
            None => format!("knotted, too large for its Jones polynomial ({unkinked} besides kinks)"),
        };
        let crossings = counted(crossings, "crossing");
        console.say(format!(
            "{number}. length {length} (blue {blue}, red {red}) through {cell}{more}: {crossings}, {which}"
        ));
        if let Some(sentence) = naming(&knot) {
            console.say(format!("   {sentence}"));
        }
    }
    let all = counted(report.knots.len(), "knot");
    console.say(format!("{all}. Scores: Blue {}, Red {}.", report.blue, report.red));
}

/// What a knot is called, and what that rests on.
fn naming(knot: &ListedKnot) -> Option<String> {
    match (knot.name, knot.summands) {
        (Some(name), _) if knot.name_basis == Some(NameBasis::Diagram) => {
            Some(format!("It is {name}. That is proved: moves turn its diagram into the table's."))
        }
        (Some(name), _) => Some(format!("It may be {name}. Their polynomials match, which is no proof.")),
        (None, []) => None,
        (None, summands) => {
            let runs = summands.chunk_by(|one, other| one == other);
            let names: Vec<String> = runs.map(|run| summand_name(&run[0], run.len())).collect();
            Some(format!("It is the connected sum of: {}.", names.join("; ")))
        }
    }
}

fn summand_name(summand: &Summand, count: usize) -> String {
    let times = if count > 1 { format!("{count} × ") } else { String::new() };
    match summand.name {
        Some(name) if summand.name_basis == Some(NameBasis::Diagram) => format!("{times}{name}, proved"),
        Some(name) => format!("{times}perhaps {name}, by its polynomials"),
        None => format!("{times}a knot drawn with {} crossings", summand.crossings),
    }
}

fn print_link(console: &mut Console, link: &Link) {
    if let Some(why) = &link.why_no_jones {
        console.warn(why);
    }
    console.say(format!(
        "The link has {} and {}, and is {}trivial.\nIts Jones polynomial is {}.",
        counted(link.components, "component"),
        counted(link.crossings, "crossing"),
        if link.trivial { "" } else { "not " },
        link.jones.as_deref().unwrap_or(if link.components == 0 { "undefined" } else { "unknown" })
    ));
}
