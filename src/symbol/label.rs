//! A word or a sum on a rounded label. Lengths are in ems.

use kurbo::{BezPath, Line, Point, Rect};

use super::sum;
use super::word::Block;
use crate::base::color::Color;
use crate::draw::frame::{self, Drawing, Item};
use crate::draw::pixels::alpha_of;
use crate::draw::text::Pen;
use crate::draw::{Artwork, PackedMask, TRACE_SIDE};

const LEADING: f64 = 1.1;
/// Every label of one line is this high, and no label is narrower.
const HEIGHT: f64 = 1.3;
/// From the top of that to the baseline.
const ASCENT: f64 = 0.93;
/// The least from the ink to the label's side, and to its top or foot.
const PADDING: (f64, f64) = (0.3, 0.13);
const CORNER_RADIUS: f64 = 0.42;
/// A copier's line lies around the label, and needs this share of its size.
const ROOM_FOR_LINE: f64 = 0.02;

/// A sum stays on one line.
pub fn block(text: &str, pen: &Pen<'_>) -> Block {
    let block = Block::of(text, pen);
    if block.lines.len() == 1 || sum::is_short_sum(text) {
        return Block { lines: vec![text.to_owned()], leading: 0.0, room: 0.0 };
    }
    Block { leading: block.leading.max(LEADING), room: 0.0, ..block }
}

/// `None` if the text has no ink.
pub fn artwork(
    text: &str,
    block: &Block,
    pen: &Pen<'_>,
    tint: Color,
    underlined: bool,
) -> Option<Artwork> {
    let mut items = Vec::new();
    if sum::is_short_sum(text) {
        items = sum::write(text, pen);
    } else {
        for (n, line) in block.spans(text).iter().enumerate() {
            items.extend(pen.write(line, Point::new(0.0, n as f64 * block.leading)));
        }
    }
    let mut ink = Some(frame::bounds(&items)).filter(|ink| ink.area() > 0.0)?;
    if underlined {
        let y = ink.y1 + 0.13;
        items.push(Item::stroke(Line::new((ink.x0, y), (ink.x1, y)), 0.08, pen.color));
        ink.y1 = y + 0.04;
    }
    // Letters keep their place on the line, which tells "p" from "P". Other signs lie in the middle.
    let has_case = text.contains(|c: char| c.is_lowercase() || c.is_uppercase());
    let height = HEIGHT + (block.lines.len() - 1) as f64 * block.leading;
    let middle = if has_case { height / 2.0 - ASCENT } else { ink.center().y };
    let least = Rect::from_center_size((ink.center().x, middle), (HEIGHT, height));
    let label = least.union(ink.inflate(PADDING.0, PADDING.1));
    items.insert(0, Item::fill(label.to_rounded_rect(CORNER_RADIUS), tint));

    let room = ROOM_FOR_LINE * label.area().sqrt();
    let outline = label.inflate(room, room);
    let solid = Item::fill(octagon(outline, CORNER_RADIUS + room), pen.color);
    let rect = outline.inflate(0.02, 0.02);
    let side = TRACE_SIDE * (rect.width() / rect.height() / 6.0).clamp(1.0, 8.0);
    let mask = alpha_of(&Artwork::new(Drawing::new(vec![solid]), rect).render(side));
    Some(Artwork { drawing: Drawing::new(items), rect, mask: Some(PackedMask::new(&mask)) })
}

/// The octagon around `rect` with its corners rounded to this `radius`. It is much quicker to pack.
fn octagon(rect: Rect, radius: f64) -> BezPath {
    let cut = radius * (2.0 - std::f64::consts::SQRT_2);
    let Rect { x0, y0, x1, y1 } = rect;
    let mut path = BezPath::new();
    path.move_to((x0, y0 + cut));
    let right = [(x0 + cut, y0), (x1 - cut, y0), (x1, y0 + cut), (x1, y1 - cut)];
    let left = [(x1 - cut, y1), (x0 + cut, y1), (x0, y1 - cut)];
    right.into_iter().chain(left).for_each(|corner| path.line_to(corner));
    path.close_path();
    path
}
