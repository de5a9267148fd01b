//! Fitting a figure's panels and their text to its size.
//!
//! Text has a size on paper, and all else is measured in cells. Captions and labels in the margin
//! make the figure more cells wide, so at a given width its cells shrink, and the text is then more
//! cells wide again. The figure is laid out afresh until its cells are as large as its text assumed.

use std::collections::BTreeSet;
use std::path::Path;

use super::board::{Plate, Stage};
use super::canvas::{Drawing, Point, point};
use super::lettering::{Lettering, Omissions};
use super::sheet::{self, Sheet};
use super::source::SourcePicture;
use super::text::Typesetter;
use super::{Format, Output, Style, ignored};
use crate::{Budget, Result};

/// If the size has not settled after this many layouts, the text is wider than the figure.
const MOST_LAYOUTS: usize = 12;
/// In millimetres: cells smaller than the first are worth a taller figure, and under the second no band shows.
const CRAMPED_CELL: f64 = 2.5;
const HAIRLINE_CELL: f64 = 0.3;
/// In millimetres, what leaves room for a caption on a small page.
const TALLEST_COLUMN: f64 = 180.0;

pub(super) enum Part<'a> {
    Board(Box<Stage<'a>>),
    Source(&'a SourcePicture),
}

pub(super) struct Composition<'a> {
    /// Each panel, and its caption with a typesetter for it.
    pub parts: Vec<(Part<'a>, String, Typesetter)>,
    /// The number of panels in each row; the last repeats. With none, they may stand in a row or a column.
    pub columns: &'a [usize],
    pub style: &'a Style,
}

/// Where the panels go, before any text.
struct Arrangement {
    columns: Vec<usize>,
    /// How much each panel is enlarged.
    zooms: Vec<f64>,
    size: Point,
}

impl Part<'_> {
    fn stage(&self) -> Option<&Stage<'_>> {
        if let Part::Board(stage) = self { Some(stage) } else { None }
    }
}

impl Composition<'_> {
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        output.render(&self.fit(format, output, &Budget::default())?.0, format)
    }

    /// Writes the figure, and gives its warnings.
    pub fn save(&self, path: &Path, output: &Output, budget: &Budget) -> Result<Vec<String>> {
        let (sheet, warnings) = self.fit(Format::of(path)?, output, budget)?;
        output.save_within(&sheet, path, budget)?;
        Ok(warnings)
    }

    pub fn fit(&self, format: Format, output: &Output, budget: &Budget) -> Result<(Sheet<'_>, Vec<String>)> {
        let (sheet, omissions) = self.best_layout(format, output, budget)?;

        let styles: Vec<&Style> = self.stages().map(|stage| stage.style()).collect();
        let is_overview = output.is_overview(sheet.size(), format);
        let mut warnings = ignored::by_picture(self.style, &styles, output, format, is_overview);
        warnings.extend(omissions.warnings());
        warnings.extend(missing_glyphs(&sheet, format));
        let cell = output.cell_on_paper(sheet.size(), format).filter(|_| !format.is_raster());
        if let Some(cell) = cell.filter(|&cell| cell < HAIRLINE_CELL) {
            warnings.push(format!(
                "a cell is only {cell:.2} mm, too small to show its bands; enlarge the figure or crop it"
            ));
        }
        Ok((sheet, warnings))
    }

    fn stages(&self) -> impl Iterator<Item = &Stage<'_>> {
        self.parts.iter().filter_map(|(part, ..)| part.stage())
    }

    fn settle(
        &self,
        arrangement: &Arrangement,
        format: Format,
        output: &Output,
        budget: &Budget,
    ) -> Result<(Sheet<'_>, Omissions)> {
        let size = arrangement.size;
        let is_overview = output.is_overview(size, format);
        let lay_out = |lettering| self.lay_out(arrangement, &Lettering { is_overview, ..lettering }, budget);
        let is_on_paper = output.cell_on_paper(size, format).is_some();
        if !is_on_paper && self.style.font_size.is_none() {
            return lay_out(Lettering::on_screen(size));
        }
        let dpi = is_on_paper.then(|| output.resolution(format));
        let usual = Lettering::usual_size(self.style.font_size, dpi)?;
        let cell_of = |size: Point| output.cell(size, format).millimetres_at(dpi.unwrap_or(96.0));
        let mut assumed = cell_of(size);
        for attempt in 0..MOST_LAYOUTS {
            let (sheet, omissions) = lay_out(Lettering::on_paper(assumed, usual))?;
            let cell = cell_of(sheet.size());
            if cell >= assumed * (1.0 - 1e-9) {
                return Ok((sheet, omissions));
            }
            // Aiming ever lower ends the approach, which would otherwise go on for ever.
            assumed = cell * (1.0 - 0.006 * (1 + attempt * attempt / 2) as f64);
        }
        let (sheet, _) = lay_out(Lettering { has_room: false, ..Lettering::on_paper(cell_of(size), usual) })?;
        let mut omissions = Omissions::default();
        omissions.sorts.insert("all its text");
        Ok((sheet, omissions))
    }

    /// The rows that were asked for. With none it is one row, or a column where a row would be cramped.
    fn best_layout(
        &self,
        format: Format,
        output: &Output,
        budget: &Budget,
    ) -> Result<(Sheet<'_>, Omissions)> {
        let asked = self.settle(&self.in_rows(self.columns.to_vec()), format, output, budget)?;
        let is_free = self.columns.is_empty() && self.parts.len() > 1;
        let cramped =
            output.cell_on_paper(asked.0.size(), format).filter(|&cell| is_free && cell < CRAMPED_CELL);
        let Some(cramped) = cramped else { return Ok(asked) };
        let column = self.settle(&self.in_rows(vec![1]), format, output, budget)?;
        let size = column.0.size();
        let is_better = |cell: f64| cell > 1.2 * cramped && cell * size.y <= TALLEST_COLUMN;
        Ok(if output.cell_on_paper(size, format).is_some_and(is_better) { column } else { asked })
    }

    fn in_rows(&self, columns: Vec<usize>) -> Arrangement {
        let largest = |parts: &[(Part, String, Typesetter)]| {
            let boards = parts.iter().filter_map(|(part, ..)| Some(part.stage()?.span()));
            boards.reduce(|a, b| point(a.x.max(b.x), a.y.max(b.y)))
        };
        let (mut zooms, mut size) = (Vec::new(), Point::default());
        for row in sheet::rows(&self.parts, &columns) {
            // A source is enlarged toward the boards, so that both can be read at one size.
            let elsewhere = largest(&self.parts).map(|board| point(board.x, board.y * 0.6));
            let most = largest(row).or(elsewhere).unwrap_or_default() * 0.8;
            let mut span = Point::default();
            for (part, ..) in row {
                let (zoom, own) = match part {
                    Part::Board(stage) => (1.0, stage.span() + point(0.5, 0.5)),
                    Part::Source(picture) => {
                        let own = picture.size();
                        ((most.x / own.x).min(most.y / own.y).max(1.0), own)
                    }
                };
                zooms.push(zoom);
                span = point(span.x + own.x * zoom, span.y.max(own.y * zoom));
            }
            size = point(size.x.max(span.x), size.y + span.y);
        }
        Arrangement { columns, zooms, size }
    }

    fn lay_out(
        &self,
        arrangement: &Arrangement,
        lettering: &Lettering,
        budget: &Budget,
    ) -> Result<(Sheet<'_>, Omissions)> {
        /// In font sizes, so that a caption under a narrow panel is not one word a line.
        const NARROWEST_CAPTION: f64 = 7.0;
        let (mut panels, mut omissions) = (Vec::new(), Omissions::default());
        for ((part, caption, typesetter), &zoom) in self.parts.iter().zip(&arrangement.zooms) {
            let drawing: Box<dyn Drawing> = match part {
                Part::Board(stage) => Box::new(Plate::new(stage, lettering, &mut omissions, budget)?),
                Part::Source(picture) => Box::new(picture.lettered(zoom, lettering, &mut omissions)),
            };
            let room = (drawing.size().x / lettering.usual).max(NARROWEST_CAPTION);
            let lines = if lettering.has_room { typesetter.paragraph(caption, room)? } else { Vec::new() };
            panels.push(sheet::Panel { drawing, caption: lines });
        }
        let has_legend = self.stages().any(|stage| stage.style().legend == Some(true));
        Ok((Sheet::new(panels, &arrangement.columns, lettering.usual, has_legend), omissions))
    }
}

fn missing_glyphs(drawing: &dyn Drawing, format: Format) -> Option<String> {
    const SHOWN: usize = 10;
    let missing: BTreeSet<char> =
        drawing.labels().into_iter().flat_map(|label| label.text.missing()).collect();
    let first = *missing.first()?;
    let more = if missing.len() > SHOWN { "…" } else { "" };
    let outcome = match format {
        Format::Svg | Format::Html => "the reader may see empty boxes",
        _ => "they are drawn as empty boxes",
    };
    Some(format!(
        "the font lacks some characters ({}{more}, from U+{:04X}), so {outcome}; give a font that has them",
        missing.iter().take(SHOWN).collect::<String>(),
        u32::from(first)
    ))
}
