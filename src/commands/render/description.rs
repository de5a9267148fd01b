//! A figure's description: a YAML file that a makefile can rebuild it from.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::subject::{Opener, Studio, Subject};
use crate::figure::text::Typesetter;
use crate::figure::{Figure, Font, Length, Output, Panel, Style};
use crate::file::yaml::{Document, FileKind, Text};
use crate::{Budget, Error, Result, Source};

const MOST_PANELS: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raw<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    cell: Option<Length>,
    width: Option<Length>,
    height: Option<Length>,
    columns: Option<Columns>,
    letters: Option<bool>,
    #[serde(borrow)]
    font: Option<Text<'a>>,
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
                None => vec![usize::MAX],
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
            let mut shared = style.over(&raw.style);
            if let Some(path) = raw.font.filter(|_| shared.font.is_none()) {
                shared.font = Some(Font::read(&open(&folder.join(&*path))?)?);
            }
            let mut studio = Studio { document: &document, folder, open, limits: *source.limits(), budget };
            let panel = |subject: &Subject| -> Result<Panel> {
                let style = style.over(&subject.style.over(&shared));
                let (caption, typesetter) = (&subject.caption, Typesetter::of(&style));
                if let Some(caption) = caption {
                    typesetter.check(caption).map_err(|error| error.at(studio.line(subject, caption)))?;
                }
                let caption = caption.as_deref().unwrap_or("").to_owned();
                Ok(Panel { content: studio.content(subject, &style)?, caption, typesetter })
            };
            let panels = raw.panels.iter().map(panel).collect::<Result<_>>()?;
            let figure = Figure::new(panels, shared);
            let size = Output { cell: raw.cell, width: raw.width, height: raw.height, ..Output::default() };
            Ok(Figure { columns, size, has_letters: raw.letters.unwrap_or(figure.has_letters), ..figure })
        })
    }
}
