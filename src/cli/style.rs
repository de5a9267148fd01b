//! The flags that set a figure's [`Style`].

use std::path::PathBuf;

use super::console::Console;
use crate::Result;
use crate::figure::{Colouring, Font, KnotChoice, Length, Style, ThemeName, Turn, Walls};

#[derive(clap::Args)]
#[command(next_help_heading = "Style")]
pub(super) struct StyleFlags {
    /// colour, colour-blind or greyscale
    #[arg(long)]
    theme: Option<ThemeName>,
    /// Colour bands by `owner`, by `knot`, or show one knot `alone` [default: owner]
    #[arg(long = "colour", alias = "color", value_name = "BY")]
    colouring: Option<Colouring>,
    /// The knot to pick out: winning, longest, none, or the longest through ROW,COLUMN
    #[arg(long)]
    knot: Option<KnotChoice>,
    /// faded, hatched, hidden or plain [default: faded on a compiled board]
    #[arg(long)]
    walls: Option<Walls>,
    /// Show only ROW,COLUMN:ROW,COLUMN, or a vertex, an edge or a kind of gadget by its name
    #[arg(long, value_name = "REGION")]
    crop: Option<String>,
    /// Show the board after this many of its moves
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Mark open ends
    #[arg(long, switch())]
    open_ends: Option<bool>,
    /// Number the two points of each open end, as the paper does
    #[arg(long, switch())]
    points: Option<bool>,
    /// Show a signal's way with arrows, and its dead ends with crosses
    #[arg(long, switch())]
    arrows: Option<bool>,
    /// Number the moves
    #[arg(long, switch())]
    numbers: Option<bool>,
    /// Number the rows and columns
    #[arg(long, switch())]
    coordinates: Option<bool>,
    /// Box and name the gadgets [default: true]
    #[arg(long, switch())]
    boxes: Option<bool>,
    /// Draw the grid's lines [default: true]
    #[arg(long, switch())]
    lines: Option<bool>,
    /// Add a legend
    #[arg(long, switch())]
    legend: Option<bool>,
    /// Mark the cells where a player can move
    #[arg(long, switch())]
    playable: Option<bool>,
    /// Turn the figure right, left or half round; its text stays upright
    #[arg(long, value_name = "WAY")]
    turn: Option<Turn>,
    /// Mirror the figure from left to right, before any turn
    #[arg(long, switch())]
    mirror: Option<bool>,
    /// Set $...$ in names, labels and captions as mathematics
    #[arg(long, switch())]
    math: Option<bool>,
    /// The size of text, such as 9pt; names may shrink by a quarter, but not under 6pt [default: 8pt on paper]
    #[arg(long, value_name = "LENGTH")]
    font_size: Option<Length>,
    /// A TrueType or OpenType font for the text [default: DejaVu Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl StyleFlags {
    pub fn style(self, console: &mut Console) -> Result<Style> {
        Ok(Style {
            theme: self.theme,
            colouring: self.colouring,
            knot: self.knot,
            walls: self.walls,
            crop: self.crop,
            step: self.step,
            open_ends: self.open_ends,
            points: self.points,
            arrows: self.arrows,
            numbers: self.numbers,
            coordinates: self.coordinates,
            boxes: self.boxes,
            lines: self.lines,
            legend: self.legend,
            playable: self.playable,
            turn: self.turn,
            mirror: self.mirror,
            math: self.math,
            font_size: self.font_size,
            font: self.font.map(|path| Font::read(&console.open(&path)?)).transpose()?,
        })
    }
}

pub(super) trait Switch {
    /// Makes `--flag` mean true, and allows `--flag=false`.
    fn switch(self) -> Self;
}

impl Switch for clap::Arg {
    fn switch(self) -> Self {
        let optional = self.num_args(0..=1).require_equals(true).default_missing_value("true");
        optional.value_name("BOOL").hide_possible_values(true)
    }
}
