//! The flags that commands share for figures.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use crate::Result;
use crate::figure::canvas::Drawing;
use crate::figure::{Format, Length, Output};

#[derive(Args)]
pub(super) struct FigureFlags {
    /// Draw it; the extension picks the format: png, svg, pdf, tex, gif or html
    #[arg(long, value_name = "FILE")]
    figure: Option<PathBuf>,
}

impl FigureFlags {
    /// Checks before any long work that the figure can be written.
    pub fn check(&self, console: &Console) -> Result<()> {
        self.figure.as_deref().map(Format::of).transpose()?;
        console.check_output(self.figure.as_deref())
    }

    /// Draws and writes the figure, if one was asked for.
    pub fn save<D: Drawing>(&self, console: &mut Console, draw: impl FnOnce() -> Result<D>) -> Result<()> {
        self.write(console, |path, output| output.save(&draw()?, path))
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
