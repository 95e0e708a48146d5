//! Text that can be searched and copied. The glyphs that are used become Type 3 fonts, so any font
//! serves.

use kurbo::{Affine, BezPath, Rect};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Ref, Str};

use super::stream::{Stream, trace};
use super::writer::{PdfWriter, compressed, rect};
use crate::draw::frame::{Glyph, Text};

/// Glyph units to an em.
const EM: f64 = 1000.0;

impl PdfWriter<'_> {
    pub(super) fn text(&mut self, text: &Text, stream: &mut Stream) {
        let size = text.size as f32;
        let mut current = None;
        stream.content.begin_text();
        for (glyph, at) in &text.glyphs {
            let (font, code) = self.glyphs.code(glyph, &mut self.next);
            if current.replace(font) != Some(font) {
                stream.content.set_font(Name(stream.resources.add("Font", font).as_bytes()), 1.0);
            }
            stream
                .content
                .set_text_matrix([size, 0.0, 0.0, -size, at.x as f32, at.y as f32])
                .show(Str(&[code]));
        }
        stream.content.end_text();
    }

    pub(super) fn write_fonts(&mut self) {
        for (id, glyphs) in std::mem::take(&mut self.glyphs.fonts) {
            self.write_font(id, &glyphs);
        }
    }

    fn write_font(&mut self, id: Ref, glyphs: &[Glyph]) {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut characters = UnicodeCmap::<u8>::new(Name(b"Roundel"), system);
        let mut procedures = Vec::new();
        let mut all = Rect::ZERO;
        for (code, glyph) in (0..=u8::MAX).zip(glyphs) {
            let outline = Affine::scale_non_uniform(EM, -EM) * &*glyph.outline;
            let bounds = outline.control_box().expand();
            all = all.union(bounds);
            let data = compressed(&glyph_procedure(&outline, bounds, glyph.advance));
            let procedure = self.next.bump();
            self.pdf.stream(procedure, &data).filter(Filter::FlateDecode);
            procedures.push((format!("g{code}"), procedure));
            // A mark that belongs to the letter before it stands for a joiner, which reads as
            // nothing.
            let text = if glyph.text.is_empty() { "\u{2060}" } else { &glyph.text };
            characters.pair_with_multiple(code, text.chars());
        }
        let to_unicode = self.next.bump();
        self.pdf.stream(to_unicode, &characters.finish());
        let mut font = self.pdf.type3_font(id);
        let unit = EM.recip() as f32;
        font.bbox(rect(all)).matrix([unit, 0.0, 0.0, unit, 0.0, 0.0]).to_unicode(to_unicode);
        font.first_char(0)
            .last_char((glyphs.len() - 1) as u8)
            .widths(glyphs.iter().map(|glyph| (glyph.advance * EM) as f32));
        font.char_procs().pairs(procedures.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        font.encoding_custom()
            .differences()
            .consecutive(0, procedures.iter().map(|(name, _)| Name(name.as_bytes())));
        font.resources().finish();
    }
}

/// The operators that draw one glyph. `advance` is in ems, and the rest in glyph units.
fn glyph_procedure(outline: &BezPath, bounds: Rect, advance: f64) -> Vec<u8> {
    let bounds = rect(bounds);
    let mut content = Content::new();
    content.start_shape_glyph((advance * EM) as f32, bounds.x1, bounds.y1, bounds.x2, bounds.y2);
    if !outline.is_empty() {
        trace(outline, &mut content);
        content.fill_nonzero();
    }
    content.finish().into_vec()
}
