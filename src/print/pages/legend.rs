//! Every symbol with its name.

use kurbo::{Rect, Size, Vec2};

use crate::base::color::Color;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};
use crate::symbol::Look;

const EDGE: f64 = 15.0;

/// Each symbol's forms above its name. `ground` is the cards' colour, which some symbols need to be seen.
pub fn pages(
    page: Size,
    title: &str,
    symbols: &[(String, Vec<&Look>)],
    ground: Color,
    credit: Option<&str>,
    fonts: &Fonts,
) -> Vec<Frame> {
    let area = Rect::new(EDGE, EDGE + 14.0, page.width - EDGE, page.height - EDGE - 4.0);
    let forms = symbols.iter().map(|(_, looks)| looks.len()).max().unwrap_or(1) as f64;
    let columns = (area.width()
        / (if symbols.len() > 31 { 22.0 } else { 29.0 } * forms.sqrt().max(forms * 0.75)))
        as usize;
    let width = area.width() / columns as f64;
    let picture = (width - 5.0) / forms;
    let rows = (area.height() / (picture + 10.0)) as usize;
    let pen = Pen::new(fonts, 3.0);
    let page_of = |symbols: &[(String, Vec<&Look>)]| {
        let mut items =
            pen.bold().sized(7.0).narrowed(title, area.width()).write(title, (EDGE, EDGE + 6.0));
        for (i, (name, looks)) in symbols.iter().enumerate() {
            let corner = area.origin()
                + Vec2::new((i % columns) as f64 * width, (i / columns) as f64 * (picture + 10.0));
            let tile = Rect::from_origin_size(corner, (width, picture + 2.0)).inflate(-1.0, 0.0);
            items.extend(
                (ground != Color::WHITE).then(|| Item::fill(tile.to_rounded_rect(2.0), ground)),
            );
            for (n, look) in looks.iter().enumerate() {
                let centre = tile.center()
                    + Vec2::new((n as f64 - (looks.len() - 1) as f64 / 2.0) * (picture + 1.0), 0.0);
                items.push(
                    look.fitted(Rect::from_center_size(centre, (picture - 1.0, picture - 1.0))),
                );
            }
            items.extend(pen.fitted(name, Rect::new(tile.x0, tile.y1, tile.x1, tile.y1 + 5.5)));
        }
        let small = pen.sized(2.2).colored(Color::grey(90));
        items.extend(credit.into_iter().flat_map(|credit| {
            small.narrowed(credit, area.width()).write(credit, (EDGE, page.height - EDGE))
        }));
        Frame::new(page, items)
    };
    symbols.chunks(columns * rows).map(page_of).collect()
}
