//! Every symbol with its name.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::base::color::Color;
use crate::draw::frame::{Drawing, Frame, Item};
use crate::draw::text::{Fonts, Pen};
use crate::symbol::SymbolArt;

const EDGE: f64 = 15.0;
const BANNER_HEIGHT: f64 = 24.0;

pub struct Entry<'a> {
    pub name: String,
    /// Each with its drawing as it is printed.
    pub forms: Vec<(&'a SymbolArt, Arc<Drawing>)>,
}

pub struct Legend<'a> {
    pub title: &'a str,
    /// The theme's, around the origin. It takes the place of the title.
    pub banner: Option<Vec<Item>>,
    /// The cards' colour, which some symbols need to be seen.
    pub ground: Color,
    pub credit: Option<String>,
    pub fonts: &'a Fonts,
}

pub fn banner_size(page: Size) -> Size {
    Size::new(page.width - 2.0 * EDGE, BANNER_HEIGHT)
}

impl Legend<'_> {
    /// Each symbol's forms above its name.
    pub fn pages(&self, page: Size, entries: &[Entry<'_>]) -> Vec<Frame> {
        let head = if self.banner.is_some() { BANNER_HEIGHT + 4.0 } else { 14.0 };
        let area = Rect::new(EDGE, EDGE + head, page.width - EDGE, page.height - EDGE - 4.0);
        let forms = entries.iter().map(|entry| entry.forms.len()).max().unwrap_or(1) as f64;
        let least_for_one_form = if entries.len() > 31 { 22.0 } else { 29.0 };
        let least_width = least_for_one_form * forms.sqrt().max(forms * 0.75);
        let columns = (area.width() / least_width) as usize;
        let width = area.width() / columns as f64;
        let picture = (width - 5.0) / forms;
        let height = picture + 10.0;
        let rows = (area.height() / height) as usize;
        let pen = Pen::new(self.fonts, 3.0);
        let tile = Tile { width, picture, ground: self.ground, pen };
        let mut pages = Vec::new();
        for on_page in entries.chunks(columns * rows) {
            let mut items = self.heading(pen, area);
            for (i, entry) in on_page.iter().enumerate() {
                let offset = Vec2::new((i % columns) as f64 * width, (i / columns) as f64 * height);
                tile.draw(area.origin() + offset, entry, &mut items);
            }
            if let Some(credit) = &self.credit {
                let small = pen.sized(2.2).colored(Color::grey(90)).narrowed(credit, area.width());
                items.extend(small.write(credit, (EDGE, page.height - EDGE)));
            }
            pages.push(Frame::new(page, items));
        }
        pages
    }

    fn heading(&self, pen: Pen<'_>, area: Rect) -> Vec<Item> {
        let Some(banner) = self.banner.clone() else {
            let pen = pen.bold().sized(7.0).narrowed(self.title, area.width());
            return pen.write(self.title, (EDGE, EDGE + 6.0));
        };
        vec![Item::moved(Affine::translate((area.center().x, EDGE + BANNER_HEIGHT / 2.0)), banner)]
    }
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
    fn draw(&self, corner: Point, Entry { name, forms }: &Entry<'_>, items: &mut Vec<Item>) {
        let Self { width, picture, ground, pen } = *self;
        let tile = Rect::from_origin_size(corner, (width, picture + 2.0)).inflate(-1.0, 0.0);
        if ground != Color::WHITE {
            items.push(Item::fill(tile.to_rounded_rect(2.0), ground));
        }
        for (n, (art, drawing)) in forms.iter().enumerate() {
            let from_middle = n as f64 - (forms.len() - 1) as f64 / 2.0;
            let centre = tile.center() + Vec2::new(from_middle * (picture + 1.0), 0.0);
            let area = Rect::from_center_size(centre, (picture - 1.0, picture - 1.0));
            items.push(art.fitted_as(Arc::clone(drawing), area));
        }
        items.extend(pen.fitted(name, Rect::new(tile.x0, tile.y1, tile.x1, tile.y1 + 5.5)));
    }
}
