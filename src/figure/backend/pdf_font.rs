//! The part of a font that a PDF uses, embedded so that its text can be searched and copied.

use std::collections::BTreeMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, RawFace, Tag, name_id};

use super::checksum;
use crate::figure::text::{Font, Glyph};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

pub(super) struct Subset {
    font: Font,
    remapper: GlyphRemapper,
    /// By its number in the subset: each glyph's characters and width.
    used: BTreeMap<u16, (String, f64)>,
}

impl Subset {
    pub fn of(font: &Font) -> Subset {
        Subset { font: font.clone(), remapper: GlyphRemapper::new(), used: BTreeMap::new() }
    }

    pub fn is_of(&self, font: &Font) -> bool {
        self.font.is(font)
    }

    /// The code that shows a glyph, and how far that moves the pen, in font sizes.
    pub fn encode(&mut self, glyph: &Glyph) -> (u16, f64) {
        let code = self.remapper.remap(glyph.id);
        let (_, width) = self.used.entry(code).or_insert_with(|| {
            let face = self.font.face();
            let advance = face.glyph_hor_advance(GlyphId(glyph.id)).unwrap_or(0);
            (glyph.characters.clone(), f64::from(advance) / f64::from(face.units_per_em()))
        });
        (code, *width)
    }

    /// Writes the font's objects.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> io::Result<Ref> {
        let face = self.font.face();
        let is_true_type = face.tables().glyf.is_some();
        let [whole, glyphs, descriptor, file, characters] = std::array::from_fn(|_| next.bump());
        let name = self.name();
        let name = Name(name.as_bytes());
        pdf.type0_font(whole)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);

        let mut font = pdf.cid_font(glyphs);
        font.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let (mut widths, mut map) = (font.widths(), UnicodeCmap::new(Name(b"Characters"), IDENTITY));
        for (&code, (characters, width)) in &self.used {
            widths.consecutive(code, [*width as f32 * 1000.0]);
            if !characters.is_empty() {
                map.pair_with_multiple(code, characters.chars());
            }
        }
        widths.finish();
        font.finish();
        pdf.cmap(characters, &map.finish());

        let scaled = |units: i16| f32::from(units) * 1000.0 / f32::from(face.units_per_em());
        let bounds = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                scaled(bounds.x_min),
                scaled(bounds.y_min),
                scaled(bounds.x_max),
                scaled(bounds.y_max),
            ))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(80.0)
            .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), file);
        let subset = subsetter::subset(self.font.bytes(), 0, &self.remapper).map_err(io::Error::other)?;
        if is_true_type {
            pdf.stream(file, &deflate(&subset))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Length1"), subset.len() as i32);
        } else {
            // This version of PDF takes only the table of outlines.
            let outlines =
                RawFace::parse(&subset, 0).ok().and_then(|face| face.table(Tag::from_bytes(b"CFF ")));
            let outlines = outlines.ok_or_else(|| io::Error::other("the font has no outlines"))?;
            pdf.stream(file, &deflate(outlines))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        }
        Ok(whole)
    }

    /// Different subsets need different tags, or a paper that includes two figures may mix them up.
    fn name(&self) -> String {
        let sum = checksum(self.remapper.remapped_gids().map(u16::to_be_bytes));
        let tag: String =
            (0..6).map(|place| char::from(b'A' + (sum / 26u32.pow(place) % 26) as u8)).collect();
        let names =
            self.font.face().names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let name = names.filter_map(|name| name.to_string()).next();
        format!("{tag}+{}", name.as_deref().unwrap_or("Font"))
    }
}
