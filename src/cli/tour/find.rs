//! `celtic tour find`, `stitch` and `check`, which all end with a checked tour.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Operand, pool};
use crate::cli::Status;
use crate::cli::console::{Console, Timeout};
use crate::cli::figure::FigureFlags;
use crate::commands::tour::{self, Axis, Method, Search, Store, Tour};
use crate::companions::tour::check_replaceable;
use crate::file::is_dash;
use crate::{Error, Result};

/// A larger tour is printed only in JSON.
const MOST_PRINTED_CELLS: usize = 1000;

/// Where a tour goes.
#[derive(Args)]
struct Outputs {
    /// Write the tour
    #[arg(short = 'o', long = "out", value_name = "FILE")]
    out: Option<PathBuf>,
    /// A file of tours to reuse; the result is added to it, and it is made if need be
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
    #[command(flatten)]
    figure: FigureFlags,
}

impl Outputs {
    /// Checks before any long work that all can be written, and opens the store.
    fn check(&self, console: &mut Console) -> Result<Option<Store>> {
        if let Some(store) = &self.store {
            let place = |path: &PathBuf| std::path::absolute(path).ok();
            if is_dash(store) {
                return Err(Error::invalid("a store is read as well as written, so it must be a file"));
            } else if self.out.as_ref().is_some_and(|out| place(store) == place(out)) {
                return Err(
                    Error::invalid("this is the store too; name another file").in_file(store.display())
                );
            }
        }
        self.figure.check_among(console, &[self.store.as_deref(), self.out.as_deref()])?;
        if let Some(out) = &self.out {
            check_replaceable(out, console.limits)?;
        }
        self.store.as_ref().map(|path| Store::open(path, console.limits)).transpose()
    }

    fn keep(&self, console: &mut Console, tour: &Tour) -> Result<()> {
        if let Some(path) = &self.store
            && Store::add(path, tour, console.limits)?
        {
            console.say(format!("Kept in {}.", path.display()));
        }
        Ok(())
    }

    /// Prints and writes a tour.
    fn deliver(&self, console: &mut Console, tour: &Tour, method: Method) -> Result<()> {
        let (game_box, cells) = (tour.game_box(), tour.cells());
        console.say(format!("A closed tour of {game_box}, {method} and checked: {} cells.", cells.len()));
        if cells.len() <= MOST_PRINTED_CELLS {
            pool::show_layers(console, game_box, cells.iter());
        }
        if let Some(path) = &self.out {
            tour.save(path)?;
            console.wrote(path);
        }
        if method != Method::Reused {
            self.keep(console, tour)?;
        }
        self.figure.save(console, || tour.picture())
    }
}

/// How a tour of a box is found.
#[derive(Args)]
struct SearchFlags {
    /// The same seed always finds the same tour
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    timeout: Timeout,
}

/// Find a closed tour of a box, and check it
#[derive(Args)]
#[command(
    after_help = "Example:\n  celtic tour find 4x4x4 -o tour.yaml --store tours.yaml --figure tour.png"
)]
pub(in crate::cli) struct Find {
    /// Two or three sides, as 8x8 or 4x4x4
    #[arg(value_name = "BOX")]
    sides: String,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    search: SearchFlags,
}

impl Find {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let game_box = self.sides.parse()?;
        let search = Search { seed: self.search.seed, store: self.outputs.check(console)? };
        let report = tour::find(game_box, &search, &self.search.timeout.budget(console))?;
        match (&report.tour, report.method) {
            (Some(tour), Some(method)) => self.outputs.deliver(console, tour, method)?,
            _ => console.say(format!("no: {}", report.reason.unwrap_or_default())),
        }
        console.object(|| report);
        Ok(())
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Along {
    X,
    Y,
    Z,
}

/// Set two tours side by side and join them into one, turning and mirroring them as needed
#[derive(Args)]
#[command(after_help = "Example:\n  celtic tour stitch tour.yaml 6x6 --along z -o both.yaml")]
pub(in crate::cli) struct Stitch {
    /// A tour's file, or a box whose tour is reused or found
    #[arg(value_name = "BOX|FILE")]
    first: String,
    /// The same, for the tour that goes after it
    #[arg(value_name = "BOX|FILE")]
    second: String,
    /// The side that grows
    #[arg(long, value_name = "AXIS", default_value = "x")]
    along: Along,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    search: SearchFlags,
}

impl Stitch {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let first = Operand::read(console, &self.first)?.part()?;
        let second = Operand::read(console, &self.second)?.part()?;
        let search = Search { seed: self.search.seed, store: self.outputs.check(console)? };
        let along = match self.along {
            Along::X => Axis::X,
            Along::Y => Axis::Y,
            Along::Z => Axis::Z,
        };
        let report = tour::stitch(first, second, along, &search, &self.search.timeout.budget(console))?;
        match &report.tour {
            Some(tour) => self.outputs.deliver(console, tour, Method::Stitched)?,
            None => console
                .say("no: however the second is turned, no link of it is a move from a link of the first"),
        }
        console.object(|| report);
        Ok(())
    }
}

/// Check that a file holds a closed tour, or that every tour of a store is one; the figure is the last
#[derive(Args)]
#[command(after_help = "Example:\n  celtic tour check won.yaml --store tours.yaml")]
pub(in crate::cli) struct Check {
    /// A file of kind `tour` or `tours`
    file: PathBuf,
    /// Add the tours that pass to this store, which is made if need be
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
    #[command(flatten)]
    figure: FigureFlags,
    #[command(flatten)]
    timeout: Timeout,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let source = console.open(&self.file)?;
        let outputs = Outputs { out: None, store: self.store, figure: self.figure };
        outputs.check(console)?;
        let budget = self.timeout.budget(console);
        let report = tour::check(&source, &budget)?;
        for checked in &report.tours {
            let game_box = checked.game_box;
            if let Some(tour) = &checked.tour {
                budget.check_time()?;
                console.say(format!("{game_box}: a closed tour of {} cells", tour.cells().len()));
                outputs.keep(console, tour)?;
            } else if let Some(fault) = &checked.reason {
                console.say(format!("{game_box}: FAILS, {fault}"));
            }
        }
        if let Some(tour) = report.tours.last().and_then(|checked| checked.tour.as_ref()) {
            outputs.figure.save(console, || tour.picture())?;
        }
        console.object(|| &report);
        Ok(Status::of_check(Some(report.holds)))
    }
}
