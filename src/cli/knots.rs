//! `celtic knots`.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Status;
use super::console::{Console, counted};
use crate::Result;

/// List a board's knots, longest first
#[derive(Args)]
#[command(after_help = "Example:\n  celtic knots board.yaml")]
pub(super) struct Knots {
    /// A board file of any kind
    board: PathBuf,
}

#[derive(Serialize)]
struct Listing {
    knots: Vec<Entry>,
    blue: usize,
    red: usize,
}

#[derive(Serialize)]
struct Entry {
    length: usize,
    blue: usize,
    red: usize,
    row: usize,
    column: usize,
}

impl Knots {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.board)?;
        let board = file.position().board();
        let mut listing = Listing { knots: Vec::new(), blue: 0, red: 0 };
        board.for_each_knot(|knot| {
            let cell = board.cell(knot.first.index);
            listing.knots.push(Entry {
                length: knot.length,
                blue: knot.blue,
                red: knot.red,
                row: cell.row,
                column: cell.column,
            });
            (listing.blue, listing.red) = (listing.blue.max(knot.blue), listing.red.max(knot.red));
        });
        listing.knots.sort_by_key(|knot| std::cmp::Reverse((knot.length, knot.blue, knot.red)));
        // Walls are thousands of equal knots, so those share a line.
        for same in listing.knots.chunk_by(|a, b| (a.length, a.blue, a.red) == (b.length, b.blue, b.red)) {
            let Entry { length, blue, red, row, column } = same[0];
            let more =
                if same.len() > 1 { format!(", and {} more like it", same.len() - 1) } else { String::new() };
            console.say(format!("length {length} (blue {blue}, red {red}) through [{row}, {column}]{more}"));
        }
        console.say(format!(
            "{}. Scores: Blue {}, Red {}.",
            counted(listing.knots.len(), "knot"),
            listing.blue,
            listing.red
        ));
        console.object(|| listing);
        Ok(Status::Answered)
    }
}
