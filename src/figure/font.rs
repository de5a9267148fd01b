//! Text as outlines, in DejaVu Sans, so that a figure needs no font on the machine.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::{Label, Point, Step, point};

/// How far below a label's centre its baseline lies, in font sizes.
pub(crate) const BASELINE: f64 = 0.33;

pub(super) static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is sound"));

/// Each character's glyph, and its width in font sizes.
pub(super) fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f64)> + '_ {
    text.chars().map(|character| {
        let glyph = FACE.glyph_index(character).unwrap_or_default();
        (glyph, f64::from(FACE.glyph_hor_advance(glyph).unwrap_or(0)) / f64::from(FACE.units_per_em()))
    })
}

/// The width of a line of text, in font sizes.
pub(crate) fn width(text: &str) -> f64 {
    glyphs(text).map(|(_, advance)| advance).sum()
}

impl Label {
    /// Half the width and height that it covers.
    pub fn reach(&self) -> Point {
        let (along, across) = (width(&self.text) * self.size / 2.0, self.size / 2.0);
        if self.upward { point(across, along) } else { point(along, across) }
    }
}

/// Text that came from a file, fit for one line of any format.
pub(super) fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c })
        .collect()
}

/// Breaks text at spaces into lines of at most `room` font sizes, where its words allow.
pub(super) fn wrap(text: &str, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut().filter(|line| width(line) + width(" ") + width(word) <= room) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The outline to fill for a label.
pub(crate) fn outline(label: &Label) -> Vec<Step> {
    let mut pen = Pen { label, left: -width(&label.text) / 2.0, at: Point::default(), steps: Vec::new() };
    for (glyph, advance) in glyphs(&label.text) {
        FACE.outline_glyph(glyph, &mut pen);
        pen.left += advance;
    }
    pen.steps
}

struct Pen<'a> {
    label: &'a Label,
    left: f64,
    at: Point,
    steps: Vec<Step>,
}

impl Pen<'_> {
    fn go(&mut self, x: f32, y: f32) -> Point {
        let em = f64::from(FACE.units_per_em());
        let offset = point(self.left + f64::from(x) / em, BASELINE - f64::from(y) / em) * self.label.size;
        self.at = self.label.centre + if self.label.upward { point(offset.y, -offset.x) } else { offset };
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
