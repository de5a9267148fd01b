//! A source on its way to a board, with each stage ready to be drawn.

use super::Provenance;
use crate::figure::text::Typesetter;
use crate::figure::{Content, Figure, Panel, Scene, SourceView, Style, source};
use crate::formats::BoardFile;
use crate::play::best_play;
use crate::problems::Instance;
use crate::reduce::{Notes, Options, Registry};
use crate::rules::Position;
use crate::verify::with_opening_spoiled;
use crate::{Budget, Error, ErrorKind, Result};

pub(crate) struct Stages<'a> {
    instance: &'a Instance,
    /// Its board, or why no reduction takes it. The graph itself can be drawn either way.
    board: Result<(BoardFile, Notes)>,
    provenance: Provenance<'a>,
}

impl<'a> Stages<'a> {
    /// Compiles an instance, and plays its board if asked to.
    pub fn compile(
        registry: &'a Registry,
        instance: &'a Instance,
        options: &Options,
        play: bool,
        start: Option<usize>,
    ) -> Result<Stages<'a>> {
        let member = registry.choose(instance, options);
        let provenance = Provenance {
            source: Some(instance),
            reduction: member.as_ref().ok().map(|&member| member.about()),
            best_after: (play && start.is_none()).then_some(0),
            ..Provenance::new(registry, "")
        };
        let compiled = match member.and_then(|member| member.compile(instance, options)) {
            Err(error) if error.kind() == ErrorKind::Invalid && start.is_none() => {
                return Ok(Stages { instance, board: Err(error), provenance });
            }
            compiled => compiled?,
        };
        // These notes hold more than a file's do.
        let notes = compiled.notes.clone();
        // The board of a knot or a link asks nothing.
        let file = if play && (start.is_some() || !matches!(compiled.position(), Position::Board(_))) {
            let budget = &options.limited_budget();
            let line = best_play(compiled.position(), start, budget)?;
            let (last, moves) = with_opening_spoiled(&compiled, line, budget)?;
            BoardFile::from(compiled).played(last, moves)
        } else {
            BoardFile::from(compiled)
        };
        options.budget.check_time()?;
        Ok(Stages { instance, board: Ok((file, notes)), provenance })
    }

    /// An instance whose board has been played already.
    pub fn played(instance: &'a Instance, file: &BoardFile) -> Result<Stages<'a>> {
        let provenance = Provenance { source: Some(instance), ..Provenance::new(Registry::built_in(), "") };
        Ok(Stages { instance, board: Ok((file.clone(), file.notes()?.unwrap_or_default())), provenance })
    }

    /// The same, for an instance that was read from this file.
    pub fn read_from(self, path: &'a str) -> Stages<'a> {
        Stages { provenance: Provenance { path, ..self.provenance }, ..self }
    }

    /// Some stages side by side.
    pub fn figure(&self, views: &[SourceView], style: &Style, budget: &Budget) -> Result<Figure> {
        let panel = |&view: &SourceView| {
            let content = match self.content(view, style, budget)? {
                Content::Board(scene) => Content::Board(Box::new(scene.styled_within(style, budget)?)),
                drawing => drawing,
            };
            Ok(Panel { content, caption: String::new(), typesetter: Typesetter::of(style) })
        };
        Ok(Figure::new(views.iter().map(panel).collect::<Result<_>>()?, style.clone()))
    }

    /// One stage. A board is left for the caller to style.
    pub fn content(&self, view: SourceView, style: &Style, budget: &Budget) -> Result<Content> {
        let board = self.board.as_ref().map(|(file, notes)| (file, notes)).map_err(Error::clone);
        let played = match view {
            SourceView::Board => {
                let file = board?.0;
                let scene = self.provenance.tell(Scene::of_within(file, budget)?, file);
                return Ok(Content::Board(Box::new(scene.into_owned())));
            }
            SourceView::Graph => board.ok(),
            _ => Some(board?),
        };
        Ok(Content::Source(Box::new(source::draw(self.instance, view, played, style)?)))
    }
}
