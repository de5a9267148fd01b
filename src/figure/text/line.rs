//! Glyphs in their places, and how plain text comes to be so: ordered by the Unicode bidirectional
//! algorithm, cut where the font changes, and shaped by HarfBuzz's rules.

use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;

use super::font::{Font, UPRIGHT};
use crate::figure::canvas::{Point, point};

/// Lengths are in font sizes, from the left end of the baseline, and y runs down.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    pub font: Font,
    /// Its number in the font, or 0 for the empty box that stands for a missing one.
    pub id: u16,
    pub at: Point,
    pub size: f64,
    /// The characters that it shows. Where several glyphs share some, the first has them.
    pub characters: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub glyphs: Vec<Glyph>,
    /// The bars over mathematics, each by its top left and size.
    pub bars: Vec<[Point; 2]>,
    pub width: f64,
    pub has_right_to_left: bool,
}

impl Line {
    /// Plain text in a font, with DejaVu Sans for what that lacks.
    pub(super) fn shaped(text: &str, font: &Font) -> Line {
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let paragraph = ParagraphBidiInfo::new(text, None);
        let (levels, runs) = paragraph.visual_runs(0..text.len());
        for run in runs {
            let is_backward = levels[run.start].is_rtl();
            line.has_right_to_left |= is_backward;
            let run = &text[run];
            let mut parts = by_font(run, font);
            if is_backward {
                parts.reverse();
            }
            for (font, part) in parts {
                line.shape(&run[part], font, is_backward);
            }
        }
        line
    }

    fn shape(&mut self, text: &str, font: &Font, is_backward: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_backward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&font.shaper), &mut buffer, ShapeOptions::new())
            .expect("the buffer is new and has a direction");

        let em = f64::from(font.shaper.units_per_em());
        let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let mut last_start = None;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            let end =
                starts.get(starts.partition_point(|&other| other <= start)).map_or(text.len(), |&end| end);
            let characters = if last_start == Some(start) { "" } else { &text[start..end] };
            last_start = Some(start);
            self.glyphs.push(Glyph {
                font: font.clone(),
                id: u16::try_from(info.glyph_id).unwrap_or(0),
                at: point(self.width + f64::from(position.x_offset) / em, -f64::from(position.y_offset) / em),
                size: 1.0,
                characters: characters.to_owned(),
            });
            self.width += f64::from(position.x_advance) / em;
        }
    }

    /// Adds another line at a point, at a fraction of its size.
    pub(super) fn put(&mut self, other: &Line, at: Point, size: f64) {
        let glyphs = other.glyphs.iter().map(|glyph| Glyph {
            at: at + glyph.at * size,
            size: glyph.size * size,
            ..glyph.clone()
        });
        self.glyphs.extend(glyphs);
        self.bars.extend(other.bars.iter().map(|&[corner, extent]| [at + corner * size, extent * size]));
        self.width = self.width.max(at.x + other.width * size);
        self.has_right_to_left |= other.has_right_to_left;
    }

    pub(super) fn append(&mut self, other: &Line) {
        self.put(other, point(self.width, 0.0), 1.0);
    }

    /// How far its ink rises above the baseline.
    pub(super) fn height(&self) -> f64 {
        let of_glyph = |glyph: &Glyph| {
            let face = glyph.font.face();
            let top = face.glyph_bounding_box(ttf_parser::GlyphId(glyph.id)).map_or(0, |bounds| bounds.y_max);
            f64::from(top) / f64::from(face.units_per_em()) * glyph.size - glyph.at.y
        };
        let of_bars = self.bars.iter().map(|[corner, _]| -corner.y);
        self.glyphs.iter().map(of_glyph).chain(of_bars).fold(0.0, f64::max)
    }
}

/// Cuts text into the stretches that a font has, and those that it leaves to DejaVu Sans.
fn by_font<'a>(text: &str, font: &'a Font) -> Vec<(&'a Font, Range<usize>)> {
    if font.is(&UPRIGHT) {
        return vec![(font, 0..text.len())];
    }
    let face = font.face();
    let mut parts: Vec<(&Font, Range<usize>)> = Vec::new();
    for (start, character) in text.char_indices() {
        let chosen = if face.glyph_index(character).is_some() { font } else { &UPRIGHT };
        let end = start + character.len_utf8();
        match parts.last_mut() {
            Some((last, part)) if last.is(chosen) => part.end = end,
            _ => parts.push((chosen, start..end)),
        }
    }
    parts
}
