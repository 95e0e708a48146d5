//! The incidence matrix as a picture: a row for each card, a column for each symbol.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Line, Rect, Shape, Size};

use crate::base::color::Color;
use crate::design::NamedCards;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};

const PIXELS_PER_MM: f64 = 5.0;
/// At this resolution each cell is whole pixels.
pub const DPI: f64 = PIXELS_PER_MM * 25.4;

pub fn page(table: &NamedCards) -> Frame {
    let (rows, columns) = (table.cards.len(), table.names.len());
    let cell = (900 / rows.max(columns).max(1)).clamp(4, 60) as f64 / PIXELS_PER_MM;
    let area = Size::new(columns as f64 * cell, rows as f64 * cell);
    let fonts = Fonts::bundled();
    let pen = Pen::new(&fonts, (area.max_side() / 85.0).max(cell.min(10.0) * 0.42).max(2.4))
        .colored(Color::grey(50));
    let edge = (pen.size * 6.0).ceil();
    let every = [1, 2, 5, 10, 20, 50, 100, 200]
        .into_iter()
        .find(|&n| n as f64 * cell > pen.width(&columns.max(rows).to_string()) * 1.3)
        .unwrap_or(500);
    let labelled = |count: usize| {
        (0..count).filter(move |i| (i + 1) % every == 0).map(|i| (i, (i as f64 + 0.5) * cell))
    };
    let ruled = |count: usize| {
        (0..=count)
            .filter(move |i| cell > 2.0 || i % every == 0 || *i == count)
            .map(|i| i as f64 * cell)
    };

    let level = ruled(rows).map(|y| Line::new((0.0, y), (area.width, y)));
    let grid: BezPath = level
        .chain(ruled(columns).map(|x| Line::new((x, 0.0), (x, area.height))))
        .flat_map(|line| line.path_elements(0.1))
        .collect();
    let mut items = vec![Item::stroke(grid, 0.2, Color::grey(205))];
    for (row, card) in table.cards.iter().enumerate() {
        let inset = if cell > 2.0 { -cell * 0.08 } else { 0.0 };
        let mark = |&symbol: &usize| {
            Rect::from_origin_size((symbol as f64 * cell, row as f64 * cell), (cell, cell))
                .inset(inset)
                .path_elements(0.1)
        };
        items.push(Item::fill(
            card.iter().flat_map(mark).collect::<BezPath>(),
            Color::hex(0x4b2e83),
        ));
    }
    items.extend(labelled(rows).flat_map(|(i, y)| {
        pen.right().write(&(i + 1).to_string(), (-pen.size * 0.5, y + pen.size * 0.36))
    }));
    items.extend(labelled(columns).flat_map(|(i, x)| {
        pen.centred()
            .narrowed(&table.names[i], every as f64 * cell)
            .write(&table.names[i], (x, -pen.size * 0.6))
    }));
    let heading = pen.bold().centred().sized(pen.size * 1.2);
    items.extend(heading.write("Symbol", (area.width / 2.0, -pen.size * 3.0)));
    items.push(Item::moved(
        Affine::translate((-pen.size * 3.9, area.height / 2.0)) * Affine::rotate(-FRAC_PI_2),
        heading.write("Card", (0.0, 0.0)),
    ));
    let size = area + Size::new(edge, edge) + Size::new(1.0, 1.0) * (edge / 3.0).ceil();
    Frame::new(
        size,
        vec![
            Item::fill(size.to_rect(), Color::WHITE),
            Item::moved(Affine::translate((edge, edge)), items),
        ],
    )
}
