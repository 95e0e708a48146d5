//! A word or a phrase as artwork.

use kurbo::{Affine, Point, Rect};
use serde::{Deserialize, Serialize};

use crate::base::color::Color;
use crate::draw::frame::{self, Drawing, Item};
use crate::draw::pixels::alpha_of;
use crate::draw::text::{Fonts, Pen, Span, Weight};
use crate::draw::{Artwork, PackedMask, TRACE_SIDE};

/// One dark colour of each family.
const INKS: [u32; 7] = [0xc01c28, 0x1451b4, 0x1a7431, 0xc2570a, 0x7426a8, 0x23282e, 0x7d6b00];
/// In ems. A line that is shorter than this is never broken.
const SHORT_LINE: f64 = 5.5;
const LEADING: f64 = 1.12;
/// In ems: the least from one baseline to the next, and between the letters of two lines.
const CLOSE_LEADING: f64 = 0.92;
const LEAST_APART: f64 = 0.07;
/// The height of small letters, in ems.
const X_HEIGHT: f64 = 0.55;
/// In ems, kept free at each end of a line, or two words in a row would read as one.
const WORD_SPACE: f64 = 0.17;

/// The colours of words: the user's `own`, or else the usual ones. On a dark card, dark ones are
/// made light.
pub fn palette(own: &[Color], card: Color) -> Vec<Color> {
    let is_dark = |color: Color| color.oklab().lightness < 0.55;
    let lightened = |ink: Color| if is_dark(card) { ink.mix(Color::WHITE, 0.62) } else { ink };
    if own.is_empty() {
        return INKS.map(|ink| lightened(Color::hex(ink))).to_vec();
    }
    own.iter().map(|&ink| if is_dark(ink) { lightened(ink) } else { ink }).collect()
}

/// Which of `count` colours a form of symbol `number` has. The two forms of a symbol differ, or the
/// colour would give the match away.
pub fn ink_number(number: usize, form: usize, count: usize) -> usize {
    (number + form * (1 + number / count % (count - 1).max(1))) % count
}

/// The colour that a word is first drawn in. A card may change it.
pub fn ink(number: usize, form: usize, card: Color) -> Color {
    palette(&[], card)[ink_number(number, form, INKS.len())]
}

/// The lines that a word or a phrase is set in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub lines: Vec<String>,
    /// In ems, from one baseline to the next.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub leading: f64,
    /// In ems, kept free around the letters.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub room: f64,
}

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

impl Block {
    /// The best one for `text`.
    pub fn of(text: &str, pen: &Pen<'_>) -> Self {
        let lines = lines(text, pen);
        let (leading, room) = if lines.len() == 1 { (0.0, 0.0) } else { spacing(&lines, pen) };
        let lines = lines.into_iter().map(|line| line.paragraph[line.range].to_owned()).collect();
        Self { lines, leading, room }
    }

    /// Whether one that was read from a file spells `text`, with lines that can be read.
    pub fn fits(&self, text: &str) -> bool {
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        let least_leading = if self.lines.len() > 1 { 0.5 } else { 0.0 };
        letters(&self.lines.concat()) == letters(text)
            && self.lines.iter().all(|line| !line.is_empty())
            && self.spans(text).len() == self.lines.len()
            && (least_leading..8.0).contains(&self.leading)
            && (0.0..8.0).contains(&self.room)
    }

    pub(super) fn spans<'t>(&self, paragraph: &'t str) -> Vec<Span<'t>> {
        let mut end = 0;
        let span = |line: &String| {
            let start = end + paragraph[end..].find(line)?;
            end = start + line.len();
            Some(Span { paragraph, range: start..end })
        };
        self.lines.iter().map_while(span).collect()
    }
}

/// What the words on cards are written with. Its size is one em.
pub fn pen(fonts: &Fonts) -> Pen<'_> {
    Pen { weight: Weight::Display, ..Pen::new(fonts, 1.0).centred() }
}

/// The lines that make the block smallest from corner to corner, and so its letters largest.
fn lines<'t>(text: &'t str, pen: &Pen<'_>) -> Vec<Span<'t>> {
    let whole = pen.width(text);
    let widths = std::iter::successors(Some(whole + 1.0), |width| Some(width * 0.88))
        .take_while(|&width| width > 2.5);
    let choices = widths.filter(|_| whole > SHORT_LINE).map(|width| pen.wrap(text, |_| width));
    let best = choices.min_by(|a, b| diagonal(a, pen).total_cmp(&diagonal(b, pen)));
    best.unwrap_or_else(|| vec![text.into()])
}

fn diagonal(lines: &[Span<'_>], pen: &Pen<'_>) -> f64 {
    let widest = lines.iter().map(|line| pen.width(line)).fold(0.0, f64::max);
    widest.hypot(1.5 * LEADING * lines.len() as f64)
}

/// In ems: from one baseline to the next, and the room that is kept around the letters. With the
/// deck's gap added to it, that is more than lies between two lines, so they read as one phrase.
fn spacing(lines: &[Span<'_>], pen: &Pen<'_>) -> (f64, f64) {
    let boxes: Vec<Vec<Rect>> =
        lines.iter().map(|line| letter_boxes(&pen.write(line, Point::ZERO))).collect();
    // For each two lines, the leading at which their letters would touch.
    let touching: Vec<f64> = boxes.windows(2).map(|two| touching_at(&two[0], &two[1])).collect();
    let leading = touching.iter().fold(CLOSE_LEADING, |most, at| most.max(at + LEAST_APART));
    let widest = touching.iter().fold(0.0_f64, |most, at| most.max(leading - at));
    (leading, widest.max((leading - X_HEIGHT) * 0.6).min(leading - X_HEIGHT))
}

fn touching_at(above: &[Rect], below: &[Rect]) -> f64 {
    let pairs = above.iter().flat_map(|upper| below.iter().map(move |lower| (upper, lower)));
    let in_line = pairs.filter(|(upper, lower)| upper.x0 < lower.x1 && lower.x0 < upper.x1);
    in_line.map(|(upper, lower)| upper.y1 - lower.y0).fold(0.0, f64::max)
}

/// The bare letters. `None` if the text has no ink.
pub fn artwork(text: &str, block: &Block, pen: &Pen<'_>, underlined: bool) -> Option<Artwork> {
    let mut items = Vec::new();
    let mut slab = Vec::new();
    let (lines, color) = (block.spans(text), pen.color);
    let &Block { leading, room, .. } = block;
    for (n, line) in lines.iter().enumerate() {
        let baseline = n as f64 * leading;
        let written = pen.write(line, Point::new(0.0, baseline));
        let ink = frame::bounds(&written);
        // Letters are packed as one solid block, so that nothing slips in between them.
        let top = if n > 0 { baseline - leading } else { ink.y0.max(-0.5) };
        slab.push(
            Rect::new(ink.x0 - WORD_SPACE, top, ink.x1 + WORD_SPACE, baseline.min(ink.y1)).abs(),
        );
        slab.extend(letter_boxes(&written));
        items.extend(written);
    }
    let ink = Some(frame::bounds(&items)).filter(|ink| ink.area() > 0.0)?;
    if underlined {
        let line = Rect::new(ink.x0, ink.y1 + 0.09, ink.x1, ink.y1 + 0.19);
        items.push(Item::fill(line, color));
        slab.push(line.with_origin((ink.x0, ink.y1 - 0.3)).union(line));
    }
    let rect = frame::bounds(&items).inflate(WORD_SPACE + room + 0.02, room + 0.02);
    let grown = |part: Rect| part.inflate(room + 0.004, room + 0.004);
    let solid = slab.into_iter().map(|part| Item::fill(grown(part), color));
    let side = TRACE_SIDE * (rect.width() / rect.height() / 6.0).clamp(1.0, 8.0);
    let mask = alpha_of(&Artwork::new(Drawing::new(solid.collect()), rect).render(side));
    Some(Artwork { drawing: Drawing::new(items), rect, mask: Some(PackedMask::new(&mask)) })
}

/// A box around each letter that has ink, and around each item that is not text.
fn letter_boxes(written: &[Item]) -> Vec<Rect> {
    let mut boxes = Vec::new();
    for item in written {
        let Item::Text(run) = item else {
            boxes.push(item.bounds());
            continue;
        };
        for (glyph, at) in run.glyphs.iter().filter(|(glyph, _)| !glyph.outline.is_empty()) {
            let to_place = Affine::translate(at.to_vec2());
            boxes.push(to_place.transform_rect_bbox(glyph.outline.control_box()));
        }
    }
    boxes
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
