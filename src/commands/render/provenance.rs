//! What a command knows of a board that its file does not say. The viewer tells it to the reader.

use std::path::Path;

use crate::figure::Scene;
use crate::formats::BoardFile;
use crate::problems::{Instance, Players};
use crate::reduce::{About, Registry};
use crate::verify::lift_by;

#[derive(Clone, Copy)]
pub(crate) struct Provenance<'a> {
    pub registry: &'a Registry,
    /// The path of the file that was read, or nothing.
    pub path: &'a str,
    /// The instance, if the board has just been compiled from it.
    pub source: Option<&'a Instance>,
    /// The reduction that did so.
    pub reduction: Option<&'a About>,
    /// If the best play was searched for: the number of moves that had been made before.
    pub best_after: Option<usize>,
}

impl<'a> Provenance<'a> {
    /// No more than where a board was read from.
    pub fn new(registry: &'a Registry, path: &'a str) -> Provenance<'a> {
        Provenance { registry, path, source: None, reduction: None, best_after: None }
    }

    /// Adds it to the scene of a file.
    pub fn tell<'s>(self, mut scene: Scene<'s>, file: &BoardFile) -> Scene<'s> {
        let background = &mut scene.background;
        // The folder is left out, so that a page is the same wherever it is made.
        background.title =
            Path::new(self.path).file_name().unwrap_or_default().to_string_lossy().into_owned();
        background.best_after = self.best_after;
        let Some(origin) = &mut background.origin else { return scene };
        origin.source = self.source.cloned().or(origin.source.take());
        origin.reduction = self.reduction.map(|about| (about.name, about.theorem)).or(origin.reduction);
        // Checking a game's claims would mean solving its source. Moves that solve nothing do not lift.
        if !file.moves().is_empty() && Players::of(file.position()) != Some(Players::Two) {
            let lifted = lift_by(self.registry, file, None).ok();
            origin.solution = lifted.map(|(source, witness)| source.name(&witness));
        }
        scene
    }
}
