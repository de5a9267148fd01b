//! The PDF back end. Each look is a form, drawn once and placed wherever it stands.

use std::io;

use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};

use super::pdf_font::{Subset, deflate};
use super::{LEAST_PAGE, Looks, OVERHANG};
use crate::figure::canvas::{Canvas, Colour, Drawing, Label, Look, Mark, Point, Step, View, point};
use crate::figure::knotwork;
use crate::figure::text::Glyph;

/// `cell` is in points of 1/72 inch.
pub(in crate::figure) fn render(drawing: &dyn Drawing, cell: f64) -> io::Result<Vec<u8>> {
    let (size, mut page) = (drawing.size() * cell, Painter::new());
    let size = point(size.x.max(LEAST_PAGE), size.y.max(LEAST_PAGE));
    page.content.transform([cell as f32, 0.0, 0.0, -cell as f32, 0.0, size.y as f32]);
    drawing.draw(&mut page, &View::WHOLE);

    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    // pdfTeX warns when it includes a later version.
    pdf.set_version(1, 4);
    let [catalogue, tree, leaf, content] = std::array::from_fn(|_| next.bump());
    pdf.catalog(catalogue).pages(tree);
    pdf.pages(tree).kids([leaf]).count(1);
    pdf.stream(content, &deflate(&page.content.finish())).filter(Filter::FlateDecode);
    let fonts: Vec<Ref> =
        page.fonts.iter().map(|font| font.embed(&mut pdf, &mut next)).collect::<io::Result<_>>()?;
    let forms: Vec<Ref> = page.looks.all().iter().map(|&look| form(&mut pdf, next.bump(), look)).collect();

    let mut leaf = pdf.page(leaf);
    leaf.parent(tree).media_box(Rect::new(0.0, 0.0, size.x as f32, size.y as f32)).contents(content);
    let mut resources = leaf.resources();
    let names: Vec<String> = (0..fonts.len()).map(font_name).collect();
    resources.fonts().pairs(names.iter().map(|name| Name(name.as_bytes())).zip(fonts));
    let names: Vec<String> = (0..forms.len()).map(form_name).collect();
    resources.x_objects().pairs(names.iter().map(|name| Name(name.as_bytes())).zip(forms));
    resources.finish();
    leaf.finish();
    Ok(pdf.finish())
}

fn font_name(id: usize) -> String {
    format!("F{id}")
}

fn form_name(id: usize) -> String {
    format!("T{id}")
}

fn form(pdf: &mut Pdf, id: Ref, look: Look) -> Ref {
    let mut painter = Painter::new();
    knotwork::marks(look, None).iter().for_each(|mark| painter.mark(mark));
    let (least, most) = (-OVERHANG as f32, 1.0 + OVERHANG as f32);
    let bytes = deflate(&painter.content.finish());
    let mut form = pdf.form_xobject(id, &bytes);
    form.bbox(Rect::new(least, least, most, most)).filter(Filter::FlateDecode);
    form.resources();
    id
}

struct Painter {
    content: Content,
    looks: Looks,
    fonts: Vec<Subset>,
}

/// A length with no more digits than print can show.
fn short(length: f64) -> f32 {
    ((length * 1000.0).round() / 1000.0) as f32
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.channels().map(|channel| short(f64::from(channel) / 255.0))
}

impl Painter {
    fn new() -> Painter {
        let mut content = Content::new();
        content.set_line_join(LineJoinStyle::RoundJoin);
        Painter { content, looks: Looks::default(), fonts: Vec::new() }
    }

    fn fill_with(&mut self, colour: Colour) {
        let [red, green, blue] = shares(colour);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn trace(&mut self, outline: &[Step]) {
        for step in outline {
            match *step {
                Step::Move(to) => self.content.move_to(short(to.x), short(to.y)),
                Step::Line(to) => self.content.line_to(short(to.x), short(to.y)),
                Step::Curve([a, b, c]) => self.content.cubic_to(
                    short(a.x),
                    short(a.y),
                    short(b.x),
                    short(b.y),
                    short(c.x),
                    short(c.y),
                ),
                Step::Close => self.content.close_path(),
            };
        }
    }

    fn text(&mut self, label: &Label) {
        self.fill_with(label.colour);
        let bars = label.bars();
        if !bars.is_empty() {
            self.trace(&bars);
            self.content.fill_nonzero();
        }
        self.content.begin_text();
        let is_level = |a: &Glyph, b: &Glyph| a.font.is(&b.font) && a.size == b.size && a.at.y == b.at.y;
        for run in label.text.glyphs().chunk_by(is_level) {
            self.glyphs(label, run);
        }
        self.content.end_text();
    }

    /// Shows glyphs of one font and size that share a baseline.
    fn glyphs(&mut self, label: &Label, run: &[Glyph]) {
        let first = &run[0];
        let id = self.fonts.iter().position(|subset| subset.is_of(&first.font)).unwrap_or_else(|| {
            self.fonts.push(Subset::of(&first.font));
            self.fonts.len() - 1
        });
        let (Point { x, y }, size) = (label.place(first.at), label.size * first.size);
        let matrix =
            if label.upward { [0.0, -size, -size, 0.0, x, y] } else { [size, 0.0, 0.0, -size, x, y] };
        self.content.set_font(Name(font_name(id).as_bytes()), 1.0).set_text_matrix(matrix.map(short));
        let mut shown = self.content.show_positioned();
        let (mut items, mut pen) = (shown.items(), first.at.x);
        for glyph in run {
            let (code, width) = self.fonts[id].encode(glyph);
            let thousandths_back = ((pen - glyph.at.x) / glyph.size * 1000.0).round();
            if thousandths_back != 0.0 {
                items.adjust(thousandths_back as f32);
            }
            items.show(Str(&code.to_be_bytes()));
            pen = glyph.at.x + width * glyph.size;
        }
    }
}

impl Canvas for Painter {
    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Blocks { blocks, colour } => {
                self.fill_with(*colour);
                for [corner, size] in blocks {
                    self.content.rect(short(corner.x), short(corner.y), short(size.x), short(size.y));
                }
                self.content.fill_nonzero();
            }
            Mark::Fill { outline, colour } => {
                self.fill_with(*colour);
                self.trace(outline);
                self.content.fill_nonzero();
            }
            Mark::Stroke { outline, colour, width } => {
                let [red, green, blue] = shares(*colour);
                self.content.set_stroke_rgb(red, green, blue).set_line_width(short(*width));
                self.trace(outline);
                self.content.stroke();
            }
            Mark::Text(label) => self.text(label),
        }
    }

    fn tile(&mut self, corner: Point, look: Look) {
        let name = form_name(self.looks.id(look));
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, short(corner.x), short(corner.y)]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
    }
}
