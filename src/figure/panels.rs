//! A figure of panels, each a board or a drawing of a source.

use std::path::Path;

use super::board::Plate;
use super::canvas::{Drawing, Point, point};
use super::sheet::{self, Sheet};
use super::{Format, Output, Scene, Sketch, font};
use crate::{Budget, Result};

pub(crate) enum Content {
    Board(Box<Scene<'static>>),
    Source(Sketch),
}

pub(crate) struct Panel {
    pub content: Content,
    pub caption: String,
}

impl Panel {
    fn scene(&self) -> Option<&Scene<'static>> {
        if let Content::Board(scene) = &self.content { Some(scene) } else { None }
    }
}

/// Boards and drawings of sources, side by side as panels (a), (b), (c).
pub struct Figure {
    pub(crate) panels: Vec<Panel>,
    /// The number of panels in each row; the last repeats.
    pub(crate) columns: Vec<usize>,
    pub(crate) has_letters: bool,
    /// The size that holds unless the caller gives one.
    pub(crate) size: Output,
}

impl Figure {
    /// Panels in one row.
    pub(crate) fn new(panels: Vec<Panel>) -> Figure {
        Figure { has_letters: panels.len() > 1, panels, columns: Vec::new(), size: Output::default() }
    }

    /// The bytes of the figure. The same description always gives the same bytes.
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        match self.only_board() {
            Some(scene) if format == Format::Html => scene.render(format, output),
            _ => self.sized(output).render(&self.sheet(output), format),
        }
    }

    /// Writes the figure whole, in the format that the path's extension names.
    pub fn save(&self, path: impl AsRef<Path>, output: &Output) -> Result<()> {
        self.save_within(path.as_ref(), output, &Budget::default())
    }

    pub(crate) fn save_within(&self, path: &Path, output: &Output, budget: &Budget) -> Result<()> {
        match self.only_board() {
            Some(scene) if Format::of(path)? == Format::Html => scene.save_within(path, output, budget),
            _ => self.sized(output).save_within(&self.sheet(output), path, budget),
        }
    }

    fn only_board(&self) -> Option<&Scene<'static>> {
        self.panels[0].scene().filter(|_| self.panels.len() == 1)
    }

    fn sized(&self, output: &Output) -> Output {
        let Output { cell, width, height, .. } = if output.has_size() { *output } else { self.size };
        Output { cell, width, height, ..*output }
    }

    pub(super) fn sheet(&self, output: &Output) -> Sheet<'_> {
        let largest = |panels: &[Panel]| {
            let boards = panels.iter().filter_map(|panel| panel.scene().map(Plate::span));
            boards.reduce(|a, b| point(a.x.max(b.x), a.y.max(b.y)))
        };
        let (mut zooms, mut whole) = (Vec::new(), Point::default());
        for row in sheet::rows(&self.panels, &self.columns) {
            // A source is enlarged toward the boards, so that both can be read at one size.
            let most = largest(row).or(largest(&self.panels)).unwrap_or_default() * 0.8;
            let mut span = Point::default();
            for panel in row {
                let (zoom, size) = match &panel.content {
                    Content::Board(scene) => (1.0, Plate::span(scene)),
                    Content::Source(sketch) => {
                        let zoom = (most.x / sketch.size().x).min(most.y / sketch.size().y).max(1.0);
                        (zoom, sketch.size() * zoom)
                    }
                };
                zooms.push(zoom);
                span = point(span.x + size.x + 1.0, span.y.max(size.y));
            }
            whole = point(whole.x.max(span.x), whole.y + span.y);
        }
        let text = self.sized(output).type_size(whole);
        let panels = self.panels.iter().zip(zooms).enumerate().map(|(number, (panel, zoom))| {
            let drawing: Box<dyn Drawing> = match &panel.content {
                Content::Board(scene) => Box::new(Plate::new(scene, text)),
                Content::Source(sketch) => Box::new(sketch.zoomed(zoom)),
            };
            let letter = if self.has_letters { format!("({}) ", letter(number)) } else { String::new() };
            (drawing, letter + &font::printable(&panel.caption))
        });
        let has_legend =
            self.panels.iter().filter_map(Panel::scene).any(|scene| scene.style.legend == Some(true));
        Sheet::new(panels.collect(), &self.columns, text, has_legend)
    }
}

/// a to z, then aa, bb and so on.
fn letter(number: usize) -> String {
    char::from(b'a' + (number % 26) as u8).to_string().repeat(number / 26 + 1)
}
