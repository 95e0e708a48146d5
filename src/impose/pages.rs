//! Pages that show or describe a deck: the contact sheet, the legend and the job sheet.

use kurbo::{Affine, Line, Point, Rect, Size, Vec2};

use crate::card::Face;
use crate::color::Color;
use crate::frame::{Frame, Item};
use crate::symbol::Look;
use crate::text::{Fonts, Pen};

const EDGE: f64 = 15.0;

/// Every face in rows, on a ground that sets off white cards and dark ones.
pub fn contact_sheet(faces: &[Face]) -> Frame {
    let card = faces[0].outline.size();
    let gap = card.min_side() * 0.07;
    let pitch = card + Size::new(gap, gap);
    let ideal = (faces.len() as f64 * 1.5 * pitch.height / pitch.width).sqrt();
    let rows = faces.len().div_ceil(ideal.ceil() as usize);
    let columns = faces.len().div_ceil(rows);
    let size = Size::new(columns as f64 * pitch.width + gap, rows as f64 * pitch.height + gap);
    let mut items = vec![Item::fill(size.to_rect(), Color::hex(0xd9dde3))];
    for (i, face) in faces.iter().enumerate() {
        let corner = Vec2::new((i % columns) as f64 * pitch.width + gap, (i / columns) as f64 * pitch.height + gap);
        items.push(Item::moved(Affine::translate(corner + card.to_vec2() / 2.0), face.within(face.outline.path())));
    }
    Frame::new(size, items)
}

/// Each symbol's forms above its name. `ground` is the cards' colour, which some symbols need to be seen.
pub fn legend(
    page: Size,
    title: &str,
    symbols: &[(String, Vec<&Look>)],
    ground: Color,
    credit: Option<&str>,
    fonts: &Fonts,
) -> Vec<Frame> {
    let area = Rect::new(EDGE, EDGE + 14.0, page.width - EDGE, page.height - EDGE - 4.0);
    let forms = symbols.iter().map(|(_, looks)| looks.len()).max().unwrap_or(1) as f64;
    let columns =
        (area.width() / (if symbols.len() > 31 { 22.0 } else { 29.0 } * forms.sqrt().max(forms * 0.75))) as usize;
    let width = area.width() / columns as f64;
    let picture = (width - 5.0) / forms;
    let rows = (area.height() / (picture + 10.0)) as usize;
    let pen = Pen::new(fonts, 3.0);
    let page_of = |symbols: &[(String, Vec<&Look>)]| {
        let mut items = pen.bold().sized(7.0).narrowed(title, area.width()).write(title, (EDGE, EDGE + 6.0));
        for (i, (name, looks)) in symbols.iter().enumerate() {
            let corner =
                area.origin() + Vec2::new((i % columns) as f64 * width, (i / columns) as f64 * (picture + 10.0));
            let tile = Rect::from_origin_size(corner, (width, picture + 2.0)).inflate(-1.0, 0.0);
            items.extend((ground != Color::WHITE).then(|| Item::fill(tile.to_rounded_rect(2.0), ground)));
            for (n, look) in looks.iter().enumerate() {
                let centre =
                    tile.center() + Vec2::new((n as f64 - (looks.len() - 1) as f64 / 2.0) * (picture + 1.0), 0.0);
                items.push(look.fitted(Rect::from_center_size(centre, (picture - 1.0, picture - 1.0))));
            }
            items.extend(pen.fitted(name, Rect::new(tile.x0, tile.y1, tile.x1, tile.y1 + 5.5)));
        }
        let small = pen.sized(2.2).colored(Color::grey(90));
        items.extend(
            credit
                .into_iter()
                .flat_map(|credit| small.narrowed(credit, area.width()).write(credit, (EDGE, page.height - EDGE))),
        );
        Frame::new(page, items)
    };
    symbols.chunks(columns * rows).map(page_of).collect()
}

/// A heading, a front and a back, and a table of facts.
pub fn job_sheet(page: Size, title: &str, samples: &[Face], facts: &[(&str, String)], fonts: &Fonts) -> Frame {
    let (pen, right) = (Pen::new(fonts, 3.3), page.width - EDGE);
    let mut items = pen.sized(4.0).write("Print job", (EDGE, EDGE + 5.0));
    items.extend(pen.bold().sized(8.0).narrowed(title, 95.0).write(title, (EDGE, EDGE + 16.0)));
    for (i, face) in samples.iter().rev().enumerate() {
        let scale = 34.0 / face.outline.size().max_side();
        let place = Affine::translate((right - 17.0 - 38.0 * i as f64, EDGE + 17.0)) * Affine::scale(scale);
        let edge = Item::stroke(face.outline.path(), 0.2 / scale, Color::grey(110));
        items.push(Item::moved(place, [face.within(face.outline.path()), vec![edge]].concat()));
    }
    let mut y = EDGE + 42.0;
    for (name, fact) in facts {
        items.push(Item::stroke(Line::new((EDGE, y), Point::new(right, y)), 0.15, Color::grey(170)));
        items.extend(pen.bold().write(name, (EDGE, y + 2.0 + pen.size)));
        y = pen.paragraph(fact, Rect::new(EDGE + 42.0, y + 2.0, right, page.height), &mut items) + 2.5;
    }
    Frame::new(page, items)
}
