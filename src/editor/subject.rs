//! What most calls begin from: the text of a file, and the budget for the work on it.

use serde::Deserialize;
use serde_json::{Value, json};

use super::folder::Folder;
use crate::commands::checked_library;
use crate::figure::Scene;
use crate::figure::viewer::BoardData;
use crate::file::yaml::FileKind;
use crate::formats::{self, BoardFile, ReadOptions};
use crate::problems::{Instance, bits};
use crate::reduce::Options;
use crate::{Budget, Error, Limits, Result, Source};

/// The page holds a board several times over, and sends it with each change.
pub(super) const MOST_CELLS: usize = 1_000_000;

pub(super) struct Work<'a> {
    pub folder: &'a Folder,
    pub limits: Limits,
    pub budget: Budget,
}

impl<'a> Work<'a> {
    pub fn new(folder: &'a Folder, limits: Limits, budget: Budget) -> Work<'a> {
        Work { folder, limits, budget: budget.with_limits(limits) }
    }

    /// The limits for a board that the page is to show.
    fn page_limits(&self) -> Limits {
        Limits { cells: self.limits.cells.min(MOST_CELLS as u64), ..self.limits }
    }

    /// What the viewer's `Board` and `Painter` need of a scene.
    pub fn picture(&self, scene: &Scene) -> Result<Value> {
        Ok(json!(BoardData::of(scene, &self.limits, &self.budget)?))
    }

    pub fn picture_of(&self, file: &BoardFile) -> Result<Value> {
        self.picture(&Scene::of_within(file, &self.budget)?)
    }
}

/// A file as it stands in the page.
#[derive(Deserialize)]
pub(super) struct Subject {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub options: Choices,
}

/// How a source is compiled. These are also keys of a figure's description.
#[derive(Default, Deserialize)]
pub(super) struct Choices {
    pub players: Option<u8>,
    pub pieces: Option<String>,
    pub inputs: Option<String>,
    pub output: Option<usize>,
    pub reduction: Option<String>,
    pub blue: Option<String>,
    pub red: Option<String>,
    /// A folder of the user's gadgets.
    pub gadgets: Option<String>,
}

/// A source that is ready to be compiled.
pub(super) struct Prepared {
    pub instance: Instance,
    /// The reader's.
    pub warnings: Vec<String>,
    pub options: Options,
}

/// The kinds of file, as far as the editor treats them differently.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Sort {
    Board,
    Gadget,
    Figure,
    Source,
    /// One of our files that the editor has no check for.
    Text,
}

impl Subject {
    pub fn source(&self, work: &Work) -> Source {
        Source::new(&self.name, &*self.text).with_limits(work.page_limits())
    }

    /// Its kind if it is one of our YAML files.
    pub fn kind(&self, work: &Work) -> Result<Option<FileKind>> {
        formats::yaml_kind(&self.source(work))
    }

    pub fn sort(&self, work: &Work) -> Result<Sort> {
        Ok(match self.kind(work)? {
            Some(kind) if kind.is_board() => Sort::Board,
            Some(FileKind::Gadget) => Sort::Gadget,
            Some(FileKind::Figure) => Sort::Figure,
            Some(FileKind::GadgetSet | FileKind::Progress | FileKind::Strategy) => Sort::Text,
            _ => Sort::Source,
        })
    }

    pub fn board(&self, work: &Work) -> Result<BoardFile> {
        BoardFile::read(&self.source(work))
    }

    /// Its one instance, and the options that the user has chosen for it.
    pub fn prepared(&self, work: &Work) -> Result<Prepared> {
        self.prepared_with(self.compile_options(work)?, work)
    }

    pub fn prepared_with(&self, options: Options, work: &Work) -> Result<Prepared> {
        let reading =
            formats::read_with_gadgets(&self.source(work), ReadOptions::default(), options.library())?;
        match <[_; 1]>::try_from(reading.instances) {
            Ok([instance]) => Ok(Prepared { instance: instance?, warnings: reading.warnings, options }),
            Err(all) => Err(Error::invalid(format!("the editor takes one instance, not {}", all.len()))),
        }
    }

    pub fn compile_options(&self, work: &Work) -> Result<Options> {
        let Choices { players, pieces, inputs, output, reduction, blue, red, gadgets } = &self.options;
        let library = |folder: &str| {
            let names = work.folder.gadget_files(folder)?;
            let files = names.iter().map(|name| work.folder.source(name)).collect::<Result<Vec<_>>>()?;
            checked_library(&files, &work.budget)
        };
        Ok(Options {
            players: *players,
            pieces: pieces.as_deref().map(str::parse).transpose()?,
            inputs: inputs.as_deref().map(bits).transpose()?,
            output: *output,
            reduction: reduction.clone(),
            blue: blue.as_deref().map(str::parse).transpose()?,
            red: red.as_deref().map(str::parse).transpose()?,
            gadgets: gadgets.as_deref().map(library).transpose()?,
            limits: work.page_limits(),
            budget: work.budget.clone(),
            ..Options::default()
        })
    }
}
