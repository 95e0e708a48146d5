//! A whole deck in one picture.

use kurbo::{Affine, Size, Vec2};

use crate::base::color::Color;
use crate::card::CardFace;
use crate::draw::frame::{Frame, Item};
use crate::draw::ink::Ink;

/// Every face in rows, on a ground that sets off white cards and dark ones.
pub fn page(faces: &[CardFace], ink: Ink) -> Frame {
    let card = faces[0].outline.size();
    let gap = card.min_side() * 0.07;
    let pitch = card + Size::new(gap, gap);
    let ideal = (faces.len() as f64 * 1.5 * pitch.height / pitch.width).sqrt();
    let rows = faces.len().div_ceil(ideal.ceil() as usize);
    let columns = faces.len().div_ceil(rows);
    let size = Size::new(columns as f64 * pitch.width + gap, rows as f64 * pitch.height + gap);
    let ground = if ink == Ink::Color { Color::hex(0xd9dde3) } else { Color::grey(220) };
    let mut items = vec![Item::fill(size.to_rect(), ground)];
    for (i, face) in faces.iter().enumerate() {
        let x = (i % columns) as f64 * pitch.width + gap;
        let y = (i / columns) as f64 * pitch.height + gap;
        let centre = Vec2::new(x, y) + card.to_vec2() / 2.0;
        items.push(Item::moved(Affine::translate(centre), face.within(face.outline.path())));
    }
    Frame::new(size, items)
}
