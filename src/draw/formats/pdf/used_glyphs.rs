//! The glyphs that one PDF file uses, gathered into fonts of at most 256.

use std::collections::HashMap;

use pdf_writer::Ref;

use crate::draw::frame::Glyph;

#[derive(Default)]
pub struct UsedGlyphs {
    pub fonts: Vec<(Ref, Vec<Glyph>)>,
    codes: HashMap<((usize, u32), String), (Ref, u8)>,
}

impl UsedGlyphs {
    /// The font that has `glyph`, and its code there. A new font takes its number from `next`.
    pub fn code(&mut self, glyph: &Glyph, next: &mut Ref) -> (Ref, u8) {
        let key = (glyph.id, glyph.text.clone());
        *self.codes.entry(key).or_insert_with(|| add(&mut self.fonts, glyph, next))
    }
}

fn add(fonts: &mut Vec<(Ref, Vec<Glyph>)>, glyph: &Glyph, next: &mut Ref) -> (Ref, u8) {
    let with_room = fonts.pop_if(|(_, glyphs)| glyphs.len() < 256);
    let (id, mut glyphs) = with_room.unwrap_or_else(|| (next.bump(), Vec::new()));
    let code = glyphs.len() as u8;
    glyphs.push(glyph.clone());
    fonts.push((id, glyphs));
    (id, code)
}
