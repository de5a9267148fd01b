//! `celtic strip`.

mod game;
mod pieces;

use clap::{Args, Subcommand};

use super::Status;
use super::console::{Console, Timeout, counted};
use super::figure::FigureFlags;
use crate::Result;
use crate::commands::strip::{self, Lengths};
use pieces::StripFlags;

/// Count tilings of a strip, and analyse games of falling pieces
#[derive(Subcommand)]
#[command(after_help = "Examples:\n  celtic strip count --pieces tetrominoes --height 4 --length 5\n  \
    celtic strip game D1 -p 1/4")]
pub(super) enum StripCommand {
    Count(Count),
    /// Give the generating function of the counts, in lowest terms
    #[command(after_help = "Example:\n  celtic strip series --pieces dominoes --height 3")]
    Series {
        #[command(flatten)]
        strip: StripFlags,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// List the states and transitions of a strip's automaton
    #[command(
        after_help = "Example:\n  celtic strip automaton --pieces dominoes --height 3 --figure states.svg"
    )]
    Automaton {
        #[command(flatten)]
        strip: StripFlags,
        #[command(flatten)]
        figure: FigureFlags,
        #[command(flatten)]
        timeout: Timeout,
    },
    Game(game::Analyse),
}

/// Count the tilings, or closed Celtic! boards, of one length; the figure is one picked at random
#[derive(Args)]
#[command(
    after_help = "Examples:\n  celtic strip count --pieces tetrominoes --height 4 --length 12 --figure one.png\n  \
    celtic strip count --pieces straight,corner --full --height 4 --length 6"
)]
pub(super) struct Count {
    #[command(flatten)]
    strip: StripFlags,
    /// The number of columns
    #[arg(long, value_name = "N")]
    length: usize,
    /// Give the count of every length from 0 as well
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    figure: FigureFlags,
    /// Picks the tiling that is drawn
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    timeout: Timeout,
}

impl StripCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            StripCommand::Count(count) => count.run(console),
            StripCommand::Series { strip, timeout } => series(console, &strip, &timeout),
            StripCommand::Automaton { strip, figure, timeout } => {
                automaton(console, &strip, &figure, &timeout)
            }
            StripCommand::Game(game) => game.run(console),
        }
        .map(|()| Status::Answered)
    }
}

impl Count {
    fn run(self, console: &mut Console) -> Result<()> {
        let strip = self.strip.read(console)?;
        self.figure.check(console)?;
        let (lengths, budget) =
            (if self.all { Lengths::All } else { Lengths::Last }, self.timeout.budget(console));
        let report = strip::count(&strip, self.length, lengths, &budget)?;
        match &report.counts {
            Some(counts) => {
                for (length, count) in counts.iter().enumerate() {
                    console.say(format_args!("{length}  {count}"));
                }
            }
            None => console.say(&report.count),
        }
        self.figure.save(console, || report.picture(self.seed, &budget))?;
        console.object(|| report);
        Ok(())
    }
}

fn series(console: &mut Console, flags: &StripFlags, timeout: &Timeout) -> Result<()> {
    let report = strip::series(&flags.read(console)?, &timeout.budget(console))?;
    console.say(&report.function.formula);
    console.say(format!(
        "Certified: the automaton bounds the degrees by {}, and the first {} counts agree.",
        report.degree_bound, report.terms_checked
    ));
    console.object(|| report);
    Ok(())
}

fn automaton(
    console: &mut Console,
    flags: &StripFlags,
    figure: &FigureFlags,
    timeout: &Timeout,
) -> Result<()> {
    let strip = flags.read(console)?;
    figure.check(console)?;
    let report = strip::automaton(&strip, &timeout.budget(console))?;
    figure.save(console, || report.picture())?;
    let transitions = report.states.iter().map(|state| state.transitions.len()).sum();
    console.say(format!("{}, {}", counted(report.states.len(), "state"), counted(transitions, "transition")));
    for (number, state) in report.states.iter().enumerate() {
        console.say(format!("state {number}: {}", state.frontier.join("/")));
        for step in &state.transitions {
            console.say(format!("  {} -> {}, {}", step.piece, step.to, counted(step.columns, "column")));
        }
    }
    console.object(|| report);
    Ok(())
}
