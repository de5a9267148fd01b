//! The arguments that `compile`, `verify` and `render` share, and running a command over a file of instances.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Status;
use super::console::{Console, Timeout};
use super::gadget_folder::{GadgetArguments, Purpose, check_kinds_are_used};
use crate::formats::{Format, ReadOptions, read_with_gadgets};
use crate::problems::{Instance, Summary};
use crate::reduce::{Aspect, Options, Pieces};
use crate::rules::{Kind, Usage};
use crate::{Error, Result, Source};

/// The text names this many free ends.
const MOST_FREE_ENDS: usize = 20;

#[derive(Args)]
pub(super) struct InstanceArguments {
    /// A constraint graph, circuit, formula, planar graph, PD code or knot's name; docs/formats.md lists the formats
    input: Option<PathBuf>,
    /// The input's format, by its usual extension; by default it is told from the contents
    #[arg(long, value_name = "EXTENSION")]
    format: Option<Format>,
    /// The reduction, as `celtic reductions` names it; by default the instance decides
    #[arg(long, value_name = "NAME")]
    reduction: Option<String>,
    /// Ask whether a graph has K independent vertices, and not whether it has a Hamiltonian cycle
    #[arg(long, value_name = "K")]
    independent: Option<usize>,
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
    /// A Hamiltonian board's width over its height, such as 16:9 or 1.5; by default the smallest board
    #[arg(long, value_name = "RATIO")]
    aspect: Option<Aspect>,
    /// In a game from a constraint graph or a formula, the one kind that Blue holds [default: corner]
    #[arg(long, value_name = "KIND")]
    blue: Option<Kind>,
    /// The one kind that Red holds [default: straight]
    #[arg(long, value_name = "KIND")]
    red: Option<Kind>,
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
    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Clone)]
struct Bits(Vec<bool>);

fn bits(text: &str) -> Result<Bits> {
    crate::problems::bits(text).map(Bits)
}

impl InstanceArguments {
    pub fn options(&self, console: &mut Console) -> Result<Options> {
        self.options_for(console, Purpose::Compiling)
    }

    pub fn options_for(&self, console: &mut Console, purpose: Purpose) -> Result<Options> {
        let budget = self.timeout.budget(console);
        Ok(Options {
            gadgets: self.gadgets.library(console, &budget, purpose)?,
            players: self.players,
            inputs: self.inputs.clone().map(|bits| bits.0),
            output: self.output,
            paper_or: self.paper_or,
            pieces: self.pieces,
            aspect: self.aspect,
            blue: self.blue,
            red: self.red,
            usage: self.usage,
            limits: console.limits,
            budget,
            reduction: self.reduction.clone(),
        })
    }

    pub fn open(&self, console: &mut Console) -> Result<Source> {
        console.open(self.input.as_deref().ok_or_else(|| Error::invalid("name an input file"))?)
    }

    pub fn read_options(&self) -> ReadOptions {
        ReadOptions { format: self.format, directed: self.directed, independent: self.independent }
    }

    /// Runs a command on each instance. In a batch, an instance that fails does not stop the rest, and
    /// each has the whole time limit.
    pub fn each(
        &self,
        console: &mut Console,
        outputs: &[Option<&Path>],
        mut run: impl FnMut(&mut Console, &Instance, &Options) -> Result<Status>,
    ) -> Result<Status> {
        let source = self.open(console)?;
        let mut options = self.options(console)?;
        console.check_outputs(outputs)?;
        let reading = read_with_gadgets(&source, self.read_options(), options.library())?;
        check_kinds_are_used(console, options.library(), &reading.instances)?;
        for warning in &reading.warnings {
            console.warn(warning);
        }
        let count = reading.instances.len();
        if count > 1 && outputs.iter().any(Option::is_some) {
            let message = format!("the file holds {count} instances, which cannot share one output file");
            return Err(Error::invalid(message).in_file(source.name()));
        }
        if count > 1 {
            // The first of a batch is not charged for the reading of them all.
            console.flush();
        }
        let mut worst = Status::Answered;
        for instance in reading.instances {
            options.budget = self.timeout.budget(console);
            let status = instance.and_then(|instance| run(console, &instance, &options));
            worst = worst.max(status.unwrap_or_else(|error| console.complain(&error.in_file(source.name()))));
            // Each answer goes out at once, so that an interrupt loses none.
            if count > 1 && !console.flush() {
                break;
            }
        }
        Ok(worst)
    }
}

/// Says in one line what was read and what was made of it, and then lists any free ends.
pub(super) fn say_what_was_made(console: &mut Console, read: &Summary, made: impl std::fmt::Display) {
    console.say(format!("Read {read}. Compiled to {made}."));
    let (named, others) = read.free_ends.split_at(read.free_ends.len().min(MOST_FREE_ENDS));
    if !named.is_empty() {
        let more = if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
        console
            .say(format!("Free ends, which any mistyped name would be among: {}{more}.", named.join(", ")));
    }
}
