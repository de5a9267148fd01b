//! The flags that commands share for figures.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use crate::Result;
use crate::commands::Picture;
use crate::figure::{Format, Length, Output};
use crate::file::Destination;

#[derive(Args)]
pub(super) struct FigureFlags {
    /// Draw it; the extension picks the format: png, svg, pdf, tex, gif or html
    #[arg(long, value_name = "FILE")]
    figure: Option<PathBuf>,
}

impl FigureFlags {
    /// Checks before any long work that the figure can be written.
    pub fn check(&self, console: &Console) -> Result<()> {
        self.check_among(console, &[])
    }

    /// The same for the figure and a command's other outputs, which must all differ.
    pub fn check_among(&self, console: &Console, others: &[Option<&Path>]) -> Result<()> {
        self.figure.as_deref().map(Format::of).transpose()?;
        console.check_outputs(&[&[self.figure.as_deref()], others].concat())
    }

    /// Checks a game's figure, and takes its `save` if that is standard output. A stream cannot be
    /// written over after every move, so it gets the game once, when play ends.
    pub fn defer_save(&self, console: &Console, save: &mut Option<PathBuf>) -> Result<Option<PathBuf>> {
        let deferred =
            save.take_if(|path| Destination::of(path).is_ok_and(|to| to == Destination::StandardOutput));
        self.check_among(console, &[deferred.as_deref()])?;
        Ok(deferred)
    }

    /// Draws and writes the figure, if one was asked for.
    pub fn save(&self, console: &mut Console, draw: impl FnOnce() -> Result<Picture>) -> Result<()> {
        self.write(console, |path, output| draw()?.save(path, output))
    }

    /// The same for anything that saves itself.
    pub fn write(
        &self,
        console: &mut Console,
        save: impl FnOnce(&Path, &Output) -> Result<()>,
    ) -> Result<()> {
        let Some(path) = &self.figure else { return Ok(()) };
        save(path, &Output { limits: console.limits, ..Output::default() })?;
        console.wrote(path);
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Size")]
pub(super) struct SizeFlags {
    /// The figure's width, in px, mm, cm, in or pt
    #[arg(long, value_name = "LENGTH")]
    width: Option<Length>,
    /// The figure's height
    #[arg(long, value_name = "LENGTH")]
    height: Option<Length>,
    /// The side of a cell [default: 40px, or 7mm in PDF and TikZ; less on a large board]
    #[arg(long, value_name = "LENGTH")]
    cell: Option<Length>,
    /// The side of a cell, in pixels
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=2000))]
    cell_pixels: Option<u32>,
    /// Pixels an inch, for a PNG or GIF whose size is given on paper [default: 300]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    dpi: Option<u32>,
    /// Wrap TikZ in a LaTeX document of its own
    #[arg(long)]
    standalone: bool,
}

impl SizeFlags {
    pub fn output(&self, console: &Console) -> Output {
        let SizeFlags { width, height, cell, cell_pixels, dpi, standalone } = *self;
        Output { width, height, cell, cell_pixels, dpi, standalone, limits: console.limits }
    }
}
