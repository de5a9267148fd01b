//! Writing a drawing: its format and its size.

use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;
use std::sync::OnceLock;

use super::Length;
use super::backend::{gif, pdf, png, raster, svg, tikz};
use super::canvas::{Drawing, Point, point};
use super::page::Page;
use super::timed::Timed;
use crate::error::keyword;
use crate::file::write_whole;
use crate::{Budget, Error, Limits, Result, Setting};

/// Below this many pixels a cell, bands cannot be told apart and a board is drawn as an overview.
pub(super) const DETAIL: f64 = 4.0;

/// In millimetres: the type area of an A4 or letter page, the thinnest figure that is made by default, and
/// the longest that TeX can hold.
const TYPE_AREA: Point = point(160.0, 220.0);
const THINNEST: f64 = 8.0;
const LONGEST_PAGE: f64 = 5000.0;

/// A format of picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Network Graphics.
    Png,
    /// Scalable Vector Graphics.
    Svg,
    /// Portable Document Format, with its font embedded.
    Pdf,
    /// A `tikzpicture` for LaTeX.
    Tikz,
    /// An animation of the moves.
    Gif,
    /// A web page in one file. For a board it is a viewer.
    Html,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(extension: &str) -> Result<Format> {
        use Format::{Gif, Html, Pdf, Png, Svg, Tikz};
        let names = [
            ("png", Png),
            ("svg", Svg),
            ("pdf", Pdf),
            ("tex", Tikz),
            ("tikz", Tikz),
            ("gif", Gif),
            ("html", Html),
        ];
        keyword("format of figure", extension, &names)
    }
}

/// The format of figures that go to standard output or to another name with no extension. Like
/// standard output, it belongs to the whole process.
static UNNAMED_FORMAT: OnceLock<Format> = OnceLock::new();

impl Format {
    /// The format that a path's extension names.
    pub fn of(path: &Path) -> Result<Format> {
        let format = match path.extension() {
            Some(extension) => extension.to_string_lossy().parse(),
            None => UNNAMED_FORMAT.get().copied().ok_or_else(|| {
                Error::syntax("this name has no extension, such as .png, to give the figure's format")
                    .mended_by(Setting::FigureFormat)
            }),
        };
        format.map_err(|error| error.in_file(path.display()))
    }

    pub(super) fn is_raster(self) -> bool {
        matches!(self, Format::Png | Format::Gif)
    }

    /// Makes this the format of every name with no extension. The program calls it once, as it starts.
    pub(crate) fn use_when_unnamed(self) {
        _ = UNNAMED_FORMAT.set(self);
    }
}

/// How a figure is written. Start from `Output::default()` and set what you need.
///
/// If several sizes are set, the smallest holds. With none, a cell is 40 pixels, or 7 mm in PDF and
/// TikZ, and less on a board so large that it needs it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// The side of a cell, in pixels.
    pub cell_pixels: Option<u32>,
    /// The side of a cell.
    pub cell: Option<Length>,
    /// The width of the whole figure.
    pub width: Option<Length>,
    /// The height of the whole figure.
    pub height: Option<Length>,
    /// Pixels an inch, for a PNG or GIF whose size is in millimetres; 300 by default.
    pub dpi: Option<u32>,
    /// Whether TikZ is wrapped in a document of its own.
    pub standalone: bool,
    /// Limits on the size of the picture.
    pub limits: Limits,
}

impl Output {
    pub(super) fn has_size(&self) -> bool {
        self.asked(Point::default()).next().is_some()
    }

    /// The sides of a cell that the sizes given would mean.
    fn asked(&self, size: Point) -> impl Iterator<Item = Length> {
        let cell_pixels = self.cell_pixels.map(|pixels| Length::Pixels(f64::from(pixels.max(1))));
        let wholes = [(self.width, size.x), (self.height, size.y)]
            .map(|(whole, cells)| Some(whole?.times(1.0 / cells)));
        [cell_pixels, self.cell].into_iter().chain(wholes).flatten()
    }

    pub(super) fn resolution(&self, format: Format) -> f64 {
        if format.is_raster() { f64::from(self.dpi.unwrap_or(300)) } else { 96.0 }
    }

    /// The side of a cell in a drawing of this size.
    pub(super) fn cell(&self, size: Point, format: Format) -> Length {
        let dpi = self.resolution(format);
        let within =
            |pixels: f64| match (pixels / (size.x * size.y)).sqrt().min(30_000.0 / size.x.max(size.y)) {
                scale if scale >= 1.0 => Length::Pixels(scale.floor().min(40.0)),
                scale => Length::Pixels(1.0 / (1.0 / scale).ceil()),
            };
        let smallest = self.asked(size).min_by(|a, b| a.pixels(dpi).total_cmp(&b.pixels(dpi)));
        smallest.unwrap_or_else(|| match format {
            Format::Png => within(30e6),
            Format::Gif => within(1e6),
            Format::Svg | Format::Html => Length::Pixels(40.0),
            Format::Pdf | Format::Tikz => {
                let fitting = (TYPE_AREA.x / size.x).min(TYPE_AREA.y / size.y);
                // A long strip runs over the page's width sooner than become a hairline.
                let visible = (THINNEST / size.x.min(size.y)).min(Output::largest_cell(size));
                Length::Millimetres(fitting.max(visible).min(7.0))
            }
        })
    }

    /// In millimetres, the largest cell that a page can hold a drawing of this size at.
    pub(super) fn largest_cell(size: Point) -> f64 {
        0.99 * LONGEST_PAGE / size.x.max(size.y)
    }

    /// The side of a cell in millimetres, if the figure has a size on paper.
    pub(super) fn cell_on_paper(&self, size: Point, format: Format) -> Option<f64> {
        let cell = self.cell(size, format);
        let is_printed =
            matches!(format, Format::Pdf | Format::Tikz) || self.dpi.is_some() && format.is_raster();
        let is_on_paper = is_printed || matches!(cell, Length::Millimetres(_));
        is_on_paper.then(|| cell.millimetres_at(self.resolution(format)))
    }

    /// Whether a board of this size is drawn as an overview.
    pub(super) fn is_overview(&self, size: Point, format: Format) -> bool {
        format.is_raster() && self.cell(size, format).pixels(self.resolution(format)) < DETAIL
    }

    fn check(&self, drawing: &dyn Drawing, format: Format) -> Result<()> {
        let (size, cell) = (drawing.size(), self.cell(drawing.size(), format));
        let (scale, longest) = (cell.pixels(self.resolution(format)), size.x.max(size.y));
        if !(scale > 0.0 && scale.is_finite()) {
            return Err(Error::invalid("a figure's size must be positive"));
        }
        // A vector format spends about as much on a cell as a raster does on a pixel.
        let [width, height] = raster::pixels(drawing, if format.is_raster() { scale } else { 1.0 });
        self.limits.check_pixels(u64::from(width) * u64::from(height))?;
        let why = match format {
            Format::Png if width > 1 << 22 => "a PNG is at most 4,194,304 pixels wide",
            Format::Gif if width.max(height) > u32::from(u16::MAX) => "a GIF is at most 65,535 pixels a side",
            Format::Pdf | Format::Tikz if longest * cell.millimetres() > LONGEST_PAGE => {
                "a page is at most 5 m a side"
            }
            Format::Tikz if size.x * size.y > 25_000.0 || longest > 16_000.0 => {
                "TeX has no room for more than 25,000 cells; crop the figure, or write a PDF"
            }
            _ => return Ok(()),
        };
        Err(Error::limit(why))
    }

    fn write(&self, drawing: &dyn Drawing, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let (cell, dpi) = (self.cell(drawing.size(), format), self.resolution(format));
        match format {
            Format::Png => {
                let is_on_paper = matches!(cell, Length::Millimetres(_)) || self.dpi.is_some();
                png::write(drawing, cell.pixels(dpi), is_on_paper.then_some(dpi), out)
            }
            Format::Gif => gif::write(drawing, cell.pixels(dpi), out),
            Format::Svg => out.write_all(svg::render(drawing, cell).as_bytes()),
            Format::Pdf => out.write_all(&pdf::render(drawing, cell.pixels(96.0) * 72.0 / 96.0)?),
            Format::Tikz => {
                out.write_all(tikz::render(drawing, cell.millimetres(), self.standalone).as_bytes())
            }
            Format::Html => {
                let (style, body) = (
                    "svg { display: block; margin: auto; max-width: 100%; height: auto }\n",
                    &svg::render(drawing, cell),
                );
                out.write_all(
                    Page { title: "Figure", style, body, data: &().into(), scripts: &[] }.html().as_bytes(),
                )
            }
        }
    }

    pub(super) fn render(&self, drawing: &dyn Drawing, format: Format) -> Result<Vec<u8>> {
        self.check(drawing, format)?;
        let mut bytes = Vec::new();
        self.write(drawing, format, &mut bytes).map_err(|cause| Error::io("encode the picture", cause))?;
        Ok(bytes)
    }

    /// Writes a drawing whole, in the format that the path's extension names. If the budget runs out
    /// first, any earlier file stays as it was.
    pub(super) fn save_within(&self, drawing: &dyn Drawing, path: &Path, budget: &Budget) -> Result<()> {
        let format = Format::of(path)?;
        self.check(drawing, format)?;
        budget.check_time()?;
        let drawing = Timed { drawing, budget };
        let written = write_whole(path, |out| {
            self.write(&drawing, format, out)?;
            if drawing.is_abandoned() { Err(io::ErrorKind::TimedOut.into()) } else { Ok(()) }
        });
        written.or_else(|error| budget.check_time().and(Err(error)))
    }
}
