//! The sizes of type that a figure may use, and what it had to leave out to keep to them.

use std::collections::BTreeSet;

use super::Length;
use super::canvas::Point;
use crate::{Error, Result};

const POINT: f64 = 25.4 / 72.0;
/// In millimetres, the smallest text that goes on paper. It has a little to spare for rounding.
pub(super) const SMALLEST: f64 = 6.04 * POINT;
const USUAL: f64 = 8.0 * POINT;
/// The sizes that a name may take, beside the usual one.
const SHRINKING: [f64; 3] = [1.0, 0.875, 0.75];
/// On a screen, where the reader can zoom, names go by the cells instead.
const NAMES_ON_SCREEN: [f64; 3] = [0.62, 0.52, 0.42];

/// Sizes are in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lettering {
    /// For captions and legends.
    pub usual: f64,
    /// Those that names may take, the best first.
    pub names: [f64; 3],
    /// No text is smaller. It is 0 where sizes go by the cells.
    pub floor: f64,
    /// Whether the figure has room for any text.
    pub has_room: bool,
    /// Whether boards are drawn as overviews, with nothing on them.
    pub is_overview: bool,
}

impl Lettering {
    /// For a figure of about this size that has no size on paper: what would be 8 pt on a page's width.
    pub fn on_screen(size: Point) -> Lettering {
        let usual = (size.x.max(size.y * 0.7) / 48.0).max(0.38);
        Lettering { usual, names: NAMES_ON_SCREEN, floor: 0.0, has_room: true, is_overview: false }
    }

    /// For cells and a usual size of type that are known in millimetres.
    pub fn on_paper(cell: f64, usual: f64) -> Lettering {
        let names = SHRINKING.map(|share| (usual * share).max(SMALLEST) / cell);
        Lettering { usual: names[0], names, floor: names[2], has_room: true, is_overview: false }
    }

    /// The usual size of type in millimetres. A size in pixels is at `dpi`.
    pub fn usual_size(asked: Option<Length>, dpi: Option<f64>) -> Result<f64> {
        let size = asked.map_or(USUAL, |asked| asked.millimetres_at(dpi.unwrap_or(96.0)));
        if size < 0.99 * SMALLEST {
            return Err(Error::invalid(format!(
                "the font size is {:.1} pt, and must be at least 6 pt",
                size / POINT
            )));
        }
        Ok(size)
    }

    /// A size for text that is smaller than the usual.
    pub fn small(&self) -> f64 {
        (0.85 * self.usual).max(self.floor)
    }
}

/// What a figure leaves out for lack of room.
#[derive(Debug, Default)]
pub(super) struct Omissions {
    /// The first few labels that are dropped, and the number of all.
    examples: Vec<String>,
    dropped: usize,
    /// Labels that show only a kind or only a name.
    pub shortened: usize,
    /// Whole sorts of text, such as "the moves' numbers".
    pub sorts: BTreeSet<&'static str>,
}

impl Omissions {
    pub fn drop_label(&mut self, text: &str) {
        const EXAMPLES: usize = 3;
        self.dropped += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(format!("`{}`", text.chars().take(40).collect::<String>()));
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        let labels = |count: usize| if count == 1 { "1 label".to_owned() } else { format!("{count} labels") };
        let mut losses: Vec<String> = self.sorts.iter().map(|sort| format!("leaves out {sort}")).collect();
        if self.dropped > 0 {
            let more = if self.dropped > self.examples.len() { ", …" } else { "" };
            losses.push(format!("leaves out {} ({}{more})", labels(self.dropped), self.examples.join(", ")));
        }
        if self.shortened > 0 {
            losses.push(format!("shortens {}", labels(self.shortened)));
        }
        let explain = |loss: &String| format!("for lack of room the figure {loss}; enlarge it or crop it");
        losses.iter().map(explain).collect()
    }
}
