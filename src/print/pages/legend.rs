//! Every symbol with its name. Where symbols have several forms, it is the answer key.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::base::color::Color;
use crate::draw::frame::{Drawing, Frame, Item};
use crate::draw::text::{Fonts, Pen};
use crate::symbol::{SymbolArt, side_by_side};

const EDGE: f64 = 15.0;
const BANNER_HEIGHT: f64 = 24.0;
const NAME_HEIGHT: f64 = 5.5;
/// The side of a picture that has other forms beside it.
const BESIDE_OTHERS: f64 = 17.0;

pub struct Entry<'a> {
    /// `None` if one of its forms says it.
    pub name: Option<String>,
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
        let is_key = entries.iter().any(|entry| entry.forms.len() > 1);
        let least_width = match (is_key, entries.len()) {
            (true, _) => 2.5 * BESIDE_OTHERS,
            (false, 32..) => 22.0,
            (false, _) => 29.0,
        };
        let columns = (area.width() / least_width) as usize;
        let width = area.width() / columns as f64;
        let pen = Pen::new(self.fonts, 3.0);
        let tile = Tile { width, is_key, ground: self.ground, pen };
        let mut sheets = vec![Vec::new()];
        let mut top = area.y0;
        for row in entries.chunks(columns) {
            let forms = row.iter().map(|it| side_by_side::height(&tile.places(it)));
            let forms = forms.fold(0.0, f64::max) + 3.0;
            let has_names = row.iter().any(|entry| entry.name.is_some());
            let height = forms + 2.5 + if has_names { NAME_HEIGHT } else { 0.0 };
            if top + height > area.y1 && top > area.y0 {
                sheets.push(Vec::new());
                top = area.y0;
            }
            let last = sheets.len() - 1;
            for (column, entry) in row.iter().enumerate() {
                let corner = Point::new(area.x0 + column as f64 * width, top);
                tile.draw(corner, forms, entry, &mut sheets[last]);
            }
            top += height;
        }
        let mut pages = Vec::new();
        for tiles in sheets {
            let mut items = [self.heading(pen, area), tiles].concat();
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
    /// Whether some symbol has several forms, so that each needs a frame.
    is_key: bool,
    ground: Color,
    pen: Pen<'a>,
}

impl Tile<'_> {
    fn places(&self, entry: &Entry<'_>) -> Vec<Rect> {
        let inner = self.width - 6.0;
        let arts: Vec<&SymbolArt> = entry.forms.iter().map(|(art, _)| *art).collect();
        if self.is_key {
            side_by_side::places(&arts, inner, BESIDE_OTHERS)
        } else {
            vec![Rect::new(0.0, 0.0, inner, inner)]
        }
    }

    /// `height` is without the name.
    fn draw(&self, corner: Point, height: f64, entry: &Entry<'_>, items: &mut Vec<Item>) {
        let tile = Rect::from_origin_size(corner, (self.width, height)).inflate(-1.0, 0.0);
        if self.ground != Color::WHITE {
            items.push(Item::fill(tile.to_rounded_rect(2.0), self.ground));
        } else if self.is_key {
            items.push(Item::stroke(tile.to_rounded_rect(2.0), 0.2, Color::grey(130)));
        }
        let places = self.places(entry);
        let shift =
            corner.to_vec2() + Vec2::new(3.0, (height - side_by_side::height(&places)) / 2.0);
        for ((art, drawing), place) in entry.forms.iter().zip(places) {
            items.push(art.fitted_as(Arc::clone(drawing), place + shift));
        }
        let below = Rect::new(tile.x0, tile.y1, tile.x1, tile.y1 + NAME_HEIGHT);
        items.extend(entry.name.iter().flat_map(|name| self.pen.fitted(name, below)));
    }
}
