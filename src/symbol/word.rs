//! A word or a phrase as artwork.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::underline;
use crate::base::color::Color;
use crate::draw::frame::{self, Drawing, Item};
use crate::draw::pixels::alpha_of;
use crate::draw::text::{Breaks, Fonts, Pen, Span, Weight};
use crate::draw::{Artwork, TRACE_SIDE};

/// One dark colour of each family.
const INKS: [u32; 7] = [0xc01c28, 0x1451b4, 0x1a7431, 0xc2570a, 0x7426a8, 0x23282e, 0x7d6b00];
/// In ems. A line that is shorter than this is never broken.
const SHORT_LINE: f64 = 5.5;
const LEADING: f64 = 1.12;
/// In ems, kept free at each end of a line, or two words in a row would read as one.
const WORD_SPACE: f64 = 0.17;

/// The colour of word number `index`, made light on a dark card.
pub fn ink(index: usize, card: Color) -> Color {
    let ink = Color::hex(INKS[index % INKS.len()]);
    if card.oklab().lightness < 0.55 { ink.mix(Color::WHITE, 0.62) } else { ink }
}

/// How a word is set. `deck.json` records it, so that a reprint has the shapes of the first print.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Lettering {
    /// Because it reads as another word of the deck when it is turned over.
    pub underlined: bool,
    pub breaks: Breaks,
}

/// The lines that make the block smallest from corner to corner, and so its letters largest.
fn lines<'t>(text: &'t str, pen: &Pen<'_>) -> Vec<Span<'t>> {
    let whole = pen.width(text);
    let diagonal = |lines: &Vec<Span<'_>>| {
        let widest = lines.iter().map(|line| pen.width(line)).fold(0.0, f64::max);
        widest.hypot(1.5 * LEADING * lines.len() as f64)
    };
    let widths = std::iter::successors(Some(whole + 1.0), |width| Some(width * 0.88))
        .take_while(|&width| width > 2.5);
    let choices = widths.filter(|_| whole > SHORT_LINE).map(|width| pen.wrap(text, |_| width));
    choices.min_by(|a, b| diagonal(a).total_cmp(&diagonal(b))).unwrap_or_else(|| vec![text.into()])
}

/// `None` if the text has no ink.
pub fn artwork(text: &str, fonts: &Fonts, color: Color, lettering: Lettering) -> Option<Artwork> {
    let pen = Pen {
        weight: Weight::Display,
        breaks: lettering.breaks,
        ..Pen::new(fonts, 1.0).centred().colored(color)
    };
    let (mut items, mut slab) = (Vec::new(), Vec::new());
    for (n, line) in lines(text, &pen).iter().enumerate() {
        let baseline = n as f64 * LEADING;
        let written = pen.write(line, Point::new(0.0, baseline));
        let ink = frame::bounds(&written);
        // Letters are packed as one solid block, so that nothing slips in between them.
        let top = if n > 0 { baseline - LEADING } else { ink.y0.max(-0.5) };
        slab.push(
            Rect::new(ink.x0 - WORD_SPACE, top, ink.x1 + WORD_SPACE, baseline.min(ink.y1)).abs(),
        );
        for item in &written {
            let Item::Text(run) = item else {
                slab.push(item.bounds());
                continue;
            };
            let inked = run.glyphs.iter().filter(|(glyph, _)| !glyph.outline.is_empty());
            slab.extend(inked.map(|(glyph, at)| {
                Affine::translate(at.to_vec2()).transform_rect_bbox(glyph.outline.control_box())
            }));
        }
        items.extend(written);
    }
    let ink = Some(frame::bounds(&items)).filter(|ink| ink.area() > 0.0)?;
    if lettering.underlined || underline::misreads_alone(text) {
        let line = Rect::new(ink.x0, ink.y1 + 0.09, ink.x1, ink.y1 + 0.19);
        items.push(Item::fill(line, color));
        slab.push(line.with_origin((ink.x0, ink.y1 - 0.3)).union(line));
    }
    let rect = frame::bounds(&items).inflate(WORD_SPACE + 0.02, 0.02);
    let solid = Drawing::new(
        slab.into_iter().map(|part| Item::fill(part.inflate(0.004, 0.004), color)).collect(),
    );
    let mask = alpha_of(
        &Artwork::new(solid, rect)
            .render(TRACE_SIDE * (rect.width() / rect.height() / 6.0).clamp(1.0, 8.0)),
    );
    Some(Artwork { drawing: Drawing::new(items), rect, mask: Some(Arc::new(mask)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_phrases_wrap_and_sums_do_not() {
        let fonts = Fonts::bundled();
        let pen = Pen::new(&fonts, 1.0).bold();
        let lines = |text| {
            lines(text, &pen)
                .into_iter()
                .map(|line| &line.paragraph[line.range])
                .collect::<Vec<_>>()
        };
        assert_eq!(lines("7 × 8"), ["7 × 8"]);
        assert_eq!(lines("fire engine"), ["fire", "engine"]);
    }
}
