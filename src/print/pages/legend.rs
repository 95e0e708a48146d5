//! Every symbol with its name.

use kurbo::{Point, Rect, Size, Vec2};

use crate::base::color::Color;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};
use crate::symbol::Look;

const EDGE: f64 = 15.0;

/// Each symbol's forms above its name. `ground` is the cards' colour, which some symbols need to be
/// seen.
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
    let least_for_one_form = if symbols.len() > 31 { 22.0 } else { 29.0 };
    let least_width = least_for_one_form * forms.sqrt().max(forms * 0.75);
    let columns = (area.width() / least_width) as usize;
    let width = area.width() / columns as f64;
    let picture = (width - 5.0) / forms;
    let height = picture + 10.0;
    let rows = (area.height() / height) as usize;
    let pen = Pen::new(fonts, 3.0);
    let tile = Tile { width, picture, ground, pen };
    let mut pages = Vec::new();
    for on_page in symbols.chunks(columns * rows) {
        let heading = pen.bold().sized(7.0).narrowed(title, area.width());
        let mut items = heading.write(title, (EDGE, EDGE + 6.0));
        for (i, (name, looks)) in on_page.iter().enumerate() {
            let offset = Vec2::new((i % columns) as f64 * width, (i / columns) as f64 * height);
            tile.draw(area.origin() + offset, name, looks, &mut items);
        }
        if let Some(credit) = credit {
            let small = pen.sized(2.2).colored(Color::grey(90)).narrowed(credit, area.width());
            items.extend(small.write(credit, (EDGE, page.height - EDGE)));
        }
        pages.push(Frame::new(page, items));
    }
    pages
}

/// How each symbol is shown.
struct Tile<'a> {
    width: f64,
    /// The side of the square for one form.
    picture: f64,
    ground: Color,
    pen: Pen<'a>,
}

impl Tile<'_> {
    fn draw(&self, corner: Point, name: &str, looks: &[&Look], items: &mut Vec<Item>) {
        let Self { width, picture, ground, pen } = *self;
        let tile = Rect::from_origin_size(corner, (width, picture + 2.0)).inflate(-1.0, 0.0);
        if ground != Color::WHITE {
            items.push(Item::fill(tile.to_rounded_rect(2.0), ground));
        }
        for (n, look) in looks.iter().enumerate() {
            let from_middle = n as f64 - (looks.len() - 1) as f64 / 2.0;
            let centre = tile.center() + Vec2::new(from_middle * (picture + 1.0), 0.0);
            items.push(look.fitted(Rect::from_center_size(centre, (picture - 1.0, picture - 1.0))));
        }
        items.extend(pen.fitted(name, Rect::new(tile.x0, tile.y1, tile.x1, tile.y1 + 5.5)));
    }
}
