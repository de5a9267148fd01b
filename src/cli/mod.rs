//! The command line: arguments and messages, one file a command.

mod advice;
mod audit;
mod check_strategy;
mod compile;
mod completions;
mod console;
mod decode;
mod edit;
mod examples;
mod figure;
mod gadget;
mod gadget_folder;
mod gadget_search;
mod gadget_set;
mod generate;
mod instance;
mod interrupt;
mod knotlink;
mod knotris;
mod knots;
mod lift;
mod mirror;
mod perft;
mod play;
mod reductions;
mod render;
mod simulate;
mod solve;
mod strip;
mod style;
mod sweep;
mod table;
mod tour;
mod usage;
mod verify;

use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::{ErrorKind, Limits};
use console::Console;

/// Compile, play and draw hardness reductions for the tile game Celtic!
#[derive(Parser)]
#[command(name = "celtic", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object (one a line for a file of many instances)
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// The format of a figure that goes to - or to a name with no extension: png, svg, pdf, tex, gif or html
    #[arg(long, global = true, hide_short_help = true, display_order = 101, value_name = "FORMAT")]
    figure_format: Option<crate::figure::Format>,
    #[command(flatten)]
    limits: LimitArguments,
}

const AFTER_HELP: &str = "\
Example:
  celtic examples
  celtic verify instances/figure-13.yaml --figure figure-13.png

An input named - is standard input, and an output named - is standard output.
Exit codes: 0 answered, yes or no; 1 a check failed; 2 bad input; 3 a limit was reached.";

#[derive(Subcommand)]
enum Command {
    Verify(verify::Verify),
    Compile(compile::Compile),
    Edit(edit::Edit),
    Audit(audit::Audit),
    Simulate(simulate::Simulate),
    Solve(solve::Solve),
    Decode(decode::Decode),
    CheckStrategy(check_strategy::CheckStrategy),
    Lift(lift::Lift),
    Generate(generate::Generate),
    Reductions(reductions::Reductions),
    Table(table::Table),
    Play(play::Play),
    Replay(play::Replay),
    Mirror(mirror::Mirror),
    Knots(knots::Knots),
    Perft(perft::Perft),
    Render(Box<render::Render>),
    Figures(examples::Figures),
    Package(examples::Package),
    #[command(subcommand)]
    Gadget(gadget::GadgetCommand),
    #[command(subcommand)]
    Knotris(knotris::KnotrisCommand),
    #[command(subcommand)]
    Knotlink(knotlink::KnotlinkCommand),
    #[command(subcommand)]
    Strip(strip::StripCommand),
    #[command(subcommand)]
    Tour(tour::TourCommand),
    Examples(examples::Examples),
    Completions(completions::Completions),
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct LimitArguments {
    /// Most bytes in an input file, packed or unpacked
    #[arg(long, global = true, hide_short_help = true, value_name = "N", default_value_t = Limits::default().file_bytes)]
    max_file_bytes: u64,
    /// Most cells in a board
    #[arg(long, global = true, hide_short_help = true, value_name = "N", default_value_t = Limits::default().cells)]
    max_cells: u64,
    /// Most vertices, edges, gates or variables in an instance, or cells that a search can reach
    #[arg(long, global = true, hide_short_help = true, value_name = "N", default_value_t = Limits::default().vertices)]
    max_vertices: u64,
    /// Deepest nesting in an input file; more than 1000 counts as 1000
    #[arg(long, global = true, hide_short_help = true, value_name = "N", default_value_t = Limits::default().nesting)]
    max_nesting: u64,
    /// Most pixels in a picture
    #[arg(long, global = true, hide_short_help = true, value_name = "N", default_value_t = Limits::default().pixels)]
    max_pixels: u64,
}

/// How a command ended. The worst of a batch decides the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Answered,
    Unknown,
    BadInput,
    CheckFailed,
}

impl Status {
    fn of_error(kind: ErrorKind) -> Status {
        match kind {
            ErrorKind::Syntax | ErrorKind::Invalid | ErrorKind::Io => Status::BadInput,
            ErrorKind::Limit => Status::Unknown,
            ErrorKind::Check => Status::CheckFailed,
        }
    }

    /// The status of a check that passed, failed or could not be finished.
    fn of_check(passed: Option<bool>) -> Status {
        passed.map_or(Status::Unknown, |passed| if passed { Status::Answered } else { Status::CheckFailed })
    }

    fn code(self) -> u8 {
        [0, 3, 2, 1][self as usize]
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    let Arguments { command, json, figure_format, limits } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => usage::exit(&error),
    };
    if let Some(format) = figure_format {
        format.use_when_unnamed();
    }
    let limits = Limits {
        file_bytes: limits.max_file_bytes,
        cells: limits.max_cells,
        vertices: limits.max_vertices,
        nesting: limits.max_nesting,
        pixels: limits.max_pixels,
    };
    interrupt::watch();
    let mut console = Console::new(json, limits);
    let result = match command {
        Command::Verify(command) => command.run(&mut console),
        Command::Compile(command) => command.run(&mut console),
        Command::Edit(command) => command.run(&mut console),
        Command::Audit(command) => command.run(&mut console),
        Command::Simulate(command) => command.run(&mut console),
        Command::Solve(command) => command.run(&mut console),
        Command::Decode(command) => command.run(&mut console),
        Command::CheckStrategy(command) => command.run(&mut console),
        Command::Completions(command) => command.run(&mut console),
        Command::Lift(command) => command.run(&mut console),
        Command::Generate(command) => command.run(&mut console),
        Command::Reductions(command) => command.run(&mut console),
        Command::Table(command) => command.run(&mut console),
        Command::Play(command) => command.run(&mut console),
        Command::Replay(command) => command.run(&mut console),
        Command::Mirror(command) => command.run(&mut console),
        Command::Knots(command) => command.run(&mut console),
        Command::Perft(command) => command.run(&mut console),
        Command::Render(command) => command.run(&mut console),
        Command::Figures(command) => command.run(&mut console),
        Command::Package(command) => command.run(&mut console),
        Command::Examples(command) => command.run(&mut console),
        Command::Gadget(command) => command.run(&mut console),
        Command::Knotris(command) => command.run(&mut console),
        Command::Knotlink(command) => command.run(&mut console),
        Command::Strip(command) => command.run(&mut console),
        Command::Tour(command) => command.run(&mut console),
    };
    let status = result.and_then(|status| console.finish().map(|()| status));
    ExitCode::from(status.unwrap_or_else(|error| console.complain(&error)).code())
}
