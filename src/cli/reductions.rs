//! `celtic reductions`.

use clap::Args;

use super::Status;
use super::console::Console;
use crate::Result;
use crate::commands::reductions;
use crate::reduce::{About, Registry};

/// List the reductions
#[derive(Args)]
#[command(after_help = "Example:\n  celtic reductions\n  celtic verify --random 100 --reduction weighted")]
pub(super) struct Reductions {}

impl Reductions {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let report = reductions(Registry::built_in());
        let mut rows = vec![["name", "from", "players", "shows", "size"].map(String::from).to_vec()];
        rows.extend(report.reductions.iter().map(row));
        console.table(&rows);
        console.object(|| &report);
        Ok(Status::Answered)
    }
}

fn row(about: &About) -> Vec<String> {
    let players: Vec<String> = about.players.iter().map(|players| players.count().to_string()).collect();
    [about.name, about.source, &players.join(", "), about.theorem, about.size].map(String::from).to_vec()
}
