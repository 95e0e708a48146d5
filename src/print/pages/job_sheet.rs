//! The page that goes to a print shop with the cards.

use kurbo::{Affine, Line, Rect, Size};

use crate::base::color::Color;
use crate::card::CardFace;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};

const EDGE: f64 = 15.0;
/// The width of the first column, in ems.
const NAMES: f64 = 11.0;

/// A name, and what there is to say of it.
pub type Fact = (String, String);

/// A heading, a front and a back, and a table of facts in the largest type that fits. The first
/// fact of each section heads it.
pub fn page(
    page: Size,
    heading: &str,
    title: &str,
    samples: &[CardFace],
    sections: &[Vec<Fact>],
    fonts: &Fonts,
) -> Frame {
    let pen = Pen::new(fonts, 3.3);
    let right = page.width - EDGE;
    let mut items = pen.sized(4.0).write(heading, (EDGE, EDGE + 5.0));
    items.extend(pen.bold().sized(8.0).narrowed(title, 120.0).write(title, (EDGE, EDGE + 16.0)));
    for (i, face) in samples.iter().rev().enumerate() {
        let scale = 24.0 / face.outline.size().max_side();
        let place =
            Affine::translate((right - 12.0 - 27.0 * i as f64, EDGE + 10.0)) * Affine::scale(scale);
        let edge = Item::stroke(face.outline.path(), 0.2 / scale, Color::grey(110));
        items.push(Item::moved(place, [face.within(face.outline.path()), vec![edge]].concat()));
    }
    let area = Rect::new(EDGE, EDGE + 25.0, right, page.height - 12.0);
    let mut pen = pen;
    loop {
        let (table, end) = table(sections, area, pen);
        if end <= area.y1 || pen.size < 2.0 {
            items.extend(table);
            return Frame::new(page, items);
        }
        pen.size *= 0.96;
    }
}

/// From the top of `area`. It also gives the y at which it ends.
fn table(sections: &[Vec<Fact>], area: Rect, pen: Pen<'_>) -> (Vec<Item>, f64) {
    let (names, gap) = (NAMES * pen.size, 0.3 * pen.size);
    let mut items = Vec::new();
    let mut y = area.y0;
    for section in sections {
        for (row, (name, fact)) in section.iter().enumerate() {
            let (pen, rule) = match row {
                0 => (
                    pen.bold(),
                    Item::stroke(Line::new((area.x0, y), (area.x1, y)), 0.4, Color::BLACK),
                ),
                _ => (
                    pen,
                    Item::stroke(Line::new((area.x0, y), (area.x1, y)), 0.1, Color::grey(190)),
                ),
            };
            items.push(rule);
            y += gap;
            items.extend(pen.narrowed(name, names - 2.0).write(name, (area.x0, y + pen.size)));
            y = pen.paragraph(fact, Rect { x0: area.x0 + names, y0: y, ..area }, &mut items) + gap;
        }
        y += 3.0 * gap;
    }
    (items, y)
}
