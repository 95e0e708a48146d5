//! The page that goes to a print shop with the cards.

use kurbo::{Affine, Line, Rect, Size};

use crate::base::color::Color;
use crate::card::CardFace;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};

const EDGE: f64 = 15.0;

/// A heading, a front and a back, and a table of facts.
pub fn page(
    page: Size,
    title: &str,
    samples: &[CardFace],
    facts: &[(&str, String)],
    fonts: &Fonts,
) -> Frame {
    let pen = Pen::new(fonts, 3.3);
    let right = page.width - EDGE;
    let mut items = pen.sized(4.0).write("Print job", (EDGE, EDGE + 5.0));
    items.extend(pen.bold().sized(8.0).narrowed(title, 95.0).write(title, (EDGE, EDGE + 16.0)));
    for (i, face) in samples.iter().rev().enumerate() {
        let scale = 34.0 / face.outline.size().max_side();
        let place =
            Affine::translate((right - 17.0 - 38.0 * i as f64, EDGE + 17.0)) * Affine::scale(scale);
        let edge = Item::stroke(face.outline.path(), 0.2 / scale, Color::grey(110));
        items.push(Item::moved(place, [face.within(face.outline.path()), vec![edge]].concat()));
    }
    let mut y = EDGE + 42.0;
    for (name, fact) in facts {
        let rule = Line::new((EDGE, y), (right, y));
        items.push(Item::stroke(rule, 0.15, Color::grey(170)));
        items.extend(pen.bold().write(name, (EDGE, y + 2.0 + pen.size)));
        let area = Rect::new(EDGE + 42.0, y + 2.0, right, page.height);
        y = pen.paragraph(fact, area, &mut items) + 2.5;
    }
    Frame::new(page, items)
}
