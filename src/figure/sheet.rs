//! Several panels on one sheet, in rows, lettered and captioned.

use super::Sketch;
use super::canvas::{Canvas, Colour, Drawing, Label, Point, View, draw_at, point};
use super::text::Text;

/// Cuts a list into rows of the given lengths, of which the last repeats.
pub(super) fn rows<'a, T>(mut items: &'a [T], lengths: &'a [usize]) -> impl Iterator<Item = &'a [T]> {
    let last = lengths.last().copied().unwrap_or(usize::MAX);
    let lengths = lengths.iter().copied().chain(std::iter::repeat(last));
    lengths.map_while(move |length| items.split_off(..length.min(items.len())).filter(|row| !row.is_empty()))
}

pub(super) struct Panel<'a> {
    pub drawing: Box<dyn Drawing + 'a>,
    pub caption: Vec<Text>,
}

pub(super) struct Sheet<'a> {
    panels: Vec<(Point, Box<dyn Drawing + 'a>)>,
    captions: Sketch,
}

impl<'a> Sheet<'a> {
    /// Lays out panels with their captions. Rows are centred. So is each panel in its row's height,
    /// unless they `hang` from its top.
    pub fn new(panels: Vec<Panel<'a>>, lengths: &[usize], text: f64, hang: bool) -> Sheet<'a> {
        let (gap, leading, edge) = (text * 1.2, text * 1.3, text * 0.3);
        let widest = |panel: &Panel| {
            panel
                .caption
                .iter()
                .map(|line| line.width() * text + 2.0 * edge)
                .fold(panel.drawing.size().x, f64::max)
        };
        let span = |row: &[Panel]| row.iter().map(widest).sum::<f64>() + gap * (row.len() - 1) as f64;
        let width = rows(&panels, lengths).map(span).fold(0.0, f64::max);

        let (mut captions, mut corners, mut top, mut bottom) = (Sketch::default(), Vec::new(), 0.0, 0.0);
        for row in rows(&panels, lengths) {
            let mut left = (width - span(row)) / 2.0;
            let height = row.iter().map(|panel| panel.drawing.size().y).fold(0.0, f64::max);
            for panel in row {
                let (size, widest) = (panel.drawing.size(), widest(panel));
                let down = if hang { 0.0 } else { (height - size.y) / 2.0 };
                corners.push(point(left + (widest - size.x) / 2.0, top + down));
                for (number, line) in panel.caption.iter().enumerate() {
                    let centre = point(left + widest / 2.0, top + height + (number as f64 + 0.6) * leading);
                    captions.text(line.clone(), centre, text, Colour::BLACK);
                }
                left += widest + gap;
            }
            let lines = row.iter().map(|panel| panel.caption.len()).max().unwrap_or(0);
            bottom = top + height + if lines > 0 { lines as f64 * leading + edge } else { 0.0 };
            top = bottom + gap * 0.6;
        }
        let panels = corners.into_iter().zip(panels.into_iter().map(|panel| panel.drawing)).collect();
        Sheet { panels, captions: captions.on_paper(point(width, bottom)) }
    }
}

impl Drawing for Sheet<'_> {
    fn size(&self) -> Point {
        self.captions.size()
    }

    fn steps(&self) -> usize {
        self.panels.iter().map(|(_, panel)| panel.steps()).max().unwrap_or(0)
    }

    fn labels(&self) -> Vec<&Label> {
        self.panels.iter().flat_map(|(_, panel)| panel.labels()).chain(self.captions.labels()).collect()
    }

    fn draw(&self, canvas: &mut dyn Canvas, view: &View) {
        self.panels.iter().for_each(|(corner, panel)| draw_at(&**panel, *corner, canvas, view));
        self.captions.draw(canvas, view);
    }
}
