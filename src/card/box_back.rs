//! The back of the box: sample cards, one sentence, who can play, and the small print.

use kurbo::{Rect, Size};

use super::rule_book::Blurb;
use crate::draw::frame::Item;
use crate::draw::text::Pen;

/// Around the origin. `pen` has the font and the colour, and `samples` draws cards into a box.
pub fn items(
    size: Size,
    blurb: &Blurb,
    small_print: Option<&str>,
    pen: Pen<'_>,
    samples: &dyn Fn(Rect) -> Vec<Item>,
) -> Vec<Item> {
    let unit = size.min_side() / 77.0;
    let area = Rect::from_center_size((0.0, 0.0), size).inset(-4.5 * unit);
    // From the foot upward. The cards have what is left.
    let mut bottom = area.y1;
    let mut band = |height: f64, gap: f64| {
        let band = Rect::new(area.x0, bottom - height * unit, area.x1, bottom);
        bottom = band.y0 - gap * unit;
        band
    };
    let mut items = Vec::new();
    if let Some(text) = small_print {
        let height = if text.chars().count() > 110 { 13.0 } else { 6.0 };
        items.extend(pen.sized(2.2 * unit).fitted(text, band(height, 2.0)));
    }
    let badges = band(7.5, 2.5);
    let half = Size::new(badges.width() / 2.0 - 1.5 * unit, badges.height());
    for (x, text) in [(badges.x0, &blurb.players), (badges.x1 - half.width, &blurb.age)] {
        let badge = Rect::from_origin_size((x, badges.y0), half);
        items.push(Item::stroke(badge.to_rounded_rect(half.height / 2.0), 0.3 * unit, pen.color));
        items.extend(pen.bold().sized(3.2 * unit).fitted(text, badge.inset(-1.6 * unit)));
    }
    items.extend(pen.sized(3.7 * unit).fitted(&blurb.sentence, band(15.0, 2.0)));
    items.extend(samples(Rect { y1: bottom, ..area }));
    items
}
