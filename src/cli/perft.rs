//! `celtic perft`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Status;
use super::console::Console;
use super::instance::not_a;
use crate::Result;
use crate::play::perft;
use crate::rules::Position;

/// Count a game's move sequences
#[derive(Args)]
#[command(after_help = "Example:\n  celtic perft instances/standard.yaml --depth 3")]
pub(super) struct Perft {
    /// A board file of kind `game`
    game: PathBuf,
    /// The number of moves in a sequence; a pass is not a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1000))]
    depth: u16,
}

impl Perft {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.game)?;
        let Position::Game(game) = file.position() else {
            return Err(not_a("game", file.position(), &self.game));
        };
        let nodes = perft(game, self.depth.into());
        console.say(nodes);
        console.object(|| json!({ "depth": self.depth, "nodes": nodes }));
        Ok(Status::Answered)
    }
}
