//! `celtic render`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Status;
use super::console::Console;
use super::figure::SizeFlags;
use super::instance::InstanceArguments;
use super::style::{StyleFlags, Switch};
use crate::Result;
use crate::commands::{RenderOptions, render_fragment, render_with};
use crate::figure::{Colouring, Format, SourceView};
use crate::formats::holds_links;
use crate::reduce::Registry;
use crate::rules::Owner;

/// Draw a board, a gadget, a source instance or a figure's description
#[derive(Args)]
#[command(
    mut_arg("input", |input| input.required_unless_present("fragment").value_name("FILE").help("A board, a gadget, a source instance or a figure's description")),
    after_help = "Examples:
  celtic render final.yaml -o final.pdf --width 120mm --arrows --legend
  celtic render instances/puzzle.yaml --play -o solution.gif
  celtic render instances/prism.yaml -o prism.svg
  celtic render --fragment corner --owner red -o piece.pdf
  celtic render final.yaml -o viewer.html"
)]
pub(super) struct Render {
    /// Where to write the figure; the extension picks the format: png, svg, pdf, tex, gif or html
    #[arg(short = 'o', long = "out", value_name = "FIGURE")]
    out: PathBuf,
    /// In place of a file: a lone piece, by its kind or its character, or a grid with / between its rows
    #[arg(long, visible_alias = "piece", value_name = "ROWS", conflicts_with = "input")]
    fragment: Option<String>,
    /// The fragment's colour: white, blue or red [default: white]
    #[arg(long, value_name = "COLOUR", requires = "fragment", conflicts_with = "input")]
    owner: Option<Owner>,
    /// Simulate or solve a board first; a source always is, unless you pass --play=false
    #[arg(long, switch())]
    play: Option<bool>,
    /// Simulate from this column
    #[arg(long, value_name = "COLUMN", conflicts_with = "play")]
    start: Option<usize>,
    /// A source's panels, from graph, orthogonal, padded and board
    #[arg(long, value_name = "VIEWS", value_delimiter = ',')]
    view: Vec<SourceView>,
    #[command(flatten)]
    instance: InstanceArguments,
    #[command(flatten)]
    size: SizeFlags,
    #[command(flatten)]
    style: StyleFlags,
}

impl Render {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        Format::of(&self.out)?;
        let mut options = RenderOptions {
            play: self.play,
            start: self.start,
            views: self.view,
            style: self.style.style(console)?,
            output: self.size.output(console),
            read: self.instance.read_options(),
            compile: self.instance.options(console)?,
        };
        let report = match &self.fragment {
            Some(rows) => {
                console.check_output(Some(&self.out))?;
                render_fragment(rows, self.owner.unwrap_or(Owner::White), &self.out, &options)?
            }
            None => {
                let source = self.instance.open(console)?;
                console.check_output(Some(&self.out))?;
                if holds_links(&source, options.read.format) {
                    // A link's board asks nothing, and its knots are what there is to see.
                    options.play.get_or_insert(false);
                    options.style.colouring.get_or_insert(Colouring::Knot);
                }
                // A file that a description names is an input too, and must not be written over.
                let mut open = |path: &Path| {
                    let named = console.open(path)?;
                    console.check_output(Some(&self.out)).map(|()| named)
                };
                render_with(Registry::built_in(), &source, &self.out, &options, &mut open)?
            }
        };
        for warning in &report.warnings {
            console.warn(warning);
        }
        console.wrote(&self.out);
        console.object(|| &report);
        Ok(Status::Answered)
    }
}
