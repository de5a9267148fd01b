//! `celtic gadget search`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout, counted};
use crate::commands::search_gadget;
use crate::file::write_whole;
use crate::gadget::Wish;
use crate::rules::Kind;
use crate::{Result, Source};

#[derive(Args)]
pub(super) struct Search {
    /// A gadget file, which needs no grid, or a built-in name; its `contract` or `needs` say what to find
    pub contract: PathBuf,
    /// The kinds of piece allowed on the board
    #[arg(
        long,
        value_name = "KINDS",
        value_delimiter = ',',
        default_value = "cap,straight,corner,tee,cross"
    )]
    board: Vec<Kind>,
    /// The largest box, as WIDTHxHEIGHT; it is tried either way round
    #[arg(long = "box", value_name = "SIZE", default_value = "6x6", value_parser = size)]
    largest: (usize, usize),
    /// Where to write the gadget [default: standard output]
    #[arg(short = 'o', long = "out", value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    timeout: Timeout,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |word: &str| word.trim().parse().ok().filter(|side| (1..=30).contains(side));
    let sides = text.split_once(['x', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| "expected a size such as 4x5, with sides from 1 to 30".to_owned())
}

impl Search {
    pub fn run(self, console: &mut Console, contract: &Source) -> Result<Status> {
        let wish = Wish::read(contract)?;
        console.check_output(self.out.as_deref())?;
        let findings = search_gadget(&wish, &self.board, self.largest, &self.timeout.budget(console))?;
        let boxes: Vec<String> =
            findings.empty_boxes.iter().map(|(width, height)| format!("{width}x{height}")).collect();
        // As a comment, so that the output is still a gadget file.
        let none_fits =
            if boxes.is_empty() { String::new() } else { format!(" None fits in: {}.", boxes.join(" ")) };
        console.say(format!("# After {}.{none_fits}", counted(findings.candidates as usize, "grid")));
        match (&findings.file, &self.out) {
            (Some(file), Some(path)) => write_whole(path, |out| out.write_all(file.as_bytes()))?,
            (Some(file), None) => console.say(file.trim_end()),
            (None, _) => console.say("# There is no such gadget in that box."),
        }
        console.object(|| findings);
        Ok(Status::Answered)
    }
}
