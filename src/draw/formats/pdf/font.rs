//! Text that can be searched and copied. The glyphs that are used become Type 3 fonts, so any font serves.

use std::collections::HashMap;

use kurbo::Affine;
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Ref, Str};

use super::content::{Stream, trace};
use super::{Writer, rect};
use crate::draw::frame::{Glyph, Text};

/// Glyph units to an em.
const EM: f64 = 1000.0;

#[derive(Default)]
pub struct Fonts {
    fonts: Vec<(Ref, Vec<Glyph>)>,
    codes: HashMap<((usize, u32), String), (Ref, u8)>,
}

impl Fonts {
    fn code(&mut self, glyph: &Glyph, next: &mut Ref) -> (Ref, u8) {
        *self.codes.entry((glyph.id, glyph.text.clone())).or_insert_with(|| {
            let (id, mut glyphs) = self
                .fonts
                .pop_if(|(_, glyphs)| glyphs.len() < 256)
                .unwrap_or_else(|| (next.bump(), Vec::new()));
            let code = glyphs.len() as u8;
            glyphs.push(glyph.clone());
            self.fonts.push((id, glyphs));
            (id, code)
        })
    }
}

impl Writer<'_> {
    pub(super) fn text(&mut self, text: &Text, stream: &mut Stream) {
        let (size, mut current) = (text.size as f32, None);
        stream.content.begin_text();
        for (glyph, at) in &text.glyphs {
            let (font, code) = self.fonts.code(glyph, &mut self.next);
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
        for (id, glyphs) in std::mem::take(&mut self.fonts.fonts) {
            let system =
                SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
            let mut characters = UnicodeCmap::<u8>::new(Name(b"Roundel"), system);
            let mut procedures = Vec::new();
            let mut all = kurbo::Rect::ZERO;
            for (code, glyph) in (0..=u8::MAX).zip(&glyphs) {
                let outline = Affine::scale_non_uniform(EM, -EM) * &*glyph.outline;
                let bounds = outline.control_box().expand();
                all = all.union(bounds);
                let mut content = Content::new();
                content.start_shape_glyph(
                    (glyph.advance * EM) as f32,
                    bounds.x0 as f32,
                    bounds.y0 as f32,
                    bounds.x1 as f32,
                    bounds.y1 as f32,
                );
                if !outline.is_empty() {
                    trace(&outline, &mut content);
                    content.fill_nonzero();
                }
                let procedure = self.next.bump();
                self.pdf
                    .stream(procedure, &super::compressed(&content.finish()))
                    .filter(pdf_writer::Filter::FlateDecode);
                procedures.push((format!("g{code}"), procedure));
                // A mark that belongs to the letter before it stands for a joiner, which reads as nothing.
                characters.pair_with_multiple(
                    code,
                    if glyph.text.is_empty() { "\u{2060}" } else { &glyph.text }.chars(),
                );
            }
            let to_unicode = self.next.bump();
            self.pdf.stream(to_unicode, &characters.finish());
            let mut font = self.pdf.type3_font(id);
            let unit = EM.recip() as f32;
            font.bbox(rect(all)).matrix([unit, 0.0, 0.0, unit, 0.0, 0.0]).to_unicode(to_unicode);
            font.first_char(0)
                .last_char((glyphs.len() - 1) as u8)
                .widths(glyphs.iter().map(|glyph| (glyph.advance * EM) as f32));
            font.char_procs()
                .pairs(procedures.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            font.encoding_custom()
                .differences()
                .consecutive(0, procedures.iter().map(|(name, _)| Name(name.as_bytes())));
            font.resources().finish();
        }
    }
}
