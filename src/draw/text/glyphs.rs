//! What one font file can draw, and the outlines of its glyphs.

use kurbo::BezPath;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::{DrawMemory, Font};

/// Joiners, direction marks and variation selectors need no glyph.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
    )
}

/// In ems, y downward.
pub fn outline(font: &Font, glyph: u32) -> Option<BezPath> {
    let units_per_em = f64::from(font.units_per_em().max(1));
    let mut sink = Sink { path: BezPath::new(), units_per_em };
    font.outline_glyphs()
        .get(glyph.into())?
        .draw(&DrawOptions::default(), DrawMemory::Scratch, &mut sink)
        .ok()?;
    Some(sink.path)
}

/// Judged by its first 200 glyphs.
pub fn has_outlines(font: &Font) -> bool {
    let has_ink = |glyph| outline(font, glyph).is_some_and(|path| !path.is_empty());
    (0..font.num_glyphs().min(200)).any(has_ink)
}

pub fn draws(font: &Font, text: &str) -> bool {
    text.chars().all(|c| is_invisible(c) || has_glyph(font, c))
}

fn has_glyph(font: &Font, c: char) -> bool {
    let Some(glyph) = font.charmap().map_unicode(c) else { return false };
    glyph.to_u32() != 0 && font.outline_glyphs().get(glyph).is_some()
}

/// The font at `index` in `file`, if it draws all of `text`. The file is copied only if its
/// character map lists them all.
pub fn font_that_draws(file: &[u8], index: u32, text: &str) -> Option<Font> {
    let borrowed = skrifa::FontRef::from_index(file, index).ok()?;
    let listed = skrifa::charmap::Charmap::new(&borrowed);
    if !text.chars().all(|c| is_invisible(c) || listed.map(c).is_some()) {
        return None;
    }
    Font::new(file.to_vec(), index).filter(|font| draws(font, text))
}

struct Sink {
    path: BezPath,
    units_per_em: f64,
}

impl Sink {
    fn point(&self, x: f32, y: f32) -> (f64, f64) {
        (f64::from(x) / self.units_per_em, -f64::from(y) / self.units_per_em)
    }
}

impl PathSink for Sink {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(cx, cy), self.point(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(cx0, cy0), self.point(cx1, cy1), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
