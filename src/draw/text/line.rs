//! One line of text: split by direction, font and script, shaped, and put in the order that it is seen.

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use kurbo::{Affine, Point};
use unicode_bidi::ParagraphBidiInfo;

use super::Span;
use super::fonts::{Drawn, Fonts, Weight};
use super::runs::runs;
use crate::base::color::Color;
use crate::draw::frame::{Glyph, Item, Text};
use crate::draw::{Artwork, emoji};

/// An emoji's side and how far it hangs below the baseline, in ems.
const EMOJI: (f64, f64) = (1.1, 0.2);

/// In ems, from the left end of the baseline. A character that no font draws is left out, never shown as a box.
#[derive(Default)]
pub struct Line {
    glyphs: Vec<(Glyph, Point)>,
    emoji: Vec<(Artwork, f64)>,
    pub width: f64,
}

impl Line {
    pub fn shape(fonts: &Fonts, weight: Weight, span: &Span<'_>) -> Self {
        let mut line = Self::default();
        if span.range.is_empty() {
            return line;
        }
        // Directions are settled for the whole paragraph, and only then put in order for this line.
        let (levels, stretches) =
            ParagraphBidiInfo::new(span.paragraph, None).visual_runs(span.range.clone());
        for stretch in stretches {
            let backward = levels[stretch.start].is_rtl();
            let text = &span.paragraph[stretch];
            let mut runs = runs(fonts, weight, text);
            if backward {
                runs.reverse();
            }
            for run in runs {
                match run.drawn {
                    Drawn::Face(face) => line.push_glyphs(fonts, face, &text[run.range], backward),
                    Drawn::Emoji => line.push_emoji(&text[run.range]),
                }
            }
        }
        line
    }

    fn push_emoji(&mut self, text: &str) {
        self.emoji.extend(emoji::find(text).map(|art| (art, self.width + 0.04)));
        self.width += EMOJI.0 + 0.08;
    }

    fn push_glyphs(&mut self, fonts: &Fonts, face: usize, text: &str, backward: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if backward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(fonts.face(face)), &mut buffer, ShapeOptions::new())
            .is_err()
        {
            return;
        }
        let ems = |units: i32| f64::from(units) / f64::from(fonts.face(face).units_per_em().max(1));
        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let mut previous = None;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts
                .get(starts.partition_point(|&other| other <= start))
                .copied()
                .unwrap_or(text.len());
            let text = text
                .get(start..end)
                .filter(|_| previous.replace(start) != Some(start))
                .unwrap_or("")
                .to_owned();
            let glyph = Glyph {
                id: (face, info.glyph_id),
                outline: fonts.outline(face, info.glyph_id),
                advance: ems(position.x_advance),
                text,
            };
            if info.glyph_id != 0 {
                self.glyphs.push((
                    glyph,
                    Point::new(self.width + ems(position.x_offset), -ems(position.y_offset)),
                ));
                self.width += ems(position.x_advance);
            }
        }
    }

    /// With the left end of the baseline `at`.
    pub fn items(&self, at: Point, size: f64, color: Color) -> Vec<Item> {
        let glyphs: Vec<(Glyph, Point)> = self
            .glyphs
            .iter()
            .map(|(glyph, offset)| (glyph.clone(), at + offset.to_vec2() * size))
            .collect();
        let emoji = self.emoji.iter().map(|(art, x)| {
            let corner = Affine::translate((at.x + x * size, at.y + (EMOJI.1 - EMOJI.0) * size));
            Item::moved(
                corner * art.onto(EMOJI.0 * size, EMOJI.0 * size),
                art.drawing.items.clone(),
            )
        });
        (!glyphs.is_empty())
            .then_some(Item::Text(Text { glyphs, size, color }))
            .into_iter()
            .chain(emoji)
            .collect()
    }
}
