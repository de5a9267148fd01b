//! `celtic compile`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Status;
use super::console::{Console, merged};
use super::instance::{InstanceArguments, board_json, describe};
use crate::Result;
use crate::formats::BoardFile;
use crate::reduce::compile;

/// Compile a source instance to a board
#[derive(Args)]
#[command(after_help = "Example:\n  celtic compile instances/figure-13.yaml -o board.yaml")]
pub(super) struct Compile {
    #[command(flatten)]
    instance: InstanceArguments,
    /// Where to write the board; without this, only its size is reported
    #[arg(short = 'o', long = "out", value_name = "BOARD")]
    out: Option<PathBuf>,
}

impl Compile {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        self.instance.each(console, &[self.out.as_deref()], |console, instance, options| {
            let file = BoardFile::from(compile(instance, options)?);
            self.out.as_ref().map_or(Ok(()), |path| file.save(path))?;
            let kinds: Vec<&str> =
                file.position().board().kinds().into_iter().map(|kind| kind.name()).collect();
            console.say(format!("Compiled to {}, made of: {}.", describe(file.position()), kinds.join(", ")));
            console.object(|| merged(board_json(file.position()), json!({ "board_pieces": kinds })));
            Ok(Status::Answered)
        })
    }
}
