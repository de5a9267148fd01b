//! Painting pixels, a strip at a time. Each look is painted once and copied wherever it stands.

use std::collections::HashMap;
use std::io;

use tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::figure::canvas::{Canvas, Colour, Drawing, Look, Mark, Point, Step, View, point};
use crate::figure::knotwork;

/// About how many pixels are painted at a time.
const STRIP: u32 = 1 << 20;

/// The width and height in pixels of a drawing at `scale` pixels a cell.
pub(in crate::figure) fn pixels(drawing: &dyn Drawing, scale: f64) -> [u32; 2] {
    let size = drawing.size() * scale;
    [size.x, size.y].map(|length| (length.round() as u32).max(1))
}

pub(super) struct Raster {
    strip: Pixmap,
    /// The picture's row at the top of the strip.
    top: u32,
    scale: f64,
    /// By look, width and height: at a fractional scale, cells differ by a pixel.
    sprites: HashMap<(Look, i64, i64), Pixmap>,
}

impl Raster {
    pub fn new(drawing: &dyn Drawing, scale: f64) -> io::Result<Raster> {
        let [width, height] = pixels(drawing, scale);
        let strip = Pixmap::new(width, (STRIP / width).max(128).min(height));
        let strip = strip.ok_or_else(|| io::Error::other("the picture is too wide"))?;
        Ok(Raster { strip, top: 0, scale, sprites: HashMap::new() })
    }

    /// Hands on the picture after `step` moves, as rows of red, green and blue bytes.
    pub fn paint(
        &mut self,
        drawing: &dyn Drawing,
        step: usize,
        mut rows: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let ([width, height], deep, scale) = (pixels(drawing, self.scale), self.strip.height(), self.scale);
        let mut bytes = vec![[0; 3]; width as usize * deep as usize];
        for top in (0..height).step_by(deep as usize) {
            if drawing.is_abandoned() {
                return Err(io::ErrorKind::TimedOut.into());
            }
            self.top = top;
            self.strip.data_mut().fill(255);
            let heights = f64::from(top) / scale..f64::from(top + deep) / scale;
            drawing.draw(self, &View { heights, scale, step });
            for (to, from) in bytes.iter_mut().zip(self.strip.data().as_chunks::<4>().0) {
                *to = [from[0], from[1], from[2]];
            }
            rows(bytes[..width as usize * deep.min(height - top) as usize].as_flattened())?;
        }
        Ok(())
    }

    /// The pixel of the strip nearest to a point.
    fn pixel(&self, point: Point) -> (i64, i64) {
        // The nudge makes a point halfway between pixels fall the same way however it was summed.
        let nearest = |length: f64| (length * self.scale + 0.5001).floor() as i64;
        (nearest(point.x), nearest(point.y) - i64::from(self.top))
    }

    /// Part of a row of the strip; nothing if that lies outside it.
    fn span(strip: &mut Pixmap, y: i64, left: i64, right: i64) -> &mut [[u8; 4]] {
        let width = i64::from(strip.width());
        if !(0..i64::from(strip.height())).contains(&y) {
            return &mut [];
        }
        let [first, end] = [left, right.max(left)].map(|x| (y * width + x.clamp(0, width)) as usize);
        &mut strip.data_mut().as_chunks_mut().0[first..end]
    }

    fn block(&mut self, corner: Point, size: Point, colour: Colour) {
        let ((left, top), (right, bottom)) = (self.pixel(corner), self.pixel(corner + size));
        let [red, green, blue] = colour.channels();
        for y in top.max(0)..bottom.min(i64::from(self.strip.height())) {
            Raster::span(&mut self.strip, y, left, right).fill([red, green, blue, 255]);
        }
    }

    /// Whether a mark can touch the strip.
    fn shows(&self, mark: &Mark) -> bool {
        let (least, most) = match mark {
            Mark::Blocks { .. } => return true,
            Mark::Text(label) => {
                (label.centre.y - label.reach().y - label.size, label.centre.y + label.reach().y + label.size)
            }
            Mark::Fill { outline, .. } => span_of(outline, 0.0),
            Mark::Stroke { outline, width, .. } => span_of(outline, *width),
        };
        self.pixel(point(0.0, most)).1 >= 0
            && self.pixel(point(0.0, least)).1 <= i64::from(self.strip.height())
    }
}

fn span_of(outline: &[Step], margin: f64) -> (f64, f64) {
    outline.iter().copied().fold((f64::MAX, f64::MIN), |span, mut step| {
        step.points()
            .iter()
            .fold(span, |(least, most), at| (least.min(at.y - margin), most.max(at.y + margin)))
    })
}

impl Canvas for Raster {
    fn mark(&mut self, mark: &Mark) {
        if let Mark::Blocks { blocks, colour } = mark {
            blocks.iter().for_each(|&[corner, size]| self.block(corner, size, *colour));
        } else if self.shows(mark) {
            let origin = point(0.0, f64::from(self.top) / self.scale);
            paint(&mut self.strip, mark, point(self.scale, self.scale), origin);
        }
    }

    fn tile(&mut self, corner: Point, look: Look) {
        let ((left, top), (right, bottom)) = (self.pixel(corner), self.pixel(corner + point(1.0, 1.0)));
        let (width, height) = ((right - left).max(1), (bottom - top).max(1));
        let sprite = self.sprites.entry((look, width, height)).or_insert_with(|| {
            let mut sprite =
                Pixmap::new(width as u32, height as u32).expect("a cell is no larger than the picture");
            // The sprite's edge clips the lines, so they run on well past it.
            for mark in knotwork::marks(look, Some(0.3)) {
                paint(&mut sprite, &mark, point(width as f64, height as f64), Point::default());
            }
            sprite
        });
        for (y, row) in (top..).zip(sprite.data().as_chunks::<4>().0.chunks(width as usize)) {
            for (below, above) in Raster::span(&mut self.strip, y, left, right).iter_mut().zip(row) {
                let through = 255 - u16::from(above[3]);
                *below = std::array::from_fn(|i| {
                    above[i].saturating_add(((u16::from(below[i]) * through + 127) / 255) as u8)
                });
            }
        }
    }

    fn squares(&mut self, corner: Point, side: f64, colours: &[Colour]) {
        for (index, &colour) in colours.iter().enumerate() {
            self.block(corner + point(index as f64 * side, 0.0), point(side, side), colour);
        }
    }
}

/// Paints a mark on a pixmap whose top left is at `origin`.
fn paint(pixmap: &mut Pixmap, mark: &Mark, scale: Point, origin: Point) {
    let brush = |colour: Colour| {
        let ([red, green, blue], mut paint) = (colour.channels(), Paint::default());
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    let (outline, colour, width) = match mark {
        Mark::Blocks { .. } => unreachable!("blocks are filled by whole pixels"),
        Mark::Fill { outline, colour } => (outline, *colour, None),
        Mark::Stroke { outline, colour, width } => {
            (outline, *colour, Some((width * (scale.x + scale.y) / 2.0) as f32))
        }
        Mark::Text(label) => (&label.outline(), label.colour, None),
    };
    let mut builder = PathBuilder::new();
    let pixel =
        |point: Point| (((point.x - origin.x) * scale.x) as f32, ((point.y - origin.y) * scale.y) as f32);
    for step in outline {
        match *step {
            Step::Move(to) => builder.move_to(pixel(to).0, pixel(to).1),
            Step::Line(to) => builder.line_to(pixel(to).0, pixel(to).1),
            Step::Curve(points) => {
                let [a, b, c] = points.map(pixel);
                builder.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
            }
            Step::Close => builder.close(),
        }
    }
    let Some(path) = builder.finish() else { return };
    match width {
        Some(width) => {
            let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &brush(colour), &stroke, Transform::identity(), None);
        }
        None => pixmap.fill_path(&path, &brush(colour), FillRule::Winding, Transform::identity(), None),
    }
}
