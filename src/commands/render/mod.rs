//! Drawing any file. What must be compiled or played first is, and `figure` is handed the result.

mod description;
mod fragment;
mod provenance;
mod stages;
mod subject;

use std::path::Path;

use serde::Serialize;

use crate::figure::{Figure, Format, Output, Scene, SourceView, Style};
use crate::file::yaml::FileKind;
use crate::formats::{self, BoardFile, ReadOptions, yaml_kind};
use crate::gadget::Gadget;
use crate::play::best_play;
use crate::reduce::{Options, Registry};
use crate::rules::{Owner, Position};
use crate::{Error, Result, Source};
pub(crate) use provenance::Provenance;
pub(crate) use stages::Stages;
use subject::Opener;

/// Choices for [`render`]. Start from `RenderOptions::default()` and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RenderOptions {
    /// Whether to simulate or solve first. By default a source is, and a board is not.
    pub play: Option<bool>,
    /// Simulate from this column.
    pub start: Option<usize>,
    /// A source's panels; by default those that tell most.
    pub views: Vec<SourceView>,
    /// How boards look.
    pub style: Style,
    /// The figure's size.
    pub output: Output,
    /// How a source is read.
    pub read: ReadOptions,
    /// How a source is compiled, and the budget for all the work.
    pub compile: Options,
}

impl RenderOptions {
    /// Whether anything is set that only a source can use.
    fn is_for_source(&self) -> bool {
        let Options { players, inputs, output, pieces, paper_or, reduction, .. } = &self.compile;
        let compiles = players.is_some()
            || inputs.is_some()
            || output.is_some()
            || pieces.is_some()
            || reduction.is_some()
            || self.compile.names_hands();
        let reads = self.read.directed || self.read.format.is_some() || self.read.independent.is_some();
        compiles || *paper_or || reads || !self.views.is_empty()
    }
}

/// What [`render`] did.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RenderReport {
    /// The file that was written.
    pub figure: String,
    /// What was asked for and could not be shown, and what was ambiguous in the file.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// Draws a board, a gadget, a source instance or a figure's description, in the format that the
/// extension of `out` names.
pub fn render(
    registry: &Registry,
    source: &Source,
    out: &Path,
    options: &RenderOptions,
) -> Result<RenderReport> {
    render_with(registry, source, out, options, &mut |path| Source::open(path, *source.limits()))
}

/// Draws a lone piece or an open fragment, all of one colour.
///
/// It is the name of a kind, or a grid whose rows end at line ends or at `/`. Unlike a board's, its open
/// sides may face its edge.
pub fn render_fragment(
    rows: &str,
    owner: Owner,
    out: &Path,
    options: &RenderOptions,
) -> Result<RenderReport> {
    if options.is_for_source() || options.play.is_some() || options.start.is_some() {
        return Err(Error::invalid("a fragment is only drawn, and is neither compiled nor played"));
    }
    let RenderOptions { style, output, compile, .. } = options;
    let scene = fragment::scene(rows, owner, style, &output.limits)?.styled(style)?;
    Ok(RenderReport {
        figure: out.display().to_string(),
        warnings: scene.save_within(out, output, &compile.budget)?,
    })
}

/// The same as [`render`], with `open` for the files that a description names.
pub(crate) fn render_with(
    registry: &Registry,
    source: &Source,
    out: &Path,
    options: &RenderOptions,
    open: Opener,
) -> Result<RenderReport> {
    let kind = if options.is_for_source() { None } else { yaml_kind(source)? };
    let mut job = Job { source, out, options, warnings: Vec::new() };
    let drawn = match kind {
        Some(kind) if kind.is_board() => job.board(registry),
        Some(FileKind::Figure | FileKind::Gadget) if options.play.is_some() || options.start.is_some() => {
            Err(Error::invalid("only a board or a source can be played"))
        }
        Some(FileKind::Figure) => job.description(open),
        Some(FileKind::Gadget) => job.gadget(),
        _ => job.instance(registry),
    };
    job.warnings.extend(drawn.map_err(|error| error.in_file(source.name()))?);
    Ok(RenderReport { figure: out.display().to_string(), warnings: job.warnings })
}

struct Job<'a> {
    source: &'a Source,
    out: &'a Path,
    options: &'a RenderOptions,
    warnings: Vec<String>,
}

/// Each of these draws one kind of file, and gives the figure's warnings.
impl Job<'_> {
    fn board(&mut self, registry: &Registry) -> Result<Vec<String>> {
        let RenderOptions { play, start, style, output, compile, .. } = self.options;
        let mut file = BoardFile::read(self.source)?;
        let mut provenance = Provenance::new(registry, self.source.name());
        if *play == Some(true) || start.is_some() {
            file = file.before_simulation();
            provenance.best_after = start.is_none().then_some(file.moves().len());
            let (last, moves) = best_play(file.position(), *start, &compile.limited_budget())?;
            if moves.is_empty() {
                self.warnings.push("play found no move to make, so the board is drawn as it is".to_owned());
            }
            file = file.played(last, moves);
        }
        let is_simulated = matches!(file.position(), Position::Simulation(_)) && !file.moves().is_empty();
        if style.arrows == Some(true) && !is_simulated {
            self.warnings.push("arrows need a simulation that has been played".to_owned());
        }
        if style.numbers == Some(true) && file.moves().is_empty() {
            self.warnings.push("numbers need a board with moves, so play it first".to_owned());
        }
        let budget = &compile.budget;
        let mut scene = Scene::of_within(&file, budget)?;
        if Format::of(self.out)? == Format::Html {
            scene = provenance.tell(scene, &file);
        }
        scene.styled_within(style, budget)?.save_within(self.out, output, budget)
    }

    fn description(&self, open: Opener) -> Result<Vec<String>> {
        let figure =
            Figure::read_with(self.source, open, &self.options.style, self.options.compile.limited_budget())?;
        figure.save_within(self.out, &self.options.output, &self.options.compile.budget)
    }

    fn gadget(&self) -> Result<Vec<String>> {
        let gadget = Gadget::read(self.source)?;
        let board = gadget.board()?;
        Scene::of_gadget(&gadget, &board, None).styled(&self.options.style)?.save_within(
            self.out,
            &self.options.output,
            &self.options.compile.budget,
        )
    }

    fn instance(&mut self, registry: &Registry) -> Result<Vec<String>> {
        let RenderOptions { play, start, views, style, output, read, compile } = self.options;
        let reading = formats::read_with_gadgets(self.source, *read, compile.library())?;
        self.warnings.extend(reading.warnings);
        let instance = match &reading.instances[..] {
            [only] => only.as_ref().map_err(Error::clone)?,
            many => {
                let why =
                    format!("the file holds {} instances, which cannot share one output file", many.len());
                return Err(Error::invalid(why));
            }
        };
        let views = match &views[..] {
            // The viewer shows one board.
            [] if Format::of(self.out)? == Format::Html => &[SourceView::Board],
            [] => SourceView::usual(instance),
            views => views,
        };
        let stages = Stages::compile(registry, instance, compile, *play != Some(false), *start)?;
        stages.read_from(self.source.name()).figure(views, style, &compile.budget)?.save_within(
            self.out,
            output,
            &compile.budget,
        )
    }
}
