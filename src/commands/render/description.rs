//! A figure's description: a YAML file that a makefile can rebuild it from.

use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use super::subject::{Opener, Studio, Subject};
use crate::figure::style::parsed;
use crate::figure::{Figure, Length, Output, Panel, Style};
use crate::file::yaml::{Document, FileKind};
use crate::{Budget, Error, Result, Source};

const MOST_PANELS: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    #[serde(default, deserialize_with = "length")]
    cell: Option<Length>,
    #[serde(default, deserialize_with = "length")]
    width: Option<Length>,
    #[serde(default, deserialize_with = "length")]
    height: Option<Length>,
    columns: Option<Columns>,
    letters: Option<bool>,
    #[serde(default)]
    style: Style,
    #[serde(borrow)]
    panels: Vec<Subject<'a>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`columns` must be a number, or a list with one for each row")]
enum Columns {
    Each(usize),
    ByRow(Vec<usize>),
}

fn length<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Length>, D::Error> {
    parsed(from).map(Some)
}

impl Figure {
    /// Reads a description, and plays whatever its panels ask for. The files that it names are
    /// looked for beside it.
    pub fn read(source: &Source) -> Result<Figure> {
        let mut open = |path: &Path| Source::open(path, *source.limits());
        Figure::read_with(
            source,
            &mut open,
            &Style::default(),
            Budget::default().with_limits(*source.limits()),
        )
    }

    /// The same, with a style that overrides the description's.
    pub(crate) fn read_with(source: &Source, open: Opener, style: &Style, budget: Budget) -> Result<Figure> {
        source.read(|text| {
            let document = Document::new(text);
            match document.kind()? {
                FileKind::Figure => {}
                other => return Err(document.not_a("a figure's description", other)),
            }
            let raw: Raw = document.parse()?;
            let columns = match raw.columns {
                Some(Columns::Each(count)) => vec![count],
                Some(Columns::ByRow(counts)) => counts,
                None => Vec::new(),
            };
            if columns.contains(&0) {
                return Err(Error::invalid("a row needs at least one panel").at(document.key_line("columns")));
            }
            match raw.panels.len() {
                0 => Err(Error::invalid("a figure needs at least one panel")),
                1..=MOST_PANELS => Ok(()),
                _ => Err(Error::limit(format!("a figure has at most {MOST_PANELS} panels"))),
            }
            .map_err(|error| error.at(document.key_line("panels")))?;

            let folder = Path::new(source.name()).parent().unwrap_or(Path::new(""));
            let mut studio = Studio { document: &document, folder, open, limits: *source.limits(), budget };
            let panel = |subject: &Subject| -> Result<Panel> {
                let content = studio.content(subject, &style.over(&subject.style.over(&raw.style)))?;
                Ok(Panel { content, caption: subject.caption.clone() })
            };
            let figure = Figure::new(raw.panels.iter().map(panel).collect::<Result<_>>()?);
            let size = Output { cell: raw.cell, width: raw.width, height: raw.height, ..Output::default() };
            Ok(Figure { columns, size, has_letters: raw.letters.unwrap_or(figure.has_letters), ..figure })
        })
    }
}
