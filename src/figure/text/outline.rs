//! A label as outlines to fill.

use ttf_parser::{GlyphId, OutlineBuilder};

use super::line::Glyph;
use crate::figure::canvas::{Label, Point, Step, point, rectangle};

/// How far below a label's centre its baseline lies, in font sizes.
pub(crate) const BASELINE: f64 = 0.33;

impl Label {
    /// Half the width and height that it covers.
    pub fn reach(&self) -> Point {
        let (along, across) = (self.text.width() * self.size / 2.0, self.size / 2.0);
        if self.upward { point(across, along) } else { point(along, across) }
    }

    /// Where a point of its line lies in the drawing.
    pub fn place(&self, at: Point) -> Point {
        let offset = (at + point(-self.text.width() / 2.0, BASELINE)) * self.size;
        self.centre + if self.upward { point(offset.y, -offset.x) } else { offset }
    }

    /// Its glyphs and its bars.
    pub fn outline(&self) -> Vec<Step> {
        let mut steps = self.bars();
        for glyph in self.text.glyphs() {
            let face = glyph.font.face();
            let scale = glyph.size / f64::from(face.units_per_em());
            let mut pen = Pen { label: self, glyph, scale, at: Point::default(), steps: &mut steps };
            face.outline_glyph(GlyphId(glyph.id), &mut pen);
        }
        steps
    }

    pub fn bars(&self) -> Vec<Step> {
        let mut steps: Vec<Step> =
            self.text.0.line.bars.iter().flat_map(|&[corner, size]| rectangle(corner, size)).collect();
        for at in steps.iter_mut().flat_map(Step::points) {
            *at = self.place(*at);
        }
        steps
    }
}

struct Pen<'a> {
    label: &'a Label,
    glyph: &'a Glyph,
    /// Font sizes in one of the font's own units.
    scale: f64,
    at: Point,
    steps: &'a mut Vec<Step>,
}

impl Pen<'_> {
    fn go(&mut self, x: f32, y: f32) -> Point {
        self.at = self.label.place(self.glyph.at + point(f64::from(x), -f64::from(y)) * self.scale);
        self.at
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.go(x, y);
        self.steps.push(Step::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.go(x, y);
        self.steps.push(Step::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, handle, to) = (self.at, self.go(x1, y1), self.go(x, y));
        let raise = |end: Point| end + (handle - end) * (2.0 / 3.0);
        self.steps.push(Step::Curve([raise(from), raise(to), to]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = [self.go(x1, y1), self.go(x2, y2), self.go(x, y)];
        self.steps.push(Step::Curve(curve));
    }

    fn close(&mut self) {
        self.steps.push(Step::Close);
    }
}
