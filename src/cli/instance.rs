//! The arguments that `compile` and `verify` share, and running either over a file of instances.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::Status;
use super::console::Console;
use crate::formats::{Format, ReadOptions, read};
use crate::gadget::{Gadget, Library, check};
use crate::problems::Instance;
use crate::reduce::{Options, Pieces};
use crate::rules::{Position, Usage};
use crate::{Error, Result, Source};

#[derive(Args)]
pub(super) struct InstanceArguments {
    /// A constraint graph, circuit, formula or planar graph; docs/formats.md lists the formats
    input: Option<PathBuf>,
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
    #[command(flatten)]
    gadgets: GadgetArguments,
}

#[derive(Args)]
pub(super) struct GadgetArguments {
    /// Use the gadget files in this folder in place of the built-in ones with their names
    #[arg(long, value_name = "FOLDER")]
    gadgets: Option<PathBuf>,
    /// Go on even if one of them breaks its contract
    #[arg(long, requires = "gadgets")]
    unchecked: bool,
}

impl GadgetArguments {
    pub fn library(&self, console: &mut Console) -> Result<Option<Arc<Library>>> {
        let Some(folder) = &self.gadgets else { return Ok(None) };
        let listed =
            std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            listed.map_err(|cause| Error::io("read the folder", cause).in_file(folder.display()))?;
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml")
        });
        paths.sort();
        let (mut library, mut names) = (Library::built_in().clone(), std::collections::HashSet::new());
        for path in &paths {
            let gadget = Gadget::read(&console.open(path)?)?;
            if !names.insert(gadget.name().to_owned()) {
                return Err(Error::invalid(format!("another file has a gadget named `{}`", gadget.name()))
                    .in_file(path.display()));
            }
            match check(&gadget)?
                .failure
                .map(|failure| format!("gadget `{}` breaks its contract, {}", gadget.name(), failure.reason))
            {
                Some(why) if self.unchecked => console.warn(why),
                Some(why) => {
                    return Err(
                        Error::check(format!("{why}; --unchecked goes on with it")).in_file(path.display())
                    );
                }
                None => {}
            }
            library = library.with(gadget).map_err(|error| error.in_file(path.display()))?;
        }
        (!paths.is_empty())
            .then(|| Some(Arc::new(library)))
            .ok_or_else(|| Error::invalid("the folder has no .yaml file").in_file(folder.display()))
    }
}

#[derive(Clone)]
struct Bits(Vec<bool>);

fn bits(text: &str) -> Result<Bits> {
    crate::problems::bits(text).map(Bits)
}

impl InstanceArguments {
    pub fn options(&self, console: &mut Console) -> Result<Options> {
        Ok(Options {
            gadgets: self.gadgets.library(console)?,
            players: self.players,
            inputs: self.inputs.clone().map(|bits| bits.0),
            output: self.output,
            paper_or: self.paper_or,
            pieces: self.pieces,
            usage: self.usage,
            limits: console.limits,
            ..Options::default()
        })
    }

    pub fn open(&self, console: &mut Console) -> Result<Source> {
        console.open(self.input.as_deref().ok_or_else(|| Error::invalid("name an input file"))?)
    }

    /// Whether the input's format was named, or any option given that only a source can use.
    pub fn is_for_source(&self) -> bool {
        let is_asked =
            self.players.is_some() || self.inputs.is_some() || self.output.is_some() || self.pieces.is_some();
        is_asked || self.directed || self.paper_or || self.format.is_some()
    }

    /// Runs a command on each instance. In a batch, an instance that fails does not stop the rest.
    pub fn each(
        &self,
        console: &mut Console,
        outputs: &[Option<&Path>],
        run: impl FnMut(&mut Console, &Instance, &Options) -> Result<Status>,
    ) -> Result<Status> {
        let source = self.open(console)?;
        self.each_in(&source, console, outputs, run)
    }

    /// The same, for an input that is open already.
    pub fn each_in(
        &self,
        source: &Source,
        console: &mut Console,
        outputs: &[Option<&Path>],
        mut run: impl FnMut(&mut Console, &Instance, &Options) -> Result<Status>,
    ) -> Result<Status> {
        let options = self.options(console)?;
        console.check_outputs(outputs)?;
        let reading = read(source, ReadOptions { format: self.format, directed: self.directed })?;
        for warning in &reading.warnings {
            console.warn(warning);
        }
        let instances = reading.instances;
        if let [only] = instances.as_slice() {
            let only = only.as_ref().map_err(Error::clone)?;
            return run(console, only, &options).map_err(|error| error.in_file(source.name()));
        }
        if outputs.iter().any(Option::is_some) {
            let message =
                format!("the file holds {} instances, which cannot share one output file", instances.len());
            return Err(Error::invalid(message).in_file(source.name()));
        }
        let mut worst = Status::Answered;
        for instance in instances {
            let status = instance.and_then(|instance| run(console, &instance, &options));
            worst = worst.max(status.unwrap_or_else(|error| {
                console.object(|| json!({ "error": super::advice::advised(&error) }));
                console.complain(&error.in_file(source.name()))
            }));
            // Each answer goes out at once, so that an interrupt loses none.
            if !console.flush() {
                break;
            }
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
