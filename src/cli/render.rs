//! `celtic render`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Status;
use super::console::Console;
use crate::Result;
use crate::figure::{Format, Output, Scene};

/// Draw a board as Celtic knotwork
#[derive(Args)]
#[command(after_help = "Example:\n  celtic render final.yaml -o final.svg")]
pub(super) struct Render {
    /// A board file of any kind
    file: PathBuf,
    /// Where to write the figure; the extension picks the format: png or svg
    #[arg(short = 'o', long = "out", value_name = "FIGURE")]
    out: PathBuf,
    /// Pixels a cell [default: 40, or fewer on a large board]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=2000))]
    cell_pixels: Option<u32>,
}

impl Render {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        Format::of(&self.out)?;
        let file = console.board(&self.file)?;
        console.check_output(Some(&self.out))?;
        let scene = Scene::of(&file).map_err(|error| error.in_file(self.file.display()))?;
        scene.save(&self.out, &Output { cell_pixels: self.cell_pixels, limits: console.limits })?;
        console.say(format!("Wrote {}.", self.out.display()));
        console.object(|| json!({ "figure": self.out.display().to_string() }));
        Ok(Status::Answered)
    }
}
