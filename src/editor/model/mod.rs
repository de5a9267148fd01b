//! A file as the page draws it.
//!
//! The library's types are legal by construction, and a drawing in progress is not: sides clash, and a
//! vertex lacks an edge. A model holds such a state, and is written as the ordinary file that says it.
//! Whether that file is legal is for the ordinary readers to say.

mod board;
mod gadget;
mod graph;
mod grid;
mod places;
mod sections;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::api::problem;
use super::subject::{Sort, Subject, Work};
use crate::file::yaml::{Document, FileKind};
use crate::{Error, Result};
pub(super) use board::BoardModel;
pub(super) use gadget::GadgetModel;
use graph::GraphModel;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Model {
    Board(BoardModel),
    Gadget(GadgetModel),
    Graph(GraphModel),
}

/// Top-level keys that change together, and their lines.
#[derive(PartialEq)]
struct Part {
    keys: &'static [&'static str],
    text: String,
}

#[derive(Serialize)]
pub(super) struct Written {
    text: String,
    /// What the file could not keep.
    warnings: Vec<String>,
}

/// A file's sort, and its model or why it has none. A graph in another program's format is `foreign`:
/// it can be drawn, but is written back only as YAML.
pub(super) fn read(subject: &Subject, work: &Work) -> Value {
    let is_foreign = matches!(subject.kind(work), Ok(None));
    let instance = || subject.prepared(work).map(|prepared| prepared.instance);
    let model = match is_foreign {
        true => instance().and_then(|instance| GraphModel::of(&instance)).map(Model::Graph),
        false => Model::read(&subject.text),
    };
    let model = model.map(|mut model| {
        if let Model::Graph(graph) = &mut model {
            places::fill(graph, instance().ok().as_ref());
        }
        model
    });
    json!({
        "sort": if let Ok(Model::Gadget(_)) = model { Some(Sort::Gadget) } else { subject.sort(work).ok() },
        "isForeign": is_foreign,
        "model": model.as_ref().ok(),
        "why": model.as_ref().err().map(problem),
    })
}

impl Model {
    pub fn read(text: &str) -> Result<Model> {
        // A contract is typed, and while it is half typed the file is no YAML.
        match Document::new(&sections::replace(text, &["contract"], "")).kind()? {
            kind if kind.is_board() => BoardModel::read(text).map(Model::Board),
            FileKind::Gadget => GadgetModel::read(text).map(Model::Gadget),
            kind @ (FileKind::Graph | FileKind::ConstraintGraph | FileKind::WeightedConstraintGraph) => {
                GraphModel::read(text, kind).map(Model::Graph)
            }
            other => Err(Error::invalid(format!("a {} is edited as text", other.name()))),
        }
    }

    fn parts(&self) -> Result<Vec<Part>> {
        match self {
            Model::Board(board) => board.parts(),
            Model::Gadget(gadget) => gadget.parts(),
            Model::Graph(graph) => graph.parts(),
        }
    }

    /// The file for this model. Where it agrees with the `old` one, that keeps its wording and comments.
    pub fn write_into(&self, old: &str) -> Result<Written> {
        let parts = self.parts()?;
        if let Model::Gadget(gadget) = self {
            gadget.check_names()?;
        }
        let mut warnings = match self {
            Model::Board(board) => board.warnings(),
            _ => Vec::new(),
        };
        let is_alike = |model: &Model| std::mem::discriminant(model) == std::mem::discriminant(self);
        let old_model = Model::read(old).ok().filter(|model| is_alike(model) && sections::is_by_lines(old));
        let Some(old_parts) = old_model.and_then(|model| model.parts().ok()) else {
            return Ok(Written { text: parts.into_iter().map(|part| part.text).collect(), warnings });
        };
        let mut text = old.to_owned();
        for part in parts.iter().filter(|part| !old_parts.contains(part)) {
            text = sections::replace(&text, part.keys, &part.text);
        }
        for (key, what) in [("moves", "record of moves"), ("compiled", "compiler's notes")] {
            if !sections::only(old, &[key]).is_empty() && sections::only(&text, &[key]).is_empty() {
                warnings.push(format!("the board has changed, so its {what} had to go; Undo goes back"));
            }
        }
        Ok(Written { text, warnings })
    }
}

#[cfg(test)]
mod tests;
