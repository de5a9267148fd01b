//! The arguments that `compile` and `verify` share, and running either over a file of instances.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::Status;
use super::console::Console;
use crate::formats::{Format, ReadOptions, read_instances};
use crate::problems::Instance;
use crate::reduce::{Options, Pieces};
use crate::rules::{Position, Usage};
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct InstanceArguments {
    /// A constraint graph, circuit, formula or planar graph; docs/formats.md lists the formats
    input: PathBuf,
    /// The input's format, by its usual extension; by default it is told from the contents
    #[arg(long, value_name = "EXTENSION")]
    format: Option<Format>,
    /// The number of players; by default the instance decides
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..=2))]
    players: Option<u8>,
    /// A circuit's inputs in file order, such as 01101
    #[arg(long, value_name = "BITS", value_parser = bits)]
    inputs: Option<Bits>,
    /// Which of a circuit's outputs to ask for, from 0
    #[arg(long, value_name = "INDEX")]
    output: Option<usize>,
    /// A Hamiltonian puzzle's hand: corner, tee, cap,straight, cap,cross or straight,cross [default: corner]
    #[arg(long, value_name = "KINDS")]
    pieces: Option<Pieces>,
    /// Whether a puzzle must use `all` of its hand, or `any` of it
    #[arg(long = "use", value_name = "USE", default_value = "all")]
    usage: Usage,
    /// Read an edge list as directed
    #[arg(long)]
    directed: bool,
    /// With no player, use the OR of the paper's section 5.2
    #[arg(long)]
    paper_or: bool,
}

#[derive(Clone)]
struct Bits(Vec<bool>);

fn bits(text: &str) -> Result<Bits, String> {
    let bit = |c: char| c.to_digit(2).map(|bit| bit == 1).ok_or_else(|| format!("{c:?} is not 0 or 1"));
    text.chars().filter(|_| text != "-").map(bit).collect::<Result<_, _>>().map(Bits)
}

impl InstanceArguments {
    /// Runs a command on each instance. In a batch, an instance that fails does not stop the rest.
    pub fn each(
        &self,
        console: &mut Console,
        outputs: &[Option<&Path>],
        mut run: impl FnMut(&mut Console, &Instance, &Options) -> Result<Status>,
    ) -> Result<Status> {
        let source = console.open(&self.input)?;
        outputs.iter().try_for_each(|&path| console.check_output(path))?;
        let instances =
            read_instances(&source, ReadOptions { format: self.format, directed: self.directed })?;
        let options = Options {
            players: self.players,
            inputs: self.inputs.clone().map(|bits| bits.0),
            output: self.output,
            paper_or: self.paper_or,
            pieces: self.pieces,
            usage: self.usage,
            limits: console.limits,
            ..Options::default()
        };
        if let [only] = instances.as_slice() {
            return run(console, only, &options).map_err(|error| error.in_file(source.name()));
        }
        if outputs.iter().any(Option::is_some) {
            let message =
                format!("the file holds {} instances, which cannot share one output file", instances.len());
            return Err(Error::invalid(message).in_file(source.name()));
        }
        let mut worst = Status::Answered;
        for instance in &instances {
            worst = worst.max(run(console, instance, &options).unwrap_or_else(|error| {
                console.object(|| json!({ "error": error.to_string() }));
                console.complain(&error.in_file(source.name()))
            }));
        }
        Ok(worst)
    }
}

/// A compiled board in a few words.
pub(super) fn describe(position: &Position) -> String {
    let board = position.board();
    let length = position.length().map_or(String::new(), |length| format!(", L = {length}"));
    format!("a {} of {} × {} cells{length}", kind(position), board.width(), board.height())
}

pub(super) fn board_json(position: &Position) -> Value {
    let board = position.board();
    json!({
        "kind": kind(position),
        "width": board.width(),
        "height": board.height(),
        "length": position.length(),
    })
}

fn kind(position: &Position) -> &'static str {
    match position {
        Position::Board(_) => "board",
        Position::Simulation(_) => "simulation",
        Position::Puzzle(_) => "puzzle",
        Position::Game(_) => "game",
    }
}

/// The error for a board file of the wrong kind.
pub(super) fn not_a(wanted: &str, position: &Position, path: &Path) -> Error {
    Error::invalid(format!("expected a {wanted}, but this file has `kind: {}`", kind(position)))
        .in_file(path.display())
}
