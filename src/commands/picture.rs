//! The figure of a companion game's position or result.

use std::path::Path;

use crate::Result;
use crate::figure::{Format, Output, Scene, Sketch};
use crate::rules::Board;

/// A figure of a companion game, ready for any [`Format`].
#[derive(Clone, Debug)]
pub struct Picture(Subject);

#[derive(Clone, Debug)]
enum Subject {
    Sketch(Sketch),
    Board(Board),
}

impl Picture {
    pub(super) fn of(sketch: Sketch) -> Picture {
        Picture(Subject::Sketch(sketch))
    }

    pub(super) fn of_board(board: Board) -> Picture {
        Picture(Subject::Board(board))
    }

    /// The bytes of the figure.
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        match &self.0 {
            Subject::Sketch(sketch) => sketch.render(format, output),
            Subject::Board(board) => Scene::new(board).render(format, output),
        }
    }

    /// Writes the figure whole, in the format that the path's extension names.
    pub fn save(&self, path: impl AsRef<Path>, output: &Output) -> Result<()> {
        match &self.0 {
            Subject::Sketch(sketch) => sketch.save(path.as_ref(), output),
            Subject::Board(board) => Scene::new(board).save(path, output),
        }
    }
}
