//! `celtic gadget`.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::Status;
use super::console::{Console, Timeout, counted, means_file};
use super::gadget_search::Search;
use super::gadget_set;
use crate::commands::{GadgetSummary, check_gadgets, derive_gadget, list_gadgets, show_gadget};
use crate::figure::{Format, Output, Scene};
use crate::gadget::{Gadget, Library};
use crate::{Error, Result, Source};

/// List, show, check, derive and search for gadgets, and copy or check sets of them
#[derive(Subcommand)]
#[command(
    after_help = "Examples:\n  celtic gadget show and --figure and.svg\n  celtic gadget check my-or.yaml"
)]
pub(super) enum GadgetCommand {
    /// List the built-in gadgets
    #[command(after_help = "Example:\n  celtic gadget list")]
    List,
    /// List the built-in gadget sets
    #[command(after_help = "Example:\n  celtic gadget sets")]
    Sets,
    /// Copy a built-in set to a folder, as the start of your own
    #[command(after_help = "Example:\n  celtic gadget copy corner-straight mine")]
    Copy {
        /// The set, as `gadget sets` names it
        set: String,
        /// The folder to write
        folder: PathBuf,
    },
    /// Print a gadget's file
    #[command(after_help = "Example:\n  celtic gadget show and --figure and.svg")]
    Show {
        /// A built-in gadget's name, or a gadget file
        gadget: PathBuf,
        /// Draw it, with walls of real pieces
        #[arg(long)]
        figure: Option<PathBuf>,
    },
    /// Print what a gadget really does, as a contract
    #[command(after_help = "Example:\n  celtic gadget derive gadgets/choice.yaml")]
    Derive {
        /// A gadget file or a built-in name; only the hands of its contract are read
        gadget: PathBuf,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// Find a smallest gadget for a contract, or show that none fits in a box
    #[command(
        after_help = "Example:\n  celtic gadget search gadgets/contracts/corner-switch.yaml --board straight,corner"
    )]
    Search(Search),
    /// Check gadgets against their contracts, or a set against its roles too, exhaustively
    #[command(
        after_help = "Example:\n  celtic gadget check gadgets/rejected/plain-tee-fanout.yaml --figure cheat.png"
    )]
    Check {
        /// Gadget files or built-in names; or one set, by its folder or name [default: every built-in gadget]
        files: Vec<PathBuf>,
        /// Draw the board that shows the first failure
        #[arg(long)]
        figure: Option<PathBuf>,
        #[command(flatten)]
        timeout: Timeout,
    },
}

impl GadgetCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            GadgetCommand::List => list(console),
            GadgetCommand::Sets => gadget_set::list(console),
            GadgetCommand::Copy { set, folder } => gadget_set::copy(console, &set, &folder),
            GadgetCommand::Show { gadget, figure } => show(console, &gadget, figure.as_deref()),
            GadgetCommand::Derive { gadget, timeout } => derive(console, &gadget, &timeout),
            GadgetCommand::Search(search) => {
                let contract = source(console, &search.contract)?;
                search.run(console, &contract)
            }
            GadgetCommand::Check { files, figure, timeout } => {
                check(console, &files, figure.as_deref(), &timeout)
            }
        }
    }
}

/// A gadget's file, from a path or else by its built-in name.
fn source(console: &mut Console, path: &Path) -> Result<Source> {
    if means_file(path) { console.open(path) } else { Library::built_in_source(&path.to_string_lossy()) }
}

fn draw(console: &Console, scene: &Scene, path: &Path) -> Result<()> {
    scene.save(path, &Output { limits: console.limits, ..Output::default() })
}

fn list(console: &mut Console) -> Result<Status> {
    let report = list_gadgets(Library::built_in());
    let row = |GadgetSummary { name, about, width, height }: &GadgetSummary| {
        vec![name.clone(), format!("{width} × {height}"), about.clone()]
    };
    console.table(&report.gadgets.iter().map(row).collect::<Vec<_>>());
    console.object(|| report);
    Ok(Status::Answered)
}

fn show(console: &mut Console, path: &Path, figure: Option<&Path>) -> Result<Status> {
    let report = show_gadget(&source(console, path)?)?;
    console.check_output(figure)?;
    if let Some(figure) = figure {
        draw(console, &Scene::of_gadget(&report.gadget, &report.gadget.board()?, None), figure)?;
    }
    console.say(report.file.trim_end());
    console.object(|| report);
    Ok(Status::Answered)
}

fn derive(console: &mut Console, path: &Path, timeout: &Timeout) -> Result<Status> {
    let gadget = Gadget::read(&source(console, path)?)?;
    let report =
        derive_gadget(&gadget, &timeout.budget(console)).map_err(|error| error.in_file(path.display()))?;
    console.say(report.contract.trim_end());
    console.object(|| report);
    Ok(Status::Answered)
}

fn check(
    console: &mut Console,
    files: &[PathBuf],
    mut figure: Option<&Path>,
    timeout: &Timeout,
) -> Result<Status> {
    figure.map(Format::of).transpose()?;
    match (files.iter().find(|path| gadget_set::is_set(path)), files.len()) {
        (Some(set), 1) => return gadget_set::check(console, set, figure, timeout),
        (Some(set), _) => return Err(Error::invalid("a set is checked by itself").in_file(set.display())),
        (None, _) => {}
    }
    let named: Vec<Gadget> =
        files.iter().map(|path| Gadget::read(&source(console, path)?)).collect::<Result<_>>()?;
    let gadgets = if files.is_empty() { Library::built_in().gadgets() } else { &named };
    console.check_output(figure)?;
    let report = check_gadgets(gadgets, &timeout.budget(console))?;
    for (gadget, check) in gadgets.iter().zip(&report.gadgets) {
        let Some(failure) = &check.failure else {
            console.say(format!("{}: holds in all {}", check.name, counted(check.cases as usize, "case")));
            continue;
        };
        console.say(format!("{}: FAILS, {}", check.name, failure.reason));
        let Some(board) = &failure.board else { continue };
        for row in board.to_string().lines() {
            console.say(format!("    {row}"));
        }
        // Only the first failure is drawn.
        if let Some(path) = figure {
            draw(console, &Scene::of_gadget(gadget, board, Some(failure)), path)?;
            figure = None;
        }
    }
    let holding = report.gadgets.iter().filter(|check| check.holds).count();
    console.say(format!("{holding} of {} hold.", gadgets.len()));
    console.object(|| &report);
    Ok(Status::of_check(Some(report.holds)))
}
