//! What a reader says when it has had to choose between two meanings of a file.

use crate::Error;

/// The warnings on one file.
pub(super) struct Warnings {
    file: String,
    texts: Vec<String>,
}

impl Warnings {
    pub fn on(file: &str) -> Warnings {
        Warnings { file: file.to_owned(), texts: Vec::new() }
    }

    /// Adds one, which gives its place and quotes its input just as an error does.
    pub fn add(&mut self, line: impl Into<Option<usize>>, message: impl Into<String>) {
        self.texts.push(Error::invalid(message).at(line).in_file(&self.file).to_string());
    }

    pub fn into_texts(self) -> Vec<String> {
        self.texts
    }
}
