//! Line art: every area is white, with a black line around it.

use image::Rgba;
use kurbo::{Rect, Stroke};

use super::edges;
use crate::base::color::Color;
use crate::draw::frame::{Colors, Item, Paint, Raster, Text, resized, rewritten};
use crate::draw::pixels::whole;

/// A picture's edges are looked for at the size where a line is this many pixels wide.
const LINE_PIXELS: f64 = 5.0;

pub fn lines(items: &[Item], line: f64) -> Vec<Item> {
    rewritten(items, 1.0, &|leaf, scale| drawn(leaf, line / scale))
}

fn drawn(leaf: &Item, line: f64) -> Vec<Item> {
    match leaf {
        Item::Fill { area, paint, opacity: 0.5.. } => {
            let filled =
                |color| Item::Fill { area: area.clone(), paint: Paint::Solid(color), opacity: 1.0 };
            // Eyes and the like are too small to colour, and read best as they are.
            let is_dark = matches!(paint, Paint::Solid(color) if color.luminance() < 0.3);
            if is_dark && area.path.control_box().size().max_side() < 9.0 * line {
                return vec![filled(Color::BLACK)];
            }
            let edge = Item::styled(area.path.clone(), Stroke::new(line), Color::BLACK);
            vec![filled(Color::WHITE), edge]
        }
        Item::Stroke { path, style, opacity: 0.5.., .. } => {
            let stroke = |width, color| {
                Item::styled(path.clone(), Stroke { width, ..(**style).clone() }, color)
            };
            if style.width < 4.0 * line {
                return vec![stroke(style.width.min(1.5 * line), Color::BLACK)];
            }
            vec![stroke(style.width, Color::BLACK), stroke(style.width - 2.0 * line, Color::WHITE)]
        }
        Item::Image { raster, rect } => vec![picture(raster, *rect, line)],
        Item::Text(text) => vec![Item::Text(Text { color: Color::BLACK, ..text.clone() })],
        Item::DieLine(_) | Item::Crease(_) => vec![leaf.clone()],
        _ => Vec::new(),
    }
}

fn picture(raster: &Raster, rect: Rect, line: f64) -> Item {
    let original = raster.pixels();
    let side = (rect.size().max_side() / line * LINE_PIXELS).clamp(64.0, 1400.0);
    let mut pixels =
        resized(&original, whole(&original), side / whole(&original).size().max_side());
    let is_photo = matches!(raster.colors, Colors::Jpeg(_));
    let inner = edges::within(&pixels, is_photo, LINE_PIXELS * 0.7);
    let rim = edges::rim(&pixels, LINE_PIXELS);
    for (at, pixel) in pixels.pixels_mut().enumerate() {
        let value = (255.0 * (1.0 - inner[at].max(rim[at]))) as u8;
        *pixel = Rgba([value, value, value, pixel[3]]);
    }
    Item::Image { raster: Raster::new(pixels, false, f64::MAX), rect }
}
