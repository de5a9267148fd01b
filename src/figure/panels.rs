//! A figure of panels, each a board or a drawing of a source.

use std::path::Path;

use super::board::Stage;
use super::composition::{Composition, Part};
use super::source::SourcePicture;
use super::text::Typesetter;
use super::{Format, Output, Scene, Style};
use crate::{Budget, Result};

pub(crate) enum Content {
    Board(Box<Scene<'static>>),
    Source(Box<SourcePicture>),
}

pub(crate) struct Panel {
    pub content: Content,
    pub caption: String,
    /// For the caption.
    pub typesetter: Typesetter,
}

/// Boards and drawings of sources, side by side as panels (a), (b), (c).
pub struct Figure {
    pub(crate) panels: Vec<Panel>,
    /// The number of panels in each row; the last repeats. With none, the figure chooses a row or a column.
    pub(crate) columns: Vec<usize>,
    pub(crate) has_letters: bool,
    /// The size that holds unless the caller gives one.
    pub(crate) size: Output,
    /// What the panels share.
    pub(crate) style: Style,
}

impl Figure {
    pub(crate) fn new(panels: Vec<Panel>, style: Style) -> Figure {
        Figure { has_letters: panels.len() > 1, panels, columns: Vec::new(), size: Output::default(), style }
    }

    /// The bytes of the figure. The same description always gives the same bytes.
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        match self.only_board() {
            Some(scene) if format == Format::Html => scene.render(format, output),
            _ => self.composition(&Budget::default())?.render(format, &self.sized(output)),
        }
    }

    /// Writes the figure whole, in the format that the path's extension names.
    pub fn save(&self, path: impl AsRef<Path>, output: &Output) -> Result<()> {
        self.save_within(path.as_ref(), output, &Budget::default()).map(drop)
    }

    /// The same, giving a warning for each thing that it could not show.
    pub(crate) fn save_within(&self, path: &Path, output: &Output, budget: &Budget) -> Result<Vec<String>> {
        match self.only_board() {
            Some(scene) if Format::of(path)? == Format::Html => scene.save_within(path, output, budget),
            _ => self.composition(budget)?.save(path, &self.sized(output), budget),
        }
    }

    fn only_board(&self) -> Option<&Scene<'static>> {
        match &self.panels[..] {
            [Panel { content: Content::Board(scene), .. }] => Some(scene),
            _ => None,
        }
    }

    pub(super) fn sized(&self, output: &Output) -> Output {
        let Output { cell, width, height, .. } = if output.has_size() { *output } else { self.size };
        Output { cell, width, height, ..*output }
    }

    pub(super) fn composition(&self, budget: &Budget) -> Result<Composition<'_>> {
        let mut parts = Vec::new();
        for (number, panel) in self.panels.iter().enumerate() {
            let part = match &panel.content {
                Content::Board(scene) => Part::Board(Box::new(Stage::new(scene, budget)?)),
                Content::Source(picture) => Part::Source(picture),
            };
            let letter = if self.has_letters { format!("({}) ", letter(number)) } else { String::new() };
            parts.push((part, letter + &panel.caption, panel.typesetter.clone()));
        }
        Ok(Composition { parts, columns: &self.columns, style: &self.style })
    }
}

/// a to z, then aa, bb and so on.
fn letter(number: usize) -> String {
    char::from(b'a' + (number % 26) as u8).to_string().repeat(number / 26 + 1)
}
